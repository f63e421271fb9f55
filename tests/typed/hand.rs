//! Writes a board as some person would.

use proptest::prelude::*;
use proptest::sample::select;
use tilecade::g2048::{Board, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Digits {
    Plain,
    Thousands(char),
    Float(&'static str),
    Scientific,
    Script(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Frame {
    Bare,
    DoubleSpaced,
    Fenced,
    Quoted,
    Bars,
    Markdown,
    Grid,
    Boxed,
    Lists(char, char),
    ListsInOneLine,
}

/// One person's way of writing a board.
#[derive(Clone, Debug)]
pub struct Hand {
    separator: &'static str,
    gap: &'static str,
    digits: Digits,
    frame: Frame,
    is_aligned: bool,
    title: &'static str,
    footer: &'static str,
    newline: &'static str,
}

const TITLES: [&str; 12] = [
    "",
    "",
    "Tuesday's game",
    "Board after move 128",
    "Stuck again, any ideas?",
    "Score: 20,480\n",
    "## My 2048 game so far",
    "2026-12-29",
    "Level 3 (hard)\n------",
    "今日の盤面",
    "Position; move 341",
    "Game 17 of 30",
];

pub fn hand() -> impl Strategy<Value = Hand> {
    let separators = [
        " ", "  ", "\t", ",", ", ", ";", "; ", "|", " | ", ":", " & ", "\u{3000}", "，",
    ];
    let gaps = [
        "0", "0", ".", "..", "-", "--", "_", "__", "x", "X", "·", "—", "*", "□", "null", "None",
        "NaN", "",
    ];
    let digits = [
        Digits::Plain,
        Digits::Plain,
        Digits::Thousands(','),
        Digits::Thousands('.'),
        Digits::Thousands('\u{a0}'),
        Digits::Thousands('\''),
        Digits::Float("."),
        Digits::Float(".00"),
        Digits::Scientific,
        Digits::Script('０'),
        Digits::Script('٠'),
    ];
    let frames = [
        Frame::Bare,
        Frame::Bare,
        Frame::DoubleSpaced,
        Frame::Fenced,
        Frame::Quoted,
        Frame::Bars,
        Frame::Markdown,
        Frame::Grid,
        Frame::Boxed,
        Frame::Lists('[', ']'),
        Frame::Lists('{', '}'),
        Frame::Lists('(', ')'),
        Frame::ListsInOneLine,
    ];
    let words = (
        select(TITLES.to_vec()),
        select(vec![
            "",
            "",
            "\n",
            "\nWhat now?",
            "\n\nSent from my phone\n",
        ]),
    );
    let marks = (
        select(separators.to_vec()),
        select(gaps.to_vec()),
        select(digits.to_vec()),
    );
    (
        marks,
        select(frames.to_vec()),
        any::<bool>(),
        words,
        select(vec!["\n", "\r\n"]),
    )
        .prop_map(
            |((separator, gap, digits), frame, is_aligned, (title, footer), newline)| {
                let separator = match frame {
                    Frame::Markdown | Frame::Grid => " | ",
                    Frame::Boxed => " │ ",
                    Frame::Lists(..) | Frame::ListsInOneLine if !separator.contains(',') => " ",
                    _ => separator,
                };
                Hand {
                    separator,
                    gap,
                    digits,
                    frame,
                    is_aligned,
                    title,
                    footer,
                    newline,
                }
            },
        )
}

impl Hand {
    /// The same, with no title and no footer.
    pub fn without_words(&self) -> Self {
        Self {
            title: "",
            footer: "",
            ..*self
        }
    }

    /// The code of the refusal that is due, if this hand writes the board so that it has two readings.
    pub fn refusal(&self, board: &Board) -> Option<&'static str> {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let fields = self.fields(board);
        let is_dashed = |field: &String| field.starts_with(['-', '—']);
        let has_tile = |row: &&Vec<String>| !row.iter().all(is_dashed);
        let has_dashed_gaps = fields.iter().filter(has_tile).flatten().any(is_dashed);
        // The title's underline could be a row of six gaps.
        if has_dashed_gaps && self.title.ends_with("------") && cols >= 6 && rows < cols {
            return Some("missing-row");
        }
        // A first column of gaps could be the bullets of a square board.
        let has_bullet = |row: &Vec<String>| ["-", "—", "*"].contains(&row[0].as_str());
        let is_spaced = self.separator != "\t" && self.separator.trim().is_empty();
        let has_border = self.frame == Frame::Bars;
        (is_spaced && !has_border && cols == rows + 1 && fields.iter().all(has_bullet))
            .then_some("two-sizes")
    }

    fn number(&self, value: u64) -> String {
        let plain = value.to_string();
        match self.digits {
            Digits::Plain => plain,
            Digits::Thousands(mark) => {
                let groups: Vec<_> = plain
                    .as_bytes()
                    .rchunks(3)
                    .rev()
                    .map(String::from_utf8_lossy)
                    .collect();
                let grouped = groups.join(&mark.to_string());
                if self.separator == "," && grouped.contains(',') {
                    format!("\"{grouped}\"")
                } else {
                    grouped
                }
            }
            Digits::Float(ending) => plain + ending,
            Digits::Scientific => format!("{:.8e}", value as f64).replace('e', "e+0"),
            Digits::Script(zero) => plain
                .bytes()
                .map(|digit| char::from_u32(zero as u32 + u32::from(digit - b'0')).unwrap())
                .collect(),
        }
    }

    pub fn fields(&self, board: &Board) -> Vec<Vec<String>> {
        let size = board.size();
        // Blanks show only between separators, and only in a square can they be told from padding.
        let may_be_blank = size.rows() == size.cols()
            && (self.separator == "\t" || !self.separator.trim().is_empty());
        let gap = match self.gap {
            "0" => self.number(0),
            "" if !may_be_blank => self.number(0),
            mark => mark.to_owned(),
        };
        let write = |cell| {
            board
                .get(cell)
                .map_or(gap.clone(), |tile: Tile| self.number(tile.value()))
        };
        let fields: Vec<String> = size.cells().map(write).collect();
        fields.chunks(size.cols()).map(<[String]>::to_vec).collect()
    }

    pub fn write(&self, fields: &[Vec<String>]) -> String {
        let widest = fields
            .iter()
            .flatten()
            .map(|field| field.chars().count())
            .max()
            .unwrap();
        let width = if self.is_aligned { widest } else { 0 };
        let row = |fields: &Vec<String>| {
            fields
                .iter()
                .map(|field| format!("{field:>width$}"))
                .collect::<Vec<_>>()
                .join(self.separator)
        };
        let rows: Vec<String> = fields.iter().map(row).collect();
        let between = |start: &str, end: &str| {
            rows.iter()
                .map(|row| format!("{start}{row}{end}"))
                .collect::<Vec<_>>()
        };
        let cols = fields.iter().map(Vec::len).max().unwrap();
        let rule = |line: &str, joint: &str| {
            format!(
                "{joint}{}",
                format!("{}{joint}", line.repeat(width + 3)).repeat(cols)
            )
        };
        let board = match self.frame {
            Frame::Bare => rows.join("\n"),
            Frame::DoubleSpaced => rows.join("\n\n"),
            Frame::Fenced => format!("```text\n{}\n```", rows.join("\n")),
            Frame::Quoted => between("> ", "").join("\n"),
            Frame::Bars => format!(
                "{0}\n{1}\n{0}",
                "=".repeat(20),
                between("| ", " |").join("\n")
            ),
            Frame::Markdown => {
                let rows = between("| ", " |");
                format!("{}\n{}\n{}", rows[0], rule("-", "|"), rows[1..].join("\n"))
            }
            Frame::Grid => format!(
                "{}\n{}",
                rule("-", "+"),
                between("| ", &format!(" |\n{}", rule("-", "+"))).join("\n")
            ),
            Frame::Boxed => format!(
                "{}\n{}",
                rule("─", "┬"),
                between("│ ", &format!(" │\n{}", rule("─", "┼"))).join("\n")
            ),
            Frame::Lists(open, close) => {
                format!(
                    "{open}{}{close}",
                    between(&open.to_string(), &close.to_string()).join(",\n ")
                )
            }
            Frame::ListsInOneLine => format!("[{}]", between("[", "]").join(", ")),
        };
        format!("{}\n{board}{}", self.title, self.footer).replace('\n', self.newline)
    }
}
