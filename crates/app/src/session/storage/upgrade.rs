//! Moves what is in `localStorage` into the database: all that format versions 1 and 2 stored, and the last
//! changes of a tab that closed.
//!
//! It merges, as a restore does, so it may be cut short, run twice, or run in two tabs at once. It does so a second
//! time, against a fresh read. Only if that finds nothing missing do the old keys go.

use super::keys::{self, KeyKind};
use super::{Entries, News, Store, Unread, merge};
use crate::session::GameInfo;
use crate::session::backup::{Contents, Restore, file};
use std::rc::Rc;
use tilecade::json::Json;

pub struct Upgrade {
    games: &'static [&'static GameInfo],
    old: Entries,
    /// What closing tabs left, and has yet to be applied.
    unsaved: Vec<String>,
    restore: Restore,
    is_reading_back: bool,
}

pub enum UpgradeProgress {
    Going,
    /// The old keys stay, for the next visit to try again.
    Failed,
    Done,
}

impl Upgrade {
    pub fn new(local: Entries, games: &'static [&'static GameInfo]) -> Option<Self> {
        let mut old = Entries::new();
        let mut released = Entries::new();
        let mut unsaved = Vec::new();
        for (key, value) in local {
            if key.starts_with(keys::UNSAVED) {
                unsaved.push(value.clone());
            } else if is_ours(&key, games) {
                released.insert(key.clone(), value.clone());
            } else {
                continue;
            }
            old.insert(key, value);
        }
        if old.is_empty() {
            return None;
        }
        Some(Self {
            games,
            old,
            unsaved,
            restore: Restore::new(Rc::new(Contents::read(&released, games))),
            is_reading_back: false,
        })
    }

    pub fn into_old(self) -> Entries {
        self.old
    }

    /// Call when the store has nothing to ask of the database.
    pub fn advance(&mut self, store: &Store) -> UpgradeProgress {
        self.try_advance(store).unwrap_or(UpgradeProgress::Going)
    }

    fn try_advance(&mut self, store: &Store) -> Result<UpgradeProgress, Unread> {
        if let Some(text) = self.unsaved.last() {
            apply_unsaved(text, store, self.games)?;
            self.unsaved.pop();
            return Ok(UpgradeProgress::Going);
        }
        if !self.restore.is_finished() {
            self.restore.advance(store)?;
            return Ok(UpgradeProgress::Going);
        }
        if store.failure().is_some() || store.has_missed_read() {
            return Ok(UpgradeProgress::Failed);
        }
        if self.is_reading_back {
            let was_whole = !self.restore.has_changed_anything();
            return Ok(if was_whole {
                UpgradeProgress::Done
            } else {
                UpgradeProgress::Failed
            });
        }
        let contents = self.restore.contents().clone();
        if let Some(damage) = contents.damage() {
            store.tell(News::Unreadable(damage.cause.clone()));
        }
        self.is_reading_back = true;
        self.restore = Restore::new(contents);
        store.read_all_again();
        Ok(UpgradeProgress::Going)
    }
}

/// Another page's keys, or those of a longer `storage-key`, may begin as ours do.
fn is_ours(key: &str, games: &[&GameInfo]) -> bool {
    if let Some(name) = key.strip_prefix(keys::SETTINGS) {
        return !name.contains(':');
    }
    let keys::Parts { game, kind, .. } = keys::split(key);
    let Some(info) = games.iter().find(|info| info.id == game) else {
        return false;
    };
    KeyKind::of(key).is_some() || kind == info.slot_format.note() || info.own_keys.contains(&kind)
}

const BEFORE: &str = "before ";
const AFTER: &str = "after ";

pub fn write_unsaved(own: &Entries, before: &Entries) -> String {
    let mut entries = Entries::new();
    for (key, value) in own {
        entries.insert(format!("{AFTER}{key}"), value.clone());
    }
    for (key, value) in before {
        // A record may be long, and its header tells as much.
        if !key.starts_with(keys::RECORDS) {
            entries.insert(format!("{BEFORE}{key}"), value.clone());
        }
    }
    file::write_entries(&entries)
}

fn apply_unsaved(text: &str, store: &Store, games: &'static [&GameInfo]) -> Result<(), Unread> {
    let mut own = Entries::new();
    let mut before = Entries::new();
    let mut folders = Vec::new();
    let entries = Json::parse(text).map(file::read_entries);
    let Ok(Ok(entries)) = entries else {
        return Ok(());
    };
    for (key, value) in entries {
        if let Some(key) = key.strip_prefix(AFTER) {
            folders.extend(keys::folders_for(key));
            own.insert(key.to_owned(), value);
        } else if let Some(key) = key.strip_prefix(BEFORE) {
            before.insert(key.to_owned(), value);
        }
    }
    store.need_afresh(&folders)?;
    merge::changes(store, games, &own, &before);
    Ok(())
}
