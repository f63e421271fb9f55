//! Gamepads. They are read once a frame, and only while one is connected.

use super::scope::InputScope;
use crate::app::gamepad::{Gamepad, PadReading};
use crate::app::message::Message;
use crate::app::playable::Playable;
use crate::web::dom::Node;
use crate::web::handles::{FrameRequest, Listeners};
use crate::web::js::field;
use crate::web::sender::Sender;
use js_sys::Array;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use tilecade::Direction;
use wasm_bindgen::prelude::*;
use web_sys::Event;

/// What a gamepad can go to, in a panel or on the result.
const CONTROLS: &str = "button:enabled,input:not([readonly]),select,summary";

pub fn listen<G: Playable>(listeners: &mut Listeners, scope: &InputScope, sender: &Sender<G>) {
    let gamepad = RefCell::new(Gamepad::default());
    let frames = Rc::new_cyclic(|frames: &Weak<RefCell<FrameRequest>>| {
        let frames = frames.clone();
        let here = scope.clone();
        let sender = sender.clone();
        RefCell::new(FrameRequest::new(&scope.shell, move |_| {
            let Some(reading) = read(&here) else {
                return;
            };
            if let Some(frames) = frames.upgrade() {
                frames.borrow_mut().start();
            }
            let presses = gamepad.borrow_mut().follow(reading);
            for press in presses {
                if here.has_gamepad() {
                    here.frame.flag("data-gamepad", true);
                    sender.send(Message::Pad(press));
                }
            }
        }))
    });
    // One may have been connected before the game was there.
    frames.borrow_mut().start();
    let window = scope.shell.window();
    listeners.add(&window, "gamepadconnected", move |_: Event| {
        frames.borrow_mut().start();
    });
}

/// `None` if no gamepad is connected, or the page may not read them.
fn read(scope: &InputScope) -> Option<PadReading> {
    let pads = scope.shell.window().navigator().get_gamepads().ok()?;
    let mut reading: Option<PadReading> = None;
    for pad in pads.iter().filter(JsValue::is_object) {
        let reading = reading.get_or_insert_default();
        let buttons: Array = field(&pad, "buttons").unchecked_into();
        for (number, button) in buttons.iter().enumerate() {
            if field(&button, "pressed").is_truthy() {
                reading.buttons.push(number);
            }
        }
        let axes: Array = field(&pad, "axes").unchecked_into();
        reading.stick.0 += axes.get(0).as_f64().unwrap_or(0.0);
        reading.stick.1 += axes.get(1).as_f64().unwrap_or(0.0);
    }
    reading
}

/// The controls of the panel in front or else of the result, and the place among them of the one that has the focus.
fn controls(frame: &Node) -> (Vec<Node>, Option<usize>) {
    let holder = frame.try_find("dialog[open]");
    let holder = holder.unwrap_or_else(|| frame.find(".result"));
    let mut controls = holder.find_all(CONTROLS);
    controls.retain(|it| it.offset_width() > 0 && !it.is("details:not([open]) > :not(summary) *"));
    let focused = frame.focused_element();
    let place = controls.iter().position(|it| Some(it) == focused.as_ref());
    // Until one has the focus, the main button stands in for it.
    let main = controls.iter().position(|it| it.is(".main"));
    (controls, place.or(main))
}

/// Right and down go to the next control, and left and up to the one before.
pub fn move_focus(direction: Direction, frame: &Node) {
    let (controls, place) = controls(frame);
    let forward = if frame.is("[dir=rtl]") {
        Direction::Left
    } else {
        Direction::Right
    };
    let is_onward = direction == forward || direction == Direction::Down;
    let next = match place {
        Some(place) if is_onward => (place + 1) % controls.len(),
        Some(place) => (place + controls.len() - 1) % controls.len(),
        None => 0,
    };
    if let Some(control) = controls.get(next) {
        let _ = control.focus();
    }
}

pub fn press_focused(frame: &Node) {
    let (controls, Some(place)) = controls(frame) else {
        return;
    };
    let control = &controls[place];
    if !control.is("select") {
        return control.click();
    }
    // A script cannot work a list that has dropped down, so each press takes its next choice.
    let options = control.find_all("option");
    let chosen = options.iter().position(|it| it.is(":checked"));
    if let Some(next) = options.get(chosen.map_or(0, |index| index + 1) % options.len().max(1)) {
        control.update_value(&next.input().value());
    }
    if let Ok(event) = Event::new("input") {
        let _ = control.dispatch_event(&event);
    }
}
