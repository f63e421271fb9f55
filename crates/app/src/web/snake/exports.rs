//! What `www/element/game-snake.js` calls. `docs/api.md` describes the element's methods.

use super::view::FieldView;
use crate::snake::message::SnakeMessage;
use crate::snake::save::Action;
use crate::web::exports::export_game;
use tilecade::snake::record;

export_game!(GameSnake, FieldView);

#[wasm_bindgen]
impl GameSnake {
    /// Starts or resumes the clock.
    pub fn start(&self) {
        self.0.send(Message::Own(SnakeMessage::Start));
    }

    /// Stops the clock, and saves.
    pub fn pause(&self) {
        self.0.send(Message::Page(PageMessage::Hidden));
    }

    /// Queues a turn without starting the clock. Returns whether it was taken.
    pub fn turn(&self, direction: &str) -> Result<bool, JsValue> {
        let direction = direction.parse().map_err(|error| self.0.throw(error))?;
        self.0
            .call(Call::Run(Command::Play(Action::Turn(direction))))
    }

    /// The game so far, as a record.
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(&self) -> String {
        self.0.read(|session| record::write(session.game()))
    }

    /// Advances one tick while the clock is stopped. Returns whether it did.
    pub fn step(&self) -> bool {
        self.0.send(Message::Own(SnakeMessage::Step))
    }
}
