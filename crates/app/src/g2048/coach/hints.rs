//! Hints, for the player and for the element's `hint()`.

use super::asking;
use crate::app::context::Context;
use crate::g2048::effect::Effect2048;
use crate::g2048::message::{Asker, CallId, CoachAnswer};
use crate::g2048::picture::Marks;
use crate::session::{Command, Help};
use tilecade::g2048::Game;
use tilecade_coach::advice::Opinion;
use tilecade_coach::question::Question;
use tilecade_words::{Phrase, Text, Value};

#[derive(Default)]
pub struct Hints {
    state: State,
    /// The page's calls that wait for the next hint.
    callers: Vec<CallId>,
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Thinking,
    Shown {
        reason: Value,
        marks: Option<Marks>,
    },
}

impl Hints {
    pub fn ask(&mut self, caller: Option<CallId>, cx: &mut Context<Game>) {
        self.callers.extend(caller);
        self.state = State::Thinking;
        let question = asking::admit_call(cx.game(), cx).and_then(|()| Question::hint(cx.game()));
        asking::ask(Asker::Hints, question, cx);
    }

    /// The player may cancel their own hint, but not one that the page is waiting for.
    pub fn close(&mut self) {
        self.state = State::Closed;
    }

    /// A hint goes with its position. One that the page is waiting for is asked again.
    pub fn follow_position(&mut self, cx: &mut Context<Game>) {
        self.close();
        if !self.callers.is_empty() {
            self.ask(None, cx);
        }
    }

    /// Closes it, and tells the page why it gets no hint.
    pub fn cancel(&mut self, why: Phrase, cx: &mut Context<Game>) {
        self.close();
        for caller in self.callers.drain(..) {
            cx.emit_own(Effect2048::Refuse(caller, why.clone()));
        }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.state, State::Thinking) || !self.callers.is_empty()
    }

    /// Call only while it [is waiting](Self::is_waiting).
    pub fn take_answer(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) {
        let opinion: Opinion = match asking::read(answer) {
            Ok(opinion) => opinion,
            Err(error) => {
                self.cancel(error.clone().into(), cx);
                return asking::complain(error, cx);
            }
        };
        let reason = Value::sentences(opinion.hint_in(cx.game()));
        let mut marks = None;
        // A race that was finished early can no longer be marked as assisted.
        let has_ended_early = cx.session().saved().meta.has_ended_early;
        if opinion.advice.best.is_some() && !has_ended_early {
            marks = Some(Marks::of_hint(&opinion));
            cx.run(Command::TakeHelp(Help::Hint));
        }
        for caller in self.callers.drain(..) {
            let opinion = Box::new(opinion.clone());
            cx.emit_own(Effect2048::GiveHint(caller, opinion, reason.clone()));
        }
        self.state = State::Shown { reason, marks };
    }

    /// What the bar says, unless the hint is closed.
    pub fn text(&self) -> Option<Value> {
        match &self.state {
            State::Closed => None,
            State::Thinking => Some(Text::CoachLoading.into()),
            State::Shown { reason, .. } => Some(reason.clone()),
        }
    }

    pub fn marks(&self) -> Option<&Marks> {
        match &self.state {
            State::Shown { marks, .. } => marks.as_ref(),
            _ => None,
        }
    }
}
