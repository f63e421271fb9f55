//! An n-tuple network: a weight for everything that each [pattern](crate::patterns) can show.

use super::bitboard::{Bitboard, Slides};
use super::layouts::Layout;
use super::patterns::Reader;
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

/// Sums are cut off here, which is far past any real board's.
const MOST_SUM: i32 = 1600;

pub fn chance_from(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Takes one deflated stream off the start of `file`. `None` unless it holds just that many bytes.
pub fn take_stream(file: &mut &[u8], length: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    let mut state = InflateState::new_boxed(DataFormat::Raw);
    let outcome = inflate(&mut state, file, &mut bytes, MZFlush::Finish);
    *file = &file[outcome.bytes_consumed..];
    let is_whole = outcome.status == Ok(MZStatus::StreamEnd) && outcome.bytes_written == length;
    is_whole.then_some(bytes)
}

pub struct Network<L> {
    pub slides: Slides,
    reader: Reader<L>,
    weights: Vec<u8>,
    /// What each sum of weights means, from the lowest.
    meanings: Vec<f32>,
}

impl<L: Layout> Network<L> {
    /// Takes one network off the start of `file`: a signed byte for each weight, deflated. `None` if it is not for
    /// this layout.
    pub fn read(file: &mut &[u8], meaning: impl Fn(f32) -> f32) -> Option<Self> {
        let weights = take_stream(file, Reader::<L>::WEIGHTS)?;
        let meanings = (-MOST_SUM..=MOST_SUM)
            .map(|sum| meaning(sum as f32 / L::UNIT))
            .collect();
        Some(Self {
            slides: Slides::new(L::size()),
            reader: Reader::new(),
            weights,
            meanings,
        })
    }

    /// The same with the changes that are at the start of `file`: a byte to add to each weight, deflated.
    pub fn with_changes(&self, file: &mut &[u8]) -> Option<Self> {
        let mut weights = take_stream(file, Reader::<L>::WEIGHTS)?;
        for (weight, &before) in weights.iter_mut().zip(&self.weights) {
            *weight = weight.wrapping_add(before);
        }
        Some(Self {
            slides: Slides::new(L::size()),
            reader: Reader::new(),
            weights,
            meanings: self.meanings.clone(),
        })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn weights(&self) -> &[u8] {
        &self.weights
    }

    /// What the sum of its weights means.
    #[inline(always)]
    pub fn judge(&self, board: Bitboard) -> f32 {
        self.meanings[(self.stored_sum(board) + MOST_SUM) as usize]
    }

    #[inline(always)]
    pub fn sum(&self, board: Bitboard) -> f32 {
        self.stored_sum(board) as f32 / L::UNIT
    }

    #[inline(always)]
    fn stored_sum(&self, board: Bitboard) -> i32 {
        let weights = &self.weights[..Reader::<L>::WEIGHTS];
        let sum = self
            .reader
            .total(board, |index| i32::from(weights[index] as i8));
        sum.clamp(-MOST_SUM, MOST_SUM)
    }
}
