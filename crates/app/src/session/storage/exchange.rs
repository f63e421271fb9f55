//! Decides what a store asks of its database next, and what it makes of the answers.

use super::keys::{self, Entries, GameKey, KeyKind, is_in_any};
use super::requests::{Answer, Change, Failure, Request};
use super::state::{Retry, State};
use super::values::SlotGame;
use std::mem::take;

impl State {
    /// Call only when the last request has been answered.
    pub fn next_request(&mut self) -> Option<Request> {
        self.hold_back_if_left();
        if !self.wanted.is_empty() && (self.is_reads_turn || !self.has_write()) {
            self.is_reads_turn = false;
            self.sent = Some(Request::Read(take(&mut self.wanted)));
        } else if self.has_write() {
            self.is_reads_turn = true;
            self.sent = Some(Request::Write(self.take_batch()));
        }
        self.sent.clone()
    }

    fn take_batch(&mut self) -> Vec<Change> {
        let mut batch = take(&mut self.unsent);
        if batch.is_empty() {
            self.retry = Retry::UnderWay;
            batch = take(&mut self.refused);
        }
        let mut changes = Vec::new();
        for (key, before) in batch {
            for companion in self.companions(&key) {
                if let Some(before) = self.refused.remove(&companion) {
                    changes.push(self.change(companion, before));
                }
            }
            changes.push(self.change(key, before));
        }
        changes
    }

    /// A game's header is of no use without its record, and a reload finds it only by its slot.
    fn companions(&self, key: &str) -> Vec<String> {
        let Some(game) = GameKey::of(key) else {
            return Vec::new();
        };
        let mut companions = vec![game.record()];
        for (slot, value) in self.starting_with(&KeyKind::Slot.key(game.game, "")) {
            if SlotGame::read(value) == Some(SlotGame::Played(game.id)) {
                companions.push(slot.clone());
            }
        }
        companions
    }

    fn change(&self, key: String, before: String) -> Change {
        let after = self.get(&key).to_owned();
        Change { key, before, after }
    }

    /// Each key that has changed since the database last agreed, with the value that it held then.
    pub fn stored_values(&self) -> Entries {
        let mut stored = Entries::new();
        for (key, before) in self.refused.iter().chain(&self.unsent) {
            stored.insert(key.clone(), before.clone());
        }
        for change in self.writing() {
            stored.insert(change.key.clone(), change.before.clone());
        }
        stored
    }

    /// This tab's values for those keys. A game comes whole, even if only its header has changed.
    pub fn own_values(&self, stored: &Entries) -> Entries {
        let mut values = Entries::new();
        for key in stored.keys() {
            let record = GameKey::of(key).map(GameKey::record);
            for key in record.iter().chain([key]) {
                values.insert(key.clone(), self.get(key).to_owned());
            }
        }
        values
    }

    /// Returns this tab's values for the keys that another has changed first. The store now has the other's.
    pub fn take_answer(&mut self, answer: Answer) -> Entries {
        match (self.sent.take(), answer) {
            (Some(Request::Read(folders)), Answer::Read(entries)) => {
                return self.take_read(folders, entries);
            }
            (Some(Request::Read(folders)), Answer::Failed(failure)) => {
                self.miss_read(folders, failure);
            }
            (Some(Request::Write(changes)), Answer::Conflict) => self.take_conflict(changes),
            (Some(Request::Write(changes)), Answer::Failed(failure)) => {
                self.take_refusal(changes, failure);
            }
            _ => self.take_success(),
        }
        Entries::new()
    }

    fn take_success(&mut self) {
        self.was_last_write_made = true;
        if self.refused.is_empty() {
            self.recover();
        } else if self.retry == Retry::AfterSuccess {
            self.retry = Retry::Now;
        }
        self.want(&self.missed.clone());
    }

    /// A merge may have shown that the refused changes are stored already.
    pub fn notice_recovery(&mut self) {
        if self.refused.is_empty() && self.unsent.is_empty() {
            self.recover();
        }
    }

    fn recover(&mut self) {
        self.failure = None;
        self.retry = Retry::WhenAsked;
    }

    fn take_refusal(&mut self, changes: Vec<Change>, failure: Failure) {
        self.failure = Some(failure);
        // What fails while other writes succeed may be large, and is not worth sending after every move.
        self.retry = if self.retry == Retry::UnderWay && self.was_last_write_made {
            Retry::WhenAsked
        } else {
            Retry::AfterSuccess
        };
        self.was_last_write_made = false;
        for change in changes {
            let has_changed_again = self.unsent.contains_key(&change.key);
            if has_changed_again {
                self.unsent.insert(change.key, change.before);
            } else {
                self.refused.insert(change.key, change.before);
            }
        }
    }

    fn take_conflict(&mut self, changes: Vec<Change>) {
        self.is_reads_turn = true;
        for change in changes {
            self.want(&keys::folders_for(&change.key));
            self.unsent.insert(change.key, change.before);
        }
    }

    /// Play goes on as if the folders held no more than is in memory. No write can harm what they do hold,
    /// since each names the value that it replaces.
    fn miss_read(&mut self, folders: Vec<String>, failure: Failure) {
        self.missed.retain(|old| !is_in_any(old, &folders));
        self.missed.extend(folders.clone());
        self.mark_read(folders);
        // They may be waiting for this read, to settle a conflict.
        let changes = take(&mut self.unsent);
        for (key, before) in changes {
            self.refused.insert(key, before);
            self.failure = Some(failure);
            self.retry = Retry::AfterSuccess;
        }
    }

    fn take_read(&mut self, folders: Vec<String>, entries: Entries) -> Entries {
        self.missed.retain(|old| !is_in_any(old, &folders));
        let mut stored = self.stored_values();
        self.yield_slots(&entries, &mut stored);
        let own = self.own_values(&stored);
        for folder in &folders {
            let old = self.starting_with(folder);
            for key in old.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
                self.values.remove(&key);
            }
        }
        self.values.extend(entries);

        // A game's header names its record by a hash, so the header tells for both.
        let is_overtaken = |key: &String| {
            let mut its_folders = keys::folders_for(key).into_iter();
            let key = GameKey::of(key).map_or(key.clone(), GameKey::header);
            its_folders.all(|folder| is_in_any(&folder, &folders))
                && stored.get(&key).is_some_and(|it| it != self.get(&key))
        };
        let verdicts: Vec<bool> = own.keys().map(is_overtaken).collect();

        let mut overtaken = Entries::new();
        for ((key, value), is_overtaken) in own.into_iter().zip(verdicts) {
            if is_overtaken {
                self.forget_change(&key);
                overtaken.insert(key, value);
            } else {
                self.put_back(&key, value, &folders);
            }
        }
        self.mark_read(folders);
        overtaken
    }

    fn put_back(&mut self, key: &str, value: String, folders: &[String]) {
        let found = self.put(key, value);
        // A record that damage has parted from its header would otherwise be in conflict for ever.
        if key.starts_with(keys::RECORDS)
            && is_in_any(key, folders)
            && let Some(before) = self.unsent.get_mut(key)
        {
            *before = found;
        }
    }

    fn mark_read(&mut self, folders: Vec<String>) {
        for folder in &folders {
            if !is_in_any(folder, &self.loaded) {
                self.loaded.push(folder.clone());
            }
        }
        self.last_read = folders;
    }
}
