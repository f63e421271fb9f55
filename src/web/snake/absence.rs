//! Sends [`Input::Absent`] when the player can no longer see or steer the game.

use crate::web::controls::{Send, Territory};
use crate::web::dom::{Node, document, window};
use crate::web::handles::Listeners;
use crate::web::input::Input;
use web_sys::{EventTarget, FocusEvent};

pub fn listen(territory: &Territory, send: &Send) -> Listeners {
    let mut listeners = Listeners::new(&territory.shell);
    let mut on = |target: &EventTarget, name, is_absent: fn(&Territory, &FocusEvent) -> bool| {
        let (territory, send) = (territory.clone(), send.clone());
        listeners.add(target, name, move |event| _ = is_absent(&territory, &event) && send(Input::Absent));
    };
    on(&window(), "pagehide", |_, _| true);
    on(&window(), "visibilitychange", |_, _| document().hidden());
    // A capturing listener hears elements blur too.
    on(&window(), "blur", |_, event| Node::origin_of(event).is_none());
    on(&window(), "focusin", |territory, event| !territory.has_keyboard(event));
    on(&territory.frame, "focusout", |territory, event| {
        !territory.takes_page_keys() && event.related_target().is_none()
    });
    listeners
}
