//! Solves a small board exactly: what perfect play gets from every position that can follow one.
//!
//! Each move adds 2 or 4 to the sum of the tiles, so positions fall into layers by that sum. They are listed
//! from the first layer to the last, and then valued from the last to the first.

use super::bitboard::{Bitboard, Slides};
use super::search::{Values, chance_of_four};
use tilecade::Direction;
use tilecade::g2048::{Board, Fours, Size};

/// What perfect play is after.
#[derive(Clone, Copy, PartialEq)]
pub enum Objective {
    /// A board's value is the mean of the points to come.
    Points,
    /// It is the chance of making that tile.
    Tile(u64),
    /// It is the chance of doubling its own top tile.
    NextTile,
}

/// Boards that await their spawn, in order, and the value of each.
#[derive(Default)]
struct Layer {
    boards: Vec<Bitboard>,
    values: Vec<f32>,
}

/// Perfect play. A whole game of 3×3 takes about 400 MB, and one of 3×4 is out of reach.
pub struct Solution {
    size: Size,
    slides: Slides,
    four: f32,
    objective: Objective,
    /// By half the sum of the tiles.
    layers: Vec<Layer>,
}

impl Solution {
    /// Solves all that can follow `board` or, if it is empty, a whole game. `None` if it does not fit in 64 bits.
    pub fn of(board: &Board, fours: Fours, objective: Objective) -> Option<Self> {
        let size = board.size();
        let bits = Bitboard::pack(board)?;
        let mut solution = Self {
            size,
            slides: Slides::new(size),
            four: chance_of_four(fours),
            objective,
            layers: Vec::new(),
        };
        let starts: Vec<Bitboard> = if bits.0 == 0 {
            solution.openings().map(|(bits, _)| bits).collect()
        } else {
            vec![bits]
        };
        for start in starts {
            solution.list_slides_of(start);
        }
        let mut index = 0;
        while let Some(layer) = solution.layers.get_mut(index) {
            let mut boards = std::mem::take(&mut layer.boards);
            boards.sort_unstable();
            boards.dedup();
            boards.shrink_to_fit();
            for &slid in &boards {
                for (spawned, _) in spawns(solution.slides.empty_cells(slid), slid, solution.four) {
                    solution.list_slides_of(spawned);
                }
            }
            solution.layers[index].boards = boards;
            index += 1;
        }
        for index in (0..solution.layers.len()).rev() {
            solution.layers[index].values = solution.layers[index]
                .boards
                .iter()
                .map(|&slid| solution.mean_after(slid))
                .collect();
        }
        Some(solution)
    }

    /// The mean value of a whole game.
    pub fn mean_value(&self) -> f64 {
        self.openings()
            .map(|(bits, chance)| f64::from(chance * self.best_from(bits)))
            .sum()
    }

    /// How many positions it holds, after a slide and up to symmetry.
    pub fn positions(&self) -> usize {
        self.layers.iter().map(|layer| layer.boards.len()).sum()
    }

    /// The value of each of `Direction::ALL`, with its own points. `None` where it is blocked, or not solved.
    pub fn values(&self, board: &Board) -> Values {
        Direction::ALL.map(|direction| {
            self.value_of(
                Bitboard::pack(board)?,
                Bitboard::pack(&board.after_slide(direction)?)?,
            )
        })
    }

    /// The value of a board that awaits its spawn.
    pub(crate) fn after(&self, slid: Bitboard) -> Option<f32> {
        let layer = self.layers.get(slid.sum_of_tiles() as usize / 2)?;
        let index = layer.boards.binary_search(&slid.canonical(self.size));
        Some(layer.values[index.ok()?])
    }

    /// Each board that awaits its spawn, with its value.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn boards(&self) -> impl Iterator<Item = (Bitboard, f32)> {
        let of_layer = |layer: &Layer| layer.boards.clone().into_iter().zip(layer.values.clone());
        self.layers.iter().flat_map(of_layer)
    }

    fn openings(&self) -> impl Iterator<Item = (Bitboard, f32)> {
        let after = |bits| spawns(self.slides.empty_cells(bits), bits, self.four);
        after(Bitboard(0)).flat_map(move |(one, first)| {
            after(one).map(move |(two, second)| (two, first * second))
        })
    }

    fn list_slides_of(&mut self, board: Bitboard) {
        let index = board.sum_of_tiles() as usize / 2;
        for slid in self.slides.of(board).into_iter().flatten() {
            if self.is_final(slid) {
                continue;
            }
            if self.layers.len() <= index {
                self.layers.resize_with(index + 1, Layer::default);
            }
            self.layers[index].boards.push(slid.canonical(self.size));
        }
    }

    fn is_final(&self, slid: Bitboard) -> bool {
        matches!(self.objective, Objective::Tile(goal) if 1 << slid.top_rank() >= goal)
    }

    fn value_of(&self, board: Bitboard, slid: Bitboard) -> Option<f32> {
        if self.is_final(slid) {
            return Some(1.0);
        }
        let later = self.after(slid)?;
        Some(match self.objective {
            Objective::Points => self.slides.points(slid) - self.slides.points(board) + later,
            Objective::NextTile if slid.top_rank() > board.top_rank() => 1.0,
            Objective::Tile(_) | Objective::NextTile => later,
        })
    }

    fn best_from(&self, board: Bitboard) -> f32 {
        self.slides
            .of(board)
            .into_iter()
            .filter_map(|slid| self.value_of(board, slid?))
            .fold(0.0, f32::max)
    }

    fn mean_after(&self, slid: Bitboard) -> f32 {
        let outcomes = spawns(self.slides.empty_cells(slid), slid, self.four);
        // In doubles, or rounding would add up over hundreds of layers.
        let mut total = 0.0;
        let mut weight = 0.0;
        for (board, chance) in outcomes {
            total += f64::from(chance) * f64::from(self.best_from(board));
            weight += f64::from(chance);
        }
        (total / weight) as f32
    }
}

/// Each board that a spawn can lead to, with its chance.
fn spawns(empty: u64, slid: Bitboard, four: f32) -> impl Iterator<Item = (Bitboard, f32)> {
    let count = empty.count_ones() as f32;
    let cells = (0..64)
        .step_by(4)
        .filter(move |cell| empty >> cell & 1 == 1);
    cells.flat_map(move |cell| {
        [
            (slid.with_tile(cell, 1), (1.0 - four) / count),
            (slid.with_tile(cell, 2), four / count),
        ]
    })
}
