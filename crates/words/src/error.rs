//! An error that can be put into any language.

use crate::{Phrase, Text, Value};
use std::fmt;
use tilecade::Cause;

/// Why something was refused. `?` makes one from the cores' own [`tilecade::Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Phrase);

impl Error {
    /// A stable name for the cause, for programs to match on. The sentence may be reworded.
    pub fn code(&self) -> &'static str {
        self.0.text.key()
    }

    pub fn text(&self) -> Text {
        self.0.text
    }

    pub fn new(text: Text) -> Self {
        Self(text.into())
    }

    /// Adds the sentence's next value.
    pub fn with(self, value: impl ToString) -> Self {
        Self(self.0.with(Value::plain(value)))
    }

    /// Adds someone's input as the next value, cut short because it may be megabytes long.
    pub fn quoting(self, input: &str) -> Self {
        self.with(tilecade::text::excerpt(input))
    }

    /// Adds what led to this as the next value.
    pub fn because(self, cause: impl Into<Value>) -> Self {
        Self(self.0.with(cause))
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::new(cause.into())
    }
}

impl From<tilecade::Error> for Error {
    fn from(error: tilecade::Error) -> Self {
        Self(error.into())
    }
}

impl From<tilecade::Error> for Phrase {
    fn from(error: tilecade::Error) -> Self {
        Self {
            text: error.kind().into(),
            values: error.values().iter().map(Value::plain).collect(),
        }
    }
}

impl From<Error> for Phrase {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Error {}
