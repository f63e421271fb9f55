//! What the app adds to Snake, apart from its view. Start at [`controller`].

pub mod controller;
pub mod message;
pub mod save;
pub mod screen;
pub mod speech;
mod variant;
