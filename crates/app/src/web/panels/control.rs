//! A panel's buttons and fields.

use crate::app::message::Message;
use crate::app::playable::Playable;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use crate::web::sender::Sender;
use std::str::FromStr;
use web_sys::Event;

/// A button with a `data-do` that was pressed, or a field with a `name` that was changed.
pub struct Control(pub Node);

impl Control {
    /// What its `data-do` or its `name` stands for.
    pub fn action<A: FromStr>(&self) -> Option<A> {
        let name = self.0.get_attribute("data-do");
        name.or_else(|| self.0.get_attribute("name"))?.parse().ok()
    }

    pub fn value(&self) -> String {
        self.0.input().value()
    }
}

/// Sends what `read` makes of each control that is used, in the dialog or on a staged panel's board.
pub fn listen<G: Playable>(
    listeners: &mut Listeners,
    frame: &Node,
    sender: &Sender<G>,
    read: impl Fn(&Control) -> Option<Message<G>> + Copy + 'static,
) {
    for (name, selector) in [("click", "[data-do]"), ("input", "dialog [name]")] {
        let sender = sender.clone();
        listeners.add(frame, name, move |event: Event| {
            if let Some(control) = Node::target_within(&event, selector)
                && let Some(message) = read(&Control(control))
            {
                sender.send(message);
            }
        });
    }
}
