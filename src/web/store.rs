//! `localStorage` under one prefix, with writes that cannot fail.
//!
//! What cannot be written waits in memory, in order, and reads see it there. So the games run the
//! same code whether storage works, is full, is denied or was never asked for. The memory belongs
//! to the element, so it outlives a removal from the page, and the panels share it.

use super::dom::window;
use super::shell::Shell;
use crate::rng;
use js_sys::{Array, Map, Object};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[derive(Clone)]
pub struct Store {
    /// The `storage-key` and a colon, or nothing if there is no key.
    prefix: String,
    disk: Option<Storage>,
    /// Full key to the fields of a [`Waiting`], oldest first.
    waiting: Map,
}

/// A write that storage has yet to take. `None` is no value.
struct Waiting {
    value: Option<String>,
    /// What storage had when it began to wait.
    before: Option<String>,
    /// It relies on no other write, so it may go ahead of one that has failed.
    stands_alone: bool,
}

/// `localStorage`, unless even looking at it throws.
pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Store {
    pub fn open(shell: &Shell) -> Self {
        let key = shell.host().get_attribute("storage-key").filter(|key| !key.is_empty());
        let disk = key.as_ref().and_then(|_| local_storage());
        Self { prefix: key.map_or_else(String::new, |key| key + ":"), disk, waiting: shell.memory() }
    }

    pub fn prefix(&self) -> &str {
        &self.prefix
    }

    fn full_key(&self, key: &str) -> String {
        self.prefix.clone() + key
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let key = self.full_key(key);
        self.waiting(&key).map_or_else(|| self.on_disk(&key), |write| write.value)
    }

    fn on_disk(&self, full_key: &str) -> Option<String> {
        self.disk.as_ref()?.get_item(full_key).ok()?
    }

    fn waiting(&self, full_key: &str) -> Option<Waiting> {
        let fields = (self.waiting.size() > 0).then(|| self.waiting.get(&JsValue::from_str(full_key)))?;
        let fields: &Array = (!fields.is_undefined()).then(|| fields.unchecked_ref())?;
        let [value, before, stands_alone] = [0, 1, 2].map(|index| fields.get(index));
        Some(Waiting { value: value.as_string(), before: before.as_string(), stands_alone: stands_alone.is_truthy() })
    }

    /// A stored score or count. Anything else reads as 0.
    pub fn number(&self, key: &str) -> u64 {
        self.get(key).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// Stores `number` unless a higher one is there, perhaps from another tab.
    pub fn raise(&self, key: &str, number: u64) {
        if number > self.number(key) {
            self.enqueue(key, Some(&number.to_string()), true);
        }
    }

    pub fn set(&self, key: &str, value: &str) {
        self.enqueue(key, Some(value), false);
    }

    pub fn remove(&self, key: &str) {
        self.enqueue(key, None, false);
    }

    /// Keeps a save that cannot be read, for a later release or a person to recover.
    pub fn set_aside(&self, prefix: &str, unreadable: &str) {
        self.set(&format!("{prefix}{}", rng::hash(unreadable.as_bytes())), unreadable);
    }

    /// Returns whether storage took it.
    fn write(&self, full_key: &str, value: Option<&str>) -> bool {
        let write =
            |disk: &Storage| value.map_or_else(|| disk.remove_item(full_key), |value| disk.set_item(full_key, value));
        self.disk.as_ref().is_some_and(|disk| write(disk).is_ok())
    }

    fn enqueue(&self, key: &str, value: Option<&str>, stands_alone: bool) {
        // Otherwise this write would yield along with older ones that another tab has overtaken.
        self.flush();
        let key = self.full_key(key);
        if self.waiting.size() == 0 && self.write(&key, value) {
            return;
        }
        let before = self.waiting(&key).map_or_else(|| self.on_disk(&key), |write| write.before);
        self.stop_waiting(&key);
        self.waiting.set(&JsValue::from_str(&key), &Array::of3(&value.into(), &before.into(), &stands_alone.into()));
        self.flush();
    }

    fn stop_waiting(&self, full_key: &str) {
        self.waiting.delete(&JsValue::from_str(full_key));
    }

    /// The keys that begin with `start`, in no order. Some may have been removed.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = self.waiting_keys();
        if let Some(disk) = &self.disk {
            keys.retain(|key| self.on_disk(key).is_none());
            keys.append(&mut self.ours(Object::keys(disk)));
        }
        keys.iter()
            .filter_map(|key| key.strip_prefix(&self.prefix))
            .filter(|key| key.starts_with(start))
            .map(String::from)
            .collect()
    }

    /// The memory also holds what was played under any earlier `storage-key`.
    fn ours(&self, full_keys: Array) -> Vec<String> {
        full_keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(&self.prefix)).collect()
    }

    fn waiting_keys(&self) -> Vec<String> {
        if self.waiting.size() == 0 { Vec::new() } else { self.ours(Array::from(&self.waiting.keys())) }
    }

    /// Writes what is waiting. After a failure only best scores go on, so what is stored is never
    /// ahead of something that it relies on: an old game is filed before a new one takes its place.
    ///
    /// Waiting writes hide what another tab has stored since, so call this before reading what you
    /// will change. Do not call it just to look: it may drop a game that the player could still back up.
    pub fn flush(&self) {
        if self.disk.is_none() {
            return;
        }
        let keys = self.waiting_keys();
        // Another tab has saved while we could not. What it saved must not be overwritten.
        let is_overtaken =
            keys.iter().any(|key| self.waiting(key).is_some_and(|write| write.before != self.on_disk(key)));
        let mut has_failed = false;
        for key in &keys {
            let Some(Waiting { value, before, stands_alone }) = self.waiting(key) else { continue };
            let yields = is_overtaken && (before.is_some() || self.on_disk(key).is_some());
            let is_done = yields || (stands_alone || !has_failed) && self.write(key, value.as_deref());
            if is_done { self.stop_waiting(key) } else { has_failed = true }
        }
    }

    /// Whether storage is there, but has refused this key so far.
    pub fn is_waiting(&self, key: &str) -> bool {
        self.disk.is_some() && self.waiting(&self.full_key(key)).is_some()
    }

    /// Whether the page asked for saving, and something is not saved.
    pub fn is_behind(&self) -> bool {
        !self.prefix.is_empty() && !self.waiting_keys().is_empty()
    }

    /// Removes `spare` keys, first to last, until what is waiting fits. Returns whether any went.
    /// If removing them all would not be enough, they all stay.
    pub fn make_room(&self, spare: impl Iterator<Item = String>) -> bool {
        let Some(disk) = &self.disk else { return false };
        let mut removed = Vec::new();
        for key in spare.map(|key| self.full_key(&key)) {
            let Some(value) = self.on_disk(&key).filter(|_| self.waiting(&key).is_none()) else { continue };
            // Storage that refuses a write needing no space is broken, not full.
            if !self.is_behind() || disk.set_item(&key, &value).is_err() {
                break;
            }
            let _ = disk.remove_item(&key);
            removed.push((key, value));
            self.flush();
        }
        if self.is_behind() {
            removed.retain(|(key, value)| disk.set_item(key, value).is_err());
        }
        !removed.is_empty()
    }
}
