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

mod bitboard;
mod casual;
mod coach;
mod danger;
mod evaluation;
mod exact;
mod general;
mod judge;
mod layouts;
mod memo;
mod network;
mod patterns;
mod points;
mod principles;
mod puzzle;
mod report;
mod risk;
mod rival;
mod rng;
mod search;
#[cfg(not(target_arch = "wasm32"))]
mod training;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod weights;

pub use coach::Coach;
pub use exact::Solution;
pub use report::report;
pub use risk::risk;
pub use search::Effort;
pub use tilecade::g2048::advice::{Advice, Grade, Opinion, Stake, Verdict};
#[cfg(not(target_arch = "wasm32"))]
pub use training::{Trainer, trainer};
pub use weights::Weights;
