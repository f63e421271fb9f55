//! A board code as people send it: whole, cut into its rows, or wrapped by a mail program.

use super::cells::{self, Entry};
use super::{shape, titles};
use crate::g2048::formats::board_code;
use crate::g2048::{Board, Tile};
use crate::{Cause, Error};

/// `None` unless the text is meant as a code.
pub fn read(text: &str) -> Option<Result<Board, Error>> {
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !titles::tokens(line).is_empty())
        .collect();
    match lines[..] {
        [line] => read_lines(&[without_padding(line)]),
        [title, line] if titles::has_words(title) && is_whole_code(without_padding(line)) => {
            read_lines(&lines)
                .filter(Result::is_ok)
                .or_else(|| read_lines(&[without_padding(line)]))
        }
        // A tab at the end of a line is a spreadsheet's empty cell.
        _ if lines.iter().any(|line| line.ends_with('\t')) => None,
        _ => read_lines(&lines),
    }
}

/// A spreadsheet saves one cell with the empty ones beside it.
fn without_padding(line: &str) -> &str {
    line.trim_matches([' ', '\t', ',', ';', '"'])
}

/// Under a title, a shorter word is more likely a score.
fn is_whole_code(line: &str) -> bool {
    line.len() >= 8 && !line.contains(' ')
}

fn read_lines(lines: &[&str]) -> Option<Result<Board, Error>> {
    let words: Vec<&str> = lines
        .iter()
        .flat_map(|line| line.split([' ', '\t', '/']))
        .filter(|word| !word.is_empty())
        .collect();
    let whole = words.concat();
    let is_marked = words
        .first()
        .and_then(|first| first.get(..2))
        .is_some_and(|start| start.eq_ignore_ascii_case("0x"));
    let code = if is_marked { &whole[2..] } else { &whole };
    if !code.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let board = match board_code::read(code, None) {
        Ok(board) => board,
        Err(error) if words.len() == 1 && code.contains(|letter: char| letter.is_ascii_digit()) => {
            return Some(Err(error));
        }
        Err(_) => return None,
    };
    if is_marked {
        return Some(Ok(board));
    }
    let is_in_rows = words
        .iter()
        .all(|word| word.len() % board.size().cols() == 0);
    let is_wrapped = words.len() == lines.len() && has_even_lines(&words);
    if !could_occur(&board) || !(is_in_rows || is_wrapped) {
        return None;
    }
    if words.len() > 1 && (are_values(&words) || are_values_run_together(&words)) {
        return Some(Err(
            Error::new(Cause::ValuesOrCode).with(shape::describe(board.size()))
        ));
    }
    Some(Ok(board))
}

fn has_even_lines(lines: &[&str]) -> bool {
    let width = lines[0].len();
    width > 3
        && lines[..lines.len() - 1]
            .iter()
            .all(|line| line.len() == width)
}

/// Any short word is a code of some kind, but few are boards that a game could reach.
fn could_occur(board: &Board) -> bool {
    board.top_tile() <= Some(board.size().largest_tile())
}

/// Half is enough, since one of them may have been mistyped.
fn are_values(words: &[&str]) -> bool {
    let is_tile =
        |word: &&&str| !word.starts_with('0') && matches!(cells::read(word), Ok(Entry::Tile(_)));
    let tiles = words.iter().filter(is_tile).count();
    2 * tiles >= words.len() || words.iter().all(|word| cells::is_valid(word))
}

/// As in `2200`, which is two 4s in a code, but may well mean two 2s.
fn are_values_run_together(rows: &[&str]) -> bool {
    (2..=8).any(|cols| rows.iter().all(|row| splits_into(row, cols)))
}

fn splits_into(digits: &str, count: usize) -> bool {
    if count == 0 || digits.is_empty() {
        return count == 0 && digits.is_empty();
    }
    if let Some(rest) = digits.strip_prefix(['0', 'x', 'X']) {
        return splits_into(rest, count - 1);
    }
    (1..=digits.len()).any(|end| {
        let is_tile = digits[..end]
            .parse()
            .is_ok_and(|value| Tile::new(value).is_ok());
        is_tile && splits_into(&digits[end..], count - 1)
    })
}
