//! What the network sees of a board: groups of six cells, each read through a lens.
//!
//! A lens tells apart six ranks only. All smaller tiles look like gaps, and all larger ones look
//! alike. So what is learnt beside a 512 also holds beside a 16384, and the tables are small.

use crate::bitboard::{Bitboard, RowTable, row_table};

/// For each lens, the highest rank that looks like a gap.
const LENSES: [u8; 4] = [0, 2, 5, 8];
const CELL_BITS: usize = 3;
const TABLE_SIZE: usize = 1 << (6 * CELL_BITS);

const PATTERNS: usize = 11;

/// Each pattern has a table, with a weight for everything that it can show.
pub const WEIGHTS: usize = PATTERNS * TABLE_SIZE;

/// One row through each lens.
type Seen = [u16; LENSES.len()];

/// Each row, read forward and backward.
pub struct Reader(RowTable<[Seen; 2]>);

impl Reader {
    pub fn new() -> Self {
        let read = |ranks: [u8; 4]| {
            let through =
                |gap| ranks.iter().fold(0, |seen, rank| seen << CELL_BITS | u16::from(rank.saturating_sub(gap).min(7)));
            LENSES.map(through)
        };
        Self(row_table(|[a, b, c, d]| [read([a, b, c, d]), read([d, c, b, a])]))
    }

    /// Visits the indices of the weights that apply to the board, for each of its eight turns and reflections.
    #[inline(always)]
    pub fn visit(&self, board: Bitboard, mut visit: impl FnMut([usize; PATTERNS])) {
        let ([a, b, c, d], [e, f, g, h]) = (board.rows(), board.transposed().rows());
        for [first, second, third] in [[a, b, c], [d, c, b], [e, f, g], [h, g, f]] {
            for way in 0..2 {
                let shown = patterns([&self.0[first][way], &self.0[second][way], &self.0[third][way]]);
                // The remainder changes nothing, but spares a bounds check at every lookup.
                visit(std::array::from_fn(|table| table * TABLE_SIZE + shown[table] % TABLE_SIZE));
            }
        }
    }
}

/// What each pattern shows of the three rows nearest to a wall.
#[inline(always)]
fn patterns(rows: [&Seen; 3]) -> [usize; PATTERNS] {
    let first = |cells: usize, lens: usize, row: usize| usize::from(rows[row][lens]) >> (CELL_BITS * (4 - cells));
    let flag = |lens, row| first(4, lens, row) << (2 * CELL_BITS) | first(2, lens, row + 1);
    let block = |lens, row| first(3, lens, row) << (3 * CELL_BITS) | first(3, lens, row + 1);
    // Small tiles move about, and need more patterns than the large ones along the wall.
    [
        flag(0, 0),
        flag(0, 1),
        block(0, 0),
        block(0, 1),
        flag(1, 0),
        flag(1, 1),
        block(1, 0),
        block(1, 1),
        flag(2, 0),
        flag(2, 1),
        flag(3, 0),
    ]
}
