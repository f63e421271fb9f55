//! The reviews that the page has asked for with `review()`, which are worked through in turn.

use super::asking;
use crate::app::context::Context;
use crate::g2048::effect::Effect2048;
use crate::g2048::message::{Asker, CallId, CoachAnswer};
use tilecade::g2048::Game;
use tilecade_coach::review::Review;

/// The coach is at work on the first.
#[derive(Default)]
pub struct PageReviews(Vec<(CallId, Box<Review>)>);

impl PageReviews {
    pub fn add(&mut self, caller: CallId, cx: &mut Context<Game>) {
        if let Err(objection) = asking::admit_call(cx.game(), cx) {
            return cx.emit_own(Effect2048::Refuse(caller, objection.into()));
        }
        self.0.push((caller, Box::new(Review::of(cx.game()))));
        if self.0.len() == 1 {
            self.ask(cx);
        }
    }

    fn ask(&mut self, cx: &mut Context<Game>) {
        if let Some((_, review)) = self.0.first_mut() {
            asking::ask(Asker::PageReviews, review.next_question(0), cx);
        }
    }

    pub fn take_answer(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) {
        let Some((_, review)) = self.0.first_mut() else {
            return;
        };
        let outcome = answer.and_then(|answer| review.record(&answer));
        if outcome.is_err() || review.report.is_some() {
            let (caller, review) = self.0.remove(0);
            cx.emit_own(match outcome {
                Ok(_) => Effect2048::GiveReview(caller, review),
                Err(error) => Effect2048::Refuse(caller, error.into()),
            });
        }
        self.ask(cx);
    }
}
