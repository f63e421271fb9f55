//! What a player chooses before a game: the field, its walls and the starting speed.

use crate::message::Text;
use crate::{Cell, Direction, Error};
use std::ops::RangeInclusive;

/// What happens at the edge of the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Walls {
    /// The game ends.
    #[default]
    Solid,
    /// The snake comes back in on the other side.
    Wrap,
}

/// The default is the classic game: 41 rows, 61 columns, solid walls and 10 ticks a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: u8,
    cols: u8,
    walls: Walls,
    speed: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self { rows: 41, cols: 61, walls: Walls::Solid, speed: 10 }
    }
}

impl Rules {
    pub(crate) const SIDES: RangeInclusive<usize> = 2..=100;
    pub(crate) const SPEEDS: RangeInclusive<usize> = 1..=500;

    /// Fails unless `rows` and `cols` are from 2 to 100, and `speed` is from 1 to 500.
    pub fn new(rows: usize, cols: usize, walls: Walls, speed: usize) -> Result<Self, Error> {
        if !Self::SIDES.contains(&rows) || !Self::SIDES.contains(&cols) {
            return Err(Error::new(Text::BadField).with(rows).with(cols));
        }
        if !Self::SPEEDS.contains(&speed) {
            return Err(Error::new(Text::BadSpeed).with(speed));
        }
        Ok(Self { rows: rows as u8, cols: cols as u8, walls, speed: speed as u16 })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// What happens at the edge.
    pub fn walls(self) -> Walls {
        self.walls
    }

    /// Ticks a second, before any food.
    pub fn speed(self) -> usize {
        self.speed.into()
    }

    /// The next cell that way, or `None` at a solid wall.
    pub(super) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let step = |at: u8, by: i16, length: u8| {
            let (next, length) = (i16::from(at) + by, i16::from(length));
            (self.walls == Walls::Wrap || (0..length).contains(&next)).then_some(next.rem_euclid(length) as u8)
        };
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
        Some(Cell::new(step(cell.row, down, self.rows)?, step(cell.col, right, self.cols)?))
    }
}
