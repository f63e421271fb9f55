//! Offers a backup now and then, in a browser that deletes the storage of a site that is not visited.

use super::storage::keys::KeyKind;
use super::{Event, Game, Session, Unread};

/// About an hour of play.
const MOVES_WORTH_A_BACKUP: u64 = 3_000;
const MS_BETWEEN_REMINDERS: u64 = 30 * 24 * 60 * 60 * 1000;

impl<G: Game> Session<G> {
    pub(super) fn remind_if_due(&mut self) {
        if !self.may_remind {
            return;
        }
        // If the history is being read, a later command will find it.
        let Ok(is_due) = self.is_reminder_due() else {
            return;
        };
        self.may_remind = false;
        if is_due {
            let now = self.platform.clock.now().to_string();
            self.platform.store.set(&reminded_key::<G>(), &now);
            self.events.push(Event::BackupDue);
        }
    }

    fn is_reminder_due(&self) -> Result<bool, Unread> {
        let store = &self.platform.store;
        if !self.platform.evicts || store.name().is_none() || store.failure().is_some() {
            return Ok(false);
        }
        let last = store.number(&reminded_key::<G>());
        if last > 0 && self.platform.clock.now().abs_diff(last) < MS_BETWEEN_REMINDERS {
            return Ok(false);
        }
        let games = self.games().list()?.into_iter();
        let moves = games.fold(0, |sum, game| game.moves.saturating_add(sum));
        Ok(moves >= MOVES_WORTH_A_BACKUP)
    }
}

fn reminded_key<G: Game>() -> String {
    KeyKind::Reminded.key(G::ID, "")
}
