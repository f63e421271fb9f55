//! A template of `modes.html` that is in the page for as long as the screen has a use for it.

use crate::web::dom::{Node, asset};
use crate::web::shell::Shell;

pub struct Piece {
    template: &'static str,
    /// The selector of what it goes in.
    place: &'static str,
    node: Option<Node>,
}

impl Piece {
    pub fn in_strip(template: &'static str) -> Self {
        Self {
            template,
            place: ".strip",
            node: None,
        }
    }

    pub fn over_board(template: &'static str) -> Self {
        Self {
            place: ".stage > .field",
            ..Self::in_strip(template)
        }
    }

    /// Puts it in the page, unless it is there.
    pub fn show(&mut self, shell: &Shell) -> &Node {
        self.node.get_or_insert_with(|| {
            let templates = shell.parse(asset!("crates/app/src/web/g2048/modes/modes.html"));
            let node = templates.find(&format!("#{}", self.template)).instantiate();
            shell.words().translate(&node);
            shell.frame().find(self.place).add(node)
        })
    }

    pub fn remove(&mut self) {
        if let Some(node) = self.node.take() {
            node.discard();
        }
    }
}
