//! The coach's place beside the game: a line of text and its buttons, and marks on the board.

use crate::Direction;
use crate::g2048::advice::Advice;
use crate::message::{Text, Value};
use crate::web::asset;
use crate::web::dom::{Node, adopt_styles};
use crate::web::shell::Shell;

pub struct Bar {
    shell: Shell,
    pub root: Node,
    marks: Node,
}

impl Bar {
    pub fn new(shell: &Shell) -> Self {
        adopt_styles(shell, asset!("src/web/g2048/coach/bar.css"));
        let (frame, markup) = (shell.frame(), Node::parse(shell, asset!("src/web/g2048/coach/bar.html")));
        let root = markup.find(".coach");
        let _ = frame.find(".result").insert_adjacent_element("afterend", &root);
        shell.words().translate(&root);
        Self { shell: shell.clone(), root, marks: frame.find(".stage .field").add(markup.find(".marks")) }
    }

    pub fn open(&self) {
        // A page that has hidden the controls gets only the marks.
        self.root.show(self.root.within("[data-controls=full]").is_some());
    }

    pub fn is_open(&self) -> bool {
        !self.root.hidden()
    }

    pub fn is_marking(&self) -> bool {
        !self.marks.hidden()
    }

    pub fn close(&self) {
        if self.root.holds_focus() {
            self.shell.frame().find(".board").focus_soon();
        }
        self.root.show(false);
        self.marks.show(false);
    }

    /// Takes away any marks.
    pub fn say(&self, text: impl Into<Value>) {
        self.marks.show(false);
        self.root.find("p").update_text(&self.shell.words().say(text));
    }

    pub fn label(&self, action: &str, text: Text) {
        self.root.find(&format!("[data-action={action}]")).set("data-text", text.key());
        self.shell.words().translate(&self.root);
    }

    /// Draws the arrow, and each move's grade on its side of the board.
    pub fn mark(&self, advice: &Advice) {
        self.marks.show(true);
        self.marks.set("data-best", advice.best.map_or("", Direction::name));
        let (words, mut spoken) = (self.shell.words(), Vec::new());
        for direction in Direction::ALL {
            let grade = advice.on(direction).map(|verdict| verdict.grade());
            let text = grade.map_or(Text::GradeBlocked, |grade| grade.text());
            let mark = self.marks.find(&format!(".{}-mark", direction.name()));
            mark.set("data-grade", grade.map_or("blocked", Into::into));
            mark.set_text(&words.say(text));
            spoken.push(Text::MoveIs.with(direction.text()).with(text).into());
        }
        self.marks.set("aria-label", &words.say(Value::List(spoken)));
    }
}
