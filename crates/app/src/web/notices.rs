//! Draws the notices.

use super::catalog::key_of;
use super::dom::{Node, elements};
use super::handles::Listeners;
use super::sender::Sender;
use super::shell::Shell;
use crate::app::message::Message;
use crate::app::notices::Notice;
use crate::app::playable::Playable;
use tilecade_words::Text;
use web_sys::Event;

elements!(Elements {
    text: "p",
    button: "button",
    close: ".close",
});

pub struct NoticesView {
    list: Node,
    template: Node,
    shown: Vec<Shown>,
}

struct Shown {
    text: Text,
    label: Option<Text>,
    node: Node,
    elements: Elements,
    _listeners: Listeners,
}

impl NoticesView {
    pub fn new(frame: &Node) -> Self {
        Self {
            list: frame.find(".notices"),
            template: frame.find("#notice"),
            shown: Vec::new(),
        }
    }

    pub fn draw<G: Playable>(
        &mut self,
        notices: &[Notice<G::Input>],
        shell: &Shell,
        sender: &Sender<G>,
    ) {
        for (index, notice) in notices.iter().enumerate() {
            let label = notice.button.map(|(label, _)| label);
            // Notices keep their order, so any that show before this one have gone.
            while let Some(shown) = self.shown.get(index)
                && (shown.text != notice.phrase.text || shown.label != label)
            {
                self.shown.remove(index).node.discard();
            }
            if index == self.shown.len() {
                let shown = self.add(notice.phrase.text, label, shell, sender);
                self.shown.push(shown);
            }
            let elements = &self.shown[index].elements;
            shell.words().put_phrase(&elements.text, &notice.phrase);
        }
        for gone in self.shown.drain(notices.len()..) {
            gone.node.discard();
        }
    }

    fn add<G: Playable>(
        &self,
        text: Text,
        label: Option<Text>,
        shell: &Shell,
        sender: &Sender<G>,
    ) -> Shown {
        let node = self.list.add(self.template.instantiate());
        let elements = Elements::of(&node);
        elements.close.set("data-notice", &key_of(text));
        match label {
            Some(label) => elements.button.set("data-text", &key_of(label)),
            None => elements.button.remove(),
        }
        shell.words().translate(&node);
        let mut listeners = Listeners::new(shell);
        let mut on_click = |button: &Node, message: fn(Text) -> Message<G>| {
            let sender = sender.clone();
            listeners.add(button, "click", move |_: Event| {
                _ = sender.send(message(text))
            });
        };
        on_click(&elements.button, Message::NoticePressed);
        on_click(&elements.close, Message::NoticeClosed);
        Shown {
            text,
            label,
            node,
            elements,
            _listeners: listeners,
        }
    }
}
