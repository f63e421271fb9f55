//! Tells a title from a row that has been damaged.

use super::cells::{self, Entry};

/// What a line holds, whichever separator it has.
pub fn tokens(line: &str) -> Vec<&str> {
    line.split(|letter: char| letter.is_whitespace() || ",;|[](){}\"".contains(letter))
        .filter(|token| !token.is_empty())
        .collect()
}

/// Whether the line has digits and no words. The layout is worked out from such lines.
pub fn is_numbers(line: &str) -> bool {
    line.contains(|letter: char| letter.is_ascii_digit()) && !has_words(line)
}

/// Whether the line has only short marks or separators, as an empty row has. A ruled line has longer runs.
pub fn is_empty_row(line: &str) -> bool {
    let is_rule = ["---", "___", "***", "+", "=", "[", "]"]
        .iter()
        .any(|run| line.contains(run));
    let has_cells =
        line.contains([',', ';', '|', '\t']) || line.split([' ', ':', '/']).any(cells::is_gap_mark);
    has_cells && !is_rule && !is_numbers(line) && !has_words(line)
}

pub fn has_words(line: &str) -> bool {
    let tokens = tokens(line);
    let is_heading_mark = |token: &str| token.chars().all(|letter| matches!(letter, '#' | '='));
    match tokens[..] {
        // As in `# 2048` or `== 2048 ==`.
        [mark, "2048"] | [mark, "2048", _]
            if is_heading_mark(mark) && tokens.get(2).is_none_or(|end| *end == mark) =>
        {
            true
        }
        _ => tokens.into_iter().any(is_word),
    }
}

fn is_word(token: &str) -> bool {
    // A token may be a whole row, with one of the rarer separators.
    is_date(token)
        || token
            .split([':', '/', '&', '+', '!', '\\', '-'])
            .any(is_mostly_letters)
}

fn is_mostly_letters(text: &str) -> bool {
    let letters = text.chars().filter(|letter| letter.is_alphabetic()).count();
    let digits = text.chars().filter(char::is_ascii_digit).count();
    // In Chinese, one character is a word.
    let is_long_enough = letters >= 2
        || text
            .chars()
            .any(|letter| letter.is_alphabetic() && !letter.is_ascii());
    is_long_enough && letters > digits && !cells::is_gap_mark(text.trim_matches('\''))
}

fn is_date(token: &str) -> bool {
    let numbers: Option<Vec<u32>> = token
        .split(['-', '/', '.'])
        .map(|part| part.parse().ok())
        .collect();
    // No tile is among these years.
    let is_year = |number: &u32| (2000..2048).contains(number);
    numbers.is_some_and(|numbers| {
        numbers.len() == 3 && numbers.iter().any(is_year) && !numbers.contains(&0)
    })
}

pub fn says_empty(tokens: &[&str]) -> bool {
    tokens.iter().any(|token| cells::is_gap_word(token))
}

/// Whether a line with words might be a row of `cols` cells that has come to harm.
/// `fields` is the line as the rows' separator splits it.
pub fn could_be_row(line: &str, fields: &[String], cols: usize) -> bool {
    let written: Vec<&str> = fields
        .iter()
        .map(String::as_str)
        .filter(|field| !field.is_empty())
        .collect();
    let valid = written
        .iter()
        .filter(|field| cells::is_valid(field))
        .count();
    let has_label = written
        .iter()
        .any(|field| field.ends_with(':') && !cells::is_valid(field));
    if fields.len() == cols && 2 * valid >= written.len() && !has_label {
        return true;
    }
    // A row may also have lost a cell or gained a remark, or have another separator.
    let tokens = tokens(line);
    let is_number =
        |token: &&&str| matches!(cells::read(token), Ok(Entry::Tile(_))) || **token == "0";
    let numbers = tokens.iter().filter(is_number).count();
    let others = tokens
        .iter()
        .filter(|token| !cells::is_valid(token))
        .count();
    let longest_run = tokens
        .split(|token| !cells::is_valid(token))
        .map(<[_]>::len)
        .max();
    ((numbers >= 2 || says_empty(&tokens)) && others <= 1) || longest_run >= Some(cols.max(3))
}
