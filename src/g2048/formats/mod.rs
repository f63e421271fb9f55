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

use super::{Fours, Game};
use crate::message::Text;
use crate::{Error, Seed, packing, text};

/// Reads a game in any format that we know, or a link to one, and leaves it at its last move.
///
/// The input may be in UTF-8, UTF-16, UTF-32 or Latin-1, and wrapped or padded with white space.
/// `fours` and `seed` serve for playing on where the format does not give them.
pub fn import(input: &[u8], fours: Fours, seed: Seed) -> Result<Game, Error> {
    text::check_length(input.len())?;
    if input.starts_with(next::MAGIC) {
        return next::read(input, seed);
    }
    // The format is decided first, since what is padding in one is data in another.
    let written = text::decode(input)?;
    if let Some(records) = verse::records(&written) {
        return verse::read(records, seed);
    }
    let text = text::tidy(&written);
    if let Some(game) = next::read_text(&text, seed) {
        return game;
    }
    if vrs::recognises(&text) {
        // A short Latin-1 file can also be valid UTF-8 by chance. Only replaying it tells.
        let as_latin1 = || vrs::read(&text::tidy(&text::latin1(input)), seed);
        return vrs::read(&text, seed).or_else(|error| as_latin1().map_err(|_| error));
    }
    if text.starts_with('{') {
        return if andstatus::recognises(&text) {
            andstatus::read(&text, seed)
        } else {
            original::read(&text, seed)
        };
    }
    let payload = text::link_payload(&text);
    let is_link =
        text.contains('#') || text.contains("://") || text.split('/').next().is_some_and(is_a_host);
    let board = match if is_link {
        payload
    } else {
        text::unwrap(&written)
    } {
        _ if text.is_empty() => return Err(Error::new(Text::EmptyInput)),
        _ if packing::split_version(payload, record::KIND).is_some() => {
            return record::read(payload);
        }
        _ if packing::split_version(payload, 's').is_some() => {
            return Err(Error::new(Text::IsSnake));
        }
        _ if text.contains(char::is_control) => return Err(Error::new(Text::UnknownFile)),
        short if short.len() <= typed::LONGEST => {
            typed::read(&short.replace(text::is_invisible, ""))
        }
        _ => None,
    };
    let unknown = || Error::new(Text::UnknownFormat).quoting(written.trim());
    Game::from_board(board.ok_or_else(unknown)??, fours, seed)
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
#[doc(hidden)]
pub fn export(game: &Game, format: &str) -> Result<String, Error> {
    match format {
        "tilecade" => Ok(record::write(game)),
        "vrs" => vrs::write(game),
        "board" => board_code::write(game.board()),
        _ => Err(Error::new(Text::BadChoice)
            .quoting(format)
            .with("tilecade, vrs, board")),
    }
}
