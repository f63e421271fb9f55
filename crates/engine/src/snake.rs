//! A game of Snake. A direction is its index in `Direction::ALL`.

use serde_json::json;
use tilecade::options::Options;
use tilecade::snake::{Game, Status, options, record};
use tilecade::{Cell, Direction};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreSnake(Game);

#[wasm_bindgen]
impl CoreSnake {
    pub fn deal(names: Vec<String>, values: Vec<String>) -> Result<Self, JsError> {
        let read = |options: &mut Options, seed| Ok(Game::new(options::read_rules(options), seed));
        crate::deal(options::NAMES, &names, &values, read).map(Self)
    }

    pub fn import(text: &str) -> Result<Self, JsError> {
        crate::refuse_daily_link(text.as_bytes())?;
        Ok(Self(record::read(text)?))
    }

    /// The record, and then the turns that are still queued, as [`Self::thaw`] reads them.
    pub fn freeze(&self) -> String {
        self.0
            .queued_turns()
            .fold(self.export(), |frozen, turn| frozen + " " + turn.name())
    }

    pub fn thaw(frozen: &str) -> Result<Self, JsError> {
        let mut words = frozen.split(' ');
        let mut game = Self::import(words.next().unwrap_or_default())?;
        for turn in words {
            game.0.turn(turn.parse()?);
        }
        Ok(game)
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn turn(&mut self, direction: usize) -> bool {
        self.0.turn(Direction::ALL[direction])
    }

    /// A crash is a tick too.
    pub fn step(&mut self) -> bool {
        let may_tick = self.0.end().is_none();
        self.0.tick();
        may_tick
    }

    /// As JSON.
    pub fn state(&self) -> String {
        let game = &self.0;
        let rules = game.rules();
        let pair = |cell: &Cell| [cell.row, cell.col];
        let status: &str = Status::of(game, false).into();
        let state = json!({
            "rows": rules.rows(),
            "cols": rules.cols(),
            "body": game.body().map(|cell| pair(&cell)).collect::<Vec<_>>(),
            "food": game.foods().first().map(pair),
            "foods": game.foods().iter().map(pair).collect::<Vec<_>>(),
            "obstacles": game.obstacles().iter().map(pair).collect::<Vec<_>>(),
            "heading": game.heading(),
            "score": game.score(),
            "level": game.level(),
            "speed": game.speed(),
            "status": status,
            "mode": rules.style().mode.name(),
        });
        state.to_string()
    }

    pub fn export(&self) -> String {
        record::write(&self.0)
    }
}
