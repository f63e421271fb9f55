//! Which try the daily game opens at, and when it rolls over to the next day's.

use super::tries::{first_id, origin_of, try_key};
use crate::session::active_game::ActiveGame;
use crate::session::{Day, Event, Game, Session, Slot, Stop, Unread};

/// The ids of a day's tries.
struct TryIds {
    /// `None` too if the latest is a puzzle that has been lost.
    latest: Option<u64>,
    next: u64,
}

impl<G: Game> Session<G> {
    /// Goes to the latest try at that day's game. If there is none, or it has failed, it starts another.
    pub(in crate::session) fn open_daily(&mut self, day: Day) -> Result<(), Stop> {
        match self.try_ids(day)?.latest {
            Some(id) => self.open_stored(id),
            None => self.begin_try(day, G::daily(day)),
        }
    }

    pub(in crate::session) fn open_todays_game(&mut self) -> Result<(), Stop> {
        self.open_daily(self.platform.clock.today())
    }

    pub(in crate::session) fn begin_try(&mut self, day: Day, game: G) -> Result<(), Stop> {
        let id = self.try_ids(day)?.next;
        let mut saved = self.platform.begin(game, origin_of::<G>(day));
        saved.meta.id = id;
        self.put(ActiveGame::unstored(Slot::Daily, saved));
        Ok(())
    }

    /// Leaves the try on the screen for a new one.
    pub(in crate::session) fn try_again(&mut self, day: Day) -> Result<(), Stop> {
        let left = self.is_under_way().then_some(self.saved().meta.id);
        self.begin_try(day, G::daily(day))?;
        self.events.extend(left.map(Event::TryLeft));
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        self.game().is_worth_keeping() && !self.saved().progress().is_over
    }

    fn try_ids(&self, day: Day) -> Result<TryIds, Unread> {
        let mut latest = None;
        let mut next = first_id(day);
        loop {
            let stored = self.games().summary(next)?;
            let was_tried = !self.platform.store.get(&try_key::<G>(day, next)).is_empty();
            match stored {
                Some(game) if game.meta.origin == origin_of::<G>(day) => {
                    let is_lost = game.over && !game.meta.has_won && G::daily_par(day).is_some();
                    latest = (!is_lost).then_some(next);
                }
                None if !was_tried => return Ok(TryIds { latest, next }),
                // It is the game that an earlier release had on that day, or has been deleted.
                _ => {}
            }
            next = next.wrapping_add(1);
        }
    }

    /// Whether the screen has another day's game, which is finished or unplayed, and was last used on another date.
    pub fn is_daily_stale(&self) -> bool {
        let Some(day) = self.saved().meta.origin.day() else {
            return false;
        };
        let today = self.platform.clock.today();
        day != today && self.used_on != today && !self.is_under_way()
    }

    /// Call when a session has opened where the player left off.
    pub(in crate::session) fn roll_over_at_start(&mut self) {
        // The time at which a game was dealt does not say on which date that was, as the player may have travelled.
        if let Some(day) = self.saved().meta.origin.day() {
            self.used_on = day;
        }
        if self.is_daily_stale() {
            // It goes ahead of whatever has been asked for meanwhile, such as a link.
            self.waiting.insert(0, Box::new(Self::open_todays_game));
        }
    }
}
