//! What the page asks the coach. Questions and answers pass between them as bytes.

use crate::endgame::is_endgame;
use crate::review::Graded;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tilecade::Cause;
use tilecade::g2048::modes::Mode;
use tilecade::g2048::{Board, Fours, Game, Size, Tile};
use tilecade_words::{Error, Text};

/// All that the coach is told of a game. The seed is not part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedBoard {
    rows: usize,
    cols: usize,
    exponents: Vec<u8>,
    fours: usize,
}

impl PackedBoard {
    pub fn of(game: &Game) -> Result<Self, Error> {
        let board = game.board();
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
            fours: game.rules().fours.percent(),
        })
    }

    pub fn unpack(&self) -> Result<(Board, Fours), Error> {
        let mut board = Board::empty(Size::new(self.rows, self.cols)?);
        for (cell, &exponent) in board.size().cells().zip(&self.exponents) {
            board.set(cell, Tile::from_exponent(exponent));
        }
        Ok((board, Fours::from_percent(self.fours)?))
    }
}

/// What the coach plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    /// As long a game as it can. The chances are still those of the next top tile.
    Last,
    NextTile,
    /// A tile that is larger than any on the board.
    Tile(u64),
    /// The same, in no more than that many moves.
    TileWithin(u64, usize),
}

impl Aim {
    /// A puzzle's goal, or else `otherwise`.
    pub fn in_game(game: &Game, otherwise: Self) -> Self {
        let config = game.mode_config();
        match (config.mode(), config.goal(), config.max_moves()) {
            _ if game.is_won() => otherwise,
            (Mode::Puzzle, Some(goal), None) => Self::Tile(goal.value()),
            (Mode::Puzzle, Some(goal), Some(limit)) => {
                Self::TileWithin(goal.value(), limit - game.moves())
            }
            _ => otherwise,
        }
    }
}

/// Twice the top tile.
pub fn next_tile(board: &Board) -> u64 {
    2 * board.top_tile().map_or(1, Tile::value)
}

/// Fails, with the reason, if the coach stays out of that game.
pub fn admit(game: &Game, helps_in_puzzles: bool) -> Result<(), Error> {
    match game.mode_config().mode() {
        Mode::Puzzle if !helps_in_puzzles && !is_endgame(game) => {
            Err(Error::new(Text::NoCoachInPuzzle))
        }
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
    let short = size.rows().min(size.cols());
    let long = size.rows().max(size.cols());
    (long <= 4 && short * long > 6).then(|| format!("{short}x{long}-{}", fours.percent()))
}

/// How well the coach plays as a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// About as well as a beginner, in every race.
    Beginner,
    /// It makes that many moves in 100 at random.
    Slips(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    /// Answered with the best direction, if there is one.
    Choose(PackedBoard, Aim),
    /// Answered with an [`Opinion`](crate::Opinion).
    Explain(PackedBoard, Aim),
    /// Answered with a [`Report`](crate::review::Report).
    Report(Vec<Graded>),
    /// A whole game. Answered with its directions.
    Rival {
        start: PackedBoard,
        seed: u64,
        skill: Skill,
    },
}

impl Question {
    /// Asks for a hint in the game's position.
    pub fn hint(game: &Game) -> Result<Self, Error> {
        let aim = Aim::in_game(game, Aim::NextTile);
        Ok(Self::Explain(PackedBoard::of(game)?, aim))
    }

    /// Asks for autoplay's next move.
    pub fn autoplay(game: &Game) -> Result<Self, Error> {
        let aim = Aim::in_game(game, Aim::Last);
        Ok(Self::Choose(PackedBoard::of(game)?, aim))
    }

    /// The network that the coach should have before it answers.
    pub fn network(&self) -> Option<String> {
        let position = match self {
            Self::Choose(position, _) | Self::Explain(position, _) => position,
            Self::Rival {
                start,
                skill: Skill::Slips(_),
                ..
            } => start,
            Self::Rival { .. } | Self::Report(_) => return None,
        };
        let (board, fours) = position.unpack().ok()?;
        network_for(board.size(), fours)
    }
}

/// A question or an answer, as the bytes that pass between the page and the coach's worker.
pub fn encode(letter: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(letter).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes).map_err(|_| Cause::Damaged.into())
}
