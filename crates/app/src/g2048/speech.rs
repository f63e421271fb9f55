//! 2048 in words, for screen readers.

use tilecade::Cell;
use tilecade::g2048::modes::power_ups::Effect;
use tilecade::g2048::{Board, Change, Game, MAX_MOVES, Tile};
use tilecade_words::{Phrase, Text, Value};

fn ordinal(index: u8) -> Value {
    Value::plain(usize::from(index) + 1)
}

pub fn cell(tile: Option<Tile>) -> Value {
    tile.map_or(Text::Blank.into(), |tile| Value::Tile(tile.value()))
}

/// Where a cell is, and what it holds.
pub fn place(board: &Board, place: Cell) -> Phrase {
    Text::CellHolds
        .with(ordinal(place.row))
        .with(ordinal(place.col))
        .with(cell(board.get(place)))
}

fn line(board: &Board, text: Text, index: u8, is_in_line: &dyn Fn(Cell) -> bool) -> Option<Phrase> {
    let places = board.size().cells().filter(|&place| is_in_line(place));
    let cells: Vec<Value> = places.map(|place| cell(board.get(place))).collect();
    (!cells.is_empty()).then(|| text.with(ordinal(index)).with(Value::List(cells)))
}

/// `None` if the board has no such row.
pub fn row(board: &Board, row: u8) -> Option<Phrase> {
    line(board, Text::SayRow, row, &|cell| cell.row == row)
}

pub fn column(board: &Board, col: u8) -> Option<Phrase> {
    line(board, Text::SayColumn, col, &|cell| cell.col == col)
}

pub fn rows(board: &Board) -> Vec<Phrase> {
    (0..).map_while(|index| row(board, index)).collect()
}

/// Every row, then the score.
pub fn position(game: &Game) -> Vec<Phrase> {
    let mut phrases = rows(game.board());
    phrases.push(Text::SayScore.with(Value::plain(game.score())));
    phrases
}

/// Why the game has ended, or would.
pub fn ending(game: &Game) -> Phrase {
    match game.mode_config().max_moves().unwrap_or(MAX_MOVES) {
        limit if game.moves() < limit => Text::NoMoves.into(),
        MAX_MOVES => Text::MoveLimit.with(Value::Count(MAX_MOVES as u64)),
        _ => Text::OutOfMoves.into(),
    }
}

/// The merges and the new tile, or what a power-up did.
pub fn changes(effect: &Effect) -> Vec<Phrase> {
    let diff = match effect {
        Effect::Moved(diff) => diff,
        Effect::Swapped(..) => return vec![Text::SaySwapped.into()],
        Effect::Cleared(tile, _) => return vec![Text::SayCleared.with(cell(Some(*tile)))],
    };
    let mut merged = Vec::new();
    let mut sentences = Vec::new();
    for &change in &diff.changes {
        match change {
            Change::Slid { .. } => {}
            Change::Merged { tile, .. } => merged.push(cell(Some(tile))),
            Change::Spawned { cell: place, tile } => {
                sentences.push(
                    Text::SaySpawn
                        .with(cell(Some(tile)))
                        .with(ordinal(place.row))
                        .with(ordinal(place.col)),
                );
            }
        }
    }
    if !merged.is_empty() {
        sentences.insert(0, Text::SayMerged.with(Value::List(merged)));
    }
    sentences
}
