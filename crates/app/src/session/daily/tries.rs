//! What counts as a try at a day's game, and what is stored of it.
//!
//! Each try has a key of its own. So tabs and backups only ever add to each other's, and deleting a game hides none.

use crate::session::storage::keys::KeyKind;
use crate::session::{Day, Game, Origin, Session, hash};

/// The id of a day's first try. The next have the ids that follow. **Frozen:** saved games have it.
pub fn first_id(day: Day) -> u64 {
    hash(&format!("daily-{day}"))
}

pub(super) fn try_key<G: Game>(day: Day, id: u64) -> String {
    KeyKind::Try.key(G::ID, &format!("{day}/{id}"))
}

pub(super) fn origin_of<G: Game>(day: Day) -> Origin {
    match G::daily_par(day) {
        Some(_) => Origin::DailyPuzzle(day),
        None => Origin::Daily(day),
    }
}

/// A day's game counts toward the streak if a try was begun on that day, and it is done by the end of the next.
pub(super) fn is_in_time(day: Day, dates_begun: &[Day], today: Day) -> bool {
    dates_begun.contains(&day) && today <= day.plus(1)
}

impl<G: Game> Session<G> {
    /// The date on which each try at that day's game was begun.
    pub(super) fn tries_at(&self, day: Day) -> Vec<Day> {
        let start = KeyKind::Try.key(G::ID, &format!("{day}/"));
        let entries = self.platform.store.entries(&start);
        let dates = entries.iter().filter_map(|(_, date)| date.parse().ok());
        dates.collect()
    }

    pub(super) fn day_being_tried(&self) -> Option<Day> {
        let day = self.saved().meta.origin.day();
        day.or_else(|| self.day_of(self.game()))
    }

    /// Any game with a day's start and tiles is a try at it, however it came. A friend's date may be a day apart.
    pub(in crate::session) fn day_of(&self, game: &G) -> Option<Day> {
        let today = self.platform.clock.today();
        let near = [today, today.plus(-1), today.plus(1)];
        let mut days = near.into_iter().chain(self.saved().meta.origin.day());
        days.find(|&day| {
            let daily = G::daily(day);
            daily.seed() == game.seed() && daily == game.rewound()
        })
    }

    /// Call after the player has acted in the game on the screen. Returns whether it stored anything.
    pub(in crate::session) fn record_try(&self) -> bool {
        let Some(tried) = &self.daily.on_screen else {
            return false;
        };
        let meta = &self.saved().meta;
        if tried.result.is_some() || self.is_old_kind_of_daily() {
            return false;
        }
        // The date is stored as it is here and now. The player may be in another time zone by the end.
        let begun = self.platform.clock.day_at(meta.started);
        let key = try_key::<G>(tried.day, meta.id);
        let store = &self.platform.store;
        store.get(&key).is_empty() && store.set(&key, &begun.to_string())
    }

    /// Whether the screen has a whole game, as versions 1 and 2 dealt, on a day that now has a puzzle.
    pub(super) fn is_old_kind_of_daily(&self) -> bool {
        matches!(self.saved().meta.origin, Origin::Daily(day) if G::daily_par(day).is_some())
    }

    /// Whether the game on the screen has been solved or, if it is no puzzle, played to its end.
    pub(super) fn is_success(&self) -> bool {
        let progress = self.game().progress();
        progress.is_over && (progress.is_won || !self.game().is_puzzle())
    }

    /// Call when the game on the screen has ended.
    pub(in crate::session) fn record_daily_result(&self) {
        let Some(day) = self.day_being_tried() else {
            return;
        };
        let mut summary = self.saved().summary();
        if !self.is_success() || !summary.meta.origin.may_be_daily_result() {
            return;
        }
        let clock = &self.platform.clock;
        let tried = self.daily_day(day);
        let is_old_kind = self.is_old_kind_of_daily();
        let mut dates_begun = self.tries_at(day);
        if is_old_kind {
            dates_begun.push(clock.day_at(summary.meta.started));
        } else {
            summary.meta.origin = origin_of::<G>(day);
        }
        let kind = if is_in_time(day, &dates_begun, clock.today()) && !tried.is_counted {
            KeyKind::Daily
        } else if tried.result.is_none() && !is_old_kind && day <= clock.today() {
            KeyKind::Late
        } else {
            return;
        };
        let key = kind.key(G::ID, &day.to_string());
        let value = summary.write() + &tried.tries.max(1).to_string();
        self.platform.store.set(&key, &value);
    }
}
