//! What a move did, in enough detail to animate it without knowing the rules.

use super::Tile;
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
}
