//! Reads text as people really save and paste it.

use crate::{Cause, Error};

/// The largest input that any importer takes, in bytes: 16 MiB.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

pub(crate) const QUOTES: [char; 9] = ['"', '\'', '`', '<', '>', '“', '”', '‘', '’'];

/// Fails if that is more than [`MAX_INPUT_BYTES`].
pub fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_INPUT_BYTES {
        return Err(Error::new(Cause::TooLarge).with(MAX_INPUT_BYTES >> 20));
    }
    Ok(())
}

/// Decodes UTF-8, or the UTF-16 that a byte order mark declares.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_length(bytes.len())?;
    decode_any_length(bytes)
}

/// [`decode`], for a caller that has a limit of its own.
pub fn decode_any_length(bytes: &[u8]) -> Result<String, Error> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // Zeros inside it mean that it is binary, or in another encoding.
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Error::new(Cause::UnknownFile));
    }
    Ok(text)
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

/// The start of someone's input, to quote in a message. The whole may be megabytes long.
pub fn excerpt(input: &str) -> String {
    let mut letters = input.chars();
    let mut start: String = letters.by_ref().take(40).collect();
    if letters.next().is_some() {
        start.push('…');
    }
    start
}

/// For the formats that are defined as Latin-1.
pub(crate) fn latin1(bytes: &[u8]) -> String {
    // An editor may put UTF-8's mark in front of bytes that it left alone.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.iter().copied().map(char::from).collect()
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{fe0f}' | '\u{2060}' | '\u{feff}'
    )
}

/// Takes off enclosing quotes or a fence. Tabs stay, as they may be a spreadsheet's empty cells.
pub(crate) fn unwrap(text: &str) -> &str {
    // A Markdown fence may name a language on its first line.
    let fenced = text
        .trim_start()
        .strip_prefix("```")
        .and_then(|rest| rest.split_once('\n'));
    let text = fenced
        .filter(|(language, _)| language.len() < 8)
        .map_or(text, |(_, content)| content);
    let bare = text.trim_matches(is_padding);
    if bare.starts_with(QUOTES) || bare.ends_with(QUOTES) {
        bare.trim_matches(QUOTES)
    } else {
        text
    }
}

pub(crate) fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// Drops all that mail, chat and editors add: quotes, fences, white space and invisible marks.
pub fn tidy(text: &str) -> String {
    unwrap(text)
        .chars()
        .filter(|&letter| !is_padding(letter))
        .collect()
}

/// The end of an address: its fragment, or else its last path segment.
pub fn link_payload(link: &str) -> &str {
    // Punctuation from the sentence around a link often gets copied with it.
    let link = link.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let path = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let path = path
        .split(['?', '&'])
        .next()
        .unwrap_or(path)
        .trim_end_matches('/');
    path.rsplit_once('/').map_or(path, |(_, segment)| segment)
}
