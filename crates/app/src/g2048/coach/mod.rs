//! The coach as the player meets it in a game: hints, autoplay, warnings and grading as you go.
//! The thinking is done by the `coach` crate, in a wasm file of its own.

pub mod asking;
mod autoplay;
pub mod bar;
pub mod commentary;
mod hints;
pub mod page_reviews;
mod warning;
