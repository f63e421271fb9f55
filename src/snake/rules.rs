//! What a player chooses before a game: the field, its walls and the starting speed.

use super::style::{Mode, Pace, Style};
use crate::{Cause, Cell, Direction, Error};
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
    style: Style,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            rows: 41,
            cols: 61,
            walls: Walls::Solid,
            speed: 10,
            style: Style::REFERENCE,
        }
    }
}

impl Rules {
    /// How many rows, or columns, a field may have.
    pub const SIDES: RangeInclusive<usize> = 2..=100;
    /// The ticks a second that a game may start with.
    pub const SPEEDS: RangeInclusive<usize> = 1..=500;

    /// Fails unless `rows` and `cols` are from 2 to 100, and `speed` is from 1 to 500.
    pub fn new(rows: usize, cols: usize, walls: Walls, speed: usize) -> Result<Self, Error> {
        if !Self::SIDES.contains(&rows) || !Self::SIDES.contains(&cols) {
            return Err(Error::new(Cause::BadField).with(rows).with(cols));
        }
        if !Self::SPEEDS.contains(&speed) {
            return Err(Error::new(Cause::BadSpeed).with(speed));
        }
        Ok(Self {
            rows: rows as u8,
            cols: cols as u8,
            walls,
            speed: speed as u16,
            style: Style::REFERENCE,
        })
    }

    /// The same field and speed in another style. Fails if the field has no room for that style.
    pub fn styled(self, style: Style) -> Result<Self, Error> {
        let (rows, cols) = (self.rows(), self.cols());
        let misfit = |cause: Cause| Err(Error::new(cause).with(cols).with(rows));
        match style {
            Style { fruit, .. } if !matches!(fruit, 1 | 3 | 5) => {
                Err(Error::new(Cause::BadChoice).with(fruit).with("1, 3, 5"))
            }
            Style {
                pace: Pace::Steady, ..
            } if cols < 4 => misfit(Cause::NoRoomForSteady),
            Style {
                mode: Mode::Obstacles,
                ..
            } if rows.min(cols) < 9 => misfit(Cause::NoRoomForObstacles),
            _ if style.first_length() + style.most_fruit() > rows * cols => {
                misfit(Cause::NoRoomForFruit)
            }
            Style {
                mode: Mode::Peaceful,
                ..
            } => Ok(Self {
                style,
                walls: Walls::Wrap,
                ..self
            }),
            _ => Ok(Self { style, ..self }),
        }
    }

    /// The pace, the amount of fruit and the mode.
    pub fn style(self) -> Style {
        self.style
    }

    /// Every cell, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// A cell's place among those.
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * self.cols() + usize::from(cell.col)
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
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let step = |at: u8, by: i16, length: u8| {
            let (next, length) = (i16::from(at) + by, i16::from(length));
            (self.walls == Walls::Wrap || (0..length).contains(&next))
                .then_some(next.rem_euclid(length) as u8)
        };
        let (down, right) = direction.offset();
        Some(Cell::new(
            step(cell.row, down.into(), self.rows)?,
            step(cell.col, right.into(), self.cols)?,
        ))
    }
}
