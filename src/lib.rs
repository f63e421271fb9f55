//! 2048 and Snake as plain, seeded Rust, with a small WebAssembly layer that plays them in a browser.
//!
//! The cores have no DOM, clock, storage or entropy, and give the same game on every platform.
//! Start at [`g2048`] or [`snake`]. The `web` module, which exists on wasm32 only, draws them.

mod cause;
mod error;
pub mod g2048;
mod grid;
pub mod input;
pub mod json;
pub mod link;
pub mod options;
mod packing;
mod rng;
pub mod snake;
pub mod text;
#[cfg(all(target_arch = "wasm32", feature = "dom"))]
pub mod web;

pub use cause::Cause;
pub use error::Error;
pub use grid::{Cell, Direction};
pub use rng::Seed;
pub use text::MAX_INPUT_BYTES;
