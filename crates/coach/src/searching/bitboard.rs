//! A board of up to 4×4 in 64 bits, four to a cell, moved a row at a time by a table.

use super::search::Moves;
use tilecade::g2048::{Board, Size, Tile};
use tilecade::{Cell, Direction};

/// How many different rows there are.
const ROWS: usize = 1 << 16;

/// More than any search can add to the sum of the tiles.
const SPAWN_MARGIN: u64 = 128;

/// The first tile that a cell cannot hold. Two 32768s merge into one 32768 here.
pub const BEYOND_REACH: u64 = 1 << 16;

/// The lowest bit of each cell.
const EACH_CELL: u64 = 0x1111_1111_1111_1111;

/// Each cell holds its tile's *rank*, which is the exponent, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// `None` if the board is too large, or could make a tile that needs a fifth bit.
    pub fn pack(board: &Board) -> Option<Self> {
        let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
        let longest_side = board.size().rows().max(board.size().cols());
        (longest_side <= 4 && sum + SPAWN_MARGIN < BEYOND_REACH).then(|| Self::of(board))
    }

    /// For a board that is known to be small enough, with no tile above 32768.
    pub fn of(board: &Board) -> Self {
        let bits = board
            .tiles()
            .map(|(cell, tile)| u64::from(tile.exponent()) << (16 * cell.row + 4 * cell.col));
        Self(bits.sum())
    }

    pub fn top_rank(self) -> u8 {
        let ranks = (0..16).map(|cell| (self.0 >> (4 * cell) & 15) as u8);
        ranks.max().unwrap_or(0)
    }

    fn has_rank(self, rank: u8) -> bool {
        // That leaves an empty cell wherever the rank was.
        Self(self.0 ^ (EACH_CELL * u64::from(rank))).empty_cells() != 0
    }

    /// The lowest bit of each empty cell, of all sixteen.
    fn empty_cells(self) -> u64 {
        let halves = self.0 | self.0 >> 2;
        !(halves | halves >> 1) & EACH_CELL
    }

    /// Each is an index into a [`row_table`].
    pub fn rows(self) -> [usize; 4] {
        [0, 16, 32, 48].map(|shift| usize::from((self.0 >> shift) as u16))
    }

    /// Swaps rows with columns: first within each 2×2 block, then the blocks themselves.
    pub fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ (bits >> distance)) & mask;
            bits ^ differing ^ (differing << distance)
        };
        Self(swap(
            swap(self.0, 0x0000_f0f0_0000_f0f0, 12),
            0x0000_0000_ff00_ff00,
            24,
        ))
    }

    /// The least of its reflections and, if it is square, its turns.
    pub fn canonical(self, size: Size) -> Self {
        let flip = |Self(bits), rows: usize| {
            let swapped = bits.rotate_left(32);
            Self(
                (swapped >> 16 & 0x0000_ffff_0000_ffff | (swapped & 0x0000_ffff_0000_ffff) << 16)
                    >> (16 * (4 - rows)),
            )
        };
        let turned = [self, flip(self, size.rows())].map(Self::transposed);
        let turned = [
            turned[0],
            turned[1],
            flip(turned[0], size.cols()),
            flip(turned[1], size.cols()),
        ];
        let upright = turned
            .map(Self::transposed)
            .into_iter()
            .fold(self, Self::min);
        if size.rows() == size.cols() {
            turned.into_iter().fold(upright, Self::min)
        } else {
            upright
        }
    }

    pub fn sum_of_tiles(self) -> u32 {
        (0..16)
            .map(|cell| 1 << (self.0 >> (4 * cell) & 15) & !1)
            .sum()
    }

    /// `cell` is the position of a bit from [`Slides::empty_cells`].
    pub fn with_tile(self, cell: u32, rank: u8) -> Self {
        Self(self.0 | u64::from(rank) << cell)
    }
}

/// A goal, as a search from one board recognises it.
#[derive(Clone, Copy)]
pub struct Target {
    rank: u8,
    first_sum: u32,
}

impl Target {
    /// `goal` is larger than any tile of `root`. One that is above [`BEYOND_REACH`] is taken as that.
    pub fn new(goal: u64, root: Bitboard) -> Self {
        Self {
            rank: goal.min(BEYOND_REACH).ilog2() as u8,
            first_sum: root.sum_of_tiles(),
        }
    }

    #[inline(always)]
    pub fn is_made(self, board: Bitboard) -> bool {
        if self.rank < 16 {
            board.has_rank(self.rank)
        } else {
            // Only that merge makes the sum fall.
            board.sum_of_tiles() < self.first_sum
        }
    }

    /// By how much the tiles add up to more than the goal.
    pub fn surplus(self, board: Bitboard) -> u32 {
        let mut sum = board.sum_of_tiles();
        if sum < self.first_sum {
            sum += BEYOND_REACH as u32 / 2;
        }
        sum.saturating_sub(1 << self.rank)
    }
}

pub type RowTable<T> = Box<[T; ROWS]>;

