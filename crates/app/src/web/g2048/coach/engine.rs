//! Questions to the coach's wasm, which runs in a worker.

use crate::web::handles::Task;
use crate::web::shell::Shell;
use js_sys::{Promise, Uint8Array};
use serde::de::DeserializeOwned;
use tilecade_coach::advice::{Question, decode, encode};
use tilecade_words::{Error, Text, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `www/coach/engine.js`. It rejects with a sentence for the player.
    pub type Engine;

    #[wasm_bindgen(method, js_name = ask)]
    fn send(this: &Engine, question: &[u8], network: Option<String>) -> Promise;

    #[wasm_bindgen(method, getter, js_name = isPresent)]
    fn is_present(this: &Engine) -> bool;

    type CoachedShell;

    #[wasm_bindgen(method, getter)]
    fn coach(this: &CoachedShell) -> Engine;
}

/// The coach's answer, still encoded, or why there is none.
pub type Thought = Result<Vec<u8>, Error>;

pub fn read<T: DeserializeOwned>(thought: Thought) -> Result<T, Error> {
    decode(&thought?)
}

impl Engine {
    pub fn of(shell: &Shell) -> Self {
        shell.unchecked_ref::<CoachedShell>().coach()
    }

    /// Fails in a build that has no coach.
    pub fn check(&self) -> Result<(), Error> {
        if self.is_present() {
            Ok(())
        } else {
            Err(Error::new(Text::NoCoach))
        }
    }

    /// Calls `then` later.
    pub fn ask(
        &self,
        question: Result<Question, Error>,
        then: impl FnOnce(Thought) + 'static,
    ) -> Task {
        match question.and_then(|question| self.check().map(|()| question)) {
            Err(error) => Task::new(Promise::resolve(&JsValue::NULL), |_| then(Err(error))),
            Ok(question) => Task::new(
                self.send(&encode(&question), question.network()),
                |answer| {
                    let failure = |why: JsValue| {
                        Error::new(Text::CoachFailed)
                            .because(Value::Detail(why.as_string().unwrap_or_default()))
                    };
                    then(
                        answer
                            .map(|bytes| bytes.unchecked_ref::<Uint8Array>().to_vec())
                            .map_err(failure),
                    );
                },
            ),
        }
    }
}
