//! The daily game: the same seed for everyone on a date, and a streak of finished days.

use super::options::Variant;
use super::storage::GameStore;
use super::storage::keys::KeyKind;
use super::{Clock, Day, Game, GameMeta, Origin, Saved, Summary};
use tilecade::Seed;

/// **Frozen:** players on different releases must get the same game. The seed is also the game's id.
pub(super) fn todays_seed(clock: &dyn Clock) -> Seed {
    let day = clock.day(clock.now(), 0);
    Seed::from(&*format!("daily-{}", day.0))
}

pub(super) fn todays_game<G: Game>(clock: &dyn Clock) -> Saved<G> {
    let day = clock.day(clock.now(), 0);
    let seed = todays_seed(clock);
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
pub(super) fn record_result(games: GameStore, clock: &dyn Clock, game: &Summary) {
    let Origin::Daily(day) = &game.meta.origin else {
        return;
    };
    let is_in_time = clock.day(game.meta.started, 0) == *day
        && (0..2).any(|ago| clock.day(clock.now(), ago) == *day);
    if is_in_time && result(games, day).is_none() {
        let key = games.key(KeyKind::Daily, &day.0);
        games.store.set(&key, &game.write());
    }
}

fn result(games: GameStore, day: &Day) -> Option<Summary> {
    let text = games.store.get(&games.key(KeyKind::Daily, &day.0));
    Some(Summary::read(&text, games.info.computer_rivals).ok()?.0)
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
    pub(super) fn of(games: GameStore, clock: &dyn Clock, shown: &Summary) -> Self {
        let days_ago = |ago| clock.day(clock.now(), ago);
        let is_finished = |ago| result(games, &days_ago(ago)).is_some();
        let mut day = days_ago(0);
        let mut ending = None;
        if let Origin::Daily(its_day) = &shown.meta.origin {
            day = its_day.clone();
            ending = shown.over.then(|| shown.clone());
        }
        let counted = result(games, &day);
        // A streak is alive until today ends.
        let streak_days = usize::from(!is_finished(0))..;
        let todays_header = games.header_in_memory(todays_seed(clock).0);
        Self {
            day,
            is_late: counted.is_none() && ending.is_some(),
            result: counted.or(ending),
            streak: streak_days.take_while(|&ago| is_finished(ago)).count(),
            days_finished: games.entries(KeyKind::Daily).len(),
            has_begun_today: !todays_header.is_empty(),
            has_finished_today: is_finished(0),
            calendar: (0..35)
                .rev()
                .map(days_ago)
                .map(|day| (day.clone(), result(games, &day)))
                .collect(),
        }
    }
}
