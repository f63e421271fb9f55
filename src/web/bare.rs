//! The way in for a `wasm-pack` build, which has none of the element classes: a game in any
//! element, in English, with no menu.

use super::g2048::Game2048;
use super::shell::Shell;
use super::snake::GameSnake;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(module = "/www/element/bare-shell.js")]
extern "C" {
    #[wasm_bindgen(js_name = bareShell)]
    fn bare_shell(host: &HtmlElement) -> Shell;
}

/// Plays 2048 in `host`, configured by its attributes, until the result is freed.
#[wasm_bindgen]
pub fn mount2048(host: &HtmlElement) -> Game2048 {
    Game2048::new(bare_shell(host))
}

/// Plays Snake in `host`, configured by its attributes, until the result is freed.
#[wasm_bindgen(js_name = mountSnake)]
pub fn mount_snake(host: &HtmlElement) -> GameSnake {
    GameSnake::new(bare_shell(host))
}
