//! Teaches the networks. The same calls give the same network.

pub mod calibration;
mod danger;
mod next_tile;
mod pace;
mod points;
mod recovery;

use crate::searching::bitboard::{Bitboard, Slides};
use crate::searching::judges::danger::read_network;
use crate::searching::layouts::{FourByFour, Layout, ThreeByFour, ThreeByThree, TwoByFour};
use crate::searching::patterns::Reader;
use crate::searching::rng::Dice;
use danger::DangerTrainer;
use next_tile::NextTileTrainer;
use pace::PaceTrainer;
use points::PointsTrainer;
use recovery::RecoveryTrainer;
use tilecade::g2048::Fours;

/// A network in training.
pub trait Trainer {
    /// Plays a while, and learns from it. `pace` should fall from 1 toward 0 over the training.
    /// Returns how many moves that took.
    fn practise(&mut self, pace: f32) -> usize;
    /// How well it has lately played with no search.
    fn report(&self) -> String;
    /// The network, as its file holds it.
    fn to_bytes(&self) -> Vec<u8>;
}

fn size_and_fours(name: &str) -> Option<(&str, Fours)> {
    let (size, percent) = name.split_once('-')?;
    Some((size, Fours::from_percent(percent.parse().ok()?).ok()?))
}

/// The trainer of the first network in the file of that name, which plays to last.
pub fn trainer(name: &str) -> Option<Box<dyn Trainer>> {
    let (size, fours) = size_and_fours(name)?;
    Some(match size {
        "4x4" => Box::new(DangerTrainer::new(Learner::<FourByFour>::new(fours))),
        "3x4" => Box::new(PointsTrainer::new(Learner::<ThreeByFour>::new(fours))),
        "3x3" => Box::new(PointsTrainer::new(Learner::<ThreeByThree>::new(fours))),
        "2x4" => Box::new(PointsTrainer::new(Learner::<TwoByFour>::new(fours))),
        _ => return None,
    })
}

/// The trainer of one of the networks that follow `first` in that file, which play for a goal. `place` counts them
/// from 0. `None` if there is no such network.
pub fn goal_trainer(name: &str, place: usize, mut first: &[u8]) -> Option<Box<dyn Trainer>> {
    let (size, fours) = size_and_fours(name)?;
    Some(match (size, place) {
        ("4x4", 0) => Box::new(PaceTrainer::new(
            Learner::new(fours),
            read_network(&mut first)?,
        )),
        ("4x4", 1) => Box::new(RecoveryTrainer::new(
            Learner::new(fours),
            read_network(&mut first)?,
        )),
        ("3x3", 0) => Box::new(NextTileTrainer::new(Learner::<ThreeByThree>::new(fours))?),
        ("2x4", 0) => Box::new(NextTileTrainer::new(Learner::<TwoByFour>::new(fours))?),
        _ => return None,
    })
}

/// A weight that was used fewer times is left at 0, which shortens the file.
const LEAST_USES: f32 = 10.0;

/// Weights, and a game to try them on.
struct Learner<L> {
    slides: Slides,
    reader: Reader<L>,
    weights: Vec<f32>,
    uses: Vec<f32>,
    dice: Dice,
    fours: Fours,
}

impl<L: Layout> Learner<L> {
    fn new(fours: Fours) -> Self {
        let weights = vec![0.0; Reader::<L>::WEIGHTS];
        Self {
            slides: Slides::new(L::size()),
            reader: Reader::new(),
            uses: weights.clone(),
            weights,
            dice: Dice::new(1),
            fours,
        }
    }

    fn sum(&self, board: Bitboard) -> f32 {
        let weights = &self.weights[..Reader::<L>::WEIGHTS];
        self.reader.total(board, |index| weights[index])
    }

    /// Moves each of the board's weights by about `step`, and returns how far that moved their sum.
    fn nudge(&mut self, board: Bitboard, step: f32) -> f32 {
        let most = f32::from(i8::MAX) / L::UNIT;
        self.reader.total(board, |index| {
            self.uses[index] += 1.0;
            // A weight that has seldom been used learns faster.
            let change = step * (0.1 + 1.0 / (1.0 + 0.01 * self.uses[index]).sqrt());
            self.weights[index] = (self.weights[index] + change).clamp(-most, most);
            change
        })
    }

    fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let (cell, rank) = self.dice.spawn(self.slides.empty_cells(board), self.fours);
        board.with_tile(cell, rank)
    }

    /// Up to that many random moves, so that the network can judge any player's board.
    fn play_carelessly(&mut self, mut board: Bitboard, most_moves: usize) -> Bitboard {
        // Mostly a few moves, and sometimes many.
        let most = 1 + self.dice.below(most_moves);
        for _ in 0..=self.dice.below(most) {
            if let Some(slid) = self.slides.of(board)[self.dice.below(4)] {
                board = self.spawn(slid);
            }
        }
        board
    }

    /// Each weight as a file holds it, or `None` if it was hardly used.
    fn stored_weights(&self) -> impl Iterator<Item = Option<u8>> {
        let stored = |(weight, &uses): (&f32, &f32)| {
            (uses >= LEAST_USES).then(|| (weight * L::UNIT).round() as i8 as u8)
        };
        self.weights.iter().zip(&self.uses).map(stored)
    }

    fn to_bytes(&self) -> Vec<u8> {
        deflate(self.stored_weights().map(Option::unwrap_or_default))
    }
}

fn deflate(bytes: impl Iterator<Item = u8>) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(&bytes.collect::<Vec<u8>>(), 10)
}
