//! Teaches the network by self-play, with temporal-difference learning.
//!
//! Whole games are mostly easy, and seldom get far. So the game is cut into *stages* by the sum of
//! the tiles, and the stages where it is lost most are practised most.

use crate::bitboard::{Bitboard, Slides};
use crate::network::{UNIT, chance, pack};
use crate::patterns::{Reader, WEIGHTS};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

const STAGE_SUM: u32 = 512;
/// As far as a bitboard goes.
const STAGES: usize = 126;
/// Few games get to 32768, so the stages from there on are practised less.
const FIRST_RARE_STAGE: usize = 64;
const STARTS_A_STAGE: usize = 200;

/// Getting stuck counts a little less for each move that it is away.
const DISCOUNT: f32 = 1.0 - 1.0 / 300.0;
/// How much a board learns from how the stage went on, rather than from the next board's estimate.
const LAMBDA: f32 = 0.5;
const RATE: f32 = 0.011;

/// One stage in this many opens with random moves, so that the network can judge any player's board.
const CARELESS_EVERY: usize = 8;
const MOST_CARELESS_MOVES: usize = 40;

/// A weight that was used fewer times is left at 0, which shortens the file.
const LEAST_USES: f32 = 10.0;

#[derive(Clone, Default)]
struct Stage {
    /// Recent boards that got here.
    starts: Vec<Bitboard>,
    /// The share of recent tries that got stuck.
    losses: f32,
}

/// A network in training. The same calls give the same network.
pub struct Trainer {
    slides: Slides,
    reader: Reader,
    weights: Box<[f32; WEIGHTS]>,
    uses: Box<[f32; WEIGHTS]>,
    stages: Vec<Stage>,
    random: Xoshiro128PlusPlus,
}

fn sum_of_tiles(board: Bitboard) -> u32 {
    (0..16).map(|cell| 1 << (board.0 >> (4 * cell) & 15) & !1).sum()
}

impl Default for Trainer {
    fn default() -> Self {
        let mut stages = vec![Stage { starts: Vec::new(), losses: 0.1 }; STAGES];
        stages[0].starts.push(Bitboard(0).with_tile(0, 1));
        let weights: Box<[f32; WEIGHTS]> = vec![0.0; WEIGHTS].try_into().expect("the lengths match");
        let random = Xoshiro128PlusPlus::seed_from_u64(1);
        Self { slides: Slides::new(), reader: Reader::new(), uses: weights.clone(), weights, stages, random }
    }
}

impl Trainer {
    /// Plays one stage and learns from it. `pace` should fall from 1 toward 0 over the training.
    /// Returns how many moves that took.
    pub fn practise(&mut self, pace: f32) -> usize {
        let stage = self.pick_stage();
        let start = self.below(self.stages[stage].starts.len());
        let (mut board, is_careless) = (self.stages[stage].starts[start], self.below(CARELESS_EVERY) == 0);
        if is_careless {
            board = self.play_carelessly(board);
        }
        let mut path = Vec::new();
        let mut danger = loop {
            let Some((slid, log_odds)) = self.best_slide(board) else { break None };
            // It plays a little past the stage's end, where a large merge may still be under way.
            if sum_of_tiles(board) >= (stage as u32 + 1) * STAGE_SUM + 32 {
                break Some(DISCOUNT * chance(log_odds));
            }
            path.push(slid);
            board = self.spawn(slid);
        };
        if !is_careless {
            self.record(stage, danger.map(|_| board));
        }
        // Backward, so that the ending reaches every board before it.
        for &slid in path.iter().rev() {
            let target = danger.unwrap_or(1.0);
            let estimate = self.learn(slid, target, pace);
            danger = Some(DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * estimate));
        }
        path.len()
    }

    /// The chance that one move's look-ahead gets as far as that tile, going by recent stages.
    pub fn chance_of_reaching(&self, tile: u32) -> f32 {
        self.stages.iter().take((tile / STAGE_SUM) as usize).map(|stage| 1.0 - stage.losses).product()
    }

    /// The contents of `network.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        pack(
            self.weights
                .iter()
                .zip(self.uses.iter())
                .map(|(&weight, &uses)| if uses < LEAST_USES { 0.0 } else { weight }),
        )
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }

    fn pick_stage(&mut self) -> usize {
        loop {
            let index = self.below(STAGES);
            let Stage { starts, losses } = &self.stages[index];
            let need = (losses.min(0.3) + 0.02) * if index < FIRST_RARE_STAGE { 1.0 } else { 0.15 };
            if !starts.is_empty() && (self.below(1000) as f32) < 1000.0 * need {
                return index;
            }
        }
    }

    /// `end` is the board that got through the stage, if one did.
    fn record(&mut self, stage: usize, end: Option<Bitboard>) {
        let losses = &mut self.stages[stage].losses;
        *losses += 0.01 * (f32::from(end.is_none()) - *losses);
        let replaced = self.below(STARTS_A_STAGE);
        if let (Some(end), Some(Stage { starts, .. })) = (end, self.stages.get_mut(stage + 1)) {
            if starts.len() < STARTS_A_STAGE { starts.push(end) } else { starts[replaced] = end }
        }
    }

    fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let mut empty = board.empty_cells();
        for _ in 0..self.below(empty.count_ones() as usize) {
            empty &= empty - 1;
        }
        board.with_tile(empty.trailing_zeros(), if self.below(10) == 0 { 2 } else { 1 })
    }

    fn play_carelessly(&mut self, mut board: Bitboard) -> Bitboard {
        // Mostly a few moves, and sometimes many.
        let most = 1 + self.below(MOST_CARELESS_MOVES);
        for _ in 0..=self.below(most) {
            if let Some(slid) = self.slides.of(board)[self.below(4)] {
                board = self.spawn(slid);
            }
        }
        board
    }

    fn log_odds(&self, board: Bitboard) -> f32 {
        let mut sum = 0.0;
        self.reader.visit(board, |indices| sum += indices.iter().map(|&index| self.weights[index]).sum::<f32>());
        sum
    }

    fn best_slide(&self, board: Bitboard) -> Option<(Bitboard, f32)> {
        let judge = |slid| (slid, self.log_odds(slid));
        self.slides.of(board).into_iter().flatten().map(judge).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Moves the board's danger toward `target`, and returns what it has become.
    fn learn(&mut self, board: Bitboard, target: f32, pace: f32) -> f32 {
        const MOST_WEIGHT: f32 = i8::MAX as f32 / UNIT;
        let mut log_odds = self.log_odds(board);
        let danger = chance(log_odds);
        // An error counts for more near certainty, or safe boards would never be told apart.
        let error = ((target - danger) / (danger * (1.0 - danger) + 0.001).sqrt()).clamp(-4.0, 4.0);
        self.reader.visit(board, |indices| {
            for index in indices {
                self.uses[index] += 1.0;
                // A weight that has seldom been used learns faster.
                let change = RATE * pace * error * (0.1 + 1.0 / (1.0 + 0.01 * self.uses[index]).sqrt());
                self.weights[index] = (self.weights[index] + change).clamp(-MOST_WEIGHT, MOST_WEIGHT);
                log_odds += change;
            }
        });
        chance(log_odds)
    }
}
