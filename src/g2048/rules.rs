//! What a player chooses before a game: the board's size and the spawn rule.

use super::Tile;
use crate::{Cause, Cell, Error};
use std::ops::RangeInclusive;

/// The rows and columns of a board, 2 to 8 each. The default is 4×4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// How many rows, or columns, a board may have.
    pub const SIDES: RangeInclusive<usize> = 2..=8;

    /// Fails unless both are from 2 to 8.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        if !Self::SIDES.contains(&rows) || !Self::SIDES.contains(&cols) {
            return Err(Error::new(Cause::BadSize).with(rows).with(cols));
        }
        Ok(Self {
            rows: rows as u8,
            cols: cols as u8,
        })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// Every cell, row by row from the top left.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.rows * self.cols).map(move |index| Cell::new(index / self.cols, index % self.cols))
    }

    /// The most that play can make: each cell holds one step on the way, from a 4 upward.
    pub fn largest_tile(self) -> Tile {
        (1..self.cells().len()).fold(Tile::FOUR, |tile, _| tile.doubled())
    }

    /// Whether a board of this size has that cell.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 4, cols: 4 }
    }
}

/// How often a new tile is a 4 rather than a 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Fours {
    /// 50%, as in the jQuery tutorial.
    #[default]
    Half,
    /// 10%, as in the original game.
    Tenth,
}

impl Fours {
    /// Fails unless `percent` is 50 or 10.
    pub fn from_percent(percent: usize) -> Result<Self, Error> {
        match percent {
            50 => Ok(Self::Half),
            10 => Ok(Self::Tenth),
            _ => Err(Error::new(Cause::BadFours).with(percent)),
        }
    }

    /// 50 or 10.
    pub fn percent(self) -> usize {
        match self {
            Self::Half => 50,
            Self::Tenth => 10,
        }
    }
}

/// A size and a spawn rule. Scores compare only between games with the same rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// The board's size.
    pub size: Size,
    /// The spawn rule.
    pub fours: Fours,
}
