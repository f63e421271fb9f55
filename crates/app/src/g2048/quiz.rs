//! Positions to solve: a game's mistakes, or older ones that are due. The answer stays hidden until the player has tried.

use super::coach::asking;
use super::message::{Asker, CoachAnswer, Input2048, QuizMessage};
use super::picture::{Marks, Picture};
use super::study::Card;
use crate::app::context::Context;
use crate::app::input::Input;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::Opinion;
use tilecade_coach::question::Question;
use tilecade_words::{Error, Named, Phrase, Text, Value};

pub enum Problem {
    Mistake {
        /// It counts from 1.
        number: usize,
        position: Box<Game>,
        played: Direction,
    },
    Practice(Box<Card>),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    AwaitingOpinion,
    /// The coach could not be asked.
    Failed,
    Untried,
    /// Tried, and got wrong.
    Missed,
    Revealed,
    Finished,
}

pub struct Quiz {
    /// [`Asker::Practice`] or [`Asker::Mistakes`].
    asker: Asker,
    problems: Vec<Problem>,
    index: usize,
    solved: usize,
    stage: Stage,
    position: Game,
    opinion: Option<Opinion>,
    headline: Phrase,
    detail: Vec<Phrase>,
}

pub struct QuizScreen {
    pub picture: Picture,
    pub headline: Value,
    pub detail: Value,
    /// The label of the main button, if it shows in place of the directions.
    pub next: Option<Text>,
    pub problems_done: usize,
    pub problems: usize,
}

impl Quiz {
    pub fn start(asker: Asker, problems: Vec<Problem>, cx: &mut Context<Game>) -> Self {
        let mut quiz = Self {
            asker,
            problems,
            index: 0,
            solved: 0,
            stage: Stage::AwaitingOpinion,
            position: cx.game().clone(),
            opinion: None,
            headline: Text::CoachLoading.into(),
            detail: Vec::new(),
        };
        quiz.pose(cx);
        quiz
    }

    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    /// The player has come back to it.
    pub fn resume(&mut self, cx: &mut Context<Game>) {
        if self.stage == Stage::Failed {
            self.pose(cx);
        }
    }

    pub fn input(&mut self, input: Input<Input2048>, cx: &mut Context<Game>) {
        match input {
            Input::Steer(direction) => self.update(QuizMessage::Try(direction), cx),
            Input::Confirm | Input::Pause => self.update(QuizMessage::Next, cx),
            _ => {}
        }
    }

    pub fn update(&mut self, message: QuizMessage, cx: &mut Context<Game>) {
        match (message, self.stage) {
            (QuizMessage::Try(way), Stage::Untried | Stage::Missed) => self.judge(way, cx),
            (QuizMessage::Reveal, Stage::Untried | Stage::Missed) => self.reveal(None, cx),
            (QuizMessage::Next, Stage::Revealed) => {
                self.index += 1;
                self.pose(cx);
            }
            (QuizMessage::Next, Stage::Failed) => {
                cx.panels.set_status(None);
                self.pose(cx);
            }
            (QuizMessage::Next, Stage::Finished) => cx.close_panel(),
            _ => {}
        }
    }

    fn say(&mut self, headline: impl Into<Phrase>, detail: Vec<Phrase>) {
        self.headline = headline.into();
        self.detail = detail;
    }

    fn pose(&mut self, cx: &mut Context<Game>) {
        self.say(Text::CoachLoading, Vec::new());
        match self.problems.get(self.index) {
            Some(Problem::Mistake { position, .. }) => self.show((**position).clone(), cx),
            Some(Problem::Practice(card)) => self.show(card.position.clone(), cx),
            None => self.finish(),
        }
    }

    fn show(&mut self, position: Game, cx: &mut Context<Game>) {
        self.stage = Stage::AwaitingOpinion;
        asking::ask(self.asker, Question::hint(&position), cx);
        self.position = position;
    }

    pub fn take_answer(&mut self, answer: CoachAnswer) -> Result<(), Error> {
        if self.stage != Stage::AwaitingOpinion {
            return Ok(());
        }
        let outcome = self.take_opinion(answer);
        if outcome.is_err() {
            self.stage = Stage::Failed;
            self.say(Text::CoachIdle, Vec::new());
        }
        outcome
    }

    fn take_opinion(&mut self, answer: CoachAnswer) -> Result<(), Error> {
        self.opinion = Some(asking::read(answer)?);
        self.stage = Stage::Untried;
        match self.problems[self.index] {
            Problem::Mistake { number, played, .. } => {
                let background = Text::YouPlayedAt.with(Value::Count(number as u64));
                self.say(Text::FindBetter, vec![background.with(played.text())]);
            }
            Problem::Practice(_) => {
                self.say(Text::FindBest, vec![Text::FromYourGame.into()]);
            }
        }
        Ok(())
    }

    fn judge(&mut self, direction: Direction, cx: &mut Context<Game>) {
        let Some(opinion) = &self.opinion else {
            return;
        };
        let Some(assessment) = opinion.advice.on(direction) else {
            return self.say(Text::SayBlocked.with(direction.text()), Vec::new());
        };
        if !assessment.is_blamed() {
            return self.reveal(Some(direction), cx);
        }
        let why = opinion.blame(direction).map(|(why, _)| why);
        self.say(Text::TryAnother, why.into_iter().collect());
        self.count(false, cx);
        self.stage = Stage::Missed;
    }

    /// `found` is the good move that the player made, if they did.
    fn reveal(&mut self, found: Option<Direction>, cx: &mut Context<Game>) {
        let hint = self.opinion.as_ref().map(Opinion::hint).unwrap_or_default();
        match found {
            Some(way) => self.say(Text::RightMove.with(way.text()), hint),
            None => self.say(Text::TheAnswer, hint),
        }
        self.count(found.is_some(), cx);
        self.stage = Stage::Revealed;
    }

    /// Only the first try counts, toward the tally and toward when a card comes back.
    fn count(&mut self, is_right: bool, cx: &mut Context<Game>) {
        if self.stage != Stage::Untried {
            return;
        }
        self.solved += usize::from(is_right);
        if let Problem::Practice(card) = &self.problems[self.index] {
            let now = cx.session().platform().clock.now();
            cx.run(card.answered(is_right, now));
        }
    }

    fn finish(&mut self) {
        self.stage = Stage::Finished;
        let tally = Text::Solved
            .with(Value::Count(self.solved as u64))
            .with(Value::Count(self.problems.len() as u64));
        if self.asker == Asker::Practice {
            self.say(tally, vec![Text::PracticeDone.into()]);
        } else {
            self.say(tally, vec![Text::LessonsDone.into()]);
        }
    }

    pub fn screen(&self) -> QuizScreen {
        let mut picture = Picture::of(&self.position);
        if matches!(self.stage, Stage::Revealed | Stage::Finished) {
            picture.marks = self.opinion.as_ref().map(Marks::of_hint);
        }
        QuizScreen {
            picture,
            headline: self.headline.clone().into(),
            detail: Value::sentences(self.detail.clone()),
            next: match self.stage {
                Stage::Failed => Some(Text::TryAgain),
                Stage::Revealed => Some(Text::Next),
                Stage::Finished => Some(Text::Done),
                _ => None,
            },
            problems_done: self.index,
            problems: self.problems.len(),
        }
    }
}
