//! All that a session holds. Each of the files beside this one adds the methods for one job.

use super::active_game::ActiveGame;
use super::backup::Job;
use super::daily::Daily;
use super::stopwatch::Stopwatch;
use super::storage::StoredGame;
use super::{Config, Day, Event, Failure, Game, Platform, Saved, Slot, Summary, Unread};
use tilecade_words::Error;

pub struct Session<G: Game> {
    pub(super) platform: Platform,
    pub(super) config: Config<G>,
    pub(super) active: ActiveGame<G>,
    /// The variant of the player's own game, to come back to.
    pub(super) home: G::Variant,
    /// The id of the game on the screen, if a link opened it.
    pub(super) link: Option<u64>,
    /// The slot and the id of the game that can be brought back.
    pub(super) replaced: Option<(Slot, u64)>,
    /// The game whose replay is on the screen, in front of the one being played.
    pub(super) watched: Option<Box<Saved<G>>>,
    pub(super) deleted: Vec<DeletedGame>,
    pub(super) stopwatch: Stopwatch,
    pub(super) best: u64,
    /// The quickest finish, if the game is timed.
    pub(super) best_run: Option<Summary>,
    pub(super) daily: Daily,
    /// The date on which the game on the screen was opened or last played.
    pub(super) used_on: Day,
    /// It is between games, which is a good time to offer a backup.
    pub(super) may_remind: bool,
    pub(super) waiting: Vec<Task<G>>,
    pub(super) jobs: Vec<Job>,
    /// What has happened since the last command was answered.
    pub(super) events: Vec<Event<G>>,
    /// The failure to save that was last told of.
    pub(super) failure: Option<Failure>,
}

pub struct DeletedGame {
    pub id: u64,
    pub slot: Option<Slot>,
    pub game: StoredGame,
}

/// Why a task or a query did not finish.
#[derive(Debug)]
pub enum Stop {
    /// Try again at the next [`Event::Refreshed`].
    Unread,
    Refused(Error),
}

impl From<Unread> for Stop {
    fn from(_: Unread) -> Self {
        Self::Unread
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

/// What a command has still to do, once the games that it needs have been read.
pub type Task<G> = Box<dyn Fn(&mut Session<G>) -> Result<(), Stop>>;
