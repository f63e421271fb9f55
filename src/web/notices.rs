//! Short notices beside the game. They never block play or move the board.

use super::dom::Node;
use super::words::Words;
use crate::Error;

/// Kept as keys, not text, so that a notice follows a change of language.
#[derive(Clone, Default, PartialEq)]
pub struct Notice {
    /// The message, which takes `subject` as `{0}` and `cause` as `{1}`.
    pub key: &'static str,
    pub subject: &'static str,
    pub cause: Option<Error>,
    /// A button's `data-action`, which is also the key of its text.
    pub action: Option<&'static str>,
    /// It goes by itself after this many moves.
    pub moves_left: Option<u8>,
}

impl Notice {
    pub fn new(key: &'static str) -> Self {
        Self { key, ..Self::default() }
    }

    pub fn text(&self, words: &Words) -> String {
        let cause = self.cause.as_ref().map_or_else(String::new, |cause| words.error(cause));
        words.format(self.key, &[self.subject, &cause])
    }
}

pub struct Notices {
    list: Node,
    template: Node,
    board: Node,
    shown: Vec<Notice>,
}

impl Notices {
    pub fn new(frame: &Node) -> Self {
        Self {
            list: frame.find(".notices"),
            template: frame.find("#notice"),
            board: frame.find(".board"),
            shown: Vec::new(),
        }
    }

    /// Shows it, in place of any other with its key.
    pub fn add(&mut self, notice: Notice, words: &Words) {
        self.shown.retain(|old| old.key != notice.key);
        self.shown.push(notice);
        self.draw(words);
    }

    pub fn key_at(&self, index: usize) -> Option<&'static str> {
        self.shown.get(index).map(|notice| notice.key)
    }

    pub fn remove(&mut self, key: &str, words: &Words) {
        self.keep(words, &mut |notice| notice.key != key);
    }

    pub fn count_move(&mut self, words: &Words) {
        self.keep(words, &mut |notice| {
            notice.moves_left = notice.moves_left.map(|moves| moves.saturating_sub(1));
            notice.moves_left != Some(0)
        });
    }

    fn keep(&mut self, words: &Words, stays: &mut dyn FnMut(&mut Notice) -> bool) {
        let before = self.shown.len();
        self.shown.retain_mut(stays);
        if self.shown.len() != before {
            self.draw(words);
        }
    }

    pub fn draw(&self, words: &Words) {
        // The focus must not vanish with the button that has it.
        if self.list.try_find(":focus").is_some() {
            self.board.focus_soon();
        }
        self.list.set_text("");
        for (index, notice) in self.shown.iter().enumerate() {
            let node = self.template.instantiate();
            node.find("p").set_text(&notice.text(words));
            node.find(".close").set("data-notice", &index.to_string());
            let button = node.find("button");
            match notice.action {
                Some(action) => {
                    button.set("data-action", action);
                    button.set("data-text", action);
                }
                None => button.remove(),
            }
            words.translate(&node);
            self.list.add(node);
        }
    }
}
