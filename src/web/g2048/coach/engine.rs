//! Questions to the coach's wasm, which runs in a worker.

use crate::Error;
use crate::g2048::advice::{Answer, Question, decode, encode};
use crate::message::{Text, Value};
use crate::web::handles::Task;
use crate::web::shell::Shell;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `www/coach/engine.js`. It rejects with a sentence for the player.
    pub type Engine;

    #[wasm_bindgen(method, js_name = ask)]
    fn send(this: &Engine, question: &[u8]) -> Promise;

    type CoachedShell;

    #[wasm_bindgen(method, getter)]
    fn coach(this: &CoachedShell) -> Engine;
}

pub type Thought = Result<Answer, Error>;

impl Engine {
    pub fn of(shell: &Shell) -> Self {
        shell.unchecked_ref::<CoachedShell>().coach()
    }

    /// Calls `then` later, with the answer or with why there is none.
    pub fn ask(&self, question: Result<Question, Error>, then: impl FnOnce(Thought) + 'static) -> Task {
        match question {
            Err(error) => Task::new(Promise::resolve(&JsValue::NULL), |_| then(Err(error))),
            Ok(question) => Task::new(self.send(&encode(&question)), |answer| {
                let failure = |why: JsValue| {
                    Error::new(Text::CoachFailed).because(Value::Detail(why.as_string().unwrap_or_default()))
                };
                then(answer.map_err(failure).and_then(|bytes| decode(&bytes.unchecked_ref::<Uint8Array>().to_vec())));
            }),
        }
    }
}
