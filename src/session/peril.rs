//! When to offer a backup, before anything is lost.

use super::library::{KeyKind, Library};
use super::store::Turn;
use super::{Game, Platform};

/// Enough for about a hundred more games.
const LITTLE_ROOM: usize = 100_000;

/// About an hour of play.
const MOVES_WORTH_A_BACKUP: u64 = 3_000;
const MS_BETWEEN_REMINDERS: u64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peril {
    /// Past games will soon have to make room.
    LittleRoom,
    /// This browser deletes the storage of a site that is not visited.
    Eviction,
}

pub(super) fn foresee<G: Game>(platform: &Platform) -> Option<Peril> {
    let (library, store) = (platform.library::<G>(), &platform.store);
    if store.name().is_none() || store.is_behind() || library.names(KeyKind::Past).is_empty() {
        return None;
    }
    if !store.has_room_for(LITTLE_ROOM) {
        return Some(Peril::LittleRoom);
    }
    let (key, now) = (
        Library::<G>::key(KeyKind::Reminded, ""),
        platform.clock.now(),
    );
    let moves = || {
        library
            .past()
            .iter()
            .fold(0, |sum, game| game.moves.saturating_add(sum))
    };
    let is_due =
        store.get(&key).is_none() || now.abs_diff(store.number(&key)) >= MS_BETWEEN_REMINDERS;
    (platform.evicts && is_due && moves() >= MOVES_WORTH_A_BACKUP).then(|| {
        store.set(&key, &now.to_string(), Turn::Other);
        Peril::Eviction
    })
}
