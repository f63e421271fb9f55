//! What surrounds either small game. `frame.js` has the class, and documents each member.

use crate::options::{Options, Problem};
use crate::{Direction, Seed};
use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, HtmlElement, KeyboardEvent, PointerEvent};

#[wasm_bindgen(module = "/src/web/frame.js")]
extern "C" {
    #[derive(Clone)]
    pub type Frame;

    #[wasm_bindgen(constructor, catch)]
    pub fn new(
        host: &HtmlElement,
        title: &str,
        markup: &str,
        styles: &str,
    ) -> Result<Frame, JsValue>;
    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Frame) -> HtmlElement;
    #[wasm_bindgen(method, getter, js_name = newGameButton)]
    pub fn new_game_button(this: &Frame) -> Option<EventTarget>;
    #[wasm_bindgen(method, getter, js_name = keyTarget)]
    pub fn key_target(this: &Frame) -> EventTarget;
    #[wasm_bindgen(method, getter, js_name = swipeSurface)]
    pub fn swipe_surface(this: &Frame) -> HtmlElement;
    #[wasm_bindgen(method)]
    pub fn keep(this: &Frame, game: JsValue) -> JsValue;
    #[wasm_bindgen(method)]
    pub fn attribute(this: &Frame, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = wantsKey)]
    pub fn wants_key(this: &Frame, event: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, js_name = wantsSwipe)]
    pub fn wants_swipe(this: &Frame, event: &PointerEvent) -> bool;
    #[wasm_bindgen(method, js_name = beginGame)]
    fn begin_game_with_text(this: &Frame, options: Option<Object>) -> String;
    #[wasm_bindgen(method)]
    pub fn refuse(this: &Frame, name: &str);
    #[wasm_bindgen(method)]
    fn ignore(this: &Frame, name: Option<&str>, reason: &str);
    #[wasm_bindgen(method, js_name = showScore)]
    pub fn show_score(this: &Frame, score: f64, news: &str);
    /// The page's listeners run at once, and may call the game. So nothing may be borrowed.
    #[wasm_bindgen(method)]
    pub fn report(this: &Frame, state: &JsValue, is_won: bool, is_over: bool);
}

impl Frame {
    /// Gives the host's attributes to `read`, and tells of each bad one.
    pub fn read_attributes<T>(&self, read: impl FnOnce(&mut Options) -> T) -> T {
        let get = |name: &str| self.attribute(name);
        let mut attributes = Options::new(&get);
        let outcome = read(&mut attributes);
        for Problem { name, error } in &attributes.problems {
            self.ignore(*name, &error.option_sentence());
        }
        outcome
    }

    /// Notes that a game begins, and gives its seed. `options` is what a page has passed to `newGame`.
    pub fn begin_game(&self, options: Option<Object>) -> Seed {
        Seed::from(self.begin_game_with_text(options).as_str())
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn text_of(value: &JsValue) -> String;
}

/// Reads a method's argument, which JavaScript lets be anything.
pub fn read_direction(name: &JsValue) -> Result<Direction, JsError> {
    let direction = text_of(name).parse::<Direction>();
    direction.map_err(|error| JsError::new(&error.option_sentence()))
}
