//! What the coach answers about one position. The app and the engine share these types with it.

use crate::reason::{Fault, Merit, Reason};
use serde::{Deserialize, Serialize};
use tilecade::Direction;
use tilecade_words::Text;

/// How a move compares with the best one.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// The best, or as good as makes no difference.
    Best,
    Fine,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn text(self) -> Text {
        match self {
            Self::Best => Text::GradeBest,
            Self::Fine => Text::GradeFine,
            Self::Mistake => Text::GradeMistake,
            Self::Blunder => Text::GradeBlunder,
        }
    }
}

/// The least [`Assessment::loss`] of each grade after the first.
const FINE: f32 = 0.003;
const MISTAKE: f32 = 0.045;
const BLUNDER: f32 = 0.15;

/// What the coach thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// How much worse it is than the best move, from 0 to 1. `docs/coach.md` has the scale.
    pub loss: f32,
    /// Of making the goal after it, with good play. Some sizes have none.
    pub chance: Option<f32>,
}

impl Assessment {
    pub fn grade(&self) -> Grade {
        match self.loss {
            ..FINE => Grade::Best,
            ..MISTAKE => Grade::Fine,
            ..BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    pub fn is_blamed(&self) -> bool {
        self.grade() >= Grade::Mistake
    }
}

/// What the coach thinks of every move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The tile that the chances are of.
    pub goal: u64,
    /// `None` if the game is over.
    pub best: Option<Direction>,
    /// For each of `Direction::ALL`, or `None` where it is blocked.
    pub assessments: [Option<Assessment>; 4],
}

impl Advice {
    /// `None` if that move is blocked.
    pub fn on(&self, direction: Direction) -> Option<Assessment> {
        self.assessments[direction as usize]
    }

    /// The legal moves other than the best, worst first.
    pub fn others(&self) -> Vec<(Direction, Assessment)> {
        let mut others: Vec<(Direction, Assessment)> = Vec::new();
        for direction in Direction::ALL {
            if Some(direction) != self.best
                && let Some(assessment) = self.on(direction)
            {
                let place = others.partition_point(|(_, other)| other.loss >= assessment.loss);
                others.insert(place, (direction, assessment));
            }
        }
        others
    }
}

/// The advice, with its reasons.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub advice: Advice,
    /// The best move's chance of the goal, where that is known. With no move, it is 0.
    pub chance: Option<f32>,
    /// What the best move achieves.
    pub merit: Option<Reason<Merit>>,
    /// A move that makes the goal, if the coach is playing to last and has chosen another.
    pub passed_over: Option<Direction>,
    /// For each move that is blamed, what it breaks.
    pub reasons: [Option<Reason<Fault>>; 4],
    /// Each move's exact chance of being stuck within three.
    pub risks: [f32; 4],
}
