//! 2048 in words, for screen readers.

use crate::g2048::{Board, Change, Diff, Game, Tile};
use crate::web::words::Words;
use crate::{Cell, Direction};

fn ordinal(index: u8) -> String {
    (usize::from(index) + 1).to_string()
}

pub fn cell(words: &Words, tile: Option<Tile>) -> String {
    tile.map_or_else(|| words.get("blank"), |tile| tile.value().to_string())
}

fn line(words: &Words, board: &Board, key: &str, index: u8, is_in_line: &dyn Fn(Cell) -> bool) -> Option<String> {
    let cells = board.size().cells().filter(|&place| is_in_line(place));
    let cells: Vec<String> = cells.map(|place| cell(words, board.get(place))).collect();
    (!cells.is_empty()).then(|| words.format(key, &[&ordinal(index), &cells.join(&words.comma())]))
}

/// `None` if the board has no such row.
pub fn row(words: &Words, board: &Board, row: u8) -> Option<String> {
    line(words, board, "say-row", row, &|cell| cell.row == row)
}

pub fn column(words: &Words, board: &Board, col: u8) -> Option<String> {
    line(words, board, "say-column", col, &|cell| cell.col == col)
}

/// Every row, then the score.
pub fn position(words: &Words, game: &Game) -> String {
    let mut sentences: Vec<String> = (0..).map_while(|index| row(words, game.board(), index)).collect();
    sentences.push(words.format("say-score", &[&game.score().to_string()]));
    sentences.join(" ")
}

/// The merges and the new tile.
pub fn changes(words: &Words, diff: &Diff) -> String {
    let (mut merged, mut sentences) = (Vec::new(), Vec::new());
    for &change in &diff.changes {
        match change {
            Change::Slid { .. } => {}
            Change::Merged { tile, .. } => merged.push(tile.value().to_string()),
            Change::Spawned { cell, tile } => {
                let values = [&*tile.value().to_string(), &ordinal(cell.row), &ordinal(cell.col)];
                sentences.push(words.format("say-spawn", &values));
            }
        }
    }
    if !merged.is_empty() {
        sentences.insert(0, words.format("say-merged", &[&merged.join(&words.comma())]));
    }
    sentences.join(" ")
}

pub fn blocked(words: &Words, direction: Direction) -> String {
    words.format("say-blocked", &[&words.get(direction.name())])
}
