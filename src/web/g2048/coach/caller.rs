//! The promise that `hint()` returned.

use crate::Direction;
use crate::g2048::advice::Answer;
use crate::web::shell::object;
use js_sys::Function;
use wasm_bindgen::JsValue;

pub struct Caller {
    pub resolve: Function,
    pub reject: Function,
    /// It is rejected with this when dropped, unless it has been answered. So none waits for ever.
    pub excuse: String,
}

impl Caller {
    pub fn answer(self, Answer { advice, reason }: &Answer, sentence: &str) {
        let verdict = |direction: Direction| {
            let risk = reason.map_or(0.0, |(_, risks)| risks[direction as usize]);
            let fields =
                advice.on(direction).map(|it| [("grade", <&str>::from(it.grade()).into()), ("risk", risk.into())]);
            (direction.name(), fields.map_or(JsValue::NULL, |fields| object(&fields)))
        };
        let direction = advice.best.map_or(JsValue::NULL, |best| best.name().into());
        let hint =
            [("direction", direction), ("reason", sentence.into()), ("moves", object(&Direction::ALL.map(verdict)))];
        let _ = self.resolve.call1(&JsValue::UNDEFINED, &object(&hint));
    }

    pub fn refuse(&self, why: &str) {
        let _ = self.reject.call1(&JsValue::UNDEFINED, &js_sys::Error::new(why));
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.refuse(&self.excuse);
    }
}
