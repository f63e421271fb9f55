//! A disk under one prefix, with writes that cannot fail.
//!
//! A write waits in memory until [`Store::flush`] gets it onto the disk, and reads see it there. So the
//! same code runs whether storage works, is full, is denied or was never asked for.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

/// The hasher is fixed, so that a seeded test meets the keys in the same order every time.
pub(super) type ByKey<T> = HashMap<String, T, BuildHasherDefault<DefaultHasher>>;

/// A value this long may well not fit twice.
const HUGE: usize = 50_000;

/// `localStorage`, or a map that fails on demand.
pub trait Disk {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    Broken,
}

/// The order of writing. After a failure the later turns wait, so what is stored is never ahead of
/// something that it relies on: an old game is filed before a new one takes its slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    /// A best score. It relies on nothing, and nothing relies on it.
    Best,
    History,
    Base,
    Note,
    /// Anything that is not a game. It gives way if another tab writes the same key first.
    Other,
}

struct Waiting {
    value: String,
    /// What the disk had when this began to wait.
    before: Option<String>,
    turn: Turn,
}

impl Waiting {
    fn is_game(&self) -> bool {
        matches!(self.turn, Turn::History | Turn::Base | Turn::Note)
    }
}

pub struct Store {
    name: Option<String>,
    disk: Option<Box<dyn Disk>>,
    waiting: RefCell<ByKey<Waiting>>,
    last_refusal: Cell<Option<Refusal>>,
    /// What [`Self::make_room`] has removed. It stays here, so that a backup can still have it.
    given_up: RefCell<Vec<(String, String)>>,
}

