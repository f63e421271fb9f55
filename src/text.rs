//! Reads text as people really save and paste it.

use crate::Error;
use crate::message::Text;

/// The largest input that any importer takes, in bytes: 16 MiB.
pub const MAX_INPUT_BYTES: usize = 16 << 20;

pub(crate) fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_INPUT_BYTES {
        return Err(Error::new(Text::TooLarge).with(MAX_INPUT_BYTES >> 20));
    }
    Ok(())
}

/// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Latin-1.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_length(bytes.len())?;
    // All our formats open with ASCII, so the zero bytes around it give a wide encoding away.
    Ok(match bytes {
        [_, _, 0, 0, ..] => decode_units(bytes, 4, false),
        [0, 0, ..] => decode_units(bytes, 4, true),
        [0xff, 0xfe, ..] | [_, 0, ..] => decode_units(bytes, 2, false),
        [0xfe, 0xff, ..] | [0, ..] => decode_units(bytes, 2, true),
        _ => str::from_utf8(bytes).map_or_else(|_| latin1(bytes), String::from),
    })
}

pub(crate) fn latin1(bytes: &[u8]) -> String {
    // An editor may put UTF-8's mark in front of bytes that it left alone.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.iter().copied().map(char::from).collect()
}

/// No format of ours uses characters that need surrogate pairs, so each unit is one character.
fn decode_units(bytes: &[u8], width: usize, big_endian: bool) -> String {
    let push = |code: u32, byte: &u8| code << 8 | u32::from(*byte);
    let unit = |unit: &[u8]| {
        if big_endian {
            unit.iter().fold(0, push)
        } else {
            unit.iter().rfold(0, push)
        }
    };
    let to_char = |code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
    bytes.chunks(width).map(unit).map(to_char).collect()
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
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
    let is_padding = |letter: char| letter.is_whitespace() || is_invisible(letter);
    let (bare, quotes) = (
        text.trim_matches(is_padding),
        ['"', '\'', '`', '<', '>', '“', '”', '‘', '’'],
    );
    if bare.starts_with(quotes) || bare.ends_with(quotes) {
        bare.trim_matches(quotes)
    } else {
        text
    }
}

/// Drops all that mail, chat and editors add: quotes, fences, white space and invisible marks.
pub(crate) fn tidy(text: &str) -> String {
    unwrap(text)
        .chars()
        .filter(|&letter| !letter.is_whitespace() && !is_invisible(letter))
        .collect()
}

/// Give it a type that keeps only what is wanted: a tree of any JSON can be 60 times the size of its text.
pub(crate) fn parse_json<'a, T: serde::Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|_| Error::new(Text::BadJson))
}

/// The part of a link that holds a game: its fragment, or else its last path segment.
pub(crate) fn link_payload(link: &str) -> &str {
    // Punctuation from the sentence around a link often gets copied with it.
    let link = link.trim_end_matches(['.', ',', ')', '#', '/']);
    let path = match link.split_once('#') {
        Some((_, fragment)) => fragment,
        None => link,
    };
    let path = path
        .split_once('?')
        .map_or(path, |(path, _)| path)
        .trim_end_matches('/');
    path.rsplit_once('/').map_or(path, |(_, segment)| segment)
}
