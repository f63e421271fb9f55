//! Finds what a bad move breaks. Each fact is worked out from the two boards, so whatever is said is true.

use super::search::chance_of_four;
use crate::advice::place_of;
use crate::reason::{Fact, Reason};
use tilecade::g2048::{Board, Change, Fours, Tile};
use tilecade::{Cell, Direction};

/// Below this, it does not matter yet where a tile is.
const NOTABLE_TILE: u64 = 16;
/// Differences in a chance that are the whole story, and that are worth a mention.
const GRAVE_RISK: f32 = 0.2;
const NOTABLE_RISK: f32 = 0.01;
const NOTABLE_FORCING: f32 = 0.1;
/// With more free cells than this, one more is no reason.
const CROWDED: usize = 4;

/// A move, and the board that it leads to before its spawn.
struct Outcome {
    board: Board,
    changes: Vec<Change>,
    risk: f32,
}

struct Comparison {
    before: Board,
    best: Outcome,
    bad: Outcome,
    fours: Fours,
}

/// The most telling fact that is true of `bad` and not of `best`. Both must be legal.
pub fn reason(board: &Board, fours: Fours, [best, bad]: [Direction; 2], risks: [f32; 4]) -> Reason {
    let moves = Comparison {
        before: *board,
        best: Outcome::of(board, best, risks),
        bad: Outcome::of(board, bad, risks),
        fours,
    };
    let found = moves
        .risks_end(GRAVE_RISK)
        .or_else(|| moves.loses_corner())
        .or_else(|| moves.forces())
        .or_else(|| moves.misses_merge(NOTABLE_TILE))
        .or_else(|| moves.parts_chain(NOTABLE_TILE))
        .or_else(|| moves.traps())
        .or_else(|| moves.opens_anchor())
        .or_else(|| moves.risks_end(NOTABLE_RISK))
        .or_else(|| moves.leaves_wall())
        .or_else(|| moves.crowds())
        .or_else(|| moves.parts_chain(4))
        .or_else(|| moves.misses_merge(4))
        .or_else(|| moves.parts_chain(2));
    let (fact, cells) = found.unwrap_or((Fact::LooksWorse, Vec::new()));
    Reason {
        fact,
        places: cells.into_iter().map(place_of).collect(),
    }
}

/// A fact, and the cells of the tiles that it names, before the move.
type Found = Option<(Fact, Vec<Cell>)>;

impl Outcome {
    fn of(before: &Board, direction: Direction, risks: [f32; 4]) -> Self {
        let mut board = *before;
        let changes = board.slide(direction).unwrap_or_default().changes;
        Self {
            board,
            changes,
            risk: risks[direction as usize],
        }
    }

    fn free_cells(&self) -> usize {
        self.board.size().cells().len() - self.board.tiles().count()
    }

    fn trapped_cells(&self) -> Vec<Cell> {
        trapped(&self.board).map(|(cell, _)| cell).collect()
    }

    /// Where the tiles that are now in those cells came from.
    fn sources(&self, before: &Board, cells: &[Cell]) -> Vec<Cell> {
        let destination = |start: Cell| {
            let moved = self.changes.iter().find_map(|change| match *change {
                Change::Slid { from, to } | Change::Merged { from, to, .. } => {
                    (from == start).then_some(to)
                }
                Change::Spawned { .. } => None,
            });
            moved.unwrap_or(start)
        };
        before
            .tiles()
            .map(|(cell, _)| cell)
            .filter(|&cell| cells.contains(&destination(cell)))
            .collect()
    }

    fn merged(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.changes.iter().filter_map(|change| match *change {
            Change::Merged { to, tile, .. } => Some((to, tile)),
            _ => None,
        })
    }
}

impl Comparison {
    fn risks_end(&self, least: f32) -> Found {
        let risk = self.bad.risk;
        let best_risk = self.best.risk;
        if risk - best_risk < least {
            return None;
        }
        Some((Fact::RisksEnd { risk, best_risk }, Vec::new()))
    }

