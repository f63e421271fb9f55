//! The daily game's panel: the day's task or result, the streak, and the calendar.

use super::calendar::{self, Calendar};
use crate::app::context::Context;
use crate::app::daily;
use crate::app::playable::Playable;
use crate::app::result::Figure;
use crate::session::Session;
use tilecade_words::{Text, Value};

pub struct DailyScreen {
    pub name: Value,
    /// `None` in a game that has no par.
    pub stars: Option<u8>,
    /// The result, or else what is to be done.
    pub summary: Value,
    pub advice: Value,
    pub figures: Vec<Figure>,
    pub may_share: bool,
    /// The lines to share, if the browser has refused to copy them.
    pub lines_to_copy: Option<Value>,
    pub may_challenge: bool,
    /// Today's game has no result yet.
    pub may_play_today: bool,
    pub play_label: Text,
    pub calendar: Calendar,
}

/// `page` counts the calendar's pages back from the latest.
pub(super) fn screen<G: Playable>(page: i32, cx: &Context<G>) -> DailyScreen {
    let session = cx.session();
    let subject = session.day_to_share();
    let summary = match (&subject.result, subject.par) {
        (Some(result), par) => daily::describe(result, par),
        (None, Some(par)) => {
            let task = G::daily(subject.day).boast();
            Value::sentences(vec![task, Text::Par.with(Value::Count(par))])
        }
        (None, None) => Text::DailyEntry.into(),
    };
    let advice = if session.daily().may_save_yesterday {
        Text::YesterdayCounts.into()
    } else if subject.stars() == Some(0) {
        Text::DailyRules.into()
    } else {
        Value::default()
    };
    let is_refused = cx.panels.says(Text::CopyYourself);
    DailyScreen {
        name: daily::name(subject.day),
        stars: subject.stars(),
        summary,
        advice,
        figures: daily::streak_figures(session),
        may_share: subject.result.is_some(),
        lines_to_copy: is_refused.then(|| daily::lines_to_share(cx)).flatten(),
        may_challenge: finished_game(session).is_some(),
        may_play_today: session.daily_day(session.daily().today).result.is_none(),
        play_label: play_label(session),
        calendar: calendar::screen(page, session),
    }
}

fn play_label<G: Playable>(session: &Session<G>) -> Text {
    let saved = session.saved();
    let is_on_screen = saved.meta.origin.day() == Some(session.daily().today);
    if is_on_screen && !saved.progress().is_over {
        Text::Continue
    } else {
        Text::DailyPlay
    }
}

/// The game that gave the result. It may have been deleted since, or undone and played another way.
pub(super) fn finished_game<G: Playable>(session: &Session<G>) -> Option<G> {
    let result = session.day_to_share().result?.game;
    let game = session.find(result.meta.id).ok()?.game;
    let progress = game.progress();
    let is_same = progress.moves == result.moves && progress.score == result.score;
    (progress.is_over && is_same).then_some(game)
}
