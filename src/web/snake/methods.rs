//! What a page can ask of the small Snake. `docs/crate.md` describes it.

use super::GameSnake;
use crate::Cell;
use crate::snake::{Game, Status};
use crate::web::frame::read_direction;
use crate::web::values::object;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

// Every method takes `&self`. With `&mut self`, wasm-bindgen would throw when a page's listener calls back in.
#[wasm_bindgen]
impl GameSnake {
    /// Starts or resumes the clock.
    pub fn start(&self) {
        self.screen.start();
    }

    /// Stops the clock.
    pub fn pause(&self) {
        self.screen.pause();
    }

    /// Queues a turn without starting the clock. Returns whether it was taken.
    pub fn turn(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] direction: &JsValue,
    ) -> Result<bool, JsError> {
        let is_taken = self
            .screen
            .game
            .borrow_mut()
            .turn(read_direction(direction)?);
        self.screen.ask_for_frame();
        Ok(is_taken)
    }

    /// Advances one tick while the clock is stopped. Returns whether it did.
    pub fn step(&self) -> bool {
        if self.screen.is_running() || self.screen.game.borrow().end().is_some() {
            return false;
        }
        self.screen.tick();
        self.screen.report();
        true
    }

    /// Starts another game with the same rules. The options may give its `seed`.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, options: Option<Object>) {
        self.screen.new_game(options);
    }

    /// A plain snapshot.
    pub fn state(&self) -> JsValue {
        state_of(&self.screen.game.borrow(), self.screen.is_running())
    }
}

pub fn state_of(game: &Game, is_running: bool) -> JsValue {
    let status: &str = Status::of(game, is_running).into();
    object(&[
        ("rows", game.rules().rows().into()),
        ("cols", game.rules().cols().into()),
        ("body", pairs(game.body())),
        ("food", game.food().map_or(JsValue::NULL, pair)),
        ("foods", pairs(game.foods().iter().copied())),
        ("obstacles", pairs(game.obstacles().iter().copied())),
        ("heading", game.heading().name().into()),
        ("score", (game.score() as f64).into()),
        ("level", game.level().into()),
        ("speed", game.speed().into()),
        ("status", status.into()),
        ("mode", game.rules().style().mode.name().into()),
    ])
}

fn pair(cell: Cell) -> JsValue {
    Array::of2(&cell.row.into(), &cell.col.into()).into()
}

fn pairs(cells: impl Iterator<Item = Cell>) -> JsValue {
    cells.map(pair).collect::<Array>().into()
}
