//! The coach's work on a game, a position at a time.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::g2048::coach::asking;
use crate::g2048::message::{Asker, CoachAnswer};
use tilecade::g2048::Game;
use tilecade_coach::review::Review;
use tilecade_words::Error;

/// Drawing a review takes longer than grading a move, so its progress is drawn no more often than this.
const MS_BETWEEN_DRAWINGS: u64 = 100;

pub struct Grading {
    pub review: Review,
    state: State,
    /// The indices of the moves that are blamed so far, in order.
    pub blamed: Vec<usize>,
    /// The uptime from which an answer is drawn again.
    next_drawing: u64,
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
        Self {
            review: Review::of(game),
            state: if game.moves() > 0 {
                State::Ready
            } else {
                State::Done
            },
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

    /// Asks the next question, if one is due. The stage of the move with that index comes first.
    pub fn go_on(&mut self, index: usize, cx: &mut Context<Game>) {
        if self.state == State::Ready {
            self.state = State::Asking;
            asking::ask(Asker::Grading, self.review.next_question(index), cx);
        }
    }

    pub fn stop(&mut self) {
        if !self.is_done() {
            self.state = State::Stopped;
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
        let position = self.review.record(&answer?)?;
        if self.review.report.is_some() {
            self.state = State::Done;
            return Ok(true);
        }
        self.state = State::Ready;
        if let Some(index) = position
            && self.review.is_blamed(index)
        {
            let place = self.blamed.partition_point(|&other| other < index);
            self.blamed.insert(place, index);
        }
        // A remark or a report moves the buttons. If that waited, the player's next press would draw it, and miss.
        let is_out_of_sight = position.is_some_and(|index| index != shown);
        if cx.uptime() < self.next_drawing && is_out_of_sight {
            cx.emit(Effect::SkipDrawing);
        } else {
            self.next_drawing = cx.uptime() + MS_BETWEEN_DRAWINGS;
        }
        Ok(false)
    }
}
