//! What a player is told.

use tilecade::Direction;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The best, or as good as makes no difference.
    Best,
    /// A little worse.
    Fine,
    /// Clearly worse.
    Mistake,
    /// It risks the game.
    Blunder,
}

/// The least [`Verdict::loss`] of each grade after the first.
const FINE: f32 = 0.002;
const MISTAKE: f32 = 0.04;
const BLUNDER: f32 = 0.15;

/// What the coach thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// How far it falls short of the best: 0 for the best, and about 1 for a disaster.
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
    /// From 1 if the board is safe, to 0 if it is stuck.
    pub standing: f32,
    /// How many moves ahead it looked.
    pub depth: u8,
}
