//! All that stands between a game's rules and its screen, in plain Rust: saving, tabs, history,
//! settings, backups and the meaning of keys. It is given its disk, clock and seeds.
//!
//! Start at [`Session::handle`], which takes a [`Command`] and returns [`Event`]s.

mod backup;
mod bookmark;
mod command;
mod config;
mod cue;
mod daily;
mod desk;
pub mod figure;
mod game;
pub mod gesture;
mod handler;
mod history;
pub mod input;
mod library;
pub mod options;
mod origin;
mod peril;
mod platform;
mod queries;
mod race;
mod rehearsal;
mod saved;
mod seat;
pub mod settings;
mod sharing;
mod slot;
mod stopwatch;
mod store;
mod summary;
mod verdict;
mod visits;

pub use backup::Tally;
pub use command::{Command, Event, OriginalSave};
pub use config::Config;
pub use cue::Cue;
pub use daily::{Clock, Daily, Day};
pub use game::{Game, GameInfo, Progress, SaveFormat, Saving, WholeRecord};
pub use handler::Session;
pub use history::Statistics;
pub use origin::{Help, Origin, ScoreCategory};
pub use peril::Peril;
pub use platform::Platform;
pub use queries::Preview;
pub use race::{Opponent, Placing, Rival};
pub use saved::{GameMeta, Saved};
pub use sharing::{RaceReply, Received, Sharing, challenge_link};
pub use slot::Slot;
pub use store::{Disk, Refusal, Store};
pub use summary::Summary;
pub use verdict::{NextStep, Verdict};
