//! The ways to play 2048. Each is a [`Mode`], and has a [`Ruleset`].

pub mod power_ups;

use super::{MAX_MOVES, Tile};
use crate::{Cause, Error};
use power_ups::Stock;

/// A way to play.
///
/// **Frozen:** records number the modes in this order, and stored keys hold their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// Play until no tile can move, with free undo.
    #[default]
    Classic,
    /// A few undos, swaps and clears, which large tiles earn.
    PowerUps,
    /// Make the goal tile as fast as possible.
    Sprint,
    /// Make the goal tile from a given board, perhaps within a limit of moves.
    Puzzle,
}

impl Mode {
    /// Its name in options and stored keys, which [`str::parse`] reads back.
    pub const fn name(self) -> &'static str {
        ["classic", "power-ups", "sprint", "puzzle"][self as usize]
    }

    /// What sets it apart.
    pub const fn ruleset(self) -> &'static Ruleset {
        match self {
            Self::Classic => &CLASSIC,
            Self::PowerUps => &POWER_UPS,
            Self::Sprint => &SPRINT,
            Self::Puzzle => &PUZZLE,
        }
    }
}

/// All that sets one mode apart.
#[non_exhaustive]
pub struct Ruleset {
    /// The game ends when its goal tile is made.
    pub has_goal: bool,
    /// The game may end after a set number of moves.
    pub may_limit_moves: bool,
    /// The game keeps the time of each move.
    pub is_timed: bool,
    /// Any move can be taken back.
    pub has_free_undo: bool,
    /// The power-ups that a game starts with.
    pub stock: Option<Stock>,
}

const CLASSIC: Ruleset = Ruleset {
    has_goal: false,
    may_limit_moves: false,
    is_timed: false,
    has_free_undo: true,
    stock: None,
};

const POWER_UPS: Ruleset = Ruleset {
    has_free_undo: false,
    stock: Some(Stock::FIRST),
    ..CLASSIC
};

const SPRINT: Ruleset = Ruleset {
    has_goal: true,
    is_timed: true,
    has_free_undo: false,
    ..CLASSIC
};

const PUZZLE: Ruleset = Ruleset {
    has_goal: true,
    may_limit_moves: true,
    ..CLASSIC
};

/// A mode, with the figures that it needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ModeConfig {
    mode: Mode,
    goal: Option<Tile>,
    max_moves: Option<usize>,
}

impl ModeConfig {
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

    /// The mode.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The tile that ends the game.
    pub fn goal(self) -> Option<Tile> {
        self.goal
    }

    /// The number of moves that ends the game.
    pub fn max_moves(self) -> Option<usize> {
        self.max_moves
    }
}

/// Reads a goal that someone has written. A 2 or a 4 could appear by itself.
pub fn read_goal(text: &str) -> Result<Tile, Error> {
    let tile = text.parse().ok().and_then(|value| Tile::new(value).ok());
    tile.filter(|&tile| tile > Tile::FOUR)
        .ok_or_else(|| Error::new(Cause::BadGoal).quoting(text))
}
