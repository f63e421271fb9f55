//! What a store holds, and how far each of its changes has got.

use super::keys::{self, Entries, is_in_any};
use super::requests::{Change, Failure, Request};
use tilecade_words::Error;

#[derive(Default)]
pub(super) struct State {
    pub values: Entries,
    /// Each key that is to be written, with the value that the database is thought to hold.
    pub unsent: Entries,
    /// The same, for those that the database would not take. They wait apart, so that they hold up no others.
    pub refused: Entries,
    /// The folders that have been read, and those that are to be read.
    pub loaded: Vec<String>,
    pub wanted: Vec<String>,
    pub last_read: Vec<String>,
    /// The values that [`Store::confirm`] has passed.
    pub confirmed: Vec<String>,
    /// The folders that [`Store::release_records`] leaves.
    pub pinned: Vec<String>,
    /// The one request that is under way.
    pub sent: Option<Request>,
    /// Reads and writes take turns, so that neither starves.
    pub is_reads_turn: bool,
    pub retry: Retry,
    pub was_last_write_made: bool,
    pub failure: Option<Failure>,
    /// Another tab has written since the player last acted in this one.
    pub is_left: bool,
    /// The folders that count as read, though the database would not give them.
    pub missed: Vec<String>,
    pub news: Vec<News>,
}

/// When to send the refused changes again.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Retry {
    #[default]
    WhenAsked,
    AfterSuccess,
    Now,
    UnderWay,
}

/// What happened between two commands, and the session must hear of.
pub enum News {
    /// Another tab moved in a game at the same time. The copy that had the old header is stored under a new id.
    WentApart {
        old_header: String,
        new_header: String,
        new_id: u64,
    },
    Unreadable(Error),
}

impl State {
    pub fn get(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    /// Returns the old value.
    pub fn put(&mut self, key: &str, value: String) -> String {
        let old = if value.is_empty() {
            self.values.remove(key)
        } else {
            self.values.insert(key.to_owned(), value)
        };
        old.unwrap_or_default()
    }

    pub fn starting_with(&self, start: &str) -> impl Iterator<Item = (&String, &String)> {
        let from_start = self.values.range(start.to_owned()..);
        from_start.take_while(move |(key, _)| key.starts_with(start))
    }

    /// Returns the value that the change was to replace.
    pub fn forget_change(&mut self, key: &str) -> Option<String> {
        self.unsent.remove(key).or(self.refused.remove(key))
    }

    pub fn has_change_in_game(&self, record: &str) -> bool {
        let header = keys::GameKey::of(record).map(keys::GameKey::header);
        self.has_change(record) || header.is_some_and(|header| self.has_change(&header))
    }

    pub fn has_change(&self, key: &str) -> bool {
        self.is_pending(key) || self.refused.contains_key(key)
    }

    pub fn is_pending(&self, key: &str) -> bool {
        let is_sent = self.writing().iter().any(|change| change.key == key);
        is_sent || self.unsent.contains_key(key)
    }

    pub fn want(&mut self, folders: &[String]) {
        for folder in folders {
            if !is_in_any(folder, &self.wanted) {
                self.wanted.push(folder.clone());
            }
        }
    }

    pub fn writing(&self) -> &[Change] {
        match &self.sent {
            Some(Request::Write(changes)) => changes,
            _ => &[],
        }
    }

    pub fn is_reading(&self, folder: &str) -> bool {
        matches!(&self.sent, Some(Request::Read(folders)) if is_in_any(folder, folders))
    }

    pub fn has_request(&self) -> bool {
        !self.wanted.is_empty() || self.has_write()
    }

    pub fn has_write(&self) -> bool {
        !self.unsent.is_empty() || self.retry == Retry::Now
    }
}
