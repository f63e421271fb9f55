//! How the rows are written: their border, their separator, and their marks for a gap.

use super::cells::{self, Entry};
use super::titles;
use crate::Error;
use csv_core::{ReadFieldResult, ReaderBuilder};

/// Where two split a text equally well, the earlier is taken. A space stands for any white space.
const SEPARATORS: &[u8] = b"\t;|, /:&+!\\-";

const BORDERS: [char; 4] = ['|', '#', '*', '!'];

pub struct Layout {
    /// What stands at both ends of every row.
    pub border: Option<char>,
    pub separator: u8,
    /// The number of fields that most rows have.
    pub cols: usize,
    /// The number of lines that are plainly rows.
    pub rows: usize,
    /// Whether the rows have spaces in them.
    pub is_padded: bool,
    /// Each way in which the rows that have a number write an empty cell.
    pub gaps: Vec<String>,
    /// Whether some column is blank in one row and not in another, so that its blanks are no padding.
    pub has_blank_cells: bool,
    /// A symbol that is not a known mark, but that this board uses as one.
    own_mark: Option<String>,
}

impl Layout {
    /// `None` if no line looks like a row.
    pub fn of(lines: &[String]) -> Option<Self> {
        let lines_with = |test: fn(&str) -> bool| -> Vec<&str> {
            lines
                .iter()
                .map(String::as_str)
                .filter(|line| test(line))
                .collect()
        };
        let numbered = lines_with(titles::is_numbers);
        let empty = lines_with(titles::is_empty_row);
        let surest = if numbered.is_empty() {
            &empty
        } else {
            &numbered
        };
        let border = BORDERS
            .into_iter()
            .find(|&border| is_border(border, surest, lines));
        let insides: Vec<&str> = numbered
            .iter()
            .chain(&empty)
            .map(|row| inside(row, border))
            .collect();
        let separator = match border {
            Some(border) if insides.iter().any(|row| row.contains(border)) => border as u8,
            _ if are_dashed(&insides) => b'-',
            _ => best_separator(&insides),
        };
        let table: Vec<Vec<String>> = insides.iter().map(|row| split(row, separator)).collect();
        if table.concat().len() < 2 {
            return None;
        }

        let numbered_fields = table[..numbered.len()].concat();
        let own_mark = own_mark(&numbered_fields, lines);
        let is_gap = |field: &String| {
            matches!(cells::read(field), Ok(Entry::Gap | Entry::Blank))
                || own_mark.as_ref() == Some(field)
        };
        let gaps: Vec<String> = numbered_fields
            .iter()
            .filter(|field| is_gap(field))
            .cloned()
            .collect();
        Some(Self {
            border,
            separator,
            cols: usual_width(&table, gaps.iter().any(|gap| !gap.is_empty()))?,
            rows: table.len(),
            is_padded: insides[..numbered.len()]
                .iter()
                .all(|row| row.contains(' ')),
            gaps,
            has_blank_cells: has_blank_cells(&table[..numbered.len()]),
            own_mark,
        })
    }

    pub fn has_written_gaps(&self) -> bool {
        self.gaps.iter().any(|gap| !gap.is_empty())
    }

    /// The line without its borders.
    pub fn inside<'a>(&self, line: &'a str) -> &'a str {
        inside(line, self.border)
    }

    pub fn split(&self, line: &str) -> Vec<String> {
        split(self.inside(line), self.separator)
    }

    pub fn read(&self, field: &str) -> Result<Entry, Error> {
        if self.own_mark.as_deref() == Some(field) {
            Ok(Entry::Gap)
        } else {
            cells::read(field)
        }
    }
}

/// Of two widths that are as common, it takes the wider, since a row is more often cut than added to.
fn usual_width(table: &[Vec<String>], has_written_gaps: bool) -> Option<usize> {
    let is_padding = |row: &&Vec<String>| has_written_gaps && row.iter().all(String::is_empty);
    let widths: Vec<usize> = table
        .iter()
        .filter(|row| !is_padding(row))
        .map(Vec::len)
        .collect();
    let rows_as_wide = |width: usize| widths.iter().filter(|&&other| other == width).count();
    widths
        .iter()
        .copied()
        .max_by_key(|&width| (rows_as_wide(width), width))
}

fn has_blank_cells(table: &[Vec<String>]) -> bool {
    let differ = |(one, other): (&String, &String)| one.is_empty() != other.is_empty();
    table
        .iter()
        .any(|row| row.iter().zip(&table[0]).any(differ))
}

