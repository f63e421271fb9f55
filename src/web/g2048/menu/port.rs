//! The panels' only way to the game, which is in another wasm file.

use crate::g2048::formats::board_code;
use crate::g2048::{Board, Fours, Rules};
use crate::web::g2048::saved::Saved;
use crate::web::g2048::slot::{Slot, rules_from_name};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A `Game2048`, from `../exports.rs`.
    pub type Port;

    #[wasm_bindgen(method)]
    fn slot(this: &Port) -> String;
    #[wasm_bindgen(method)]
    fn open(this: &Port, slot: &str, saved: &str);
    #[wasm_bindgen(method)]
    pub fn refresh(this: &Port);
    #[wasm_bindgen(method)]
    pub fn leave(this: &Port);
    #[wasm_bindgen(method, js_name = position)]
    fn position_text(this: &Port) -> String;
    #[wasm_bindgen(method, js_name = move)]
    pub fn make_move(this: &Port, direction: &str);
    #[wasm_bindgen(method)]
    pub fn assist(this: &Port);
    #[wasm_bindgen(method)]
    pub fn hold(this: &Port, directions: u8);
    #[wasm_bindgen(method)]
    pub fn warn(this: &Port, message: &str);
}

impl Port {
    pub fn current_slot(&self) -> Slot {
        Slot::from_name(&self.slot()).unwrap_or(Slot::Own(Rules::default()))
    }

    /// `None` if a tile is too large for a board code.
    pub fn position(&self) -> Option<(Board, Fours)> {
        let text = self.position_text();
        let (rules, code) = text.split_once(':')?;
        let rules = rules_from_name(rules)?;
        Some((board_code::read(code, Some(rules.size)).ok()?, rules.fours))
    }

    /// Plays the slot's game, or puts `saved` there and files the one that was.
    pub fn play(&self, slot: Slot, saved: Option<&Saved>) {
        self.open(&slot.name(), &saved.map(Saved::write).unwrap_or_default());
    }
}
