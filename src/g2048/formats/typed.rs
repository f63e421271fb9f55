//! A board as people type it or copy it from a spreadsheet: rows of tile values, or a board code.
//!
//! A misread is worse than a refusal, so whatever can be read in two ways is refused.

use super::board_code;
use crate::Error;
use crate::g2048::{Board, Size, Tile};
use crate::message::Text;

/// An 8×8 board in a padded table is far shorter.
pub(super) const LONGEST: usize = 8192;

const GAPS: [&str; 7] = ["0", ".", "-", "_", "x", "X", "null"];

/// A field: `None` if it is blank, and `Some(None)` if it is written as a gap.
type Field = Option<Option<Tile>>;

/// `None` if the text does not look like a board at all.
pub(super) fn read(text: &str) -> Option<Result<Board, Error>> {
    let rows = split(text);
    let words: Vec<&str> = rows
        .iter()
        .flatten()
        .copied()
        .filter(|word| !word.is_empty())
        .collect();
    let values: Result<Vec<Vec<Field>>, Error> = rows
        .iter()
        .map(|row| row.iter().map(|word| field(word)).collect())
        .collect();
    let code = as_code(&words, rows.iter().all(|row| row.len() == 1));
    match (values, code) {
        (_, code) if words.len() == 1 && rows.concat().len() == 1 => code,
        (Ok(_), Some(Ok(code))) if !text.contains([',', ';', '\t', '|']) => Some(Err(Error::new(
            Text::ValuesOrCode,
        )
        .with(describe(code.size())))),
        (Ok(values), _) => Some(as_values(values)),
        (Err(_), Some(code)) => Some(code),
        (Err(error), None) => (2 * words.iter().filter(|word| field(word).is_ok()).count()
            >= words.len())
        .then_some(Err(error)),
    }
}

fn describe(size: Size) -> String {
    format!("{}×{}", size.rows(), size.cols())
}

/// Splits into rows of fields, by the strongest separator that the text has.
fn split(text: &str) -> Vec<Vec<&str>> {
    let separator = ['\t', ';', '|', ',']
        .into_iter()
        .find(|&separator| text.trim_end().contains(separator));
    let is_bracketed = text.contains('[');
    let lines = text.split(|letter| {
        if is_bracketed {
            letter == ']'
        } else {
            matches!(letter, '\n' | '\r' | '/')
        }
    });
    let rows = lines.filter_map(|line| {
        let line = if is_bracketed {
            line.rsplit_once('[')?.1
        } else {
            line
        };
        // A Markdown table has borders, and a rule under its first row.
        let line = line
            .trim()
            .strip_prefix('|')
            .and_then(|inner| inner.strip_suffix('|'))
            .unwrap_or(line);
        let fields: Vec<&str> = match separator {
            Some(separator) if line.contains(separator) => line.split(separator).collect(),
            _ => line.split_whitespace().collect(),
        };
        (!fields.is_empty() && !line.contains("--")).then_some(fields)
    });
    rows.map(|row| {
        row.into_iter()
            .map(|word| word.trim().trim_matches(['"', '\'']).trim())
            .collect()
    })
    .collect()
}

fn field(word: &str) -> Result<Field, Error> {
    let number = word.strip_suffix(".0").unwrap_or(word);
    match number.parse() {
        _ if word.is_empty() => Ok(None),
        _ if GAPS.contains(&number) => Ok(Some(None)),
        Ok(value) if !number.starts_with('0') => Ok(Some(Some(Tile::new(value)?))),
        _ => Err(Error::new(Text::BadTile).quoting(word)),
    }
}

/// A code may be cut into its rows or, if `is_wrapped`, into lines of any one length.
fn as_code(words: &[&str], is_wrapped: bool) -> Option<Result<Board, Error>> {
    let whole = words.concat();
    let (code, is_marked) = whole
        .strip_prefix("0x")
        .or(whole.strip_prefix("0X"))
        .map_or((&*whole, false), |code| (code, true));
    if !code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let board = match board_code::read(code, None) {
        Ok(board) => board,
        Err(error) => {
            return (words.len() == 1 && code.bytes().any(|byte| byte.is_ascii_digit()))
                .then_some(Err(error));
        }
    };
    let size = board.size();
    let is_in_rows = words.iter().all(|word| word.len() % size.cols() == 0);
    let is_in_lines = is_wrapped
        && words[..words.len() - 1]
            .iter()
            .all(|word| word.len() == words[0].len() && word.len() > 3);
    // Any short word is a code of some kind, but few are boards that could occur.
    let could_occur = board
        .top_tile()
        .is_none_or(|top| usize::from(top.exponent()) <= size.cells().len() + 1);
    (is_marked || could_occur && (is_in_rows || is_in_lines)).then_some(Ok(board))
}

fn as_values(mut rows: Vec<Vec<Field>>) -> Result<Board, Error> {
    let is_blank = |row: &Vec<Field>| row.iter().all(Option::is_none);
    let cols = rows.iter().find(|row| !is_blank(row)).map_or(0, Vec::len);
    rows.retain(|row| row.len() == cols || !is_blank(row));
    if let Some(ragged) = rows.iter().position(|row| row.len() != cols) {
        return Err(Error::new(Text::RaggedPicture).with(ragged + 1).with(cols));
    }
    // Blank rows, and blank columns at the edges, may be empty cells or a spreadsheet's padding.
    let used = |col: &usize| rows.iter().any(|row| row[*col].is_some());
    let span = (0..cols).find(used).unwrap_or(0)..(0..cols).rfind(used).map_or(0, |last| last + 1);
    let trimmed: Vec<Vec<Field>> = rows
        .iter()
        .filter(|row| !is_blank(row))
        .map(|row| row[span.clone()].to_vec())
        .collect();
    let has_written_gaps = rows.iter().flatten().any(|field| *field == Some(None));
    let is_square = |board: &Board| board.size().rows() == board.size().cols();
    let either = |one: Board, other: Board| {
        Error::new(Text::TwoSizes)
            .with(describe(one.size()))
            .with(describe(other.size()))
    };
    match (lay_out(&rows), lay_out(&trimmed)) {
        (Ok(whole), Ok(trimmed))
            if has_written_gaps && is_square(&whole) && !is_square(&trimmed) =>
        {
            Err(either(whole, trimmed))
        }
        (_, trimmed) if has_written_gaps => trimmed,
        (Ok(whole), Ok(trimmed)) if whole != trimmed && !is_square(&whole) => {
            match is_square(&trimmed) {
                true => Ok(trimmed),
                false => Err(either(whole, trimmed)),
            }
        }
        (whole, trimmed) => whole.or(trimmed),
    }
}

fn lay_out(rows: &[Vec<Field>]) -> Result<Board, Error> {
    let (cols, side) = (
        rows.first().map_or(0, Vec::len),
        rows.concat().len().isqrt(),
    );
    // Four values in a line may well be one row of a larger board.
    let is_flat = rows.len() == 1 && side > 2 && side * side == cols;
    let mut board = Board::empty(if is_flat {
        Size::new(side, side)?
    } else {
        Size::new(rows.len(), cols)?
    });
    for (cell, field) in board.size().cells().zip(rows.concat()) {
        board.set(cell, field.flatten());
    }
    Ok(board)
}
