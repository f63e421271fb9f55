//! A copy of a store, with as much room as the real one, on which to try a change before making it.

use super::store::ByKey;
use super::{Disk, Refusal, Store};
use std::cell::{Cell, RefCell};

struct Rehearsal {
    entries: RefCell<ByKey<String>>,
    room: Cell<usize>,
}

/// Room beyond `enough` is not looked for.
pub fn copy_of(store: &Store, enough: usize) -> Store {
    let entries = store
        .entries("")
        .into_iter()
        .map(|(key, value)| (store.full_key(&key), value))
        .collect();
    let copy = Rehearsal {
        entries: RefCell::new(entries),
        room: Cell::new(room_in(store, enough)),
    };
    Store::new(
        Some(store.name().unwrap_or_default().to_owned()),
        Some(Box::new(copy)),
    )
}

fn room_in(store: &Store, enough: usize) -> usize {
    let (mut fits, mut too_much) = (0, enough + 1);
    let mut trial = enough;
    while trial > fits {
        if store.has_room_for(trial) {
            fits = trial;
        } else {
            too_much = trial;
        }
        trial = fits.midpoint(too_much);
    }
    fits
}

impl Rehearsal {
    /// The room that there would be without this key.
    fn room_without(&self, key: &str) -> usize {
        self.room.get()
            + self
                .entries
                .borrow()
                .get(key)
                .map_or(0, |value| key.len() + value.len())
    }
}

impl Disk for Rehearsal {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.room.set(
            self.room_without(key)
                .checked_sub(key.len() + value.len())
                .ok_or(Refusal::Full)?,
        );
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.room.set(self.room_without(key));
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}
