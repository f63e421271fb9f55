//! The coach's marks on a board: each move's grade at its edge, and a light on the tiles that a reason names.

use crate::web::asset;
use crate::web::dom::Node;
use crate::web::shell::Shell;
use tilecade::Direction;
use tilecade_coach::advice::{Advice, Grade, Place};
use tilecade_words::{Named, Text, Value};

pub struct Marks {
    shell: Shell,
    root: Node,
}

impl Marks {
    pub fn new(field: &Node, shell: &Shell) -> Self {
        Self {
            shell: shell.clone(),
            root: field.add(Node::parse(
                shell,
                asset!("crates/app/src/web/g2048/marks.html"),
            )),
        }
    }

    pub fn are_shown(&self) -> bool {
        !self.root.hidden()
    }

    pub fn hide(&self) {
        self.root.show(false);
    }

    pub fn show(&self, advice: &Advice, lit: &[Place]) {
        self.root.show(true);
        self.root
            .set("data-best", advice.best.map_or("", Direction::name));
        let mut spoken = Vec::new();
        for direction in Direction::ALL {
            let grade = advice.on(direction).map(|verdict| verdict.grade());
            let mark = self.root.find(&format!("[data-way={}]", direction.name()));
            mark.set("data-grade", grade.map_or("blocked", Into::into));
            mark.flag("data-chosen", advice.best == Some(direction));
            mark.find("span").set_text(grade.map_or("", sign));
            let text = grade.map_or(Text::GradeBlocked, Grade::text);
            spoken.push(Text::MoveIs.with(direction.text()).with(text).into());
        }
        self.root
            .set("aria-label", &self.shell.words().say(Value::List(spoken)));
        let lights = self.root.find(".lights");
        lights.set_text("");
        for &(row, col) in lit {
            let light = lights.add(Node::create("i"));
            light.set_number("--row", row.into());
            light.set_number("--col", col.into());
        }
    }
}

/// As in chess. A word would not fit beside the tiles.
fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best | Grade::Fine => "=",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}
