//! The keyboard.

use super::scope::{InputScope, is_pressable, is_within_any};
use crate::app::message::Message;
use crate::app::playable::Playable;
use crate::web::handles::{Listeners, claim};
use crate::web::sender::Sender;
use std::cell::Cell;
use std::rc::Rc;
use tilecade::web::keys::key_of;
use web_sys::KeyboardEvent;

pub fn listen<G: Playable>(listeners: &mut Listeners, scope: &InputScope, sender: &Sender<G>) {
    let window = scope.shell.window();
    // The page gets neither half of a key press that the game has taken.
    let taken = Rc::new(Cell::new(None));
    let released = taken.clone();
    listeners.add(&window, "keyup", move |event: KeyboardEvent| {
        if released.get() == Some(event.key_code()) {
            event.stop_propagation();
        }
    });
    let scope = scope.clone();
    let sender = sender.clone();
    listeners.add(&window, "keydown", move |event: KeyboardEvent| {
        taken.set(None);
        if send_key(&event, &scope, &sender) {
            taken.set(Some(event.key_code()));
            claim(&event);
        }
    });
}

/// Returns whether the game took the key.
fn send_key<G: Playable>(event: &KeyboardEvent, scope: &InputScope, sender: &Sender<G>) -> bool {
    let Some(key) = key_of(event) else {
        return false;
    };
    if matches!(&*key.key, " " | "enter") && is_pressable(event) {
        // A held Enter would press its button again and again, and then whatever took the focus.
        return event.repeat() && scope.contains(event) && !is_within_any(event, &["textarea"]);
    }
    if is_for_a_field(&key.key, event) || !scope.has_keyboard(event) {
        return false;
    }
    // Play has moved on from that button, so Space must not press it again.
    let is_on_button = is_within_any(event, &["button:not([data-keeps-focus] *)"]);
    if key.direction().is_some() && is_on_button && scope.has_focus() {
        scope.frame.focus_now();
    }
    let is_repeat = event.repeat();
    sender.send(Message::Key { key, is_repeat })
}

/// The game has the keys beside a staged panel or a slider, but for those that a field has a use for.
fn is_for_a_field(key: &str, event: &KeyboardEvent) -> bool {
    let uses_arrows = is_within_any(event, &["[data-game] [type=radio]", "[data-own-arrows]"]);
    let uses_all = is_within_any(event, &["[data-game] :is(select,[type=number])"]);
    uses_arrows && key.starts_with("arrow") || uses_all && key != "escape"
}
