//! How the player stands with the daily game, as the store has it.

use super::Streak;
use super::tries::is_in_time;
use crate::session::storage::keys::KeyKind;
use crate::session::{Day, Game, Origin, Session, Summary};

/// What every frame shows. The session keeps it, and works it out again when it may have changed.
#[derive(Default)]
pub struct Daily {
    pub today: Day,
    pub is_done_today: bool,
    /// Yesterday's game was begun on its day, and will count if it is done by tonight.
    pub may_save_yesterday: bool,
    pub streak: Streak,
    /// The day whose game the one on the screen is a try at.
    pub on_screen: Option<DailyDay>,
}

pub struct DailyDay {
    pub day: Day,
    pub par: Option<u64>,
    pub result: Option<DailyResult>,
    /// How many tries have been begun, up to its result.
    pub tries: u64,
    /// It is part of a streak.
    pub is_counted: bool,
    /// It is, or it would be if it were done now.
    pub may_count: bool,
}

/// A day's first success.
pub struct DailyResult {
    pub game: Summary,
    pub tries: u64,
    /// `None` in a game that has no par.
    pub stars: Option<u8>,
}

impl DailyDay {
    /// 0 until it is solved, and `None` in a game that has no par.
    pub fn stars(&self) -> Option<u8> {
        match &self.result {
            Some(result) => result.stars,
            None => self.par.map(|_| 0),
        }
    }

    /// A day that was counted by an earlier release's game has no result.
    pub fn is_done(&self) -> bool {
        self.is_counted || self.result.is_some()
    }
}

impl<G: Game> Session<G> {
    pub fn daily(&self) -> &Daily {
        &self.daily
    }

    /// The day and its result, if the screen has a daily game that has come to a good end.
    pub fn daily_result(&self) -> Option<(&DailyDay, &DailyResult)> {
        self.saved().meta.origin.day()?;
        if !self.is_success() || self.is_old_kind_of_daily() {
            return None;
        }
        let tried = self.daily.on_screen.as_ref()?;
        Some((tried, tried.result.as_ref()?))
    }

    /// The day whose result is on the screen, or else today.
    pub fn day_to_share(&self) -> DailyDay {
        let day = self.daily_result().map(|(tried, _)| tried.day);
        self.daily_day(day.unwrap_or(self.daily.today))
    }

    pub(in crate::session) fn work_out_daily(&mut self) {
        let today = self.platform.clock.today();
        let yesterday = self.daily_day(today.plus(-1));
        let may_save_yesterday = yesterday.may_count && !yesterday.is_counted;
        let counted = self.counted_days();
        let mut streak = Streak::of(&counted, today);
        // The run before it is not broken yet, unless today has begun another.
        if may_save_yesterday && streak.current == 0 {
            streak = Streak::of(&counted, yesterday.day);
        }
        self.daily = Daily {
            today,
            is_done_today: self.daily_day(today).is_done(),
            may_save_yesterday,
            streak,
            on_screen: self.day_being_tried().map(|day| self.daily_day(day)),
        };
    }

    /// The days that are part of a streak, earliest first.
    pub fn counted_days(&self) -> Vec<Day> {
        let entries = self.games().entries(KeyKind::Daily);
        let days = entries.iter().filter_map(|(date, _)| date.parse().ok());
        days.collect()
    }

    pub fn daily_day(&self, day: Day) -> DailyDay {
        let today = self.platform.clock.today();
        let par = G::daily_par(day);
        let tries = self.tries_at(day);
        let is_counted = !self.stored_result(KeyKind::Daily, day).is_empty();
        let result = self.read_result(KeyKind::Daily, day, par);
        DailyDay {
            day,
            par,
            result: result.or_else(|| self.read_result(KeyKind::Late, day, par)),
            tries: tries.len() as u64,
            is_counted,
            may_count: is_counted || today == day || is_in_time(day, &tries, today),
        }
    }

    fn stored_result(&self, kind: KeyKind, day: Day) -> String {
        self.platform.store.get(&kind.key(G::ID, &day.to_string()))
    }

    fn read_result(&self, kind: KeyKind, day: Day, par: Option<u64>) -> Option<DailyResult> {
        let text = self.stored_result(kind, day);
        let (game, tries) = Summary::read(&text, &[]).ok()?;
        // Versions 1 and 2 had a whole game of 2048 each day. It keeps its place in the streak, and earns no stars.
        if par.is_some() && game.meta.origin != Origin::DailyPuzzle(day) {
            return None;
        }
        Some(DailyResult {
            tries: tries.parse().unwrap_or(1),
            stars: par.map(|par| G::stars(game.moves, par)),
            game,
        })
    }
}
