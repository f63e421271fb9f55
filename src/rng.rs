//! The random stream behind both games.
//!
//! **Frozen:** saves and links hold only a seed, so any change here would change every stored game.
//! That is why we name the generator, take only `next_u32` from it, and reduce ranges ourselves.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

/// Decides all that is random in a game. The same seed and moves give the same game everywhere.
///
/// ```
/// use tilecade::Seed;
///
/// assert_eq!(Seed::from("rematch"), Seed::from("rematch"));
/// assert_ne!(Seed::from("rematch"), Seed(7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self(hash(text.as_bytes()))
    }
}

/// 64-bit FNV-1a.
pub(crate) fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stream(Xoshiro128PlusPlus);

impl Stream {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed.0))
    }

    /// A number in `0..bound`, from exactly one draw. The bias is at most `bound` in 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }
}
