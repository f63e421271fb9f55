//! The test positions, which `examples/positions.rs` makes, and how the coach compares with their play-outs.

use tilecade::Direction;
use tilecade::g2048::formats::board_code;
use tilecade::g2048::{Board, Fours, Rules};
use tilecade_coach::{Aim, Coach, Effort};

pub const PLAY_OUTS: usize = 400;

/// The coach's opinion of one move, beside what its play-outs found.
pub struct Trial {
    pub goal: u64,
    pub said: f64,
    pub found: f64,
    pub is_blamed: bool,
    /// For the move that the coach calls best.
    pub found_for_best: f64,
}

impl Trial {
    /// In points, where the truth is from 20% to 80%.
    pub fn error(&self) -> Option<f64> {
        let error = 100.0 * (self.said - self.found).abs();
        (0.2..=0.8).contains(&self.found).then_some(error)
    }

    /// Whether it does better than the best move, by more than the 95% interval of their play-outs.
    pub fn beats_the_best(&self) -> bool {
        let variance = |chance: f64| chance * (1.0 - chance) / PLAY_OUTS as f64;
        let noise = 1.96 * (variance(self.found) + variance(self.found_for_best)).sqrt();
        self.found - self.found_for_best > noise
    }
}

/// Each board, with each move's share of play-outs that made the next top tile.
pub fn positions(fours: Fours) -> Vec<(Board, Vec<Option<f64>>)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/positions");
    let file = std::fs::read_to_string(format!("{folder}/{}.txt", fours.percent()));
    let read = |line: &str| {
        let mut words = line.split(' ');
        let board = board_code::read(words.next()?, None).ok()?;
        let share = |wins: &str| Some(wins.parse::<f64>().ok()? / PLAY_OUTS as f64);
        Some((board, words.map(share).collect()))
    };
    let file = file.expect("the test positions are in the checkout");
    file.lines()
        .map(|line| read(line).expect("each line is a position"))
        .collect()
}

pub fn trials(fours: Fours) -> Vec<Trial> {
    let size = Default::default();
    let mut coach = Coach::for_rules(Rules { size, fours });
    let mut trials = Vec::new();
    for (board, found) in positions(fours) {
        let advice = coach.advise(&board, fours, Aim::NextTile, Effort::PLAY);
        let trial = |direction: Direction| {
            let assessment = advice.on(direction)?;
            Some(Trial {
                goal: advice.goal,
                said: assessment.chance?.into(),
                found: found[direction as usize]?,
                is_blamed: assessment.is_blamed(),
                found_for_best: found[advice.best? as usize]?,
            })
        };
        trials.extend(Direction::ALL.into_iter().filter_map(trial));
    }
    trials
}
