//! Buttons, and the taps that must press none.

use super::scope::InputScope;
use crate::app::input::Input;
use crate::app::message::Message;
use crate::app::playable::Playable;
use crate::app::taps::{Tap, Target};
use crate::web::dom::Node;
use crate::web::handles::{Listeners, claim};
use crate::web::sender::Sender;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{MouseEvent, PointerEvent};

/// What a tap is taken to be on.
const TARGETS: &str = "button,label,input,select,dialog,.stage";

/// The last time that a pointer went down, for the click that follows it.
#[derive(Default)]
struct Press {
    place: (i32, i32),
    target: Option<Node>,
    is_touch: bool,
    is_stray: bool,
    /// Direction buttons act as the pointer goes down, so the click that follows must not act again.
    has_acted: bool,
}

impl Press {
    fn has_target_gone(&self, scope: &InputScope) -> bool {
        let (x, y) = self.place;
        let there = scope.shell.root().element_from_point(x as f32, y as f32);
        there.and_then(|element| Node::from_js(element).within(TARGETS)) != self.target
    }

    /// A keyboard's or a script's click has no count. A mouse counts its own double clicks.
    fn cancels(&self, click: &MouseEvent) -> bool {
        let is_stray = self.is_stray && (self.is_touch || click.detail() > 1);
        click.detail() > 0 && (self.has_acted || is_stray)
    }
}

pub fn listen<G: Playable>(listeners: &mut Listeners, scope: &InputScope, sender: &Sender<G>) {
    let last_press: Rc<RefCell<Press>> = Rc::default();
    listeners.add(&scope.frame, "pointerdown", {
        let last_press = last_press.clone();
        let scope = scope.clone();
        let sender = sender.clone();
        move |event: PointerEvent| {
            let press = send_tap(&event, &last_press.take(), &scope, &sender);
            last_press.replace(press);
        }
    });
    let sender = sender.clone();
    let frame = scope.frame.clone();
    listeners.add(&scope.frame, "click", move |event: MouseEvent| {
        let is_cancelled = last_press.borrow().cancels(&event);
        if is_cancelled {
            claim(&event);
            // The tap has still given it the focus, and Space must not press it either.
            if Node::target_within(&event, ".tool").is_some() {
                frame.focus_now();
            }
        } else if let Some(button) = Node::target_within(&event, "[data-action]") {
            send_input(&button, &sender);
        }
    });
}

fn send_tap<G: Playable>(
    event: &PointerEvent,
    last_press: &Press,
    scope: &InputScope,
    sender: &Sender<G>,
) -> Press {
    let place = (event.client_x(), event.client_y());
    let target = Node::target_within(event, TARGETS);
    let is_touch = event.pointer_type() != "mouse";
    let is_stray = sender.send(Message::Tap(Tap {
        age: (scope.shell.now() - event.time_stamp()) as u64,
        place,
        target: target
            .as_ref()
            .map_or(Target::Other, |it| kind_of(it, scope)),
        has_last_target_gone: last_press.has_target_gone(scope),
    }));
    // Until the game is engaged, a finger that lands here may be about to scroll.
    let may_act = !is_touch || scope.is_engaged() && !is_stray;
    let mut has_acted = false;
    if may_act && let Some(button) = Node::target_within(event, ".pad button") {
        send_input(&button, sender);
        has_acted = true;
    }
    Press {
        place,
        target,
        is_touch,
        is_stray,
        has_acted,
    }
}

fn kind_of(target: &Node, scope: &InputScope) -> Target {
    let is_pad_covered =
        || scope.frame.is("[data-pad]") && scope.frame.find(".pad").offset_width() == 0;
    if target.is("dialog .main") {
        Target::MainButton
    } else if target.within("dialog").is_some() {
        Target::Panel
    } else if target.is(".result *") && is_pad_covered() {
        Target::ResultOverPad
    } else if target.is(".tool") {
        Target::Tool
    } else if target.is("[data-costly]") {
        Target::Costly
    } else {
        Target::Other
    }
}

fn send_input<G: Playable>(button: &Node, sender: &Sender<G>) {
    let name = button.get_attribute("data-action").unwrap_or_default();
    if let Some(input) = Input::named(&name) {
        sender.send(Message::Input(input));
    }
}
