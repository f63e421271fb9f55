//! Merges a backup's contents into the store, a few games at a time.

use super::GAMES_AT_ONCE;
use super::contents::{Contents, Incoming};
use crate::session::storage::{GameStore, merge, values};
use crate::session::{Store, Unread};
use std::ops::Range;
use std::rc::Rc;
use tilecade_words::{Phrase, Text, Value};

/// How a restore went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RestoreCount {
    pub added: usize,
    /// The games that storage could not keep. They last as long as the page.
    pub refused: usize,
}

impl RestoreCount {
    pub fn phrase(self) -> Phrase {
        let added = Value::Count(self.added as u64);
        if self.refused == 0 {
            return Text::Restored.with(added);
        }
        let refused = Value::Count(self.refused as u64);
        Text::RestoredPart.with(refused).with(added)
    }
}

pub struct Restore {
    contents: Rc<Contents>,
    /// The header key of each game that has been dealt with, and whether it was new.
    games: Vec<(String, bool)>,
    has_added_value: bool,
    is_finished: bool,
}

impl Restore {
    pub fn new(contents: Rc<Contents>) -> Self {
        Self {
            contents,
            games: Vec::new(),
            has_added_value: false,
            is_finished: false,
        }
    }

    pub fn contents(&self) -> &Rc<Contents> {
        &self.contents
    }

    pub fn done(&self) -> usize {
        self.games.len()
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn has_changed_anything(&self) -> bool {
        self.has_added_value || self.games.iter().any(|&(_, is_new)| is_new)
    }

    pub fn advance(&mut self, store: &Store) -> Result<(), Unread> {
        let contents = self.contents.clone();
        contents.need_small_values(store)?;
        for index in contents.need_games_from(self.done(), store)? {
            self.add(&contents.games[index], store)?;
        }
        store.release_records();
        if self.done() == contents.games.len() {
            for (key, text) in &contents.values {
                self.has_added_value |= values::offer(store, key, text);
            }
            self.is_finished = true;
        }
        Ok(())
    }

    fn add(&mut self, incoming: &Incoming, store: &Store) -> Result<(), Unread> {
        let games = incoming.games(store);
        let slot = incoming.slot.as_ref();
        let added = merge::game(games, incoming.id, &incoming.game, slot)?;
        let key = games.game_key(added.unwrap_or(incoming.id)).header();
        self.games.push((key, added.is_some()));
        Ok(())
    }

    /// `None` until the database has answered for every game.
    pub fn count(&self, store: &Store) -> Option<RestoreCount> {
        // They are written in order, so any that is waiting is near the end.
        let mut latest = self.games.iter().rev();
        if !self.is_finished || latest.any(|(key, _)| store.is_pending(key)) {
            return None;
        }
        let mut count = RestoreCount::default();
        for (key, is_new) in &self.games {
            // One that an earlier restore left in memory is not new, and not kept either.
            if store.is_refused(key) {
                count.refused += 1;
            } else if *is_new {
                count.added += 1;
            }
        }
        Some(count)
    }
}

impl Incoming {
    pub fn games<'a>(&self, store: &'a Store) -> GameStore<'a> {
        let info = self.info;
        GameStore { store, info }
    }
}

impl Contents {
    pub(super) fn need_small_values(&self, store: &Store) -> Result<(), Unread> {
        let mut outcome = Ok(());
        for &info in self.all {
            outcome = outcome.and(GameStore { store, info }.need_small_values());
        }
        outcome
    }

    /// The next few games. All their stored copies are asked for in one read.
    pub(super) fn need_games_from(
        &self,
        start: usize,
        store: &Store,
    ) -> Result<Range<usize>, Unread> {
        let range = start..self.games.len().min(start + GAMES_AT_ONCE);
        let mut outcome = Ok(());
        for incoming in &self.games[range.clone()] {
            let stored = incoming.games(store).stored(incoming.id);
            outcome = outcome.and(stored.map(drop));
        }
        outcome.map(|()| range)
    }
}
