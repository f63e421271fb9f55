//! Boards that have been solved exactly, judged by what has been learnt from the solution: the chance that perfect play
//! makes the next top tile.
//!
//! That is the best chance that any such tiles can have, times a share of it that a network gives. A network alone would
//! overrate some boards, and a search would seek those out.

use crate::searching::bitboard::Bitboard;
use crate::searching::layouts::Layout;
use crate::searching::network::{Network, chance_from, take_stream};
use crate::searching::search::{Moves, Space};

/// No solved board's tiles add up to this much.
const MOST_SUM: usize = 2048;

/// The share of its ceiling that a board has, for that sum of the network's weights.
pub fn share_of_ceiling(sum: f32) -> f32 {
    chance_from(5.0 * sum)
}

/// For each top tile and sum of the tiles, the best chance of any board that play can come to, in 255ths.
pub struct Ceilings(pub Vec<u8>);

impl Ceilings {
    pub const COUNT: usize = 16 * MOST_SUM / 2;

    pub fn index(board: Bitboard) -> usize {
        let sum = (board.sum_of_tiles() as usize).min(MOST_SUM - 1);
        (usize::from(board.top_rank()) * MOST_SUM + sum) / 2
    }

    pub fn of(&self, board: Bitboard) -> f32 {
        f32::from(self.0[Self::index(board)]) / 255.0
    }
}

pub struct NextTile<L> {
    network: Network<L>,
    ceilings: Ceilings,
}

impl<L: Layout> NextTile<L> {
    pub fn read(file: &mut &[u8]) -> Option<Self> {
        Some(Self {
            network: Network::read(file, share_of_ceiling)?,
            ceilings: Ceilings(take_stream(file, Ceilings::COUNT)?),
        })
    }

    fn chance(&self, board: Bitboard) -> f32 {
        self.ceilings.of(board) * self.network.judge(board)
    }
}

/// A board's value is its chance of making the goal.
pub struct TowardGoal<'a, L> {
    next_tile: &'a NextTile<L>,
    goal: u8,
    /// By the rank of the top tile: the chance of making the goal, once the next top tile is made.
    onward: [f32; 16],
}

impl<'a, L: Layout> TowardGoal<'a, L> {
    pub fn new(next_tile: &'a NextTile<L>, goal: u64) -> Self {
        let goal = goal.ilog2() as u8;
        let mut onward = [0.0; 16];
        let mut chance = f32::from(goal < 16);
        for top in (1..goal.min(16)).rev() {
            onward[usize::from(top)] = chance;
            // A new top tile leaves little else on the board.
            let fresh = Bitboard(0).with_tile(0, top).with_tile(4, 3);
            chance *= next_tile.chance(fresh.with_tile(8, 2).with_tile(16, 1));
        }
        Self {
            next_tile,
            goal,
            onward,
        }
    }
}

impl<L: Layout> Space for TowardGoal<'_, L> {
    type Board = Bitboard;

    const FOLLOWS_EVERY_FOUR: bool = true;

    fn moves(&self) -> &impl Moves<Board = Bitboard> {
        &self.next_tile.network.slides
    }

    fn is_won(&self, board: Bitboard) -> bool {
        board.top_rank() >= self.goal
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        let top = board.top_rank();
        if top >= self.goal {
            return 1.0;
        }
        self.next_tile.chance(board) * self.onward[usize::from(top)]
    }

    fn stuck(&self, _: Bitboard) -> f32 {
        0.0
    }

    /// Every move's chance is shown, so each is searched as deep as the best.
    fn shortfall(&self, _: f32, _: f32) -> f32 {
        0.0
    }

    fn share_of_budget(&self, _: f32) -> f32 {
        1.0
    }

    fn key(&self, board: Bitboard) -> u64 {
        board.0
    }
}
