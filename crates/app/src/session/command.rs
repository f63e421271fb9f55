//! The one way into a session, and the one way out.

use super::backup::Contents;
use super::{Cue, Day, Failure, Game, Help, Opponent, RestoreCount, Saved};
use std::rc::Rc;
use tilecade::Seed;
use tilecade_words::Error;

pub enum Command<G: Game> {
    Play(G::Action),
    TakeHelp(Help),
    /// The same for the game with that id, which need not be on the screen.
    TakeHelpIn(u64, Help),
    /// Close the card about the win or the end.
    CloseResult,
    /// Stop a timed game's clock, and store any actions that were left for later.
    Pause,
    /// Start that clock again. So does any action.
    Unpause,
    /// Go on with what the database has answered, and follow what other tabs have stored.
    Refresh,
    NewGame,
    /// The same with that seed, for this one game.
    NewGameWith(Seed),
    /// Start a game that counts as the player's, and leave their own game where it is.
    NewGameBeside(Option<Seed>),
    /// Go back to the start of a puzzle or a race.
    Restart,
    /// Return to the game that the last [`Event::Archived`] told of.
    BringBack,
    /// Return to the player's own game.
    GoHome,
    /// Play the player's own game of that variant.
    Choose(G::Variant),
    /// Go to the latest try at that day's game, or to a new one if that was lost.
    OpenDaily(Day),
    /// Go on with the game that has that id.
    Resume(u64),
    /// Play on from this game's position, beside the player's own game.
    Practise(G),
    /// Play this game's seed from the start, beside the player's own game, with it as the rival.
    Race(G, Opponent),
    /// End the race on the screen, with its score as it stands.
    FinishRace,
    /// After a race's result, deal a game by the same rules, to be sent as the next challenge.
    Rematch,
    /// A replay of this game has taken the screen, or with `None` has left it.
    Watch(Option<Box<Saved<G>>>),
    /// An empty link goes home.
    OpenLink(String),
    /// Open a game beside the player's own, or restore a backup.
    Import(Vec<u8>),
    /// The same, but a game takes the place of the player's own. Only `importGame()` does this.
    ImportInPlace(Vec<u8>),
    MakeBackup,
    /// Replay a backup's games, and count those that are new.
    CheckBackup(Rc<Contents>),
    /// Add a backup that has been checked to what is stored.
    Restore(Rc<Contents>),
    /// Take over the save of the game that this one replaced on a site, or with `None` decline it.
    Inherit(Option<OriginalSave<G>>),
    /// Delete the game with that id, unless it is on the screen.
    Delete(u64),
    /// Bring back every game that was deleted since [`Session::deletions`](super::Session::deletions) gave that
    /// number. A deletion that is still waiting for the database is among them.
    UndeleteSince(usize),
    /// Store each value under its name, which begins with one of [`Game::OWN_KEYS`]. An empty value removes it.
    Keep(Vec<(String, String)>),
    Set {
        name: String,
        value: String,
    },
}

pub struct OriginalSave<G: Game> {
    pub game: Option<G>,
    pub variant: G::Variant,
    pub best: u64,
}

#[derive(strum::IntoStaticStr)]
pub enum Event<G: Game> {
    Played(G::Action, G::Diff),
    /// The action would have changed nothing.
    Blocked(G::Action),
    Won,
    Ended,
    BecameAssisted,
    ResultClosed,
    /// Another tab has changed the game. It is given as it was then, since an action may come next.
    SyncedFromTab(G),
    /// Another tab moved in this game at the same time. This copy goes on beside that one, as a game of its own.
    WentApart,
    /// Another game is on the screen.
    GameChanged,
    /// The game that was replaced is in the history, and can be brought back.
    Archived,
    /// The player has left the game that a link opened, or has played on from a shared one.
    LinkClosed,
    /// The player has played on from what is now on the screen, in the game with that id.
    PlayedOnBefore(u64),
    /// The player has started the daily game again, and left the unfinished try that has that id.
    TryLeft(u64),
    /// Anything that is stored may have changed or have been read.
    Refreshed,
    /// How many games of a backup have been made, checked or restored.
    Progress {
        done: usize,
        total: usize,
    },
    BackupMade {
        file: String,
        /// If not, the database could not be read, and the file has only what was in memory.
        is_whole: bool,
    },
    BackupChecked {
        contents: Rc<Contents>,
        new_games: usize,
    },
    BackupRefused(Error),
    Restored(RestoreCount),
    Deleted,
    Undeleted,
    /// A save could not be read, and has been kept aside.
    Unreadable(Error),
    /// This browser deletes the storage of a site that is not visited, and there is much to lose.
    BackupDue,
    SavingStopped(Failure),
    SavingResumed,
    /// The command was refused, and changed nothing.
    Refused(Error),
}

impl<G: Game> Event<G> {
    /// What it sounds and feels like. `saved` is the game that it left.
    pub fn cue(&self, saved: &Saved<G>) -> Option<Cue> {
        match self {
            Self::Played(action, diff) => saved.game.cue(*action, Some(diff)),
            Self::Blocked(action) => saved.game.cue(*action, None),
            Self::Won => Some(Cue::Win),
            // One move can be both, and the win is the news.
            Self::Ended if !saved.meta.shows_win => Some(Cue::End),
            _ => None,
        }
    }
}
