//! Small boards, judged by the points to come. The network's weights add up to them, on its own scale.

use crate::searching::bitboard::Bitboard;
use crate::searching::layouts::Small;
use crate::searching::network::Network;
use crate::searching::search::{Moves, Space};

/// The boards that can follow one position. A board's value is what the game will score from that position on.
pub struct Points<'a, L> {
    network: &'a Network<L>,
    already_made: f32,
}

impl<'a, L: Small> Points<'a, L> {
    pub fn new(network: &'a Network<L>, root: Bitboard) -> Self {
        Self {
            network,
            already_made: network.slides.points(root),
        }
    }
}

impl<L: Small> Space for Points<'_, L> {
    type Board = Bitboard;

    fn moves(&self) -> &impl Moves<Board = Bitboard> {
        &self.network.slides
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        self.stuck(board) + self.network.judge(board)
    }

    fn stuck(&self, board: Bitboard) -> f32 {
        self.network.slides.points(board) - self.already_made
    }

    fn shortfall(&self, best: f32, value: f32) -> f32 {
        (best - value) / best.max(1.0)
    }

    fn share_of_budget(&self, _: f32) -> f32 {
        1.4
    }

    fn key(&self, board: Bitboard) -> u64 {
        if L::ROWS == L::COLS {
            board.0.min(board.transposed().0)
        } else {
            board.0
        }
    }
}
