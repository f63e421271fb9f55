//! Notices when the reader leaves the game.

use super::scope::InputScope;
use crate::app::message::{Message, PageMessage};
use crate::app::playable::Playable;
use crate::web::dom::Node;
use crate::web::handles::{Listeners, Task, VisibilityObserver};
use crate::web::sender::Sender;
use js_sys::Promise;
use std::cell::Cell;
use wasm_bindgen::JsValue;
use web_sys::{Event, FocusEvent};

/// With less of the board than this in the window, the reader has scrolled away.
const LEAST_IN_VIEW: f64 = 0.3;

pub fn listen<G: Playable>(listeners: &mut Listeners, scope: &InputScope, sender: &Sender<G>) {
    let window = scope.shell.window();
    let mut hide_on = |name, is_hidden: fn(&InputScope, &Event) -> bool| {
        let scope = scope.clone();
        let sender = sender.clone();
        listeners.add(&window, name, move |event: Event| {
            if is_hidden(&scope, &event) {
                sender.send(Message::Page(PageMessage::Hidden));
            }
        });
    };
    hide_on("pagehide", |_, _| true);
    hide_on("visibilitychange", |scope, _| {
        scope.frame.owner_document().is_some_and(|it| it.hidden())
    });
    // A capturing listener hears elements blur too.
    hide_on("blur", |_, event| Node::origin_of(event).is_none());
    hide_on("focusin", |scope, event| !scope.has_keyboard(event));
    listen_for_lost_focus(listeners, scope, sender);

    // No timer runs while a phone sleeps.
    let waking = sender.clone();
    listeners.add(&window, "visibilitychange", move |_: Event| {
        waking.send(Message::Minute);
    });

    let scope = scope.clone();
    let sender = sender.clone();
    listeners.add(&window, "pointerdown", move |event: Event| {
        if !scope.contains(&event) && !scope.is_fullpage() {
            sender.send(Message::Page(PageMessage::Left));
        }
    });
}

/// Drawing may remove what has the focus, and pass the focus on afterwards. So this looks a moment later.
fn listen_for_lost_focus<G: Playable>(
    listeners: &mut Listeners,
    scope: &InputScope,
    sender: &Sender<G>,
) {
    let look = Cell::new(None);
    let here = scope.clone();
    let sender = sender.clone();
    listeners.add(&scope.frame, "focusout", move |event: FocusEvent| {
        if here.takes_page_keys() || event.related_target().is_some() {
            return;
        }
        let here = here.clone();
        let sender = sender.clone();
        look.set(Some(Task::new(
            Promise::resolve(&JsValue::NULL),
            move |_| {
                if !here.has_focus() {
                    sender.send(Message::Page(PageMessage::Hidden));
                }
            },
        )));
    });
}

pub fn watch_scrolling<G: Playable>(scope: &InputScope, sender: &Sender<G>) -> VisibilityObserver {
    let frame = scope.frame.clone();
    let sender = sender.clone();
    let stage = frame.find(".stage");
    VisibilityObserver::new(&scope.shell, &stage, LEAST_IN_VIEW, move |is_in_view| {
        frame.flag("data-out-of-view", !is_in_view);
        if !is_in_view {
            sender.send(Message::Page(PageMessage::Left));
        }
    })
}
