//! The review panel: any game, move by move on the board, with what the coach makes of it.

pub mod chart;
mod exploration;
pub mod grading;
pub mod machine;
mod playback;
mod playing_on;
pub mod reviews;
pub mod scope;
pub mod screen;
