//! The rules of 2048: slides, merges, spawns and the end.

use super::{Change, Diff, Fours, Size, Tile};
use crate::rng::Stream;
use crate::{Cell, Direction};

/// Rows lie this far apart in [`Board::tiles`] whatever the size, so no index needs a division.
const STRIDE: usize = 8;

/// The tiles of one position. It is a small value: copy it to try a move.
///
/// A board parses from, and displays as, a picture with rows on lines or between slashes.
///
/// ```
/// use tilecade::{Direction, g2048::Board};
///
/// let mut board: Board = "2 2 4 8 / . 4 4 4".parse()?;
/// let diff = board.slide(Direction::Left).expect("something moves");
/// assert_eq!(board, "4 4 8 . / 8 4 . .".parse()?);
/// assert_eq!(diff.points, 12);
/// # Ok::<(), tilecade::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: [Option<Tile>; STRIDE * STRIDE],
}

impl Board {
    /// A board with no tiles.
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            tiles: [None; STRIDE * STRIDE],
        }
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in that cell. Cells outside the board are empty.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        if self.size.contains(cell) {
            self.tiles[index_of(cell)]
        } else {
            None
        }
    }

    /// Fills or empties a cell.
    ///
    /// # Panics
    /// If the cell is outside the board.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        assert!(self.size.contains(cell), "the cell is outside the board");
        self.tiles[index_of(cell)] = tile;
    }

    /// Every tile with its cell, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size
            .cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// Each cell's value row by row, with 0 for an empty one.
    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.size
            .cells()
            .map(|cell| self.get(cell).map_or(0, Tile::value))
    }

    /// The largest tile.
    pub fn top_tile(&self) -> Option<Tile> {
        self.tiles.iter().copied().max().flatten()
    }

    /// Slides and merges, without spawning. Returns `None` if that would change nothing.
    pub fn slide(&mut self, direction: Direction) -> Option<Diff> {
        let mut changes = Vec::new();
        let points = self.slide_reporting(direction, |change| changes.push(change))?;
        Some(Diff { changes, points })
    }

    /// The board after that slide, or `None` if it would change nothing. It builds no diff, so it
    /// suits a search.
    pub fn after_slide(mut self, direction: Direction) -> Option<Self> {
        self.slide_for_points(direction).map(|_| self)
    }

    /// Slides, and gives only the points, or `None` if no tile can move.
    pub(crate) fn slide_for_points(&mut self, direction: Direction) -> Option<u64> {
        self.slide_reporting(direction, |_| ())
    }

    /// Whether no slide would change anything: the board is full and no neighbours are equal.
    pub fn is_stuck(&self) -> bool {
        Direction::ALL
            .into_iter()
            .all(|direction| self.after_slide(direction).is_none())
    }

    /// [`Self::slide`], for callers that may not want a diff. Returns the points.
    pub(crate) fn slide_reporting(
        &mut self,
        direction: Direction,
        mut report: impl FnMut(Change),
    ) -> Option<u64> {
        let lines = Lines::new(self.size, direction);
        let mut points = 0;
        let mut has_changed = false;
        for line in 0..lines.count {
            let mut from = lines.at_wall(line);
            // Where the next tile comes to rest, unless it merges.
            let mut free = from;
            // The last tile to come to rest, unless a merge made it. That is the merge lock.
            let mut unlocked: Option<(usize, Tile)> = None;
            for _ in 0..lines.length {
                match (self.tiles[from].take(), unlocked) {
                    (None, _) => {}
                    (Some(tile), Some((to, waiting))) if tile == waiting => {
                        let merged = tile.doubled();
                        self.tiles[to] = Some(merged);
                        // No tile merges twice in one move.
                        unlocked = None;
                        points += merged.value();
                        has_changed = true;
                        report(Change::Merged {
                            from: cell_at(from),
                            to: cell_at(to),
                            tile: merged,
                        });
                    }
                    (Some(tile), _) => {
                        self.tiles[free] = Some(tile);
                        unlocked = Some((free, tile));
                        if free != from {
                            has_changed = true;
                            report(Change::Slid {
                                from: cell_at(from),
                                to: cell_at(free),
                            });
                        }
                        free = lines.next(free);
                    }
                }
                from = lines.next(from);
            }
        }
        has_changed.then_some(points)
    }

    /// Picks an empty cell and a tile for it, with two draws in that order. Frozen, as the stream is.
    pub(crate) fn draw_spawn(&self, fours: Fours, stream: &mut Stream) -> Option<(Cell, Tile)> {
        let mut empty = [0; STRIDE * STRIDE];
        let mut count = 0;
        for row in 0..self.size.rows() {
            for index in row * STRIDE..row * STRIDE + self.size.cols() {
                empty[count] = index as u8;
                count += usize::from(self.tiles[index].is_none());
            }
        }
        let index = empty[stream.below(count)];
        let tile = if stream.below(100) < fours.percent() {
            Tile::FOUR
        } else {
            Tile::TWO
        };
        (count > 0).then_some((cell_at(index.into()), tile))
    }
}

/// The rows or the columns that a slide moves tiles along. Each is walked from the wall that they move toward.
struct Lines {
    count: usize,
    length: usize,
    /// The index of the first line's cell at the wall.
    first: usize,
    /// What is added to an index to reach the next line, and the next cell from the wall.
    to_next_line: usize,
    to_next_cell: isize,
}

impl Lines {
    fn new(size: Size, direction: Direction) -> Self {
        let (first, to_next_cell) = match direction {
            Direction::Left => (0, 1),
            Direction::Right => (size.cols() - 1, -1),
            Direction::Up => (0, STRIDE as isize),
            Direction::Down => ((size.rows() - 1) * STRIDE, -(STRIDE as isize)),
        };
        let (count, length, to_next_line) = match direction {
            Direction::Left | Direction::Right => (size.rows(), size.cols(), STRIDE),
            Direction::Up | Direction::Down => (size.cols(), size.rows(), 1),
        };
        Self {
            count,
            length,
            first,
            to_next_line,
            to_next_cell,
        }
    }

    fn at_wall(&self, line: usize) -> usize {
        self.first + line * self.to_next_line
    }

    /// The cell that is one further from the wall.
    fn next(&self, index: usize) -> usize {
        index.wrapping_add_signed(self.to_next_cell)
    }
}

fn index_of(cell: Cell) -> usize {
    usize::from(cell.row) * STRIDE + usize::from(cell.col)
}

fn cell_at(index: usize) -> Cell {
    Cell::new((index / STRIDE) as u8, (index % STRIDE) as u8)
}
