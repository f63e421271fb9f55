//! The one error type: a cause, and the values that make it specific.

use crate::catalog;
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
pub struct Error {
    code: &'static str,
    values: Vec<String>,
}

impl Error {
    /// A stable name for the cause, for programs to match on. The sentence may be reworded.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// `code` is also the key of the sentence in `www/lang/`.
    pub(crate) fn new(code: &'static str) -> Self {
        Self { code, values: Vec::new() }
    }

    /// Adds the sentence's next value.
    pub(crate) fn with(mut self, value: impl ToString) -> Self {
        self.values.push(value.to_string());
        self
    }

    /// Adds someone's input as the next value, cut short because it may be megabytes long.
    pub(crate) fn quoting(self, input: &str) -> Self {
        match input.char_indices().nth(40) {
            Some((end, _)) => self.with(input.get(..end).unwrap_or(input).to_owned() + "…"),
            None => self.with(input),
        }
    }

    /// The sentence in the language of `catalog`.
    pub(crate) fn in_language(&self, catalog: &str) -> String {
        let values: Vec<&str> = self.values.iter().map(String::as_str).collect();
        catalog::format(catalog, self.code, &values)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.in_language(catalog::ENGLISH))
    }
}

impl std::error::Error for Error {}
