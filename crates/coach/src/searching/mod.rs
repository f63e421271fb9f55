//! How the coach works out its answers.

mod assessing;
mod bitboard;
mod coach;
mod evaluation;
mod exact;
mod judges;
mod layouts;
mod memo;
mod network;
mod patterns;
mod reasons;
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
pub use exact::{Objective, Solution};
pub use report::report;
pub use risk::risk;
pub use search::Effort;
#[cfg(not(target_arch = "wasm32"))]
pub use training::calibration::{End, PlayOut, calibrate};
#[cfg(not(target_arch = "wasm32"))]
pub use training::{Trainer, goal_trainer, trainer};
pub use weights::Weights;
