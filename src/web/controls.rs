//! Listens to keys, pointers and buttons, and decides which of them are the game's to take.

use super::dom::{Node, document, window};
use super::handles::{Listeners, claim};
use super::shell::Shell;
use crate::session::input::{Drag, Input, Key};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

/// Hands an input to the game, which says whether it had a use for it.
pub type Send = Rc<dyn Fn(Input) -> bool>;

/// Tells the game that a button with a `data-action` was pressed.
pub type Press = Rc<dyn Fn(&Node)>;

/// What has its own use for keys and pointers. `[data-game]` is another of our games.
const CONTROLS: &str = "input,textarea,select,button,summary,audio,video,dialog,[data-game],\
    [contenteditable]:not([contenteditable=false]),[role=textbox],[role=combobox],[role=listbox],[role=slider],\
    [role=spinbutton],[role=radiogroup],[role=tablist],[role=menu],[role=menubar],[role=tree],[role=grid]";

/// Whether a drag that changes direction steers again, as Snake needs, or makes one move only.
#[derive(Clone, Copy, PartialEq)]
pub enum Strokes {
    One,
    Many,
}

/// The frame's outermost element, asked whose an event is.
#[derive(Clone)]
pub struct Territory {
    pub shell: Shell,
    pub frame: Node,
}

impl Territory {
    pub fn has_focus(&self) -> bool {
        self.shell.root().active_element().is_some()
    }

    /// Whether a key press or a paste is meant for the game.
    pub fn has_keyboard(&self, event: &Event) -> bool {
        let origin = Node::origin_of(event);
        let in_a_control = origin.is_some_and(|origin| origin.within(CONTROLS).is_some());
        !self.is_panel_open() && (self.has_focus() || self.takes_page_keys() && !in_a_control)
    }

    pub fn takes_page_keys(&self) -> bool {
        self.frame.get_attribute("data-keys").as_deref() == Some("page")
    }

    pub fn is_panel_open(&self) -> bool {
        self.frame.try_find("dialog[open]").is_some()
    }
}

pub fn listen(listeners: &mut Listeners, territory: &Territory, strokes: Strokes, send: &Send, press: &Press) {
    listen_to_keys(listeners, territory.clone(), send.clone());
    listen_to_buttons(listeners, &territory.frame, press);
    listen_to_swipes(listeners, territory, strokes, send);
}

fn listen_to_keys(listeners: &mut Listeners, territory: Territory, send: Send) {
    // The page gets neither half of a key press that the game has taken.
    let taken = Rc::new(Cell::new(u32::MAX));
    let released = taken.clone();
    listeners.add(&window(), "keyup", move |event: KeyboardEvent| {
        if event.key_code() == released.get() {
            event.stop_propagation();
        }
    });
    listeners.add(&window(), "keydown", move |event: KeyboardEvent| {
        taken.set(u32::MAX);
        // Autofill raises a keydown that is no keyboard event.
        if !event.has_type::<KeyboardEvent>() || !territory.has_keyboard(&event) {
            return;
        }
        let key = Key {
            key: &event.key().to_ascii_lowercase(),
            code: &event.code(),
            shift: event.shift_key(),
            command: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
        };
        let presses_a_button = key.key == " " && target_within(&event, "button").is_some();
        if !presses_a_button && key.meaning().is_some_and(&*send) {
            taken.set(event.key_code());
            claim(&event);
        }
    });
}

fn target_within(event: &Event, selector: &str) -> Option<Node> {
    Node::origin_of(event)?.within(selector)
}

fn listen_to_buttons(listeners: &mut Listeners, frame: &Node, press: &Press) {
    // Direction buttons act as the pointer goes down, so the click that follows must not act again.
    let has_acted = Rc::new(Cell::new(false));
    for name in ["pointerdown", "keydown", "click"] {
        let (press, has_acted) = (press.clone(), has_acted.clone());
        listeners.add(frame, name, move |event: Event| {
            let acts_early = name == "pointerdown" && target_within(&event, ".pad button").is_some();
            let acts_late = !has_acted.replace(acts_early) && name == "click";
            if let Some(button) = target_within(&event, "[data-action],[data-open]").filter(|_| acts_early || acts_late)
            {
                press(&button);
            }
        });
    }
}

fn listen_to_swipes(listeners: &mut Listeners, territory: &Territory, strokes: Strokes, send: &Send) {
    let drag = Rc::new(Cell::new(None));
    let stage = territory.frame.find(".stage");
    let fills_page = territory.frame.has_attribute("data-fullpage");
    let surface = document().document_element().filter(|_| fills_page).map_or(stage, Node::from_js);

    let (started, captor) = (drag.clone(), surface.clone());
    listeners.add(&surface, "pointerdown", move |event: PointerEvent| {
        let is_free = target_within(&event, "a,button,input,dialog").is_none();
        // A second finger means a pinch, and cancels the drag.
        let begins = is_free && event.is_primary() && event.button() == 0;
        let origin = (event.client_x(), event.client_y());
        started.set(begins.then_some(Drag { pointer: event.pointer_id(), origin, last_stroke: None }));
        if begins {
            let _ = captor.set_pointer_capture(event.pointer_id());
        }
    });
    for name in ["pointermove", "pointerup", "pointercancel"] {
        let (drag, send) = (drag.clone(), send.clone());
        listeners.add(&surface, name, move |event: PointerEvent| {
            let Some(mut now) = drag.get().filter(|drag| drag.pointer == event.pointer_id()) else { return };
            let stroke = now.move_to(event.client_x(), event.client_y()).filter(|_| name != "pointercancel");
            let goes_on = name == "pointermove" && (stroke.is_none() || strokes == Strokes::Many);
            drag.set(goes_on.then_some(now));
            if let Some(direction) = stroke {
                send(Input::Steer(direction));
            }
        });
    }
}
