//! The sizes that have a network, and each one's patterns. Change these, and it must be trained again.

use super::patterns::View;
use tilecade::g2048::Size;

pub trait Layout: 'static {
    const ROWS: usize;
    const COLS: usize;
    /// For each lens, the highest rank that looks like a gap.
    const LENSES: [u8; 4];
    /// How many patterns there are along the rows, and along the columns.
    const TABLES: [usize; 2];
    /// It also has a weight for each sum and count of tiles, which tell how near the next large merge is.
    const KNOWS_STAGE: bool = true;
    /// A stored weight of this much counts as 1.
    const UNIT: f32;

    fn along_rows(view: View) -> impl AsRef<[usize]>;

    /// A square board reads its columns as it does its rows.
    fn along_cols(_view: View) -> impl AsRef<[usize]> {
        []
    }

    fn size() -> Size {
        Size::new(Self::ROWS, Self::COLS).expect("a layout has a valid size")
    }
}

/// A board whose network gives the points to come.
pub trait Small: Layout {
    /// Its exact solution is within reach of training, so it has a second network, of the chance of the next tile.
    const IS_SOLVED: bool = true;

    /// The points to come for that sum of weights. It is low at 0, or the search would seek out boards never seen.
    fn points(sum: f32) -> f32;

    /// In training, an error of this many points counts as 1.
    #[cfg(not(target_arch = "wasm32"))]
    fn yardstick(estimate: f32) -> f32;
}

// How many cells a pattern takes from each line.
const FLAG: [usize; 4] = [4, 2, 0, 0];
const INNER_FLAG: [usize; 4] = [0, 4, 2, 0];
const BLOCK: [usize; 4] = [3, 3, 0, 0];
const INNER_BLOCK: [usize; 4] = [0, 3, 3, 0];
const STAIRS: [usize; 4] = [3, 2, 1, 0];

pub struct FourByFour;

impl Layout for FourByFour {
    const ROWS: usize = 4;
    const COLS: usize = 4;
    const LENSES: [u8; 4] = [0, 2, 5, 8];
    const TABLES: [usize; 2] = [13, 0];
    const KNOWS_STAGE: bool = false;
    const UNIT: f32 = 100.0;

    // Small tiles move about, and need more patterns than the large ones along the wall.
    #[inline(always)]
    fn along_rows(view: View) -> impl AsRef<[usize]> {
        [
            view.show(0, FLAG),
            view.show(0, INNER_FLAG),
            view.show(0, BLOCK),
            view.show(0, INNER_BLOCK),
            view.show(1, FLAG),
            view.show(1, INNER_FLAG),
            view.show(1, BLOCK),
            view.show(1, INNER_BLOCK),
            view.show(2, FLAG),
            view.show(2, INNER_FLAG),
            view.show(3, FLAG),
            view.show(0, STAIRS),
            view.show(2, BLOCK),
        ]
    }
}

/// 4×4 again, for the network of how long a goal will take.
pub struct Pace;

impl Layout for Pace {
    const ROWS: usize = 4;
    const COLS: usize = 4;
    const LENSES: [u8; 4] = FourByFour::LENSES;
    const TABLES: [usize; 2] = [10, 0];
    const UNIT: f32 = 100.0;

    #[inline(always)]
    fn along_rows(view: View) -> impl AsRef<[usize]> {
        [
            view.show(0, FLAG),
            view.show(0, INNER_FLAG),
            view.show(0, BLOCK),
            view.show(0, INNER_BLOCK),
            view.show(1, FLAG),
            view.show(1, INNER_FLAG),
            view.show(1, BLOCK),
            view.show(2, FLAG),
            view.show(2, INNER_FLAG),
            view.show(3, FLAG),
        ]
    }
}

pub struct ThreeByFour;

impl Layout for ThreeByFour {
    const ROWS: usize = 3;
    const COLS: usize = 4;
    const LENSES: [u8; 4] = [0, 2, 4, 6];
    const TABLES: [usize; 2] = [8, 5];
    const UNIT: f32 = 200.0;

    #[inline(always)]
    fn along_rows(view: View) -> impl AsRef<[usize]> {
        [
            view.show(0, FLAG),
            view.show(0, INNER_FLAG),
            view.show(0, BLOCK),
            view.show(0, STAIRS),
            view.show(1, FLAG),
            view.show(1, BLOCK),
            view.show(2, BLOCK),
            view.show(3, FLAG),
        ]
    }

    #[inline(always)]
    fn along_cols(view: View) -> impl AsRef<[usize]> {
        [
            view.show(0, BLOCK),
            view.show(0, INNER_BLOCK),
            view.show(1, BLOCK),
            view.show(2, BLOCK),
            view.show(3, BLOCK),
        ]
    }
}

impl Small for ThreeByFour {
    const IS_SOLVED: bool = false;

    /// Its positions differ a hundredfold in worth, which a straight scale fails to learn.
    fn points(sum: f32) -> f32 {
        1_500.0 * sum.exp()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn yardstick(estimate: f32) -> f32 {
        1.6 * estimate + 1_200.0
    }
}

pub struct ThreeByThree;

impl Layout for ThreeByThree {
    const ROWS: usize = 3;
    const COLS: usize = 3;
    const LENSES: [u8; 4] = [0, 1, 2, 3];
    const TABLES: [usize; 2] = [10, 0];
    const UNIT: f32 = 250.0;

    #[inline(always)]
    fn along_rows(view: View) -> impl AsRef<[usize]> {
        [
            view.show(0, BLOCK),
            view.show(0, STAIRS),
            view.show(0, [3, 0, 3, 0]),
            view.show(0, [2, 3, 1, 0]),
            view.show(0, [3, 1, 2, 0]),
            view.show(1, STAIRS),
            view.show(2, [2, 3, 1, 0]),
            view.show(2, BLOCK),
            view.show(3, BLOCK),
            view.show(3, STAIRS),
        ]
    }
}

impl Small for ThreeByThree {
    fn points(sum: f32) -> f32 {
        (600.0 + 1_200.0 * sum).max(0.0)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn yardstick(_: f32) -> f32 {
        1_500.0
    }
}

pub struct TwoByFour;

impl Layout for TwoByFour {
    const ROWS: usize = 2;
    const COLS: usize = 4;
    const LENSES: [u8; 4] = [0, 1, 2, 3];
    const TABLES: [usize; 2] = [6, 0];
    const UNIT: f32 = 150.0;

    #[inline(always)]
    fn along_rows(view: View) -> impl AsRef<[usize]> {
        [
            view.show(0, FLAG),
            view.show(0, BLOCK),
            view.show(1, FLAG),
            view.show(1, BLOCK),
            view.show(2, FLAG),
            view.show(2, BLOCK),
        ]
    }
}

impl Small for TwoByFour {
    fn points(sum: f32) -> f32 {
        (300.0 + 600.0 * sum).max(0.0)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn yardstick(_: f32) -> f32 {
        600.0
    }
}
