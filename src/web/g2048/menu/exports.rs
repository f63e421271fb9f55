//! What `www/element/game-2048.js` calls in the panels' wasm.

use super::Menu;
use super::coach::{Caller, Engine};
use super::port::Port;
use crate::Error;
use crate::web::app::App;
use crate::web::shell::Shell;
use crate::web::words::Words;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

/// The menu of a mounted 2048.
#[wasm_bindgen]
pub struct Menu2048(App<Menu>);

#[wasm_bindgen]
impl Menu2048 {
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell, game: Port, engine: Engine) -> Self {
        Self(App::new(|link| Menu::new(shell, game, engine, link)))
    }

    /// Answers a button or key of the game. `request` names a panel, an action or a held direction,
    /// and `input` is the file or text of a drop or paste.
    pub fn open(&self, request: &str, input: JsValue) -> Result<(), JsValue> {
        self.try_update(|menu| {
            match (request, request.parse()) {
                (_, Ok(direction)) => menu.answer_held_move(direction),
                ("hint", _) => menu.give_hint(None),
                ("warnings", _) => menu.look_for_blunders(),
                ("import", _) => menu.import_transferred(input),
                ("original", _) => menu.import_original_save()?,
                (panel, _) => {
                    menu.subject = None;
                    menu.show(if panel == "export" { "files" } else { panel })?;
                }
            }
            Ok(())
        })
    }

    pub fn hint(&self) -> Promise {
        Promise::new(&mut |resolve, reject| {
            self.0.update(|menu| {
                let excuse = menu.dialog.words.get("coach-removed");
                menu.give_hint(Some(Caller { resolve, reject, excuse }))
            })
        })
    }

    #[wasm_bindgen(js_name = importGame)]
    pub fn import_game(&self, input: JsValue) -> Result<(), JsValue> {
        self.try_update(|menu| menu.import_argument(&input))
    }

    fn try_update(&self, change: impl FnOnce(&mut Menu) -> Result<(), Error>) -> Result<(), JsValue> {
        self.0.update(|menu| change(menu).map_err(|error| menu.dialog.words.throw(&error)))
    }
}

menu_exports!(Menu2048);
