//! The coach's exports.

use crate::Coach;
use crate::question::decode;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

/// Takes a network's file, in place of the last. Returns whether it could be read.
#[wasm_bindgen]
pub fn load(name: &str, file: &[u8]) -> bool {
    COACH.with_borrow_mut(|coach| coach.load(name, file))
}

/// Takes an encoded `Question`, and returns its encoded answer.
#[wasm_bindgen]
pub fn advise(question: &[u8]) -> Result<Vec<u8>, String> {
    let answer = decode(question)
        .and_then(|question| COACH.with_borrow_mut(|coach| coach.answer(&question)));
    answer.map_err(|error| error.code().to_owned())
}
