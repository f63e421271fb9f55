//! One game's part of the store: its stored games, the slots that say which are in progress, and its results.

use super::header::{Header, StoredGame};
use super::keys::{self, GameKey, KeyKind};
use super::{SlotGame, Store, Unread, values};
use crate::session::{Game, GameInfo, Saved, ScoreCategory, Slot, Summary};
use tilecade_words::Error;

#[derive(Clone, Copy)]
pub struct GameStore<'a> {
    pub store: &'a Store,
    pub info: &'static GameInfo,
}

impl GameStore<'_> {
    pub fn key(self, kind: KeyKind, name: &str) -> String {
        kind.key(self.info.id, name)
    }

    pub fn game_key(self, id: u64) -> GameKey<'static> {
        let game = self.info.id;
        GameKey { game, id }
    }

    /// The names and values of that kind.
    pub fn entries(self, kind: KeyKind) -> Vec<(String, String)> {
        self.store.entries(&self.key(kind, ""))
    }

    /// The settings, slots, bests and all else that is small.
    pub fn need_small_values(self) -> Result<(), Unread> {
        let folders = [keys::SETTINGS.into(), keys::small_values(self.info.id)];
        self.store.need(&folders)
    }

    pub fn in_slot(self, slot: &Slot) -> Option<SlotGame> {
        SlotGame::read(&self.store.get(&self.key(KeyKind::Slot, slot.name())))
    }

    pub fn set_slot(self, slot: &Slot, game: Option<&SlotGame>) {
        let value = game.map(SlotGame::write).unwrap_or_default();
        self.store
            .set(&self.key(KeyKind::Slot, slot.name()), &value);
    }

    /// Each slot that has a played game, with its id.
    pub fn in_progress(self) -> Vec<(Slot, u64)> {
        let slots = self.entries(KeyKind::Slot).into_iter();
        slots
            .filter_map(|(name, id)| Some((Slot::from_name(&name), id.parse().ok()?)))
            .collect()
    }

    pub fn slot_of(self, id: u64) -> Option<Slot> {
        let mut slots = self.in_progress().into_iter();
        Some(slots.find(|(_, held)| *held == id)?.0)
    }

    /// That game's header, or an empty text if it is not stored.
    pub fn header(self, id: u64) -> Result<String, Unread> {
        let key = self.game_key(id).header();
        self.store.need(&[keys::folder_of(&key).to_owned()])?;
        Ok(self.store.get(&key))
    }

    pub fn read_header(self, text: &str) -> Result<Header, Error> {
        Header::read(text, self.info.computer_rivals)
    }

    pub fn summary(self, id: u64) -> Result<Option<Summary>, Unread> {
        let header = self.read_header(&self.header(id)?);
        Ok(header.ok().map(|header| header.summary))
    }

    /// Every stored game whose header can be read, in no order.
    pub fn list(self) -> Result<Vec<Summary>, Unread> {
        let folder = keys::headers(self.info.id);
        self.store.need(std::slice::from_ref(&folder))?;
        let headers = self.store.entries(&folder).into_iter();
        let headers = headers.filter_map(|(_, text)| self.read_header(&text).ok());
        Ok(headers.map(|header| header.summary).collect())
    }

    pub fn stored(self, id: u64) -> Result<Option<StoredGame>, Unread> {
        let key = self.game_key(id);
        // In case it is there, both values are asked for at once.
        if self.header(id) == Ok(String::new()) {
            return Ok(None);
        }
        self.store.need(&key.folders())?;
        let game = self.in_memory(id);
        // The header may have been read after another tab wrote, and the record before.
        if !game.is_one_version(self.info.computer_rivals) {
            self.store.confirm(&game.header, &key.folders())?;
        }
        Ok(Some(game))
    }

    /// The same as [`Self::header`], for a game that is known to have been read or written.
    pub fn header_in_memory(self, id: u64) -> String {
        self.store.get(&self.game_key(id).header())
    }

    /// Whether only a part of the game could be read. It looks damaged, and is not.
    pub fn is_partly_read(self, id: u64) -> bool {
        let folders = self.game_key(id).folders();
        folders.iter().any(|folder| self.store.has_missed(folder))
            && !self.in_memory(id).is_one_version(self.info.computer_rivals)
    }

    pub fn in_memory(self, id: u64) -> StoredGame {
        StoredGame {
            header: self.header_in_memory(id),
            record: self.store.get(&self.game_key(id).record()),
        }
    }

    /// The game with that id, if it is stored and sound.
    pub fn find<G: Game>(self, id: u64) -> Result<Option<Saved<G>>, Unread> {
        let stored = self.stored(id)?;
        Ok(stored.and_then(|stored| stored.load(None).whole().ok()))
    }

    /// Writes over whatever has that id.
    pub fn write(self, id: u64, game: &StoredGame) {
        let key = self.game_key(id);
        self.store.set(&key.header(), &game.header);
        self.store.set(&key.record(), &game.record);
    }

    /// Returns the slot that it was in.
    pub fn delete(self, id: u64) -> Option<Slot> {
        let key = self.game_key(id);
        self.store.remove(&key.header());
        self.store.remove(&key.record());
        let slot = self.slot_of(id)?;
        self.set_slot(&slot, None);
        Some(slot)
    }

    /// Keeps a save that cannot be read, for a later release or a person to recover.
    pub fn set_aside(self, text: &str) {
        self.store.set(&self.info.unreadable_key(text), text);
    }

    pub fn best_key(self, rules: &str, category: ScoreCategory) -> String {
        let key = self.key(KeyKind::Best, rules);
        match category {
            ScoreCategory::Unaided => key,
            ScoreCategory::Assisted => key + ":assisted",
        }
    }

    /// Stores a best, a run or a first, unless a better one is there.
    pub fn offer(self, key: &str, value: &str) {
        values::offer(self.store, key, value);
    }
}
