//! 2048 in the browser.

mod corrections;
mod tiles;

pub use tiles::{Motion, Tiles};
