//! The coach's work on a game, a position at a time, and the chart of it.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::g2048::coach::asking;
use crate::g2048::message::{Asker, CoachAnswer};
use tilecade::g2048::Game;
use tilecade_coach::advice::{Grade, Opinion};
use tilecade_coach::review::Review;
use tilecade_words::Error;

const CHART_POINTS: usize = 300;

/// Drawing a review takes longer than grading a move, so its progress is drawn no more often than this.
const MS_BETWEEN_DRAWINGS: u64 = 100;

/// The chart is this wide and high.
pub const CHART_EXTENT: u64 = 1000;

pub struct Grading {
    pub review: Review,
    state: State,
    /// The chance of lasting. Each point is the worst of its stretch, so that no crisis is hidden.
    pub heights: Vec<u64>,
    /// In the order played.
    pub blamed: Vec<BlamedMove>,
    /// The uptime from which an answer is drawn again.
    next_drawing: u64,
}

#[derive(Clone, Copy)]
pub struct BlamedMove {
    pub index: usize,
    pub grade: Grade,
    /// Where it is on the chart.
    pub across: u64,
    pub height: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It goes on when its panel is in front.
    Ready,
    Asking,
    /// By the player, or by a failure.
    Stopped,
    /// Or there was nothing to do.
    Done,
}

impl Grading {
    pub fn of(game: &Game) -> Self {
        let review = Review::of(game);
        let has_work = review.length() > 0 && review.admission.is_ok();
        Self {
            review,
            state: if has_work { State::Ready } else { State::Done },
            heights: Vec::new(),
            blamed: Vec::new(),
            next_drawing: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.state == State::Done
    }

    pub fn is_stopped(&self) -> bool {
        self.state == State::Stopped
    }

    /// How many points the chart will have.
    pub fn chart_points(&self) -> usize {
        (self.review.length() + 1).div_ceil(self.stretch())
    }

    fn stretch(&self) -> usize {
        (self.review.length() + 1).div_ceil(CHART_POINTS)
    }

    /// Asks the next question, if one is due.
    pub fn go_on(&mut self, cx: &mut Context<Game>) {
        if self.state == State::Ready {
            self.state = State::Asking;
            asking::ask(Asker::Grading, self.review.next_question(), cx);
        }
    }

    pub fn toggle(&mut self) {
        self.state = match self.state {
            State::Ready | State::Asking => State::Stopped,
            State::Stopped => State::Ready,
            State::Done => State::Done,
        };
    }

    /// `shown` is the number of moves before the position on show. Returns whether that was the last answer.
    pub fn take_answer(
        &mut self,
        answer: CoachAnswer,
        shown: usize,
        cx: &mut Context<Game>,
    ) -> Result<bool, Error> {
        if self.state != State::Asking {
            return Ok(false);
        }
        self.state = State::Stopped;
        self.review.record(&answer?)?;
        if self.review.report.is_some() {
            self.state = State::Done;
            return Ok(true);
        }
        self.state = State::Ready;
        self.chart_last_opinion();
        // Its remark moves the buttons. If that waited, the player's next press would draw it, and miss.
        let is_for_shown_move = self.review.opinions.len() == shown + 1;
        if cx.uptime() < self.next_drawing && !is_for_shown_move {
            cx.emit(Effect::SkipDrawing);
        } else {
            self.next_drawing = cx.uptime() + MS_BETWEEN_DRAWINGS;
        }
        Ok(false)
    }

    fn chart_last_opinion(&mut self) {
        let index = self.review.opinions.len() - 1;
        let height = height_of(&self.review.opinions[index]);
        let point = index / self.stretch();
        match self.heights.get_mut(point) {
            Some(lowest) => *lowest = height.min(*lowest),
            None => self.heights.push(height),
        }
        if let Some((_, assessment, _)) = self.review.played(index)
            && assessment.is_blamed()
        {
            self.blamed.push(BlamedMove {
                index,
                grade: assessment.grade(),
                across: index as u64 * CHART_EXTENT / self.review.length() as u64,
                height,
            });
        }
    }
}

fn height_of(opinion: &Opinion) -> u64 {
    (opinion.chance * CHART_EXTENT as f32) as u64
}
