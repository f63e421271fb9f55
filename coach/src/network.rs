//! The fast path: 4×4 boards, judged by an n-tuple network.
//!
//! The weights of a board's [patterns](crate::patterns) add up to the log-odds of its *danger*: the
//! chance that a player who looks one move ahead gets stuck within a few hundred moves.

use crate::bitboard::{Bitboard, Slides};
use crate::patterns::{Reader, WEIGHTS};
use crate::search::Space;

/// One signed byte a weight, deflated. `cargo xtask bench train` writes it.
const SHIPPED: &[u8] = include_bytes!("../network.bin");

/// A weight of this much adds 1 to the log-odds.
pub const UNIT: f32 = 100.0;

/// Sums are cut off here, which is far past any real board's.
const MOST_SUM: i32 = 1600;

/// Below this, danger is too small for a player to care how small.
const SLIGHT_DANGER: f32 = 0.0002;
/// A board in this little danger stands as well as any.
const SAFE: f32 = 0.002;
/// A board in this much danger gets the budget as given.
const ORDINARY_DANGER: f32 = 0.03;

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Writes weights as [`SHIPPED`] has them.
#[cfg(not(target_arch = "wasm32"))]
pub fn pack(weights: impl Iterator<Item = f32>) -> Vec<u8> {
    let bytes: Vec<u8> = weights.map(|weight| (weight * UNIT).round() as i8 as u8).collect();
    miniz_oxide::deflate::compress_to_vec(&bytes, 10)
}

pub struct Network {
    slides: Slides,
    reader: Reader,
    weights: Box<[u8; WEIGHTS]>,
    /// The danger for each sum of weights, from the lowest.
    dangers: Vec<f32>,
}

impl Network {
    pub fn shipped() -> Self {
        let weights = miniz_oxide::inflate::decompress_to_vec(SHIPPED).ok().and_then(|bytes| bytes.try_into().ok());
        Self {
            slides: Slides::new(),
            reader: Reader::new(),
            weights: weights.expect("network.bin was trained with these patterns"),
            dangers: (-MOST_SUM..=MOST_SUM).map(|sum| chance(sum as f32 / UNIT)).collect(),
        }
    }
}

/// A board's value is minus its danger.
impl Space for Network {
    type Board = Bitboard;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Option<Bitboard>; 4] {
        self.slides.of(board)
    }

    fn empty_cells(&self, board: Bitboard) -> u64 {
        board.empty_cells()
    }

    fn with_tile(&self, board: Bitboard, cell: u32, rank: u8) -> Bitboard {
        board.with_tile(cell, rank)
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        let mut sum = 0;
        self.reader.visit(board, |indices| {
            sum += indices.iter().map(|&index| i32::from(self.weights[index] as i8)).sum::<i32>()
        });
        -self.dangers[(sum.clamp(-MOST_SUM, MOST_SUM) + MOST_SUM) as usize]
    }

    fn stuck(&self) -> f32 {
        -1.0
    }

    /// Danger is compared by ratio, so that a careless move counts on an easy board too.
    fn loss(&self, best: f32, value: f32) -> f32 {
        ((SLIGHT_DANGER - value) / (SLIGHT_DANGER - best)).ln() / 3.0
    }

    fn standing(&self, value: f32) -> f32 {
        ((-value).ln() / SAFE.ln()).clamp(0.0, 1.0)
    }

    fn share_of_budget(&self, value: f32) -> f32 {
        (-value / ORDINARY_DANGER).clamp(0.125, 8.0)
    }

    fn key(&self, board: Bitboard) -> u64 {
        board.0.min(board.transposed().0)
    }
}
