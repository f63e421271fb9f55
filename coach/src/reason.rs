//! Finds something true to say for the best move.

use crate::Reason;
use tilecade::g2048::Board;
use tilecade::{Cell, Direction};

/// A smaller difference in the chance of being stuck is not worth quoting.
const NOTABLE_RISK: f32 = 0.01;

/// Below this, it does not matter yet where the biggest tile is.
const NOTABLE_TILE: u64 = 32;

/// The first reason that is true of `best`, most telling first.
pub fn reason(board: &Board, best: Direction, risks: [f32; 4], depth: u8) -> Reason {
    let risk = |direction: Direction| risks[direction as usize];
    let others = Direction::ALL.into_iter().filter(|&other| other != best);
    let others: Vec<(Direction, Board)> = others.filter_map(|other| Some((other, board.after_slide(other)?))).collect();
    let Some(&(other, _)) = others.iter().max_by(|a, b| risk(a.0).total_cmp(&risk(b.0))) else {
        return Reason::OnlyMove;
    };
    if risk(other) - risk(best) >= NOTABLE_RISK {
        return Reason::Safer { risk: risk(best), other, other_risk: risk(other) };
    }

    let after = board.after_slide(best).unwrap_or(*board);
    let top = |board: &Board| board.top_tile().map_or(0, |tile| tile.value());
    if top(board) >= NOTABLE_TILE && has_top_in_corner(&after) {
        if !has_top_in_corner(board) {
            return Reason::ToCorner { tile: top(&after) };
        }
        if let Some(&(other, _)) = others.iter().find(|(_, slid)| top(slid) == top(board) && !has_top_in_corner(slid)) {
            return Reason::KeepsCorner { tile: top(board), other };
        }
    }
    let [before, left, cells] =
        [board.tiles().count(), after.tiles().count(), board.size().cells().len()].map(|n| n as u64);
    match before - left {
        0 => Reason::Outlook { depth: depth.into() },
        merges => Reason::Merges { tiles: 2 * merges, free_cells: cells - left },
    }
}

fn has_top_in_corner(board: &Board) -> bool {
    let (last_row, last_col) = (board.size().rows() as u8 - 1, board.size().cols() as u8 - 1);
    let corners = [(0, 0), (0, last_col), (last_row, 0), (last_row, last_col)];
    corners.into_iter().any(|(row, col)| board.get(Cell::new(row, col)) == board.top_tile())
}
