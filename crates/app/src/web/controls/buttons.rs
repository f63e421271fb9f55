//! Buttons, and the guard that keeps a touch from pressing what it has brought under the finger.

use super::Territory;
use crate::session::gesture::Tap;
use crate::web::app::Link;
use crate::web::dom::Node;
use crate::web::handles::{Listeners, claim};
use crate::web::host::Host;
use crate::web::panels::{Control, consult};
use crate::web::playable::Playable;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{MouseEvent, PointerEvent};

/// What a press is taken to be on.
const TARGETS: &str = "button,label,input,select,dialog,.stage";

/// How long a player goes on steering after a crash, and the least that it takes to see a question.
const STEERING_MS: f64 = 900.0;
const READING_MS: f64 = 450.0;

struct Press {
    tap: Tap,
    target: Option<Node>,
    is_touch: bool,
    /// It was meant for what was there a moment ago, as the second of a double tap may be.
    is_echo: bool,
    /// Direction buttons act as the pointer goes down, so the click that follows must not act again.
    has_acted: bool,
}

impl Press {
    fn target_has_gone(&self, territory: &Territory) -> bool {
        let there = territory
            .shell
            .root()
            .element_from_point(self.tap.place.0 as f32, self.tap.place.1 as f32);
        there.and_then(|element| Node::from_js(element).within(TARGETS)) != self.target
    }

    /// A keyboard's or a script's click has no count. A mouse counts its own double clicks.
    fn spends(&self, click: &MouseEvent) -> bool {
        click.detail() > 0
            && (self.has_acted || self.is_echo && (self.is_touch || click.detail() > 1))
    }
}

pub fn listen<G: Playable>(listeners: &mut Listeners, territory: &Territory, link: &Link<Host<G>>) {
    let last: Rc<RefCell<Option<Press>>> = Rc::default();
    let (pressed, here, presser) = (last.clone(), territory.clone(), link.clone());
    listeners.add(
        &territory.frame,
        "pointerdown",
        move |event: PointerEvent| {
            let tap = Tap {
                time: event.time_stamp(),
                place: (event.client_x(), event.client_y()),
            };
            let (is_touch, target) = (
                event.pointer_type() != "mouse",
                Node::target_within(&event, TARGETS),
            );
            let is_echo = pressed
                .take()
                .is_some_and(|first| tap.doubles(first.tap) && first.target_has_gone(&here))
                || target.as_ref().and_then(|target| {
                    presser.update(|host| host.is_too_soon_for(target, tap.time))
                }) == Some(true);
            // Until the game is engaged, a finger that lands here may be about to scroll.
            let may_act = !is_touch || here.is_engaged() && !is_echo;
            let button = target
                .clone()
                .filter(|target| may_act && target.is(".pad button"));
            pressed.replace(Some(Press {
                tap,
                target,
                is_touch,
                is_echo,
                has_acted: button.is_some(),
            }));
            if let Some(button) = button {
                presser.update(|host| host.press(&button));
            }
        },
    );
    let link = link.clone();
    listeners.add(&territory.frame, "click", move |event: MouseEvent| {
        if last
            .borrow()
            .as_ref()
            .is_some_and(|press| press.spends(&event))
        {
            claim(&event);
        } else if let Some(button) = Node::target_within(&event, "[data-action],[data-open]") {
            link.update(|host| host.press(&button));
        } else if let Some(button) = Node::target_within(&event, ".staged [data-do]") {
            consult(&link, |panel, sheet| panel.act(&Control(button), sheet));
        }
    });
}

impl<G: Playable> Host<G> {
    /// Whether a finger that was still steering has met the result, or one that raised a question has met its button again.
    fn is_too_soon_for(&self, target: &Node, time: f64) -> bool {
        let since = |then: Option<f64>| then.map_or(f64::MAX, |then| time - then);
        let replaces_pad = target.within(".result").is_some()
            && self.cx.root.find(".pad").computed("visibility") == "hidden";
        replaces_pad && since(self.frame.result_since) < STEERING_MS
            || since(self.cx.notices.asked_at) < READING_MS && target.is(".tool")
    }
}
