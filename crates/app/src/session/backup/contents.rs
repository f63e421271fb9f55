//! Sorts a backup's entries, or those that an older release stored, into games and small values.

use super::file::{self, bad_entry};
use crate::session::storage::keys::{self, KeyKind};
use crate::session::storage::{StoredGame, values};
use crate::session::{Entries, GameInfo, Slot, Summary};
use tilecade::Cause;
use tilecade_words::Error;

pub struct Contents {
    pub(super) all: &'static [&'static GameInfo],
    pub(super) games: Vec<Incoming>,
    /// Each under its key in the store.
    pub(super) values: Entries,
    /// What could not be read is among the values, as unreadable.
    damage: Option<Damage>,
}

pub(super) struct Incoming {
    pub info: &'static GameInfo,
    /// The entry that it came from.
    pub key: String,
    pub id: u64,
    pub slot: Option<Slot>,
    pub game: StoredGame,
}

pub struct Damage {
    key: String,
    pub cause: Error,
}

impl Contents {
    /// `None` if the input is not meant as a backup. Only the games that are in slots have been replayed:
    /// [`Command::CheckBackup`](crate::session::Command::CheckBackup) does the rest.
    pub fn of_backup(input: &[u8], all: &'static [&GameInfo]) -> Result<Option<Self>, Error> {
        let Some(json) = file::json_in(input) else {
            return Ok(None);
        };
        let contents = Self::read(&file::read(&json)?, all);
        match contents.damage {
            Some(Damage { key, cause }) => Err(bad_entry(&key, cause)),
            None => Ok(Some(contents)),
        }
    }

    pub(crate) fn read(entries: &Entries, all: &'static [&GameInfo]) -> Self {
        let mut contents = Self {
            all,
            games: Vec::new(),
            values: Entries::new(),
            damage: None,
        };
        for (key, text) in entries {
            let owner = keys::split(key).game;
            if key.starts_with(keys::SETTINGS) {
                contents.offer(key, text);
            } else if let Some(info) = all.iter().find(|info| info.id == owner) {
                if let Err(cause) = contents.add(info, key, text, entries) {
                    contents.set_aside(info, key, text, cause);
                }
            } else {
                contents.note_damage(key, Cause::Damaged.into());
            }
        }
        contents.add_results();
        contents
    }

    pub(crate) fn damage(&self) -> Option<&Damage> {
        self.damage.as_ref()
    }

    /// Replays the game at that index.
    pub(super) fn check_game(&self, index: usize) -> Result<(), Error> {
        let Incoming {
            info, key, game, ..
        } = &self.games[index];
        (info.replay)(game).map_err(|cause| bad_entry(key, cause))?;
        Ok(())
    }

    fn add(
        &mut self,
        info: &'static GameInfo,
        key: &str,
        text: &str,
        entries: &Entries,
    ) -> Result<(), Error> {
        let keys::Parts { kind, name, .. } = keys::split(key);
        match kind.parse() {
            Ok(KeyKind::Game) => self.add_slot(info, key, &Slot::from_name(name), entries),
            Ok(KeyKind::Past) => self.add_game(info, key, text, None),
            // A note is read with its base.
            _ if kind == info.slot_format.note() => Ok(()),
            _ => {
                check_value(info, key, text)?;
                self.offer(key, text);
                Ok(())
            }
        }
    }

    fn add_slot(
        &mut self,
        info: &'static GameInfo,
        key: &str,
        slot: &Slot,
        entries: &Entries,
    ) -> Result<(), Error> {
        let base = &entries[key];
        let note = entries.get(&info.note_key(slot)).map(String::as_str);
        let read = (info.read_slot)(slot, base, note);
        if let Some(cause) = read.damage {
            let both = note.map_or(base.clone(), |note| format!("{base}\n{note}"));
            self.set_aside(info, key, &both, cause);
        }
        match read.text {
            Some(text) if read.is_worth_keeping => self.add_game(info, key, &text, Some(slot))?,
            Some(text) => self.offer(&KeyKind::Slot.key(info.id, slot.name()), &text),
            None => {}
        }
        Ok(())
    }

    fn add_game(
        &mut self,
        info: &'static GameInfo,
        key: &str,
        text: &str,
        slot: Option<&Slot>,
    ) -> Result<(), Error> {
        let (id, game) = StoredGame::of_text(text, None, info.computer_rivals)?;
        self.games.push(Incoming {
            info,
            key: key.to_owned(),
            id,
            slot: slot.cloned(),
            game,
        });
        Ok(())
    }

    /// Older releases found the best runs and the firsts in the history. They dated a peak by its game's start.
    fn add_results(&mut self) {
        let is_first = |key: &String| KeyKind::of(key) == Some(KeyKind::First);
        let has_firsts = self.values.keys().any(is_first);
        let games = std::mem::take(&mut self.games);
        for Incoming { info, game, .. } in &games {
            let Ok((summary, _)) = Summary::read(&game.header, info.computer_rivals) else {
                continue;
            };
            if let Some(key) = info.run_key(&summary) {
                self.offer(&key, &game.record);
            }
            if !has_firsts && let Some(key) = info.first_key(&summary) {
                self.offer(&key, &summary.meta.started.to_string());
            }
        }
        self.games = games;
    }

    fn offer(&mut self, key: &str, text: &str) {
        let held = self.values.get(key).map_or("", String::as_str);
        if values::is_better(key, text, held) {
            self.values.insert(key.to_owned(), text.to_owned());
        }
    }

    fn set_aside(&mut self, info: &GameInfo, key: &str, text: &str, cause: Error) {
        self.offer(&info.unreadable_key(text), text);
        self.note_damage(key, cause);
    }

    fn note_damage(&mut self, key: &str, cause: Error) {
        let key = key.to_owned();
        self.damage.get_or_insert(Damage { key, cause });
    }
}

pub(super) fn check_value(info: &GameInfo, key: &str, text: &str) -> Result<(), Error> {
    match KeyKind::of(key) {
        Some(KeyKind::Best | KeyKind::First) => {
            text.parse::<u64>().map_err(|_| Cause::Damaged)?;
        }
        Some(KeyKind::Run) => {
            let (_, game) = StoredGame::of_text(text, None, info.computer_rivals)?;
            (info.replay)(&game)?;
        }
        Some(KeyKind::Daily | KeyKind::Late) => {
            Summary::read(text, info.computer_rivals)?;
        }
        // Only a game can take a slot.
        Some(KeyKind::Slot) => return Err(Cause::Damaged.into()),
        _ => {}
    }
    Ok(())
}
