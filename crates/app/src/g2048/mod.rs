//! What the app adds to 2048, apart from its view.

pub mod emoji_summary;
pub mod lesson;
pub mod milestone;
pub mod modes;
pub mod save;
pub mod speech;
pub mod study;
pub mod tools;
pub mod variant;
