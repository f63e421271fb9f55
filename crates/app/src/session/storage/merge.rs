//! Joins what comes from another tab, a backup or an older release to what is stored. No merge loses a move:
//! where two copies of a game have gone different ways, both are kept.

use super::keys::{GameKey, KeyKind};
use super::{Entries, GameStore, News, Relation, Store, StoredGame, Unread, values};
use crate::session::{GameInfo, Slot, hash};

/// Stores a copy of a game, and offers it that slot if it is new. Returns its id, unless it added nothing.
pub fn game(
    games: GameStore,
    own_id: u64,
    copy: &StoredGame,
    slot: Option<&Slot>,
) -> Result<Option<u64>, Unread> {
    let place = place_for(games, own_id, copy)?;
    let id = place.unwrap_or(own_id);
    let is_new = games.header(id)?.is_empty();
    match place {
        None => {}
        Some(id) if id == own_id => games.write(id, copy),
        Some(id) => games.write(id, &renamed(games.info, copy, id)),
    }
    // A full database may have taken the game earlier, and refused its slot.
    if let Some(slot) = slot
        && (is_new || games.in_slot(slot).is_none() && games.slot_of(id).is_none())
    {
        games.offer(&games.key(KeyKind::Slot, slot.name()), &id.to_string());
    }
    Ok(place)
}

/// The id under which a copy belongs, or `None` if all its moves are stored already.
///
/// A copy that has gone its own way always gets the same new id. So a second restore adds nothing, and a tab of
/// an older release that plays on adds one game, not one for each move.
pub fn place_for(games: GameStore, mut id: u64, copy: &StoredGame) -> Result<Option<u64>, Unread> {
    loop {
        let Some(stored) = games.stored(id)? else {
            return Ok(Some(id));
        };
        match (games.info.compare)(copy, &stored) {
            Relation::Behind => return Ok(None),
            Relation::Ahead => return Ok(Some(id)),
            Relation::Apart if stored == renamed(games.info, copy, id) => return Ok(None),
            Relation::Apart => id = hash(&format!("branch of {id}")),
        }
    }
}

/// The same game with another id. A damaged one stays as it is.
fn renamed(info: &GameInfo, game: &StoredGame, id: u64) -> StoredGame {
    let text = (info.replay)(game);
    match text.and_then(|text| StoredGame::of_text(&text, Some(id), info.computer_rivals)) {
        Ok((_, renamed)) => renamed,
        Err(_) => game.clone(),
    }
}

/// Applies a tab's `own` values, which were meant to replace those in `before`. Where the store has moved on
/// from those, the two are merged. The keys' folders must have been read.
pub fn changes(store: &Store, all: &'static [&GameInfo], own: &Entries, before: &Entries) {
    let is_as_before = |key: &str| before.get(key) == Some(&store.get(key));
    for (key, text) in own {
        let Some(game) = GameKey::of(key) else {
            if is_as_before(key) {
                store.set(key, text);
            } else {
                values::offer(store, key, text);
            }
            continue;
        };
        // A record is dealt with together with its header.
        if *key == game.header()
            && let Some(info) = all.iter().find(|info| info.id == game.game)
        {
            let games = GameStore { store, info };
            let copy = StoredGame {
                header: text.clone(),
                record: own.get(&game.record()).cloned().unwrap_or_default(),
            };
            if is_as_before(key) {
                games.write(game.id, &copy);
            } else {
                own_game(games, game.id, &copy);
            }
        }
    }
}

fn own_game(games: GameStore, id: u64, copy: &StoredGame) {
    // This tab deleted the game while another played on in it.
    if copy.header.is_empty() {
        return;
    }
    let stored = games.in_memory(id);
    let relation = if stored.header.is_empty() {
        Relation::Ahead
    } else {
        (games.info.compare)(copy, &stored)
    };
    match relation {
        Relation::Behind => {}
        Relation::Ahead => games.write(id, copy),
        Relation::Apart => {
            // Play cannot wait for a read, so the new id must be one that no other game can have.
            let new_id = hash(&copy.joined());
            let branch = renamed(games.info, copy, new_id);
            // What a closing tab has left may come twice, and have been played on in between.
            if games.header_in_memory(new_id).is_empty() {
                games.write(new_id, &branch);
            }
            games.store.tell(News::WentApart {
                old_header: copy.header.clone(),
                new_header: branch.header,
                new_id,
            });
        }
    }
}
