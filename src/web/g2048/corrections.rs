//! Changes to the tiles that no move makes: an undo, and edits of single cells.

use super::tiles::{Motion, Tiles, label, translation};
use crate::Cell;
use crate::g2048::{Change, Diff, Tile};
use crate::web::dom::set_style;

impl Tiles {
    /// Plays a move backward.
    pub fn revert(&mut self, diff: &Diff) {
        self.finish_last_move();
        for &change in diff.changes.iter().rev() {
            match change {
                Change::Slid { from, to } => self.slide(to, from),
                Change::Merged { from, to, tile } => self.split(to, from, tile.halved()),
                Change::Spawned { cell, .. } => self.leave(cell, Motion::Unspawned),
            }
        }
    }

    /// One half stays in `merged`, and the other slides to `home`.
    fn split(&mut self, merged: Cell, home: Cell, half: Tile) {
        if let Some(element) = self.element_in(merged) {
            label(element, half);
        }
        self.enter(home, half, Motion::Split);
        if let Some(element) = self.element_in(home) {
            set_style(element, "--from", &translation(merged));
        }
    }

    /// Slides two tiles into each other's cells.
    pub fn swap(&mut self, one: Cell, other: Cell) {
        self.finish_last_move();
        let displaced = self.element_in(other).take();
        self.slide(one, other);
        if let Some(element) = displaced {
            self.put(element, one);
        }
    }

    /// Shrinks away the tiles in those cells.
    pub fn remove(&mut self, cells: &[Cell]) {
        self.finish_last_move();
        for &cell in cells {
            self.leave(cell, Motion::Unspawned);
        }
    }

    /// Grows that tile in each of those empty cells.
    pub fn add(&mut self, cells: &[Cell], tile: Tile) {
        self.finish_last_move();
        for &cell in cells {
            self.enter(cell, tile, Motion::Dealt);
        }
    }
}
