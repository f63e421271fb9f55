//! Links to games: how they are written, and how one is found in what a person pastes.
//!
//! **Stable:** `docs/formats.md` has the layout.

use crate::{Cause, Error, packing, text};
use std::fmt;

/// The longest link, in bytes. Firefox opens no longer address, and Chrome none of over twice that.
pub const LONGEST_LINK: usize = 1 << 20;

/// What a link to today's game ends with. It holds no game, as that goes by the reader's date.
pub const DAILY_LINK: &str = "daily";

/// How far into a text a link may start, in bytes.
const LATEST_START: usize = 4096;

/// What follows the `#`. Each game in it is a record, still unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game to look at, or to play on from.
    Game(String),
    /// A game to race against.
    Challenge(String),
    /// The result of a race.
    Reply {
        /// The responder's game.
        answer: String,
        /// The challenger's game. A reply of version 2 does not have it.
        challenge: Option<String>,
    },
}

impl Link {
    /// Finds the link in an address, a message or a bare code, whatever stands around it.
    /// Fails if there are links to several games.
    pub fn find(text: &str) -> Result<Option<Self>, Error> {
        let text = text::unwrap(text).trim_start_matches(text::is_padding);
        let mut found: Option<Self> = None;
        for start in word_starts(text) {
            let Some(link) = Self::at(&text[start..]) else {
                continue;
            };
            // Only after a `#` is a damaged record told from a host such as `s3.example.org`.
            if !text[..start].trim_end().ends_with('#') && !packing::has_checksum(link.record()) {
                continue;
            }
            match &found {
                None => found = Some(link),
                // A challenge's or a reply's own records come up again.
                Some(first) if first.to_string().contains(link.record()) => {}
                Some(_) => return Err(Error::new(Cause::TwoLinks)),
            }
        }
        if found.is_none() && !text.contains(['/', '#']) {
            found = Self::at(text);
        }
        Ok(found)
    }

    /// The game of whoever made the link.
    pub fn record(&self) -> &str {
        match self {
            Self::Game(record) | Self::Challenge(record) => record,
            Self::Reply { answer, .. } => answer,
        }
    }

    /// The link that the text starts with.
    fn at(text: &str) -> Option<Self> {
        let (name, rest) = take_name(text)?;
        match name.as_str() {
            "race" => Some(Self::Challenge(take_record(rest)?.0)),
            "reply" => {
                let (answer, rest) = take_record(rest)?;
                let challenge = rest.strip_prefix('.').and_then(second_record);
                Some(Self::Reply { answer, challenge })
            }
            _ => Some(Self::Game(take_record(text)?.0)),
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(record) => formatter.write_str(record),
            Self::Challenge(record) => write!(formatter, "race.{record}"),
            Self::Reply {
                answer,
                challenge: None,
            } => write!(formatter, "reply.{answer}"),
            Self::Reply {
                answer,
                challenge: Some(challenge),
            } => write!(formatter, "reply.{answer}.{challenge}"),
        }
    }
}

/// Whether an address, or the end of one, leads to today's game.
pub fn is_daily_link(link: &str) -> bool {
    text::link_payload(&text::tidy(link)).eq_ignore_ascii_case(DAILY_LINK)
}

/// The same for a paste or a file, in which the bare word is no link.
pub fn holds_daily_link(input: &[u8]) -> bool {
    text::decode(input).is_ok_and(|text| text.contains('#') && is_daily_link(&text))
}

fn word_starts(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut is_in_word = false;
    for (index, letter) in text
        .char_indices()
        .take_while(|&(index, _)| index < LATEST_START)
    {
        if letter.is_ascii_alphanumeric() && !is_in_word {
            starts.push(index);
        }
        is_in_word = letter.is_ascii_alphanumeric();
    }
    starts
}

/// Mail wraps a long link, and Markdown puts a backslash before its underscores.
fn is_filler(letter: char) -> bool {
    text::is_padding(letter) || letter == '\\'
}

fn without_filler(text: &str) -> String {
    text.replace(is_filler, "")
}

/// The short word before the next stop, in lower case, and what follows the stop.
fn take_name(text: &str) -> Option<(String, &str)> {
    let stop = text.bytes().take(24).position(|byte| byte == b'.')?;
    Some((
        without_filler(&text[..stop]).to_ascii_lowercase(),
        &text[stop + 1..],
    ))
}

/// The record that the text starts with, and what follows it.
fn take_record(text: &str) -> Option<(String, &str)> {
    let (name, rest) = take_name(text)?;
    let version = name.strip_prefix(['g', 's'])?;
    if version.is_empty() || !version.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let is_digit = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let end = rest
        .find(|letter| !is_digit(letter) && !is_filler(letter))
        .unwrap_or(rest.len());
    let (digits, rest) = rest.split_at(end);
    let as_written = format!("{name}.{}", without_filler(digits));
    if packing::has_checksum(&as_written) {
        return Some((as_written, rest));
    }
    Some((mend(&name, digits).unwrap_or(as_written), rest))
}

/// A reply that is cut just after its first game must not pass for one of version 2.
fn second_record(text: &str) -> Option<String> {
    match take_record(text) {
        Some((record, _)) => Some(record),
        None if text.starts_with(['g', 's']) => Some(format!("{}1.", &text[..1])),
        None => None,
    }
}

/// Tries what messages do to the end of a link. The checksum says which reading is right.
fn mend(name: &str, digits: &str) -> Option<String> {
    if digits.len() > LONGEST_LINK {
        return None;
    }
    // The sentence may go on after the link, so it may end at any of the first few spaces.
    let spaces = digits
        .match_indices(char::is_whitespace)
        .map(|(index, _)| index);
    // Each try reads the whole record, so a long one gets few.
    let most_spaces = if digits.len() < 16_384 { 32 } else { 1 };
    for end in spaces.take(most_spaces).chain([digits.len()]) {
        let written = format!("{name}.{}", without_filler(&digits[..end]));
        // Markdown and messengers take a last `-` or `_` for punctuation, or add their own.
        let bare = written.trim_end_matches(['-', '_']);
        let endings = ["", "-", "_", "--", "-_", "_-", "__"];
        let readings = endings.iter().map(|ending| format!("{bare}{ending}"));
        let mut readings = [written.clone()].into_iter().chain(readings);
        if let Some(record) = readings.find(|record| packing::has_checksum(record)) {
            return Some(record);
        }
    }
    None
}
