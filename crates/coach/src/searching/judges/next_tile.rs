//! Boards that have been solved exactly, judged by a network that has learnt from the solution. Its weights add up to
//! the log-odds that perfect play makes the next top tile.

use crate::searching::bitboard::Bitboard;
use crate::searching::layouts::Layout;
use crate::searching::network::{Network, chance_from};
use crate::searching::search::Space;

/// The chance for that sum of the network's weights.
pub fn chance_of_next_tile(sum: f32) -> f32 {
    chance_from(2.5 * sum)
}

pub fn read_network<L: Layout>(file: &mut &[u8]) -> Option<Network<L>> {
    Network::read(file, chance_of_next_tile)
}

/// A board's value is its chance of making the goal.
pub struct TowardGoal<'a, L> {
    network: &'a Network<L>,
    goal: u8,
    /// By the rank of the top tile: the chance of making the goal, once the next top tile is made.
    onward: [f32; 16],
}

impl<'a, L: Layout> TowardGoal<'a, L> {
    pub fn new(network: &'a Network<L>, goal: u64) -> Self {
        let goal = goal.ilog2() as u8;
        let mut onward = [0.0; 16];
        let mut chance = f32::from(goal < 16);
        for top in (1..goal.min(16)).rev() {
            onward[usize::from(top)] = chance;
            // A new top tile leaves little else on the board.
            let fresh = Bitboard(0).with_tile(0, top).with_tile(4, 2);
            chance *= network.judge(fresh.with_tile(8, 1));
        }
        Self {
            network,
            goal,
            onward,
        }
    }
}

impl<L: Layout> Space for TowardGoal<'_, L> {
    type Board = Bitboard;

    const FOLLOWS_EVERY_FOUR: bool = true;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Option<Bitboard>; 4] {
        self.network.slides.of(board)
    }

    fn empty_cells(&self, board: Bitboard) -> u64 {
        self.network.slides.empty_cells(board)
    }

    fn with_tile(&self, board: Bitboard, cell: u32, rank: u8) -> Bitboard {
        board.with_tile(cell, rank)
    }

    fn is_won(&self, board: Bitboard) -> bool {
        board.top_rank() >= self.goal
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        let top = board.top_rank();
        if top >= self.goal {
            return 1.0;
        }
        self.network.judge(board) * self.onward[usize::from(top)]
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
