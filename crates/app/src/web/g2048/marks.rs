//! Draws the coach's marks on a board.

use crate::g2048::picture::Marks;
use crate::web::dom::{Node, asset};
use crate::web::shell::Shell;
use tilecade::Direction;
use tilecade_coach::advice::Grade;
use tilecade_coach::sentences::percent;
use tilecade_words::{Named, Text, Value};

pub struct MarksView {
    field: Node,
    /// Built when it is first needed.
    root: Option<Node>,
    pub drawn: Option<Marks>,
}

impl MarksView {
    pub fn new(field: Node) -> Self {
        Self {
            field,
            root: None,
            drawn: None,
        }
    }

    pub fn draw(&mut self, marks: Option<&Marks>, shell: &Shell) {
        let Some(marks) = marks else {
            self.drawn = None;
            if let Some(root) = &self.root {
                root.show(false);
            }
            return;
        };
        if self.drawn.as_ref() == Some(marks) {
            return;
        }
        let markup = asset!("crates/app/src/web/g2048/marks.html");
        let root = self
            .root
            .get_or_insert_with(|| self.field.add(shell.parse(markup)));
        draw_marks(marks, root, shell);
        self.drawn = Some(marks.clone());
    }
}

fn draw_marks(Marks { advice, lit }: &Marks, root: &Node, shell: &Shell) {
    root.show(true);
    root.set("data-best", advice.best.map_or("", Direction::name));
    let mut spoken = Vec::new();
    for direction in Direction::ALL {
        let assessment = advice.on(direction);
        let grade = assessment.map(|assessment| assessment.grade());
        let chance = assessment.and_then(|assessment| assessment.chance);
        let chance = chance.map_or(Value::default(), |it| {
            Text::Percent.with(percent(it)).into()
        });
        let mark = root.find(&format!("[data-way={}]", direction.name()));
        mark.set("data-grade", grade.map_or("blocked", Into::into));
        mark.flag("data-chosen", advice.best == Some(direction));
        mark.find("span").set_text(grade.map_or("", sign));
        shell.words().put(&mark.find("small"), &chance);
        let text = grade.map_or(Text::GradeBlocked, Grade::text);
        let verdict = Value::Joined(" ", vec![text.into(), chance]);
        spoken.push(Text::MoveIs.with(direction.text()).with(verdict).into());
    }
    root.set("aria-label", &shell.words().say(&Value::List(spoken)));
    let lights = root.find(".lights");
    lights.set_text("");
    for &(row, col) in lit {
        let light = lights.add(Node::create("i"));
        light.set_number("--row", row.into());
        light.set_number("--col", col.into());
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
