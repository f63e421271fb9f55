//! All that a session needs from outside.

use super::library::Library;
use super::{Clock, Game, GameInfo, GameMeta, Origin, Saved, Store};
use crate::Seed;
use std::rc::Rc;

#[derive(Clone)]
pub struct Platform {
    pub store: Rc<Store>,
    /// What only this tab remembers.
    pub tab: Rc<Store>,
    pub clock: Rc<dyn Clock>,
    pub seeds: Rc<dyn Fn() -> Seed>,
    /// Every game, for backups.
    pub games: &'static [GameInfo],
    pub is_phone: bool,
    /// The phone is taller than it is wide.
    pub is_upright: bool,
    /// The browser deletes the storage of a site that is not visited.
    pub evicts: bool,
}

impl Platform {
    pub(super) fn library<G: Game>(&self) -> Library<'_, G> {
        Library::new(&self.store)
    }

    pub(super) fn begin<G: Game>(&self, game: G, origin: Origin) -> Saved<G> {
        let origin = if origin == Origin::Own && game.is_puzzle() {
            Origin::Puzzle
        } else {
            origin
        };
        let (id, started) = ((self.seeds)().0, self.clock.now());
        Saved {
            meta: GameMeta {
                id,
                started,
                origin,
                has_won: game.progress().is_won,
                ..GameMeta::default()
            },
            game,
        }
    }
}
