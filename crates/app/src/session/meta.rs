//! What undo must not rewind.

use super::{Help, Origin};

/// What is true of a game as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameMeta {
    /// Tells games apart in the history and across backups.
    pub id: u64,
    /// When it was first played, in milliseconds since 1970, or 0 if that is not known.
    pub started: u64,
    pub origin: Origin,
    pub help: Vec<Help>,
    /// The win has been counted, so undoing and winning again shows nothing.
    pub has_won: bool,
    pub shows_win: bool,
    pub end_dismissed: bool,
    /// A race has been finished, though its game could go on. Nothing can change it now.
    pub has_ended_early: bool,
    /// Its latest points took it above the best score, and not only level with it.
    pub has_beaten_best: bool,
}

impl GameMeta {
    /// A copy that is enough to list the game by.
    pub(super) fn without_rivals_record(&self) -> Self {
        let origin = match &self.origin {
            Origin::Race(rival) => Origin::Race(rival.without_record()),
            origin => origin.clone(),
        };
        let help = self.help.clone();
        Self {
            origin,
            help,
            ..*self
        }
    }
}
