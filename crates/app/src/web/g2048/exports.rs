//! What `www/element/game-2048.js` calls. `docs/api.md` describes the element's methods.

use super::coach::Caller;
use crate::g2048::save::Action;
use crate::session::Command;
use crate::web::context::Context;
use crate::web::exports::{bytes_of, export_game};
use crate::web::host::Host;
use js_sys::Promise;
use tilecade::g2048::modes::power_ups::Use;
use tilecade::g2048::{Game, formats};
use tilecade::web::values::{cells_of, object};
use tilecade_words::{Error, Text};
use wasm_bindgen::prelude::*;

export_game!(Game2048, Game);

#[wasm_bindgen]
impl Game2048 {
    /// Returns whether anything moved.
    #[wasm_bindgen(js_name = move)]
    pub fn play(&self, direction: &str) -> Result<bool, JsValue> {
        self.try_update(|cx| Ok(cx.play(Action::Move(direction.parse()?))))
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&self) -> bool {
        self.0.update(|host| host.cx.play(Action::Undo))
    }

    /// Returns whether there was a move to play again.
    pub fn redo(&self) -> bool {
        self.0.update(|host| host.cx.play(Action::Redo))
    }

    /// The cells and points after that slide, or `null` if it cannot be played.
    pub fn peek(&self, direction: &str) -> Result<JsValue, JsValue> {
        self.try_update(|cx| {
            let to_js = |(board, points)| {
                object(&[
                    ("cells", cells_of(&board)),
                    ("points", (points as f64).into()),
                ])
            };
            Ok(cx
                .game()
                .peek(direction.parse()?)
                .map_or(JsValue::NULL, to_js))
        })
    }

    /// Returns whether it was used.
    #[wasm_bindgen(js_name = usePowerUp)]
    pub fn use_power_up(&self, kind: &str, targets: Vec<String>) -> Result<bool, JsValue> {
        self.try_update(|cx| {
            Ok(cx.play(Action::Use(Use::read(
                kind,
                &targets,
                cx.game().rules().size,
            )?)))
        })
    }

    /// The game as `"tilecade"`, `"vrs"` or `"board"` text.
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(&self, format: &str) -> Result<String, JsValue> {
        self.try_update(|cx| Ok(formats::export(cx.game(), format)?))
    }

    /// Plays a game from text or bytes, in place of the player's own.
    #[wasm_bindgen(js_name = importGame)]
    pub fn import_game(&self, input: JsValue) -> Result<(), JsValue> {
        self.try_update(|cx| cx.try_run(Command::ImportInPlace(bytes_of(&input)?)))
    }

    /// Shows the best move.
    pub fn hint(&self) -> Promise {
        self.promise(|host, caller| host.view.coach.hint(Some(caller), &mut host.cx))
    }

    /// Grades the game up to its current move.
    pub fn review(&self) -> Promise {
        self.promise(|host, caller| host.view.reviews.add(caller, &host.cx))
    }

    fn promise(&self, start: fn(&mut Host<Game>, Caller)) -> Promise {
        Promise::new(&mut |resolve, reject| {
            self.0.update(|host| {
                start(
                    host,
                    Caller {
                        resolve,
                        reject,
                        excuse: host.cx.words().say(Text::CoachRemoved),
                    },
                )
            });
        })
    }

    fn try_update<T>(
        &self,
        change: impl FnOnce(&mut Context<Game>) -> Result<T, Error>,
    ) -> Result<T, JsValue> {
        self.0
            .update(|host| change(&mut host.cx).map_err(|error| host.cx.words().throw(error)))
    }
}
