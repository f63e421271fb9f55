//! The coach's one export.

use crate::Coach;
use std::cell::RefCell;
use tilecade::g2048::advice::{decode, encode};
use wasm_bindgen::prelude::*;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

/// Takes an encoded `Question`, and returns its encoded `Answer`.
#[wasm_bindgen]
pub fn advise(question: &[u8]) -> Result<Vec<u8>, String> {
    let answer = decode(question).and_then(|question| COACH.with_borrow_mut(|coach| coach.answer(&question)));
    answer.map(|answer| encode(&answer)).map_err(|error| error.code().to_owned())
}
