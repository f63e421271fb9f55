//! The daily game: the same seed for everyone on a date, and a streak of finished days.

use super::Menu;
use crate::Seed;
use crate::g2048::{Game, Rules};
use crate::web::g2048::library::DAILY;
use crate::web::g2048::saved::{Saved, Summary};
use crate::web::g2048::slot::Slot;
use crate::web::now;
use js_sys::Date;

/// The player's own date that many days ago, as `YYYY-MM-DD`.
fn day(days_ago: usize) -> String {
    let today = Date::new_0();
    let date = today.get_date() as i32 - days_ago as i32;
    let date = Date::new_with_year_month_day(today.get_full_year(), today.get_month() as i32, date);
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// **Frozen:** players on different releases must get the same game.
fn todays_game() -> Saved {
    let day = day(0);
    let seed = Seed::from(&*format!("daily-{day}"));
    let mut saved = Saved::new(Game::new(Rules::default(), seed));
    (saved.facts.id, saved.facts.day) = (seed.0, day);
    saved
}

impl Menu {
    fn result(&self, days_ago: usize) -> Option<Summary> {
        let text = self.dialog.store().get(&(DAILY.to_owned() + &day(days_ago)))?;
        Some(Summary::read(&text).ok()?.0)
    }

    pub(super) fn fill_daily(&self) {
        let (body, words, locale) = (&self.dialog.body, &self.dialog.words, &self.dialog.locale);
        let result = self.result(0);
        // A streak is alive until today ends.
        let streak = (usize::from(result.is_none())..).take_while(|&days_ago| self.result(days_ago).is_some()).count();
        let (streak, days) = (locale.number(streak as u64), self.dialog.store().keys(DAILY).len());
        body.fill("date", &locale.date(now()));
        body.fill("streak", &streak);
        body.fill("days", &locale.number(days as u64));

        let has_begun = self.find(todays_game().facts.id).is_ok_and(|(_, saved)| saved.is_worth_keeping());
        let action = match (&result, has_begun) {
            (Some(_), _) => "daily-view",
            (None, true) => "continue",
            (None, false) => "daily-play",
        };
        body.fill("play", &words.get(action));
        body.find(".copyable").show(result.is_some());
        if let Some(result) = result {
            let [score, top_tile, moves] =
                [locale.number(result.score), result.top_tile.to_string(), locale.number(result.moves)];
            let mut lines = vec![
                words.format("daily-heading", &[&day(0)]),
                words.format("daily-score", &[&score, &top_tile, &moves]),
                words.format(if result.assisted { "daily-streak-assisted" } else { "daily-streak" }, &[&streak]),
            ];
            lines.extend(self.dialog.shell.host().get_attribute("link-base"));
            body.find("textarea").input().set_value(&lines.join("\n"));
        }
    }

    pub(super) fn play_daily(&self) {
        self.resume_or_start(Slot::Daily, todays_game());
    }
}
