//! Gives each row a line of its own, however the text has arranged them.

use super::{cells, labels, titles};
use crate::{Error, text};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

/// Takes off what mail, chat and spreadsheets put around a text or its lines.
pub fn without_wrapping(text: &str) -> String {
    // A marker leaves an empty line, so that two fenced boards stay apart.
    let lines: Vec<&str> = text
        .lines()
        .map(|line| if is_marker(line) { "" } else { line })
        .collect();
    let text = lines.join("\n");
    let is_wrapped = text.starts_with('`') || text.trim_end().ends_with(text::QUOTES);
    // With more quotes than a pair, they belong to the fields.
    let text = if is_wrapped && text.matches('"').count() <= 2 {
        text::unwrap(&text)
    } else {
        &text
    };
    text.lines()
        .map(without_quoting)
        // LaTeX ends its rows so.
        .map(|line| line.strip_suffix("\\\\").unwrap_or(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A Markdown fence, or the line that tells a spreadsheet its separator.
fn is_marker(line: &str) -> bool {
    let line = line.trim().trim_start_matches('"');
    let language = line.strip_prefix("```");
    let is_fence = language.is_some_and(|name| name.chars().all(char::is_alphabetic));
    is_fence
        || line
            .get(..4)
            .is_some_and(|start| start.eq_ignore_ascii_case("sep="))
}

fn without_quoting(line: &str) -> &str {
    if line.starts_with('>') {
        let quoted = line.trim_start_matches('>');
        return without_quoting(quoted.strip_prefix(' ').unwrap_or(quoted));
    }
    // A spreadsheet that took the whole row for one field has saved it in quotes.
    let inside = line
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside
        .filter(|inside| !inside.contains('"'))
        .unwrap_or(line)
}

pub fn has_open_bracket(text: &str) -> bool {
    text.matches(['[', '{']).count() > text.matches([']', '}']).count()
}

pub fn split(text: &str) -> Result<Vec<String>, Error> {
    let unboxed: Vec<String> = text.lines().map(unbox_cells).collect();
    let lines = unfold_lists(&labels::remove(unboxed)?.join("\n"));
    Ok(unfold_single_line(lines))
}

/// Writes `[2][ ][8]` as `|2| |8|`.
fn unbox_cells(line: &str) -> String {
    let boxes: Option<Vec<&str>> = line
        .trim()
        .split_inclusive(']')
        .map(|part| part.trim_start().strip_prefix('[')?.strip_suffix(']'))
        .collect();
    let is_one_cell = |inside: &&str| !inside.trim().contains([' ', '\t', ',', ';', '|', '[']);
    match boxes {
        Some(boxes) if boxes.len() >= 2 && boxes.iter().all(is_one_cell) => {
            format!("|{}|", boxes.join("|"))
        }
        _ => line.to_owned(),
    }
}

/// Splits into lines, with each innermost list, as in `[[2, 4], [8, 0]]`, on its own.
fn unfold_lists(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut taken = 0;
    let mut opened_at = None;
    let mut depth = 0;
    for (index, letter) in text.char_indices() {
        if OPENING.contains(&letter) {
            opened_at = Some(index);
            depth += 1;
        } else if CLOSING.contains(&letter) {
            if let Some(start) = opened_at.take()
                && is_list(&text[start + 1..index], depth > 1)
            {
                lines.extend(around_lists(&text[taken..start]));
                lines.extend(rows_of_list(&text[start + 1..index], depth > 1));
                taken = index + 1;
            }
            depth -= 1;
        }
    }
    if taken == 0 {
        return text.lines().map(String::from).collect();
    }
    lines.extend(around_lists(&text[taken..]));
    lines
}

/// Brackets in a title hold words, or one number.
fn is_list(inside: &str, is_nested: bool) -> bool {
    let tokens = titles::tokens(inside);
    let valid = tokens.iter().filter(|token| cells::is_valid(token)).count();
    let has_several = tokens.len() >= 2 || inside.contains([',', ';', '|', '\t', '/']);
    is_nested || (has_several && 2 * valid >= tokens.len())
}

/// What stands between lists is kept, except the commas and line ends that join them.
fn around_lists(text: &str) -> Vec<String> {
    let pieces: Vec<&str> = text.split('\n').collect();
    let mut lines = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let is_beside_list = index == 0 || index + 1 == pieces.len();
        let piece = piece.trim_matches([' ', '\t', ',', ';']);
        if !(piece.is_empty() && is_beside_list) {
            lines.push(piece.to_owned());
        }
    }
    lines
}

/// One pair of brackets may hold all the rows, or one row that a formatter has wrapped.
fn rows_of_list(inside: &str, is_nested: bool) -> Vec<String> {
    // An empty list may stand for a row, so it must not pass for an empty line.
    if inside.trim_matches(' ').is_empty() {
        return vec!["[]".to_owned()];
    }
    let lines = inside.trim_end_matches(' ').trim_matches('\n').lines();
    if is_nested || lines.clone().all(|line| titles::tokens(line).len() <= 1) {
        return vec![lines.collect::<Vec<_>>().join(" ")];
    }
    if lines.clone().count() == 1 {
        return lines.map(String::from).collect();
    }
    lines
        .map(|line| line.trim_end_matches([' ', ',', ';']).to_owned())
        .collect()
}

/// Splits a whole board that is on one line, as in `2 4 / 8 0` or `2,4;8,0`.
fn unfold_single_line(mut lines: Vec<String>) -> Vec<String> {
    let is_mostly_cells = |line: &String| {
        let tokens = titles::tokens(line);
        let worded = tokens
            .iter()
            .filter(|token| titles::has_words(token))
            .count();
        2 * worded < tokens.len() && line.contains(char::is_alphanumeric)
    };
    let found: Vec<usize> = (0..lines.len())
        .filter(|&index| is_mostly_cells(&lines[index]))
        .collect();
    let [index] = found[..] else { return lines };
    let line = &lines[index];
    let is_row_mark = |&mark: &char| {
        let parts: Vec<&str> = line
            .split(mark)
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .collect();
        let has_cells = parts
            .iter()
            .any(|part| part.contains([' ', '\t', ',', ';', '|']));
        let has_other_rows = lines
            .iter()
            .any(|other| other != line && could_be_row(other, mark));
        parts.len() >= 2 && has_cells && !has_other_rows && !line.trim_start().starts_with('|')
    };
    if let Some(mark) = ['/', ';', '|'].into_iter().find(is_row_mark) {
        // A slash with nothing beside it is kept, since it may stand for an empty row.
        let is_bare_slash = |row: &str| mark == '/' && row.trim().is_empty();
        let rows: Vec<String> = line
            .split(mark)
            .map(|row| if is_bare_slash(row) { "/" } else { row }.to_owned())
            .collect();
        lines.splice(index..=index, rows);
    }
    lines
}

/// Whether a line with few numbers might still be a row: one of gaps, or a damaged one with that separator.
fn could_be_row(line: &str, separator: char) -> bool {
    let has_cell = titles::tokens(line).into_iter().any(cells::is_valid);
    if titles::is_empty_row(line) {
        has_cell || line.contains(separator)
    } else {
        has_cell && line.contains(separator)
    }
}
