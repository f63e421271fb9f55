//! The save of Gabriele Cirulli's original 2048: the JSON under its `gameState` key.
//!
//! It holds a position and a score, but no moves. We read it and never write it.

use crate::g2048::{Board, Fours, Game, Size, Tile};
use crate::json::Json;
use crate::{Cause, Cell, Error, Seed};

/// Far above any score that the original can reach, and within what our record can store.
const MAX_SCORE: u64 = 1 << 48;

/// In bytes. An 8×8 grid is a tenth of this, however it is indented.
const LONGEST_GRID: usize = 100_000;

/// Reads a save as a game with 10% fours. `seed` serves for playing on.
pub fn read(json: &str, seed: Seed) -> Result<Game, Error> {
    let save = Json::parse(json)?;
    let wrong = |field: &str| Error::new(Cause::OriginalField).with(field);
    let grid = save.field("grid");
    let side = grid.field("size").number();
    let side = match side.map(usize::try_from) {
        Some(Ok(side)) if grid.text().len() <= LONGEST_GRID => side,
        _ => return Err(wrong("grid.size")),
    };
    let mut board = Board::empty(Size::new(side, side)?);

    let line_of = |list| list_of(side, list).ok_or_else(|| wrong("grid.cells"));
    for (col, column) in (0..).zip(line_of(grid.field("cells"))?) {
        for (row, tile) in (0..).zip(line_of(column)?) {
            if !tile.is_null() {
                let value = tile.field("value").number();
                let value = value.ok_or_else(|| wrong("value"))?;
                board.set(Cell::new(row, col), Some(Tile::new(value)?));
            }
        }
    }
    match save.field("score").number() {
        Some(score @ ..=MAX_SCORE) => Game::from_position(board, score, Fours::Tenth, seed),
        _ => Err(wrong("score")),
    }
}

fn list_of(length: usize, list: Json) -> Option<Vec<Json>> {
    list.items().filter(|items| items.len() == length)
}
