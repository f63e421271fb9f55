//! A game with all that undo must not rewind.

use super::options::Variant;
use super::origin::Standing;
use super::{Game, GameMeta, Help, Origin, Placing, Progress, ScoreCategory, Step, Summary};
use tilecade::Cause;
use tilecade_words::Error;

/// With fewer moves than this, being marked assisted costs the player nothing worth asking about.
const MOVES_AT_STAKE: u64 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved<G> {
    pub meta: GameMeta,
    pub game: G,
}

impl<G: Game> Saved<G> {
    /// The game's own progress, but over too if its race has ended early.
    pub fn progress(&self) -> Progress {
        let mut progress = self.game.progress();
        progress.is_over |= self.meta.has_ended_early;
        progress
    }

    /// Returns `None` if nothing changed.
    pub fn apply(&mut self, action: G::Action) -> Option<G::Diff> {
        if self.meta.has_ended_early {
            return None;
        }
        let diff = self.game.apply(action)?;
        if let Some(help) = G::help_in(action) {
            self.take_help(help);
        }
        let meta = &mut self.meta;
        meta.shows_win = !meta.has_won && self.game.progress().is_won;
        meta.has_won |= meta.shows_win;
        meta.end_dismissed = false;
        if self.moves_left_in_race() == Some(0) && !self.game.progress().is_over {
            self.meta.has_ended_early = true;
        }
        self.update_placing();
        Some(diff)
    }

    /// Applies the steps that have been stored, as far as they can be read.
    pub fn apply_steps(&mut self, steps: &str) -> Result<(), Error> {
        for text in steps.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
            let is_sound = match G::read_step(text).ok_or(Cause::Damaged)? {
                Step::Action(action) => self.apply(action).is_some(),
                Step::CloseResult => self.close_result(),
                Step::MarkAssisted => {
                    self.game.mark_assisted();
                    true
                }
            };
            if !is_sound {
                return Err(Cause::Damaged.into());
            }
        }
        Ok(())
    }

    /// A game that cannot be lost would outlast any rival, so its race is as long as the rival's game.
    pub fn moves_left_in_race(&self) -> Option<u64> {
        if self.game.can_be_lost() {
            return None;
        }
        let length = self.meta.origin.rival()?.result::<G>()?.moves;
        (length > 0).then(|| length.saturating_sub(self.game.progress().moves))
    }

    pub fn may_finish_race(&self) -> bool {
        // A rematch with no move would be nothing to race.
        let is_empty_rematch =
            self.meta.origin == Origin::Rematch && self.game.progress().moves == 0;
        self.meta.origin.is_raced() && !self.progress().is_over && !is_empty_rematch
    }

    /// Ends a race with its score as it stands. Returns whether there was one to end.
    pub fn finish_race(&mut self) -> bool {
        if !self.may_finish_race() {
            return false;
        }
        self.meta.has_ended_early = true;
        self.meta.shows_win = false;
        self.meta.end_dismissed = false;
        self.update_placing();
        true
    }

    fn update_placing(&mut self) {
        if self.meta.origin.rival().is_none() {
            return;
        }
        let progress = self.progress();
        if let Origin::Race(rival) = &mut self.meta.origin {
            // The rival's game is not replayed until it matters.
            let theirs = if progress.is_over {
                rival.result::<G>()
            } else {
                None
            };
            rival.placing = theirs.map_or(Placing::Racing, |theirs| Placing::of(progress, theirs));
        }
    }

    /// Returns whether the game has not had that kind of help before.
    pub fn take_help(&mut self, help: Help) -> bool {
        if self.meta.has_ended_early || self.meta.help.contains(&help) {
            return false;
        }
        // From its first help, it compares with another best.
        if self.meta.help.is_empty() {
            self.meta.has_beaten_best = false;
        }
        self.game.mark_assisted();
        self.meta.help.push(help);
        true
    }

    /// Whether taking help would cost this game its place among the unaided.
    pub fn has_much_at_stake(&self) -> bool {
        if let Origin::DailyPuzzle(_) = self.meta.origin {
            return !self.game.progress().is_assisted;
        }
        self.standing().score_category == Some(ScoreCategory::Unaided)
            && self.game.progress().moves >= MOVES_AT_STAKE
    }

    pub fn shows_end(&self) -> bool {
        self.progress().is_over && !self.meta.end_dismissed
    }

    pub fn shows_result(&self) -> bool {
        self.meta.shows_win || self.shows_end()
    }

    /// Closes the card about the win or the end. Returns whether there was one.
    pub fn close_result(&mut self) -> bool {
        // A reply has nothing to show but its result.
        if self.meta.origin.is_reply() {
            return false;
        }
        let had_result = self.shows_result();
        self.meta.shows_win = false;
        self.meta.end_dismissed = self.progress().is_over;
        had_result
    }

    pub fn standing(&self) -> Standing {
        self.meta
            .origin
            .standing(self.game.variant().name(), self.game.progress().is_assisted)
    }

    pub fn summary(&self) -> Summary {
        let progress = self.progress();
        Summary {
            meta: self.meta.without_rivals_record(),
            rules: self.game.variant().name(),
            moves: progress.moves,
            score: progress.score,
            peak: progress.peak,
            over: progress.is_over,
            assisted: progress.is_assisted,
            time: progress.time,
        }
    }

    pub fn write(&self) -> String {
        let mut summary = self.summary();
        summary.meta.origin = self.meta.origin.clone();
        summary.write() + &self.game.write()
    }

    /// Replays the record, and checks that it leads where the summary says.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_after(text, None)
    }

    /// The same, but sooner if `known` is an earlier state of the game.
    pub fn read_after(text: &str, known: Option<&G>) -> Result<Self, Error> {
        let (told, record) = Summary::read(text, G::COMPUTER_RIVALS)?;
        let game = G::read(record, told.moves as usize, known)?;
        let reached = game.progress();
        let is_as_told = game.variant().name() == told.rules
            && reached.moves == told.moves
            && reached.score == told.score
            && reached.peak == told.peak;
        if !is_as_told {
            return Err(Cause::Damaged.into());
        }
        Ok(Self {
            meta: told.meta,
            game,
        })
    }
}
