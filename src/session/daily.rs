//! The daily game: the same seed for everyone on a date, and a streak of finished days.

use super::library::{KeyKind, Library};
use super::options::Variant;
use super::store::Turn;
use super::{Game, GameMeta, Origin, Saved, Summary};
use crate::Seed;

/// A date on the player's own calendar, as `YYYY-MM-DD`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day(pub String);

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds since some moment, on a clock that never goes back.
    fn uptime(&self) -> u64;
    /// The date that is `days_before` the one that `time` falls on.
    fn day(&self, time: u64, days_before: usize) -> Day;
}

/// **Frozen:** players on different releases must get the same game.
pub(super) fn todays_game<G: Game>(clock: &dyn Clock) -> Saved<G> {
    let day = clock.day(clock.now(), 0);
    let seed = Seed::from(&*format!("daily-{}", day.0));
    let meta = GameMeta {
        id: seed.0,
        started: clock.now(),
        origin: Origin::Daily(day),
        ..GameMeta::default()
    };
    Saved {
        meta,
        game: G::new(G::Variant::starter(false), seed),
    }
}

/// A day's result is its first ending, in a game begun on that day and ended by the next.
pub(super) fn record_result<G: Game>(library: &Library<G>, clock: &dyn Clock, saved: &Saved<G>) {
    let Origin::Daily(day) = &saved.meta.origin else {
        return;
    };
    let is_in_time = clock.day(saved.meta.started, 0) == *day
        && (0..2).any(|ago| clock.day(clock.now(), ago) == *day);
    if is_in_time && result(library, day).is_none() {
        library.store.set(
            &Library::<G>::key(KeyKind::Daily, &day.0),
            &saved.summary().write(),
            Turn::Other,
        );
    }
}

fn result<G: Game>(library: &Library<G>, day: &Day) -> Option<Summary> {
    Some(
        Summary::read(
            &library
                .store
                .get(&Library::<G>::key(KeyKind::Daily, &day.0))?,
        )
        .ok()?
        .0,
    )
}

/// How the player stands with the daily game.
pub struct Daily {
    /// The day of the game on the screen if that is a daily game, or else today.
    pub day: Day,
    pub result: Option<Summary>,
    /// That game ended too late for the streak.
    pub is_late: bool,
    pub streak: usize,
    pub days_finished: usize,
    pub has_begun_today: bool,
    pub has_finished_today: bool,
    /// The last five weeks, ending today, with each day's result.
    pub calendar: Vec<(Day, Option<Summary>)>,
}

impl Daily {
    pub(super) fn of<G: Game>(library: &Library<G>, clock: &dyn Clock, shown: &Saved<G>) -> Self {
        let is_finished = |ago| result(library, &clock.day(clock.now(), ago)).is_some();
        let (day, ending) = match &shown.meta.origin {
            Origin::Daily(day) => (day.clone(), Some(shown.summary()).filter(|game| game.over)),
            _ => (clock.day(clock.now(), 0), None),
        };
        let counted = result(library, &day);
        Self {
            day,
            is_late: counted.is_none() && ending.is_some(),
            result: counted.or(ending),
            // A streak is alive until today ends.
            streak: (usize::from(!is_finished(0))..)
                .take_while(|&ago| is_finished(ago))
                .count(),
            days_finished: library.names(KeyKind::Daily).len(),
            has_begun_today: library.find(todays_game::<G>(clock).meta.id).is_some(),
            has_finished_today: is_finished(0),
            calendar: (0..35)
                .rev()
                .map(|ago| clock.day(clock.now(), ago))
                .map(|day| (day.clone(), result(library, &day)))
                .collect(),
        }
    }
}
