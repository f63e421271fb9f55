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

pub mod advice;
pub mod reason;
pub mod review;
#[cfg(feature = "search")]
mod searching;

pub use advice::{Advice, Grade, Opinion, Stake, Verdict};
#[cfg(feature = "search")]
pub use searching::*;
