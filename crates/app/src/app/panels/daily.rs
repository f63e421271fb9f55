//! The daily game's panel, with the streak and a result to share, and its calendar.

use crate::app::playable::Playable;
use crate::session::{Daily, Day, Session, Summary};
use tilecade_words::{Text, Value};

pub struct DailyScreen {
    pub date: Value,
    pub streak: usize,
    pub days_finished: usize,
    /// The game ended too late for the streak.
    pub is_late: bool,
    /// The lines to share, once there is a result.
    pub result: Option<Value>,
    pub may_challenge: bool,
    /// The label of the button that opens today's game.
    pub play: Text,
    pub has_finished_today: bool,
}

pub(super) fn screen<G: Playable>(session: &Session<G>, link_base: Option<&str>) -> DailyScreen {
    let daily = session.daily();
    let game = finished_game(session);
    let play = if daily.has_finished_today {
        Text::DailyView
    } else if daily.has_begun_today {
        Text::DailyContinue
    } else {
        Text::DailyPlay
    };
    DailyScreen {
        date: Value::Day(daily.day.0.clone()),
        streak: daily.streak,
        days_finished: daily.days_finished,
        is_late: daily.is_late,
        result: lines_to_share(&daily, game.as_ref(), link_base),
        may_challenge: game.is_some(),
        play,
        has_finished_today: daily.has_finished_today,
    }
}

/// The day's game may have been deleted since it ended, or undone and played another way.
pub(super) fn finished_game<G: Playable>(session: &Session<G>) -> Option<G> {
    let result = session.daily().result?;
    let game = session.find(result.meta.id).ok()?.game;
    let progress = game.progress();
    (progress.is_over && progress.score == result.score).then_some(game)
}

fn lines_to_share<G: Playable>(
    daily: &Daily,
    game: Option<&G>,
    link_base: Option<&str>,
) -> Option<Value> {
    let result = daily.result.as_ref()?;
    let heading = Text::DailyHeading.with(Value::plain(&daily.day.0));
    let streak = if result.assisted {
        Text::DailyStreakAssisted
    } else {
        Text::DailyStreak
    };
    let lines = vec![
        heading.with(G::TITLE).into(),
        Value::Plain(game.and_then(G::emoji_summary).unwrap_or_default()),
        describe_score::<G>(result),
        streak.with(Value::Count(daily.streak as u64)).into(),
        Value::plain(link_base.unwrap_or_default()),
    ];
    Some(Value::Joined("\n", lines))
}

fn describe_score<G: Playable>(result: &Summary) -> Value {
    Text::DailyScore
        .with(Value::Count(result.score))
        .with(Value::plain(result.peak))
        .with(G::PEAK)
        .into()
}

/// The small print of the Play panel's entry for the daily game.
pub(super) fn entry_note<G: Playable>(session: &Session<G>) -> Value {
    match session.daily().streak {
        0 => Text::DailyEntry.into(),
        streak => Text::DailyStreak.with(Value::Count(streak as u64)).into(),
    }
}

pub struct CalendarDay {
    pub day: Day,
    /// The date and the score, if that day's game was finished.
    pub result: Option<Value>,
}

/// The last few weeks, from a Monday to today. It is empty until a daily game has been finished.
pub(super) fn calendar<G: Playable>(session: &Session<G>) -> Vec<CalendarDay> {
    let daily = session.daily();
    let mut days = Vec::new();
    if daily.days_finished == 0 {
        return days;
    }
    for (day, result) in daily.calendar {
        if days.is_empty() && !day.is_monday() {
            continue;
        }
        let result = result.map(|result| {
            let date = Value::Day(day.0.clone());
            Value::Joined(": ", vec![date, describe_score::<G>(&result)])
        });
        days.push(CalendarDay { day, result });
    }
    days
}
