//! Where one move takes each tile.

use super::shapes::are_adjacent;
use tilecade::g2048::{Board, Change, Tile};
use tilecade::{Cell, Direction};

pub struct Outcome {
    before: Board,
    /// Before its new tile.
    pub board: Board,
    changes: Vec<Change>,
}

/// Two tiles of the board before the move, which are equal or next in size.
#[derive(Clone, Copy)]
pub struct Link {
    pub larger: Tile,
    pub smaller: Tile,
    pub cells: [Cell; 2],
}

impl Outcome {
    /// `None` if that move is blocked.
    pub fn of(before: &Board, direction: Direction) -> Option<Self> {
        let mut board = *before;
        let changes = board.slide(direction)?.changes;
        Some(Self {
            before: *before,
            board,
            changes,
        })
    }

    /// Once the new tile has come, since that is what the player will see.
    pub fn free_cells(&self) -> u64 {
        (self.board.size().cells().len() - self.board.tiles().count() - 1) as u64
    }

    /// Where the tile that was in that cell has gone.
    pub fn destination(&self, start: Cell) -> Cell {
        let moved = self.changes.iter().find_map(|change| match *change {
            Change::Slid { from, to } | Change::Merged { from, to, .. } => {
                (from == start).then_some(to)
            }
            Change::Spawned { .. } => None,
        });
        moved.unwrap_or(start)
    }

    /// The same, or `None` if that tile has been joined to another.
    pub fn unmerged(&self, start: Cell) -> Option<Cell> {
        let end = self.destination(start);
        (self.board.get(end) == self.before.get(start)).then_some(end)
    }

    /// The largest tiles that it joins, and where the two were.
    pub fn largest_join(&self) -> Option<(Tile, Vec<Cell>)> {
        let merges = self.changes.iter().filter_map(|change| match *change {
            Change::Merged { to, tile, .. } => Some((to, tile)),
            _ => None,
        });
        let (end, made) = merges.max_by_key(|&(_, tile)| tile)?;
        let cells = self.before.tiles().map(|(cell, _)| cell);
        let sources = cells.filter(|&cell| self.destination(cell) == end);
        Some((made.halved(), sources.collect()))
    }

    /// Whether it leaves those two side by side. `None` if it joins either of them to a tile.
    pub fn has_together(&self, link: Link) -> Option<bool> {
        let [one, other] = link.cells;
        Some(are_adjacent(self.unmerged(one)?, self.unmerged(other)?))
    }

    /// The links that it leaves side by side, largest first.
    pub fn links(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for (one, larger) in self.before.tiles() {
            for (other, smaller) in self.before.tiles() {
                let cells = [one, other];
                let link = Link {
                    larger,
                    smaller,
                    cells,
                };
                let belong_together = larger == smaller || larger.value() == 2 * smaller.value();
                if belong_together && self.has_together(link) == Some(true) {
                    links.push(link);
                }
            }
        }
        links.sort_by_key(|link| std::cmp::Reverse((link.smaller, link.larger == link.smaller)));
        links
    }
}
