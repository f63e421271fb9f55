//! A long task of the session's, and how far it has got.

use super::contents::Contents;
use super::export::Export;
use super::restore::Restore;
use crate::session::GameInfo;
use std::rc::Rc;
use tilecade_words::Error;

pub enum Job {
    BeginExport,
    Export(Export),
    Check {
        contents: Rc<Contents>,
        done: usize,
        new_games: usize,
    },
    BeginRestore(Rc<Contents>),
    Restore {
        restore: Restore,
        /// The games that had not been played here, and so open where the backup's player left off.
        unplayed: Vec<&'static GameInfo>,
    },
}

impl Job {
    pub fn check(contents: Rc<Contents>) -> Self {
        Self::Check {
            contents,
            done: 0,
            new_games: 0,
        }
    }

    /// For a program, which has no progress to show: every game is replayed at once.
    pub fn checked_restore(contents: Contents) -> Result<Self, Error> {
        for index in 0..contents.games.len() {
            contents.check_game(index)?;
        }
        Ok(Self::BeginRestore(Rc::new(contents)))
    }
}
