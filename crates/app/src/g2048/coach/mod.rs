//! The coach as the player meets it in a game: hints, autoplay and warnings.
//! The thinking is done by the `coach` crate, in a wasm file of its own.

pub mod asking;
mod autoplay;
pub mod bar;
mod hints;
pub mod page_reviews;
mod warning;
