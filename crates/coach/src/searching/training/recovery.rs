//! Trains the 4×4 network of danger further, on the boards of players who slip.
//!
//! With few fours, good play hardly ever meets a jumbled board, so that network judges them badly. A player's
//! chances are most in doubt on just those boards.

use super::danger::LAMBDA;
use super::{Learner, Trainer, deflate};
use crate::searching::bitboard::Bitboard;
use crate::searching::layouts::{FourByFour, Layout};
use crate::searching::network::{Network, chance_from};

/// Starts are kept by the sum of their tiles, in steps of this much, up to 32768.
const STEP_SUM: u32 = 256;
const STEPS: usize = 128;
/// The goals are from 256 to 32768.
const GOALS: usize = 8;
const GOOD_GAMES: usize = 60;
/// One board in this many of a good game becomes a start.
const START_GAP: usize = 30;
const LONGEST_WAY_BACK: usize = 600;

/// A try has up to this many moves with slips, and then some with none. One try in five has no slips, and is longer.
const MOST_SLIPPING_MOVES: usize = 300;
const RECOVERING_MOVES: usize = 60;
const CAREFUL_MOVES: usize = 200;
const CAREFUL_EVERY: usize = 5;

/// It looks less far ahead than the first network: the coach gets out of the far troubles of a player with no search.
const DISCOUNT: f32 = 1.0 - 1.0 / 130.0;
const RATE: f32 = 0.012;

/// One move of a try.
struct Move {
    slid: Bitboard,
    /// If it was a slip: the danger after the best move, which is what the board before it must learn from.
    best_danger: Option<f32>,
}

pub struct RecoveryTrainer {
    learner: Learner<FourByFour>,
    first: Network<FourByFour>,
    starts: Vec<Vec<Bitboard>>,
    /// The share of recent tries that got stuck.
    losses: f32,
}

impl Trainer for RecoveryTrainer {
    fn practise(&mut self, pace: f32) -> usize {
        let (path, end) = self.play();
        self.losses += 0.001 * (f32::from(end.is_none()) - self.losses);
        let mut target = end.map_or(1.0, |danger| DISCOUNT * danger);
        for Move { slid, best_danger } in path.iter().rev() {
            let estimate = self.learner.learn_danger(*slid, target, RATE * pace);
            let mixed = LAMBDA * target + (1.0 - LAMBDA) * estimate;
            target = DISCOUNT * best_danger.unwrap_or(mixed);
        }
        path.len()
    }

    fn report(&self) -> String {
        format!("{:.0}% of tries get stuck", 100.0 * self.losses)
    }

    /// Only the changes are stored, since a weight that was hardly used then takes next to no room.
    fn to_bytes(&self) -> Vec<u8> {
        let learnt = self.learner.stored_weights();
        let changes = learnt
            .zip(self.first.weights())
            .map(|(learnt, &first)| learnt.map_or(0, |learnt| learnt.wrapping_sub(first)));
        deflate(changes)
    }
}

impl RecoveryTrainer {
    pub(super) fn new(mut learner: Learner<FourByFour>, first: Network<FourByFour>) -> Self {
        for (weight, &byte) in learner.weights.iter_mut().zip(first.weights()) {
            *weight = f32::from(byte as i8) / FourByFour::UNIT;
        }
        let mut trainer = Self {
            learner,
            first,
            starts: vec![Vec::new(); STEPS],
            losses: 0.0,
        };
        for _ in 0..GOOD_GAMES {
            trainer.find_starts();
        }
        trainer
    }

    /// Plays a game to 32768. When it is lost, it goes back a way.
    fn find_starts(&mut self) {
        let mut boards = vec![self.learner.spawn(Bitboard(0))];
        while let Some(&board) = boards.last()
            && let Some(starts) = self
                .starts
                .get_mut((board.sum_of_tiles() / STEP_SUM) as usize)
        {
            if let Some((slid, _)) = self.learner.safest_slide(board) {
                if self.learner.dice.below(START_GAP) == 0 {
                    starts.push(board);
                }
                boards.push(self.learner.spawn(slid));
            } else {
                let way_back = self.learner.dice.below(boards.len().min(LONGEST_WAY_BACK));
                boards.truncate(boards.len() - way_back);
            }
        }
    }

    /// Each goal is as likely as another. Half of the starts are near it, where the board is fullest.
    fn pick_start(&mut self) -> Bitboard {
        let dice = &mut self.learner.dice;
        let goal_step: usize = 1 << dice.below(GOALS);
        let reach = match dice.below(2) {
            0 => goal_step.div_ceil(2),
            _ => goal_step.min(3),
        };
        let starts = &self.starts[goal_step - 1 - dice.below(reach)];
        starts[dice.below(starts.len())]
    }

    /// Gives the moves of one try, and the danger where it stopped, or `None` if it got stuck.
    fn play(&mut self) -> (Vec<Move>, Option<f32>) {
        let mut board = self.pick_start();
        let dice = &mut self.learner.dice;
        let slips_every = 2 << dice.below(4);
        let takes_care_in_danger = dice.below(2) == 0;
        let (mut slipping_moves, careful_moves) = match dice.below(CAREFUL_EVERY) {
            0 => (0, CAREFUL_MOVES),
            _ => (dice.below(MOST_SLIPPING_MOVES), RECOVERING_MOVES),
        };
        let mut path = Vec::new();
        while let Some((best, log_odds)) = self.learner.safest_slide(board) {
            let danger = chance_from(log_odds);
            if path.len() >= slipping_moves + careful_moves {
                return (path, Some(danger));
            }
            if takes_care_in_danger && danger > 0.5 {
                slipping_moves = slipping_moves.min(path.len());
            }
            let mut slid = best;
            if path.len() < slipping_moves && self.learner.dice.below(slips_every) == 0 {
                let way = self.learner.dice.below(4);
                slid = self.learner.slides.of(board)[way].unwrap_or(best);
            }
            let best_danger = (slid != best).then_some(danger);
            path.push(Move { slid, best_danger });
            board = self.learner.spawn(slid);
        }
        (path, None)
    }
}
