//! Turns a search into what a player is told.

use crate::bitboard::Bitboards;
use crate::endgame::Endgame;
use crate::evaluation::Evaluation;
use crate::general::Boards;
use crate::memo::Memo;

use crate::Weights;
use crate::search::{Effort, Outcome, Space, Terms, search};
use tilecade::g2048::{Board, Fours, Size, Tile};
use tilecade::{Cell, Direction};

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The best, or as good as makes no difference.
    Best,
    /// A little worse.
    Fine,
    /// Clearly worse.
    Mistake,
    /// It wrecks the order, or risks the game.
    Blunder,
}

/// The least [`Verdict::loss`] of each grade after the first.
const FINE: f32 = 0.002;
const MISTAKE: f32 = 0.04;
const BLUNDER: f32 = 0.15;

/// An endgame table is followed only where holding the large tiles still works at least this often.
const TRUSTED_CHANCE: f32 = 0.7;
/// The positions that one slice adds to an endgame table: a few tens of milliseconds.
const SLICE: usize = 40_000;

/// What the coach thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// How far it falls short of the best, where 1 is the cost of wedging the top tile out of order.
    pub loss: f32,
}

impl Verdict {
    /// The loss, in words.
    pub fn grade(&self) -> Grade {
        match self.loss {
            ..FINE => Grade::Best,
            ..MISTAKE => Grade::Fine,
            ..BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    /// From 1 for the best move, through a half for the least mistake, toward 0. Accuracy is its mean.
    pub fn credit(&self) -> f32 {
        MISTAKE / (MISTAKE + self.loss)
    }
}

/// What the coach thinks of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// `None` if the game is over.
    pub best: Option<Direction>,
    /// For each of `Direction::ALL`, or `None` where it is blocked.
    pub verdicts: [Option<Verdict>; 4],
    /// From 1 if the outlook is as good as with the same tiles in perfect order, to 0 if stuck.
    pub standing: f32,
    /// How many moves ahead it looked.
    pub depth: u8,
}

/// The tables and the memory for searching: about 3 MB, and 64 MB more from the first endgame.
pub struct Coach {
    evaluation: Evaluation,
    bitboards: Bitboards,
    memo: Memo,
    endgame: Endgame,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new(Weights::TUNED)
    }
}

pub fn chance_of_four(fours: Fours) -> f32 {
    fours.percent() as f32 / 100.0
}

fn top_rank(board: &Board) -> u8 {
    board.top_tile().map_or(0, Tile::exponent)
}

/// A board with this few cells left beside its large tiles gets the whole budget.
const TIGHT_ROOM: usize = 9;
const MOST_HALVINGS: usize = 5;
/// So does a board that is this many yardsticks from perfect order, once it has a tile of that rank.
const JUMBLED: f32 = 0.25;
const JUMBLED_RANK: u8 = 11;

/// Games are lost when many different large tiles, which cannot merge, leave little room for the
/// rest. So that is where the effort goes: each further one doubles the budget.
fn budget(board: &Board, Effort(most): Effort) -> u32 {
    let large = board.tiles().filter(|(_, tile)| tile.exponent() >= 6).count();
    let room = board.size().cells().len() - large;
    // Other sizes have the slow path, where the smallest budgets would not buy a search at all.
    let most_halvings = if board.size() == Size::default() { MOST_HALVINGS } else { 1 };
    most >> room.saturating_sub(TIGHT_ROOM).min(most_halvings)
}

/// The same tiles, largest first, back and forth from a corner.
fn in_perfect_order(board: &Board) -> Board {
    let mut tiles: Vec<Tile> = board.tiles().map(|(_, tile)| tile).collect();
    tiles.sort_unstable();
    let (mut ordered, last_col) = (Board::empty(board.size()), board.size().cols() as u8 - 1);
    for Cell { row, col } in board.size().cells() {
        ordered.set(Cell::new(row, if row % 2 == 0 { col } else { last_col - col }), tiles.pop());
    }
    ordered
}

impl Coach {
    /// A coach with other weights, for tuning them.
    pub fn new(weights: Weights) -> Self {
        let evaluation = Evaluation::new(weights);
        Self { bitboards: Bitboards::new(&evaluation), evaluation, memo: Memo::new(), endgame: Endgame::default() }
    }

    /// How many yardsticks `value` is below the same tiles in perfect order.
    fn disorder(&self, board: &Board, value: f32) -> f32 {
        (Boards(&self.evaluation).evaluate(in_perfect_order(board)) - value).max(0.0)
            / self.evaluation.yardstick(top_rank(board))
    }

    fn search(&mut self, board: &Board, fours: Fours, effort: Effort) -> Outcome {
        let is_jumbled = top_rank(board) >= JUMBLED_RANK
            && self.disorder(board, Boards(&self.evaluation).evaluate(*board)) > JUMBLED;
        let terms = Terms {
            chance_of_four: chance_of_four(fours),
            budget: if is_jumbled { effort.0 } else { budget(board, effort) },
            stuck: self.evaluation.stuck(top_rank(board)),
            yardstick: self.evaluation.yardstick(top_rank(board)),
        };
        match Bitboards::pack(board) {
            Some(bits) => search(&self.bitboards, &mut self.memo, bits, &terms),
            None => search(&Boards(&self.evaluation), &mut self.memo, *board, &terms),
        }
    }

    /// Judges every move. The first position of an endgame can take a second or two.
    pub fn advise(&mut self, board: &Board, fours: Fours, effort: Effort) -> Advice {
        loop {
            if let Some(advice) = self.advise_in_slices(board, fours, effort) {
                return advice;
            }
        }
    }

    /// [`Self::advise`], a short slice of work at a time. Ask again until there is an answer.
    pub fn advise_in_slices(&mut self, board: &Board, fours: Fours, effort: Effort) -> Option<Advice> {
        let chances = match Bitboards::pack(board) {
            Some(bits) => self.endgame.chances(&self.bitboards, bits, chance_of_four(fours), SLICE).ok()?,
            None => [None; 4],
        };
        let surest = chances.into_iter().flatten().fold(0.0, f32::max);
        if surest < TRUSTED_CHANCE {
            return Some(self.advise_by_search(board, fours, effort));
        }
        // The search is left to judge only the moves that break the formation.
        let mut advice = self.advise_by_search(board, fours, Effort(effort.0 >> MOST_HALVINGS));
        for (verdict, chance) in advice.verdicts.iter_mut().zip(chances) {
            *verdict = verdict
                .map(|Verdict { loss }| Verdict { loss: chance.map_or(loss.max(FINE), |chance| surest - chance) });
        }
        advice.best = Direction::ALL.into_iter().find(|&direction| chances[direction as usize] == Some(surest));
        Some(advice)
    }

    /// [`Self::advise`] without endgame tables, so always quick.
    pub fn advise_by_search(&mut self, board: &Board, fours: Fours, effort: Effort) -> Advice {
        let Outcome { shortfalls, value, depth } = self.search(board, fours, effort);
        let yardstick = self.evaluation.yardstick(top_rank(board));
        let verdicts = shortfalls.map(|shortfall| Some(Verdict { loss: shortfall? / yardstick }));
        let best = Direction::ALL.into_iter().find(|&direction| shortfalls[direction as usize] == Some(0.0));
        let standing = if best.is_some() { 1.0 / (1.0 + 2.0 * self.disorder(board, value)) } else { 0.0 };
        Advice { best, verdicts, standing, depth }
    }
}
