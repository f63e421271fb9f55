//! The way in for a `wasm-pack` build, which has none of the element classes: a game in any
//! element, in English, with no menu.

use super::shell::Shell;
use crate::games::programs::g2048::Game2048;
use crate::games::programs::snake::GameSnake;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(module = "/www/element/bare-shell.js")]
extern "C" {
    #[wasm_bindgen(js_name = bareShell)]
    fn shell_with(host: &HtmlElement, words: Catalog) -> Shell;
}

#[wasm_bindgen(module = "/www/element/catalog.js")]
extern "C" {
    type Catalog;

    #[wasm_bindgen(constructor)]
    fn new(tag: &str, text: &str) -> Catalog;
}

fn bare_shell(host: &HtmlElement) -> Shell {
    shell_with(
        host,
        Catalog::new("en", include_str!("../../www/lang/en.txt")),
    )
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
