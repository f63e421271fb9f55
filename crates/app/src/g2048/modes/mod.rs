//! What the app adds to 2048's modes. [`strip`] joins them.

pub mod picker;
pub mod puzzle;
pub mod race;
pub mod sprint;
pub mod strip;
pub mod tray;
