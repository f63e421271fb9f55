//! Chance, for training and play-outs. It has nothing to do with any real game's seed.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use tilecade::g2048::Fours;

pub struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// The position of one of the bits of `empty`, and the rank of a new tile.
    pub fn spawn(&mut self, mut empty: u64, fours: Fours) -> (u32, u8) {
        for _ in 0..self.below(empty.count_ones() as usize) {
            empty &= empty - 1;
        }
        (
            empty.trailing_zeros(),
            if self.below(100) < fours.percent() {
                2
            } else {
                1
            },
        )
    }
}
