//! Choosing the tiles to use a power-up on.

use tilecade::g2048::Board;
use tilecade::g2048::modes::power_ups::{PowerUp, Use};
use tilecade::{Cell, Direction};
use tilecade_words::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picker {
    pub kind: PowerUp,
    /// The first tile of a swap.
    pub first: Option<Cell>,
    /// The cell that has the focus.
    pub cursor: Cell,
}

impl Picker {
    pub fn new(kind: PowerUp, board: &Board) -> Self {
        let first_tile = board.tiles().next();
        Self {
            kind,
            first: None,
            cursor: first_tile.map_or(Cell::new(0, 0), |(cell, _)| cell),
        }
    }

    /// What the player is asked to do next.
    pub fn task(&self) -> Text {
        match (self.kind, self.first) {
            (PowerUp::Clear, _) => Text::PickClear,
            (_, None) => Text::PickSwap,
            (_, Some(_)) => Text::PickSecond,
        }
    }

    pub fn steer(&mut self, direction: Direction, board: &Board) {
        let (down, right) = direction.offset();
        let row = self.cursor.row.wrapping_add_signed(down);
        let col = self.cursor.col.wrapping_add_signed(right);
        self.move_to(Cell::new(row, col), board);
    }

    /// Returns whether the board has that cell.
    pub fn move_to(&mut self, cell: Cell, board: &Board) -> bool {
        let is_on_board = board.size().cells().any(|known| known == cell);
        if is_on_board {
            self.cursor = cell;
        }
        is_on_board
    }

    /// Returns what to do, once all that it needs has been chosen.
    pub fn pick(&mut self, cell: Cell, board: &Board) -> Option<Use> {
        if !self.move_to(cell, board) {
            return None;
        }
        let tile = board.get(cell)?;
        match (self.kind, self.first) {
            (PowerUp::Clear, _) => return Some(Use::Clear(tile)),
            (_, Some(first)) if first == cell => self.first = None,
            // Two like tiles would change nothing, so the second takes the first one's place.
            (_, Some(first)) if board.get(first) != Some(tile) => {
                return Some(Use::Swap(first, cell));
            }
            _ => self.first = Some(cell),
        }
        None
    }
}
