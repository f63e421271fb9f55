//! Takes off what names the rows and columns. A label counts only if every row has one.

use super::{cells, missing, titles};
use crate::Error;

pub const BULLETS: [&str; 3] = ["-", "*", "•"];

pub fn remove(mut lines: Vec<String>) -> Result<Vec<String>, Error> {
    if let Some(header) = lines
        .iter()
        .position(|line| counts_up(&titles::tokens(line)))
        && !lines[..header].iter().any(|line| titles::is_numbers(line))
    {
        lines.remove(header);
    }
    if rows(&lines).next().is_none() {
        check_numbering(&lines)?;
        remove_names(&mut lines);
    }
    let starts: Vec<&str> = rows(&lines)
        .filter_map(|row| titles::tokens(row).first().copied())
        .collect();
    if counts_up(&starts) || is_bullet(&starts, &lines) {
        for line in lines.iter_mut().filter(|line| titles::is_numbers(line)) {
            remove_first_field(line);
        }
    }
    Ok(lines)
}

fn rows(lines: &[String]) -> impl Iterator<Item = &String> {
    lines.iter().filter(|line| titles::is_numbers(line))
}

/// As in `A B C`, `0 1 2` or `1. 2. 3.`. Three in a row cannot be tiles.
fn counts_up(labels: &[&str]) -> bool {
    let counts_from = |first: u8| {
        let is_next = |(label, expected): (&&str, u8)| {
            label.trim_end_matches(['.', ':']).as_bytes() == [expected]
        };
        labels.iter().zip(first..).all(is_next)
    };
    (3..=8).contains(&labels.len()) && b"01Aa".iter().copied().any(counts_from)
}

/// A dash before every row is a list's bullet, and no gap, if the board writes its gaps in some other way.
fn is_bullet(starts: &[&str], lines: &[String]) -> bool {
    let Some(&bullet) = starts.first() else {
        return false;
    };
    if !BULLETS.contains(&bullet) || starts.iter().any(|&start| start != bullet) {
        return false;
    }
    let mut has_other_gaps = false;
    for row in rows(lines) {
        let after = row.trim_start().strip_prefix(bullet).unwrap_or_default();
        if !after.starts_with(' ') || titles::tokens(after).contains(&bullet) {
            return false;
        }
        has_other_gaps |= titles::tokens(after).into_iter().any(cells::is_gap);
    }
    has_other_gaps
}

fn remove_names(lines: &mut [String]) {
    for line in lines {
        if let Some((_, row)) = name_and_row(line) {
            *line = row.to_owned();
        }
    }
}

/// As in `Row 1: 2 4 8`, or a chat's `[12:04] Sam: 2 4 8`.
fn name_and_row(line: &str) -> Option<(&str, &str)> {
    let (name, row) = line.rsplit_once(": ")?;
    let tokens = titles::tokens(row);
    let has_cells = tokens.len() >= 2 && tokens.into_iter().any(cells::is_valid);
    (has_cells && !titles::has_words(row)).then_some((name.trim_end(), row))
}

/// Lines that are numbered, as in `Row 1:`, must all be rows, with none left out.
fn check_numbering(lines: &[String]) -> Result<(), Error> {
    let mut names = lines.iter().filter_map(|line| Some(name_and_row(line)?.0));
    let (Some(first), Some(second)) = (names.next(), names.next()) else {
        return Ok(());
    };
    // Names in a chat may end in a digit too, but they repeat, or hold a time.
    let is_digit = |letter: char| letter.is_ascii_digit();
    let word = first.trim_end_matches(is_digit);
    if first == second || word != second.trim_end_matches(is_digit) || word.contains(is_digit) {
        return Ok(());
    }
    let are_columns = word.trim_start().to_ascii_lowercase().starts_with("col");
    let start = usize::from(!first.ends_with('0'));
    let numbered = lines.iter().filter(|line| {
        line.strip_prefix(word)
            .is_some_and(|rest| rest.starts_with(is_digit))
    });
    for (line, number) in numbered.zip(start..) {
        let next = format!("{word}{number}");
        let is_next_row = name_and_row(line).is_some_and(|(name, _)| name == next);
        if are_columns || !is_next_row {
            return Err(missing::error(line));
        }
    }
    Ok(())
}

/// The separator after it goes too, and a border before it stays.
fn remove_first_field(line: &mut String) {
    let label = titles::tokens(line)[0];
    let start = line.find(label).unwrap_or(0);
    let rest = line[start + label.len()..].trim_start_matches([')', '"', ' ']);
    let rest = rest.strip_prefix([',', ';', '|', '\t']).unwrap_or(rest);
    let before = line[..start].trim_end_matches(['(', '"']);
    *line = match (before.strip_suffix('['), rest.strip_prefix(']')) {
        // The label had brackets of its own, as in R's `[1,]`.
        (Some(before), Some(rest)) => format!("{before}{rest}"),
        _ => format!("{before}{rest}"),
    };
}
