//! Packs numbers and directions into short, checksummed text that is safe in a URL.
//!
//! **Frozen:** both games' records are written with it. `docs/formats.md` has the layout.

use crate::{Cause, Direction, Error, Seed, rng};
use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

/// Version 1 ignores the spare bits of the last digit.
const BASE64URL: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

const NO_NUMBER: [u8; 2] = [0x80, 0];

fn checksum(bytes: &[u8]) -> [u8; 2] {
    let hash = rng::hash(bytes);
    ((hash ^ (hash >> 16) ^ (hash >> 32) ^ (hash >> 48)) as u16).to_le_bytes()
}

/// A record has the oldest version that can hold its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    One = 1,
    Two,
}

#[derive(Default)]
pub struct Writer(Vec<u8>);

impl Writer {
    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// LEB128: seven bits a byte, lowest first.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.byte(number as u8 | 0x80);
            number >>= 7;
        }
        self.byte(number as u8);
    }

    /// `None` is a zero spelled in two bytes, so a reader that knows only [`Self::number`] reads 0.
    pub fn optional_number(&mut self, number: Option<u64>) {
        match number {
            Some(number) => self.number(number),
            None => self.bytes(&NO_NUMBER),
        }
    }

    pub fn seed(&mut self, seed: Seed) {
        self.bytes(&seed.0.to_le_bytes());
    }

    /// A count, then four directions a byte.
    pub fn directions(&mut self, directions: &[Direction]) {
        self.number(directions.len() as u64);
        for four in directions.chunks(4) {
            self.byte(
                four.iter()
                    .rfold(0, |byte, &direction| byte << 2 | direction as u8),
            );
        }
    }

    /// `<kind><version>.`, then the bytes and their checksum in base64url.
    pub fn finish(mut self, kind: char, version: Version) -> String {
        self.0.extend_from_slice(&checksum(&self.0));
        format!("{kind}{}.{}", version as u8, BASE64URL.encode(self.0))
    }
}

/// The version and the rest of a text that starts like a record of that `kind`.
fn split_version(text: &str, kind: char) -> Option<(&str, &str)> {
    let (version, body) = text
        .strip_prefix([kind, kind.to_ascii_uppercase()])?
        .split_once('.')?;
    let is_number = !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some((version, body))
}

/// Whether a record of either game is as it was written.
pub fn has_checksum(record: &str) -> bool {
    ['g', 's']
        .iter()
        .any(|&kind| Reader::open(record, kind).is_ok())
}

pub struct Reader(std::vec::IntoIter<u8>);

impl Reader {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(bytes.into_iter())
    }

    pub fn bytes(&mut self, count: u64) -> Result<Vec<u8>, Error> {
        (0..count).map(|_| self.byte()).collect()
    }

    /// Checks the kind, the version and the checksum.
    pub fn open(text: &str, kind: char) -> Result<(Self, Version), Error> {
        let (version, body) = split_version(text, kind).ok_or(Error::new(Cause::NotARecord))?;
        let version = match version {
            "1" => Version::One,
            "2" => Version::Two,
            _ => return Err(Error::new(Cause::NewerVersion).quoting(version)),
        };
        let mut bytes = BASE64URL.decode(body).map_err(|_| damaged())?;
        let (content, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        if checksum(content) != *sum {
            return Err(damaged());
        }
        bytes.truncate(content.len());
        Ok((Self::new(bytes), version))
    }

    pub fn byte(&mut self) -> Result<u8, Error> {
        self.0.next().ok_or_else(damaged)
    }

    /// A number below 2⁴⁹, so that sums of them stay exact in JavaScript too.
    pub fn number(&mut self) -> Result<u64, Error> {
        let mut number = 0;
        for position in 0..7 {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << (7 * position);
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(damaged())
    }

    pub fn optional_number(&mut self) -> Result<Option<u64>, Error> {
        if self.0.as_slice().starts_with(&NO_NUMBER) {
            self.number()?;
            return Ok(None);
        }
        self.number().map(Some)
    }

    /// A number of moves or ticks, refused before anything that large is allocated.
    pub fn count(&mut self, limit: usize) -> Result<usize, Error> {
        match self.number()? {
            count if count > limit as u64 => Err(Error::new(Cause::TooManyMoves).with(limit)),
            count => Ok(count as usize),
        }
    }

    pub fn seed(&mut self) -> Result<Seed, Error> {
        let mut bytes = [0; 8];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Ok(Seed(u64::from_le_bytes(bytes)))
    }

    pub fn directions(&mut self, limit: usize) -> Result<Vec<Direction>, Error> {
        let (mut directions, mut byte) = (Vec::new(), 0);
        for index in 0..self.count(limit)? {
            byte = if index % 4 == 0 {
                self.byte()?
            } else {
                byte >> 2
            };
            directions.push(Direction::from_bits(byte));
        }
        Ok(directions)
    }

    /// Fails if anything is left unread.
    pub fn finish(self) -> Result<(), Error> {
        if self.0.len() == 0 {
            Ok(())
        } else {
            Err(damaged())
        }
    }
}

pub fn damaged() -> Error {
    Error::new(Cause::Damaged)
}
