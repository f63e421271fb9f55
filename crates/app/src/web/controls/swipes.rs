//! Swipes and mouse drags.

use super::scope::{InputScope, can_be_used, is_on_control};
use crate::app::input::Input;
use crate::app::message::Message;
use crate::app::playable::Playable;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use crate::web::sender::Sender;
use std::cell::Cell;
use std::rc::Rc;
use tilecade::web::swipes::{FOLLOWED_EVENTS, Strokes, Swipes};
use web_sys::{Event, PointerEvent};

/// A game that owns its page is swiped anywhere in it. A guest is swiped on its board, and the rest scrolls its host.
pub fn listen<G: Playable>(scope: &InputScope, strokes: Strokes, sender: &Sender<G>) -> Listeners {
    let mut listeners = Listeners::new(&scope.shell);
    let document = scope.frame.owner_document();
    let surface = match document.and_then(|document| document.document_element()) {
        Some(page) if scope.owns_page() => Node::from_js(page),
        _ => scope.frame.find(".stage"),
    };
    let here = scope.clone();
    listeners.add(&surface, "click", move |event: Event| {
        if !here.is_engaged() && !is_on_control(&event) {
            here.frame.focus_now();
        }
    });

    let swipes = Rc::new(Swipes::new(&surface, strokes));
    let has_steered = stop_flings(&surface, &mut listeners);
    let started = swipes.clone();
    let here = scope.clone();
    listeners.add(&surface, "pointerdown", move |event: PointerEvent| {
        let is_free = !is_on_control(&event) || Node::target_within(&event, ".result").is_some();
        let is_ours = event.pointer_type() == "mouse" || here.is_engaged();
        if is_free && is_ours && can_be_used(&here.frame) {
            started.begin(&event);
        } else {
            started.cancel();
        }
    });
    for name in FOLLOWED_EVENTS {
        let swipes = swipes.clone();
        let sender = sender.clone();
        let has_steered = has_steered.clone();
        listeners.add(&surface, name, move |event: PointerEvent| {
            if let Some(direction) = swipes.follow(&event) {
                has_steered.set(true);
                sender.send(Message::Input(Input::Steer(direction)));
            }
        });
    }
    listeners
}

/// After a quick swipe Chrome flings, even where nothing may scroll, and spends the next tap on stopping that.
/// So the browser gets no more of a touch once the returned flag is set. The next finger, as of a pinch, clears it.
fn stop_flings(surface: &Node, listeners: &mut Listeners) -> Rc<Cell<bool>> {
    let has_steered = Rc::new(Cell::new(false));
    let flag = has_steered.clone();
    listeners.add(surface, "pointerdown", move |_: Event| flag.set(false));
    let flag = has_steered.clone();
    let here = surface.clone();
    listeners.add(surface, "touchmove", move |event: Event| {
        if flag.get() && here.computed("touch-action") != "auto" {
            event.prevent_default();
        }
    });
    has_steered
}
