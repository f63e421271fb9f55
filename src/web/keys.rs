//! The keyboard.

use crate::input::Key;
use js_sys::Reflect;
use web_sys::KeyboardEvent;

/// The key that the event is about. Autofill raises a `keydown` that has none.
pub fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let name = Reflect::get(event, &"key".into()).ok()?.as_string()?;
    Some(Key {
        key: name.to_ascii_lowercase(),
        code: event.code(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
    })
}
