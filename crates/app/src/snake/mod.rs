//! What the app adds to Snake, apart from its view.

pub mod save;
pub mod speech;
mod variant;
