//! Trains the 4×4 network, whose weights add up to the log-odds of a board's danger.
//!
//! Whole games are mostly easy, and seldom get far. So the game is cut into *stages* by the sum of
//! the tiles, and the stages where it is lost most are practised most.

use super::{Learner, Trainer};
use crate::searching::bitboard::Bitboard;
use crate::searching::layouts::FourByFour;
use crate::searching::network::chance_from;

const STAGE_SUM: u32 = 512;
/// As far as a bitboard goes.
const STAGES: usize = 126;
/// Few games get to 32768, so the stages from there on are practised less.
const FIRST_RARE_STAGE: usize = 64;
const STARTS_A_STAGE: usize = 200;

/// Getting stuck counts a little less for each move that it is away.
const DISCOUNT: f32 = 1.0 - 1.0 / 300.0;
/// How much a board learns from how the play went on, rather than from the next board's estimate.
pub(super) const LAMBDA: f32 = 0.5;
const RATE: f32 = 0.0095;

/// One stage in this many opens with random moves, so that the network can judge any player's board.
const CARELESS_EVERY: usize = 8;
const MOST_CARELESS_MOVES: usize = 40;

#[derive(Clone, Default)]
struct Stage {
    /// Recent boards that got here.
    starts: Vec<Bitboard>,
    /// The share of recent tries that got stuck.
    losses: f32,
}

pub struct DangerTrainer {
    learner: Learner<FourByFour>,
    stages: Vec<Stage>,
}

impl Trainer for DangerTrainer {
    /// Plays one stage.
    fn practise(&mut self, pace: f32) -> usize {
        let stage = self.pick_stage();
        let start = self.learner.dice.below(self.stages[stage].starts.len());
        let mut board = self.stages[stage].starts[start];
        let is_careless = self.learner.dice.below(CARELESS_EVERY) == 0;
        if is_careless {
            board = self.learner.play_carelessly(board, MOST_CARELESS_MOVES);
        }
        let mut path = Vec::new();
        let mut danger = loop {
            let Some((slid, log_odds)) = self.learner.safest_slide(board) else {
                break None;
            };
            // It plays a little past the stage's end, where a large merge may still be under way.
            if board.sum_of_tiles() >= (stage as u32 + 1) * STAGE_SUM + 32 {
                break Some(DISCOUNT * chance_from(log_odds));
            }
            path.push(slid);
            board = self.learner.spawn(slid);
        };
        if !is_careless {
            self.record(stage, danger.map(|_| board));
        }
        // Backward, so that the ending reaches every board before it.
        for &slid in path.iter().rev() {
            let target = danger.unwrap_or(1.0);
            let estimate = self.learner.learn_danger(slid, target, RATE * pace);
            danger = Some(DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * estimate));
        }
        path.len()
    }

    fn report(&self) -> String {
        let percent_reaching = |tile: u32| {
            100.0
                * self
                    .stages
                    .iter()
                    .take((tile / STAGE_SUM) as usize)
                    .map(|stage| 1.0 - stage.losses)
                    .product::<f32>()
        };
        let [near, far, further] = [1024, 16_384, 32_768].map(percent_reaching);
        format!("{near:.0}% of games make 1024, {far:.0}% 16384, and {further:.1}% 32768")
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }
}

impl DangerTrainer {
    pub(super) fn new(learner: Learner<FourByFour>) -> Self {
        let mut stages = vec![
            Stage {
                starts: Vec::new(),
                losses: 0.1
            };
            STAGES
        ];
        stages[0].starts.push(Bitboard(0).with_tile(0, 1));
        Self { learner, stages }
    }

    fn pick_stage(&mut self) -> usize {
        loop {
            let index = self.learner.dice.below(STAGES);
            let Stage { starts, losses } = &self.stages[index];
            let need = (losses.min(0.3) + 0.02) * if index < FIRST_RARE_STAGE { 1.0 } else { 0.15 };
            if !starts.is_empty() && (self.learner.dice.below(1000) as f32) < 1000.0 * need {
                return index;
            }
        }
    }

    /// `end` is the board that got through the stage, if one did.
    fn record(&mut self, stage: usize, end: Option<Bitboard>) {
        let losses = &mut self.stages[stage].losses;
        *losses += 0.01 * (f32::from(end.is_none()) - *losses);
        let replaced = self.learner.dice.below(STARTS_A_STAGE);
        if let (Some(end), Some(Stage { starts, .. })) = (end, self.stages.get_mut(stage + 1)) {
            if starts.len() < STARTS_A_STAGE {
                starts.push(end)
            } else {
                starts[replaced] = end
            }
        }
    }
}

impl Learner<FourByFour> {
    /// With the log-odds of its danger. `None` if the board is stuck.
    pub(super) fn safest_slide(&self, board: Bitboard) -> Option<(Bitboard, f32)> {
        let slides = self.slides.of(board).into_iter().flatten();
        let judged = slides.map(|slid| (slid, self.sum(slid)));
        judged.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Moves the board's danger toward `target`, and returns what it has become.
    pub(super) fn learn_danger(&mut self, board: Bitboard, target: f32, rate: f32) -> f32 {
        let log_odds = self.sum(board);
        let danger = chance_from(log_odds);
        // An error counts for more near certainty, or safe boards would never be told apart.
        let error = ((target - danger) / (danger * (1.0 - danger) + 0.001).sqrt()).clamp(-4.0, 4.0);
        chance_from(log_odds + self.nudge(board, rate * error))
    }
}
