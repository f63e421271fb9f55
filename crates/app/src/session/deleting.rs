//! Deleting games, which only the player does, and undoing that.

use super::opening::game_gone;
use super::state::DeletedGame;
use super::storage::merge;
use super::{Event, Game, Session, Stop};
use tilecade_words::{Error, Text};

impl<G: Game> Session<G> {
    pub(super) fn delete(&mut self, id: u64) -> Result<(), Stop> {
        if id == self.active.id() {
            return Err(Error::new(Text::GameInUse).into());
        }
        let game = self.games().stored(id)?.ok_or_else(game_gone)?;
        // Undo could not bring it back.
        if self.games().is_partly_read(id) {
            return Err(game_gone());
        }
        let slot = self.games().delete(id);
        self.deleted.push(DeletedGame { id, slot, game });
        self.events.push(Event::Deleted);
        Ok(())
    }

    /// How many games have been deleted in this session, and not brought back.
    pub fn deletions(&self) -> usize {
        self.deleted.len()
    }

    pub(super) fn undelete(&mut self, first: usize) -> Result<(), Stop> {
        let games = self.games();
        // This may stop and run again, which is harmless, since a game that is back is not added twice.
        for DeletedGame { id, slot, game } in self.deleted.iter().skip(first) {
            merge::game(games, *id, game, slot.as_ref())?;
        }
        self.deleted.truncate(first);
        self.events.push(Event::Undeleted);
        Ok(())
    }
}
