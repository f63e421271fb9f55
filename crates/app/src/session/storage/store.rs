//! The part of the database that is in memory, with the changes that have yet to reach it.
//!
//! Reads see a change at once. So the same code runs whether storage works, is full, is denied or was never
//! asked for. An empty value is the same as none.

use super::keys::{self, is_in_any};
use super::requests::Failure;
use super::state::{News, Retry, State};
use std::cell::RefCell;

/// What was wanted is not in memory yet. It has been asked for, and a later try will find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unread;

pub struct Store {
    name: Option<String>,
    pub(super) state: RefCell<State>,
}

impl Store {
    /// `name` is the `storage-key`. Without one there is no database, and nothing is amiss.
    pub fn new(name: Option<String>) -> Self {
        Self {
            name,
            state: RefCell::default(),
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Why something is not saved.
    pub fn failure(&self) -> Option<Failure> {
        self.state.borrow().failure
    }

    /// Whether the database may hold more than is in memory of the folders that count as read.
    pub(crate) fn has_missed_read(&self) -> bool {
        !self.state.borrow().missed.is_empty()
    }

    /// The same, of one folder.
    pub(crate) fn has_missed(&self, folder: &str) -> bool {
        is_in_any(folder, &self.state.borrow().missed)
    }

    pub(crate) fn get(&self, key: &str) -> String {
        self.state.borrow().get(key).to_owned()
    }

    /// Anything but a number reads as 0.
    pub(crate) fn number(&self, key: &str) -> u64 {
        self.state.borrow().get(key).parse().unwrap_or(0)
    }

    /// The keys that begin with `start`, without it, and their values.
    pub(crate) fn entries(&self, start: &str) -> Vec<(String, String)> {
        let state = self.state.borrow();
        let entries = state.starting_with(start);
        entries
            .map(|(key, value)| (key[start.len()..].to_owned(), value.clone()))
            .collect()
    }

    /// Returns whether that is a change.
    pub(crate) fn set(&self, key: &str, value: &str) -> bool {
        let mut state = self.state.borrow_mut();
        if state.get(key) == value {
            return false;
        }
        let old = state.put(key, value.to_owned());
        if self.name.is_some() {
            let stored = state.forget_change(key).unwrap_or(old);
            state.unsent.insert(key.to_owned(), stored);
        }
        true
    }

    pub(crate) fn remove(&self, key: &str) {
        self.set(key, "");
    }

    /// Whether the database has yet to answer a change of that key.
    pub(crate) fn is_pending(&self, key: &str) -> bool {
        self.state.borrow().is_pending(key)
    }

    pub(crate) fn is_refused(&self, key: &str) -> bool {
        self.state.borrow().refused.contains_key(key)
    }

    /// Whether it is pending or refused.
    pub(crate) fn is_unsaved(&self, key: &str) -> bool {
        self.state.borrow().has_change(key)
    }

    /// The player is in this tab, so nothing need be held back for another's sake.
    pub(crate) fn note_use(&self) {
        self.state.borrow_mut().is_left = false;
    }

    /// Sends the refused changes again.
    pub(crate) fn retry(&self) {
        let mut state = self.state.borrow_mut();
        if !state.refused.is_empty() {
            state.retry = Retry::Now;
        }
    }

    /// Fails unless all those folders are in memory. They are then read in one go, so that they agree.
    pub(crate) fn need(&self, folders: &[String]) -> Result<(), Unread> {
        let is_loaded = |folder: &String| is_in_any(folder, &self.state.borrow().loaded);
        if self.name.is_none() || folders.iter().all(is_loaded) {
            return Ok(());
        }
        self.read_again(folders);
        Err(Unread)
    }

    /// Until the answer comes, reads see what they did before.
    pub(crate) fn read_again(&self, folders: &[String]) {
        if self.name.is_some() {
            self.state.borrow_mut().want(folders);
        }
    }

    /// Fails unless those folders came in the very last read, and so agree with each other.
    pub(crate) fn need_afresh(&self, folders: &[String]) -> Result<(), Unread> {
        let was_read = |folder: &String| is_in_any(folder, &self.state.borrow().last_read);
        if self.name.is_none() || folders.iter().all(was_read) {
            return Ok(());
        }
        self.read_again(folders);
        Err(Unread)
    }

    /// The same, for a value that looks wrong. Once it has been seen in such a read, it needs no other.
    pub(crate) fn confirm(&self, value: &String, folders: &[String]) -> Result<(), Unread> {
        if !self.state.borrow().confirmed.contains(value) {
            self.need_afresh(folders)?;
            self.state.borrow_mut().confirmed.push(value.clone());
        }
        Ok(())
    }

    /// Another tab has written in those folders.
    pub fn hear_of(&self, folders: &[String]) {
        let mut state = self.state.borrow_mut();
        state.note_other_tab(folders);
        let mut folders = folders.to_vec();
        folders.retain(|folder| is_in_any(folder, &state.loaded) || state.is_reading(folder));
        state.want(&folders);
    }

    /// For when this tab may have missed what others have written.
    pub fn read_all_again(&self) {
        let mut state = self.state.borrow_mut();
        let loaded = state.loaded.clone();
        state.want(&loaded);
    }

    /// Keeps those folders in memory, in place of those that were pinned before.
    pub(crate) fn pin(&self, folders: Vec<String>) -> Result<(), Unread> {
        let outcome = self.need(&folders);
        self.state.borrow_mut().pinned = folders;
        outcome
    }

    /// Frees the records that the database holds, unless they are pinned.
    pub(crate) fn release_records(&self) {
        if self.name.is_none() {
            return;
        }
        let state = &mut *self.state.borrow_mut();
        let records = state.starting_with(keys::RECORDS);
        let mut spare: Vec<String> = records.map(|(key, _)| key.clone()).collect();
        spare.retain(|key| !state.pinned.contains(key) && !state.has_change_in_game(key));
        for key in spare {
            state.values.remove(&key);
        }
        state
            .loaded
            .retain(|folder| !folder.starts_with(keys::RECORDS) || state.pinned.contains(folder));
    }

    pub(crate) fn tell(&self, news: News) {
        self.state.borrow_mut().news.push(news);
    }

    pub(crate) fn take_news(&self) -> Vec<News> {
        std::mem::take(&mut self.state.borrow_mut().news)
    }
}
