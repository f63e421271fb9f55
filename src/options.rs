//! Reads the options that choose a game, such as an element's attributes.
//!
//! ```
//! use tilecade::g2048::options::read_size;
//! use tilecade::options::Options;
//!
//! let get = |name: &str| (name == "rows").then(|| "5".to_owned());
//! let size = read_size(&mut Options::new(&get)).expect("one side is given");
//! assert_eq!((size.rows(), size.cols()), (5, 4));
//! ```

use crate::{Cause, Error, Seed};
use std::ops::RangeInclusive;

/// Named texts. A bad one counts as missing, and is noted in [`Self::problems`].
pub struct Options<'a> {
    get: &'a dyn Fn(&str) -> Option<String>,
    /// What was wrong with the options that have been read.
    pub problems: Vec<Problem>,
}

/// Why an option was ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The option's name, or `None` where several do not fit together.
    pub name: Option<&'static str>,
    /// What is wrong.
    pub error: Error,
}

impl<'a> Options<'a> {
    /// `get` gives the option with a name, if there is one.
    pub fn new(get: &'a dyn Fn(&str) -> Option<String>) -> Self {
        Self {
            get,
            problems: Vec::new(),
        }
    }

    /// The option as it was written.
    pub fn text(&self, name: &str) -> Option<String> {
        (self.get)(name)
    }

    /// The `seed` option, which may be any text.
    pub fn seed(&self) -> Option<Seed> {
        self.text("seed").as_deref().map(Seed::from)
    }

    /// The option as `parse` reads it, without the spaces around it.
    pub fn parsed<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Option<T> {
        match parse(self.text(name)?.trim_ascii()) {
            Ok(value) => Some(value),
            Err(error) => {
                let name = Some(name);
                self.problems.push(Problem { name, error });
                None
            }
        }
    }

    /// The option, if it is a whole number in that range.
    pub fn number(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Option<usize> {
        self.parsed(name, |text| read_number(text, &range))
    }

    /// The place of the option among `choices`.
    pub fn choice(&mut self, name: &'static str, choices: &[&str]) -> Option<usize> {
        self.parsed(name, |text| read_choice(text, choices))
    }
}

/// Reads a whole number in that range.
pub fn read_number(text: &str, range: &RangeInclusive<usize>) -> Result<usize, Error> {
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(Error::new(Cause::BadNumber)
            .quoting(text)
            .with(range.start())
            .with(range.end())),
    }
}

/// Gives the place of `text` among `choices`, in either letter case.
pub fn read_choice(text: &str, choices: &[&str]) -> Result<usize, Error> {
    let is_meant = |choice: &&str| choice.eq_ignore_ascii_case(text);
    if let Some(index) = choices.iter().position(is_meant) {
        return Ok(index);
    }
    // `join` would make the small games' wasm larger.
    let mut list = String::new();
    for choice in choices {
        list += if list.is_empty() { "" } else { ", " };
        list += choice;
    }
    Err(Error::new(Cause::BadChoice).quoting(text).with(list))
}
