//! 2048verse replays (`.vrs`): a header such as `4x4-1_`, then three letters a move.
//!
//! The format is that site's. We ignore its move times, and write them as unknown.

use crate::g2048::game::Setup;
use crate::g2048::{Board, Change, Fours, Game, MAX_MOVES, Rules, Size, Tile};
use crate::message::Text;
use crate::{Cell, Direction, Error, Seed};

/// Time bucket 7 with multiplier 255.
const UNKNOWN_TIME: u32 = 0x7ff << 10;

/// The 128 letters, as runs of consecutive characters.
const ALPHABET: [(char, char); 6] = [('0', '9'), ('a', 'z'), ('A', 'Z'), ('À', 'ÿ'), ('¤', '¤'), ('¾', '¾')];

fn letters() -> impl Iterator<Item = char> {
    ALPHABET.into_iter().flat_map(|(first, last)| first..=last)
}

/// Whether the text is meant as a replay, of a kind that we read or not.
pub(super) fn recognises(text: &str) -> bool {
    starts_with(text, "replay") || split_header(text).is_some()
}

fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// Rows, columns, mode and the records.
fn split_header(text: &str) -> Option<(usize, usize, &str, &str)> {
    let (header, records) = text.split_once('_')?;
    let (size, mode) = header.split_once('-')?;
    let (rows, cols) = size.split_once(['x', 'X'])?;
    Some((rows.parse().ok()?, cols.parse().ok()?, mode, records))
}

/// Reads a replay, checking every move and spawn. `seed` serves for playing on from it.
pub fn read(text: &str, seed: Seed) -> Result<Game, Error> {
    if starts_with(text, "REPLAY_v1RPL_B64_") {
        return Err(Error::new(Text::VrsForeign));
    }
    if starts_with(text, "replay") {
        return Err(Error::new(Text::VrsOld));
    }
    let (rows, cols, mode, records) = split_header(text).ok_or(Error::new(Text::VrsHeader))?;
    let size = Size::new(rows, cols)?;
    if mode != "1" {
        return Err(Error::new(Text::VrsMode).quoting(mode));
    }
    let mut records = read_records(records)?.into_iter();

    let mut board = Board::empty(size);
    for _ in 0..2 {
        let placed = records.next().and_then(|record| place_spawn(&mut board, record));
        placed.ok_or(Error::new(Text::VrsOpening))?;
    }
    let start = Some((board, 0));
    let (mut moves, mut spawns) = (Vec::new(), Vec::new());
    for record in records {
        let direction = Direction::from_bits(record as u8);
        moves.push(direction);
        let at_this_move = |code| Error::new(code).with(moves.len());
        board.slide_reporting(direction, |_| ()).ok_or_else(|| at_this_move(Text::BlockedMove))?;
        spawns.push(place_spawn(&mut board, record).ok_or_else(|| at_this_move(Text::BadSpawn))?);
    }
    Game::replay(Setup { rules: Rules { size, fours: Fours::Tenth }, seed, start, spawns }, &moves)
}

fn read_records(text: &str) -> Result<Vec<u32>, Error> {
    if text.chars().count() / 3 > MAX_MOVES + 2 {
        return Err(Error::new(Text::TooManyMoves).with(MAX_MOVES));
    }
    let mut values = [None; 256];
    for (value, letter) in (0u32..).zip(letters()) {
        values[letter as usize] = Some(value);
    }
    let (mut records, mut record, mut held) = (Vec::new(), 0, 0);
    // The first two records are the opening, which errors call move 0.
    let move_number = |records: &Vec<u32>| records.len().saturating_sub(1);
    for letter in text.chars() {
        let Some(&Some(value)) = values.get(letter as usize) else {
            return Err(Error::new(Text::VrsLetter).with(move_number(&records)).with(letter));
        };
        record = record << 7 | value;
        held += 1;
        if held == 3 {
            records.push(record);
            (record, held) = (0, 0);
        }
    }
    if held != 0 {
        return Err(Error::new(Text::VrsCut).with(move_number(&records)));
    }
    Ok(records)
}

/// Puts the record's tile on the board, if it is a 2 or a 4 in a free cell.
fn place_spawn(board: &mut Board, record: u32) -> Option<(Cell, Tile)> {
    let tile = *[Tile::TWO, Tile::FOUR].get(record as usize >> 2 & 3)?;
    let cell = Cell::new((record >> 7 & 7) as u8, (record >> 4 & 7) as u8);
    if !board.size().contains(cell) || board.get(cell).is_some() {
        return None;
    }
    board.set(cell, Some(tile));
    Some((cell, tile))
}

/// Writes the game up to its current move. Save the text as Latin-1.
/// Fails on a game that started from a position, which the format cannot hold.
pub fn write(game: &Game) -> Result<String, Error> {
    let mut replay = game.clone();
    replay.seek(0);
    let opening = *replay.board();
    if opening.tiles().count() != 2 || opening.top_tile() > Some(Tile::FOUR) || replay.score() != 0 {
        return Err(Error::new(Text::VrsPosition));
    }
    let letters: Vec<char> = letters().collect();
    let mut text = format!("{}x{}-1_", opening.size().rows(), opening.size().cols());
    let mut push = |direction: Direction, cell: Cell, tile: Tile| {
        let spawn = u32::from(cell.row) << 7 | u32::from(cell.col) << 4 | u32::from(tile == Tile::FOUR) << 2;
        for shift in [14, 7, 0] {
            text.push(letters[(UNKNOWN_TIME | spawn | direction as u32) as usize >> shift & 127]);
        }
    };
    for (cell, tile) in opening.tiles() {
        push(Direction::Up, cell, tile);
    }
    for &direction in &game.line()[..game.moves()] {
        if let Some(Change::Spawned { cell, tile }) = replay.redo().and_then(|mut diff| diff.changes.pop()) {
            push(direction, cell, tile);
        }
    }
    Ok(text)
}
