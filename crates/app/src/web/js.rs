//! Plain JavaScript objects, and the window.

use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{MediaQueryList, Window};

/// The window that the script runs in. `Shell::window` is the one that shows the game.
pub fn window() -> Window {
    web_sys::window().expect("the games run in a window")
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn matches_media(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(name)).unwrap_or_default()
}

pub fn set_field(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &JsValue::from_str(name), value);
}
