//! Tilecade's coach: it says how good each move in a 2048 position is.
//!
//! It is given a board and a spawn rule, never a seed, and its answer depends on nothing else:
//! work is counted in nodes, not time, and what it remembers between positions is exact.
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

mod advice;
mod bitboard;
mod endgame;
mod evaluation;
mod general;
mod memo;
mod risk;
mod search;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod weights;

pub use advice::{Advice, Coach, Grade, Verdict};
pub use risk::{HORIZON, risk};
pub use search::Effort;
pub use weights::Weights;
