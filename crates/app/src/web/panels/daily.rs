//! The daily game's panel, with the streak and a result to share, and its calendar.

use super::{Answer, Control, Invitation, Panel, Reply, Sheet};
use crate::session::{Command, Daily, Day, Summary};
use crate::web::dom::Node;
use crate::web::playable::Playable;
use tilecade_words::{Text, Value};

pub struct DailyPanel;

impl<G: Playable> Panel<G> for DailyPanel {
    fn template(&self) -> (&'static str, Text) {
        ("daily", Text::PanelDaily)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        let (body, words, daily) = (sheet.body, &sheet.words, sheet.session.daily());
        body.fill("date", &words.date(daily.day.0.as_str().into()));
        body.fill("streak", &words.count(daily.streak as u64));
        body.fill("days", &words.count(daily.days_finished as u64));
        let action = match (daily.has_finished_today, daily.has_begun_today) {
            (true, _) => Text::DailyView,
            (false, true) => Text::DailyContinue,
            (false, false) => Text::DailyPlay,
        };
        body.fill("play", &words.say(action));
        body.find("[data-do=play]")
            .set_class_name(if daily.has_finished_today { "" } else { "main" });
        body.find(".late").show(daily.is_late);
        body.find(".copyable").show(daily.result.is_some());
        body.find("[data-do=challenge]")
            .show(finished_game(sheet).is_some());
        if let Some(result) = &daily.result {
            body.find("textarea")
                .input()
                .set_value(&describe(result, &daily, sheet));
            sheet.offer(None, String::new(), Text::Copy);
        }
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<G>) -> Answer<G> {
        let challenger = finished_game(sheet).filter(|_| control.0.is("[data-do=challenge]"));
        Ok(challenger.map_or(Reply::Run(Command::OpenDaily), |game| {
            Reply::Open(Invitation::challenge(game))
        }))
    }
}

/// Today's game may have been deleted since it ended, or undone and played another way.
fn finished_game<G: Playable>(sheet: &Sheet<G>) -> Option<G> {
    let result = sheet.session.daily().result?;
    Some(sheet.session.find(result.meta.id).ok()?.game)
        .filter(|game| game.progress().is_over && game.progress().score == result.score)
}

fn describe<G: Playable>(result: &Summary, daily: &Daily, sheet: &Sheet<G>) -> String {
    let words = &sheet.words;
    let mut lines = vec![
        words.say(
            Text::DailyHeading
                .with(Value::plain(&daily.day.0))
                .with(G::TITLE),
        ),
    ];
    lines.extend(finished_game(sheet).as_ref().and_then(G::story));
    let streak = if result.assisted {
        Text::DailyStreakAssisted
    } else {
        Text::DailyStreak
    };
    lines.push(words.say(describe_score::<G>(result)));
    lines.push(words.say(streak.with(Value::Count(daily.streak as u64))));
    lines.extend(sheet.link_base());
    lines.join("\n")
}

fn describe_score<G: Playable>(result: &Summary) -> Value {
    Text::DailyScore
        .with(Value::Count(result.score))
        .with(Value::plain(result.peak))
        .with(G::PEAK)
        .into()
}

pub fn fill_entry<G: Playable>(sheet: &Sheet<G>) {
    let streak = sheet.session.daily().streak as u64;
    if streak > 0 {
        sheet.body.fill(
            "daily",
            &sheet
                .words
                .say(Text::DailyStreak.with(Value::Count(streak))),
        );
    }
}

pub fn fill_calendar<G: Playable>(sheet: &Sheet<G>) {
    let words = &sheet.words;
    let daily = sheet.session.daily();
    let calendar = sheet.body.find(".calendar");
    let weekdays = sheet.body.find(".weekdays");
    calendar.set_text("");
    weekdays.set_text("");
    sheet.body.find(".dailies").show(daily.days_finished > 0);
    let is_monday = |Day(day): &Day| js_sys::Date::new(&day.into()).get_utc_day() == 1;
    let weeks: Vec<_> = daily
        .calendar
        .iter()
        .skip_while(|(day, _)| !is_monday(day))
        .collect();
    for (Day(day), _) in weeks.iter().take(7) {
        weekdays
            .add(Node::create("span"))
            .set_text(&words.weekday(day));
    }
    for (Day(day), result) in weeks {
        let (cell, date) = (calendar.add(Node::create("li")), words.date(day.into()));
        let number = day[day.len() - 2..].trim_start_matches('0');
        cell.set_text(&if number == "1" {
            words.short_date(day.into())
        } else {
            number.to_owned()
        });
        if let Some(result) = result {
            let label = format!("{date}: {}", words.say(describe_score::<G>(result)));
            cell.set("title", &label);
            cell.set("aria-label", &label);
        }
    }
}
