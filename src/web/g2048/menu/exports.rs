//! What `www/element/game-2048.js` calls in the panels' wasm.

use super::Menu;
use super::port::Port;
use crate::Error;
use crate::web::app::App;
use crate::web::shell::Shell;
use crate::web::words::Words;
use wasm_bindgen::prelude::*;

/// The menu of a mounted 2048.
#[wasm_bindgen]
pub struct Menu2048(App<Menu>);

#[wasm_bindgen]
impl Menu2048 {
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell, game: Port) -> Self {
        Self(App::new(|link| Menu::new(shell, game, link)))
    }

    /// Answers a button or key of the game. `input` is the file or text of a drop or paste.
    pub fn open(&self, panel: &str, input: JsValue) -> Result<(), JsValue> {
        self.try_update(|menu| match panel {
            "original" => menu.import_original_save(),
            "export" => menu.show("files"),
            "import" => menu.import_transferred(input),
            _ => menu.show(panel),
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
