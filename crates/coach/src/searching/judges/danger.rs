//! 4×4 boards, judged by their *danger*: the chance that a player who looks one move ahead gets stuck
//! within a few hundred moves. The network's weights add up to its log-odds.

use crate::searching::bitboard::{Bitboard, Target};
use crate::searching::layouts::FourByFour;
use crate::searching::network::{Network, chance_from};
use crate::searching::search::{Moves, Space};
use tilecade::g2048::Fours;

/// Below this, danger is too small to tell moves apart by.
const SLIGHT_DANGER: f32 = 0.0002;

/// A board in this much danger gets the budget as given.
fn ordinary_danger(fours: Fours) -> f32 {
    match fours {
        Fours::Tenth => 0.03,
        Fours::Half => 0.2,
    }
}

pub fn read_network(file: &mut &[u8]) -> Option<Network<FourByFour>> {
    Network::read(file, chance_from)
}

/// A board's value is minus its danger.
#[derive(Clone, Copy)]
pub struct Danger<'a> {
    pub network: &'a Network<FourByFour>,
    pub fours: Fours,
    /// There is no danger once this is made.
    pub target: Option<Target>,
}

impl Space for Danger<'_> {
    type Board = Bitboard;

    fn moves(&self) -> &impl Moves<Board = Bitboard> {
        &self.network.slides
    }

    #[inline(always)]
    fn is_won(&self, board: Bitboard) -> bool {
        self.target.is_some_and(|target| target.is_made(board))
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        if self.is_won(board) {
            0.0
        } else {
            -self.network.judge(board)
        }
    }

    fn stuck(&self, _: Bitboard) -> f32 {
        -1.0
    }

    fn shortfall(&self, best: f32, value: f32) -> f32 {
        ((SLIGHT_DANGER - value) / (SLIGHT_DANGER - best)).ln() / 3.0
    }

    fn share_of_budget(&self, value: f32) -> f32 {
        (-value / ordinary_danger(self.fours)).clamp(0.05, 8.0)
    }

    fn key(&self, board: Bitboard) -> u64 {
        board.0.min(board.transposed().0)
    }
}
