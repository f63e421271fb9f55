//! What a move did, in enough detail to animate it without knowing the rules.

use super::modes::power_ups::Effect;
use super::{Board, Tile};
use crate::Cell;

/// One thing that happened to one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A tile slid to an empty cell.
    Slid {
        /// Where it was.
        from: Cell,
        /// Where it stopped.
        to: Cell,
    },
    /// A tile ran into its equal.
    Merged {
        /// Where it was.
        from: Cell,
        /// Where its equal was waiting.
        to: Cell,
        /// What the two became.
        tile: Tile,
    },
    /// A new tile appeared.
    Spawned {
        /// Where it appeared.
        cell: Cell,
        /// What appeared.
        tile: Tile,
    },
}

/// All that one move changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diff {
    /// Applied in order, these turn the old board into the new. Reversed, they undo the move.
    pub changes: Vec<Change>,
    /// The sum of the tiles that merges made.
    pub points: u64,
    /// What a power-up did, in place of a move.
    #[doc(hidden)]
    pub effect: Option<Effect>,
}

/// The first tile that is worth a celebration.
const FIRST_MILESTONE: u64 = 128;

impl Diff {
    fn merges(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.changes.iter().filter_map(|change| match *change {
            Change::Merged { to, tile, .. } => Some((to, tile)),
            _ => None,
        })
    }

    pub(crate) fn largest_merge(&self) -> Option<(Cell, Tile)> {
        self.merges().max_by_key(|&(_, tile)| tile)
    }

    /// Where this move made a large tile that is larger than any before it. `board` is what it led to.
    pub(crate) fn milestone(&self, board: &Board) -> Option<Cell> {
        let (cell, made) = self
            .largest_merge()
            .filter(|(_, tile)| tile.value() >= FIRST_MILESTONE)?;
        let as_large = |(_, tile): &(Cell, Tile)| *tile >= made;
        (board.tiles().filter(as_large).count() == self.merges().filter(as_large).count())
            .then_some(cell)
    }
}
