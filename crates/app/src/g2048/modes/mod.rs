//! What the app adds to 2048's modes.

pub mod puzzle;
pub mod race;
pub mod sprint;
