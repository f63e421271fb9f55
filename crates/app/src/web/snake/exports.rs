//! What `www/element/game-snake.js` calls. `docs/api.md` describes the element's methods.

use crate::snake::save::Action;
use crate::web::exports::export_game;
use crate::web::playable::View;
use tilecade::snake::{Game, record};
use wasm_bindgen::prelude::*;

export_game!(GameSnake, Game);

#[wasm_bindgen]
impl GameSnake {
    /// Starts or resumes the clock.
    pub fn start(&self) {
        self.0.update(|host| host.view.start(false, &mut host.cx));
    }

    /// Stops the clock, and saves.
    pub fn pause(&self) {
        self.0.update(|host| host.view.pause(&mut host.cx));
    }

    /// Queues a turn without starting the clock. Returns whether it was taken.
    pub fn turn(&self, direction: &str) -> Result<bool, JsValue> {
        self.0.update(|host| match direction.parse() {
            Ok(direction) => Ok(host.cx.play(Action::Turn(direction))),
            Err(error) => Err(host.cx.words().throw(error)),
        })
    }

    /// The game so far, as a record.
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(&self) -> String {
        self.0.read(|host| record::write(host.cx.game()))
    }

    /// Advances one tick while the clock is stopped. Returns whether it did.
    pub fn step(&self) -> bool {
        self.0.update(|host| host.view.step(&mut host.cx))
    }
}
