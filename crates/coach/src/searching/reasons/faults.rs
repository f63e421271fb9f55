//! What a bad move breaks.

use super::NOTABLE_TILE;
use super::outcome::Outcome;
use super::shapes::{
    anchor_of, are_side_by_side, corner_of, is_cornered, is_full, is_on_wall, is_trapped,
    notable_top, top_cells,
};
use crate::advice::{Advice, Assessment};
use crate::reason::{Fault, Reason};
use crate::searching::search::chance_of_four;
use tilecade::Direction;
use tilecade::g2048::{Board, Fours, Tile};

/// Differences in a chance that are the whole story, and that are worth a mention.
const GRAVE_RISK: f32 = 0.2;
const NOTABLE_RISK: f32 = 0.01;
const NOTABLE_FORCING: f32 = 0.1;
/// With more free cells than this after its new tile, a move is not short of room.
const CROWDED: u64 = 3;

type Found = Option<Reason<Fault>>;

struct Comparison {
    before: Board,
    fours: Fours,
    best: Outcome,
    bad: Outcome,
    best_risk: f32,
    bad_risk: f32,
}

/// If that move is blamed: the most telling fact that is true of it, and not of the best.
pub fn of_move(
    board: &Board,
    fours: Fours,
    advice: &Advice,
    bad: Direction,
    risks: [f32; 4],
) -> Found {
    advice.on(bad).filter(Assessment::is_blamed)?;
    let best = advice.best?;
    let moves = Comparison {
        before: *board,
        fours,
        best: Outcome::of(board, best)?,
        bad: Outcome::of(board, bad)?,
        best_risk: risks[best as usize],
        bad_risk: risks[bad as usize],
    };
    // On a board with room, the smallest tiles are never the cause.
    let is_crowded = moves.bad.free_cells() <= CROWDED;
    let least_tile = if is_crowded { 2 } else { 8 };
    moves
        .risks_end(GRAVE_RISK)
        .or_else(|| moves.loses_corner())
        .or_else(|| moves.forces())
        .or_else(|| moves.misses_merge(NOTABLE_TILE))
        .or_else(|| moves.parts(NOTABLE_TILE))
        .or_else(|| moves.traps())
        .or_else(|| moves.opens_anchor())
        .or_else(|| moves.risks_end(NOTABLE_RISK))
        .or_else(|| moves.leaves_wall())
        .or_else(|| moves.crowds())
        .or_else(|| moves.misses_merge(least_tile))
        .or_else(|| moves.parts(least_tile))
        .or(Some(Reason::new(Fault::LooksWorse, [])))
}

impl Comparison {
    fn risks_end(&self, least: f32) -> Found {
        let risk = self.bad_risk;
        (risk - self.best_risk >= least).then(|| Reason::new(Fault::RisksEnd { risk }, []))
    }

    /// The largest tile, if it is large and the bad move makes no other like it.
    fn top(&self) -> Option<u64> {
        let top = notable_top(&self.before)?;
        let joined = self.bad.largest_join().map_or(0, |(tile, _)| tile.value());
        (2 * joined < top).then_some(top)
    }

    fn about_top(&self, fault: Fault) -> Found {
        Some(Reason::new(fault, top_cells(&self.before)))
    }

    fn loses_corner(&self) -> Found {
        let tile = self.top()?;
        if !is_cornered(&self.best.board) || is_cornered(&self.bad.board) {
            None
        } else if is_cornered(&self.before) {
            self.about_top(Fault::LeavesCorner { tile })
        } else if notable_top(&self.best.board) == Some(tile) {
            self.about_top(Fault::MissesCorner { tile })
        } else {
            None
        }
    }

    fn leaves_wall(&self) -> Found {
        let tile = self.top()?;
        if !is_on_wall(&self.best.board) || is_on_wall(&self.bad.board) {
            return None;
        }
        self.about_top(Fault::LeavesWall { tile })
    }

    fn forces(&self) -> Found {
        let tile = self.top()?;
        if !is_cornered(&self.best.board) || !is_cornered(&self.bad.board) {
            return None;
        }
        let chance = chance_of_forcing(&self.bad.board, self.fours);
        if chance - chance_of_forcing(&self.best.board, self.fours) < NOTABLE_FORCING {
            return None;
        }
        self.about_top(Fault::Forces { chance, tile })
    }

    fn opens_anchor(&self) -> Found {
        let tile = self.top()?;
        let mut line = anchor_of(&self.before)?;
        let stays = corner_of(&self.bad.board) == corner_of(&self.before);
        if !stays || !is_full(&self.best.board, &line) || is_full(&self.bad.board, &line) {
            return None;
        }
        line.retain(|&cell| self.before.get(cell).is_some());
        Some(Reason::new(Fault::OpensAnchor { tile }, line))
    }

    fn misses_merge(&self, least: u64) -> Found {
        let (tile, cells) = self.best.largest_join()?;
        let is_missed = self
            .bad
            .largest_join()
            .is_none_or(|(other, _)| other < tile);
        let tile = tile.value();
        (tile >= least && is_missed).then(|| Reason::new(Fault::MissesMerge { tile }, cells))
    }

    /// The largest two tiles that belong side by side, and are so only after the best move.
    fn parts(&self, least: u64) -> Found {
        let link = self.best.links().into_iter().find(|&link| {
            // A small tile needs its twin, but not the next in size.
            let least = if link.larger == link.smaller {
                least
            } else {
                least.max(8)
            };
            link.smaller.value() >= least
                && self.bad.has_together(link) == Some(false)
                && !are_side_by_side(&self.bad.board, link.larger, link.smaller)
        })?;
        let fault = Fault::Parts {
            larger: link.larger.value(),
            smaller: link.smaller.value(),
        };
        Some(Reason::new(fault, link.cells))
    }

    fn traps(&self) -> Found {
        let trapped_by = |outcome: &Outcome| {
            let mut tiles: Vec<_> = self.before.tiles().collect();
            tiles.retain(|&(cell, _)| {
                let end = outcome.unmerged(cell);
                end.is_some_and(|end| is_trapped(&outcome.board, end))
            });
            tiles
        };
        let anyway = trapped_by(&self.best);
        let mut newly = trapped_by(&self.bad);
        if newly.len() <= anyway.len() {
            return None;
        }
        newly.retain(|tile| !anyway.contains(tile) && !is_trapped(&self.before, tile.0));
        let (cell, tile) = newly.into_iter().min_by_key(|&(_, tile)| tile)?;
        Some(Reason::new(Fault::Traps { tile: tile.value() }, [cell]))
    }

    fn crowds(&self) -> Found {
        let free = self.bad.free_cells();
        let is_tighter = free < self.best.free_cells() && free <= CROWDED;
        is_tighter.then(|| Reason::new(Fault::Crowds { free }, []))
    }
}

/// The chance that after the spawn there is a move, but none that leaves a largest tile in a corner.
fn chance_of_forcing(slid: &Board, fours: Fours) -> f32 {
    let is_forced = |cell, tile| {
        let mut board = *slid;
        board.set(cell, Some(tile));
        let mut replies = Direction::ALL
            .into_iter()
            .filter_map(|direction| board.after_slide(direction));
        f32::from(!board.is_stuck() && replies.all(|reply| !is_cornered(&reply)))
    };
    let four = chance_of_four(fours);
    let empty = || slid.size().cells().filter(|&cell| slid.get(cell).is_none());
    let total: f32 = empty()
        .map(|cell| (1.0 - four) * is_forced(cell, Tile::TWO) + four * is_forced(cell, Tile::FOUR))
        .sum();
    total / empty().count() as f32
}
