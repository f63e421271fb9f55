//! Gives each line its role, and checks that the rows are those of one board.

use super::cells::Entry;
use super::layout::Layout;
use super::{missing, titles};
use crate::{Cause, Error};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Row,
    /// It has separators and nothing else: a row of empty cells, or a spreadsheet's padding.
    BlankRow,
    Empty,
    /// Part of a frame, a rule between rows, or a list's outer brackets.
    Drawing,
    Title,
}

pub struct Rows<'a> {
    pub lines: Vec<&'a str>,
    /// Whether anything is drawn around or between them.
    pub has_drawing: bool,
    /// A title or a drawing that may stand for one more row.
    pub suspect: Option<&'a str>,
}

pub fn rows<'a>(lines: &'a [String], layout: &Layout) -> Result<Rows<'a>, Error> {
    let mut roles: Vec<Role> = Vec::new();
    for line in lines {
        let rows_above = roles
            .iter()
            .filter(|role| matches!(role, Role::Row | Role::BlankRow));
        roles.push(role_of(line, layout, rows_above.count() == 1)?);
    }
    // Where every gap is written out, a row with nothing in it is only an empty line.
    if layout.has_written_gaps() && !layout.has_blank_cells {
        roles
            .iter_mut()
            .filter(|role| **role == Role::BlankRow)
            .for_each(|role| *role = Role::Empty);
    }

    let first = roles
        .iter()
        .position(|&role| role == Role::Row)
        .ok_or(Error::new(Cause::EmptyBoard))?;
    let last = roles
        .iter()
        .rposition(|&role| role == Role::Row)
        .unwrap_or(0);
    if let Some(intruder) = (first..last).find(|&index| roles[index] == Role::Title) {
        return Err(Error::new(Cause::NotARow).quoting(lines[intruder].trim()));
    }
    // The board reaches as far as the nearest title on each side.
    let start = (0..first)
        .rfind(|&index| roles[index] == Role::Title)
        .map_or(0, |title| title + 1);
    let end = (last..roles.len())
        .find(|&index| roles[index] == Role::Title)
        .unwrap_or(roles.len());
    let places: Vec<usize> = (start..end)
        .filter(|&index| matches!(roles[index], Role::Row | Role::BlankRow))
        .collect();
    if is_several_boards(&places, &roles, layout) {
        return Err(Error::new(Cause::TwoBoards));
    }
    Ok(Rows {
        lines: places.iter().map(|&index| lines[index].as_str()).collect(),
        has_drawing: roles.contains(&Role::Drawing),
        suspect: find_suspect(lines, &roles, layout),
    })
}

fn find_suspect<'a>(lines: &'a [String], roles: &[Role], layout: &Layout) -> Option<&'a str> {
    let is_suspect = |&index: &usize| match roles[..=index] {
        [.., Role::Title, Role::Drawing] if missing::is_underline(&lines[index], layout) => false,
        [.., Role::Drawing] => missing::drawing_could_be_row(&lines[index], layout.cols),
        [.., Role::Title] => missing::title_tells_of_row(&lines[index], layout.cols),
        _ => false,
    };
    (0..lines.len())
        .find(is_suspect)
        .map(|index| &*lines[index])
}

fn role_of(line: &str, layout: &Layout, is_second: bool) -> Result<Role, Error> {
    let fields = layout.split(line);
    if fields.iter().all(String::is_empty) {
        return Ok(if fields.len() < 2 {
            Role::Empty
        } else {
            Role::BlankRow
        });
    }
    if titles::has_words(line) {
        let could_be_row = titles::could_be_row(line, &fields, layout.cols)
            || could_be_sparse_row(&fields, layout)
            || could_be_damaged_row(line, &fields, layout);
        return Ok(if could_be_row { Role::Row } else { Role::Title });
    }
    if !line.chars().all(is_for_drawing) {
        return Ok(Role::Row);
    }
    drawing_or_gaps(line, &fields, layout, is_second)
}