impl Store {
    /// `name` is the `storage-key`. Without one nothing is stored, and nothing is amiss.
    pub fn new(name: Option<String>, disk: Option<Box<dyn Disk>>) -> Self {
        let (disk, last_refusal) = (disk.filter(|_| name.is_some()), Cell::new(None));
        Self {
            disk,
            name,
            last_refusal,
            waiting: RefCell::default(),
            given_up: RefCell::default(),
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub(super) fn full_key(&self, key: &str) -> String {
        format!("{}:{key}", self.name().unwrap_or_default())
    }

    fn on_disk(&self, key: &str) -> Option<String> {
        self.disk.as_ref()?.get(&self.full_key(key))
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        self.waiting
            .borrow()
            .get(key)
            .map(|write| write.value.clone())
            .or_else(|| self.on_disk(key))
    }

    /// A stored score. Anything else reads as 0.
    pub(super) fn number(&self, key: &str) -> u64 {
        number(self.get(key)).max(number(self.on_disk(key)))
    }

    /// The keys that begin with `start`, without it, in no order.
    pub(super) fn keys(&self, start: &str) -> Vec<String> {
        let (waiting, prefix) = (self.waiting.borrow(), self.full_key(""));
        let stored = self
            .disk
            .as_ref()
            .map(|disk| disk.keys())
            .unwrap_or_default();
        let stored = stored
            .iter()
            .filter_map(|key| key.strip_prefix(&prefix))
            .filter(|key| !waiting.contains_key(*key));
        stored
            .chain(waiting.keys().map(String::as_str))
            .filter_map(|key| Some(key.strip_prefix(start)?.into()))
            .collect()
    }

    pub(super) fn set(&self, key: &str, value: &str, turn: Turn) {
        let mut waiting = self.waiting.borrow_mut();
        let before = waiting
            .remove(key)
            .map_or_else(|| self.on_disk(key), |write| write.before);
        waiting.insert(
            key.to_owned(),
            Waiting {
                value: value.to_owned(),
                before,
                turn,
            },
        );
    }

    /// Stores `score` unless a higher one is there, perhaps from another tab.
    pub(super) fn raise(&self, key: &str, score: u64) {
        if score > self.number(key) {
            self.set(key, &score.to_string(), Turn::Best);
        }
    }

    /// Gives up on a waiting write.
    pub(super) fn forget(&self, key: &str) {
        self.waiting.borrow_mut().remove(key);
    }

    pub(super) fn remove(&self, key: &str) {
        self.forget(key);
        if let Some(disk) = &self.disk {
            disk.remove(&self.full_key(key));
        }
    }

    /// Writes what is waiting, as far as the disk will take it.
    pub(super) fn flush(&self) {
        let Some(disk) = &self.disk else { return };
        let mut waiting = self.waiting.borrow_mut();
        for turn in [
            Turn::Best,
            Turn::History,
            Turn::Base,
            Turn::Note,
            Turn::Other,
        ] {
            let mut has_failed = false;
            waiting.retain(|key, write| {
                if write.turn != turn {
                    return true;
                }
                if self.is_outdated(key, write) {
                    return false;
                }
                let Err(refusal) = disk.set(&self.full_key(key), &write.value) else {
                    return false;
                };
                self.last_refusal.set(Some(refusal));
                has_failed = true;
                true
            });
            if has_failed && turn != Turn::Best {
                return;
            }
        }
    }

    /// Whether what another tab has written since should stand.
    fn is_outdated(&self, key: &str, write: &Waiting) -> bool {
        match write.turn {
            Turn::Best => number(self.on_disk(key)) >= number(Some(write.value.clone())),
            Turn::Other => self.on_disk(key) != write.before,
            Turn::History | Turn::Base | Turn::Note => false,
        }
    }

    /// Lends a huge value's room to the waiting writes, one of which is its copy. Between the two it is on
    /// no disk, but browsers commit the writes of one task together.
    pub(super) fn flush_in_place_of(&self, key: &str) {
        let (Some(disk), true) = (&self.disk, self.is_full()) else {
            return;
        };
        let Some(value) = self.on_disk(key).filter(|value| value.len() >= HUGE) else {
            return;
        };
        disk.remove(&self.full_key(key));
        self.flush();
        if self.is_refusing() && self.on_disk(key).is_none() {
            let _ = disk.set(&self.full_key(key), &value);
        }
    }

    /// Makes a change only if the disk takes it, and returns whether it did. Nothing else may be waiting.
    pub(super) fn attempt(&self, change: &mut dyn FnMut()) -> bool {
        change();
        self.flush();
        let is_refused = self.is_refusing();
        if is_refused {
            self.waiting.borrow_mut().clear();
        }
        !is_refused
    }

    /// Whether the page asked for saving, and something is not saved.
    pub fn is_behind(&self) -> bool {
        self.name.is_some() && !self.waiting.borrow().is_empty()
    }

    /// Whether there is a disk, and it has yet to take something.
    pub(super) fn is_refusing(&self) -> bool {
        self.disk.is_some() && self.is_behind()
    }

    fn is_full(&self) -> bool {
        self.is_behind() && self.last_refusal.get() == Some(Refusal::Full)
    }

    /// Whether that much more would fit. Browsers have no way to ask but to try.
    pub(super) fn has_room_for(&self, length: usize) -> bool {
        let (Some(disk), key) = (&self.disk, self.full_key("probe")) else {
            return true;
        };
        let outcome = disk.set(&key, &"0".repeat(length.saturating_sub(key.len())));
        disk.remove(&key);
        outcome != Err(Refusal::Full)
    }

    /// The keys that begin with `start`, with their values.
    pub(super) fn entries(&self, start: &str) -> Vec<(String, String)> {
        let keys = self
            .keys(start)
            .into_iter()
            .map(|rest| start.to_owned() + &rest);
        keys.filter_map(|key| self.get(&key).map(|value| (key, value)))
            .collect()
    }

    /// The same, of what has been removed to make room.
    pub(super) fn given_up(&self, start: &str) -> Vec<(String, String)> {
        self.given_up
            .borrow()
            .iter()
            .filter(|(key, _)| key.starts_with(start))
            .cloned()
            .collect()
    }

    /// Whether there is a disk, and it has yet to take this.
    pub(super) fn is_waiting(&self, key: &str) -> bool {
        self.disk.is_some() && self.waiting.borrow().contains_key(key)
    }

    /// Whether another tab has saved a game where one of ours is waiting to go.
    pub(super) fn is_overtaken(&self) -> bool {
        self.is_refusing()
            && self
                .waiting
                .borrow()
                .iter()
                .any(|(key, it)| it.is_game() && it.before != self.on_disk(key))
    }

    /// Removes `spare` keys, first to last, until what is waiting fits. Returns how many went.
    /// None goes unless the disk is full, and giving them all up would be enough.
    pub(super) fn make_room(&self, spare: &[String]) -> usize {
        let Some(disk) = &self.disk else { return 0 };
        let size = |key: &str, value: &Option<String>| {
            value.as_ref().map_or(0, |value| key.len() + value.len())
        };
        let growth = |(key, write): (&String, &Waiting)| {
            (self.full_key(key).len() + write.value.len())
                .saturating_sub(size(&self.full_key(key), &write.before))
        };
        let spare: Vec<&String> = spare.iter().filter(|key| !self.is_waiting(key)).collect();
        let needed: usize = self.waiting.borrow().iter().map(growth).sum();
        if needed
            > spare
                .iter()
                .map(|key| size(&self.full_key(key), &self.on_disk(key)))
                .sum()
        {
            return 0;
        }
        let mut removed = 0;
        for key in spare {
            let value = self.on_disk(key).unwrap_or_default();
            // Some browsers say "full" of a disk that takes nothing at all. Deleting would not help there.
            if !self.is_full() || disk.set(&self.full_key(key), &value).is_err() {
                break;
            }
            self.given_up.borrow_mut().push((key.clone(), value));
            self.remove(key);
            self.flush();
            removed += 1;
        }
        removed
    }
}

fn number(text: Option<String>) -> u64 {
    text.and_then(|text| text.parse().ok()).unwrap_or(0)
}
