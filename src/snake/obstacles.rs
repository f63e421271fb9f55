//! Where blocks land.
//!
//! A block is never on the field's edge, and never touches another, even at a corner. So there is always a way
//! round each: no cell is cut off, and none becomes a dead end.

use super::{Rules, Walls};
use crate::Cell;
use crate::rng::Stream;

/// A block lands further than this from the head, across and down.
const CLEARANCE: u8 = 3;

/// A random cell for the next block, if any will do.
pub fn place(
    rules: Rules,
    blocks: &[Cell],
    head: Cell,
    is_empty: impl Fn(Cell) -> bool,
    stream: &mut Stream,
) -> Option<Cell> {
    let (rows, cols) = (rules.rows() as u8, rules.cols() as u8);
    let mut is_crowded = vec![false; rules.rows() * rules.cols()];
    for block in blocks {
        for row in block.row - 1..=block.row + 1 {
            is_crowded[rules.index(Cell::new(row, block.col - 1))..][..3].fill(true);
        }
    }
    let gap = |one: u8, other: u8, side: u8| match rules.walls() {
        Walls::Solid => one.abs_diff(other),
        Walls::Wrap => one.abs_diff(other).min(side - one.abs_diff(other)),
    };
    let is_inside =
        |cell: Cell| (1..rows - 1).contains(&cell.row) && (1..cols - 1).contains(&cell.col);
    let is_far =
        |cell: Cell| gap(cell.row, head.row, rows).max(gap(cell.col, head.col, cols)) > CLEARANCE;
    let fits = |&cell: &Cell| {
        !is_crowded[rules.index(cell)] && is_inside(cell) && is_far(cell) && is_empty(cell)
    };
    let places: Vec<Cell> = rules.cells().filter(fits).collect();
    places.get(stream.below(places.len())).copied()
}
