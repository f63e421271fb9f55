//! The one error type: a cause, and the values that make it specific.

use crate::Cause;
use std::fmt;

/// Why some input was refused. It displays as an English sentence that names the cause.
///
/// ```
/// use tilecade::{Cause, g2048::Size};
///
/// let error = Size::new(9, 4).unwrap_err();
/// assert_eq!(error.kind(), Cause::BadSize);
/// assert_eq!(error.code(), "bad-size");
/// assert_eq!(error.to_string(), "A board has 2 to 8 rows and columns, not 9×4.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    values: Vec<String>,
}

impl Error {
    /// What went wrong. The name `cause` would hide the standard trait's method.
    pub fn kind(&self) -> Cause {
        self.cause
    }

    /// A stable name for the cause, for programs to match on. The sentence may be reworded.
    pub fn code(&self) -> &'static str {
        self.cause.code()
    }

    /// What fills the gaps in the cause's sentence, or in a translation of it.
    pub fn values(&self) -> &[String] {
        &self.values
    }

    pub(crate) fn new(cause: Cause) -> Self {
        Self {
            cause,
            values: Vec::new(),
        }
    }

    /// Adds the sentence's next value.
    pub(crate) fn with(mut self, value: impl ToString) -> Self {
        self.values.push(value.to_string());
        self
    }

    /// Adds someone's input as the next value.
    pub(crate) fn quoting(self, input: &str) -> Self {
        self.with(crate::text::excerpt(input))
    }

    /// What it displays as, if an option or an argument is at fault.
    #[cfg(all(
        target_arch = "wasm32",
        any(feature = "mount-2048", feature = "mount-snake")
    ))]
    pub(crate) fn option_sentence(&self) -> String {
        self.fill(self.cause.option_sentence())
    }

    /// Puts the values in for `{0}`, `{1}` and so on. It takes one pass, as a value may have braces of its own.
    fn fill(&self, sentence: &str) -> String {
        let mut filled = String::new();
        let mut letters = sentence.chars();
        while let Some(letter) = letters.next() {
            if letter != '{' {
                filled.push(letter);
                continue;
            }
            let index = letters.next().and_then(|digit| digit.to_digit(10));
            if let Some(value) = index.and_then(|index| self.values.get(index as usize)) {
                filled += value;
            }
            // The closing brace.
            letters.next();
        }
        filled
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.fill(self.cause.sentence()))
    }
}

impl std::error::Error for Error {}
