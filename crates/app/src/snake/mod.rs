//! What the app adds to Snake, apart from its view. Start at [`controller`].

pub mod controller;
pub mod hud;
pub mod message;
pub mod save;
pub mod screen;
pub mod shortcuts;
pub mod speech;
mod variant;
