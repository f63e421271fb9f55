//! The review panel: any game, move by move on the board, with what the coach makes of it.

mod exploration;
pub mod grading;
pub mod machine;
mod playback;
pub mod screen;
