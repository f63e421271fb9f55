//! Questions to the coach, whose wasm is another file, and its answers as programs get them.

use crate::present::{PRESENT, Present};
use crate::record::Record2048;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tilecade::g2048::modes::{ModeConfig, read_goal};
use tilecade::g2048::{Game, Tile};
use tilecade_coach::question::{Aim, PackedBoard, Question, admit, decode, encode, network_for};
use tilecade_coach::review::Review;
use tilecade_coach::{Opinion, answers};
use tilecade_words::{Error, Text, Value};
use wasm_bindgen::prelude::*;

/// A game that starts from the present position, with what is left of its mode.
fn game_from_here() -> Result<Game, JsError> {
    PRESENT.with_borrow(|Present { moment, seed }| {
        // A board from play can be refused only for the size of its tiles.
        let game = Game::from_board(*moment.board(), moment.fours(), *seed)
            .map_err(|_| Error::new(Text::CoachTooLarge))?;
        let config = moment.mode_config();
        if config.goal().is_some() && moment.is_over() {
            return Ok(game);
        }
        let moves_left = config.max_moves().map(|limit| limit - moment.moves());
        Ok(game.in_mode(ModeConfig::new(config.mode(), config.goal(), moves_left))?)
    })
}

/// The name of the file that the coach needs for the present position, if it has one.
#[wasm_bindgen]
pub fn network() -> Option<String> {
    PRESENT.with_borrow(|Present { moment, .. }| network_for(moment.board().size(), moment.fours()))
}

/// Asks about the present position. A program that names a goal is advised in any puzzle.
#[wasm_bindgen]
pub fn question(goal: Option<String>) -> Result<Vec<u8>, JsError> {
    let game = game_from_here()?;
    admit(&game, goal.is_some())?;
    let aim = match goal {
        Some(goal) => aim_at(read_goal(&goal)?, &game)?,
        None => Aim::in_game(&game, Aim::Last),
    };
    Ok(encode(&Question::Explain(PackedBoard::of(&game)?, aim)))
}

fn aim_at(goal: Tile, game: &Game) -> Result<Aim, Error> {
    if let Some(top) = game.board().top_tile().filter(|&top| top >= goal) {
        return Err(Error::new(Text::GoalOnBoard).with(top.value()));
    }
    Ok(match game.mode_config().max_moves() {
        Some(moves) => Aim::TileWithin(goal.value(), moves),
        None => Aim::Tile(goal.value()),
    })
}

/// The coach's answer to that question, as a hint.
#[wasm_bindgen]
pub fn hint(answer: &[u8]) -> Result<JsValue, JsError> {
    let opinion: Opinion = decode(answer)?;
    let reason = Value::sentences(opinion.hint_in(&game_from_here()?)).to_string();
    to_js(&answers::Hint::new(&opinion, reason))
}

fn to_js(answer: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(answer.serialize(&Serializer::json_compatible())?)
}

/// A review in progress.
#[wasm_bindgen]
pub struct Reviewer(Review);

#[wasm_bindgen]
impl Reviewer {
    pub fn of(record: &Record2048) -> Result<Self, JsError> {
        let game = &record.0;
        admit(game, false)?;
        Ok(Self(Review::of(game)))
    }

    /// `None` once it is done.
    pub fn question(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        if self.0.report.is_some() {
            return Ok(None);
        }
        Ok(Some(encode(&self.0.next_question(0)?)))
    }

    pub fn record(&mut self, answer: &[u8]) -> Result<(), JsError> {
        self.0.record(answer)?;
        Ok(())
    }

    pub fn result(&self) -> Result<JsValue, JsError> {
        to_js(&answers::Review::new(&self.0, &|reason| reason.to_string()))
    }
}
