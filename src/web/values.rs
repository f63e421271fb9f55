//! Makes the plain JavaScript values that a page is given, such as a game's state.

use crate::g2048::Board;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::JsValue;

/// An object with those fields.
pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object
}

/// An array of the tiles' values row by row, with 0 for an empty cell.
pub fn cells_of(board: &Board) -> JsValue {
    let cells = board.values().map(|value| JsValue::from(value as f64));
    cells.collect::<Array>().into()
}
