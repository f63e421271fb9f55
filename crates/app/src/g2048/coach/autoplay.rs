//! Autoplay: the coach makes the moves.

use super::asking;
use crate::app::context::Context;
use crate::g2048::effect::Effect2048;
use crate::g2048::message::{Asker, CoachAnswer};
use crate::g2048::save::Action;
use crate::session::{Command, Help};
use std::mem::take;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::question::Question;
use tilecade_words::{Error, Text};

/// Each speed, with the milliseconds between its moves.
const PACES: [(Text, u32); 3] = [
    (Text::PaceWatch, 350),
    (Text::PaceQuick, 60),
    (Text::PaceFlatOut, 0),
];

#[derive(Default)]
pub struct Autoplay {
    state: State,
    /// An index into [`PACES`].
    pace: usize,
    /// The next move that the session tells of is the coach's own.
    has_moved: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Closed,
    /// Its buttons still show, to start it again.
    Stopped,
    Thinking,
    /// Between two moves.
    Resting,
}

impl Autoplay {
    pub fn is_open(&self) -> bool {
        self.state != State::Closed
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.state, State::Thinking | State::Resting)
    }

    pub fn pace(&self) -> Text {
        PACES[self.pace].0
    }

    pub fn change_pace(&mut self) {
        self.pace = (self.pace + 1) % PACES.len();
    }

    pub fn start(&mut self, cx: &mut Context<Game>) {
        self.state = State::Thinking;
        asking::ask(Asker::Autoplay, Question::autoplay(cx.game()), cx);
    }

    pub fn stop(&mut self) {
        if self.is_playing() {
            self.state = State::Stopped;
        }
    }

    pub fn close(&mut self) {
        self.state = State::Closed;
    }

    pub fn end_rest(&mut self, cx: &mut Context<Game>) {
        if self.state == State::Resting {
            self.start(cx);
        }
    }

    /// Call for each move that the session tells of. Returns whether it was the coach's.
    pub fn claim_move(&mut self) -> bool {
        take(&mut self.has_moved)
    }

    pub fn take_answer(
        &mut self,
        answer: CoachAnswer,
        cx: &mut Context<Game>,
    ) -> Result<(), Error> {
        if self.state != State::Thinking {
            return Ok(());
        }
        let best: Option<Direction> = asking::read(answer)?;
        // A puzzle ends with moves to spare.
        let Some(best) = best.filter(|_| !cx.game().is_over()) else {
            self.stop();
            return Ok(());
        };
        cx.run(Command::TakeHelp(Help::Autoplay));
        self.has_moved = cx.play(Action::Move(best));
        match PACES[self.pace] {
            // Browsers stretch a chain of zero timeouts to 4 ms each.
            (_, 0) => self.start(cx),
            (_, wait) => {
                self.state = State::Resting;
                cx.emit_own(Effect2048::StartAutoplayTimer(wait));
            }
        }
        Ok(())
    }
}
