//! What people are told, before it is put into their language by `www/element/catalog.js`.

use std::fmt;
use strum::EnumMessage;

include!(concat!(env!("OUT_DIR"), "/text.rs"));

impl Text {
    /// Its key in the files of `www/lang/`.
    pub fn key(self) -> &'static str {
        KEYS[self as usize]
    }

    /// Starts a phrase, with the value for `{0}`.
    pub fn with(self, value: impl Into<Value>) -> Phrase {
        Phrase::from(self).with(value)
    }
}

/// A text, and the values for its `{0}`, `{1}`…
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub text: Text,
    pub values: Vec<Value>,
}

impl Phrase {
    /// Adds the next value.
    pub fn with(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self {
            text,
            values: Vec::new(),
        }
    }
}

/// Anything that can be put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// The same in every language.
    Plain(String),
    /// Written in the reader's own form. A phrase's first count chooses its plural.
    Count(u64),
    /// The tile with that value. A page may have given it a face.
    Tile(u64),
    Phrase(Phrase),
    /// For a page's author, in `game-error`. Players are spared it.
    Detail(String),
    /// Items with commas between them.
    List(Vec<Value>),
    /// Items with that text between them. An item that has no words is left out.
    Joined(&'static str, Vec<Value>),
    /// The date of a moment, which is given in milliseconds since 1970.
    Date(u64),
    /// A date that is given as `YYYY-MM-DD`.
    Day(String),
}

impl Value {
    pub fn plain(value: impl ToString) -> Self {
        Self::Plain(value.to_string())
    }

    pub fn sentences(sentences: Vec<Phrase>) -> Self {
        Self::Joined(" ", sentences.into_iter().map(Self::Phrase).collect())
    }
}

/// No words.
impl Default for Value {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl<T: Into<Phrase>> From<T> for Value {
    fn from(phrase: T) -> Self {
        Self::Phrase(phrase.into())
    }
}

/// In English, for Rust's own errors and tools.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(text) | Self::Detail(text) | Self::Day(text) => formatter.write_str(text),
            Self::Count(number) | Self::Tile(number) | Self::Date(number) => {
                write!(formatter, "{number}")
            }
            Self::List(items) => formatter.write_str(&join(items, ", ")),
            Self::Joined(separator, items) => formatter.write_str(&join(items, separator)),
            Self::Phrase(phrase) => phrase.fmt(formatter),
        }
    }
}

fn join(items: &[Value], separator: &str) -> String {
    let mut texts: Vec<String> = items.iter().map(Value::to_string).collect();
    texts.retain(|text| !text.is_empty());
    texts.join(separator)
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = self.text.get_message().unwrap_or_default();
        // Split at braces, every other piece is an index or a tile.
        let mut pieces = english.split(['{', '}']);
        while let Some(words) = pieces.next() {
            formatter.write_str(words)?;
            let placeholder = pieces.next().unwrap_or_default();
            let index = placeholder.parse::<usize>().ok();
            if let Some(tile) = placeholder.strip_prefix('#') {
                formatter.write_str(tile)?;
            } else if let Some(value) = index.and_then(|index| self.values.get(index)) {
                value.fmt(formatter)?;
            }
        }
        Ok(())
    }
}
