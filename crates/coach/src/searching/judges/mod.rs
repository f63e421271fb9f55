//! The ways to judge a board, one for each kind of size.

mod casual;
pub mod chances;
pub mod danger;
pub mod four_by_four;
pub mod general;
pub mod limit;
pub mod next_tile;
pub mod pace;
mod points;
pub mod small;
pub mod solver;

use super::memo::Memo;
use super::search::{Effort, Values, best_of};
use tilecade::Direction;
use tilecade::g2048::{Board, Fours};

pub struct Task<'a> {
    pub board: &'a Board,
    pub fours: Fours,
    pub effort: Effort,
    /// No other move's chance will be read.
    pub needs_only_the_best: bool,
    pub memo: &'a mut Memo,
}

/// It is asked only of boards that it can read: those of its size, that fit a bitboard if it uses one.
pub trait Judge {
    /// How well each move lasts, in a unit of the judge's own. More is better.
    fn values(&self, task: &mut Task) -> Values;

    /// Judges each move as a way to that tile, which is larger than any on the board.
    fn weigh(&self, task: &mut Task, goal: u64) -> Weighing;

    /// The same with only that many moves left. A judge that cannot tell how long a goal takes gives no chances.
    fn weigh_in_time(&self, task: &mut Task, goal: u64, _moves: usize) -> Weighing {
        let mut weighing = self.weigh(task, goal);
        if let Worths::Chances(chances) = weighing.worths {
            weighing.worths = Worths::Shares(chances);
        }
        weighing
    }
}

pub struct Weighing {
    pub best: Option<Direction>,
    /// The best move is also the one that lasts best, so that needs no search of its own.
    pub is_best_to_last: bool,
    pub worths: Worths,
}

pub enum Worths {
    /// Each move's chance of making the goal, with good play.
    Chances(Values),
    /// For a judge that cannot tell that: how much of the best move's worth each move keeps.
    Shares(Values),
}

impl Weighing {
    /// The best move is the one with the highest chance.
    pub fn of_chances(chances: Values) -> Self {
        Self {
            best: best_of(chances).map(|(direction, _)| direction),
            is_best_to_last: false,
            worths: Worths::Chances(chances),
        }
    }
}
