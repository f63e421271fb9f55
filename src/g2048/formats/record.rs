//! Our own game record, `g1.…`, which saves, links and backups all carry.
//!
//! **Stable:** every later release reads version 1. `docs/formats.md` has the layout.

use crate::g2048::game::Setup;
use crate::g2048::{Board, Fours, Game, MAX_MOVES, Rules, Size, Tile};
use crate::message::Text;
use crate::packing::{Reader, Writer, damaged};
use crate::{Cell, Error};

pub(super) const KIND: char = 'g';

const TENTH_FOURS: u8 = 1;
const ASSISTED: u8 = 2;
const HAS_START: u8 = 4;
const HAS_SPAWNS: u8 = 8;

/// Writes the game up to its current move: about one character for every three moves.
pub fn write(game: &Game) -> String {
    write_moves(game, game.moves())
}

/// Writes the current position and score alone, as a game that starts there.
/// Fails on a tile above 2³⁵.
pub fn write_position(game: &Game) -> Result<String, Error> {
    let mut position = Game::from_position(*game.board(), game.score(), game.rules().fours, game.setup().seed)?;
    if game.is_assisted() {
        position.mark_assisted();
    }
    Ok(write(&position))
}

/// Writes that many moves of the line. A save takes them all, so that redo survives a reload.
pub(crate) fn write_moves(game: &Game, moves: usize) -> String {
    let Setup { rules, seed, start, spawns } = game.setup();
    let flag = |bit: u8, set: bool| if set { bit } else { 0 };
    let mut writer = Writer::default();
    writer.byte((rules.size.rows() << 4 | rules.size.cols()) as u8);
    writer.byte(
        flag(TENTH_FOURS, rules.fours == Fours::Tenth)
            | flag(ASSISTED, game.is_assisted())
            | flag(HAS_START, start.is_some())
            | flag(HAS_SPAWNS, !spawns.is_empty()),
    );
    writer.seed(*seed);
    if let Some((board, score)) = start {
        for cell in rules.size.cells() {
            writer.byte(board.get(cell).map_or(0, Tile::exponent));
        }
        writer.number(*score);
    }
    if !spawns.is_empty() {
        writer.number(spawns.len() as u64);
        for (cell, tile) in spawns {
            writer.byte(u8::from(*tile == Tile::FOUR) << 6 | cell.row << 3 | cell.col);
        }
    }
    writer.directions(&game.line()[..moves]);
    writer.finish(KIND)
}

/// Reads a record and replays it to its last move.
pub fn read(text: &str) -> Result<Game, Error> {
    read_after(text, None)
}

/// The same, without replaying the moves that it shares with `known`.
pub(crate) fn read_after(text: &str, known: Option<&Game>) -> Result<Game, Error> {
    let mut reader = Reader::open(text, KIND)?;
    let (size, flags) = (usize::from(reader.byte()?), reader.byte()?);
    if flags > TENTH_FOURS | ASSISTED | HAS_START | HAS_SPAWNS {
        return Err(damaged());
    }
    let size = Size::new(size >> 4, size & 15)?;
    let fours = if flags & TENTH_FOURS != 0 { Fours::Tenth } else { Fours::Half };
    let seed = reader.seed()?;
    let start = if flags & HAS_START != 0 { Some(read_start(&mut reader, size)?) } else { None };
    let spawns = if flags & HAS_SPAWNS != 0 { read_spawns(&mut reader, size)? } else { Vec::new() };
    let moves = reader.directions(MAX_MOVES)?;
    reader.finish()?;

    let setup = Setup { rules: Rules { size, fours }, seed, start, spawns };
    let mut game = match known.filter(|known| *known.setup() == setup) {
        Some(known) => known.clone().with_line(&moves)?,
        None => Game::replay(setup, &moves)?,
    };
    if flags & ASSISTED != 0 {
        game.mark_assisted();
    }
    Ok(game)
}

fn read_start(reader: &mut Reader, size: Size) -> Result<(Board, u64), Error> {
    let mut board = Board::empty(size);
    for cell in size.cells() {
        match reader.byte()? {
            0 => {}
            exponent => board.set(cell, Some(Tile::from_exponent(exponent).ok_or_else(damaged)?)),
        }
    }
    Ok((board, reader.number()?))
}

fn read_spawns(reader: &mut Reader, size: Size) -> Result<Vec<(Cell, Tile)>, Error> {
    let mut spawns = Vec::new();
    for _ in 0..reader.count(MAX_MOVES)? {
        let byte = reader.byte()?;
        let cell = Cell::new(byte >> 3 & 7, byte & 7);
        if byte >= 128 || !size.contains(cell) {
            return Err(Error::new(Text::BadSpawn).with(spawns.len() + 1));
        }
        spawns.push((cell, if byte >= 64 { Tile::FOUR } else { Tile::TWO }));
    }
    Ok(spawns)
}