    /// The largest tile, and its cells before the move, if it is large and neither move makes a larger.
    fn top(&self) -> Option<(u64, Vec<Cell>)> {
        let top = self.before.top_tile()?;
        let is_unchanged =
            self.best.board.top_tile() == Some(top) && self.bad.board.top_tile() == Some(top);
        if top.value() < NOTABLE_TILE || !is_unchanged {
            return None;
        }
        Some((top.value(), top_cells(&self.before).collect()))
    }

    fn loses_corner(&self) -> Found {
        let (tile, cells) = self.top()?;
        if !is_cornered(&self.best.board) || is_cornered(&self.bad.board) {
            return None;
        }
        if is_cornered(&self.before) {
            Some((Fact::LeavesCorner { tile }, cells))
        } else {
            Some((Fact::MissesCorner { tile }, cells))
        }
    }

    fn leaves_wall(&self) -> Found {
        let (tile, cells) = self.top()?;
        let is_on_wall =
            |board: &Board| top_cells(board).any(|cell| walls_touched(board, cell) > 0);
        if !is_on_wall(&self.best.board) || is_on_wall(&self.bad.board) {
            return None;
        }
        Some((Fact::LeavesWall { tile }, cells))
    }

    fn forces(&self) -> Found {
        let (tile, cells) = self.top()?;
        if !is_cornered(&self.best.board) || !is_cornered(&self.bad.board) {
            return None;
        }
        let chance = chance_of_forcing(&self.bad.board, self.fours);
        let best_chance = chance_of_forcing(&self.best.board, self.fours);
        (chance - best_chance >= NOTABLE_FORCING).then_some((Fact::Forces { chance, tile }, cells))
    }

    fn opens_anchor(&self) -> Found {
        let (tile, _) = self.top()?;
        let is_full =
            |board: &Board, line: &[Cell]| line.iter().all(|&cell| board.get(cell).is_some());
        let best_line = anchor_of(&self.best.board)?;
        let bad_line = anchor_of(&self.bad.board)?;
        if !is_full(&self.best.board, &best_line) || is_full(&self.bad.board, &bad_line) {
            return None;
        }
        let cells = self.bad.sources(&self.before, &bad_line);
        Some((Fact::OpensAnchor { tile }, cells))
    }

    fn misses_merge(&self, least: u64) -> Found {
        let (cell, made) = self.best.merged().max_by_key(|&(_, tile)| tile)?;
        let half = made.halved().value();
        let is_missed = self.bad.merged().all(|(_, tile)| tile < made);
        if half < least || !is_missed {
            return None;
        }
        let cells = self.best.sources(&self.before, &[cell]);
        Some((Fact::MissesMerge { half }, cells))
    }

    /// The largest two tiles that belong side by side, being equal or next in size, and are so only after the best move.
    fn parts_chain(&self, least: u64) -> Found {
        let best = &self.best.board;
        let pair = neighbours(best)
            .filter(|pair| pair.smaller.value() >= least && pair.is_link_in(best))
            .filter(|pair| pair.is_parted_in(&self.bad.board))
            .max_by_key(|pair| (pair.smaller, pair.larger))?;
        let fact = Fact::Parts {
            larger: pair.larger.value(),
            smaller: pair.smaller.value(),
        };
        Some((fact, self.best.sources(&self.before, &pair.cells)))
    }

    fn traps(&self) -> Found {
        let after_best = self.best.trapped_cells();
        if self.bad.trapped_cells().len() <= after_best.len() {
            return None;
        }
        let trapped_anyway = self.best.sources(&self.before, &after_best);
        let sources = |cell| self.bad.sources(&self.before, &[cell]);
        let newly = trapped(&self.bad.board)
            .filter(|&(cell, _)| sources(cell).iter().all(|it| !trapped_anyway.contains(it)));
        let (cell, tile) = newly.min_by_key(|&(_, tile)| tile)?;
        Some((Fact::Traps { tile: tile.value() }, sources(cell)))
    }

    fn crowds(&self) -> Found {
        let free = self.bad.free_cells();
        let best_free = self.best.free_cells();
        if free >= best_free || free > CROWDED {
            return None;
        }
        let fact = Fact::Crowds {
            free: free as u64,
            best_free: best_free as u64,
        };
        Some((fact, Vec::new()))
    }
}

