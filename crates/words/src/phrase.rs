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
    Phrase(Phrase),
    /// For a page's author, in `game-error`. Players are spared it.
    Detail(String),
    /// Items with commas between them.
    List(Vec<Value>),
}

impl Value {
    pub fn plain(value: impl ToString) -> Self {
        Self::Plain(value.to_string())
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
            Self::Plain(text) | Self::Detail(text) => formatter.write_str(text),
            Self::Count(count) => write!(formatter, "{count}"),
            Self::List(items) => formatter.write_str(
                &items
                    .iter()
                    .map(Self::to_string)
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
            Self::Phrase(Phrase { text, values }) => {
                // Split at braces, every other piece is an index.
                let mut pieces = text.get_message().unwrap_or_default().split(['{', '}']);
                while let Some(words) = pieces.next() {
                    formatter.write_str(words)?;
                    if let Some(value) = pieces
                        .next()
                        .and_then(|index| values.get(index.parse::<usize>().ok()?))
                    {
                        value.fmt(formatter)?;
                    }
                }
                Ok(())
            }
        }
    }
}
