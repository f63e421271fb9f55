//! Tilecade's coach: it says how good each move in a 2048 position is, and why.
//!
//! It is given a board and a spawn rule, never a seed, and its answer depends on nothing else:
//! work is counted in nodes, not time, and it remembers nothing between positions.
//!
//! ```
//! use tilecade::{Direction, g2048::Fours};
//! use tilecade_coach::{Coach, Effort};
//!
//! let board = "2 4 / 8 .".parse()?;
//! let advice = Coach::default().advise(&board, Fours::Tenth, Effort::PLAY);
//! assert!(matches!(advice.best, Some(Direction::Down | Direction::Right)));
//! # Ok::<(), tilecade::Error>(())
//! ```

// Only our own crates use these four, so a name that says enough has no comment.
#[allow(missing_docs)]
pub mod advice;
#[allow(missing_docs)]
pub mod answers;
#[allow(missing_docs)]
pub mod reason;
#[allow(missing_docs)]
pub mod review;
#[cfg(feature = "search")]
mod searching;

pub use advice::{Advice, Assessment, Grade, Opinion, Stake};
#[cfg(feature = "search")]
pub use searching::*;
