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

pub mod board_code;
pub mod original;
pub mod record;
pub mod vrs;

use super::{Fours, Game};
use crate::message::Text;
use crate::{Error, Seed, packing, text};

/// Reads a game in any format that we know, or a link to one, and leaves it at its last move.
///
/// The input may be in UTF-8, UTF-16, UTF-32 or Latin-1, and wrapped or padded with white space.
/// `fours` and `seed` serve for playing on where the format does not give them.
pub fn import(input: &[u8], fours: Fours, seed: Seed) -> Result<Game, Error> {
    let text = text::tidy(&text::decode(input)?);
    if vrs::recognises(&text) {
        // A short Latin-1 file can also be valid UTF-8 by chance. Only replaying it tells.
        let as_latin1 = || vrs::read(&text::tidy(&text::latin1(input)), seed);
        return vrs::read(&text, seed).or_else(|error| as_latin1().map_err(|_| error));
    }
    if text.starts_with('{') {
        return original::read(&text, seed);
    }
    match text::link_payload(&text) {
        "" => Err(Error::new(Text::EmptyInput)),
        payload if packing::split_version(payload, record::KIND).is_some() => record::read(payload),
        payload if packing::split_version(payload, 's').is_some() => Err(Error::new(Text::IsSnake)),
        payload if payload.len() <= 128 && payload.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            Game::from_board(board_code::read(payload, None)?, fours, seed)
        }
        _ => Err(Error::new(Text::UnknownFormat).quoting(&text)),
    }
}
