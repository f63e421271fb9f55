//! The backup file: both games and the settings, restored by merging.
//!
//! **Stable:** every later release reads version 1. `docs/formats.md` has the layout.

use super::Menu;
use crate::g2048::formats::original::parse_json;
use crate::packing::damaged;
use crate::web::g2048::library::{CHOICE, DAILY, GAME, JOURNAL, PAST, UNREADABLE};
use crate::web::g2048::saved::{Saved, Summary};
use crate::web::g2048::slot::Slot;
use crate::web::panels::download;
use crate::{Error, rng, snake};
use serde_json::{Map, Value, json};

const MARKER: &str = "tilecade-backup";
const PREFIXES: [&str; 3] = ["2048:", "snake:", "setting:"];

pub fn recognises(text: &str) -> bool {
    text.starts_with('{') && text.contains(MARKER)
}

/// One checked entry of a backup.
enum Entry {
    /// A game of 2048, and its slot if it was in progress.
    Game(Option<Slot>, Box<Saved>),
    Best(u64),
    /// Taken unless a game of Snake is under way here.
    Snake(String),
    /// Taken only if there is nothing under its key yet.
    Other(String),
}

fn read_entry(key: &str, value: &Value) -> Result<Entry, Error> {
    let text = value.as_str().filter(|_| PREFIXES.iter().any(|prefix| key.starts_with(prefix))).ok_or_else(damaged)?;
    if let Some(slot) = key.strip_prefix(GAME) {
        let saved = Saved::read(text)?;
        let slot =
            Slot::from_name(slot).filter(|&slot| !matches!(slot, Slot::Own(rules) if rules != saved.game.rules()));
        return Ok(Entry::Game(Some(slot.ok_or_else(damaged)?), Box::new(saved)));
    }
    if key.starts_with(PAST) {
        return Ok(Entry::Game(None, Box::new(Saved::read(text)?)));
    }
    if key.contains(":best:") {
        return text.parse().map(Entry::Best).map_err(|_| damaged());
    }
    if key.starts_with(DAILY) {
        Summary::read(text)?;
    } else if key.starts_with("snake:game:") {
        return snake::record::read(text).map(|_| Entry::Snake(text.to_owned()));
    }
    Ok(Entry::Other(text.to_owned()))
}

fn is_under_way(record: String) -> bool {
    snake::record::read(&record).is_ok_and(|game| game.end().is_none() && game.level() > 0)
}

/// Whether `longer` has all that `shorter` has.
fn extends(longer: &Saved, shorter: &Saved) -> bool {
    longer.game.setup() == shorter.game.setup() && longer.game.line().starts_with(shorter.game.line())
}

impl Menu {
    pub(super) fn download_backup(&self) {
        let in_progress = self.games_in_progress();
        let (store, mut entries) = (self.dialog.store(), Map::new());
        for key in PREFIXES.iter().flat_map(|prefix| store.keys(prefix)) {
            let Some(text) = store.get(&key).filter(|_| !key.starts_with(JOURNAL) && !key.starts_with(GAME)) else {
                continue;
            };
            // One damaged entry would make the whole file unrestorable, so it travels as unreadable.
            let value = Value::from(text);
            let is_sound = read_entry(&key, &value).is_ok();
            entries.insert(if is_sound { key } else { format!("{UNREADABLE}{}", rng::hash(key.as_bytes())) }, value);
        }
        entries.extend(in_progress.iter().map(|(slot, saved)| (GAME.to_owned() + &slot.name(), saved.write().into())));
        download("tilecade-backup.json", format!("{:#}\n", json!({ MARKER: 1, "entries": entries })).as_bytes());
    }

    pub(super) fn restore_backup(&mut self, text: &str) -> Result<(), Error> {
        let backup = parse_json(text)?;
        if backup[MARKER] != 1 {
            return Err(Error::new("newer-version").quoting(&backup[MARKER].to_string()));
        }
        let listed = backup["entries"].as_object().ok_or_else(damaged)?;
        let mut entries = Vec::new();
        for (key, value) in listed.iter().filter(|(key, _)| !key.starts_with(JOURNAL)) {
            let in_entry = |cause| Error::new("bad-entry").quoting(key).with(self.dialog.words.error(&cause));
            entries.push((key, read_entry(key, value).map_err(in_entry)?));
        }

        let store = self.dialog.store();
        store.flush();
        let was_playing = self.current().is_ok_and(|saved| saved.is_worth_keeping());
        let (mut in_progress, mut added) = (self.games_in_progress(), 0);
        for (key, entry) in entries {
            match entry {
                Entry::Game(slot, saved) => added += u64::from(self.merge_game(&mut in_progress, slot, *saved)),
                Entry::Best(score) => store.raise(key, score),
                Entry::Other(text) if store.get(key).is_none() => store.set(key, &text),
                Entry::Snake(text) if !store.get(key).is_some_and(is_under_way) => store.set(key, &text),
                Entry::Snake(_) | Entry::Other(_) => {}
            }
        }
        self.port.refresh();
        let chosen = listed.get(CHOICE).and_then(|choice| Slot::from_name(choice.as_str()?.rsplit('|').next()?));
        if let Some(slot) = chosen.filter(|_| !was_playing) {
            self.port.play(slot, None);
        }
        self.dialog.report(&self.dialog.words.format("restored", &[&self.dialog.locale.number(added)]));
        Ok(())
    }

    /// Adds the game without losing a move of any that is here. Returns whether it was news.
    fn merge_game(&self, in_progress: &mut Vec<(Slot, Saved)>, slot: Option<Slot>, mut incoming: Saved) -> bool {
        let library = self.library();
        let playing = in_progress.iter().find(|(_, saved)| saved.facts.id == incoming.facts.id);
        let twin = playing.map(|(_, saved)| saved.clone()).or_else(|| library.past_game(incoming.facts.id)?.ok());
        let is_free = |slot: &Slot| !in_progress.iter().any(|(taken, saved)| taken == slot && saved.is_worth_keeping());
        let place = match twin {
            Some(twin) if extends(&twin, &incoming) => return false,
            Some(twin) if extends(&incoming, &twin) => playing.map(|(slot, _)| *slot),
            Some(_) => {
                // Both went on from the same start. The new id is repeatable, so a second restore adds nothing.
                incoming.facts.id = rng::hash(incoming.write().as_bytes());
                return self.merge_game(in_progress, None, incoming);
            }
            None if !incoming.is_worth_keeping() => return false,
            None => slot.filter(is_free),
        };
        match place {
            Some(slot) => {
                library.save(slot, &incoming);
                in_progress.retain(|(taken, _)| *taken != slot);
                in_progress.push((slot, incoming));
            }
            None => library.file(&incoming),
        }
        true
    }
}
