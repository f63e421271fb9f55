//! Games as text: our own record, and the formats of other 2048s. One module a format.
//!
//! ```
//! use tilecade::g2048::{Fours, formats};
//! use tilecade::Seed;
//!
//! let game = formats::import(b"4x4-1_00000g\r\n", Fours::Half, Seed(0))?;
//! assert_eq!(formats::board_code::write(game.board())?, "1100000000000000");
//! # Ok::<(), tilecade::Error>(())
//! ```

mod andstatus;
mod appendix;
pub mod board_code;
mod next;
pub mod original;
pub mod record;
mod transcript;
mod typed;
mod verse;
pub mod vrs;

use super::{Board, Fours, Game};
use crate::link::Link;
use crate::{Cause, Error, Seed, text};

/// Reads a game in any format that we know, or a link to one, and leaves it at its last move.
///
/// Text is UTF-8, or UTF-16 with a byte order mark, and may be wrapped or padded with white space.
/// `fours` and `seed` serve for playing on where the format does not give them.
pub fn import(input: &[u8], fours: Fours, seed: Seed) -> Result<Game, Error> {
    text::check_length(input.len())?;
    if input.starts_with(next::MAGIC) {
        return next::read(input, seed);
    }
    if vrs::is_binary(input) {
        return Err(Error::new(Cause::BinaryVrs));
    }
    let written = text::decode(input)?;
    let board = match read_game(input, &written, seed) {
        Some(Ok(game)) => return Ok(game),
        // A board's title can start as a replay does, as in `Replay: my best game`.
        Some(Err(error)) => typed::read(&written).and_then(Result::ok).ok_or(error)?,
        None => read_board(&written)?,
    };
    Game::from_board(board, fours, seed)
}

/// `None` unless the text starts as a replay, a save or a link does.
fn read_game(input: &[u8], written: &str, seed: Seed) -> Option<Result<Game, Error>> {
    // The format is decided first, since what is padding in one is data in another.
    for read in [verse::read_text, vrs::read_text] {
        if let Some(game) = read_latin1_format(input, written, seed, read) {
            return Some(game);
        }
    }
    let text = text::tidy(written);
    if let Some(game) = next::read_text(&text, seed) {
        return Some(game);
    }
    if text.starts_with("{\"") {
        let read = if andstatus::recognises(&text) {
            andstatus::read
        } else {
            original::read
        };
        return Some(read(&text, seed));
    }
    Some(Link::find(written).transpose()?.and_then(read_link))
}

fn read_link(link: Link) -> Result<Game, Error> {
    if !link.record().starts_with(record::KIND) {
        return Err(Error::new(Cause::IsSnake));
    }
    record::read(link.record())
}

/// 2048verse's files are Latin-1, but a paste or an editor makes them Unicode.
fn read_latin1_format(
    input: &[u8],
    written: &str,
    seed: Seed,
    read: fn(&str, Seed) -> Option<Result<Game, Error>>,
) -> Option<Result<Game, Error>> {
    let as_unicode = read(written, seed)?;
    if as_unicode.is_ok() {
        return Some(as_unicode);
    }
    // A short Latin-1 file can also be valid UTF-8 by chance. Only replaying it tells.
    match read(&text::latin1(input), seed) {
        Some(as_latin1) if as_latin1.is_ok() || str::from_utf8(input).is_err() => Some(as_latin1),
        _ => Some(as_unicode),
    }
}

/// A board that is typed out, or is the code at the end of an address.
fn read_board(written: &str) -> Result<Board, Error> {
    let text = text::tidy(written);
    if text.is_empty() {
        return Err(Error::new(Cause::EmptyInput));
    }
    if text.contains(char::is_control) {
        return Err(Error::new(Cause::UnknownFile));
    }
    let is_address =
        text.contains('#') || text.contains("://") || text.split('/').next().is_some_and(is_a_host);
    let is_one_word = written.split_whitespace().nth(1).is_none();
    let in_address = || {
        if is_address {
            typed::read(text::link_payload(&text))
        } else {
            None
        }
    };
    let board = if is_address && is_one_word {
        in_address()
    } else {
        typed::read(written).or_else(in_address)
    };
    board.unwrap_or_else(|| {
        if written.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Error::new(Cause::UnknownFile));
        }
        Err(Error::new(Cause::UnknownFormat).quoting(written.trim()))
    })
}

/// As in an address that is written without its scheme.
fn is_a_host(word: &str) -> bool {
    word.rsplit_once('.').is_some_and(|(_, ending)| {
        ending.len() > 1
            && ending
                .bytes()
                .all(|it| it.is_ascii_alphabetic() && it != b'x')
    })
}

/// The game as `"tilecade"`, `"vrs"` or `"board"` text.
pub fn export(game: &Game, format: &str) -> Result<String, Error> {
    match format {
        "tilecade" => Ok(record::write(game)),
        "vrs" => vrs::write(game),
        "board" => board_code::write(game.board()),
        _ => Err(Error::new(Cause::BadChoice)
            .quoting(format)
            .with("tilecade, vrs, board")),
    }
}
