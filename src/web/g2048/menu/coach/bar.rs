//! The coach's place beside the game: a line of text and its buttons, and marks on the board.

use super::engine::Advice;
use crate::Direction;
use crate::web::dom::Node;
use crate::web::panels::Dialog;
use crate::web::words::Words;

/// Each speed of autoplay: the key of its name, and milliseconds between moves.
const PACES: [(&str, i32); 3] = [("pace-watch", 350), ("pace-quick", 60), ("pace-flat-out", 0)];

pub struct Bar {
    pub root: Node,
    marks: Node,
    frame: Node,
    pace: usize,
}

impl Bar {
    pub fn new(dialog: &Dialog) -> Self {
        let (frame, root) = (dialog.frame(), dialog.instantiate("coach"));
        let _ = frame.find(".pad").insert_adjacent_element("afterend", &root);
        Self { marks: frame.find(".stage .field").add(dialog.instantiate("marks")), root, frame, pace: 0 }
    }

    pub fn open(&self, words: &Words) {
        words.translate(&self.root);
        // A page that has hidden the controls gets only the marks.
        self.root.show(self.frame.get_attribute("data-controls").as_deref() == Some("full"));
    }

    pub fn close(&self) {
        self.frame.find(".board").focus_soon();
        self.root.show(false);
        self.marks.show(false);
    }

    pub fn say(&self, text: &str) {
        self.root.find("p").update_text(text);
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.has_attribute("hidden")
    }

    pub fn clear(&self, words: &Words) {
        if self.has_marks() {
            self.say_status(words, false);
        }
    }

    /// Draws the arrow, and each move's grade on its side of the board.
    pub fn mark(&self, words: &Words, advice: &Advice) {
        self.marks.show(true);
        self.marks.set("data-best", advice.best.map_or("", Direction::name));
        let mut spoken = Vec::new();
        for direction in Direction::ALL {
            let (mark, grade) =
                (self.marks.find(&format!(".{}-mark", direction.name())), advice.on(direction).map(|it| it.grade));
            let text = words.get(&grade.map_or("grade-blocked".to_owned(), |grade| grade.key()));
            mark.set("data-grade", grade.map_or("blocked", |grade| grade.name()));
            mark.set_text(&text);
            spoken.push(words.format("move-is", &[&words.get(direction.name()), &text]));
        }
        self.marks.set("aria-label", &spoken.join(&words.comma()));
    }

    pub fn show_playing(&self, words: &Words, is_playing: bool) {
        let button = self.root.find("[data-do=autoplay]");
        button.set("data-text", if is_playing { "stop" } else { "autoplay" });
        self.open(words);
        self.say_status(words, is_playing);
    }

    /// Takes away any advice.
    pub fn say_status(&self, words: &Words, is_playing: bool) {
        self.marks.show(false);
        self.say(&words.get(if is_playing { "autoplaying" } else { "coach-idle" }));
    }

    /// Milliseconds between autoplay's moves.
    pub fn pace(&self) -> i32 {
        PACES[self.pace].1
    }

    pub fn change_pace(&mut self, words: &Words) {
        self.pace = (self.pace + 1) % PACES.len();
        self.root.find("[data-do=pace]").set("data-text", PACES[self.pace].0);
        words.translate(&self.root);
    }
}
