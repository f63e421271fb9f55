//! All that stands between a game's rules and its screen, in plain Rust: saving, tabs, history,
//! settings and backups. It is given its store, clock and seeds.
//!
//! Start at [`Session::handle`], which takes a [`Command`] and returns [`Event`]s.

mod active_game;
pub mod backup;
mod bookmark;
mod clock;
mod command;
mod config;
mod cue;
pub mod daily;
mod day;
mod deleting;
pub mod figure;
mod game;
mod game_info;
mod handler;
mod history;
mod import;
mod meta;
mod opening;
pub mod options;
mod origin;
mod platform;
mod playing;
mod progress;
mod queries;
mod race;
mod reminder;
mod resuming;
mod saved;
pub mod settings;
mod sharing;
mod slot;
mod state;
mod stopwatch;
pub mod storage;
mod summary;
mod syncing;
mod verdict;
mod visits;
mod waiting;

pub use backup::RestoreCount;
pub use clock::Clock;
pub use command::{Command, Event, OriginalSave};
pub use config::Config;
pub use cue::Cue;
pub use day::{Day, MINUTE_MS};
pub use game::{ComputerRival, Game, Help, Saving, SlotFormat, Step};
pub use game_info::GameInfo;
pub use history::Statistics;
pub use import::Preview;
pub use meta::GameMeta;
pub use origin::{Origin, ScoreCategory};
pub use platform::{Platform, TabStorage};
pub use progress::Progress;
pub use race::{Opponent, Placing, Rival};
pub use saved::Saved;
pub use sharing::{RaceReply, Received, Sharing, challenge_link};
pub use slot::Slot;
pub use state::{Session, Stop};
pub use storage::{Entries, Failure, Store, Unread};
pub use summary::Summary;
pub use verdict::{NextStep, Verdict};

/// A number that stands for a text. **Frozen:** stored ids and keys are made with it.
pub(crate) fn hash(text: &str) -> u64 {
    tilecade::Seed::from(text).0
}
