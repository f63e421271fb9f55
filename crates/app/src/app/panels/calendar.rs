//! The calendar of daily games, a few weeks at a time.

use crate::app::daily;
use crate::app::playable::Playable;
use crate::session::{Day, Session};
use tilecade_words::{Text, Value};

const DAYS_A_PAGE: i32 = 28;

pub struct Calendar {
    /// Whole weeks, each from its Monday.
    pub days: Vec<CalendarDay>,
    pub has_earlier: bool,
    pub has_later: bool,
}

pub struct CalendarDay {
    pub day: Day,
    pub is_today: bool,
    /// It is part of a streak.
    pub is_counted: bool,
    pub may_play: bool,
    /// Its stars, or else a tick with its score, if that is known.
    pub mark: String,
    /// All of that in words.
    pub label: Value,
}

/// `page` counts back from the one that has today.
pub(super) fn screen<G: Playable>(page: i32, session: &Session<G>) -> Calendar {
    let today = session.daily().today;
    let first_counted = session.counted_days().first().copied().unwrap_or(today);
    let earliest = Day::NUMBER_ONE.min(first_counted).min(today).monday();
    let end = today.monday().plus(7 - page * DAYS_A_PAGE);
    let start = end.plus(-DAYS_A_PAGE).max(earliest);
    let mut days = Vec::new();
    let mut day = start;
    while day < end {
        days.push(describe(day, session));
        day = day.plus(1);
    }
    Calendar {
        days,
        has_earlier: start > earliest,
        has_later: page > 0,
    }
}

pub(super) fn may_play<G: Playable>(day: Day, session: &Session<G>) -> bool {
    let today = session.daily().today;
    day == today || (Day::NUMBER_ONE..today).contains(&day)
}

fn describe<G: Playable>(day: Day, session: &Session<G>) -> CalendarDay {
    let today = session.daily().today;
    let standing = session.daily_day(day);
    let mut words = vec![Value::Day(day.to_string())];
    let mut mark = String::new();
    if let Some(result) = &standing.result {
        // A bare number would read as part of the date.
        mark = format!("✓{}", result.game.score);
        if let Some(stars) = result.stars {
            mark = daily::picture_of_stars(stars);
            words.push(Text::Stars.with(Value::Count(stars.into())).into());
        }
        words.push(daily::describe(result, standing.par));
        words.push(daily::warning(&standing));
    } else if standing.is_counted {
        mark.push('✓');
        words.push(Text::Done.into());
    }
    CalendarDay {
        day,
        is_today: day == today,
        is_counted: standing.is_counted,
        may_play: may_play(day, session),
        mark,
        label: Value::Joined(" · ", words),
    }
}
