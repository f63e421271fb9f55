//! The ways to play 2048. Each is a [`Ruleset`] in a file of its own, and a line in [`Mode`].

pub mod power_ups;
pub mod puzzle;
pub mod race;
pub mod sprint;

use super::{Game, MAX_MOVES, Tile};
use crate::Error;
use crate::message::Text;
use power_ups::Stock;

/// **Frozen:** records number the modes in this order, and stored keys hold their names.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
#[non_exhaustive]
pub enum Mode {
    #[default]
    Classic,
    PowerUps,
    Sprint,
    Puzzle,
}

impl Mode {
    pub const fn ruleset(self) -> &'static Ruleset {
        match self {
            Self::Classic => &CLASSIC,
            Self::PowerUps => &power_ups::RULESET,
            Self::Sprint => &sprint::RULESET,
            Self::Puzzle => &puzzle::RULESET,
        }
    }
}

/// All that sets one mode apart.
pub struct Ruleset {
    pub name: Text,
    /// The game ends when its goal tile is made.
    pub has_goal: bool,
    pub may_limit_moves: bool,
    pub is_timed: bool,
    pub has_free_undo: bool,
    /// The power-ups that a game starts with.
    pub stock: Option<Stock>,
    /// Why the coach will not advise in this game, if it will not.
    pub objection: fn(&Game) -> Option<Text>,
    /// What the coach says of any advice that it gives.
    pub caveat: Option<Text>,
}

const CLASSIC: Ruleset = Ruleset {
    name: Text::ModeClassic,
    has_goal: false,
    may_limit_moves: false,
    is_timed: false,
    has_free_undo: true,
    stock: None,
    objection: |_| None,
    caveat: None,
};

/// A mode, with the figures that it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    mode: Mode,
    goal: Option<Tile>,
    max_moves: Option<usize>,
}

impl Terms {
    /// Drops what the mode has no use for. The goal is 2048 unless one is given.
    pub fn new(mode: Mode, goal: Option<Tile>, max_moves: Option<usize>) -> Self {
        let ruleset = mode.ruleset();
        let max_moves =
            max_moves.filter(|moves| ruleset.may_limit_moves && (1..=MAX_MOVES).contains(moves));
        Self {
            mode,
            goal: ruleset.has_goal.then(|| goal.unwrap_or(Tile::WINNING)),
            max_moves,
        }
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn goal(self) -> Option<Tile> {
        self.goal
    }

    pub fn max_moves(self) -> Option<usize> {
        self.max_moves
    }
}

/// Reads a goal that someone has written. A 2 or a 4 could appear by itself.
pub fn read_goal(text: &str) -> Result<Tile, Error> {
    let tile = text.parse().ok().and_then(|value| Tile::new(value).ok());
    tile.filter(|&tile| tile > Tile::FOUR)
        .ok_or_else(|| Error::new(Text::BadGoal).quoting(text))
}