fn top_cells(board: &Board) -> impl Iterator<Item = Cell> {
    let top = board.top_tile();
    board
        .tiles()
        .filter(move |&(_, tile)| Some(tile) == top)
        .map(|(cell, _)| cell)
}

fn walls_touched(board: &Board, Cell { row, col }: Cell) -> usize {
    let touches =
        |index: u8, length: usize| usize::from(index == 0 || usize::from(index) + 1 == length);
    touches(row, board.size().rows()) + touches(col, board.size().cols())
}

/// The corner that a largest tile is in.
fn corner_of(board: &Board) -> Option<Cell> {
    top_cells(board).find(|&cell| walls_touched(board, cell) == 2)
}

fn is_cornered(board: &Board) -> bool {
    corner_of(board).is_some()
}

/// Of the two lines along the walls from that corner, the one that holds more.
fn anchor_of(board: &Board) -> Option<Vec<Cell>> {
    let corner = corner_of(board)?;
    let cells = || board.size().cells();
    let row: Vec<Cell> = cells().filter(|cell| cell.row == corner.row).collect();
    let col: Vec<Cell> = cells().filter(|cell| cell.col == corner.col).collect();
    let worth = |line: &[Cell]| -> u64 {
        let tiles = line.iter().filter_map(|&cell| board.get(cell));
        tiles.map(Tile::value).sum()
    };
    Some(if worth(&row) > worth(&col) { row } else { col })
}

fn are_adjacent(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
}

/// Two tiles side by side.
struct Pair {
    larger: Tile,
    smaller: Tile,
    cells: [Cell; 2],
}

impl Pair {
    /// Whether no tile comes between the two in size.
    fn is_link_in(&self, board: &Board) -> bool {
        let mut tiles = board.tiles();
        !tiles.any(|(_, tile)| self.smaller < tile && tile < self.larger)
    }

    /// Whether that board has two such tiles, and none side by side.
    fn is_parted_in(&self, board: &Board) -> bool {
        let count = |wanted| board.tiles().filter(|&(_, tile)| tile == wanted).count();
        let has_both = if self.larger == self.smaller {
            count(self.larger) > 1
        } else {
            count(self.larger) > 0 && count(self.smaller) > 0
        };
        let is_alike = |other: Self| other.larger == self.larger && other.smaller == self.smaller;
        has_both && !neighbours(board).any(is_alike)
    }
}

fn neighbours(board: &Board) -> impl Iterator<Item = Pair> {
    let pairs = board.tiles().flat_map(|(one, larger)| {
        board.tiles().map(move |(other, smaller)| Pair {
            larger,
            smaller,
            cells: [one, other],
        })
    });
    pairs.filter(|pair| are_adjacent(pair.cells[0], pair.cells[1]) && pair.larger >= pair.smaller)
}

/// The tiles that have only larger ones around them.
fn trapped(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
    board.tiles().filter(|&(cell, tile)| {
        board
            .size()
            .cells()
            .filter(|&other| are_adjacent(cell, other))
            .all(|other| board.get(other) > Some(tile))
    })
}

/// The chance that after the spawn there is a move, but none that leaves a largest tile in a corner.
fn chance_of_forcing(slid: &Board, fours: Fours) -> f32 {
    let empty: Vec<Cell> = slid
        .size()
        .cells()
        .filter(|&cell| slid.get(cell).is_none())
        .collect();
    let is_forced = |cell, tile| {
        let mut board = *slid;
        board.set(cell, Some(tile));
        let mut replies = Direction::ALL
            .into_iter()
            .filter_map(|direction| board.after_slide(direction));
        f32::from(!board.is_stuck() && replies.all(|reply| !is_cornered(&reply)))
    };
    let four = chance_of_four(fours);
    let total: f32 = empty
        .iter()
        .map(|&cell| (1.0 - four) * is_forced(cell, Tile::TWO) + four * is_forced(cell, Tile::FOUR))
        .sum();
    total / empty.len() as f32
}
