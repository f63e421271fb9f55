//! Whose a key or a touch is: this game's, another game's, or the page's.
//!
//! Each game is a wasm program of its own, so what one must know of another is on their frames.

use crate::app::look::Look;
use crate::session::settings::Keys;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use crate::web::shell::Shell;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::Event;

/// What has its own use for keys and pointers.
const CONTROLS: &str = "input,textarea,select,button,summary,label,audio,video,dialog,\
    [contenteditable]:not([contenteditable=false]),[role=textbox],[role=combobox],[role=listbox],[role=slider],\
    [role=spinbutton],[role=radiogroup],[role=tablist],[role=menu],[role=menubar],[role=tree],[role=grid]";

/// What has its own use for a click and for Enter.
const LINKS: &str = "a,[role=button],[role=link],[role=checkbox],[role=switch]";

#[derive(Clone)]
pub struct InputScope {
    pub shell: Shell,
    pub frame: Node,
    /// As last drawn.
    pub look: Rc<Cell<Option<Look>>>,
    /// The frame of the game in this page that was last clicked or focused.
    last_used: Rc<RefCell<Option<Node>>>,
}

impl InputScope {
    pub fn new(shell: &Shell, frame: &Node) -> Self {
        Self {
            shell: shell.clone(),
            frame: frame.clone(),
            look: Rc::default(),
            last_used: Rc::default(),
        }
    }

    pub fn listen(&self, listeners: &mut Listeners) {
        for name in ["pointerdown", "focusin"] {
            let last_used = self.last_used.clone();
            listeners.add(&self.shell.window(), name, move |event: Event| {
                if let Some(frame) = Node::target_within(&event, "[data-game]") {
                    last_used.replace(Some(frame));
                }
            });
        }
    }

    pub fn has_focus(&self) -> bool {
        self.shell.root().active_element().is_some()
    }

    /// Whether the reader has chosen the game, so that a swipe on it is a move and not a scroll.
    pub fn is_engaged(&self) -> bool {
        self.owns_page() || self.frame.is(":focus-within")
    }

    pub fn owns_page(&self) -> bool {
        self.look.get().is_some_and(|look| look.owns_page)
    }

    /// Whether a key press or a paste is meant for the game.
    pub fn has_keyboard(&self, event: &Event) -> bool {
        // A modal panel has listeners of its own.
        if is_within_any(event, &["[data-game] dialog:modal"]) {
            return false;
        }
        if self.has_focus() {
            return true;
        }
        let is_taken = is_within_any(event, &[CONTROLS, "[data-game]"]);
        !is_taken && self.has_page_keys()
    }

    /// A gamepad goes to the game that has the keys.
    pub fn has_gamepad(&self) -> bool {
        let is_in_another_game = self
            .last_used
            .borrow()
            .as_ref()
            .is_some_and(|frame| *frame != self.frame && frame.is(":focus-within"));
        self.has_focus() || self.has_page_keys() && !is_in_another_game
    }

    fn has_page_keys(&self) -> bool {
        self.takes_page_keys() && is_in_reach(&self.frame) && !self.is_outranked()
    }

    /// Whether another game that takes the page's keys has been used since this one.
    fn is_outranked(&self) -> bool {
        match &*self.last_used.borrow() {
            Some(frame) if *frame != self.frame => {
                frame.is("[data-keys=page]") && is_in_reach(frame)
            }
            _ => false,
        }
    }

    pub fn is_fullpage(&self) -> bool {
        self.look.get().is_some_and(|look| look.is_fullpage)
    }

    pub fn takes_page_keys(&self) -> bool {
        self.look.get().is_some_and(|look| look.keys == Keys::Page)
    }

    pub fn contains(&self, event: &Event) -> bool {
        event.composed_path().includes(&self.frame, 0)
    }
}

/// Whether the event began on something that a click works.
pub fn is_on_control(event: &Event) -> bool {
    is_within_any(event, &[CONTROLS, LINKS])
}

pub fn is_within_any(event: &Event, selectors: &[&str]) -> bool {
    let mut selectors = selectors.iter();
    selectors.any(|selector| Node::target_within(event, selector).is_some())
}

/// Whether Space or Enter would work what has the focus. Our sliders and a panel's heading have no use for them.
pub fn is_pressable(event: &Event) -> bool {
    is_on_control(event)
        && !Node::origin_of(event)
            .is_some_and(|origin| origin.is("[data-game] :is(h2,[type=range])"))
}

/// Whether that game is in view, and can be used.
fn is_in_reach(frame: &Node) -> bool {
    !frame.has_attribute("data-out-of-view") && can_be_used(frame)
}

/// Whether the page shows that game, and has not made it inert.
pub fn can_be_used(frame: &Node) -> bool {
    let mut hosts = std::iter::successors(Some(frame.clone()), Node::shadow_host);
    frame.is_connected()
        && hosts.all(|node| node.within("[hidden],[inert]").is_none())
        && frame.computed("visibility") == "visible"
}
