//! Which cells are free. Every operation takes the same time however long the snake is.
//!
//! **Frozen:** food is drawn by its place in the list, so the list's order is part of every stored game.

use super::Rules;
use crate::Cell;
use crate::rng::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Square {
    /// With where it is in the list.
    Free(u16),
    /// That many times over, as a peaceful snake may cross itself.
    Taken(u16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeCells {
    rules: Rules,
    free: Vec<Cell>,
    squares: Vec<Square>,
}

impl FreeCells {
    pub fn new(rules: Rules) -> Self {
        let free: Vec<Cell> = rules.cells().collect();
        Self {
            rules,
            squares: (0..free.len() as u16).map(Square::Free).collect(),
            free,
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        matches!(self.squares[self.rules.index(cell)], Square::Free(_))
    }

    /// The last free cell moves into the gap in the list.
    pub fn take(&mut self, cell: Cell) {
        match &mut self.squares[self.rules.index(cell)] {
            Square::Taken(times) => *times += 1,
            &mut Square::Free(place) => {
                self.squares[self.rules.index(cell)] = Square::Taken(1);
                self.free.swap_remove(place.into());
                if let Some(&moved) = self.free.get(usize::from(place)) {
                    self.squares[self.rules.index(moved)] = Square::Free(place);
                }
            }
        }
    }

    pub fn release(&mut self, cell: Cell) {
        match &mut self.squares[self.rules.index(cell)] {
            Square::Taken(times @ 2..) => *times -= 1,
            square => {
                *square = Square::Free(self.free.len() as u16);
                self.free.push(cell);
            }
        }
    }

    /// That many random free cells that are not among `kept`, or none if there are too few.
    pub fn draw(&self, count: usize, kept: &[Cell], stream: &mut Stream) -> Vec<Cell> {
        let mut drawn = Vec::new();
        while drawn.len() < count && self.free.len() >= kept.len() + count {
            let cell = self.free[stream.below(self.free.len())];
            if !kept.contains(&cell) && !drawn.contains(&cell) {
                drawn.push(cell);
            }
        }
        drawn
    }
}
