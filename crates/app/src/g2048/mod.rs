//! What the app adds to 2048, apart from its view. Start at [`controller`].

pub mod analysis;
mod announcements;
pub mod coach;
mod consent;
pub mod controller;
pub mod editor;
pub mod effect;
pub mod endgames;
pub mod lesson;
pub mod message;
pub mod milestone;
pub mod modes;
pub mod original_save;
pub mod panels;
pub mod picture;
mod playable;
pub mod quiz;
mod result;
pub mod rivals;
pub mod save;
pub mod screen;
pub mod share;
pub mod speech;
pub mod study;
pub mod variant;
