//! Which cells are free. Every operation takes the same time however long the snake is.
//!
//! **Frozen:** food is drawn by its place in the list, so the list's order is part of every stored game.

use super::Rules;
use crate::Cell;
use crate::rng::Stream;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    cols: usize,
    free: Vec<Cell>,
    /// Row by row, where each cell is in `free`.
    places: Vec<Option<u16>>,
}

impl Field {
    pub fn new(rules: Rules) -> Self {
        let (cols, count) = (rules.cols(), rules.rows() * rules.cols());
        let free = (0..count).map(|index| Cell::new((index / cols) as u8, (index % cols) as u8)).collect();
        Self { cols, free, places: (0..count as u16).map(Some).collect() }
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.cols + usize::from(cell.col)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.places[self.index(cell)].is_some()
    }

    /// The last free cell moves into the gap in the list.
    pub fn take(&mut self, cell: Cell) {
        let index = self.index(cell);
        let Some(place) = self.places[index].take() else { return };
        self.free.swap_remove(place.into());
        if let Some(&moved) = self.free.get(usize::from(place)) {
            let index = self.index(moved);
            self.places[index] = Some(place);
        }
    }

    pub fn release(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.places[index] = Some(self.free.len() as u16);
        self.free.push(cell);
    }

    /// A random free cell, if there is one.
    pub fn draw(&self, stream: &mut Stream) -> Option<Cell> {
        self.free.get(stream.below(self.free.len())).copied()
    }
}
