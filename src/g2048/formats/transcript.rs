//! What every other game's replay comes down to: a start, and each move with the tile that followed it.

use crate::g2048::position::Setup;
use crate::g2048::{Board, Fours, Game, MAX_MOVES, Rules, Size, Tile};
use crate::{Cause, Cell, Direction, Error, Seed};

/// The order in which most other games number the directions.
pub const CLOCKWISE: [Direction; 4] = [
    Direction::Up,
    Direction::Right,
    Direction::Down,
    Direction::Left,
];

/// A tile as a replay gives it, still unchecked.
#[derive(Clone, Copy)]
pub struct Spawn {
    pub cell: Cell,
    pub exponent: u8,
}

impl Spawn {
    pub fn new(row: u64, col: u64, exponent: u64) -> Self {
        let [row, col, exponent] =
            [row, col, exponent].map(|number| number.try_into().unwrap_or(u8::MAX));
        Self {
            cell: Cell::new(row, col),
            exponent,
        }
    }

    /// Puts it on the board, if it is a 2 or a 4 in a free cell.
    fn place(self, board: &mut Board) -> Option<(Cell, Tile)> {
        let tile = Tile::from_exponent(self.exponent).filter(|&tile| tile <= Tile::FOUR)?;
        if !board.size().contains(self.cell) || board.get(self.cell).is_some() {
            return None;
        }
        board.set(self.cell, Some(tile));
        Some((self.cell, tile))
    }
}

pub struct Transcript {
    pub start: Board,
    pub score: u64,
    pub moves: Vec<(Direction, Spawn)>,
}

impl Transcript {
    pub fn new(size: Size) -> Self {
        Self {
            start: Board::empty(size),
            score: 0,
            moves: Vec::new(),
        }
    }

    /// Adds an opening tile.
    pub fn open(&mut self, spawn: Option<Spawn>) -> Result<(), Error> {
        spawn
            .and_then(|spawn| spawn.place(&mut self.start))
            .map(drop)
            .ok_or(Error::new(Cause::VrsOpening))
    }

    pub fn add(&mut self, direction: Direction, spawn: Spawn) -> Result<(), Error> {
        if self.moves.len() == MAX_MOVES {
            return Err(Error::new(Cause::TooManyMoves).with(MAX_MOVES));
        }
        self.moves.push((direction, spawn));
        Ok(())
    }

    /// Checks every move and spawn. All these games have 10% fours, and `seed` serves for playing on.
    pub fn replay(&self, seed: Seed) -> Result<Game, Error> {
        let (mut board, mut spawns) = (self.start, Vec::new());
        for (number, &(direction, spawn)) in (1..).zip(&self.moves) {
            board = board
                .after_slide(direction)
                .ok_or_else(|| Error::new(Cause::BlockedMove).with(number))?;
            spawns.push(
                spawn
                    .place(&mut board)
                    .ok_or_else(|| Error::new(Cause::BadSpawn).with(number))?,
            );
        }
        let rules = Rules {
            size: board.size(),
            fours: Fours::Tenth,
        };
        let moves: Vec<Direction> = self.moves.iter().map(|&(direction, _)| direction).collect();
        Game::open(Setup {
            start: Some((self.start, self.score)),
            spawns,
            ..Setup::new(rules, seed)
        })?
        .with_line(&moves, &[])
    }
}

/// A board from each cell's exponent, row by row.
pub fn board_of(size: Size, exponents: impl Iterator<Item = u8>) -> Result<Board, Error> {
    let mut board = Board::empty(size);
    for (cell, exponent) in size
        .cells()
        .zip(exponents)
        .filter(|&(_, exponent)| exponent > 0)
    {
        let too_large = || Error::new(Cause::BadTile).with(format!("2^{exponent}"));
        board.set(
            cell,
            Some(Tile::from_exponent(exponent).ok_or_else(too_large)?),
        );
    }
    Ok(board)
}
