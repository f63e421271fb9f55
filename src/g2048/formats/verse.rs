//! The older replays of 2048verse: `replay_`, perhaps a size, and then one character a move.
//!
//! Spaces, quotes and backticks are moves here, so this text must not be tidied.

use super::transcript::{CLOCKWISE, Spawn, Transcript};
use crate::g2048::{Game, Size};
use crate::{Cause, Error, Seed};

/// The characters after ASCII's 95.
const UPPER_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// `None` unless the text is meant as such a replay.
pub(super) fn read_text(text: &str, seed: Seed) -> Option<Result<Game, Error>> {
    Some(read(records(text)?, seed))
}

/// What follows the header, if the text has one.
fn records(text: &str) -> Option<&str> {
    let text =
        text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    // Quotes or a fence are padding only where they come before the header too.
    let (opening, rest) = text.split_at(text.find(['r', 'R'])?);
    let closing = match opening.trim_end() {
        "" => "",
        "“" => "”",
        quote @ ("\"" | "'" | "`") => quote,
        fence if fence.starts_with("```") && opening.ends_with('\n') => "```",
        _ => return None,
    };
    let rest = if closing.is_empty() {
        rest
    } else {
        rest.trim_end().strip_suffix(closing)?
    };
    let (name, records) = rest.split_at_checked("replay".len())?;
    let is_2048next = ["_v1RPL_", "_v4C_", "_v9RPL_"]
        .iter()
        .any(|version| records.starts_with(version));
    records
        .strip_prefix(['_', ':'])
        .filter(|_| name.eq_ignore_ascii_case("replay") && !is_2048next)
}

/// White space at the end is an editor's padding, but for one space that can be played. Two never can.
fn read(records: &str, seed: Seed) -> Result<Game, Error> {
    let trimmed = records.trim_end();
    let with_space = records
        .get(..=trimmed.len())
        .filter(|records| records.ends_with(' '));
    with_space
        .and_then(|records| read_sized(records, seed).ok())
        .map_or_else(|| read_sized(trimmed, seed), Ok)
}

fn read_sized(records: &str, seed: Seed) -> Result<Game, Error> {
    let [rows @ b'2'..=b'4', b'x', cols @ b'2'..=b'4', ..] = *records.as_bytes() else {
        return read_moves(Size::default(), records, seed);
    };
    let size = Size::new((rows - b'0').into(), (cols - b'0').into())?;
    // A 4×4 game can open with those three characters by chance.
    read_moves(size, &records[3..], seed)
        .or_else(|error| read_moves(Size::default(), records, seed).map_err(|_| error))
}

fn read_moves(size: Size, records: &str, seed: Seed) -> Result<Game, Error> {
    let mut transcript = Transcript::new(size);
    let letters = records
        .chars()
        .filter(|letter| !matches!(letter, '\r' | '\n'));
    let mut records = letters.enumerate().map(|(index, letter)| {
        let value = match letter {
            ' '..='~' => Some(letter as usize - 32),
            // Windows saves ƒ as this byte.
            '\u{83}' => Some(126),
            _ => UPPER_LETTERS
                .chars()
                .position(|known| known == letter)
                .map(|place| 95 + place),
        };
        let value = value.ok_or_else(|| {
            Error::new(Cause::VrsLetter)
                .with(index.saturating_sub(1))
                .with(letter)
        })? as u64;
        Ok::<_, Error>((
            CLOCKWISE[value as usize >> 5],
            Spawn::new(value & 3, value >> 2 & 3, 1 + (value >> 4 & 1)),
        ))
    });
    for _ in 0..2 {
        transcript.open(records.next().transpose()?.map(|(_, spawn)| spawn))?;
    }
    for record in records {
        let (direction, spawn) = record?;
        transcript.add(direction, spawn)?;
    }
    transcript.replay(seed)
}
