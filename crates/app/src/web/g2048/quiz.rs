//! Positions to solve: a game's lessons, or the day's practice. The answer stays hidden until the player has tried.

use super::coach::{Engine, Thought, read};
use super::viewer::Viewer;
use crate::g2048::study::{self, Exercise};
use crate::session::Session;
use crate::session::input::Input;
use crate::web::handles::Task;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet};
use tilecade::Direction;
use tilecade::g2048::{Fours, Game};
use tilecade_coach::advice::{Opinion, Position, Question};
use tilecade_coach::review::Review;
use tilecade_words::{Named, Phrase, Text, Value};

enum Problem {
    /// The number of the move, the position, and what was played.
    Lesson(usize, Box<Game>, Direction),
    Practice(Exercise),
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Untried,
    /// Tried, and got wrong.
    Missed,
    Revealed,
    /// The coach could not be asked.
    Failed,
}

pub struct Quiz {
    problems: Vec<Problem>,
    index: usize,
    solved: usize,
    attempt: Attempt,
    /// The position on show, and the coach's opinion once it has come.
    shown: Option<(Game, Option<Opinion>)>,
    viewer: Option<Viewer>,
    asking: Option<Task>,
}

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Reveal,
    Next,
}

impl Panel<Game> for Quiz {
    fn template(&self) -> (&'static str, Text) {
        (
            "quiz",
            if self.is_practice() {
                Text::PanelPractice
            } else {
                Text::PanelMistakes
            },
        )
    }

    fn is_staged(&self) -> bool {
        true
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        self.viewer = Some(Viewer::staged(sheet.session.game(), sheet));
        self.pose(sheet)
    }

    fn input(&mut self, input: Input, sheet: &Sheet<Game>) -> Answer<Game> {
        match input {
            Input::Steer(direction) => self.judge(direction, sheet),
            Input::Confirm | Input::Pause if self.attempt == Attempt::Revealed => self.go_on(sheet),
            _ => Ok(Reply::Stay),
        }
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        match (control.action::<Action>(), control.action::<Direction>()) {
            (Some(Action::Reveal), _) => self.reveal(None, sheet),
            (Some(Action::Next), _) => self.go_on(sheet),
            (_, Some(direction)) => self.judge(direction, sheet),
            (None, None) => Ok(Reply::Stay),
        }
    }
}

impl Quiz {
    fn new(problems: Vec<Problem>) -> Self {
        Self {
            problems,
            index: 0,
            solved: 0,
            attempt: Attempt::Untried,
            shown: None,
            viewer: None,
            asking: None,
        }
    }

    pub fn of_lessons(review: &mut Review, fours: Fours) -> Self {
        let lessons = review
            .report
            .as_ref()
            .map(|report| report.lessons.clone())
            .unwrap_or_default();
        let problem = |index: usize| {
            Some(Problem::Lesson(
                index + 1,
                study::position(review.board_before(index), fours)?.into(),
                review.played(index)?.0,
            ))
        };
        Self::new(lessons.into_iter().filter_map(problem).collect())
    }

    pub fn of_today(session: &Session<Game>) -> Self {
        Self::new(
            study::todays_practice(session)
                .into_iter()
                .map(Problem::Practice)
                .collect(),
        )
    }

    fn is_practice(&self) -> bool {
        matches!(self.problems.first(), Some(Problem::Practice(_)))
    }

    fn pose(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        (self.attempt, self.shown) = (Attempt::Untried, None);
        self.draw(Text::CoachLoading.into(), Vec::new(), sheet);
        match self.problems.get(self.index) {
            Some(Problem::Lesson(_, position, _)) => self.show((**position).clone(), sheet),
            Some(Problem::Practice(Exercise::Own(card))) => self.show(card.position.clone(), sheet),
            Some(&Problem::Practice(Exercise::Common(seed))) => {
                self.asking = Some(Engine::of(sheet.shell).ask(
                    Ok(Question::Puzzle(seed)),
                    sheet.callback(Self::take_position),
                ));
            }
            None => return Ok(self.finish(sheet)),
        }
        Ok(Reply::Stay)
    }

    fn take_position(&mut self, thought: Thought, sheet: &Sheet<Game>) -> Answer<Game> {
        let (board, fours) = read::<Position>(thought)
            .inspect_err(|_| self.offer_retry(sheet))?
            .unpack()?;
        if let Some(position) = study::position(board, fours) {
            self.show(position, sheet);
        }
        Ok(Reply::Stay)
    }

    fn show(&mut self, position: Game, sheet: &Sheet<Game>) {
        self.viewer
            .iter_mut()
            .for_each(|viewer| viewer.show(&position, sheet));
        self.asking = Some(Engine::of(sheet.shell).ask(
            Question::explain(&position),
            sheet.callback(Self::take_opinion),
        ));
        self.shown = Some((position, None));
    }

