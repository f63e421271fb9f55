//! The keyboard.

use super::territory::{Territory, is_pressable};
use crate::session::input::Input;
use crate::web::app::Link;
use crate::web::dom::Node;
use crate::web::handles::{Listeners, claim};
use crate::web::host::Host;
use crate::web::playable::Playable;
use std::cell::Cell;
use std::rc::Rc;
use tilecade::web::keys::key_of;
use web_sys::KeyboardEvent;

/// What the key that is down did last. It repeats only for as long as it plays, so holding one never
/// flips a pause, or answers a question that it has raised.
#[derive(Default)]
pub struct HeldKey {
    was_taken: bool,
    has_played: bool,
}

pub fn listen<G: Playable>(listeners: &mut Listeners, territory: &Territory, link: &Link<Host<G>>) {
    let (window, territory, link) = (territory.shell.window(), territory.clone(), link.clone());
    // The page gets neither half of a key press that the game has taken.
    let taken = Rc::new(Cell::new(None));
    let released = taken.clone();
    listeners.add(&window, "keyup", move |event: KeyboardEvent| {
        if released.get() == Some(event.key_code()) {
            event.stop_propagation();
        }
    });
    listeners.add(&window, "keydown", move |event: KeyboardEvent| {
        taken.set(None);
        let Some(key) = key_of(&event) else {
            return;
        };
        let presses_control = matches!(&*key.key, " " | "enter") && is_pressable(&event);
        if presses_control {
            return stop_repeats(&event, &territory);
        }
        if is_for_a_field(&key.key, &event) {
            return;
        }
        let input = Input::of_key(&key, G::TOOLS).filter(|_| territory.has_keyboard(&event));
        if input.and_then(|input| link.update(|host| host.key(input, &event))) == Some(true) {
            taken.set(Some(event.key_code()));
            claim(&event);
        }
    });
}

/// A staged panel leaves the game its keys, but for those that one of its fields has a use for.
fn is_for_a_field(key: &str, event: &KeyboardEvent) -> bool {
    let is_in =
        |field: &str| Node::target_within(event, &format!("[data-staged] :is({field})")).is_some();
    is_in("[type=radio]") && key.starts_with("arrow")
        || is_in("select,[type=number]") && key != "escape"
}

/// A held Enter would press its button again and again, and then whatever took the focus.
fn stop_repeats(event: &KeyboardEvent, territory: &Territory) {
    if event.repeat()
        && territory.contains(event)
        && Node::target_within(event, "textarea").is_none()
    {
        claim(event);
    }
}

impl<G: Playable> Host<G> {
    fn key(&mut self, input: Input, event: &KeyboardEvent) -> bool {
        if event.repeat() && !self.held.has_played {
            return self.held.was_taken;
        }
        // Play has moved on from that button, so Space must not press it again.
        let is_on_our_button =
            self.cx.territory.has_focus() && Node::target_within(event, "button").is_some();
        if matches!(input, Input::Steer(_)) && is_on_our_button {
            self.cx.root.focus_soon();
        }
        let (was_taken, has_played) = (self.input(input), self.cx.has_played());
        let steps_a_panel = self.cx.panels.is_staged() && matches!(input, Input::Steer(_));
        self.held = HeldKey {
            was_taken,
            has_played: has_played || steps_a_panel,
        };
        was_taken
    }
}
