//! The way in for a `wasm-pack` build, which has none of the element classes: a game in any
//! element, in English, with no menu and no saves.

use super::shell::Shell;
use crate::session::settings::STORAGE_KEY;
use crate::web::g2048::Game2048;
use crate::web::snake::GameSnake;
use tilecade_words::{Text, Value};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(module = "/../../www/element/bare-shell.js")]
extern "C" {
    #[wasm_bindgen(js_name = bareShell)]
    fn shell_with(host: &HtmlElement, words: Catalog) -> Shell;
}

#[wasm_bindgen(module = "/../../www/element/catalog.js")]
extern "C" {
    type Catalog;

    #[wasm_bindgen(constructor)]
    fn new(tag: &str, text: &str) -> Catalog;
}

fn bare_shell(host: &HtmlElement) -> Shell {
    shell_with(
        host,
        Catalog::new("en", include_str!("../../../../www/lang/en.txt")),
    )
}

/// A page that asks for saves must not lose them unawares.
fn warning_for(host: &HtmlElement) -> Option<String> {
    let name = host.get_attribute(STORAGE_KEY.name)?;
    (!name.is_empty()).then(|| Value::from(Text::CannotSave).to_string())
}

/// Plays 2048 in `host`, configured by its attributes, until the result is freed.
#[wasm_bindgen]
pub fn mount2048(host: &HtmlElement) -> Game2048 {
    let game = Game2048::new(bare_shell(host), &Game2048::saves_core(String::new()));
    if let Some(warning) = warning_for(host) {
        game.warn(warning);
    }
    game
}

/// Plays Snake in `host`, configured by its attributes, until the result is freed.
#[wasm_bindgen(js_name = mountSnake)]
pub fn mount_snake(host: &HtmlElement) -> GameSnake {
    let game = GameSnake::new(bare_shell(host), &GameSnake::saves_core(String::new()));
    if let Some(warning) = warning_for(host) {
        game.warn(warning);
    }
    game
}
