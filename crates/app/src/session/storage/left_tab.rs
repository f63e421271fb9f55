//! A tab may hold refused changes for hours, while the player has gone on in another. Saved late, they must not swap
//! the board under the player's hands.

use super::keys::{self, Entries, GameKey, KeyKind, is_in_any};
use super::state::{Retry, State};
use super::values::SlotGame;

impl State {
    /// Another tab has written in those folders. Where it has changed a game that waits here, both halves of that
    /// game are read, so that the two copies can be merged.
    pub fn note_other_tab(&mut self, folders: &[String]) {
        self.is_left = true;
        let changed = self.refused.keys().filter(|key| is_in_any(key, folders));
        let needed: Vec<String> = changed.flat_map(|key| keys::folders_for(key)).collect();
        self.want(&needed);
    }

    /// Makes whatever could change another tab's board wait with the refused changes, until the player is back.
    pub fn hold_back_if_left(&mut self) {
        if !self.is_left || self.failure.is_none() {
            return;
        }
        let stored = self.stored_values();
        for (key, before) in self.unsent.clone() {
            if could_be_on_a_screen(&key, &stored) {
                self.unsent.remove(&key);
                self.refused.insert(key, before);
            }
        }
        self.retry = Retry::AfterSuccess;
    }

    /// Drops a refused change of a slot, if another tab has since replaced the slot's game, or played on in it.
    /// The player may be back only to close this tab.
    pub fn yield_slots(&mut self, just_read: &Entries, stored: &mut Entries) {
        for (key, held) in self.refused.clone() {
            if KeyKind::of(&key) != Some(KeyKind::Slot) {
                continue;
            }
            // An empty slot is filled by any tab that opens, which is no choice of the player's.
            let is_replaced =
                !held.is_empty() && just_read.get(&key).is_some_and(|latest| *latest != held);
            let is_played_on = header_in_slot(&key, &held).is_some_and(|header| {
                let known = stored.get(&header).or(self.values.get(&header));
                known
                    .zip(just_read.get(&header))
                    .is_some_and(|(known, latest)| known != latest)
            });
            if is_replaced || is_played_on {
                self.refused.remove(&key);
                stored.remove(&key);
                self.put(&key, held);
            }
        }
    }
}

/// Whether the key is a slot's, or a game's that the database has. No other tab can be showing a new game.
fn could_be_on_a_screen(key: &str, stored: &Entries) -> bool {
    match GameKey::of(key) {
        Some(game) => !stored.get(&game.header()).is_some_and(String::is_empty),
        None => KeyKind::of(key) == Some(KeyKind::Slot),
    }
}

/// The key of a game's header, if the `value` of the slot with that `key` names a played game.
fn header_in_slot(key: &str, value: &str) -> Option<String> {
    let SlotGame::Played(id) = SlotGame::read(value)? else {
        return None;
    };
    let game = keys::split(key).game;
    Some(GameKey { game, id }.header())
}
