//! 2048verse replays (`.vrs`): a header such as `4x4-1_`, then three letters a move.
//!
//! The format is that site's. It has a mark for a time that is not known, which is not ASCII. So a game with no
//! times at all is written with zeros, for the readers that guess at encodings.

use super::transcript::{Spawn, Transcript};
use crate::g2048::modes::power_ups::Use;
use crate::g2048::timing::Timing;
use crate::g2048::{Change, Game, MAX_MOVES, Size, Tile};
use crate::{Cause, Cell, Direction, Error, Seed, text};

/// The 128 letters, as runs of consecutive characters.
const ALPHABET: [(char, char); 6] = [
    ('0', '9'),
    ('a', 'z'),
    ('A', 'Z'),
    ('À', 'ÿ'),
    ('¤', '¤'),
    ('¾', '¾'),
];

fn letters() -> impl Iterator<Item = char> {
    ALPHABET.into_iter().flat_map(|(first, last)| first..=last)
}

/// A time is one of 256 steps on one of these scales. Each has its first milliseconds, and its step.
const SCALES: [(u64, u64); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];
const MOST_TITLE_LINES: usize = 6;

const TIME_SHIFT: u32 = 10;
const UNKNOWN_TIME: u32 = 0x7ff;

fn read_time(bits: u32) -> Option<u64> {
    let (first, step) = SCALES[bits as usize & 7];
    (bits != UNKNOWN_TIME).then_some(first + step * u64::from(bits >> 3))
}

fn write_time(milliseconds: u64) -> u32 {
    let scale = SCALES.partition_point(|&(first, _)| first <= milliseconds) - 1;
    let (first, step) = SCALES[scale];
    let steps = ((milliseconds - first) / step).min(if scale == 7 { 254 } else { 255 });
    (steps as u32) << 3 | scale as u32
}

/// Some tools give this ending to binary files. Each 13 bytes are a board, a score, and a move from 0 to 4.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    let (records, rest) = bytes.as_chunks::<13>();
    let has_board = |record: &[u8; 13]| record[..8].iter().any(|&byte| byte != 0);
    // No score needs the top byte of its four.
    let is_record = |record: &[u8; 13]| has_board(record) && record[11] == 0 && record[12] <= 4;
    !records.is_empty() && rest.is_empty() && records.iter().all(is_record)
}

/// `None` unless one of the first lines starts with the header. Those above it are a title.
pub(super) fn read_text(text: &str, seed: Seed) -> Option<Result<Game, Error>> {
    // A spreadsheet saves the empty cells around the replay. No separator is one of its letters.
    let is_padding = |letter: char| text::is_padding(letter) || matches!(letter, ',' | ';');
    let mut rest = text;
    for _ in 0..MOST_TITLE_LINES {
        rest = rest.trim_matches(is_padding);
        let start = text::unwrap(rest).trim_start();
        if start.starts_with(|letter: char| letter.is_ascii_digit())
            && start
                .bytes()
                .take(8)
                .any(|byte| byte.eq_ignore_ascii_case(&b'x'))
        {
            let replay = text::tidy(rest);
            if split_header(&replay).is_some() {
                return Some(read(&replay, seed));
            }
        }
        rest = rest.split_once(['\n', '\r'])?.1;
    }
    None
}

/// Rows, columns and the records. What stands between the dash and the underscore varies, and changes nothing.
fn split_header(text: &str) -> Option<(usize, usize, &str)> {
    let (header, records) = text.split_once('_')?;
    let (rows, cols) = header.split_once('-')?.0.split_once(['x', 'X'])?;
    Some((rows.parse().ok()?, cols.parse().ok()?, records))
}

/// Reads a replay, checking every move and spawn. `seed` serves for playing on from it.
pub fn read(text: &str, seed: Seed) -> Result<Game, Error> {
    let (rows, cols, records) = split_header(text).ok_or(Error::new(Cause::VrsHeader))?;
    let mut transcript = Transcript::new(Size::new(rows, cols)?);
    let spawn = |record: u32| {
        Spawn::new(
            (record >> 7 & 7).into(),
            (record >> 4 & 7).into(),
            (1 + (record >> 2 & 3)).into(),
        )
    };
    let mut records = read_records(records)?.into_iter();
    let timing = Timing::from_gaps(
        records
            .clone()
            .skip(2)
            .map(|record| read_time(record >> TIME_SHIFT)),
    );
    for _ in 0..2 {
        transcript.open(records.next().map(spawn))?;
    }
    for record in records {
        transcript.add(Direction::from_bits(record as u8), spawn(record))?;
    }
    let mut game = transcript.replay(seed)?;
    if timing.clock > 0 || !timing.unknown.is_empty() {
        game.timing = timing;
    }
    Ok(game)
}

fn read_records(text: &str) -> Result<Vec<u32>, Error> {
    if text.chars().count() / 3 > MAX_MOVES + 2 {
        return Err(Error::new(Cause::TooManyMoves).with(MAX_MOVES));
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
            return Err(Error::new(Cause::VrsLetter)
                .with(move_number(&records))
                .with(letter));
        };
        record = record << 7 | value;
        held += 1;
        if held == 3 {
            records.push(record);
            (record, held) = (0, 0);
        }
    }
    if held != 0 {
        return Err(Error::new(Cause::VrsCut).with(move_number(&records)));
    }
    Ok(records)
}

/// Writes the game up to its current move. Save the text as Latin-1.
/// Fails on a game that started from a position, or has had a swap or a clear, which the format cannot hold.
pub fn write(game: &Game) -> Result<String, Error> {
    let mut replay = game.clone();
    replay.seek(0);
    let opening = *replay.board();
    if opening.tiles().count() != 2 || opening.top_tile() > Some(Tile::FOUR) || replay.score() != 0
    {
        return Err(Error::new(Cause::VrsPosition));
    }
    if game
        .uses
        .iter()
        .any(|&(at, used)| at <= game.moves() && matches!(used, Use::Swap(..) | Use::Clear(_)))
    {
        return Err(Error::new(Cause::VrsPowerUps));
    }
    let letters: Vec<char> = letters().collect();
    let mut text = format!("{}x{}-1_", opening.size().rows(), opening.size().cols());
    let mut push = |direction: Direction, cell: Cell, tile: Tile, time: u32| {
        let spawn = u32::from(cell.row) << 7
            | u32::from(cell.col) << 4
            | u32::from(tile == Tile::FOUR) << 2;
        for shift in [14, 7, 0] {
            text.push(
                letters[(time << TIME_SHIFT | spawn | direction as u32) as usize >> shift & 127],
            );
        }
    };
    for (cell, tile) in opening.tiles() {
        push(Direction::Up, cell, tile, 0);
    }
    // Each move makes up for the rounding of those before it.
    let mut written = 0;
    for (index, &direction) in game.line()[..game.moves()].iter().enumerate() {
        let time = match game.timing.known_time(index) {
            Some(made) => write_time(made - written),
            None if game.times().is_empty() => 0,
            None => UNKNOWN_TIME,
        };
        written += read_time(time).unwrap_or(0);
        if let Some(Change::Spawned { cell, tile }) =
            replay.redo().and_then(|mut diff| diff.changes.pop())
        {
            push(direction, cell, tile, time);
        }
    }
    Ok(text)
}