fn is_border(border: char, rows: &[&str], lines: &[String]) -> bool {
    // A star could be a gap, so it is a border only in a whole frame of stars.
    let is_edge =
        |line: &String| line.trim().len() > 4 && line.trim().chars().all(|letter| letter == border);
    let is_known = border == '|' || lines.iter().any(is_edge);
    is_known && rows.iter().all(|&row| inside(row, Some(border)) != row)
}

fn inside(line: &str, border: Option<char>) -> &str {
    let inner = border.and_then(|border| line.trim().strip_prefix(border)?.strip_suffix(border));
    inner.unwrap_or(line)
}

/// In `2 - 4 - 0`, the dashes part the cells. They are taken so if the board writes its gaps in some other way.
fn are_dashed(rows: &[&str]) -> bool {
    let mut has_other_gaps = false;
    for row in rows {
        let tokens = titles::tokens(row);
        let is_in_place = |(index, token): (usize, &&str)| (*token == "-") == (index % 2 == 1);
        if tokens.len() < 3
            || row.contains([',', ';', '|', '\t'])
            || !tokens.iter().enumerate().all(is_in_place)
        {
            return false;
        }
        has_other_gaps |= tokens
            .iter()
            .any(|&token| token != "-" && cells::is_gap(token));
    }
    has_other_gaps
}

/// The separator that makes the most cells of the rows, and leaves the least that is no cell.
fn best_separator(rows: &[&str]) -> u8 {
    let score = |&separator: &u8| -> usize {
        let separated = rows
            .iter()
            .filter(|row| separator == b' ' || row.contains(char::from(separator)));
        separated
            .map(|row| score_fields(&split(row, separator), separator))
            .sum()
    };
    let best = SEPARATORS.iter().rev().copied().max_by_key(score);
    // Rows with no sound cell at all are still split as they seem to be, for the error to name one.
    let present = SEPARATORS
        .iter()
        .copied()
        .find(|&mark| rows.iter().any(|row| row.contains(char::from(mark))));
    best.filter(|best| score(best) > 0)
        .or(present)
        .unwrap_or(b' ')
}

fn score_fields(fields: &[String], separator: u8) -> usize {
    // Two dashes together are a gap, and not the two sides of an empty field.
    let is_misfit = fields.len() < 2 || (separator == b'-' && fields.iter().any(String::is_empty));
    if is_misfit {
        return 0;
    }
    let written = fields.iter().filter(|field| !field.is_empty());
    let is_separator = |field: &str| field.len() == 1 && SEPARATORS.contains(&field.as_bytes()[0]);
    let is_cell = |field: &&String| {
        cells::is_valid(field) || (cells::is_symbol(field) && !is_separator(field))
    };
    let sound = written.clone().filter(is_cell).count();
    let unsound = written.count() - sound;
    (2 * sound).saturating_sub(unsound)
}

/// A row without the separator is split at its white space.
fn split(row: &str, separator: u8) -> Vec<String> {
    let fields = if separator != b' ' && row.contains(char::from(separator)) {
        split_csv(row, separator)
    } else {
        let row = row.trim_end().trim_end_matches([',', ';']);
        row.split_whitespace().map(String::from).collect()
    };
    // A CSV reader leaves the quotes of a field that has a space before it.
    let unquote = |field: &String| field.trim().trim_matches(['"', '\'']).trim().to_owned();
    fields.iter().map(unquote).collect()
}

fn split_csv(row: &str, separator: u8) -> Vec<String> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let line = format!("{row}\n");
    let mut rest = line.as_bytes();
    let mut field = vec![0; line.len()];
    let mut fields = Vec::new();
    loop {
        let (outcome, taken, length) = reader.read_field(rest, &mut field);
        rest = &rest[taken..];
        fields.push(String::from_utf8_lossy(&field[..length]).into_owned());
        if !matches!(outcome, ReadFieldResult::Field { record_end: false }) {
            return fields;
        }
    }
}

/// A strange symbol is a gap if it comes again and no gap is written in any other way. Once, it may be a slip.
fn own_mark(fields: &[String], lines: &[String]) -> Option<String> {
    let mut others = fields
        .iter()
        .filter(|field| !matches!(cells::read(field), Ok(Entry::Tile(_))));
    let mark = others.next()?;
    let is_strange = cells::is_symbol(mark) && !cells::is_gap_mark(mark);
    let uses: usize = lines
        .iter()
        .filter(|line| !titles::has_words(line))
        .map(|line| line.matches(&**mark).count())
        .sum();
    (is_strange && uses >= 2 && others.all(|field| field == mark)).then(|| mark.clone())
}
