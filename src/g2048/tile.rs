//! A numbered tile.

use crate::{Cause, Error};
use std::num::NonZeroU8;

/// A power of two, from 2 up. It is stored as its exponent, so a board is one byte a cell.
///
/// ```
/// use tilecade::g2048::Tile;
///
/// assert_eq!(Tile::new(2048)?.exponent(), 11);
/// assert!(Tile::new(3).is_err());
/// # Ok::<(), tilecade::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The smaller of the two tiles that spawn.
    pub const TWO: Self = Self(NonZeroU8::MIN);
    /// The larger of the two tiles that spawn.
    pub const FOUR: Self = Self::TWO.doubled();
    /// The 2048 tile.
    pub const WINNING: Self = Self(NonZeroU8::new(11).unwrap());

    /// The largest exponent that input may hold: `z` in a board code. Merges go higher, but 64 such tiles
    /// add up to only 2⁴¹, so nothing can overflow.
    pub const MAX_INPUT_EXPONENT: u8 = 35;

    /// The tile that shows `value`, a power of two from 2 to 2³⁵.
    pub fn new(value: u64) -> Result<Self, Error> {
        let tile = value
            .is_power_of_two()
            .then(|| Self::from_exponent(value.ilog2() as u8));
        tile.flatten()
            .ok_or_else(|| Error::new(Cause::BadTile).with(value))
    }

    /// The tile that shows 2 to that power, for exponents from 1 to 35.
    pub fn from_exponent(exponent: u8) -> Option<Self> {
        NonZeroU8::new(exponent)
            .filter(|_| exponent <= Self::MAX_INPUT_EXPONENT)
            .map(Self)
    }

    /// The number on the tile.
    pub fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// 1 for a 2, 2 for a 4, 11 for a 2048.
    pub fn exponent(self) -> u8 {
        self.0.get()
    }

    /// Either of the two tiles that merge into this one. A 2 stays a 2.
    pub fn halved(self) -> Self {
        NonZeroU8::new(self.exponent() - 1).map_or(self, Self)
    }

    pub(crate) const fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}
