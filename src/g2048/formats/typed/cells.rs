//! One cell: the ways to write a number, and to mark a gap.

use crate::g2048::Tile;
use crate::{Cause, Error, text};

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    /// Nothing is written. That is an empty cell, or a spreadsheet's padding.
    Blank,
    /// A zero, or a mark for an empty cell.
    Gap,
    Tile(Tile),
}

/// Each may be repeated, to fill a column's width.
const GAP_MARKS: &str = ".-_*~xX·•∙⋅◦○□☐▢⬜×";
const GAP_WORDS: [&str; 8] = ["null", "none", "nil", "nan", "na", "n/a", "empty", "blank"];

const THOUSANDS_MARKS: &str = ",.' _’٬";
const OUR_THOUSANDS_MARK: &str = "٬";

/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];

/// Writes digits, dashes, spaces and a table's lines with their ASCII characters.
pub fn in_ascii(text: &str) -> String {
    text.replace("\r\n", "\n")
        .chars()
        .filter(|&letter| !text::is_invisible(letter))
        .map(ascii_for)
        .collect()
}

fn ascii_for(letter: char) -> char {
    let digit = ZEROS.iter().find_map(|&zero| {
        let value = u32::from(letter).checked_sub(zero.into())?;
        char::from_digit(value, 10)
    });
    match letter {
        // The full-width forms are ASCII's, in the same order.
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '‐'..='―' | '−' | 'ー' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '、' | '،' => ',',
        '“' | '”' => '"',
        '\r' | '\u{2028}' => '\n',
        '\n' | '\t' => letter,
        _ if letter.is_whitespace() => ' ',
        _ => digit.unwrap_or(letter),
    }
}

/// Gives `2,048`, `2.048` and `2 048` a thousands mark that is nobody's separator, so that each is one field.
///
/// That is safe before the separator is known, since no tile's last three digits are a tile.
pub fn join_thousands(text: &str) -> String {
    let mut joined = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        joined += &rest[..start];
        rest = &rest[start..];
        let length = grouped_tile_length(rest).unwrap_or(count_digits(rest));
        joined += &rest[..length].replace(|mark: char| !mark.is_ascii_digit(), OUR_THOUSANDS_MARK);
        rest = &rest[length..];
    }
    joined + rest
}

/// The bytes that a tile with thousands marks takes, if the text starts with one.
fn grouped_tile_length(text: &str) -> Option<usize> {
    let mut end = count_digits(text);
    if end > 3 || text.starts_with('0') {
        return None;
    }
    let mut value: u64 = text[..end].parse().ok()?;
    loop {
        let group = text[end..].strip_prefix(|mark| THOUSANDS_MARKS.contains(mark))?;
        // A letter after the group makes it something else, as in `2.048e+03`.
        if count_digits(group) != 3 || group[3..].starts_with(char::is_alphabetic) {
            return None;
        }
        value = value
            .checked_mul(1000)?
            .checked_add(group[..3].parse().ok()?)?;
        end = text.len() - group.len() + 3;
        if Tile::new(value).is_ok() {
            return Some(end);
        }
    }
}

fn count_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub fn read(field: &str) -> Result<Entry, Error> {
    if field.is_empty() {
        return Ok(Entry::Blank);
    }
    if is_gap_mark(field) {
        return Ok(Entry::Gap);
    }
    if field.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Error::new(Cause::UnknownFile));
    }
    let number = without_emphasis(field).replace(OUR_THOUSANDS_MARK, "");
    match read_number(&number) {
        Some(0) => Ok(Entry::Gap),
        Some(value) => Tile::new(value).map(Entry::Tile),
        None => Err(Error::new(Cause::BadTile).quoting(field)),
    }
}

pub fn is_valid(field: &str) -> bool {
    read(field).is_ok()
}

pub fn is_gap(field: &str) -> bool {
    read(field) == Ok(Entry::Gap)
}

pub fn is_gap_mark(field: &str) -> bool {
    let is_one_mark = |mark| GAP_MARKS.contains(mark) && field.chars().all(|letter| letter == mark);
    field.chars().next().is_some_and(is_one_mark) || is_gap_word(field)
}

pub fn is_gap_word(field: &str) -> bool {
    GAP_WORDS
        .iter()
        .any(|word| word.eq_ignore_ascii_case(field))
}

/// Whether it has neither a letter nor a digit, and so might be someone's own mark for a gap.
pub fn is_symbol(field: &str) -> bool {
    // These stand for a value that is not known, or are left over from splitting.
    let is_no_mark =
        |letter: char| letter.is_alphanumeric() || "?\u{fffd},;:&|/ \t[]{}".contains(letter);
    // A spreadsheet shows `###` for a number that does not fit its column.
    !field.is_empty() && !field.contains(is_no_mark) && !field.contains("##")
}

/// Takes off Markdown's bold or code marks, where they stand on both sides.
fn without_emphasis(field: &str) -> &str {
    ["**", "*", "`"]
        .iter()
        .find_map(|mark| field.strip_prefix(mark)?.strip_suffix(mark))
        .unwrap_or(field)
}

/// Reads `2048`, `2048.0`, `2048,00`, `2.048e+03`, `2^11` or, as players say it, `2k`.
fn read_number(field: &str) -> Option<u64> {
    if let Some(exponent) = field.strip_prefix("2^") {
        return 2u64.checked_pow(exponent.parse().ok()?);
    }
    if let Some(kilos) = field.strip_suffix(['k', 'K']) {
        return read_whole(kilos)
            .filter(|&kilos| kilos > 0)?
            .checked_mul(1024);
    }
    let (decimal, exponent) = field.split_once(['e', 'E']).unwrap_or((field, "0"));
    let (whole, fraction) = decimal.split_once(['.', ',']).unwrap_or((decimal, ""));
    let fraction = fraction.trim_end_matches('0');
    let exponent: u32 = exponent.parse().ok()?;
    let zeros = exponent.checked_sub(fraction.len() as u32)?;
    if whole.is_empty() || decimal.ends_with(',') {
        return None;
    }
    read_whole(&format!("{whole}{fraction}"))?.checked_mul(10u64.checked_pow(zeros)?)
}

fn read_whole(digits: &str) -> Option<u64> {
    if count_digits(digits) == digits.len() {
        digits.parse().ok()
    } else {
        None
    }
}
