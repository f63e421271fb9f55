//! All that a session needs from outside.

use super::library::Library;
use super::{Clock, Facts, Game, Listing, Origin, Saved, Store};
use crate::Seed;
use std::rc::Rc;

#[derive(Clone)]
pub struct World {
    pub store: Rc<Store>,
    /// What only this tab remembers.
    pub tab: Rc<Store>,
    pub clock: Rc<dyn Clock>,
    pub seeds: Rc<dyn Fn() -> Seed>,
    /// Every game, for backups.
    pub games: &'static [Listing],
    pub is_phone: bool,
    /// The phone is taller than it is wide.
    pub is_upright: bool,
    /// The browser deletes the storage of a site that is not visited.
    pub evicts: bool,
}

impl World {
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
            facts: Facts {
                id,
                started,
                origin,
                has_won: game.progress().is_won,
                ..Facts::default()
            },
            game,
        }
    }
}
