//! Looks for a lost row among the lines that were taken for titles and drawings.
//!
//! Most boards are square, and people abbreviate an empty row. So a board with too few rows is suspect.

use super::layout::Layout;
use super::lines::{CLOSING, OPENING};
use super::titles;
use crate::{Cause, Error};

pub fn error(line: &str) -> Error {
    Error::new(Cause::MissingRow).quoting(line.trim())
}

/// As `....` or `[]` could. A frame or a rule is as wide as the board, and a list's outer bracket has no partner.
pub fn drawing_could_be_row(line: &str, cols: usize) -> bool {
    let is_outer_bracket = line.contains(OPENING) != line.contains(CLOSING);
    line.trim().chars().count() <= cols && !is_outer_bracket
}

/// Dashes under a title only underline it, unless the board writes its gaps as dashes.
pub fn is_underline(line: &str, layout: &Layout) -> bool {
    let has_dashed_gaps = layout.gaps.iter().any(|gap| gap.starts_with('-'));
    line.contains('=') || (line.contains('-') && !has_dashed_gaps)
}

/// As in `top row is empty`, `vide vide vide vide` or `My 4x4 board`.
pub fn title_tells_of_row(line: &str, cols: usize) -> bool {
    let tokens = titles::tokens(line);
    let repeats_a_word = tokens.len() == cols && tokens.iter().all(|&token| token == tokens[0]);
    let square = format!("{cols}x{cols}");
    let says_square = line.replace(['×', 'X'], "x").contains(&square);
    titles::says_empty(&tokens) || repeats_a_word || says_square
}
