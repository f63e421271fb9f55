//! How the coach works out its answers.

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
#[cfg(not(target_arch = "wasm32"))]
pub use training::{Trainer, trainer};
pub use weights::Weights;
