//! The path for every board: any size, and tiles of any height.

use crate::evaluation::Evaluation;
use crate::search::Space;
use tilecade::g2048::{Board, Tile};
use tilecade::{Cell, Direction};

pub struct Boards<'a>(pub &'a Evaluation);

fn rank(board: &Board, row: usize, col: usize) -> u8 {
    board.get(Cell::new(row as u8, col as u8)).map_or(0, Tile::exponent)
}

impl Boards<'_> {
    fn evaluate_lines(&self, count: usize, length: usize, rank_at: impl Fn(usize, usize) -> u8) -> f32 {
        let totals = (0..count).fold([0.0; 2], |totals, line| {
            let ranks: [u8; 8] = std::array::from_fn(|index| rank_at(line, index));
            let [start, end] = self.0.line(&ranks[..length]);
            [totals[0] + start, totals[1] + end]
        });
        f32::max(totals[0], totals[1])
    }
}

impl Space for Boards<'_> {
    type Board = Board;

    /// Measured: a node here takes about this many times as long as a bitboard's.
    fn node_cost(&self, board: Board) -> u32 {
        20 + 2 * board.size().cells().len() as u32
    }

    fn slides(&self, board: Board) -> [Option<Board>; 4] {
        Direction::ALL.map(|direction| board.after_slide(direction))
    }

    fn empty_cells(&self, board: Board) -> u64 {
        let empty = board.size().cells().filter(|&cell| board.get(cell).is_none());
        empty.map(|cell| 1 << (8 * cell.row + cell.col)).sum()
    }

    fn with_tile(&self, mut board: Board, cell: u32, rank: u8) -> Board {
        board.set(Cell::new(cell as u8 / 8, cell as u8 % 8), Tile::from_exponent(rank));
        board
    }

    fn evaluate(&self, board: Board) -> f32 {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        self.evaluate_lines(rows, cols, |row, col| rank(&board, row, col))
            + self.evaluate_lines(cols, rows, |col, row| rank(&board, row, col))
    }

    /// A hash. Two boards of one search sharing it is too unlikely to matter.
    fn key(&self, board: Board) -> u64 {
        let ranks = board.size().cells().map(|cell| rank(&board, cell.row.into(), cell.col.into()));
        ranks.fold(1, |key: u64, rank| (key ^ u64::from(rank)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }
}
