//! What a network sees of a board: groups of six cells, each read through a lens.
//!
//! A lens tells apart six ranks only. All smaller tiles look like gaps, and all larger ones look
//! alike. So what is learnt beside a 512 also holds beside a 16384, and the tables are small.

use super::bitboard::{Bitboard, RowTable, row_table};
use super::layouts::Layout;
use std::iter::Sum;
use std::marker::PhantomData;
use std::ops::AddAssign;

const CELL_BITS: usize = 3;

/// Each pattern has a table, with a weight for everything that it can show.
const TABLE_SIZE: usize = 1 << (6 * CELL_BITS);

/// One line through each lens.
type Seen = [u16; 4];

/// A board's lines, counted and read from one corner.
#[derive(Clone, Copy)]
pub struct View<'a>([&'a Seen; 4]);

impl View<'_> {
    /// What that many cells of each line look like through the lens.
    #[inline(always)]
    pub fn show(self, lens: usize, counts: [usize; 4]) -> usize {
        let take = |shown: usize, line: usize| match counts[line] {
            0 => shown,
            cells => {
                shown << (CELL_BITS * cells)
                    | usize::from(self.0[line][lens]) >> (CELL_BITS * (4 - cells))
            }
        };
        // The remainder changes nothing, but spares a bounds check at every lookup.
        take(take(take(take(0, 0), 1), 2), 3) % TABLE_SIZE
    }
}

/// Each row and each column, read forward and backward.
pub struct Reader<L> {
    rows: RowTable<[Seen; 2]>,
    cols: Option<RowTable<[Seen; 2]>>,
    /// For each row: 8 times the sum of its tiles, and how many they are.
    stages: Option<RowTable<u32>>,
    layout: PhantomData<L>,
}

impl<L: Layout> Reader<L> {
    pub const WEIGHTS: usize = (L::TABLES[0] + L::TABLES[1] + L::KNOWS_STAGE as usize) * TABLE_SIZE;

    pub fn new() -> Self {
        let read = |ranks: [u8; 4]| {
            let through = |gap| {
                ranks.iter().fold(0, |seen, rank| {
                    seen << CELL_BITS | u16::from(rank.saturating_sub(gap).min(7))
                })
            };
            L::LENSES.map(through)
        };
        let table = |length: usize| {
            row_table(|ranks| {
                let mut reversed = ranks;
                reversed[..length].reverse();
                [read(ranks), read(reversed)]
            })
        };
        let stage = |ranks: [u8; 4]| {
            ranks
                .into_iter()
                .filter(|&rank| rank > 0)
                .map(|rank| (8 << rank) + 1)
                .sum()
        };
        let stages = L::KNOWS_STAGE.then(|| row_table(stage));
        Self {
            rows: table(L::COLS),
            cols: (L::ROWS != L::COLS).then(|| table(L::ROWS)),
            stages,
            layout: PhantomData,
        }
    }

    /// Adds up `weigh` over the index of each weight that applies to the board, in each of its turns and reflections.
    #[inline(always)]
    pub fn total<T: Sum + AddAssign + Default>(
        &self,
        board: Bitboard,
        mut weigh: impl FnMut(usize) -> T,
    ) -> T {
        let mut total = T::default();
        let mut add = |first_table: usize, shown: &[usize]| {
            let index = |table: usize| (first_table + table) * TABLE_SIZE + shown[table];
            total += (0..shown.len()).map(index).map(&mut weigh).sum();
        };
        for view in views(&self.rows, board.rows(), L::ROWS) {
            add(0, L::along_rows(view).as_ref());
        }
        for view in views(
            self.cols.as_ref().unwrap_or(&self.rows),
            board.transposed().rows(),
            L::COLS,
        ) {
            if L::ROWS == L::COLS {
                add(0, L::along_rows(view).as_ref());
            } else {
                add(L::TABLES[0], L::along_cols(view).as_ref());
            }
        }
        if L::KNOWS_STAGE
            && let Some(stages) = &self.stages
        {
            let parts = board.rows().map(|row| stages[row] as usize);
            let stage = parts.iter().sum::<usize>() % TABLE_SIZE;
            // It counts once for each corner, as the patterns do.
            for _ in 0..4 {
                add(L::TABLES[0] + L::TABLES[1], &[stage]);
            }
        }
        total
    }
}

/// The view of `count` lines from each corner.
#[inline(always)]
fn views(table: &RowTable<[Seen; 2]>, lines: [usize; 4], count: usize) -> [View<'_>; 4] {
    let mut reversed = lines;
    reversed[..count].reverse();
    let view = |[a, b, c, d]: [usize; 4], way: usize| {
        View([
            &table[a][way],
            &table[b][way],
            &table[c][way],
            &table[d][way],
        ])
    };
    [
        view(lines, 0),
        view(lines, 1),
        view(reversed, 0),
        view(reversed, 1),
    ]
}
