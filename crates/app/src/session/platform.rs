//! All that a session needs from outside.

use super::bookmark::Bookmark;
use super::storage::GameStore;
use super::storage::keys::KeyKind;
use super::{Clock, Game, GameInfo, GameMeta, Origin, Saved, Store, Unread, daily};
use std::rc::Rc;
use tilecade::Seed;

/// What only this tab remembers, even across a reload. An empty value is the same as none.
pub trait TabStorage {
    fn get(&self, key: &str) -> String;
    fn set(&self, key: &str, value: &str);
}

#[derive(Clone)]
pub struct Platform {
    pub store: Rc<Store>,
    pub tab: Rc<dyn TabStorage>,
    pub clock: Rc<dyn Clock>,
    pub seeds: Rc<dyn Fn() -> Seed>,
    /// Every game, for backups.
    pub games: &'static [&'static GameInfo],
    pub is_phone: bool,
    /// The phone is taller than it is wide.
    pub is_upright: bool,
    /// The browser deletes the storage of a site that is not visited.
    pub evicts: bool,
}

impl Platform {
    /// Asks for all that a session of that game needs to start. It succeeds once that has been read.
    pub fn prepare(&self, info: &'static GameInfo) -> Result<(), Unread> {
        self.games_of(info).need_small_values()?;
        self.pin(info, Vec::new())
    }

    /// Keeps those games in memory, with those in progress, today's daily game and this tab's own.
    pub(super) fn pin(&self, info: &'static GameInfo, mut ids: Vec<u64>) -> Result<(), Unread> {
        let games = self.games_of(info);
        ids.extend(games.in_progress().into_iter().map(|(_, id)| id));
        ids.push(daily::first_id(self.clock.today()));
        let bookmark = Bookmark::read(&self.tab.get(&games.key(KeyKind::Choice, "")));
        ids.extend(bookmark.and_then(|bookmark| bookmark.id));
        let folders = ids.into_iter().flat_map(|id| games.game_key(id).folders());
        self.store.pin(folders.collect())
    }

    pub(super) fn games_of(&self, info: &'static GameInfo) -> GameStore<'_> {
        let store = &self.store;
        GameStore { store, info }
    }

    pub(super) fn begin<G: Game>(&self, game: G, mut origin: Origin) -> Saved<G> {
        if origin == Origin::Own && game.is_puzzle() {
            origin = Origin::Puzzle;
        }
        let meta = GameMeta {
            id: (self.seeds)().0,
            started: self.clock.now(),
            origin,
            has_won: game.progress().is_won,
            ..GameMeta::default()
        };
        Saved { meta, game }
    }
}
