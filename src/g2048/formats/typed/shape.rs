//! Makes a board of the rows, once it is clear which of their fields are cells.

use super::cells::Entry;
use super::labels::BULLETS;
use super::layout::Layout;
use super::missing;
use super::roles::Rows;
use crate::g2048::{Board, Size};
use crate::{Cause, Error};

type Grid = Vec<Vec<Entry>>;

pub fn board(rows: &Rows, layout: &Layout) -> Result<Board, Error> {
    let grid = read_grid(rows, layout)?;
    if let Some(line) = rows.suspect
        && grid.len() < layout.cols
    {
        return Err(missing::error(line));
    }
    if layout.separator == b' ' {
        let insides: Vec<&str> = rows.lines.iter().map(|line| layout.inside(line)).collect();
        check_spacing(&insides, &grid)?;
        check_bullets(&rows.lines, layout.cols)?;
    }
    if count(&grid, Entry::Gap) > 0 {
        return with_written_gaps(&grid, &rows.lines);
    }
    if layout.border.is_none() {
        return with_blank_gaps(&grid);
    }
    // With no frame drawn, the borders may be the separators of two empty columns.
    if !rows.has_drawing && grid.len() == layout.cols + 2 && count(&grid, Entry::Blank) > 0 {
        let widen = |row: &Vec<Entry>| [&[Entry::Blank], &row[..], &[Entry::Blank]].concat();
        return lay_out(&grid.iter().map(widen).collect());
    }
    let board = lay_out(&grid)?;
    if !rows.has_drawing
        && let Ok(wider) = Size::new(grid.len(), layout.cols + 2)
        && is_usual(wider)
        && !is_usual(board.size())
    {
        return Err(two_sizes(wider, board.size()));
    }
    // Markdown needs a header, which people leave blank.
    if rows.has_drawing && is_blank(&grid[0]) && grid.len() == layout.cols + 1 {
        return Err(two_sizes(
            board.size(),
            Size::new(layout.cols, layout.cols)?,
        ));
    }
    Ok(board)
}

fn read_grid(rows: &Rows, layout: &Layout) -> Result<Grid, Error> {
    let table: Vec<Vec<String>> = rows.lines.iter().map(|line| layout.split(line)).collect();
    if let Some(odd) = table.iter().position(|row| row.len() != layout.cols) {
        return Err(ragged(odd, layout.cols, rows.lines[odd]));
    }
    table
        .iter()
        .map(|row| row.iter().map(|field| layout.read(field)).collect())
        .collect()
}

fn ragged(index: usize, cols: usize, line: &str) -> Error {
    Error::new(Cause::RaggedPicture)
        .with(index + 1)
        .with(cols)
        .quoting(line.trim())
}

/// Splitting at white space loses what a wide space may mean: an empty cell, or the edge of a board.
fn check_spacing(lines: &[&str], grid: &Grid) -> Result<(), Error> {
    let cols = grid[0].len();
    if grid.len() == cols || grid.len() == 1 {
        return Ok(());
    }
    let spans: Vec<Vec<(usize, usize)>> = lines.iter().map(|line| field_spans(line)).collect();
    let has_wide_middle = |row: &Vec<(usize, usize)>| {
        let spaces = spaces_between(row);
        let as_wide = |middle: &usize| spaces.iter().filter(|space| *space >= middle).count();
        // In columns of one width, a wide space means only a short number.
        let is_even = |edge: fn(&(usize, usize)) -> usize| {
            row.windows(3)
                .all(|three| edge(&three[0]) + edge(&three[2]) == 2 * edge(&three[1]))
        };
        let is_one_table = is_even(|span| span.0) || is_even(|span| span.1);
        !is_one_table
            && spaces
                .get(cols / 2 - 1)
                .is_some_and(|middle| as_wide(middle) == 1)
    };
    if cols == 2 * grid.len() && cols > 4 && spans.iter().all(has_wide_middle) {
        return Err(Error::new(Cause::TwoBoards));
    }
    // In aligned text, the fields of one column overlap.
    let overlaps =
        |(one, other): (&(usize, usize), &(usize, usize))| one.0 < other.1 && other.0 < one.1;
    let is_aligned = spans
        .iter()
        .all(|row| row.iter().zip(&spans[0]).all(overlaps));
    let spaces: Vec<usize> = spans.iter().flat_map(|row| spaces_between(row)).collect();
    let is_evenly_spaced = spaces.iter().all(|&space| space == spaces[0]);
    if !is_evenly_spaced && !is_aligned && count(grid, Entry::Gap) == 0 {
        return Err(Error::new(Cause::UnmarkedGaps));
    }
    Ok(())
}

