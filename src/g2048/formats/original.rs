//! The save of Gabriele Cirulli's original 2048: the JSON under its `gameState` key.
//!
//! It holds a position and a score, but no moves. We read it and never write it.

use crate::g2048::{Board, Fours, Game, Size, Tile};
use crate::{Cause, Cell, Error, Seed, text};
use serde::Deserialize;
use serde_json::value::RawValue;

/// Far above any score that the original can reach, and within what our record can store.
const MAX_SCORE: u64 = 1 << 48;

/// In bytes. An 8×8 grid is a tenth of this, however it is indented.
const LONGEST_GRID: usize = 100_000;

/// Any object of the save. Each part stays unread until it is wanted, so that an error can name it.
#[derive(Default, Deserialize)]
struct Parts<'a> {
    #[serde(borrow)]
    grid: Option<&'a RawValue>,
    size: Option<&'a RawValue>,
    cells: Option<&'a RawValue>,
    value: Option<&'a RawValue>,
    score: Option<&'a RawValue>,
}

/// Reads a save as a game with 10% fours. `seed` serves for playing on.
pub fn read(json: &str, seed: Seed) -> Result<Game, Error> {
    let save = parts(Some(text::parse_json(json)?));
    let wrong = |field: &str| Error::new(Cause::OriginalField).with(field);
    let grid = parts(save.grid.filter(|grid| grid.get().len() <= LONGEST_GRID));
    let side = number(grid.size)
        .and_then(|side| usize::try_from(side).ok())
        .ok_or_else(|| wrong("grid.size"))?;
    let mut board = Board::empty(Size::new(side, side)?);

    for (col, column) in (0..).zip(list_of(side, grid.cells).ok_or_else(|| wrong("grid.cells"))?) {
        for (row, tile) in (0..).zip(list_of(side, column).ok_or_else(|| wrong("grid.cells"))?) {
            if tile.is_some() {
                let value = number(parts(tile).value).ok_or_else(|| wrong("value"))?;
                board.set(Cell::new(row, col), Some(Tile::new(value)?));
            }
        }
    }
    let score = number(save.score).filter(|&score| score <= MAX_SCORE);
    Game::from_position(
        board,
        score.ok_or_else(|| wrong("score"))?,
        Fours::Tenth,
        seed,
    )
}

fn parts(json: Option<&RawValue>) -> Parts<'_> {
    json.and_then(|json| text::parse_json(json.get()).ok())
        .unwrap_or_default()
}

fn number(json: Option<&RawValue>) -> Option<u64> {
    json?.get().parse().ok()
}

fn list_of(length: usize, json: Option<&RawValue>) -> Option<Vec<Option<&RawValue>>> {
    text::parse_json::<Vec<_>>(json?.get())
        .ok()
        .filter(|list| list.len() == length)
}
