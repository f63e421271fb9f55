//! What the best move achieves.

use super::NOTABLE_TILE;
use super::outcome::Outcome;
use super::shapes::{
    anchor_of, are_adjacent, are_side_by_side, corner_of, is_cornered, is_full, notable_top,
    top_cells,
};
use crate::advice::Advice;
use crate::reason::{Merit, Reason};
use tilecade::Direction;
use tilecade::g2048::Board;

type Found = Option<Reason<Merit>>;

struct Choice {
    before: Board,
    best: Outcome,
    others: Vec<Outcome>,
}

/// The most telling thing that the best move does. What it merely keeps is told only if another move would lose it.
pub fn of_best(board: &Board, advice: &Advice) -> Found {
    let best = advice.best?;
    let others = Direction::ALL.into_iter().filter(|&way| way != best);
    let choice = Choice {
        before: *board,
        best: Outcome::of(board, best)?,
        others: others.filter_map(|way| Outcome::of(board, way)).collect(),
    };
    choice
        .makes(advice.goal)
        .or_else(|| choice.joins(NOTABLE_TILE))
        .or_else(|| choice.takes_corner())
        .or_else(|| choice.gathers(NOTABLE_TILE))
        .or_else(|| choice.fills_anchor())
        .or_else(|| choice.joins(4))
        .or_else(|| choice.gathers(4))
        .or_else(|| choice.keeps_corner())
        .or_else(|| choice.joins(2))
        .or_else(|| choice.gathers(2))
        .or_else(|| choice.keeps_together())
}

impl Choice {
    fn makes(&self, goal: u64) -> Found {
        let (half, cells) = self.best.largest_join()?;
        (2 * half.value() == goal).then(|| Reason::new(Merit::Makes { tile: goal }, cells))
    }

    fn joins(&self, least: u64) -> Found {
        let (tile, cells) = self.best.largest_join()?;
        let tile = tile.value();
        (tile >= least).then(|| Reason::new(Merit::Joins { tile }, cells))
    }

    fn takes_corner(&self) -> Found {
        let tile = notable_top(&self.before)?;
        let corner = corner_of(&self.best.board)?;
        let cell =
            top_cells(&self.before).find(|&cell| self.best.unmerged(cell) == Some(corner))?;
        (!is_cornered(&self.before)).then(|| Reason::new(Merit::TakesCorner { tile }, [cell]))
    }

    fn keeps_corner(&self) -> Found {
        let tile = notable_top(&self.before)?;
        let corner = corner_of(&self.before)?;
        let stays = |outcome: &Outcome| outcome.unmerged(corner) == Some(corner);
        let is_telling = stays(&self.best) && !self.others.iter().all(stays);
        is_telling.then(|| Reason::new(Merit::KeepsCorner { tile }, [corner]))
    }

    fn fills_anchor(&self) -> Found {
        let tile = notable_top(&self.before)?;
        let mut line = anchor_of(&self.before)?;
        let stays = corner_of(&self.best.board) == corner_of(&self.before);
        if !stays || is_full(&self.before, &line) || !is_full(&self.best.board, &line) {
            return None;
        }
        line.retain(|&cell| self.before.get(cell).is_some());
        Some(Reason::new(Merit::FillsAnchor { tile }, line))
    }

    /// The largest two tiles that belong side by side, and were not so until now.
    fn gathers(&self, least: u64) -> Found {
        let link = self.best.links().into_iter().find(|link| {
            let is_worth_it = link.larger == link.smaller || link.smaller.value() >= 8;
            link.smaller.value() >= least
                && is_worth_it
                && !are_side_by_side(&self.before, link.larger, link.smaller)
        })?;
        let merit = Merit::Gathers {
            larger: link.larger.value(),
            smaller: link.smaller.value(),
        };
        Some(Reason::new(merit, link.cells))
    }

    /// The largest two of different sizes that are side by side already, and that another move would part.
    fn keeps_together(&self) -> Found {
        let link = self.best.links().into_iter().find(|&link| {
            let parts = |other: &Outcome| other.has_together(link) == Some(false);
            link.larger > link.smaller
                && are_adjacent(link.cells[0], link.cells[1])
                && self.others.iter().any(parts)
        })?;
        let merit = Merit::KeepsTogether {
            larger: link.larger.value(),
            smaller: link.smaller.value(),
        };
        Some(Reason::new(merit, link.cells))
    }
}