/// A board that is one row short of a square is suspect, so less likeness to a row will do.
fn could_be_damaged_row(line: &str, fields: &[String], layout: &Layout) -> bool {
    let starts_with_cell = !fields[0].is_empty() && layout.read(&fields[0]).is_ok();
    // Any sentence splits at its spaces, but few split at the rows' commas into just as many fields.
    let has_separator = layout.separator != b' ' && line.contains(char::from(layout.separator));
    let splits_alike =
        has_separator && fields.len() == layout.cols && !fields.contains(&String::new());
    layout.rows >= 2 && layout.rows + 1 == layout.cols && (starts_with_cell || splits_alike)
}

/// Where gaps are blank, `oops,,` may be a damaged row or a spreadsheet's title. It is a title only if it is in the
/// first column and the board has rows enough, or if the board is square without it.
fn could_be_sparse_row(fields: &[String], layout: &Layout) -> bool {
    if fields.len() != layout.cols || !fields.contains(&String::new()) || layout.has_written_gaps()
    {
        return false;
    }
    if fields[0].is_empty() {
        layout.rows != layout.cols
    } else {
        layout.rows < layout.cols && !layout.gaps.is_empty()
    }
}

fn is_for_drawing(letter: char) -> bool {
    "-=_+|:~*#.,;'`/\\[](){} \t".contains(letter) || ('─'..='▟').contains(&letter)
}

/// `-- -- --` may be a row of gaps or a ruled line. How the other rows write their gaps tells which.
fn drawing_or_gaps(
    line: &str,
    fields: &[String],
    layout: &Layout,
    is_second: bool,
) -> Result<Role, Error> {
    let is_as_wide = fields.len() == layout.cols;
    let marks: Vec<&String> = fields
        .iter()
        .filter(|field| layout.read(field) == Ok(Entry::Gap))
        .collect();
    // Markdown rules off its first row, and needs no spaces to do it.
    let is_table_rule = layout.separator == b'|'
        && line.contains('|')
        && line.chars().all(|letter| "|-: ".contains(letter));
    let is_unlike_rows = line.contains(':') || (layout.is_padded && !line.trim().contains(' '));
    if is_table_rule && is_unlike_rows {
        return Ok(Role::Drawing);
    }
    if marks.len() < fields.iter().filter(|field| !field.is_empty()).count() {
        let is_short = |field: &String| field.chars().count() <= 1;
        let could_be_damaged =
            is_as_wide && (2 * marks.len() >= fields.len() || fields.iter().all(is_short));
        return Ok(if could_be_damaged {
            Role::Row
        } else {
            Role::Drawing
        });
    }

    let is_used = marks.iter().any(|mark| layout.gaps.contains(mark));
    let is_long = marks.iter().all(|mark| mark.chars().count() >= 3);
    let has_other_gaps = !is_used && !layout.gaps.is_empty();
    let is_markdown = is_table_rule && is_second;
    let unclear = Err(Error::new(Cause::RuleOrGaps).quoting(line.trim()));
    if is_used {
        return if is_markdown && is_long {
            unclear
        } else {
            Ok(Role::Row)
        };
    }
    if !is_long {
        return Ok(if is_markdown && has_other_gaps {
            Role::Drawing
        } else {
            Role::Row
        });
    }
    if is_markdown || has_other_gaps || !is_as_wide {
        Ok(Role::Drawing)
    } else {
        unclear
    }
}

/// Rows of one board are evenly spaced. Any other space ends a board, unless it is plainly a stray line.
fn is_several_boards(places: &[usize], roles: &[Role], layout: &Layout) -> bool {
    let cols = layout.cols;
    let mut spaces: Vec<&[Role]> = places
        .windows(2)
        .map(|pair| &roles[pair[0] + 1..pair[1]])
        .collect();
    let Some(&usual) = spaces.iter().min_by_key(|space| space.len()) else {
        return false;
    };
    // A table may rule off its first row alone.
    if layout.separator == b'|' && spaces[0] == [Role::Drawing] {
        spaces[0] = usual;
    }
    let heights: Vec<usize> = spaces
        .split(|&space| space != usual)
        .map(|run| run.len() + 1)
        .collect();
    if heights.len() == 1 {
        return false;
    }
    let has_stray_line = matches!(heights[..], [above, below] if above != below);
    if has_stray_line && places.len() == cols {
        return false;
    }
    // In a board that is short of rows, an empty line may stand for one.
    places.len() < cols
        || heights.contains(&cols)
        || heights.iter().filter(|&&height| height >= 2).count() >= 2
}
