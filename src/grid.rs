//! Directions and cells: the vocabulary that both games share.

use crate::{Cause, Error};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// One of the four ways to move, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Every direction. Stored games number them in this order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `"up"`, `"down"`, `"left"` or `"right"`, which [`str::parse`] reads back.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    /// The rows down and the columns across that a step goes.
    pub fn offset(self) -> (i8, i8) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    /// The direction that the lowest two bits number.
    pub(crate) fn from_bits(bits: u8) -> Self {
        Self::ALL[usize::from(bits & 3)]
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = Self::ALL
            .into_iter()
            .find(|direction| direction.name() == name);
        named.ok_or_else(|| Error::new(Cause::BadDirection).quoting(name))
    }
}

/// A place on a board or field, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Rows run from top to bottom.
    pub row: u8,
    /// Columns run from left to right.
    pub col: u8,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }
}
