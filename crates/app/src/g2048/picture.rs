//! A board that a panel shows. It is not the game's own, whatever place it has.

use super::speech;
use crate::session::options::read_size;
use tilecade::g2048::{Board, Diff, Game, Size, Tile};
use tilecade_coach::advice::{Advice, Opinion};
use tilecade_coach::reason::Place;
use tilecade_words::{Phrase, Value};

pub struct Picture {
    pub board: Board,
    /// For screen readers.
    pub description: Value,
    /// How it came from the board before, if that is to be animated.
    pub step: Option<Slide>,
    pub marks: Option<Marks>,
}

impl Picture {
    pub fn of(game: &Game) -> Self {
        Self::described(*game.board(), speech::position(game))
    }

    /// For a board that is in no game, and so has no score.
    pub fn of_board(board: Board) -> Self {
        Self::described(board, speech::rows(&board))
    }

    fn described(board: Board, sentences: Vec<Phrase>) -> Self {
        Self {
            board,
            description: Value::sentences(sentences),
            step: None,
            marks: None,
        }
    }
}

/// One move, made or taken back.
#[derive(Clone)]
pub struct Slide {
    pub from: Board,
    pub diff: Diff,
    pub is_backward: bool,
}

/// The coach's marks on a board: each move's grade and chance at its edge, and a light on the tiles that a reason names.
#[derive(Clone, PartialEq)]
pub struct Marks {
    pub advice: Advice,
    pub lit: Vec<Place>,
}

impl Marks {
    /// For [`Opinion::hint`].
    pub fn of_hint(opinion: &Opinion) -> Self {
        Self {
            advice: opinion.advice,
            lit: opinion.places(),
        }
    }
}

/// A board that shows what a size such as `4x4` is like: its tiles rise toward one corner, as in good play.
pub fn of_size(name: &str) -> Option<Board> {
    let (rows, cols) = read_size(name).ok()?;
    let size = Size::new(rows, cols).ok()?;
    let mut board = Board::empty(size);
    for cell in size.cells() {
        let exponent = (cell.row + 3).saturating_sub(cell.col);
        board.set(cell, Tile::from_exponent(exponent));
    }
    Some(board)
}
