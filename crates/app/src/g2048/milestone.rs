//! Which merges are worth a sound or a celebration.

use tilecade::Cell;
use tilecade::g2048::{Board, Change, Diff, Tile};

/// The first tile that is worth a celebration.
const FIRST_MILESTONE: u64 = 128;

fn merges(diff: &Diff) -> impl Iterator<Item = (Cell, Tile)> {
    diff.changes.iter().filter_map(|change| match *change {
        Change::Merged { to, tile, .. } => Some((to, tile)),
        _ => None,
    })
}

pub fn largest_merge(diff: &Diff) -> Option<(Cell, Tile)> {
    merges(diff).max_by_key(|&(_, tile)| tile)
}

/// Where a move made a large tile that is larger than any before it. `board` is what it led to.
pub fn milestone(diff: &Diff, board: &Board) -> Option<Cell> {
    let (cell, made) = largest_merge(diff).filter(|(_, tile)| tile.value() >= FIRST_MILESTONE)?;
    let as_large = |(_, tile): &(Cell, Tile)| *tile >= made;
    let is_first = board.tiles().filter(as_large).count() == merges(diff).filter(as_large).count();
    is_first.then_some(cell)
}
