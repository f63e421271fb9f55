//! 2048 and Snake as plain, seeded Rust, with a WebAssembly layer that plays them in a browser.
//!
//! The cores have no DOM, clock, storage or entropy, and give the same game on every platform.
//! Start at [`g2048`] or [`snake`].

mod catalog;
mod error;
pub mod g2048;
mod grid;
mod packing;
mod rng;
pub mod snake;
mod text;
#[cfg(all(target_arch = "wasm32", feature = "dom"))]
#[doc(hidden)]
pub mod web;

pub use error::Error;
pub use grid::{Cell, Direction};
pub use rng::Seed;
pub use text::MAX_INPUT_BYTES;
