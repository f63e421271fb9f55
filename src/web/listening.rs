//! How a small game hears keys and swipes.

use super::Listener;
use super::frame::Frame;
use super::keys::key_of;
use super::swipes::{FOLLOWED_EVENTS, Strokes, Swipes};
use crate::Direction;
use crate::input::Key;
use std::rc::Rc;
use web_sys::KeyboardEvent;

/// Calls `on_key` for each key that is meant for the game. It returns whether it took the key.
pub fn listen_for_keys(frame: &Frame, on_key: impl Fn(Key) -> bool + 'static) -> Listener {
    let target = frame.key_target();
    let frame = frame.clone();
    Listener::new(&target, "keydown", move |event: KeyboardEvent| {
        if frame.wants_key(&event) && key_of(&event).is_some_and(&on_key) {
            // Otherwise an arrow key would scroll the page too.
            event.prevent_default();
        }
    })
}

/// Calls `on_swipe` for each stroke that is meant for the game.
pub fn listen_for_swipes(
    frame: &Frame,
    strokes: Strokes,
    on_swipe: impl Fn(Direction) + Clone + 'static,
) -> Vec<Listener> {
    let surface = frame.swipe_surface();
    let swipes = Rc::new(Swipes::new(&surface, strokes));
    let mut listeners = Vec::new();
    for name in FOLLOWED_EVENTS {
        let swipes = swipes.clone();
        let on_swipe = on_swipe.clone();
        listeners.push(Listener::new(&surface, name, move |event| {
            if let Some(direction) = swipes.follow(&event) {
                on_swipe(direction);
            }
        }));
    }
    let frame = frame.clone();
    listeners.push(Listener::new(&surface, "pointerdown", move |event| {
        if frame.wants_swipe(&event) {
            swipes.begin(&event);
        }
    }));
    listeners
}
