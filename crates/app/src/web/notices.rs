//! Short notices beside the game. They never block play, move the board or cover a control, so only the newest shows.

use super::dom::Node;
use super::shell::{PageEvent, Shell};
use super::words::key_of;
use tilecade::web::values::object;
use tilecade_words::{Phrase, Text};

/// Kept as a message, not as text, so that it follows a change of language.
pub struct Notice {
    message: Phrase,
    /// A button's text and `data-action`.
    button: Option<(Text, &'static str)>,
    /// The `data-action` of closing it.
    closing: &'static str,
    moves_left: Option<u8>,
}

impl Notice {
    pub fn new(message: impl Into<Phrase>) -> Self {
        Self {
            message: message.into(),
            button: None,
            closing: "",
            moves_left: None,
        }
    }

    pub fn button(self, text: Text, action: impl Into<&'static str>) -> Self {
        Self {
            button: Some((text, action.into())),
            ..self
        }
    }

    pub fn closing(self, action: impl Into<&'static str>) -> Self {
        Self {
            closing: action.into(),
            ..self
        }
    }

    /// It goes by itself after a few moves.
    pub fn passing(self) -> Self {
        self.lasting(5)
    }

    pub fn lasting(self, moves: u8) -> Self {
        Self {
            moves_left: Some(moves),
            ..self
        }
    }
}

pub struct Notices {
    shell: Shell,
    root: Node,
    shown: Vec<Notice>,
    /// When the player was last asked to confirm something.
    pub(super) asked_at: Option<f64>,
}

impl Notices {
    pub fn new(shell: &Shell, root: &Node) -> Self {
        Self {
            shell: shell.clone(),
            root: root.clone(),
            shown: Vec::new(),
            asked_at: None,
        }
    }

    /// Shows it, in place of any other with its text.
    pub fn add(&mut self, notice: Notice) {
        self.shown
            .retain(|old| old.message.text != notice.message.text);
        self.shown.push(notice);
        self.draw();
    }

    /// The same, for a notice that a second press answers.
    pub fn ask(&mut self, notice: Notice) {
        self.asked_at = Some(self.shell.now());
        self.add(notice);
    }

    /// Tells the page as well as the player.
    pub fn complain(&mut self, message: impl Into<Phrase>) {
        self.complain_with(Notice::new(message));
    }

    pub fn complain_with(&mut self, notice: Notice) {
        let message = self.shell.words().explain(notice.message.clone());
        self.shell
            .emit(PageEvent::Error, object(&[("message", message.into())]));
        self.add(notice);
    }

    pub fn withdraw(&mut self, text: Text) {
        self.keep(&mut |notice| notice.message.text != text);
    }

    /// Removes the notice that has this button, which has just been pressed.
    pub fn close_around(&mut self, button: &Node) {
        if let Some(key) = button.inherited::<String>("data-notice") {
            self.keep(&mut |notice| key_of(notice.message.text) != key);
            self.root.find(".board").focus_soon();
        }
    }

    pub fn count_move(&mut self) {
        self.keep(&mut |notice| {
            notice.moves_left = notice.moves_left.map(|moves| moves - 1);
            notice.moves_left != Some(0)
        });
    }

    fn keep(&mut self, stays: &mut dyn FnMut(&mut Notice) -> bool) {
        let before = self.shown.len();
        self.shown.retain_mut(stays);
        if self.shown.len() != before {
            self.draw();
        }
    }

    pub fn draw(&self) {
        let (list, words) = (self.root.find(".notices"), self.shell.words());
        // The focus must not vanish with the button that has it.
        if list.holds_focus() {
            self.root.find(".board").focus_soon();
        }
        list.set_text("");
        for notice in &self.shown {
            let node = self.root.find("#notice").instantiate();
            node.find("p").set_text(&words.say(notice.message.clone()));
            node.find(".close")
                .set("data-notice", &key_of(notice.message.text));
            node.find(".close").set("data-action", notice.closing);
            let button = node.find("button");
            match notice.button {
                Some((text, action)) => {
                    button.set("data-action", action);
                    button.set("data-text", &key_of(text));
                }
                None => button.remove(),
            }
            words.translate(&node);
            list.add(node);
        }
    }
}
