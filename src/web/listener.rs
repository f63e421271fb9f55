//! An event listener that is removed when it is dropped.

use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// A Rust closure that the browser calls for each event of one name.
///
/// JavaScript cannot own a Rust closure, so this does. Keep it for as long as it should listen.
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    closure: Closure<dyn Fn(Event)>,
}

impl Listener {
    /// `E` is the type of the events with that name, such as `KeyboardEvent`.
    pub fn new<E: JsCast>(
        target: &EventTarget,
        name: &'static str,
        on_event: impl Fn(E) + 'static,
    ) -> Self {
        let on_event = move |event: Event| on_event(event.unchecked_into());
        Self::from_box(target, name, Box::new(on_event))
    }

    /// This is not generic, so the wasm has one copy of it.
    fn from_box(target: &EventTarget, name: &'static str, on_event: Box<dyn Fn(Event)>) -> Self {
        let closure = Closure::wrap(on_event);
        let _ = target.add_event_listener_with_callback(name, closure.as_ref().unchecked_ref());
        Self {
            target: target.clone(),
            name,
            closure,
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let function = self.closure.as_ref().unchecked_ref();
        let _ = self
            .target
            .remove_event_listener_with_callback(self.name, function);
    }
}
