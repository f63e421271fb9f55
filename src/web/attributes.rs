//! Reads the element's attributes, and collects a complaint about each bad one.

use super::dom::Node;
use crate::Error;
use std::ops::RangeInclusive;

pub struct Attributes {
    host: Node,
    /// Each bad attribute's name, and what is wrong with it.
    pub errors: Vec<(&'static str, Error)>,
}

impl Attributes {
    pub fn of(host: Node) -> Self {
        Self { host, errors: Vec::new() }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.host.get_attribute(name)
    }

    /// The attribute's value as `parse` reads it, or `None` if it is missing or bad.
    pub fn parsed<T>(&mut self, name: &'static str, parse: impl FnOnce(&str) -> Result<T, Error>) -> Option<T> {
        parse(self.text(name)?.trim_ascii()).map_err(|error| self.errors.push((name, error))).ok()
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Option<usize> {
        self.parsed(name, |text| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| Error::new("bad-number").quoting(text).with(*range.start()).with(*range.end()))
        })
    }

    pub fn one_of(&mut self, name: &'static str, choices: &[&'static str]) -> Option<&'static str> {
        self.parsed(name, |text| {
            let choice = choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(text));
            choice.ok_or_else(|| Error::new("bad-choice").quoting(text).with(choices.join(", ")))
        })
    }
}
