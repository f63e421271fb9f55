//! Draws the panels that every game has. Each file draws one, and reads its controls as messages.
//!
//! A panel is drawn after every update. It changes only what differs, so the focus and a half-made click survive.

pub mod chart;
mod choices;
pub mod control;
mod daily;
pub mod dialog;
mod files;
pub mod front;
mod history;
mod settings;
mod share;
mod statistics;