/// A table with an entry for every row of four ranks.
pub fn row_table<T>(entry: impl Fn([u8; 4]) -> T) -> RowTable<T> {
    let entries: Vec<T> = (0..ROWS)
        .map(|row| entry([0, 4, 8, 12].map(|shift| (row >> shift & 15) as u8)))
        .collect();
    entries
        .try_into()
        .unwrap_or_else(|_| unreachable!("there is one entry a row"))
}

/// The rules on a board of one size.
pub struct Slides {
    /// Each row after a slide toward its start, and toward its end.
    rows: RowTable<[u16; 2]>,
    /// The same for columns, unless the board is square.
    cols: Option<RowTable<[u16; 2]>>,
    /// The lowest bit of each cell.
    cells: u64,
    /// What making each row's tiles out of 2s would have scored.
    points: RowTable<f32>,
}

/// Asks [`Board`], so that the rules are written once.
fn line_table(length: usize) -> RowTable<[u16; 2]> {
    let empty = Board::empty(Size::new(2, length).expect("this is a valid size"));
    let last = length as u8 - 1;
    row_table(|ranks| {
        // The second row is the first one's mirror image, so one slide answers for both ways.
        let cells = |col: u8| [Cell::new(0, col), Cell::new(1, last - col)];
        let mut board = empty;
        for (col, rank) in (0..=last).zip(ranks) {
            for cell in cells(col) {
                board.set(cell, Tile::from_exponent(rank));
            }
        }
        let board = board.after_slide(Direction::Left).unwrap_or(board);
        let rank = |cell| u16::from(board.get(cell).map_or(0, Tile::exponent).min(15));
        [0, 1].map(|way| {
            (0..=last)
                .map(|col| rank(cells(col)[way]) << (4 * col))
                .sum()
        })
    })
}

impl Slides {
    pub fn new(size: Size) -> Self {
        let points = |rank: u8| (u32::from(rank.saturating_sub(1)) << rank) as f32;
        Self {
            rows: line_table(size.cols()),
            cols: (size.rows() != size.cols()).then(|| line_table(size.rows())),
            cells: size
                .cells()
                .map(|cell| 1 << (16 * cell.row + 4 * cell.col))
                .sum(),
            points: row_table(|ranks| ranks.into_iter().map(points).sum()),
        }
    }

    /// The board after each of `Direction::ALL`, or `None` where that is blocked. On a square board, up and
    /// down are left transposed: such a board is worth the same, and this saves turning it back.
    #[inline(always)]
    pub fn of(&self, board: Bitboard) -> [Option<Bitboard>; 4] {
        let [left, right] = along(&self.rows, board);
        let [up, down] = match &self.cols {
            None => along(&self.rows, board.transposed()),
            Some(cols) => {
                along(cols, board.transposed()).map(|slid| slid.map(Bitboard::transposed))
            }
        };
        [up, down, left, right]
    }

    /// The lowest bit of each empty cell.
    pub fn empty_cells(&self, board: Bitboard) -> u64 {
        board.empty_cells() & self.cells
    }

    /// A slide scores as much as it adds to this.
    #[inline(always)]
    pub fn points(&self, board: Bitboard) -> f32 {
        board.rows().iter().map(|&row| self.points[row]).sum()
    }
}

impl Moves for Slides {
    type Board = Bitboard;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Option<Bitboard>; 4] {
        self.of(board)
    }

    fn empty_cells(&self, board: Bitboard) -> u64 {
        self.empty_cells(board)
    }

    fn with_tile(&self, board: Bitboard, cell: u32, rank: u8) -> Bitboard {
        board.with_tile(cell, rank)
    }
}

#[inline(always)]
fn along(table: &RowTable<[u16; 2]>, board: Bitboard) -> [Option<Bitboard>; 2] {
    let [a, b, c, d] = board.rows().map(|row| table[row]);
    let join = |way: usize| {
        Bitboard(
            u64::from(a[way])
                | u64::from(b[way]) << 16
                | u64::from(c[way]) << 32
                | u64::from(d[way]) << 48,
        )
    };
    [join(0), join(1)].map(|slid| (slid != board).then_some(slid))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    #[test]
    fn the_table_agrees_with_board() {
        let slides = Slides::new(Size::default());
        let config = Config {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        };
        let ranks = prop::array::uniform16(prop_oneof![4 => 0..4u8, 1 => 0..15u8]);
        let agree = |ranks: [u8; 16]| {
            let mut board = Board::empty(Size::default());
            board
                .size()
                .cells()
                .zip(ranks)
                .for_each(|(cell, rank)| board.set(cell, Tile::from_exponent(rank)));
            let Some(bits) = Bitboard::pack(&board) else {
                return Ok(());
            };

            let expected =
                Direction::ALL.map(|direction| Bitboard::pack(&board.after_slide(direction)?));
            let [up, down, left, right] = slides.of(bits);
            prop_assert_eq!(
                [
                    up.map(Bitboard::transposed),
                    down.map(Bitboard::transposed),
                    left,
                    right
                ],
                expected
            );
            prop_assert_eq!(
                slides.empty_cells(bits).count_ones() as usize,
                16 - board.tiles().count()
            );
            Ok(())
        };
        TestRunner::new(config).run(&ranks, agree).unwrap();
    }
}
