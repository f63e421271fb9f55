//! Swipes and mouse drags.

use super::territory::{Territory, can_be_used, is_on_control};
use crate::session::input::Input;
use crate::web::app::Link;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use crate::web::host::Host;
use crate::web::playable::Playable;
use std::rc::Rc;
use tilecade::web::swipes::{FOLLOWED_EVENTS, Swipes};
use web_sys::{Event, PointerEvent};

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

    let swipes = Rc::new(Swipes::new(&surface, G::STROKES));
    let (started, here) = (swipes.clone(), territory.clone());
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
        let (swipes, link) = (swipes.clone(), link.clone());
        listeners.add(&surface, name, move |event: PointerEvent| {
            if let Some(direction) = swipes.follow(&event) {
                link.update(|host| host.input(Input::Steer(direction)));
            }
        });
    }
}
