//! The backup file: every game and the settings, restored by merging.
//!
//! **Stable:** every later release reads version 1. `docs/formats.md` has the layout.

use super::library::{KeyKind, Library, Placed, Stored};
use super::store::{ByKey, Turn};
use super::{Game, GameInfo, SaveFormat, Saved, Slot, Store, Summary, rehearsal, settings};
use crate::message::{self, Message, Text};
use crate::packing::damaged;
use crate::{Error, rng, text};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const MARKER: &str = "tilecade-backup";

/// Storage keys and their values.
pub type Entries = BTreeMap<String, String>;

/// Merges one game's checked entries into the store, and into this tab's own.
pub type Restorer = Box<dyn FnOnce(&Store, &Store, &mut Tally)>;

/// How a restore went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    /// The games that storage could not keep.
    pub refused: usize,
}

impl Tally {
    pub fn message(self) -> Message {
        let [added, refused] =
            [self.added, self.refused].map(|count| message::Value::Count(count as u64));
        if self.refused == 0 {
            Text::Restored.with(added)
        } else {
            Text::RestoredPart.with(refused).with(added)
        }
    }
}

/// The backup's JSON, if the input is meant as one. A title or a comment may stand above it.
pub fn json_in(input: &[u8]) -> Option<String> {
    let text = text::tidy(&text::decode(input).ok()?);
    let json = &text[text.find('{')?..];
    json.contains(MARKER).then(|| json.to_owned())
}

pub fn write(store: &Store, games: &[GameInfo]) -> String {
    let mut entries = Entries::new();
    entries.extend(store.entries(settings::PREFIX));
    for game in games {
        (game.export)(store, &mut entries);
    }
    let entries = serde_json::to_string_pretty(&entries).unwrap_or_default();
    format!("{{\"{MARKER}\": 1, \"entries\": {entries}}}\n")
}

pub fn export<G: Game>(store: &Store, entries: &mut Entries) {
    let library = Library::<G>::new(store);
    let prefix = format!("{}:", G::ID);
    for (key, mut text) in store
        .given_up(&prefix)
        .into_iter()
        .chain(store.entries(&prefix))
    {
        let is_sound = match shelf_of::<G>(&key) {
            (Some(KeyKind::Game), slot) => {
                let slot = Slot::from_name(slot);
                let Some(stored) = library.stored(&slot) else {
                    continue;
                };
                let loaded = library.load(&slot, &stored, None);
                if let Some(saved) = loaded.saved {
                    let whole = Stored::of(&saved);
                    entries.insert(key.clone(), whole.base);
                    if !G::Save::write(&saved).1.is_empty() {
                        entries.insert(
                            Library::<G>::note_key(&slot),
                            whole.note.unwrap_or_default(),
                        );
                    }
                }
                if loaded.damage.is_none() {
                    continue;
                }
                text = stored.joined();
                false
            }
            _ if is_note::<G>(&key) => continue,
            _ => read_entry::<G>(&key, &text, entries).is_ok(),
        };
        // One damaged entry would make the whole file unrestorable, so it travels as unreadable.
        let aside =
            || Library::<G>::key(KeyKind::Unreadable, &rng::hash(text.as_bytes()).to_string());
        entries.insert(if is_sound { key } else { aside() }, text);
    }
}

fn shelf_of<G: Game>(key: &str) -> (Option<KeyKind>, &str) {
    let rest = &key[G::ID.len() + 1..];
    let (shelf, name) = rest.split_once(':').unwrap_or((rest, ""));
    (shelf.parse().ok(), name)
}

fn is_note<G: Game>(key: &str) -> bool {
    key.starts_with(&Library::<G>::note_key(&Slot::from_name("")))
}

enum Entry<G> {
    Game(Box<Placed<G>>),
    Best(u64),
    Run(Box<Saved<G>>),
    /// Taken unless play has begun here.
    Bookmark(String),
    /// Taken only if there is nothing under its key yet.
    Other(String),
}

fn read_entry<G: Game>(key: &str, text: &str, entries: &Entries) -> Result<Entry<G>, Error> {
    Ok(match shelf_of::<G>(key) {
        (Some(KeyKind::Game), slot) => {
            let slot = Slot::from_name(slot);
            let note = entries.get(&Library::<G>::note_key(&slot)).cloned();
            let loaded = Stored {
                base: text.to_owned(),
                note,
            }
            .load(&slot, None);
            let saved = loaded
                .damage
                .map_or(loaded.saved.ok_or_else(damaged), Err)?;
            Entry::Game(Box::new((Some(slot), saved)))
        }
        (Some(KeyKind::Past), _) => Entry::Game(Box::new((None, Saved::read(text)?))),
        (Some(KeyKind::Best), _) => Entry::Best(text.parse().map_err(|_| damaged())?),
        (Some(KeyKind::Run), _) => Entry::Run(Box::new(Saved::read(text)?)),
        (Some(KeyKind::Choice), _) => Entry::Bookmark(text.to_owned()),
        (Some(KeyKind::Daily), _) => Summary::read(text).map(|_| Entry::Other(text.to_owned()))?,
        _ => Entry::Other(text.to_owned()),
    })
}

