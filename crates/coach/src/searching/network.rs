//! An n-tuple network: a weight for everything that each [pattern](crate::patterns) can show.

use super::bitboard::{Bitboard, Slides};
use super::layouts::Layout;
use super::patterns::Reader;

/// Sums are cut off here, which is far past any real board's.
const MOST_SUM: i32 = 1600;

pub struct Network<L> {
    pub slides: Slides,
    reader: Reader<L>,
    weights: Vec<u8>,
    /// What each sum of weights means, from the lowest.
    meanings: Vec<f32>,
}

impl<L: Layout> Network<L> {
    /// A file is one signed byte a weight, deflated. `None` if it is not for this layout.
    pub fn read(file: &[u8], meaning: impl Fn(f32) -> f32) -> Option<Self> {
        let weights =
            miniz_oxide::inflate::decompress_to_vec_with_limit(file, Reader::<L>::WEIGHTS).ok()?;
        let meanings = (-MOST_SUM..=MOST_SUM)
            .map(|sum| meaning(sum as f32 / L::UNIT))
            .collect();
        let is_whole = weights.len() == Reader::<L>::WEIGHTS;
        is_whole.then(|| Self {
            slides: Slides::new(L::size()),
            reader: Reader::new(),
            weights,
            meanings,
        })
    }

    #[inline(always)]
    pub fn judge(&self, board: Bitboard) -> f32 {
        let weights = &self.weights[..Reader::<L>::WEIGHTS];
        let sum = self
            .reader
            .total(board, |index| i32::from(weights[index] as i8));
        self.meanings[(sum.clamp(-MOST_SUM, MOST_SUM) + MOST_SUM) as usize]
    }
}
