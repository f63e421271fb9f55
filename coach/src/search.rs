//! Expectimax, deepened one move at a time until a budget of nodes is spent.

use crate::memo::Memo;
use std::cmp::Ordering;

/// How hard to think: the budget in nodes for a tight 4×4 board. Easier boards get less.
#[derive(Clone, Copy)]
pub struct Effort(pub u32);

impl Effort {
    /// For hints, autoplay, reviews and warnings alike, so that they agree.
    pub const PLAY: Self = Self(120_000);
}

/// A way to hold and move boards.
pub trait Space {
    type Board: Copy;

    fn node_cost(&self, board: Self::Board) -> u32;
    /// The board after each of `Direction::ALL`, or `None` where that is blocked.
    fn slides(&self, board: Self::Board) -> [Option<Self::Board>; 4];
    /// One bit for each empty cell, whose position [`Self::with_tile`] takes.
    fn empty_cells(&self, board: Self::Board) -> u64;
    fn with_tile(&self, board: Self::Board, cell: u32, rank: u8) -> Self::Board;
    fn evaluate(&self, board: Self::Board) -> f32;
    fn key(&self, board: Self::Board) -> u64;
}

const MAX_DEPTH: u8 = 24;

/// A move that falls this many yardsticks short of the best is not searched deeper for now.
/// The margin is wide, because the moves that mend a bad order look worse at first.
const HOPELESS: f32 = 0.4;

/// When the best move is worth this many yardsticks less than the board looks, trouble is ahead,
/// and the budget is multiplied by [`TROUBLE_FACTOR`].
const TROUBLE: f32 = 0.08;
const TROUBLE_FACTOR: u32 = 8;

/// Where 4s are rare, a line of play follows only this many.
const RARE_FOURS: u8 = 2;

/// With more empty cells than this, little can go wrong soon, and there are many branches.
const ROOMY: u32 = 5;

/// What a search needs to know of its position.
pub struct Terms {
    pub chance_of_four: f32,
    pub budget: u32,
    /// The cost of being stuck.
    pub stuck: f32,
    /// The cost of a typical blunder.
    pub yardstick: f32,
}

pub struct Outcome {
    /// How far each move falls short of the best, or `None` where it is blocked.
    pub shortfalls: [Option<f32>; 4],
    /// The best move's value.
    pub value: f32,
    /// How many moves ahead it looked.
    pub depth: u8,
}

struct Search<'a, S> {
    space: &'a S,
    memo: &'a mut Memo,
    chance_of_four: f32,
    stuck_value: f32,
    nodes: u32,
    /// Past this, the search gives up its current depth.
    limit: u32,
}

pub fn search<S: Space>(space: &S, memo: &mut Memo, board: S::Board, terms: &Terms) -> Outcome {
    memo.forget();
    let budget = terms.budget / space.node_cost(board);
    let stuck_value = space.evaluate(board) - terms.stuck;
    let mut search =
        Search { space, memo, chance_of_four: terms.chance_of_four, stuck_value, nodes: 0, limit: u32::MAX };

    let fours = if terms.chance_of_four < 0.25 { RARE_FOURS } else { MAX_DEPTH };

    let slides = space.slides(board);
    let mut values = slides.map(|slid| slid.map(|_| f32::MAX));
    let mut outcome = Outcome { shortfalls: [None; 4], value: stuck_value, depth: 0 };
    for depth in 1..=MAX_DEPTH {
        // Best first. A move that was dropped comes back if the best turns out worse than it looked.
        let mut order = [0, 1, 2, 3];
        order.sort_by(|&a, &b| values[b].partial_cmp(&values[a]).unwrap_or(Ordering::Equal));
        let (mut best, mut searched) = (f32::MIN, 0);
        for index in order {
            let (Some(slid), Some(value)) = (slides[index], &mut values[index]) else { continue };
            if depth <= 2 || *value > best - HOPELESS * terms.yardstick {
                *value = search.after_slide(slid, depth, fours);
                best = best.max(*value);
                searched += 1;
            }
        }
        if searched == 0 || search.nodes > search.limit {
            break;
        }
        outcome.value = best;
        // If every line ends stuck, the last depth still knows which lasts longest.
        if depth > 1 && best <= stuck_value + 1e-5 * terms.stuck {
            break;
        }
        (outcome.shortfalls, outcome.depth) = (values.map(|value| Some(best - value?)), depth + 1);

        let is_in_trouble = best < space.evaluate(board) - TROUBLE * terms.yardstick;
        let budget = if is_in_trouble { budget * TROUBLE_FACTOR } else { budget };
        let is_forced = slides.iter().flatten().count() == 1;
        // The next depth would cost a few times all the others together. An only good move gets a shorter look.
        if is_forced && depth >= 2 || search.nodes > budget / if searched == 1 { 12 } else { 3 } {
            break;
        }
        search.limit = if is_in_trouble { 2 * budget } else { 4 * budget };
    }
    outcome
}

impl<S: Space> Search<'_, S> {
    /// The mean, over the tiles that can spawn, of the value of the best reply.
    fn after_slide(&mut self, board: S::Board, depth: u8, fours: u8) -> f32 {
        let mut empty = self.space.empty_cells(board);
        let count = empty.count_ones();

        let depth = if count > ROOMY && depth > 1 { depth - 1 } else { depth };
        let key = self.space.key(board);
        if let Some(value) = self.memo.get(key, depth).or((self.nodes > self.limit).then_some(0.0)) {
            return value;
        }
        let mut total = 0.0;
        while empty != 0 {
            let cell = empty.trailing_zeros();
            empty &= empty - 1;
            let two = self.before_slide(self.space.with_tile(board, cell, 1), depth - 1, fours);
            total += match fours {
                0 => two,
                _ => {
                    let four = self.before_slide(self.space.with_tile(board, cell, 2), depth - 1, fours - 1);
                    two + self.chance_of_four * (four - two)
                }
            };
        }
        let value = total / count as f32;
        self.memo.set(key, depth, value);
        value
    }

    #[inline(always)]
    fn before_slide(&mut self, board: S::Board, depth: u8, fours: u8) -> f32 {
        self.nodes += 1;
        let mut best = self.stuck_value;
        for slid in self.space.slides(board) {
            let Some(slid) = slid else { continue };
            let value = if depth == 0 { self.space.evaluate(slid) } else { self.after_slide(slid, depth, fours) };
            // Not `f32::max`, whose care for NaN is slow in wasm.
            best = if value > best { value } else { best };
        }
        best
    }
}
