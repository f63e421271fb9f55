//! The keyboard.

use super::Listener;
use super::dom::began_in;
use crate::input::Key;
use js_sys::Reflect;
use web_sys::{EventTarget, KeyboardEvent};

/// What has its own use for the arrows and the letters.
const FIELDS: &str = "input,textarea,select,[contenteditable]";

/// Calls `on_key` for each key that is pressed in `target`. It returns whether it took the key.
pub fn listen(target: &EventTarget, on_key: impl Fn(Key) -> bool + 'static) -> Listener {
    Listener::new(target, "keydown", move |event: KeyboardEvent| {
        if began_in(&event, FIELDS) {
            return;
        }
        if key_of(&event).is_some_and(&on_key) {
            // Otherwise an arrow key would scroll the page too.
            event.prevent_default();
        }
    })
}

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
