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
    /// The lines' worth if they all run one way, and if they run back and forth.
    fn evaluate_lines(&self, count: usize, length: usize, rank_at: impl Fn(usize, usize) -> u8) -> [f32; 2] {
        let (mut alike, mut winding) = ([0.0f32; 2], [0.0f32; 2]);
        for line in 0..count {
            let ranks: [u8; 8] = std::array::from_fn(|index| rank_at(line, index));
            for (way, worth) in self.0.line(&ranks[..length]).into_iter().enumerate() {
                alike[way] += worth;
                winding[(way + line) % 2] += worth;
            }
        }
        [alike, winding].map(|[start, end]| start.max(end))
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
        let [by_rows, winding_rows] = self.evaluate_lines(rows, cols, |row, col| rank(&board, row, col));
        let [by_cols, winding_cols] = self.evaluate_lines(cols, rows, |col, row| rank(&board, row, col));
        (winding_rows + by_cols).max(by_rows + winding_cols)
    }

    /// A hash. Two boards of one search sharing it is too unlikely to matter.
    fn key(&self, board: Board) -> u64 {
        let ranks = board.size().cells().map(|cell| rank(&board, cell.row.into(), cell.col.into()));
        ranks.fold(1, |key: u64, rank| (key ^ u64::from(rank)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }
}
