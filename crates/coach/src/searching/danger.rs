//! 4×4 boards, judged by their *danger*: the chance that a player who looks one move ahead gets stuck
//! within a few hundred moves. The network's weights add up to its log-odds.

use super::bitboard::Bitboard;
use super::layouts::FourByFour;
use super::network::Network;
use super::search::Space;

/// Below this, danger is too small to tell moves apart by.
const SLIGHT_DANGER: f32 = 0.0002;
/// A board in this much danger gets the budget as given.
const ORDINARY_DANGER: f32 = 0.03;

/// The log-odds that a [casual player](crate::casual) lasts, as a line in the danger's log-odds.
/// `cargo xtask bench grades 4x4` fits it to play-outs.
const CASUAL_AT_EVEN_DANGER: f32 = -2.92;
const CASUAL_SLOPE: f32 = -0.576;

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The chance that a casual player lasts from a board of that value.
pub fn casual_chance(value: f32) -> f32 {
    chance(CASUAL_AT_EVEN_DANGER + CASUAL_SLOPE * (-value / (1.0 + value).max(0.0)).ln())
}

/// A board's value is minus its danger.
pub struct Danger(Network<FourByFour>);

impl Danger {
    pub fn read(file: &[u8]) -> Option<Self> {
        Network::read(file, |log_odds| -chance(log_odds)).map(Self)
    }
}

impl Space for Danger {
    type Board = Bitboard;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Option<Bitboard>; 4] {
        self.0.slides.of(board)
    }

    fn empty_cells(&self, board: Bitboard) -> u64 {
        self.0.slides.empty_cells(board)
    }

    fn with_tile(&self, board: Bitboard, cell: u32, rank: u8) -> Bitboard {
        board.with_tile(cell, rank)
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        self.0.judge(board)
    }

    fn stuck(&self, _: Bitboard) -> f32 {
        -1.0
    }

    fn shortfall(&self, best: f32, value: f32) -> f32 {
        ((SLIGHT_DANGER - value) / (SLIGHT_DANGER - best)).ln() / 3.0
    }

    fn share_of_budget(&self, value: f32) -> f32 {
        (-value / ORDINARY_DANGER).clamp(0.05, 8.0)
    }

    fn key(&self, board: Bitboard) -> u64 {
        board.0.min(board.transposed().0)
    }
}
