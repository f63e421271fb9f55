//! The ways to judge a board. Each gives every move's worth, in a [`Stake`] that a player can understand.

use super::bitboard::Bitboard;
use super::casual::chance_by_play_outs;
use super::danger::{Danger, casual_chance};
use super::evaluation::Evaluation;
use super::general::Boards;
use super::layouts::Small;
use super::memo::Memo;
use super::network::Network;
use super::points::Points;
use super::search::{Effort, Space, Values, best_of, search};
use crate::{Solution, Stake};
use std::cell::RefCell;
use tilecade::Direction;
use tilecade::g2048::{Board, Fours};

/// For the chart, where there is nothing better. That puts it within about six points.
const PLAY_OUTS: u64 = 64;

const LATE_SUM: u32 = 6_144;

pub struct Task<'a> {
    pub board: &'a Board,
    pub fours: Fours,
    pub effort: Effort,
    pub memo: &'a mut Memo,
}

/// It is asked only of boards that it can read: those of its size, that fit a [`Bitboard`] if it uses one.
pub trait Judge {
    fn stake(&self) -> Stake;

    /// The best move, and each move's worth.
    fn worths(&self, task: Task) -> (Option<Direction>, Values);

    /// The board's worth at a glance.
    fn glance(&self, board: &Board, fours: Fours) -> f32;

    /// The share of that many casual play-outs that last, from a board that awaits its spawn.
    fn play_out(&self, slid: &Board, fours: Fours, count: u64) -> f32;

    /// The chance of lasting after a move of that worth.
    fn chance(&self, slid: &Board, fours: Fours, _worth: f32) -> f32 {
        self.play_out(slid, fours, PLAY_OUTS)
    }
}

fn bits(board: &Board) -> Bitboard {
    Bitboard::pack(board).expect("the coach has checked that it fits")
}

fn with_best(values: Values) -> (Option<Direction>, Values) {
    (best_of(values).map(|(direction, _)| direction), values)
}

fn at_a_glance<S: Space>(space: &S, board: S::Board) -> f32 {
    space
        .slides(board)
        .into_iter()
        .flatten()
        .map(|slid| space.evaluate(slid))
        .fold(space.stuck(board), f32::max)
}

impl Judge for Danger {
    fn stake(&self) -> Stake {
        Stake::Chance
    }

    fn worths(
        &self,
        Task {
            board,
            fours,
            effort,
            memo,
        }: Task,
    ) -> (Option<Direction>, Values) {
        // A review of an ordinary game must be quick, and its small tiles need less foresight.
        let effort = if bits(board).sum_of_tiles() < LATE_SUM {
            Effort(effort.0 / 6)
        } else {
            effort
        };
        let (best, values) = with_best(search(self, memo, bits(board), fours, effort));
        (best, values.map(|value| value.map(casual_chance)))
    }

    fn glance(&self, board: &Board, _: Fours) -> f32 {
        casual_chance(at_a_glance(self, bits(board)))
    }

    fn play_out(&self, slid: &Board, fours: Fours, count: u64) -> f32 {
        chance_by_play_outs(self, bits(slid), fours, count)
    }

    fn chance(&self, _: &Board, _: Fours, worth: f32) -> f32 {
        worth
    }
}

impl<L: Small> Judge for Network<L> {
    fn stake(&self) -> Stake {
        Stake::Points
    }

    fn worths(
        &self,
        Task {
            board,
            fours,
            effort,
            memo,
        }: Task,
    ) -> (Option<Direction>, Values) {
        let root = lying::<L>(board);
        let [up, down, left, right] = search(&Points::new(self, root), memo, root, fours, effort);
        with_best(if board.size() == L::size() {
            [up, down, left, right]
        } else {
            [left, right, up, down]
        })
    }

    fn glance(&self, board: &Board, _: Fours) -> f32 {
        at_a_glance(&Points::new(self, lying::<L>(board)), lying::<L>(board))
    }

    fn play_out(&self, slid: &Board, fours: Fours, count: u64) -> f32 {
        chance_by_play_outs(
            &Points::new(self, lying::<L>(slid)),
            lying::<L>(slid),
            fours,
            count,
        )
    }
}

/// An upright board is turned on its side, as its network knows it.
fn lying<L: Small>(board: &Board) -> Bitboard {
    if board.size() == L::size() {
        bits(board)
    } else {
        bits(board).transposed()
    }
}

/// Any board. The hand-made evaluation picks the move, but has no unit, so play-outs measure what it doubts.
impl Judge for Evaluation {
    fn stake(&self) -> Stake {
        Stake::Chance
    }

    fn worths(
        &self,
        Task {
            board,
            fours,
            effort,
            memo,
        }: Task,
    ) -> (Option<Direction>, Values) {
        const DOUBTFUL: f32 = 0.04;
        let space = Boards::new(self, *board);
        let values = search(&space, memo, *board, fours, effort);
        let Some((best, best_value)) = best_of(values) else {
            return (None, values);
        };
        let chance = |direction| {
            board
                .after_slide(direction)
                .map_or(0.0, |slid| self.play_out(&slid, fours, PLAY_OUTS))
        };
        let best_chance = std::cell::LazyCell::new(|| chance(best));
        let share =
            |direction: Direction| match space.shortfall(best_value, values[direction as usize]?) {
                shortfall if shortfall < DOUBTFUL => Some(1.0),
                // Too few play-outs last to measure by.
                shortfall if *best_chance == 0.0 => Some((1.0 - shortfall).max(0.0)),
                shortfall => {
                    Some((chance(direction) / *best_chance).clamp((1.0 - shortfall).max(0.0), 1.0))
                }
            };
        (Some(best), Direction::ALL.map(share))
    }

    /// Too slow to measure for every spawn, so only being stuck counts.
    fn glance(&self, board: &Board, _: Fours) -> f32 {
        f32::from(!board.is_stuck())
    }

    fn play_out(&self, slid: &Board, fours: Fours, count: u64) -> f32 {
        chance_by_play_outs(&Boards::new(self, *slid), *slid, fours, count)
    }
}

/// Boards of up to six cells, which are solved in a moment.
pub struct Solver {
    pub evaluation: Evaluation,
    /// The last solution, which serves for the rest of its game.
    pub last: RefCell<Option<(Board, Fours, Solution)>>,
}

impl Solver {
    fn values(&self, board: &Board, fours: Fours) -> Values {
        let mut last = self.last.borrow_mut();
        let legal = Direction::ALL.map(|direction| board.after_slide(direction).is_some());
        let known = last
            .as_ref()
            .filter(|(root, known, _)| (root.size(), *known) == (board.size(), fours));
        let values = known
            .map(|(.., solution)| solution.values(board))
            .filter(|it| it.map(|it| it.is_some()) == legal);
        values.unwrap_or_else(|| {
            *last = Solution::of(board, fours).map(|solution| (*board, fours, solution));
            last.as_ref()
                .map_or([None; 4], |(.., solution)| solution.values(board))
        })
    }
}

impl Judge for Solver {
    fn stake(&self) -> Stake {
        Stake::Points
    }

    fn worths(&self, task: Task) -> (Option<Direction>, Values) {
        with_best(self.values(task.board, task.fours))
    }

    fn glance(&self, board: &Board, fours: Fours) -> f32 {
        best_of(self.values(board, fours)).map_or(0.0, |(_, value)| value)
    }

    fn play_out(&self, slid: &Board, fours: Fours, count: u64) -> f32 {
        self.evaluation.play_out(slid, fours, count)
    }
}
