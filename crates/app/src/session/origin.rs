//! Where a game came from and what help it had, and what follows from those.

use super::{Day, Rival, Slot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Dealt here, to this player.
    #[default]
    Own,
    /// A day's whole game.
    Daily(Day),
    /// A try at a day's puzzle.
    DailyPuzzle(Day),
    /// Opened by a link.
    Shared,
    Imported,
    /// Played on from the middle of another game.
    Practice,
    /// Set by the page.
    Puzzle,
    Race(Rival),
    /// The result of a race, from a link: the responder's game, with the challenger's as its rival.
    Reply(Option<Rival>),
    /// Dealt after a result, to be sent as the next challenge.
    Rematch,
}

/// Which best score and statistics a game counts toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreCategory {
    Unaided,
    Assisted,
}

impl ScoreCategory {
    pub fn of(is_assisted: bool) -> Self {
        if is_assisted {
            Self::Assisted
        } else {
            Self::Unaided
        }
    }
}

pub struct Standing {
    /// Where it opens.
    pub slot: Slot,
    /// `None` if it counts toward nothing.
    pub score_category: Option<ScoreCategory>,
}

impl Origin {
    pub fn rival(&self) -> Option<&Rival> {
        match self {
            Self::Race(rival) => Some(rival),
            Self::Reply(challenge) => challenge.as_ref(),
            _ => None,
        }
    }

    pub fn day(&self) -> Option<Day> {
        match *self {
            Self::Daily(day) | Self::DailyPuzzle(day) => Some(day),
            _ => None,
        }
    }

    /// Whether such a game gives the day's result, if it has that day's tiles. In any other, the moves may be another's.
    pub fn may_be_daily_result(&self) -> bool {
        self.day().is_some() || self.is_raced()
    }

    pub fn is_reply(&self) -> bool {
        matches!(self, Self::Reply(_))
    }

    /// Whether Restart deals a fresh game for the next challenge, and not this one again.
    pub fn restarts_as_rematch(&self) -> bool {
        matches!(self, Self::Reply(_) | Self::Rematch)
    }

    /// Whether it is one side of a race, which the player may finish at any time.
    pub fn is_raced(&self) -> bool {
        matches!(self, Self::Race(_) | Self::Rematch)
    }

    /// The one place that decides where a game opens and what it counts toward.
    pub fn standing(&self, rules: String, is_assisted: bool) -> Standing {
        let score_category = Some(ScoreCategory::of(is_assisted));
        match self {
            Self::Own => Standing {
                slot: Slot::Own(rules),
                score_category,
            },
            Self::Daily(_) => Standing {
                slot: Slot::Daily,
                score_category,
            },
            Self::DailyPuzzle(_) => Standing {
                slot: Slot::Daily,
                score_category: None,
            },
            Self::Puzzle => Standing {
                slot: Slot::Own(rules),
                score_category: None,
            },
            Self::Shared
            | Self::Imported
            | Self::Practice
            | Self::Race(_)
            | Self::Reply(_)
            | Self::Rematch => Standing {
                slot: Slot::Beside,
                score_category: None,
            },
        }
    }
}
