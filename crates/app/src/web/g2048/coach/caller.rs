//! The promises that `hint()` and `review()` return.

use super::{Engine, Thought};
use crate::web::context::Context;
use crate::web::handles::Task;
use crate::web::words::Words;
use js_sys::{Array, Function};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade::web::values::object;
use tilecade_coach::advice::{Opinion, Verdict};
use tilecade_coach::review::Review;
use wasm_bindgen::JsValue;

pub struct Caller {
    pub resolve: Function,
    pub reject: Function,
    /// It is rejected with this when dropped, unless it has been answered. So none waits for ever.
    pub excuse: String,
}

fn grade(verdict: Verdict) -> (&'static str, JsValue) {
    ("grade", <&str>::from(verdict.grade()).into())
}

impl Caller {
    pub fn give_hint(self, opinion: &Opinion, reason: &str) {
        let verdict = |direction: Direction| {
            let fields = opinion.advice.on(direction).map(|it| {
                [
                    grade(it),
                    ("risk", opinion.risks[direction as usize].into()),
                ]
            });
            (
                direction.name(),
                fields.map_or(JsValue::NULL, |fields| object(&fields)),
            )
        };
        self.answer(&[
            (
                "direction",
                opinion
                    .advice
                    .best
                    .map_or(JsValue::NULL, |best| best.name().into()),
            ),
            ("reason", reason.into()),
            ("principle", opinion.principle().into()),
            ("moves", object(&Direction::ALL.map(verdict))),
        ]);
    }

    fn give_review(&self, review: &Review, words: &Words) {
        let graded = |index: usize| {
            Some(object(&[
                grade(review.played(index)?.1),
                ("chance", review.opinions.get(index + 1)?.chance.into()),
            ]))
        };
        let lesson = |&index: &usize| {
            let (played, _, opinion) = review.played(index)?;
            let (sentence, reason) = opinion.blame(played)?;
            Some(object(&[
                ("move", (index + 1).into()),
                ("played", played.name().into()),
                ("better", opinion.advice.best?.name().into()),
                ("principle", <&str>::from(reason.fact.principle()).into()),
                ("reason", words.say(sentence).into()),
            ]))
        };
        let Some(report) = &review.report else { return };
        self.answer(&[
            (
                "accuracy",
                report.accuracy.map_or(JsValue::NULL, JsValue::from),
            ),
            (
                "moves",
                (0..review.length())
                    .filter_map(graded)
                    .collect::<Array>()
                    .into(),
            ),
            (
                "lessons",
                report
                    .lessons
                    .iter()
                    .filter_map(lesson)
                    .collect::<Array>()
                    .into(),
            ),
        ]);
    }

    fn answer(&self, fields: &[(&str, JsValue)]) {
        let _ = self.resolve.call1(&JsValue::UNDEFINED, &object(fields));
    }

    pub fn refuse(&self, why: &str) {
        let _ = self
            .reject
            .call1(&JsValue::UNDEFINED, &js_sys::Error::new(why));
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.refuse(&self.excuse);
    }
}

/// The reviews that the page has asked for, which are worked through in turn.
#[derive(Default)]
pub struct Reviews {
    waiting: Vec<(Review, Caller)>,
    asking: Option<Task>,
}

impl Reviews {
    pub fn add(&mut self, caller: Caller, cx: &Context<Game>) {
        self.waiting.push((Review::of(cx.game()), caller));
        if self.asking.is_none() {
            self.ask(cx);
        }
    }

    fn ask(&mut self, cx: &Context<Game>) {
        let then = cx.callback(|view, thought, cx| view.reviews.take_answer(thought, cx));
        self.asking = self
            .waiting
            .first_mut()
            .map(|(review, _)| Engine::of(&cx.shell).ask(review.next_question(), then));
    }

    fn take_answer(&mut self, thought: Thought, cx: &Context<Game>) {
        let Some((review, caller)) = self.waiting.first_mut() else {
            return;
        };
        match thought.and_then(|answer| review.record(&answer)) {
            Ok(()) if review.report.is_none() => return self.ask(cx),
            Ok(()) => caller.give_review(review, &cx.words()),
            Err(error) => caller.refuse(&cx.words().explain(error)),
        }
        self.waiting.remove(0);
        self.ask(cx);
    }
}
