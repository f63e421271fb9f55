//! The optional warning before a blunder. The coach looks at each position while the player thinks,
//! and a move made before it has finished simply goes through.

use super::{Thought, ask, complain, read};
use crate::g2048::save::Warn;
use crate::session::ScoreCategory;
use crate::web::context::Context;
use crate::web::handles::Task;
use crate::web::notices::Notice;
use tilecade::Direction;
use tilecade::g2048::{Board, Game};
use tilecade_coach::advice::{Grade, Opinion, Question, admit};
use tilecade_words::Text;

#[derive(Default)]
pub struct Warning {
    /// One question at a time, so that fast play does not queue them up.
    looking: Option<(Board, Task)>,
    opinion: Option<Opinion>,
    /// The directions that the player has been warned of, in this position.
    warned: Vec<Direction>,
    /// The last question failed. Warnings wait, so that the player is told once, not at every move.
    pub has_failed: bool,
    /// The game whose player has been told what a warning costs.
    told: Option<u64>,
}

impl Warning {
    pub fn forget_position(&mut self) {
        self.opinion = None;
        self.warned.clear();
    }

    /// The player has seen every grade, so any move goes through.
    pub fn stand_down(&mut self) {
        self.warned = Direction::ALL.into();
    }

    pub fn look(&mut self, cx: &mut Context<Game>) {
        if cx.session().settings().get::<Warn>() == Warn::Off || admit(cx.game()).is_err() {
            // Turning the setting off and on tries again.
            *self = Self::default();
            return cx.notices.withdraw(Text::WarningsAssist);
        }
        let saved = cx.session().saved();
        if saved.standing().score_category != Some(ScoreCategory::Unaided) {
            cx.notices.withdraw(Text::WarningsAssist);
        } else if self.told.replace(saved.meta.id) != Some(saved.meta.id) {
            cx.notices.add(Notice::new(Text::WarningsAssist).passing());
        }
        if self.looking.is_none() && self.opinion.is_none() && !self.has_failed {
            let task = ask(cx, Question::explain, |coach, thought, cx| {
                coach.warning.take_answer(thought, cx)
            });
            self.looking = Some((*cx.game().board(), task));
        }
    }

    fn take_answer(&mut self, thought: Thought, cx: &mut Context<Game>) {
        let is_current = self
            .looking
            .take()
            .is_some_and(|(board, _)| board == *cx.game().board());
        if thought.is_ok() {
            cx.notices.withdraw(Text::CoachFailed);
        }
        match read(thought) {
            Ok(opinion) if is_current => self.opinion = Some(opinion),
            Ok(_) => self.look(cx),
            Err(error) => {
                self.has_failed = true;
                complain(error, cx);
            }
        }
    }

    /// What to show, the first time that the player tries a blunder.
    pub fn against(&mut self, direction: Direction) -> Option<Opinion> {
        let is_blunder = |it: &Opinion| {
            it.advice
                .on(direction)
                .is_some_and(|verdict| verdict.grade() == Grade::Blunder)
        };
        let opinion = self
            .opinion
            .clone()
            .filter(|it| is_blunder(it) && !self.warned.contains(&direction))?;
        self.warned.push(direction);
        Some(opinion)
    }
}
