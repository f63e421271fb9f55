//! The panels' only way to the game, which is in another wasm file.

use crate::g2048::Rules;
use crate::web::g2048::saved::Saved;
use crate::web::g2048::slot::Slot;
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
}

impl Port {
    pub fn current_slot(&self) -> Slot {
        Slot::from_name(&self.slot()).unwrap_or(Slot::Own(Rules::default()))
    }

    /// Plays the slot's game, or puts `saved` there and files the one that was.
    pub fn play(&self, slot: Slot, saved: Option<&Saved>) {
        self.open(&slot.name(), &saved.map(Saved::write).unwrap_or_default());
    }
}
