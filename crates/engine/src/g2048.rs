//! A game of 2048. A direction is its index in `Direction::ALL`.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::cell::RefCell;
use strum::VariantArray;
use tilecade::g2048::formats::{self, record};
use tilecade::g2048::modes::Mode;
use tilecade::g2048::modes::power_ups::{PowerUp, Use};
use tilecade::g2048::{Fours, Game, options};
use tilecade::options::Options;
use tilecade::{Direction, Seed};
use tilecade_coach::advice::{Opinion, Question, decode, encode, network_for};
use tilecade_coach::answers::Hint;
use tilecade_words::Value;
use wasm_bindgen::prelude::*;

thread_local! {
    /// JavaScript reads these in place, since a new typed array would cost more than a move.
    static FIGURES: RefCell<Vec<f64>> = RefCell::default();
}

#[wasm_bindgen]
pub struct Core2048(Game);

#[wasm_bindgen]
impl Core2048 {
    pub fn deal(names: Vec<String>, values: Vec<String>) -> Result<Self, JsError> {
        let read = |options: &mut Options, seed| {
            let game = options::read(options, seed);
            options::check_all_used(options, &game)?;
            Ok(Self(game))
        };
        crate::deal(options::NAMES, &names, &values, read)
    }

    /// `seed` serves where the input gives none.
    pub fn import(input: &[u8], seed: &str) -> Result<Self, JsError> {
        let game = formats::import(input, Fours::default(), Seed::from(seed))?;
        Ok(Self(game))
    }

    /// All of the game, as [`Self::thaw`] reads it.
    pub fn freeze(&self) -> String {
        format!("{} {}", self.0.moves(), record::write_whole(&self.0))
    }

    pub fn thaw(frozen: &str) -> Result<Self, JsError> {
        let (moves, record) = frozen.split_once(' ').unwrap_or_default();
        let mut game = record::read(record)?;
        game.seek(moves.parse()?);
        Ok(Self(game))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn play(&mut self, direction: usize) -> bool {
        self.0.play_without_diff(Direction::ALL[direction])
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo().is_some()
    }

    #[wasm_bindgen(js_name = usePowerUp)]
    pub fn use_power_up(&mut self, kind: &str, targets: Vec<String>) -> Result<bool, JsError> {
        let used = Use::read(kind, &targets, self.0.rules().size)?;
        Ok(self.0.use_power_up(used).is_some())
    }

    /// The points and then the cells after that slide, or nothing if it is blocked or the game is over.
    pub fn peek(&self, direction: usize) -> Vec<f64> {
        let Some((board, points)) = self.0.peek(Direction::ALL[direction]) else {
            return Vec::new();
        };
        [points]
            .into_iter()
            .chain(board.values())
            .map(|figure| figure as f64)
            .collect()
    }

    /// The modes' names, as [`Self::figures`] numbers them.
    pub fn modes() -> Vec<String> {
        Mode::VARIANTS
            .iter()
            .map(|mode| mode.name().into())
            .collect()
    }

    /// The rows, columns, score, moves, three flags, mode and power-ups, and then the cells.
    pub fn figures(&self) -> *const f64 {
        let game = &self.0;
        let size = game.rules().size;
        let counts = [
            size.rows() as u64,
            size.cols() as u64,
            game.score(),
            game.moves() as u64,
        ];
        let flags = [game.is_won(), game.is_over(), game.is_assisted()].map(u64::from);
        let held = [PowerUp::Undo, PowerUp::Swap, PowerUp::Clear]
            .map(|kind| game.stock().map_or(0, |it| it.count(kind).into()));
        let all = counts
            .into_iter()
            .chain(flags)
            .chain([game.mode_config().mode() as u64])
            .chain(held);
        FIGURES.with_borrow_mut(|figures| {
            figures.clear();
            all.chain(game.board().values())
                .for_each(|figure| figures.push(figure as f64));
            figures.as_ptr()
        })
    }

    pub fn export(&self, format: &str) -> Result<String, JsError> {
        Ok(formats::export(&self.0, format)?)
    }

    /// The name of the network that the coach needs for this game, if it has one.
    pub fn network(&self) -> Option<String> {
        network_for(self.0.rules().size, self.0.rules().fours)
    }

    pub fn question(&self) -> Result<Vec<u8>, JsError> {
        Ok(encode(&Question::explain(&self.0)?))
    }

    /// The coach's answer to that question, as a hint.
    pub fn hint(&self, answer: &[u8]) -> Result<JsValue, JsError> {
        let opinion: Opinion = decode(answer)?;
        let reason = Value::sentences(opinion.hint_in(&self.0)).to_string();
        Ok(Hint::new(&opinion, reason).serialize(&Serializer::json_compatible())?)
    }
}
