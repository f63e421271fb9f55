//! Fits the figures that turn a 4×4 board's danger into its chance of a goal.

use crate::searching::bitboard::Bitboard;
use crate::searching::judges::chances::Calibration;
use crate::searching::judges::four_by_four::FourByFourJudge;
use tilecade::g2048::{Board, Fours};

const ROUNDS: usize = 40;

/// One try by the coach.
pub struct PlayOut {
    /// The tile that it played for.
    pub goal: u64,
    /// The board after its first slide, which is the one that is judged.
    pub first: Board,
    /// What came of it.
    pub end: End,
}

/// How a play-out ended.
#[derive(Clone, Copy)]
pub enum End {
    /// It made the goal.
    Won,
    /// It had no move.
    Stuck,
    /// It was stopped after the slide that led to this board.
    CutOff(Board),
}

#[derive(Clone, Copy)]
struct Sample {
    log_odds: f32,
    sum: u32,
    goal: u64,
}

impl Sample {
    fn chance(self, fit: Calibration) -> f32 {
        let risk = fit.risk(self.log_odds, self.sum, self.goal);
        ((1.0 - risk) * fit.chance_onward(self.sum, self.goal)).clamp(1e-5, 1.0 - 1e-5)
    }
}

/// The figures that make the play-outs likeliest. `file` has the networks that played them.
pub fn calibrate(file: &[u8], fours: Fours, play_outs: &[PlayOut]) -> Option<Calibration> {
    let judge = FourByFourJudge::read(file)?;
    let network = judge.network_of_risk();
    let sample = |board: &Board, goal: u64| {
        let bits = Bitboard::of(board);
        Sample {
            log_odds: network.sum(bits),
            sum: bits.sum_of_tiles(),
            goal,
        }
    };
    let mut fit = Calibration::of(fours);
    for round in 0..ROUNDS {
        let mut outcomes = Vec::new();
        for PlayOut { goal, first, end } in play_outs {
            let outcome = match end {
                End::Won => 1.0,
                End::Stuck => 0.0,
                // It ends with the chance that the present figures give it.
                End::CutOff(last) => sample(last, *goal).chance(fit),
            };
            outcomes.push((sample(first, *goal), outcome));
        }
        let step = if round < ROUNDS / 2 { 0.05 } else { 0.01 };
        fit = improve(fit, step, &outcomes);
    }
    Some(fit)
}

/// Moves each figure in turn, by steps, for as long as that helps.
fn improve(mut fit: Calibration, step: f32, outcomes: &[(Sample, f32)]) -> Calibration {
    let figures: [fn(&mut Calibration) -> &mut f32; 3] = [
        |fit| &mut fit.shift,
        |fit| &mut fit.slope,
        |fit| &mut fit.shift_a_tile,
    ];
    for figure in figures {
        for change in [step, -step] {
            loop {
                let mut changed = fit;
                *figure(&mut changed) += change;
                if surprise(changed, outcomes) >= surprise(fit, outcomes) {
                    break;
                }
                fit = changed;
            }
        }
    }
    fit
}

/// Minus the logarithm of how likely the outcomes are.
fn surprise(fit: Calibration, outcomes: &[(Sample, f32)]) -> f64 {
    let of_one = |&(sample, outcome): &(Sample, f32)| {
        let chance = sample.chance(fit);
        f64::from(-outcome * chance.ln() - (1.0 - outcome) * (1.0 - chance).ln())
    };
    outcomes.iter().map(of_one).sum()
}
