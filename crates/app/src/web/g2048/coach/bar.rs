//! The coach's place beside the game: a line of text and its buttons, and marks on the board.

use super::super::marks::Marks;
use crate::web::asset;
use crate::web::dom::{Node, adopt_styles};
use crate::web::shell::Shell;
use crate::web::words::key_of;
use tilecade_words::{Text, Value};

pub struct Bar {
    shell: Shell,
    pub root: Node,
    pub marks: Marks,
}

impl Bar {
    pub fn new(shell: &Shell) -> Self {
        adopt_styles(shell, asset!("crates/app/src/web/g2048/coach/bar.css"));
        let (frame, root) = (
            shell.frame(),
            Node::parse(shell, asset!("crates/app/src/web/g2048/coach/bar.html")),
        );
        let _ = frame
            .find(".result")
            .insert_adjacent_element("afterend", &root);
        shell.words().translate(&root);
        Self {
            shell: shell.clone(),
            root,
            marks: Marks::new(&frame.find(".stage > .field"), shell),
        }
    }

    pub fn open(&self) {
        // A page that has hidden the controls gets only the marks.
        self.root
            .show(self.root.within("[data-controls=full]").is_some());
    }

    pub fn is_open(&self) -> bool {
        !self.root.hidden()
    }

    pub fn close(&self) {
        if self.root.holds_focus() {
            self.shell.frame().find(".board").focus_soon();
        }
        self.root.show(false);
        self.marks.hide();
    }

    /// Takes away any marks.
    pub fn say(&self, text: impl Into<Value>) {
        self.marks.hide();
        self.root
            .find("p")
            .update_text(&self.shell.words().say(text));
    }

    pub fn label(&self, action: &str, text: Text) {
        self.root
            .find(&format!("[data-action={action}]"))
            .set("data-text", &key_of(text));
        self.shell.words().translate(&self.root);
    }
}
