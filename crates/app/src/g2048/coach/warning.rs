//! The optional warning before a blunder. The coach looks at each position while the player thinks,
//! and a move made before it has finished simply goes through.

use super::asking;
use crate::app::context::Context;
use crate::app::notices::Notice;
use crate::g2048::message::{Asker, CoachAnswer};
use crate::g2048::picture::Marks;
use crate::g2048::save::Warn;
use crate::session::{Command, Help, ScoreCategory};
use tilecade::Direction;
use tilecade::g2048::{Board, Game};
use tilecade_coach::advice::{Grade, Opinion};
use tilecade_coach::question::Question;
use tilecade_words::{Phrase, Text};

#[derive(Default)]
pub struct Warning {
    /// The board that the coach is looking at. It gets one at a time, so that fast play does not queue them up.
    looking_at: Option<Board>,
    opinion: Option<Opinion>,
    /// The directions that the player has been warned of, in this position.
    warned: Vec<Direction>,
    shown: Option<(Phrase, Marks)>,
    /// The last question failed. Warnings wait, so that the player is told once a game, not at every move.
    pub has_failed: bool,
    /// The game whose player has been told what a warning costs.
    told: Option<u64>,
}

impl Warning {
    pub fn shown(&self) -> Option<&(Phrase, Marks)> {
        self.shown.as_ref()
    }

    pub fn hide(&mut self, cx: &mut Context<Game>) {
        self.shown = None;
        cx.withdraw(&[Text::BlunderWarning]);
    }

    pub fn forget_position(&mut self, cx: &mut Context<Game>) {
        self.opinion = None;
        self.warned.clear();
        self.hide(cx);
    }

    /// The player has seen every grade, so any move goes through.
    pub fn stand_down(&mut self) {
        self.warned = Direction::ALL.into();
    }

    /// Has the coach look at the position, if warnings are on and it has not yet.
    pub fn look(&mut self, cx: &mut Context<Game>) {
        let is_off = cx.session().settings().get::<Warn>() == Warn::Off;
        if is_off || asking::admit(cx.session().saved(), cx).is_err() {
            // Turning the setting off and on tries again.
            *self = Self::default();
            return cx.withdraw(&[Text::WarningsAssist, Text::BlunderWarning]);
        }
        let saved = cx.session().saved();
        if saved.standing().score_category != Some(ScoreCategory::Unaided) {
            cx.withdraw(&[Text::WarningsAssist]);
        } else if self.told != Some(saved.meta.id) {
            self.told = Some(saved.meta.id);
            cx.notices.add(Notice::new(Text::WarningsAssist).passing());
        }
        if self.looking_at.is_none() && self.opinion.is_none() && !self.has_failed {
            self.looking_at = Some(*cx.game().board());
            asking::ask(Asker::Warning, Question::hint(cx.game()), cx);
        }
    }

    pub fn take_answer(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) {
        let Some(board) = self.looking_at.take() else {
            return;
        };
        match asking::read(answer) {
            Ok(opinion) if board == *cx.game().board() => self.opinion = Some(opinion),
            Ok(_) => self.look(cx),
            Err(error) => {
                self.has_failed = true;
                asking::complain(error, cx);
            }
        }
    }

    /// The first time that the player tries a blunder, shows the warning and returns it.
    pub fn against(&mut self, direction: Direction, cx: &mut Context<Game>) -> Option<Phrase> {
        // A race or a sprint can be over with moves left, and then there is none to warn of.
        if cx.session().saved().progress().is_over {
            return None;
        }
        let opinion = self.opinion.as_ref()?;
        let is_blunder = opinion.advice.on(direction)?.grade() == Grade::Blunder;
        if !is_blunder || self.warned.contains(&direction) {
            return None;
        }
        let (why, reason) = opinion.blame(direction)?;
        let warning = Text::BlunderWarning.with(why);
        let marks = Marks {
            advice: opinion.advice,
            lit: reason.places.clone(),
        };
        self.warned.push(direction);
        self.shown = Some((warning.clone(), marks));
        cx.run(Command::TakeHelp(Help::Warning));
        Some(warning)
    }
}
