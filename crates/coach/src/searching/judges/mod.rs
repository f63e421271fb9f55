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
        let weighing = self.weigh(task, goal);
        Weighing {
            chances: None,
            shares: weighing.shares.or(weighing.chances),
            ..weighing
        }
    }
}

/// A move is about as safe as the safest if it gives up no more than this share of the chance.
const ABOUT_AS_SAFE: f32 = 0.0025;

/// With a lower chance than this, the goal is no guide to play.
const HOPELESS: f32 = 0.01;

pub struct Weighing {
    pub best: Option<Direction>,
    /// The best move is also the one that lasts best, so that needs no search of its own.
    pub is_best_to_last: bool,
    /// Each move's chance of making the goal with good play, if the judge can tell.
    pub chances: Option<Values>,
    /// For where the chances cannot grade the moves: how much of the best move's worth each keeps.
    pub shares: Option<Values>,
}

impl Weighing {
    /// The best move is the one that is ranked highest, of those that are about as safe as the safest.
    fn of_chances(chances: Values, ranking: Values) -> Self {
        let is_safe = about_as_safe(chances);
        let of_the_safe = std::array::from_fn(|way| ranking[way].filter(|_| is_safe[way]));
        Self {
            best: best_of(of_the_safe).map(|(direction, _)| direction),
            is_best_to_last: false,
            chances: Some(chances),
            shares: None,
        }
    }

    /// By the points that each move leads to, and by its chance too where that is known.
    fn of_points(points: Values, chances: Option<Values>) -> Self {
        if let Some(chances) = chances
            && best_of(chances).is_some_and(|(_, most)| most >= HOPELESS)
        {
            return Self::of_chances(chances, points);
        }
        let best = best_of(points);
        let share = |points: f32| match best {
            Some((_, most)) if most >= 1.0 => points / most,
            _ => 1.0,
        };
        Self {
            best: best.map(|(direction, _)| direction),
            is_best_to_last: true,
            chances,
            shares: Some(points.map(|points| points.map(share))),
        }
    }
}

fn about_as_safe(chances: Values) -> [bool; 4] {
    let most = best_of(chances).map_or(0.0, |(_, most)| most);
    chances.map(|chance| chance.is_some_and(|chance| most - chance <= ABOUT_AS_SAFE * most))
}
