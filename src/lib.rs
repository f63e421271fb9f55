//! 2048 and Snake as plain, seeded Rust, with a WebAssembly layer that plays them in a browser.
//!
//! The cores have no DOM, clock, storage or entropy, and give the same game on every platform.
//! Start at [`g2048`] or [`snake`].

mod error;
mod grid;
mod packing;
mod rng;
mod text;

// The hidden modules are public for this repository's own tests and tools, and may change in any release.
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod message;
#[doc(hidden)]
pub mod session;
#[cfg(all(target_arch = "wasm32", feature = "dom"))]
#[doc(hidden)]
pub mod web;

pub use error::Error;
#[doc(inline)]
pub use games::{g2048, snake};
pub use grid::{Cell, Direction};
pub use rng::Seed;
pub use text::MAX_INPUT_BYTES;
