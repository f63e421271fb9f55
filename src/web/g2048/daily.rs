//! The daily game's panel: the date, the streak, and a result to copy.

use crate::g2048::Game;
use crate::message::{Text, Value};
use crate::session::Command;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet};

pub struct DailyPanel;

impl Panel<Game> for DailyPanel {
    fn template(&self) -> (&'static str, Text) {
        ("daily", Text::PanelDaily)
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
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
        body.find(".late").show(daily.is_late);
        body.find(".copyable").show(daily.result.is_some());
        if let Some(result) = daily.result {
            let streak = if result.assisted { Text::DailyStreakAssisted } else { Text::DailyStreak };
            let score = Text::DailyScore.with(Value::Count(result.score)).with(Value::plain(result.peak));
            let mut lines = vec![
                words.say(Text::DailyHeading.with(Value::Plain(daily.day.0))),
                words.say(score.with(Value::Count(result.moves))),
                words.say(streak.with(Value::Count(daily.streak as u64))),
            ];
            lines.extend(sheet.link_base());
            body.find("textarea").input().set_value(&lines.join("\n"));
        }
        Ok(Reply::Stay)
    }

    fn act(&mut self, _: &Control, _: &Sheet<Game>) -> Answer<Game> {
        Ok(Reply::Run(Command::OpenDaily))
    }
}
