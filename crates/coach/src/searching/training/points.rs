//! Trains a small board's network, whose weights add up to the points to come.

use super::{Learner, Trainer};
use crate::searching::bitboard::Bitboard;
use crate::searching::layouts::Small;

/// How much a board learns from how the game went on, rather than from the next board's estimate.
const LAMBDA: f32 = 0.5;
const RATE: f32 = 0.01;

/// After each whole game come this many tries from its positions.
const RETRIES: usize = 60;
/// One in this many starts near the end, where games are lost, and is played out.
const LATE_EVERY: usize = 6;
const LONGEST_RETRY: usize = 150;
/// The others make a random move or two, and play on a little. Without them it would undervalue every move
/// that it does not play itself, and blame good ones.
const MOST_CARELESS_MOVES: usize = 2;
const SLIP_MOVES: usize = 30;

pub struct PointsTrainer<L> {
    learner: Learner<L>,
    /// The mean over recent whole games.
    score: f32,
}

impl<L: Small> Trainer for PointsTrainer<L> {
    fn practise(&mut self, pace: f32) -> usize {
        let start = self.learner.spawn(Bitboard(0));
        let mut path = self.play_and_learn(start, usize::MAX, pace);
        let mut moves = path.len();
        self.score += 0.005
            * (path
                .last()
                .map_or(0.0, |&end| self.learner.slides.points(end))
                - self.score);
        for _ in 0..RETRIES {
            let is_careless = self.learner.dice.below(LATE_EVERY) > 0;
            let reach = if is_careless {
                path.len()
            } else {
                path.len().min(LONGEST_RETRY)
            };
            let from = path.len() - 1 - self.learner.dice.below(reach);
            let mut board = self.learner.spawn(path[from]);
            if is_careless {
                board = self.learner.play_carelessly(board, MOST_CARELESS_MOVES);
            }
            let retry = self.play_and_learn(
                board,
                if is_careless { SLIP_MOVES } else { usize::MAX },
                pace,
            );
            moves += retry.len();
            if !is_careless && from + retry.len() >= path.len() {
                path.splice(from + 1.., retry);
            }
        }
        moves
    }

    fn report(&self) -> String {
        format!("a game scores about {:.0}", self.score)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }
}

impl<L: Small> PointsTrainer<L> {
    pub(super) fn new(learner: Learner<L>) -> Self {
        Self {
            learner,
            score: 0.0,
        }
    }

    /// The best slide, and the points that its board should end with.
    fn best_slide(&self, board: Bitboard) -> Option<(Bitboard, f32)> {
        let judge = |slid| {
            (
                slid,
                self.learner.slides.points(slid) + L::points(self.learner.sum(slid)),
            )
        };
        self.learner
            .slides
            .of(board)
            .into_iter()
            .flatten()
            .map(judge)
            .max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Returns the board after each slide.
    fn play_and_learn(
        &mut self,
        mut board: Bitboard,
        most_moves: usize,
        pace: f32,
    ) -> Vec<Bitboard> {
        let mut path = Vec::new();
        let mut ending = loop {
            match self.best_slide(board) {
                None => break self.learner.slides.points(board),
                Some((_, ending)) if path.len() == most_moves => break ending,
                Some((slid, _)) => path.push(slid),
            }
            board = self.learner.spawn(path[path.len() - 1]);
        };
        // Backward, so that the ending reaches every board before it.
        for &slid in path.iter().rev() {
            let made = self.learner.slides.points(slid);
            let sum = self.learner.sum(slid);
            let estimate = L::points(sum);
            let error = ((ending - made - estimate) / L::yardstick(estimate)).min(4.0);
            let learnt = L::points(sum + self.learner.nudge(slid, RATE * pace * error));
            ending = LAMBDA * ending + (1.0 - LAMBDA) * (made + learnt);
        }
        path
    }
}
