//! Gathers all that is stored into a backup, a few games at a time.

use super::contents::check_value;
use super::slot_format::write_slot;
use super::{GAMES_AT_ONCE, file};
use crate::session::storage::keys::{self, GameKey, KeyKind};
use crate::session::storage::{GameStore, SlotGame, StoredGame};
use crate::session::{Entries, GameInfo, Slot, Store, Unread};

pub struct Export {
    games: Vec<(&'static GameInfo, u64)>,
    done: usize,
    entries: Entries,
}

impl Export {
    pub fn begin(store: &Store, all: &'static [&GameInfo]) -> Result<Self, Unread> {
        let mut folders = vec![keys::SETTINGS.to_owned()];
        for info in all {
            folders.push(keys::small_values(info.id));
            folders.push(keys::headers(info.id));
        }
        store.need(&folders)?;
        let mut export = Self {
            games: Vec::new(),
            done: 0,
            entries: Entries::new(),
        };
        for (name, text) in store.entries(keys::SETTINGS) {
            export.add(keys::SETTINGS.to_owned() + &name, text);
        }
        for &info in all {
            export.add_small_values(GameStore { store, info });
            let folder = keys::headers(info.id);
            for (name, _) in store.entries(&folder) {
                let id = GameKey::of(&(folder.clone() + &name)).map(|key| key.id);
                export.games.extend(id.map(|id| (info, id)));
            }
        }
        Ok(export)
    }

    /// How many games are done, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.games.len())
    }

    /// Returns the file once it is complete.
    pub fn advance(&mut self, store: &Store) -> Result<Option<String>, Unread> {
        let end = self.games.len().min(self.done + GAMES_AT_ONCE);
        let read = |&(info, id)| GameStore { store, info }.stored(id);
        // Collecting stops at no failure, so that all are asked for in one read.
        let stored: Vec<_> = self.games[self.done..end].iter().map(read).collect();
        for stored in stored {
            let (info, id) = self.games[self.done];
            if let Some(stored) = stored? {
                self.add_game(GameStore { store, info }, id, &stored);
            }
            self.done += 1;
        }
        store.release_records();
        Ok((end == self.games.len()).then(|| file::write(&self.entries)))
    }

    fn add_small_values(&mut self, games: GameStore) {
        let folder = keys::small_values(games.info.id);
        for (name, text) in games.store.entries(&folder) {
            let key = folder.clone() + &name;
            if KeyKind::of(&key) == Some(KeyKind::Slot) {
                self.add_dealt(games.info, &Slot::from_name(keys::split(&key).name), &text);
            } else if check_value(games.info, &key, &text).is_ok() {
                self.add(key, text);
            } else {
                self.set_aside(games.info, text);
            }
        }
    }

    fn add_dealt(&mut self, info: &GameInfo, slot: &Slot, text: &str) {
        let Some(SlotGame::Dealt(text)) = SlotGame::read(text) else {
            return;
        };
        let game = StoredGame::of_text(&text, None, info.computer_rivals);
        match game.and_then(|(_, game)| (info.replay)(&game)) {
            Ok(_) => self.add_slot(info, slot, &text),
            Err(_) => self.set_aside(info, text),
        }
    }

    fn add_game(&mut self, games: GameStore, id: u64, stored: &StoredGame) {
        let Ok(text) = (games.info.replay)(stored) else {
            return self.set_aside(games.info, stored.joined());
        };
        // Play goes on meanwhile, so a slot may have been written with an earlier game.
        let is_free = |slot: &Slot| {
            let key = games.key(KeyKind::Game, slot.name());
            !self.entries.contains_key(&key)
        };
        match games.slot_of(id).filter(is_free) {
            Some(slot) => self.add_slot(games.info, &slot, &text),
            None => self.add(games.key(KeyKind::Past, &id.to_string()), text),
        }
    }

    fn add_slot(&mut self, info: &GameInfo, slot: &Slot, text: &str) {
        let (base, note) = write_slot(text, info.slot_format, info.computer_rivals);
        self.add(KeyKind::Game.key(info.id, slot.name()), base.to_owned());
        if let Some(note) = note {
            self.add(info.note_key(slot), note);
        }
    }

    /// One damaged entry would make the whole file unrestorable, so it travels as unreadable.
    fn set_aside(&mut self, info: &GameInfo, text: String) {
        self.add(info.unreadable_key(&text), text);
    }

    fn add(&mut self, key: String, text: String) {
        self.entries.insert(key, text);
    }
}
