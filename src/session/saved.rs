//! A game with all that undo must not rewind.

use super::options::Params;
use super::origin::Standing;
use super::{Game, Help, Origin, Placing, Progress, Summary};
use crate::Error;
use crate::packing::damaged;

/// What is true of a game as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved<G> {
    pub facts: Facts,
    pub game: G,
}

impl<G: Game> Saved<G> {
    /// Returns `None` if nothing changed.
    pub fn apply(&mut self, action: G::Action) -> Option<G::Diff> {
        let diff = self.game.apply(action)?;
        if let Some(help) = G::help_in(action) {
            self.take_help(help);
        }
        let facts = &mut self.facts;
        facts.shows_win = !facts.has_won && self.game.progress().is_won;
        facts.has_won |= facts.shows_win;
        facts.end_dismissed = false;
        if let Origin::Race(rival) = &mut facts.origin
            && self.game.progress().is_over
            && let Ok(theirs) = rival.game::<G>()
        {
            rival.placing = Placing::of(self.game.progress(), theirs.progress());
        }
        Some(diff)
    }

    /// Returns whether the game has not had that kind of help before.
    pub fn take_help(&mut self, help: Help) -> bool {
        self.game.mark_assisted();
        let is_new = !self.facts.help.contains(&help);
        if is_new {
            self.facts.help.push(help);
        }
        is_new
    }

    pub fn shows_end(&self) -> bool {
        self.game.progress().is_over && !self.facts.end_dismissed
    }

    pub fn shows_message(&self) -> bool {
        self.facts.shows_win || self.shows_end()
    }

    /// Closes the message about the win or the end. Returns whether there was one.
    pub fn close_message(&mut self) -> bool {
        let had_message = self.shows_message();
        (self.facts.shows_win, self.facts.end_dismissed) = (false, self.game.progress().is_over);
        had_message
    }

    pub fn standing(&self) -> Standing {
        self.facts
            .origin
            .standing(self.game.variant().name(), self.game.progress().is_assisted)
    }

    pub fn summary(&self) -> Summary {
        let Progress {
            moves,
            score,
            peak,
            is_over: over,
            is_assisted: assisted,
            time,
            ..
        } = self.game.progress();
        Summary {
            facts: self.facts.clone(),
            rules: self.game.variant().name(),
            moves,
            score,
            peak,
            over,
            assisted,
            time,
        }
    }

    pub fn write(&self) -> String {
        self.summary().write() + &self.game.write()
    }

    /// Replays the record, and checks that it leads where the summary says.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_after(text, None)
    }

    /// The same, but sooner if `known` is an earlier state of the game.
    pub fn read_after(text: &str, known: Option<&G>) -> Result<Self, Error> {
        let (told, record) = Summary::read(text)?;
        let game = G::read(record, told.moves as usize, known)?;
        let Progress {
            moves, score, peak, ..
        } = game.progress();
        if (game.variant().name(), moves, score, peak)
            != (told.rules, told.moves, told.score, told.peak)
        {
            return Err(damaged());
        }
        Ok(Self {
            facts: told.facts,
            game,
        })
    }
}
