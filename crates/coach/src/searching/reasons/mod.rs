//! Finds what the best move achieves, and what a bad one breaks.
//!
//! Each fact is worked out from the boards, so whatever is said is true. It names only tiles that are on the board
//! before the move, so the player can check it.

pub mod faults;
pub mod merits;
mod outcome;
mod shapes;

/// Below this, it does not matter yet where a tile is.
const NOTABLE_TILE: u64 = 16;