fn bad_entry(key: &str, cause: Error) -> Error {
    Error::new(Text::BadEntry).quoting(key).because(cause)
}

pub fn check<G: Game>(entries: &Entries) -> Result<Restorer, Error> {
    let mut checked = Vec::new();
    for (key, value) in entries
        .iter()
        .filter(|(key, _)| is_of(G::ID, key) && !is_note::<G>(key))
    {
        let entry = read_entry::<G>(key, value, entries);
        checked.push((key.clone(), entry.map_err(|cause| bad_entry(key, cause))?));
    }
    Ok(Box::new(move |store, tab, tally| {
        let library = Library::<G>::new(store);
        let mut playing = library.in_progress();
        let has_begun = !playing.is_empty();
        for (key, entry) in checked {
            let mut is_news = false;
            let is_kept = store.attempt(&mut || match &entry {
                Entry::Game(game) => is_news = library.merge(&mut playing, (**game).clone()),
                Entry::Best(score) => store.raise(&key, *score),
                Entry::Run(run) => library.offer_run(run),
                Entry::Bookmark(text) if !has_begun => {
                    store.set(&key, text, Turn::Other);
                    tab.remove(&key);
                }
                Entry::Bookmark(text) | Entry::Other(text) => fill_in(store, &key, text),
            });
            tally.added += usize::from(is_news && is_kept);
            tally.refused += usize::from(is_news && !is_kept);
        }
    }))
}

fn is_of(game: &str, key: &str) -> bool {
    key.split_once(':').is_some_and(|(owner, _)| owner == game)
}

fn fill_in(store: &Store, key: &str, text: &str) {
    if store.get(key).is_none() {
        store.set(key, text, Turn::Other);
    }
}

#[derive(Deserialize)]
struct Parts<'a> {
    #[serde(borrow, rename = "tilecade-backup")]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    entries: Option<&'a RawValue>,
}

/// A backup that has been read and replayed whole.
pub struct Backup {
    entries: Entries,
    games: Vec<Restorer>,
}

impl Backup {
    pub fn read(text: &str, games: &[GameInfo]) -> Result<Self, Error> {
        let parts: Parts = text::parse_json(text)?;
        // A tool that has been through the file may have made the version `1.0` or `"1"`.
        let version = parts
            .version
            .map_or("null", RawValue::get)
            .trim_matches('"');
        match version.strip_suffix(".0").unwrap_or(version).parse::<u32>() {
            Ok(1) => {}
            Ok(2..) => return Err(Error::new(Text::NewerVersion).quoting(version)),
            _ => return Err(wrong_value(MARKER, version)),
        }
        let entries = read_entries(parts.entries.map_or("null", RawValue::get))?;
        let is_known = |key: &str| {
            key.starts_with(settings::PREFIX) || games.iter().any(|game| is_of(game.id, key))
        };
        if let Some(key) = entries.keys().find(|key| !is_known(key)) {
            return Err(bad_entry(key, damaged()));
        }
        let games = games
            .iter()
            .map(|game| (game.check)(&entries))
            .collect::<Result<_, _>>()?;
        Ok(Self { entries, games })
    }

    /// What [`Self::restore`] would add, and what would not fit.
    pub fn rehearse(self, store: &Store) -> Result<Tally, Error> {
        check_writable(store)?;
        // Each entry may also get a note, and its key a prefix.
        let enough = self
            .entries
            .iter()
            .map(|(key, value)| 2 * store.full_key(key).len() + value.len() + 32)
            .sum();
        self.restore(&rehearsal::copy_of(store, enough), &Store::new(None, None))
    }

    /// Adds what fits. Nothing that is here is given up to make room.
    pub fn restore(self, store: &Store, tab: &Store) -> Result<Tally, Error> {
        check_writable(store)?;
        for (key, value) in self
            .entries
            .iter()
            .filter(|(key, _)| key.starts_with(settings::PREFIX))
        {
            store.attempt(&mut || fill_in(store, key, value));
        }
        let mut tally = Tally::default();
        for restore in self.games {
            restore(store, tab, &mut tally);
        }
        // With storage denied they can be played, but they last only as long as the page.
        Ok(if store.is_behind() {
            Tally {
                added: 0,
                refused: tally.added,
            }
        } else {
            tally
        })
    }
}

fn read_entries(json: &str) -> Result<Entries, Error> {
    let values: ByKey<&RawValue> =
        text::parse_json(json).map_err(|_| wrong_value("entries", json))?;
    let mut entries = Entries::new();
    for (key, value) in values {
        let text = text::parse_json(value.get()).map_err(|_| wrong_value(&key, value.get()))?;
        entries.insert(key, text);
    }
    Ok(entries)
}

fn wrong_value(key: &str, json: &str) -> Error {
    bad_entry(key, Error::new(Text::WrongValue).quoting(json))
}

fn check_writable(store: &Store) -> Result<(), Error> {
    if store.is_refusing() {
        Err(Error::new(Text::RestoreNoRoom))
    } else {
        Ok(())
    }
}
