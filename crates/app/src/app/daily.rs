//! What is said of the daily game: on its button, in its caption, on its result, and to friends.

use super::context::Context;
use super::effect::Effect;
use super::input::Input;
use super::notices::Notice;
use super::panels::panel::Panel;
use super::playable::Playable;
use super::result::Figure;
use crate::session::daily::{DailyDay, DailyResult};
use crate::session::{Command, Day, MINUTE_MS, Session};
use tilecade::link::DAILY_LINK;
use tilecade_coach::endgame::MOST_STARS;
use tilecade_words::{Text, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyButton {
    pub day: Day,
    pub is_done: bool,
    pub streak: u64,
}

impl DailyButton {
    pub(super) fn of<G: Playable>(session: &Session<G>) -> Self {
        let daily = session.daily();
        Self {
            day: daily.today,
            is_done: daily.is_done_today,
            streak: daily.streak.current,
        }
    }

    /// What its tick and its flame mean, for screen readers.
    pub fn standing(self) -> Value {
        let mut parts = Vec::new();
        if self.is_done {
            parts.push(Text::Done.into());
        }
        if self.streak > 0 {
            parts.push(Text::DailyStreak.with(Value::Count(self.streak)).into());
        }
        Value::List(parts)
    }
}

/// The button starts today's game. Once that is done, or is on the screen, it leads to the calendar.
pub(super) fn press_button<G: Playable>(cx: &mut Context<G>) {
    let daily = cx.session().daily();
    let is_on_screen = cx.session().shown().meta.origin.day() == Some(daily.today);
    if daily.is_done_today || is_on_screen {
        cx.open(Panel::Daily);
    } else {
        play_today(cx);
    }
}

pub(super) fn play_today<G: Playable>(cx: &mut Context<G>) {
    let today = cx.session().platform().clock.today();
    cx.run(Command::OpenDaily(today));
}

pub(super) fn play_yesterday<G: Playable>(cx: &mut Context<G>) {
    let yesterday = cx.session().daily().today.plus(-1);
    cx.run(Command::OpenDaily(yesterday));
}

/// Call when a game has come to the screen. If it is a daily one, this says what the player could not guess.
pub(super) fn introduce<G: Playable>(cx: &mut Context<G>) {
    let session = cx.session();
    let daily = session.daily();
    let day = session.saved().meta.origin.day();
    if day != Some(daily.today) {
        // A try that was left overnight is on the screen in the morning.
        let is_left_over = day == Some(daily.today.plus(-1)) && session.game().progress().moves > 0;
        if is_left_over && daily.may_save_yesterday {
            cx.notices.add(Notice::new(Text::YesterdayCounts).passing());
        }
        return;
    }
    if daily.may_save_yesterday {
        let offer = Notice::new(Text::YesterdayCounts).button(Text::Play, Input::PlayYesterday);
        cx.notices.add(offer.passing());
    } else if daily.streak.longest == 0 && session.game().is_puzzle() {
        cx.notices.add(Notice::new(Text::DailyRules).passing());
    }
}

/// A timer for midnight alone would be late after a sleep, or a change of the clock.
pub(super) fn wait_for_next_minute<G: Playable>(cx: &mut Context<G>) {
    let now = cx.session().platform().clock.now();
    let wait = MINUTE_MS - now % MINUTE_MS;
    cx.emit(Effect::StartMinuteTimer(wait as u32));
}

/// Brings the daily game up to the date. A panel is never closed for that.
pub(super) fn follow_date<G: Playable>(cx: &mut Context<G>) {
    let session = cx.session();
    if session.is_daily_stale() && !session.is_waiting() && !cx.panels.is_open() {
        play_today(cx);
    } else if session.daily().today != session.platform().clock.today() {
        cx.run(Command::Refresh);
    }
}

pub fn name(day: Day) -> Value {
    Text::DailyNumber.with(Value::plain(day.number())).into()
}

/// What a player should know of a try, beyond its name. Most often that is nothing.
pub fn warning(tried: &DailyDay) -> Value {
    if tried.may_count {
        Value::default()
    } else {
        Text::DailyLate.into()
    }
}

pub(super) fn streak_figures<G: Playable>(session: &Session<G>) -> Vec<Figure> {
    let daily = session.daily();
    let mut figures = vec![
        Figure::new(Text::Streak, Value::Count(daily.streak.current)),
        Figure::new(Text::Longest, Value::Count(daily.streak.longest)),
    ];
    if daily.is_done_today {
        let wait = session.platform().clock.time_to_tomorrow();
        let minutes = wait.div_ceil(MINUTE_MS);
        let time = Text::HoursAndMinutes
            .with(Value::plain(minutes / 60))
            .with(Value::plain(minutes % 60));
        figures.push(Figure::new(Text::NextGame, time.into()));
    }
    figures
}

/// Such as ★★☆.
pub fn picture_of_stars(stars: u8) -> String {
    let star = |number| if number <= stars { '★' } else { '☆' };
    (1..=MOST_STARS).map(star).collect()
}

pub fn moves_against_par(moves: u64, par: u64) -> Value {
    let moves = Text::MovesCount.with(Value::Count(moves));
    let par = Text::Par.with(Value::Count(par));
    Value::Joined(" · ", vec![moves.into(), par.into()])
}

pub fn try_number(tries: u64) -> Value {
    match tries {
        0 | 1 => Value::default(),
        _ => Text::TryNumber.with(Value::Count(tries)).into(),
    }
}

/// A result without its stars.
pub(super) fn describe(result: &DailyResult, par: Option<u64>) -> Value {
    let figure = match par {
        Some(par) => moves_against_par(result.game.moves, par),
        None => Text::Points.with(Value::Count(result.game.score)).into(),
    };
    let mut parts = vec![figure, try_number(result.tries)];
    if result.game.assisted {
        parts.push(Text::Assisted.into());
    }
    Value::Joined(" · ", parts)
}

/// Three lines and a link, which give away no move and no tile.
pub(super) fn lines_to_share<G: Playable>(cx: &Context<G>) -> Option<Value> {
    let subject = cx.session().day_to_share();
    let result = subject.result.as_ref()?;
    let heading = Value::Joined(" · ", vec![G::TITLE.into(), name(subject.day)]);
    let stars = Value::Plain(result.stars.map(picture_of_stars).unwrap_or_default());
    let streak = if subject.is_counted {
        Text::DailyStreak.with(Value::Count(cx.session().daily().streak.current))
    } else {
        Text::DailyLate.into()
    };
    let link = cx.page.link_base.as_ref();
    let link = link.map(|base| format!("{base}#{DAILY_LINK}"));
    let lines = vec![
        heading,
        Value::Joined(" ", vec![stars, describe(result, subject.par)]),
        streak.into(),
        Value::Plain(link.unwrap_or_default()),
    ];
    Some(Value::Joined("\n", lines))
}

pub(super) fn share<G: Playable>(cx: &mut Context<G>) {
    if let Some(lines) = lines_to_share(cx) {
        cx.emit(Effect::SendWords(lines));
    }
}

/// The clipboard has answered the result's own button. If it refused, the panel has the lines to copy by hand.
pub(super) fn follow_copy<G: Playable>(is_copied: bool, cx: &mut Context<G>) {
    cx.has_copied_result = is_copied;
    if is_copied {
        cx.announce(vec![Text::Copied.into()]);
    } else {
        cx.open(Panel::Daily);
        cx.panels.report(Text::CopyYourself);
    }
}
