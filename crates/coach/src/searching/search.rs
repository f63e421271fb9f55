//! Expectimax, deepened one move at a time until a budget of nodes is spent.

use super::memo::Memo;
use std::cmp::Ordering;
use tilecade::Direction;
use tilecade::g2048::Fours;

/// How hard to think: the budget in nodes for an ordinary 4×4 board. A board in danger gets more.
#[derive(Clone, Copy)]
pub struct Effort(pub u32);

impl Effort {
    /// For hints, autoplay, reviews and warnings alike, so that they agree.
    pub const PLAY: Self = Self(6_000);
}

/// The rules, for one way of holding a board.
pub trait Moves {
    type Board: Copy;

    /// The board after each of `Direction::ALL`, or `None` where that is blocked.
    fn slides(&self, board: Self::Board) -> [Option<Self::Board>; 4];
    /// One bit for each empty cell, whose position [`Self::with_tile`] takes.
    fn empty_cells(&self, board: Self::Board) -> u64;
    fn with_tile(&self, board: Self::Board, cell: u32, rank: u8) -> Self::Board;
}

/// A way to judge boards. A higher value is a better board.
pub trait Space {
    type Board: Copy;

    /// Otherwise a line of play follows only a few 4s where they are rare, which flatters a deep search.
    const FOLLOWS_EVERY_FOUR: bool = false;

    fn moves(&self) -> &impl Moves<Board = Self::Board>;
    /// Whether that board has the goal on it, so that its value is final.
    fn is_won(&self, _board: Self::Board) -> bool {
        false
    }
    /// The value of a board that has just been slid, and awaits its spawn.
    fn evaluate(&self, board: Self::Board) -> f32;
    /// The value of that board if it has no move.
    fn stuck(&self, board: Self::Board) -> f32;
    /// How far a value falls short of the best: about 1 for a disaster.
    fn shortfall(&self, best: f32, value: f32) -> f32;
    /// What the budget is multiplied by, while the best move seems to have that value.
    fn share_of_budget(&self, value: f32) -> f32;
    fn key(&self, board: Self::Board) -> u64;
}

const MAX_DEPTH: u8 = 24;

/// A move with this shortfall is not searched deeper for now.
const HOPELESS: f32 = 0.4;

/// How much is left of the difference between moves that all end stuck: enough to put them in order.
pub const DOOMED: f32 = 1e-4;

/// Where 4s are rare, a line of play follows only this many.
const RARE_FOURS: u8 = 2;

/// With more empty cells than this, little can go wrong soon, and there are many branches.
const ROOMY: u32 = 5;

pub fn chance_of_four(fours: Fours) -> f32 {
    fours.percent() as f32 / 100.0
}

struct Search<'a, S> {
    space: &'a S,
    memo: &'a mut Memo,
    chance_of_four: f32,
    nodes: u32,
    /// Past this, the search gives up its current depth.
    limit: u32,
}

/// The value of each of `Direction::ALL`, or `None` where it is blocked.
pub type Values = [Option<f32>; 4];

pub fn best_of(values: Values) -> Option<(Direction, f32)> {
    let legal = Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((direction, values[direction as usize]?)));
    legal.reduce(|best, other| if other.1 > best.1 { other } else { best })
}

pub fn search<S: Space>(
    space: &S,
    memo: &mut Memo,
    board: S::Board,
    fours: Fours,
    effort: Effort,
) -> Values {
    search_among(
        space.moves().slides(board),
        space,
        memo,
        board,
        fours,
        effort,
    )
}

/// The same, for only those of the board's slides.
pub fn search_among<S: Space>(
    slides: [Option<S::Board>; 4],
    space: &S,
    memo: &mut Memo,
    board: S::Board,
    fours: Fours,
    Effort(budget): Effort,
) -> Values {
    memo.forget();
    let mut search = Search {
        space,
        memo,
        chance_of_four: chance_of_four(fours),
        nodes: 0,
        limit: u32::MAX,
    };
    let most_fours = if fours == Fours::Tenth && !S::FOLLOWS_EVERY_FOUR {
        RARE_FOURS
    } else {
        MAX_DEPTH
    };

    let mut values = slides.map(|slid| slid.map(|slid| space.evaluate(slid)));
    let mut settled = values;
    for depth in 1..=MAX_DEPTH {
        // Best first. A move that was dropped comes back if the best turns out worse than it looked.
        let mut order = Direction::ALL;
        order.sort_by(|&a, &b| {
            values[b as usize]
                .partial_cmp(&values[a as usize])
                .unwrap_or(Ordering::Equal)
        });
        let mut best: Option<f32> = None;
        let mut searched = 0;
        for direction in order {
            let index = direction as usize;
            let Some((slid, guess)) = slides[index].zip(values[index]) else {
                continue;
            };
            let has_hope = best.is_none_or(|best| space.shortfall(best, guess) < HOPELESS);
            if depth <= 2 || has_hope {
                let value = search.after_slide(slid, depth, most_fours);
                values[index] = Some(value);
                best = Some(best.map_or(value, |best| best.max(value)));
                searched += 1;
            }
        }
        let Some(best) = best else { break };
        if search.nodes > search.limit {
            break;
        }
        // If every line ends stuck, the last depth still knows which lasts longest.
        let stuck = space.stuck(board);
        if depth > 1 && best <= stuck + 1e-5 * stuck.abs() {
            return settled.map(|value| value.map(|value| stuck + DOOMED * (value - stuck)));
        }
        settled = values;

        let budget = (budget as f32 * space.share_of_budget(best)) as u32;
        // The next depth would cost a few times all the others together. An only good move gets a shorter look.
        let enough = budget / if searched == 1 { 12 } else { 3 };
        if search.nodes > enough {
            break;
        }
        search.limit = 4 * budget;
    }
    settled
}

impl<S: Space> Search<'_, S> {
    /// The mean, over the tiles that can spawn, of the value of the best reply.
    fn after_slide(&mut self, board: S::Board, depth: u8, fours: u8) -> f32 {
        if self.space.is_won(board) {
            return self.space.evaluate(board);
        }
        let mut empty = self.space.moves().empty_cells(board);
        let count = empty.count_ones();

        let depth = if count > ROOMY && depth > 1 {
            depth - 1
        } else {
            depth
        };
        let key = self.space.key(board);
        if let Some(value) = self.memo.get(key, depth) {
            return value;
        }
        // This depth will be thrown away, so any value will do.
        if self.nodes > self.limit {
            return 0.0;
        }
        let mut total = 0.0;
        while empty != 0 {
            let cell = empty.trailing_zeros();
            empty &= empty - 1;
            let two = self.before_slide(
                self.space.moves().with_tile(board, cell, 1),
                depth - 1,
                fours,
            );
            if fours == 0 {
                total += two;
            } else {
                let with_four = self.space.moves().with_tile(board, cell, 2);
                let four = self.before_slide(with_four, depth - 1, fours - 1);
                total += two + self.chance_of_four * (four - two);
            }
        }
        let value = total / count as f32;
        self.memo.set(key, depth, value);
        value
    }

    #[inline(always)]
    fn before_slide(&mut self, board: S::Board, depth: u8, fours: u8) -> f32 {
        self.nodes += 1;
        let mut best = self.space.stuck(board);
        for slid in self.space.moves().slides(board) {
            let Some(slid) = slid else { continue };
            let value = if depth == 0 {
                self.space.evaluate(slid)
            } else {
                self.after_slide(slid, depth, fours)
            };
            // Not `f32::max`, whose care for NaN is slow in wasm.
            best = if value > best { value } else { best };
        }
        best
    }
}
