//! The one error type: a cause, and the values that make it specific.

use crate::message::{Message, Text, Value};
use std::fmt;

/// Why some input was refused. It displays as an English sentence that names the cause.
///
/// ```
/// use tilecade::g2048::Size;
///
/// let error = Size::new(9, 4).unwrap_err();
/// assert_eq!(error.code(), "bad-size");
/// assert_eq!(error.to_string(), "A board has 2 to 8 rows and columns, not 9×4.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Message);

impl Error {
    /// A stable name for the cause, for programs to match on. The sentence may be reworded.
    pub fn code(&self) -> &'static str {
        self.0.text.key()
    }

    pub(crate) fn new(text: Text) -> Self {
        Self(text.into())
    }

    /// Adds the sentence's next value.
    pub(crate) fn with(self, value: impl ToString) -> Self {
        Self(self.0.with(Value::plain(value)))
    }

    /// Adds someone's input as the next value, cut short because it may be megabytes long.
    pub(crate) fn quoting(self, input: &str) -> Self {
        match input.char_indices().nth(40) {
            Some((end, _)) => self.with(format!("{}…", &input[..end])),
            None => self.with(input),
        }
    }

    /// Adds what led to this as the next value.
    pub(crate) fn because(self, cause: impl Into<Value>) -> Self {
        Self(self.0.with(cause))
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Value::from(self.0.clone()).fmt(formatter)
    }
}

impl std::error::Error for Error {}
