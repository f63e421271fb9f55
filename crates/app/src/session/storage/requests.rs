//! What a store asks of its database, and what that answers.

use super::keys::Entries;

/// Each read or write is one transaction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Every entry in these folders.
    Read(Vec<String>),
    /// All of these changes or, if any key does not hold its `before`, none.
    Write(Vec<Change>),
    /// Remove these from `localStorage`, unless any has changed. It needs no answer.
    Forget(Entries),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    pub before: String,
    pub after: String,
}

pub enum Answer {
    Read(Entries),
    Written,
    /// Another tab wrote one of the keys first.
    Conflict,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Full,
    Denied,
}
