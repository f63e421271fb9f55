//! A board as people type it, or copy it from a spreadsheet or a program.
//!
//! Every line is accounted for, as a row, a decoration or a title. A misread is worse than a
//! refusal, so whatever can be read in two ways is refused.
//!
//! The text becomes [`lines`], less their [`labels`]. Their [`layout`] splits them into [`cells`], [`roles`] finds the
//! rows among them, with none [`missing`], and [`shape`] makes those a board. A board [`code`] is the other way to
//! write one.

mod cells;
mod code;
mod labels;
mod layout;
mod lines;
mod missing;
mod roles;
mod shape;
mod titles;

use crate::g2048::Board;
use crate::{Cause, Error};
use layout::Layout;

/// In bytes. An 8×8 board in a padded table is far shorter.
const LONGEST: usize = 16_384;
/// An 8×8 board in JSON, with a line for each value, has 82.
const MOST_LINES: usize = 200;

/// `None` if the text does not look like a board at all.
pub(super) fn read(text: &str) -> Option<Result<Board, Error>> {
    if text.len() > LONGEST || text.trim().lines().count() > MOST_LINES {
        return None;
    }
    let text = lines::without_wrapping(&cells::in_ascii(text));
    code::read(&text).or_else(|| read_values(&text))
}

fn read_values(text: &str) -> Option<Result<Board, Error>> {
    let lines = match lines::split(&cells::join_thousands(text)) {
        Ok(lines) => lines,
        Err(error) => return Some(Err(error)),
    };
    let layout = Layout::of(&lines)?;
    // A list that is cut between two rows would otherwise pass for a smaller board.
    if lines::has_open_bracket(text) {
        return Some(Err(Error::new(Cause::BadJson)));
    }
    Some(roles::rows(&lines, &layout).and_then(|rows| shape::board(&rows, &layout)))
}
