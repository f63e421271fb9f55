//! `localStorage` under one prefix, with writes that cannot fail.
//!
//! What cannot be written waits in memory, in order, and reads see it there. So the games run the
//! same code whether storage works, is full, is denied or was never asked for. The memory belongs
//! to the element, so it outlives a removal from the page, and the panels share it.

use super::dom::window;
use super::shell::Shell;
use crate::rng;
use js_sys::{Array, Map, Object};
use wasm_bindgen::JsValue;
use web_sys::Storage;

#[derive(Clone)]
pub struct Store {
    /// The `storage-key` and a colon, or nothing if there is no key.
    prefix: String,
    disk: Option<Storage>,
    /// Full key to value, or to `null` for a removal, oldest first.
    waiting: Map,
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
        let waiting = self.waiting.get(&JsValue::from_str(&key));
        if waiting.is_undefined() { self.disk.as_ref()?.get_item(&key).ok()? } else { waiting.as_string() }
    }

    /// A stored score or count. Anything else reads as 0.
    pub fn number(&self, key: &str) -> u64 {
        self.get(key).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// Stores `number` unless a higher one is there, perhaps from another tab.
    pub fn raise(&self, key: &str, number: u64) {
        if number > self.number(key) {
            self.set(key, &number.to_string());
        }
    }

    pub fn set(&self, key: &str, value: &str) {
        self.enqueue(key, &JsValue::from_str(value));
    }

    pub fn remove(&self, key: &str) {
        self.enqueue(key, &JsValue::NULL);
    }

    /// Keeps a save that cannot be read, for a later release or a person to recover.
    pub fn set_aside(&self, prefix: &str, unreadable: &str) {
        self.set(&format!("{prefix}{}", rng::hash(unreadable.as_bytes())), unreadable);
    }

    fn enqueue(&self, key: &str, value: &JsValue) {
        let key = JsValue::from_str(&self.full_key(key));
        self.waiting.delete(&key);
        self.waiting.set(&key, value);
        self.flush();
    }

    /// The keys that begin with `start`, in no order. Some may have been removed.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let stored = self.disk.as_ref().map_or_else(Array::new, |disk| Object::keys(disk));
        let only_waiting = self.waiting_keys().filter(|key| !stored.includes(key, 0));
        let keys = stored.iter().chain(only_waiting).filter_map(|key| key.as_string());
        let ours = keys.filter_map(|key| Some(key.strip_prefix(&self.prefix)?.to_owned()));
        ours.filter(|key| key.starts_with(start)).collect()
    }

    fn waiting_keys(&self) -> impl Iterator<Item = JsValue> {
        Array::from(&self.waiting.keys()).into_iter()
    }

    /// Writes what is waiting. It stops at the first failure, so what is stored is never ahead of
    /// something that it relies on: an old game is filed before a new one takes its place.
    fn flush(&self) {
        let Some(disk) = &self.disk else { return };
        for key in self.waiting_keys() {
            let name = key.as_string().unwrap_or_default();
            let written = match self.waiting.get(&key).as_string() {
                Some(value) => disk.set_item(&name, &value),
                None => disk.remove_item(&name),
            };
            if written.is_err() {
                return;
            }
            self.waiting.delete(&key);
        }
    }

    /// Whether the page asked for saving, and something is not saved.
    pub fn is_behind(&self) -> bool {
        !self.prefix.is_empty() && self.waiting.size() > 0
    }

    /// Removes `spare` keys, first to last, until what is waiting fits. Returns whether any went.
    /// If removing them all would not be enough, they all stay.
    pub fn make_room(&self, spare: impl Iterator<Item = String>) -> bool {
        let Some(disk) = &self.disk else { return false };
        let mut removed = Vec::new();
        for key in spare.map(|key| self.full_key(&key)) {
            let Ok(Some(value)) = disk.get_item(&key) else { continue };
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
