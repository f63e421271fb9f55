//! Our own game record, `g1.…` or `g2.…`, which saves, links and backups all carry.
//!
//! **Stable:** every later release reads versions 1 and 2. `docs/formats.md` has the layout.

use super::appendix::Appendix;
use crate::g2048::position::Setup;
use crate::g2048::{Board, Fours, Game, MAX_MOVES, Rules, Size, Tile};
use crate::packing::{Reader, Version, Writer, damaged};
use crate::{Cause, Cell, Error};

pub(super) const KIND: char = 'g';

const TENTH_FOURS: u8 = 1;
const ASSISTED: u8 = 2;
const HAS_START: u8 = 4;
const HAS_SPAWNS: u8 = 8;

/// Writes the game up to its current move: about one character for every three moves.
/// A sprint takes five for every three, as its moves' times are rounded until they fit.
pub fn write(game: &Game) -> String {
    let mut appendix = Appendix::of(game, game.moves());
    if game.ruleset().is_timed {
        appendix.shorten();
    }
    write_moves(game, game.moves(), &appendix)
}

/// Writes all of the line, and its exact times. That is for a save, so that redo survives a reload.
pub fn write_whole(game: &Game) -> String {
    write_moves(
        game,
        game.line().len(),
        &Appendix::of(game, game.line().len()),
    )
}

/// Writes the current position and score alone, as a game that starts there.
/// Fails on a tile above 2³⁵.
pub fn write_position(game: &Game) -> Result<String, Error> {
    let mut position = Game::from_position(
        *game.board(),
        game.score(),
        game.rules().fours,
        game.setup().seed,
    )?;
    if game.is_assisted() {
        position.mark_assisted();
    }
    Ok(write(&position))
}

fn write_moves(game: &Game, moves: usize, appendix: &Appendix) -> String {
    let Setup {
        rules,
        seed,
        start,
        spawns,
        ..
    } = game.setup();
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
    if *appendix == Appendix::default() {
        return writer.finish(KIND, Version::One);
    }
    appendix.write(&mut writer);
    writer.finish(KIND, Version::Two)
}

/// Reads a record and replays it to its last move.
pub fn read(text: &str) -> Result<Game, Error> {
    read_after(text, None)
}

/// The same, without replaying the moves that it shares with `known`.
pub fn read_after(text: &str, known: Option<&Game>) -> Result<Game, Error> {
    let (mut reader, version) = Reader::open(text, KIND)?;
    let (size, flags) = (usize::from(reader.byte()?), reader.byte()?);
    if flags > TENTH_FOURS | ASSISTED | HAS_START | HAS_SPAWNS {
        return Err(damaged());
    }
    let size = Size::new(size >> 4, size & 15)?;
    let fours = if flags & TENTH_FOURS != 0 {
        Fours::Tenth
    } else {
        Fours::Half
    };
    let seed = reader.seed()?;
    let start = if flags & HAS_START != 0 {
        Some(read_start(&mut reader, size)?)
    } else {
        None
    };
    let spawns = if flags & HAS_SPAWNS != 0 {
        read_spawns(&mut reader, size)?
    } else {
        Vec::new()
    };
    let moves = reader.directions(MAX_MOVES)?;
    let Appendix {
        mode_config,
        uses,
        timing,
        ..
    } = if version == Version::Two {
        Appendix::read(&mut reader, moves.len())?
    } else {
        Appendix::default()
    };
    reader.finish()?;

    let setup = Setup {
        rules: Rules { size, fours },
        mode_config,
        seed,
        start,
        spawns,
    };
    let known = known.filter(|known| *known.setup() == setup).cloned();
    let mut game = known
        .map_or_else(|| Game::open(setup), Ok)?
        .with_line(&moves, &uses)?;
    game.timing = timing;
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
            exponent => board.set(
                cell,
                Some(Tile::from_exponent(exponent).ok_or_else(damaged)?),
            ),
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
            return Err(Error::new(Cause::BadSpawn).with(spawns.len() + 1));
        }
        spawns.push((cell, if byte >= 64 { Tile::FOUR } else { Tile::TWO }));
    }
    Ok(spawns)
}
