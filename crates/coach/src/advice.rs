//! What the page asks the coach, and what it answers. The app and the engine share these types with it.

use crate::reason::Reason;
use crate::review::Graded;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tilecade::g2048::modes::Mode;
use tilecade::g2048::{Board, Fours, Game, Size, Tile};
use tilecade::{Cause, Cell, Direction};
use tilecade_words::{Error, Text};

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
    /// The share of the best move's [`Stake`] that this move gives up, from 0 to 1.
    pub loss: f32,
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

/// What a move's loss is a share of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stake {
    /// The points that good play would still score.
    Points,
    /// The [chance](Opinion::chance) of lasting.
    Chance,
}

/// The answer to [`Question::Advise`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// `None` if the game is over.
    pub best: Option<Direction>,
    /// For each of `Direction::ALL`, or `None` where it is blocked.
    pub assessments: [Option<Assessment>; 4],
    pub stake: Stake,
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

/// How far ahead [`Opinion::chance`] looks.
pub const HORIZON: u32 = 50;

/// The answer to [`Question::Explain`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub advice: Advice,
    /// For each move that is blamed, what it breaks.
    pub reasons: [Option<Reason>; 4],
    /// Each move's exact chance of being stuck within three.
    pub risks: [f32; 4],
    /// The chance that a casual player lasts [`HORIZON`] more moves.
    pub chance: f32,
    /// The share of the stake that the last new tile gave, or took if negative, against an average one.
    pub luck: f32,
}

/// All that the coach is told of a game. The seed is not part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedBoard {
    rows: usize,
    cols: usize,
    exponents: Vec<u8>,
    fours: usize,
}

impl PackedBoard {
    pub fn new(board: &Board, fours: Fours) -> Result<Self, Error> {
        if board
            .top_tile()
            .is_some_and(|tile| tile.exponent() > Tile::MAX_INPUT_EXPONENT)
        {
            return Err(Error::new(Text::CoachTooLarge));
        }
        let size = board.size();
        let exponents = size
            .cells()
            .map(|cell| board.get(cell).map_or(0, Tile::exponent))
            .collect();
        Ok(Self {
            rows: size.rows(),
            cols: size.cols(),
            exponents,
            fours: fours.percent(),
        })
    }

    fn of(game: &Game) -> Result<Self, Error> {
        admit(game)?;
        Self::new(game.board(), game.rules().fours)
    }

    pub fn unpack(&self) -> Result<(Board, Fours), Error> {
        let mut board = Board::empty(Size::new(self.rows, self.cols)?);
        for (cell, &exponent) in board.size().cells().zip(&self.exponents) {
            board.set(cell, Tile::from_exponent(exponent));
        }
        Ok((board, Fours::from_percent(self.fours)?))
    }
}

/// Fails, with the reason, if the coach has nothing to say in that game.
pub fn admit(game: &Game) -> Result<(), Error> {
    match game.mode_config().mode() {
        Mode::Puzzle => Err(Error::new(Text::NoCoachInPuzzle)),
        Mode::Sprint if !game.is_over() => Err(Error::new(Text::NoCoachInSprint)),
        _ => Ok(()),
    }
}

/// What the coach says of any advice that it gives in that game.
pub fn caveat(game: &Game) -> Option<Text> {
    game.stock().is_some().then_some(Text::CoachSlidesOnly)
}

/// The file in `crates/coach/networks/` that judges such boards, if there is one.
pub fn network_for(size: Size, fours: Fours) -> Option<String> {
    match (size.rows().min(size.cols()), size.rows().max(size.cols())) {
        (4, 4) => Some("4x4".into()),
        (short, long @ 3..=4) if short * long > 6 => {
            Some(format!("{short}x{long}-{}", fours.percent()))
        }
        _ => None,
    }
}

/// A cell, as it passes to and from the coach.
pub type Place = (u8, u8);

pub fn place_of(cell: Cell) -> Place {
    (cell.row, cell.col)
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    /// Answered with [`Advice`].
    Advise(PackedBoard),
    /// With where the last new tile fell. Answered with an [`Opinion`].
    Explain(PackedBoard, Option<Place>),
    /// Answered with a [`Report`](super::review::Report).
    Report(Vec<Graded>),
    /// A 4×4 position with one clearly best move, the same for everyone who gives that seed. Answered with a [`PackedBoard`].
    Puzzle(u64),
    /// A whole game, in which some moves are made at random. Answered with its directions.
    Rival {
        start: PackedBoard,
        seed: u64,
        slips_in_100: usize,
    },
}

impl Question {
    /// Asks for an [`Opinion`] on the game's position.
    pub fn explain(game: &Game) -> Result<Self, Error> {
        PackedBoard::of(game).map(|position| Self::Explain(position, None))
    }

    /// Asks for [`Advice`] alone.
    pub fn advise(game: &Game) -> Result<Self, Error> {
        PackedBoard::of(game).map(Self::Advise)
    }

    /// The network that the coach should have before it answers.
    pub fn network(&self) -> Option<String> {
        match self {
            Self::Advise(position)
            | Self::Explain(position, _)
            | Self::Rival {
                start: position, ..
            } => position
                .unpack()
                .ok()
                .and_then(|(board, fours)| network_for(board.size(), fours)),
            Self::Puzzle(_) => network_for(Size::default(), Fours::default()),
            Self::Report(_) => None,
        }
    }
}

/// A question or an answer, as the bytes that pass between the page and the coach's worker.
pub fn encode(letter: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(letter).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes).map_err(|_| Cause::Damaged.into())
}
