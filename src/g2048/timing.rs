//! When each move was made. A sprint has these times, and so may an imported game.

use super::Game;

/// About a year. A clock stops there, which keeps every sum of times small.
pub(crate) const LONGEST_TIME: u64 = 1 << 35;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timing {
    /// The milliseconds from the start to each move of the line, as far as they are known.
    pub moves: Vec<u64>,
    /// The same for the present, which is no earlier than the last move.
    pub clock: u64,
    /// The moves, in order, of which a replay did not say how long they took. They count as no time.
    pub unknown: Vec<usize>,
}

impl Timing {
    /// From how long each move took.
    pub fn from_gaps(gaps: impl Iterator<Item = Option<u64>>) -> Self {
        let mut timing = Self::default();
        for (index, gap) in gaps.enumerate() {
            match gap {
                Some(gap) => timing.clock = timing.clock.saturating_add(gap).min(LONGEST_TIME),
                None => timing.unknown.push(index),
            }
            timing.moves.push(timing.clock);
        }
        timing
    }

    /// The time of the move at that index, unless it is not known how long that move took.
    pub fn known_time(&self, index: usize) -> Option<u64> {
        if self.unknown.binary_search(&index).is_ok() {
            return None;
        }
        self.moves.get(index).copied()
    }

    pub fn cut(&mut self, length: usize) {
        if length < self.moves.len() {
            self.moves.truncate(length);
            self.unknown.retain(|&index| index < length);
            self.clock = self.moves.last().copied().unwrap_or(0);
        }
    }
}

impl Game {
    /// The milliseconds from the start to each move of the line, as far as they are known.
    pub fn times(&self) -> &[u64] {
        &self.timing.moves
    }

    /// The same for the move at that index, unless it is not known how long that move took.
    pub fn known_time(&self, index: usize) -> Option<u64> {
        self.timing.known_time(index)
    }

    /// A sprint's milliseconds at its current move, and at its last move any since.
    pub fn time(&self) -> Option<u64> {
        let at_move = || self.times()[..self.moves()].last().copied().unwrap_or(0);
        self.ruleset().is_timed.then(|| {
            if self.moves() == self.line().len() {
                self.timing.clock
            } else {
                at_move()
            }
        })
    }

    /// Runs a sprint's clock. Returns whether it ran, which it does from the first move to the end.
    pub fn wait(&mut self, milliseconds: u64) -> bool {
        let runs =
            self.ruleset().is_timed && self.moves() > 0 && milliseconds > 0 && !self.is_over();
        if runs {
            self.cut_line(self.moves());
            self.timing.clock = self
                .timing
                .clock
                .saturating_add(milliseconds)
                .min(LONGEST_TIME);
        }
        runs
    }
}
