//! Swipes and mouse drags.

use super::territory::{Territory, is_on_control};
use crate::session::gesture::Drag;
use crate::session::input::Input;
use crate::web::app::Link;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use crate::web::host::Host;
use crate::web::playable::Playable;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::{Event, PointerEvent};

/// Whether a drag that changes direction steers again, as Snake needs, or makes one move only.
#[derive(Clone, Copy, PartialEq)]
pub enum Strokes {
    One,
    Many,
}

pub fn listen<G: Playable>(listeners: &mut Listeners, territory: &Territory, link: &Link<Host<G>>) {
    let page = territory
        .frame
        .owner_document()
        .and_then(|document| document.document_element());
    let page = page.filter(|_| territory.frame.has_attribute("data-fullpage"));
    let surface = page.map_or_else(|| territory.frame.find(".stage"), Node::from_js);

    let (here, engager) = (territory.clone(), link.clone());
    listeners.add(&surface, "click", move |event: Event| {
        if !here.is_engaged() && !is_on_control(&event) {
            engager.update(|host| host.cx.root.focus_soon());
        }
    });

    let drag = Rc::new(Cell::new(None));
    let (started, here) = (drag.clone(), territory.clone());
    listeners.add(&surface, "pointerdown", move |event: PointerEvent| {
        let is_free = !is_on_control(&event) || Node::target_within(&event, ".result").is_some();
        let is_ours = event.pointer_type() == "mouse" || here.is_engaged();
        // A second finger means a pinch, and cancels the drag.
        let begins = is_free && is_ours && event.is_primary() && event.button() == 0;
        let origin = (event.client_x(), event.client_y());
        started.set(begins.then_some(Drag {
            pointer: event.pointer_id(),
            origin,
            last_stroke: None,
        }));
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        let (drag, link, captor) = (drag.clone(), link.clone(), surface.clone());
        listeners.add(&surface, name, move |event: PointerEvent| {
            let Some(mut now) = drag.get().filter(|drag| drag.pointer == event.pointer_id()) else {
                return;
            };
            // Capture takes the click from whatever was pressed, so it waits until this is no click.
            if name == "pointermove" && now.has_set_off(event.client_x(), event.client_y()) {
                let _ = captor.set_pointer_capture(now.pointer);
            }
            let stroke = now
                .move_to(event.client_x(), event.client_y())
                .filter(|_| name != "pointercancel");
            let goes_on =
                name == "pointermove" && (stroke.is_none() || G::STROKES == Strokes::Many);
            drag.set(goes_on.then_some(now));
            if let Some(direction) = stroke {
                link.update(|host| host.input(Input::Steer(direction)));
            }
        });
    }
}
