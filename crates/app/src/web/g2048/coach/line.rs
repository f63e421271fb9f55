//! Questions to the coach's wasm, which runs in a worker, and answers to the page's `hint()` and `review()`.

use crate::g2048::message::{Asker, CallId, Message2048};
use crate::web::handles::Task;
use crate::web::js::field;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use js_sys::{Promise, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use strum::EnumCount;
use tilecade::g2048::Game;
use tilecade_coach::advice::Opinion;
use tilecade_coach::answers;
use tilecade_coach::question::{Question, encode};
use tilecade_coach::review::Review;
use tilecade_words::{Error, Phrase, Text, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The `CoachLine` of `www/element/coach-line.js`, which documents each member.
    type Script;

    #[wasm_bindgen(method, getter, js_name = isPresent)]
    fn is_present(this: &Script) -> bool;
    #[wasm_bindgen(method)]
    fn ask(this: &Script, question: &[u8], network: Option<String>) -> Promise;
    #[wasm_bindgen(method)]
    fn resolve(this: &Script, id: u32, value: JsValue);
    #[wasm_bindgen(method)]
    fn reject(this: &Script, id: u32, message: &str);
}

fn script(shell: &Shell) -> Script {
    field(shell, "coach").unchecked_into()
}

/// The lite script has no coach.
pub fn has_coach(shell: &Shell) -> bool {
    script(shell).is_present()
}

pub struct CoachLine {
    shell: Shell,
    sender: Sender<Game>,
    /// Each asker's last question. Dropping one drops its answer.
    questions: [Option<Task>; Asker::COUNT],
}

impl CoachLine {
    pub fn new(shell: &Shell, sender: &Sender<Game>) -> Self {
        Self {
            shell: shell.clone(),
            sender: sender.clone(),
            questions: Default::default(),
        }
    }

    pub fn ask(&mut self, asker: Asker, question: &Question) {
        let sender = self.sender.clone();
        if !has_coach(&self.shell) {
            return sender.send_own(Message2048::Answered(asker, Err(Error::new(Text::NoCoach))));
        }
        let asked = script(&self.shell).ask(&encode(question), question.network());
        self.questions[asker as usize] = Some(Task::new(asked, move |outcome| {
            let answer = match outcome {
                Ok(bytes) => Ok(bytes.unchecked_ref::<Uint8Array>().to_vec()),
                Err(failure) => Err(error_of(&failure)),
            };
            sender.send_own(Message2048::Answered(asker, answer));
        }));
    }

    pub fn give_hint(&self, CallId(id): CallId, opinion: &Opinion, reason: &Value) {
        let hint = answers::Hint::new(opinion, self.shell.words().say(reason));
        script(&self.shell).resolve(id, to_js(&hint));
    }

    pub fn give_review(&self, CallId(id): CallId, review: &Review) {
        let words = self.shell.words();
        let review = answers::Review::new(review, &|reason| words.say(&reason.into()));
        script(&self.shell).resolve(id, to_js(&review));
    }

    pub fn refuse(&self, CallId(id): CallId, why: &Phrase) {
        script(&self.shell).reject(id, &self.shell.words().explain(why));
    }
}

fn to_js(answer: &impl Serialize) -> JsValue {
    answer
        .serialize(&Serializer::json_compatible())
        .unwrap_or_default()
}

fn error_of(failure: &JsValue) -> Error {
    let text = if field(failure, "isOffline") == true {
        Text::CoachOffline
    } else {
        Text::CoachFailed
    };
    let detail = field(failure, "detail").as_string().unwrap_or_default();
    Error::new(text).because(Value::Detail(detail))
}
