//! What `www/element/game-2048.js` calls. `docs/api.md` describes the element's methods.

use super::state::number;
use super::view::BoardView;
use crate::g2048::message::{CallId, Message2048};
use crate::g2048::save::Action;
use crate::web::controls::files::bytes_of;
use crate::web::exports::export_game;
use tilecade::Direction;
use tilecade::g2048::formats;
use tilecade::g2048::modes::power_ups::Use;
use tilecade::web::values::{cells_of, object};

export_game!(Game2048, BoardView);

#[wasm_bindgen]
impl Game2048 {
    /// Returns whether anything moved.
    #[wasm_bindgen(js_name = move)]
    pub fn slide(&self, direction: &str) -> Result<bool, JsValue> {
        self.play(Action::Move(self.direction(direction)?))
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&self) -> Result<bool, JsValue> {
        self.play(Action::Undo)
    }

    /// Returns whether there was a move to play again.
    pub fn redo(&self) -> Result<bool, JsValue> {
        self.play(Action::Redo)
    }

    /// The cells and points after that slide, or `null` if it cannot be played.
    pub fn peek(&self, direction: &str) -> Result<JsValue, JsValue> {
        let direction = self.direction(direction)?;
        Ok(
            match self.0.read(|session| session.game().peek(direction)) {
                Some((board, points)) => {
                    object(&[("cells", cells_of(&board)), ("points", number(points))])
                }
                None => JsValue::NULL,
            },
        )
    }

    /// Returns whether it was used.
    #[wasm_bindgen(js_name = usePowerUp)]
    pub fn use_power_up(&self, kind: &str, targets: Vec<String>) -> Result<bool, JsValue> {
        let size = self.0.read(|session| session.game().rules().size);
        let used = Use::read(kind, &targets, size).map_err(|error| self.0.throw(error))?;
        self.play(Action::Use(used))
    }

    /// The game as `"tilecade"`, `"vrs"` or `"board"` text.
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(&self, format: &str) -> Result<String, JsValue> {
        let text = self
            .0
            .read(|session| formats::export(session.game(), format));
        text.map_err(|error| self.0.throw(error))
    }

    /// Plays a game from text or bytes, in place of the player's own.
    #[wasm_bindgen(js_name = importGame)]
    pub fn import_game(&self, input: JsValue) -> Result<(), JsValue> {
        let input = bytes_of(&input).map_err(|error| self.0.throw(error))?;
        self.0
            .call(Call::Run(Command::ImportInPlace(input)))
            .map(drop)
    }

    /// Shows the best move, and settles the call that has that id.
    pub fn hint(&self, id: u32) {
        self.0
            .send(Message::Own(Message2048::HintWanted(CallId(id))));
    }

    /// Grades the game up to its current move, and settles the call that has that id.
    pub fn review(&self, id: u32) {
        self.0
            .send(Message::Own(Message2048::ReviewWanted(CallId(id))));
    }

    fn play(&self, action: Action) -> Result<bool, JsValue> {
        self.0.call(Call::Run(Command::Play(action)))
    }

    fn direction(&self, name: &str) -> Result<Direction, JsValue> {
        name.parse().map_err(|error| self.0.throw(error))
    }
}