    fn take_opinion(&mut self, thought: Thought, sheet: &Sheet<Game>) -> Answer<Game> {
        let answer = read(thought).inspect_err(|_| self.offer_retry(sheet))?;
        if let Some((_, opinion)) = &mut self.shown {
            *opinion = Some(answer);
        }
        let (task, background) = match self.problems[self.index] {
            Problem::Lesson(number, _, played) => (
                Text::FindBetter,
                Some(
                    Text::YouPlayedAt
                        .with(Value::Count(number as u64))
                        .with(played.text()),
                ),
            ),
            Problem::Practice(Exercise::Own(_)) => {
                (Text::FindBest, Some(Text::FromYourGame.into()))
            }
            Problem::Practice(Exercise::Common(_)) => (Text::FindBest, None),
        };
        self.draw(task.into(), background.into_iter().collect(), sheet);
        Ok(Reply::Stay)
    }

    fn offer_retry(&mut self, sheet: &Sheet<Game>) {
        self.attempt = Attempt::Failed;
        self.draw(Text::CoachIdle.into(), Vec::new(), sheet);
    }

    fn judge(&mut self, direction: Direction, sheet: &Sheet<Game>) -> Answer<Game> {
        let Some((_, Some(opinion))) = self
            .shown
            .as_ref()
            .filter(|_| self.attempt != Attempt::Revealed)
        else {
            return Ok(Reply::Stay);
        };
        match opinion.advice.on(direction) {
            None => self.draw(Text::SayBlocked.with(direction.text()), Vec::new(), sheet),
            Some(verdict) if !verdict.is_blamed() => return self.reveal(Some(direction), sheet),
            Some(_) => {
                let why = opinion
                    .blame(direction)
                    .filter(|(_, reason)| !reason.fact.names_the_best());
                let why = why.map_or(Text::TooTight.with(direction.text()), |(why, _)| why);
                self.draw(Text::TryAnother.into(), vec![why], sheet);
                return Ok(self.count(false, Attempt::Missed, sheet));
            }
        }
        Ok(Reply::Stay)
    }

    /// `found` is the good move that the player made, if they did.
    fn reveal(&mut self, found: Option<Direction>, sheet: &Sheet<Game>) -> Answer<Game> {
        let (Some((_, Some(opinion))), Some(viewer)) = (self.shown.clone(), &self.viewer) else {
            return Ok(Reply::Stay);
        };
        viewer.marks.show(&opinion.advice, &opinion.places());
        let reply = self.count(found.is_some(), Attempt::Revealed, sheet);
        self.draw(
            found.map_or(Text::TheAnswer.into(), |way| {
                Text::RightMove.with(way.text())
            }),
            opinion.hint(),
            sheet,
        );
        Ok(reply)
    }

    /// Only the first try counts, toward the tally and toward when a card comes back.
    fn count(&mut self, is_right: bool, attempt: Attempt, sheet: &Sheet<Game>) -> Reply<Game> {
        let is_first = std::mem::replace(&mut self.attempt, attempt) == Attempt::Untried;
        self.solved += usize::from(is_first && is_right);
        match &self.problems[self.index] {
            Problem::Practice(Exercise::Own(card)) if is_first => {
                Reply::Run(card.answered(is_right, sheet.session.platform().clock.now()))
            }
            _ => Reply::Stay,
        }
    }

    fn go_on(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        if self.index == self.problems.len() {
            return Ok(Reply::Close);
        }
        sheet.dialog.report(Value::plain(""));
        self.index += usize::from(self.attempt != Attempt::Failed);
        self.pose(sheet)
    }

    fn finish(&mut self, sheet: &Sheet<Game>) -> Reply<Game> {
        self.attempt = Attempt::Revealed;
        let tally = Text::Solved
            .with(Value::Count(self.solved as u64))
            .with(Value::Count(self.problems.len() as u64));
        self.draw(
            tally,
            vec![
                if self.is_practice() {
                    Text::PracticeDone
                } else {
                    Text::LessonsDone
                }
                .into(),
            ],
            sheet,
        );
        sheet.body.fill("next", &sheet.words.say(Text::Done));
        if self.is_practice() {
            Reply::Run(study::finish_practice(sheet.session))
        } else {
            Reply::Stay
        }
    }

    fn draw(&self, headline: Phrase, detail: Vec<Phrase>, sheet: &Sheet<Game>) {
        let (body, is_revealed) = (
            sheet.body,
            matches!(self.attempt, Attempt::Revealed | Attempt::Failed),
        );
        body.fill(
            "next",
            &sheet.words.say(if self.attempt == Attempt::Failed {
                Text::TryAgain
            } else {
                Text::Next
            }),
        );
        body.find("progress")
            .set("max", &self.problems.len().to_string());
        body.find("progress").set("value", &self.index.to_string());
        body.fill("headline", &sheet.words.say(headline));
        body.fill("detail", &sheet.words.sentences(detail));
        sheet.dialog.keep_focus_from(&body.find(if is_revealed {
            ".tries"
        } else {
            "[data-do=next]"
        }));
        body.find(".tries").show(!is_revealed);
        body.find("[data-do=next]").show(is_revealed);
    }
}
