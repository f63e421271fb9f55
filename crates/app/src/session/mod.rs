//! All that stands between a game's rules and its screen, in plain Rust: saving, tabs, history,
//! settings and backups. It is given its store, clock and seeds.
//!
//! Start at [`Session::handle`], which takes a [`Command`] and returns [`Event`]s.

mod active_game;
pub mod backup;
mod bookmark;
mod command;
mod config;
mod cue;
mod daily;
mod deleting;
pub mod figure;
mod game;
mod handler;
mod history;
mod import;
mod opening;
pub mod options;
mod origin;
mod platform;
mod playing;
mod queries;
mod race;
mod reminder;
mod saved;
pub mod settings;
mod sharing;
mod slot;
mod stopwatch;
pub mod storage;
mod summary;
mod syncing;
mod verdict;
mod visits;
mod waiting;

pub use backup::{RestoreCount, SlotFormat};
pub use command::{Command, Event, OriginalSave};
pub use config::Config;
pub use cue::Cue;
pub use daily::{Clock, Daily, Day};
pub use game::{Game, GameInfo, Progress, Saving};
pub use handler::Session;
pub use history::Statistics;
pub use import::Preview;
pub use origin::{Help, Origin, ScoreCategory};
pub use platform::{Platform, TabStorage};
pub use race::{ComputerRival, Opponent, Placing, Rival};
pub use saved::{GameMeta, Saved};
pub use sharing::{RaceReply, Received, Sharing, challenge_link};
pub use slot::Slot;
pub use storage::{Entries, Failure, Store, Unread};
pub use summary::Summary;
pub use verdict::{NextStep, Verdict};
pub use waiting::Stop;

/// A number that stands for a text. **Frozen:** stored ids and keys are made with it.
pub(crate) fn hash(text: &str) -> u64 {
    tilecade::Seed::from(text).0
}
