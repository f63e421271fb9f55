//! What the page asks the coach, and what it answers. The coach's crate and the page share these types.

use super::{Board, Fours, Size, Tile};
use crate::message::{Message, Text, Value};
use crate::{Direction, Error};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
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

impl Grade {
    pub fn text(self) -> Text {
        [Text::GradeBest, Text::GradeFine, Text::GradeMistake, Text::GradeBlunder][self as usize]
    }
}

/// The least [`Verdict::loss`] of each grade after the first.
const FINE: f32 = 0.002;
const MISTAKE: f32 = 0.04;
const BLUNDER: f32 = 0.15;

/// What the coach thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

impl Advice {
    /// `None` if that move is blocked.
    pub fn on(&self, direction: Direction) -> Option<Verdict> {
        self.verdicts[direction as usize]
    }
}

/// Why the best move is best. Each is computed, and true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    OnlyMove,
    /// The exact chances of being stuck within three moves.
    Safer {
        risk: f32,
        other: Direction,
        other_risk: f32,
    },
    ToCorner {
        tile: u64,
    },
    KeepsCorner {
        tile: u64,
        other: Direction,
    },
    Merges {
        tiles: u64,
        free_cells: u64,
    },
    Outlook {
        depth: u64,
    },
}

impl Reason {
    pub fn message(self, best: Direction) -> Message {
        let say = |text: Text| text.with(best.text());
        match self {
            Self::OnlyMove => say(Text::ReasonOnly),
            Self::Safer { risk, other, other_risk } => {
                say(Text::ReasonRisk).with(percent(risk)).with(other.text()).with(percent(other_risk))
            }
            Self::ToCorner { tile } => say(Text::ReasonToCorner).with(Value::plain(tile)),
            Self::KeepsCorner { tile, other } => say(Text::ReasonCorner).with(other.text()).with(Value::plain(tile)),
            Self::Merges { tiles, free_cells } => {
                say(Text::ReasonMerges).with(Value::Count(tiles)).with(Value::Count(free_cells))
            }
            Self::Outlook { depth } => say(Text::ReasonOutlook).with(Value::Count(depth)),
        }
    }
}

/// Rounding must not turn a small chance into none, or a large one into a certainty.
fn percent(chance: f32) -> Value {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => Value::plain("<1"),
        100 if chance < 0.999_99 => Value::plain(">99"),
        rounded => Value::plain(rounded),
    }
}

/// All that the coach is told. The seed is not part of it.
#[derive(Serialize, Deserialize)]
pub struct Question {
    rows: usize,
    cols: usize,
    exponents: Vec<u8>,
    fours: usize,
    pub wants_reason: bool,
}

impl Question {
    pub fn new(board: &Board, fours: Fours, wants_reason: bool) -> Result<Self, Error> {
        if board.top_tile().is_some_and(|tile| tile.exponent() > Tile::MAX_INPUT_EXPONENT) {
            return Err(Error::new(Text::CoachTooLarge));
        }
        let size = board.size();
        let exponents = size.cells().map(|cell| board.get(cell).map_or(0, Tile::exponent)).collect();
        Ok(Self { rows: size.rows(), cols: size.cols(), exponents, fours: fours.percent(), wants_reason })
    }

    pub fn position(&self) -> Result<(Board, Fours), Error> {
        let mut board = Board::empty(Size::new(self.rows, self.cols)?);
        for (cell, &exponent) in board.size().cells().zip(&self.exponents) {
            board.set(cell, Tile::from_exponent(exponent));
        }
        Ok((board, Fours::from_percent(self.fours)?))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Answer {
    pub advice: Advice,
    /// If one was asked for and there is a move: the reason, and each direction's chance of being stuck soon.
    pub reason: Option<(Reason, [f32; 4])>,
}

/// A question or an answer, as the bytes that pass between the page and the coach's worker.
pub fn encode(letter: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(letter).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes).map_err(|_| crate::packing::damaged())
}