/// A dash before every row may be an empty column, or the bullets of a list that holds a square board.
fn check_bullets(lines: &[&str], cols: usize) -> Result<(), Error> {
    let side = lines.len();
    let has_bullet = |line: &&str| {
        let start = line.split_whitespace().next();
        start.is_some_and(|start| BULLETS.contains(&start))
    };
    if cols == side + 1 && lines.iter().all(has_bullet) {
        return Err(two_sizes(Size::new(side, cols)?, Size::new(side, side)?));
    }
    Ok(())
}

fn spaces_between(spans: &[(usize, usize)]) -> Vec<usize> {
    spans.windows(2).map(|pair| pair[1].0 - pair[0].1).collect()
}

/// Where each field starts and ends, in characters.
fn field_spans(line: &str) -> Vec<(usize, usize)> {
    let mut spans = Vec::new();
    let mut start = 0;
    for field in line.split([' ', '\t']) {
        let end = start + field.chars().count();
        if end > start {
            spans.push((start, end));
        }
        start = end + 1;
    }
    spans
}

/// Gaps are written out, so the blank fields around the board are a spreadsheet's padding.
fn with_written_gaps(grid: &Grid, lines: &[&str]) -> Result<Board, Error> {
    let inner = without_blank_edges(grid);
    let cols = inner[0].len();
    if (0..cols).any(|col| inner.iter().all(|row| row[col] == Entry::Blank)) {
        return Err(Error::new(Cause::TwoBoards));
    }
    // One blank at the end of a row, in a board that has no other, is a row cut after its separator.
    if count(&inner, Entry::Blank) == 1
        && let Some(cut) = inner.iter().position(|row| row[cols - 1] == Entry::Blank)
    {
        return Err(ragged(
            cut,
            cols,
            lines[cut + grid.iter().take_while(|row| is_blank(row)).count()],
        ));
    }
    let board = lay_out(&inner)?;
    match lay_out(grid) {
        Ok(whole) if is_square(whole.size()) && !is_square(board.size()) => {
            Err(two_sizes(whole.size(), board.size()))
        }
        _ => Ok(board),
    }
}

/// Blank rows and columns at the edges may be empty cells, or a spreadsheet's padding.
fn with_blank_gaps(grid: &Grid) -> Result<Board, Error> {
    let inner = without_blank_edges(grid);
    // A full board, or one of the standard size, is far likelier than an odd size with an empty edge.
    let is_standard = inner.len() == 4 && inner[0].len() == 4;
    let is_likely = is_standard || count(&inner, Entry::Blank) == 0;
    match (lay_out(grid), lay_out(&inner)) {
        (Ok(whole), _) if is_square(whole.size()) || inner == *grid => Ok(whole),
        (Ok(whole), Ok(board))
            if is_likely && is_square(board.size()) && !is_usual(whole.size()) =>
        {
            Ok(board)
        }
        (Ok(whole), Ok(board)) => Err(two_sizes(whole.size(), board.size())),
        (Err(_), Ok(board)) if is_likely || is_square(board.size()) => Ok(board),
        (whole, _) => whole,
    }
}

fn without_blank_edges(grid: &Grid) -> Grid {
    let top = grid.iter().position(|row| !is_blank(row)).unwrap_or(0);
    let bottom = grid.iter().rposition(|row| !is_blank(row)).unwrap_or(0);
    let is_used = |col: &usize| grid.iter().any(|row| row[*col] != Entry::Blank);
    let left = (0..grid[0].len()).find(is_used).unwrap_or(0);
    let right = (0..grid[0].len()).rfind(is_used).unwrap_or(0);
    grid[top..=bottom]
        .iter()
        .map(|row| row[left..=right].to_vec())
        .collect()
}

fn lay_out(grid: &Grid) -> Result<Board, Error> {
    let entries = grid.concat();
    let side = entries.len().isqrt();
    // Four values in a line may well be one row of a larger board.
    let is_flat_list = grid.len() == 1 && side > 2 && side * side == entries.len();
    let size = if is_flat_list {
        Size::new(side, side)?
    } else {
        Size::new(grid.len(), grid[0].len())?
    };
    let mut board = Board::empty(size);
    for (cell, entry) in size.cells().zip(entries) {
        if let Entry::Tile(tile) = entry {
            board.set(cell, Some(tile));
        }
    }
    Ok(board)
}

fn count(grid: &Grid, wanted: Entry) -> usize {
    grid.iter()
        .flatten()
        .filter(|&&entry| entry == wanted)
        .count()
}

fn is_blank(row: &[Entry]) -> bool {
    row.iter().all(|&entry| entry == Entry::Blank)
}

fn is_square(size: Size) -> bool {
    size.rows() == size.cols()
}

/// The sizes that people play.
fn is_usual(size: Size) -> bool {
    is_square(size) || (size.cols() == 4 && size.rows() < 4)
}

pub fn describe(size: Size) -> String {
    format!("{}×{}", size.rows(), size.cols())
}

fn two_sizes(larger: Size, smaller: Size) -> Error {
    Error::new(Cause::TwoSizes)
        .with(describe(larger))
        .with(describe(smaller))
}
