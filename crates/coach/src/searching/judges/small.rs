//! The judge of 2×4, 3×3 and 3×4 boards.

use super::next_tile::{NextTile, TowardGoal};
use super::points::Points;
use super::{Judge, Task, Weighing};
use crate::searching::bitboard::Bitboard;
use crate::searching::layouts::Small;
use crate::searching::network::Network;
use crate::searching::search::{Space, Values, search};
use tilecade::g2048::Board;

pub struct SmallJudge<L> {
    points: Network<L>,
    /// Only a size that has been solved has this one.
    next_tile: Option<NextTile<L>>,
}

impl<L: Small> SmallJudge<L> {
    pub fn read(mut file: &[u8]) -> Option<Self> {
        let points = Network::read(&mut file, L::points)?;
        let mut next_tile = None;
        if L::IS_SOLVED {
            next_tile = Some(NextTile::read(&mut file)?);
        }
        Some(Self { points, next_tile })
    }

    /// An upright board is turned on its side, as its networks know it.
    fn lying(board: &Board) -> Bitboard {
        if board.size() == L::size() {
            Bitboard::of(board)
        } else {
            Bitboard::of(board).transposed()
        }
    }

    fn search_in(space: &impl Space<Board = Bitboard>, task: &mut Task) -> Values {
        let root = Self::lying(task.board);
        let [up, down, left, right] = search(space, task.memo, root, task.fours, task.effort);
        if task.board.size() == L::size() {
            [up, down, left, right]
        } else {
            [left, right, up, down]
        }
    }
}

impl<L: Small> Judge for SmallJudge<L> {
    fn values(&self, task: &mut Task) -> Values {
        Self::search_in(&Points::new(&self.points, Self::lying(task.board)), task)
    }

    fn weigh(&self, task: &mut Task, goal: u64) -> Weighing {
        let mut chances = None;
        if let Some(next_tile) = &self.next_tile {
            chances = Some(Self::search_in(&TowardGoal::new(next_tile, goal), task));
        }
        Weighing::of_points(self.values(task), chances)
    }
}
