//! The save of Gabriele Cirulli's original 2048: the JSON under its `gameState` key.
//!
//! It holds a position and a score, but no moves. We read it and never write it.

use crate::g2048::{Board, Fours, Game, Size, Tile};
use crate::{Cell, Error, Seed};
use serde_json::Value;

/// Far above any score that the original can reach, and within what our record can store.
const MAX_SCORE: u64 = 1 << 48;

/// Reads a save as a game with 10% fours. `seed` serves for playing on.
pub fn read(json: &str, seed: Seed) -> Result<Game, Error> {
    let save = parse_json(json)?;
    let wrong = |field: &str| Error::new("original-field").with(field);
    let side = save["grid"]["size"].as_u64().and_then(|side| usize::try_from(side).ok());
    let side = side.ok_or_else(|| wrong("grid.size"))?;
    let mut board = Board::empty(Size::new(side, side)?);

    let columns = list_of(side, &save["grid"]["cells"]).ok_or_else(|| wrong("grid.cells"))?;
    for (col, column) in (0..).zip(columns) {
        for (row, tile) in (0..).zip(list_of(side, column).ok_or_else(|| wrong("grid.cells"))?) {
            if !tile.is_null() {
                let value = tile["value"].as_u64().ok_or_else(|| wrong("value"))?;
                board.set(Cell::new(row, col), Some(Tile::new(value)?));
            }
        }
    }
    let score = save["score"].as_u64().filter(|&score| score <= MAX_SCORE);
    Game::from_position(board, score.ok_or_else(|| wrong("score"))?, Fours::Tenth, seed)
}

fn list_of(length: usize, value: &Value) -> Option<&Vec<Value>> {
    value.as_array().filter(|list| list.len() == length)
}

pub(crate) fn parse_json(json: &str) -> Result<Value, Error> {
    serde_json::from_str(json).map_err(|_| Error::new("bad-json"))
}
