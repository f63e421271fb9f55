//! Backups: one file with every game and the settings, restored by merging.
//!
//! Making, checking and restoring one each go a few games at a time, so that the page can show how far they are.

mod contents;
mod export;
pub mod file;
mod job;
mod restore;
pub(super) mod slot_format;
mod working;

pub use contents::Contents;
pub(super) use job::Job;
pub(super) use restore::Restore;
pub use restore::RestoreCount;

/// About a tenth of a second's replaying.
const GAMES_AT_ONCE: usize = 200;
