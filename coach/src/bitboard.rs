//! The fast path: a 4×4 board in 64 bits, four to a cell, moved and judged a row at a time by tables.

use crate::evaluation::Evaluation;
use crate::search::Space;
use tilecade::g2048::{Board, Size, Tile};
use tilecade::{Cell, Direction};

const ROWS: usize = 1 << 16;
const CELL_BITS: u64 = 0x1111_1111_1111_1111;

/// More than any search can add to the sum of the tiles.
const SPAWN_MARGIN: u64 = 128;

pub struct Bitboards {
    /// Each row after a slide left, and after a slide right.
    slid: Box<[[u16; 2]; ROWS]>,
    /// Each row's [`Evaluation::line`], as two 32-bit halves, so that one addition sums both.
    worth: Box<[i64; ROWS]>,
}

fn table<T: std::fmt::Debug>(entry: impl Fn([u8; 4]) -> T) -> Box<[T; ROWS]> {
    let entries: Vec<T> = (0..ROWS).map(|row| entry([0, 4, 8, 12].map(|shift| (row >> shift & 15) as u8))).collect();
    entries.try_into().expect("there is one entry a row")
}

/// Asks [`Board`], so that the rules are written once.
fn slide_row(ranks: [u8; 4], direction: Direction) -> u16 {
    let mut board = Board::empty(Size::new(2, 4).expect("this is a valid size"));
    // No game has two tiles of rank 15 here. An endgame table does, and they must not merge.
    let apart = |rank: u8, col: u8| Tile::from_exponent(if rank == 15 { rank + col } else { rank });
    (0..).zip(ranks).for_each(|(col, rank)| board.set(Cell::new(0, col), apart(rank, col)));
    let board = board.after_slide(direction).unwrap_or(board);
    (0..4).map(|col| u16::from(board.get(Cell::new(0, col)).map_or(0, Tile::exponent).min(15)) << (4 * col)).sum()
}

/// Swaps rows with columns: first within each 2×2 block, then the blocks themselves.
fn transpose(board: u64) -> u64 {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let differing = (bits ^ (bits >> distance)) & mask;
        bits ^ differing ^ (differing << distance)
    };
    swap(swap(board, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

fn rows(board: u64) -> [usize; 4] {
    [0, 16, 32, 48].map(|shift| usize::from((board >> shift) as u16))
}

impl Bitboards {
    pub fn new(evaluation: &Evaluation) -> Self {
        let pack = |[start, end]: [f32; 2]| start as i64 + ((end as i64) << 32);
        Self {
            slid: table(|ranks| [Direction::Left, Direction::Right].map(|direction| slide_row(ranks, direction))),
            worth: table(|ranks| pack(evaluation.line(&ranks))),
        }
    }

    /// `None` unless the board is 4×4, and too small to make a tile that needs a fifth bit.
    pub fn pack(board: &Board) -> Option<u64> {
        let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
        let bits = board.tiles().map(|(cell, tile)| u64::from(tile.exponent()) << (16 * cell.row + 4 * cell.col));
        (board.size() == Size::default() && sum + SPAWN_MARGIN < 1 << 16).then(|| bits.sum())
    }

    /// [`Space::slides`], with every board the right way up.
    #[inline(always)]
    pub fn upright_slides(&self, board: u64) -> [Option<u64>; 4] {
        let [up, down, left, right] = self.slides(board);
        [up.map(transpose), down.map(transpose), left, right]
    }

    #[inline(always)]
    fn slide_rows(&self, board: u64) -> [Option<u64>; 2] {
        let [a, b, c, d] = rows(board).map(|row| self.slid[row]);
        let join = |way: usize| {
            u64::from(a[way]) | u64::from(b[way]) << 16 | u64::from(c[way]) << 32 | u64::from(d[way]) << 48
        };
        [join(0), join(1)].map(|slid| (slid != board).then_some(slid))
    }

    /// The rows' worth if they all run one way, and if they run back and forth.
    #[inline(always)]
    fn evaluate_rows(&self, board: u64) -> [i32; 2] {
        let [a, b, c, d] = rows(board).map(|row| self.worth[row]);
        let better_half = |both: i64| (both as i32).max((both >> 32) as i32);
        [better_half(a + b + c + d), better_half(a + c + (b + d).rotate_left(32))]
    }
}

impl Space for Bitboards {
    type Board = u64;

    fn node_cost(&self, _: u64) -> u32 {
        1
    }

    /// Up and down are left transposed. Such a board is worth the same, and this saves turning it back.
    #[inline(always)]
    fn slides(&self, board: u64) -> [Option<u64>; 4] {
        let ([up, down], [left, right]) = (self.slide_rows(transpose(board)), self.slide_rows(board));
        [up, down, left, right]
    }

    #[inline(always)]
    fn empty_cells(&self, board: u64) -> u64 {
        let halves = board | board >> 2;
        !(halves | halves >> 1) & CELL_BITS
    }

    #[inline(always)]
    fn with_tile(&self, board: u64, cell: u32, rank: u8) -> u64 {
        board | u64::from(rank) << cell
    }

    #[inline(always)]
    fn evaluate(&self, board: u64) -> f32 {
        let ([rows, winding_rows], [cols, winding_cols]) =
            (self.evaluate_rows(board), self.evaluate_rows(transpose(board)));
        (winding_rows + cols).max(rows + winding_cols) as f32
    }

    #[inline(always)]
    fn key(&self, board: u64) -> u64 {
        board.min(transpose(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Weights;
    use crate::general::Boards;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    #[test]
    fn the_tables_agree_with_board() {
        let evaluation = Evaluation::new(Weights::TUNED);
        let (fast, general) = (Bitboards::new(&evaluation), Boards(&evaluation));
        let config =
            Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        let ranks = prop::array::uniform16(prop_oneof![4 => 0..4u8, 1 => 0..15u8]);
        let agree = |ranks: [u8; 16]| {
            let mut board = Board::empty(Size::default());
            board.size().cells().zip(ranks).for_each(|(cell, rank)| board.set(cell, Tile::from_exponent(rank)));
            let Some(bits) = Bitboards::pack(&board) else { return Ok(()) };

            let expected = Direction::ALL.map(|direction| Bitboards::pack(&board.after_slide(direction)?));
            prop_assert_eq!(fast.upright_slides(bits), expected);
            prop_assert_eq!(fast.empty_cells(bits).count_ones(), general.empty_cells(board).count_ones());
            prop_assert!((fast.evaluate(bits) - general.evaluate(board)).abs() < 16.0);
            Ok(())
        };
        TestRunner::new(config).run(&ranks, agree).unwrap();
    }
}
