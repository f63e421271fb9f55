//! The figures that every game has.

use std::cmp::Reverse;

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The moves or ticks that led here.
    pub moves: u64,
    pub score: u64,
    /// The game's own measure, such as its largest tile.
    pub peak: u64,
    pub is_won: bool,
    pub is_over: bool,
    pub is_assisted: bool,
    /// A timed game's milliseconds.
    pub time: Option<u64>,
    /// It is a race to its goal, in which fewer moves are better.
    pub counts_moves: bool,
}

impl Progress {
    /// Of two games of one variant, the better has more of this. Against the clock or the count of moves, any finish
    /// beats none, and the score counts only between two games that did not finish.
    pub fn merit(&self) -> impl Ord + use<> {
        let finish = self.finish().or(self.moves_to_goal());
        let score = if finish.is_some() { 0 } else { self.score };
        (finish.map(Reverse), score)
    }

    /// Whether it is timed, and under way.
    pub fn is_on_the_clock(&self) -> bool {
        self.time.is_some() && self.moves > 0 && !self.is_over
    }

    /// How many moves it took to win, where they count.
    pub fn moves_to_goal(&self) -> Option<u64> {
        (self.counts_moves && self.is_won).then_some(self.moves)
    }

    /// How long a timed game took to win.
    pub fn finish(&self) -> Option<u64> {
        if self.is_won { self.time } else { None }
    }
}
