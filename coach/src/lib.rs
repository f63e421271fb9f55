//! Tilecade's coach: it says how good each move in a 2048 position is.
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

mod bitboard;
mod coach;
mod evaluation;
mod general;
mod memo;
mod network;
mod patterns;
mod reason;
mod risk;
mod search;
#[cfg(not(target_arch = "wasm32"))]
mod training;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod weights;

pub use coach::Coach;
pub use risk::risk;
pub use search::Effort;
pub use tilecade::g2048::advice::{Advice, Answer, Grade, Question, Reason, Verdict};
#[cfg(not(target_arch = "wasm32"))]
pub use training::Trainer;
pub use weights::Weights;
