//! Keeps the bookmarks, and goes back to one.

use super::active_game::ActiveGame;
use super::bookmark::Bookmark;
use super::options::Variant;
use super::storage::keys::KeyKind;
use super::{Game, Session, Slot, Stop};

impl<G: Game> Session<G> {
    /// A tab comes back to its own game. A new tab starts where any tab last was. Returns whether either held.
    pub(super) fn open_bookmark(&mut self) -> Result<bool, Stop> {
        let key = KeyKind::Choice.key(G::ID, "");
        for text in [self.platform.tab.get(&key), self.platform.store.get(&key)] {
            if let Some(bookmark) = Bookmark::read(&text)
                && bookmark.signature == self.config.signature()
                && self.go_to_bookmark(&bookmark)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns whether it led to a game.
    pub(crate) fn go_to_bookmark(&mut self, bookmark: &Bookmark) -> Result<bool, Stop> {
        let Some(home) = G::Variant::from_name(&bookmark.home) else {
            return Ok(false);
        };
        let old_home = self.home;
        self.home = home;
        let outcome = self.open_marked_game(bookmark, old_home);
        if outcome.is_err() {
            self.home = old_home;
        }
        outcome
    }

    fn open_marked_game(&mut self, mark: &Bookmark, old_home: G::Variant) -> Result<bool, Stop> {
        if let Some(id) = mark.id
            && self.try_open_stored(id)?
        {
            return Ok(true);
        }
        if let Some(game) = ActiveGame::in_slot(self.games(), &mark.slot)?
            && mark.id.is_none_or(|id| id == game.id())
        {
            self.show(game);
            return Ok(true);
        }
        // The attributes may describe the first game of their own variant better than a plain deal would.
        if self.home == old_home && mark.slot.is_own() {
            return Ok(false);
        }
        self.choose(self.home)?;
        Ok(true)
    }

    pub(super) fn write_bookmarks(&self) {
        let bookmark = |slot: &Slot, id| {
            let bookmark = Bookmark {
                signature: self.config.signature(),
                home: self.home.name(),
                slot: slot.clone(),
                id,
            };
            bookmark.write()
        };
        let slot = &self.active.slot;
        let mut for_all = bookmark(&Slot::Own(self.home.name()), None);
        if slot.is_own() && !self.active.is_stored() {
            for_all.clear();
        }
        let mut for_tab = for_all.clone();
        // A link is in the address, which brings it back by itself.
        if !slot.is_own() && self.link.is_none() {
            for_tab = bookmark(slot, Some(self.active.id()));
        }
        if *slot == Slot::Daily {
            for_all = bookmark(slot, None);
        }
        let key = KeyKind::Choice.key(G::ID, "");
        self.platform.tab.set(&key, &for_tab);
        self.platform.store.set(&key, &for_all);
    }
}
