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
    let [best, bad] = [best, bad].map(|direction| {
        let mut board = *board;
        let changes = board.slide(direction).unwrap_or_default().changes;
        Outcome {
            board,
            changes,
            risk: risks[direction as usize],
        }
    });
    let moves = Comparison {
        before: *board,
        best,
        bad,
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
        let (risk, best_risk) = (self.bad.risk, self.best.risk);
        (risk - best_risk >= least).then(|| (Fact::RisksEnd { risk, best_risk }, Vec::new()))
    }

    /// The largest tile, and its cells before the move, if it is large and neither move makes a larger.
    fn top(&self) -> Option<(u64, Vec<Cell>)> {
        let top = self
            .before
            .top_tile()
            .filter(|top| top.value() >= NOTABLE_TILE)?;
        let is_unchanged = [&self.best, &self.bad]
            .iter()
            .all(|outcome| outcome.board.top_tile() == Some(top));
        is_unchanged.then(|| (top.value(), top_cells(&self.before).collect()))
    }

    fn loses_corner(&self) -> Found {
        let (tile, cells) = self.top().filter(|_| {
            corner_of(&self.best.board).is_some() && corner_of(&self.bad.board).is_none()
        })?;
        Some((
            if corner_of(&self.before).is_some() {
                Fact::LeavesCorner { tile }
            } else {
                Fact::MissesCorner { tile }
            },
            cells,
        ))
    }

    fn leaves_wall(&self) -> Found {
        let is_on_wall =
            |board: &Board| top_cells(board).any(|cell| walls_touched(board, cell) > 0);
        let (tile, cells) = self
            .top()
            .filter(|_| is_on_wall(&self.best.board) && !is_on_wall(&self.bad.board))?;
        Some((Fact::LeavesWall { tile }, cells))
    }

    fn forces(&self) -> Found {
        let (tile, cells) = self.top().filter(|_| {
            corner_of(&self.best.board)
                .and(corner_of(&self.bad.board))
                .is_some()
        })?;
        let [best_chance, chance] =
            [&self.best, &self.bad].map(|outcome| chance_of_forcing(&outcome.board, self.fours));
        (chance - best_chance >= NOTABLE_FORCING).then_some((Fact::Forces { chance, tile }, cells))
    }

    fn opens_anchor(&self) -> Found {
        let (tile, _) = self.top()?;
        let is_full =
            |board: &Board, line: &[Cell]| line.iter().all(|&cell| board.get(cell).is_some());
        let [line, bad_line] = [&self.best, &self.bad].map(|outcome| anchor_of(&outcome.board));
        let (line, bad_line) = (line?, bad_line?);
        (is_full(&self.best.board, &line) && !is_full(&self.bad.board, &bad_line)).then(|| {
            (
                Fact::OpensAnchor { tile },
                self.bad.sources(&self.before, &bad_line),
            )
        })
    }

    fn misses_merge(&self, least: u64) -> Found {
        let (cell, made) = self
            .best
            .merged()
            .max_by_key(|&(_, tile)| tile)
            .filter(|(_, made)| made.halved().value() >= least)?;
        let is_missed = self.bad.merged().all(|(_, tile)| tile < made);
        is_missed.then(|| {
            (
                Fact::MissesMerge {
                    half: made.halved().value(),
                },
                self.best.sources(&self.before, &[cell]),
            )
        })
    }

    /// The largest two tiles that belong side by side, being equal or next in size, and are so only after the best move.
    fn parts_chain(&self, least: u64) -> Found {
        let (best, bad) = (&self.best.board, &self.bad.board);
        let is_link = |&((_, larger), (_, smaller)): &Pair| {
            smaller.value() >= least
                && !best
                    .tiles()
                    .any(|(_, tile)| smaller < tile && tile < larger)
        };
        let is_parted = |&((_, larger), (_, smaller)): &Pair| {
            let count = |wanted| bad.tiles().filter(|&(_, tile)| tile == wanted).count();
            count(larger) > usize::from(larger == smaller)
                && count(smaller) > 0
                && !neighbours(bad).any(|(one, other)| (one.1, other.1) == (larger, smaller))
        };
        let (larger, smaller) = neighbours(best)
            .filter(is_link)
            .filter(is_parted)
            .max_by_key(|(one, other)| (other.1, one.1))?;
        let fact = Fact::Parts {
            larger: larger.1.value(),
            smaller: smaller.1.value(),
        };
        Some((
            fact,
            self.best.sources(&self.before, &[larger.0, smaller.0]),
        ))
    }

    fn traps(&self) -> Found {
        let cells = |outcome: &Outcome| {
            trapped(&outcome.board)
                .map(|(cell, _)| cell)
                .collect::<Vec<_>>()
        };
        let trapped_anyway = self.best.sources(&self.before, &cells(&self.best));
        let sources = |cell| self.bad.sources(&self.before, &[cell]);
        let newly = trapped(&self.bad.board)
            .filter(|&(cell, _)| sources(cell).iter().all(|it| !trapped_anyway.contains(it)));
        let (cell, tile) = newly.min_by_key(|&(_, tile)| tile)?;
        (cells(&self.bad).len() > cells(&self.best).len())
            .then(|| (Fact::Traps { tile: tile.value() }, sources(cell)))
    }

    fn crowds(&self) -> Found {
        let [best_free, free] = [&self.best, &self.bad]
            .map(|it| it.board.size().cells().len() - it.board.tiles().count());
        (free < best_free && free <= CROWDED).then(|| {
            (
                Fact::Crowds {
                    free: free as u64,
                    best_free: best_free as u64,
                },
                Vec::new(),
            )
        })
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

/// Of the two lines along the walls from that corner, the one that holds more.
fn anchor_of(board: &Board) -> Option<Vec<Cell>> {
    let corner = corner_of(board)?;
    let row: Vec<Cell> = board
        .size()
        .cells()
        .filter(|cell| cell.row == corner.row)
        .collect();
    let col: Vec<Cell> = board
        .size()
        .cells()
        .filter(|cell| cell.col == corner.col)
        .collect();
    [row, col].into_iter().max_by_key(|line| {
        line.iter()
            .filter_map(|&cell| board.get(cell))
            .map(Tile::value)
            .sum::<u64>()
    })
}

fn are_adjacent(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
}

/// Two tiles side by side, the larger first.
type Pair = ((Cell, Tile), (Cell, Tile));

fn neighbours(board: &Board) -> impl Iterator<Item = Pair> {
    let pairs = board
        .tiles()
        .flat_map(|one| board.tiles().map(move |other| (one, other)));
    pairs.filter(|(one, other)| are_adjacent(one.0, other.0) && one.1 >= other.1)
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
        f32::from(!board.is_stuck() && replies.all(|reply| corner_of(&reply).is_none()))
    };
    let four = chance_of_four(fours);
    let total: f32 = empty
        .iter()
        .map(|&cell| (1.0 - four) * is_forced(cell, Tile::TWO) + four * is_forced(cell, Tile::FOUR))
        .sum();
    total / empty.len() as f32
}
