//! A whole game of 2048. JavaScript makes one only for as long as a call needs all of its moves.

use crate::present;
use tilecade::g2048::formats::{self, record};
use tilecade::g2048::modes::power_ups::Use;
use tilecade::g2048::{Fours, Game, options};
use tilecade::options::Options;
use tilecade::{Direction, Seed};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Record2048(pub(crate) Game);

#[wasm_bindgen]
impl Record2048 {
    pub fn deal(names: Vec<String>, values: Vec<String>) -> Result<Self, JsError> {
        let read = |options: &mut Options, seed| {
            let game = options::read(options, seed);
            options::check_all_used(options, &game)?;
            Ok(Self(game))
        };
        crate::deal(options::NAMES, &names, &values, read)
    }

    /// `seed` serves where the input gives none.
    pub fn import(input: &[u8], seed: &str) -> Result<Self, JsError> {
        crate::refuse_daily_link(input)?;
        let game = formats::import(input, Fours::default(), Seed::from(seed))?;
        Ok(Self(game))
    }

    pub fn export(&self, format: &str) -> Result<String, JsError> {
        Ok(formats::export(&self.0, format)?)
    }

    /// All of the game, as [`Self::thaw`] reads it.
    pub fn freeze(&self) -> String {
        record::write_whole(&self.0)
    }

    pub fn thaw(frozen: &str) -> Result<Self, JsError> {
        Ok(Self(record::read(frozen)?))
    }

    /// Goes back as far as `undo()` can, and gives the moves from there on. That position becomes the present one.
    pub fn rewind(&mut self) -> Vec<u8> {
        self.seek_first();
        present::set(&self.0);
        let later = &self.0.line()[self.0.moves()..];
        later.iter().map(|&direction| direction as u8).collect()
    }

    /// Plays those moves, from where [`Self::rewind`] goes to.
    pub fn replay(&mut self, moves: &[u8], is_assisted: bool) {
        self.seek_first();
        for &direction in moves {
            self.0
                .play_without_diff(Direction::ALL[usize::from(direction)]);
        }
        if is_assisted {
            self.0.mark_assisted();
        }
    }

    /// An imported game's new tiles from the present move on, as `play` takes them.
    pub fn spawns(&self) -> Vec<u8> {
        let later = self.0.setup().spawns.iter().skip(self.0.moves());
        later.copied().map(present::pack_spawn).collect()
    }

    #[wasm_bindgen(js_name = hasFreeUndo)]
    pub fn has_free_undo(&self) -> bool {
        self.0.ruleset().has_free_undo
    }

    #[wasm_bindgen(js_name = isAssisted)]
    pub fn is_assisted(&self) -> bool {
        self.0.is_assisted()
    }

    #[wasm_bindgen(js_name = usePowerUp)]
    pub fn use_power_up(&mut self, kind: &str, targets: Vec<String>) -> Result<bool, JsError> {
        let used = Use::read(kind, &targets, self.0.rules().size)?;
        Ok(self.0.use_power_up(used).is_some())
    }
}

impl Record2048 {
    fn seek_first(&mut self) {
        if self.has_free_undo() {
            self.0.seek(0);
        }
    }
}
