//! Pauses the game when the player can no longer see or steer it.

use crate::snake::Game;
use crate::web::context::Context;
use crate::web::controls::Territory;
use crate::web::dom::{Node, document, window};
use crate::web::handles::Listeners;
use web_sys::{EventTarget, FocusEvent};

pub fn listen(cx: &Context<Game>) -> Listeners {
    let mut listeners = Listeners::new(&cx.shell);
    let mut on = |target: &EventTarget, name, is_absent: fn(&Territory, &FocusEvent) -> bool| {
        let pause = cx.callback(move |view, event, cx| {
            if is_absent(&cx.territory(), &event) {
                view.pause(cx);
            }
        });
        listeners.add(target, name, pause);
    };
    on(&window(), "pagehide", |_, _| true);
    on(&window(), "visibilitychange", |_, _| document().hidden());
    // A capturing listener hears elements blur too.
    on(&window(), "blur", |_, event| Node::origin_of(event).is_none());
    on(&window(), "focusin", |territory, event| !territory.has_keyboard(event));
    on(&cx.root, "focusout", |territory, event| !territory.takes_page_keys() && event.related_target().is_none());
    listeners
}
