//! Tilecade's coach: it says how good each move in a 2048 position is, and why.
//!
//! It is given a board and a spawn rule, never a seed, and its answer depends on nothing else:
//! work is counted in nodes, not time, and it remembers nothing between positions.
//!
//! ```
//! use tilecade::{Direction, g2048::Fours};
//! use tilecade_coach::{Aim, Coach};
//!
//! let board = "2 4 . / 8 8 .".parse()?;
//! let opinion = Coach::default().explain(&board, Fours::Tenth, Aim::Tile(16));
//! assert!(matches!(opinion.advice.best, Some(Direction::Left | Direction::Right)));
//! assert_eq!(opinion.chance, Some(1.0));
//! # Ok::<(), tilecade::Error>(())
//! ```

// Only our own crates use these, so a name that says enough has no comment.
#[allow(missing_docs)]
pub mod advice;
#[allow(missing_docs)]
pub mod answers;
#[allow(missing_docs)]
pub mod daily;
#[allow(missing_docs)]
pub mod endgame;
#[allow(missing_docs)]
pub mod question;
#[allow(missing_docs)]
pub mod reason;
#[allow(missing_docs)]
pub mod review;
#[cfg(feature = "search")]
mod searching;
#[allow(missing_docs)]
pub mod sentences;

pub use advice::{Advice, Assessment, Grade, Opinion};
pub use question::Aim;
#[cfg(feature = "search")]
pub use searching::*;
