//! Grading as you go, in an endgame. It tells only of the move that has been made, so it does not count as help.

use super::asking;
use crate::app::context::Context;
use crate::g2048::endgames::GradeMoves;
use crate::g2048::message::{Asker, CoachAnswer};
use crate::session::settings::HelpRule;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::Opinion;
use tilecade_coach::endgame::is_endgame;
use tilecade_coach::question::Question;
use tilecade_coach::sentences::percent;
use tilecade_words::{Named, Text, Value};

#[derive(Default)]
pub struct Commentary {
    /// The move that the coach is looking at.
    waiting_for: Option<Direction>,
    /// The last move's grade, and the chance that it left.
    pub grade: Option<Value>,
    /// What was wrong with it, if it is blamed.
    pub criticism: Option<Value>,
    /// The player is told of a failure once a game, and not at every move.
    has_failed: bool,
}

impl Commentary {
    pub fn is_on(cx: &Context<Game>) -> bool {
        cx.session().settings().get::<GradeMoves>() == GradeMoves::On
            && cx.page.help != HelpRule::Off
            && is_endgame(cx.game())
            // Everyone plays the daily game on the same terms, and with no download.
            && cx.session().daily().on_screen.is_none()
    }

    pub fn forget_move(&mut self) {
        *self = Self {
            has_failed: self.has_failed,
            ..Self::default()
        };
    }

    /// Call when the player has just made that move. The last one's words stay until the new ones come.
    pub fn follow_move(&mut self, direction: Direction, cx: &mut Context<Game>) {
        if !Self::is_on(cx) || self.has_failed {
            return self.forget_move();
        }
        let mut before = cx.game().clone();
        before.seek(before.moves().saturating_sub(1));
        self.waiting_for = Some(direction);
        asking::ask(Asker::Commentary, Question::hint(&before), cx);
    }

    pub fn take_answer(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) {
        let Some(direction) = self.waiting_for.take() else {
            return;
        };
        self.forget_move();
        match asking::read(answer) {
            Ok(opinion) => self.comment(direction, &opinion),
            Err(error) => {
                self.has_failed = true;
                asking::complain(error, cx);
            }
        }
    }

    fn comment(&mut self, direction: Direction, opinion: &Opinion) {
        let Some(assessment) = opinion.advice.on(direction) else {
            return;
        };
        let mut parts = vec![
            Text::MoveIs
                .with(direction.text())
                .with(assessment.grade().text())
                .into(),
        ];
        if let Some(chance) = assessment.chance {
            parts.push(Text::Percent.with(percent(chance)).into());
        }
        self.grade = Some(Value::Joined(" · ", parts));
        if let Some(best) = opinion.advice.best.filter(|_| assessment.is_blamed()) {
            let mut sentences = opinion.criticism(direction);
            sentences.push(Text::WasBetter.with(best.text()));
            // The criticism can hide the line that has the grade.
            let parts = vec![
                assessment.grade().text().into(),
                Value::sentences(sentences),
            ];
            self.criticism = Some(Value::Joined(" · ", parts));
        }
    }
}
