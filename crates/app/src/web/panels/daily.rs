//! The daily game's panel, and its calendar.

use super::control::Control;
use super::dialog::Dialog;
use crate::app::panels::calendar::CalendarDay;
use crate::app::panels::daily::DailyScreen;
use crate::app::panels::message::PanelMessage;
use crate::web::deferred::after_update;
use crate::web::dom::{Node, elements};
use crate::web::figures::{draw_figures, draw_stars};

elements!(Elements {
    name: "h3",
    stars: ".stars",
    summary: "[data-fill=summary]",
    figures: ".figures",
    lines: "textarea",
    dates: "[data-fill=dates]",
    earlier: "[data-do=earlier]",
    advice: "[data-fill=advice]",
    later: "[data-do=later]",
    weekdays: ".weekdays",
    calendar: ".calendar",
    challenge: "[data-do=challenge]",
    share: "[data-action=share-daily]",
    play: "[data-action=play-today]",
});

pub fn read(control: &Control) -> Option<PanelMessage> {
    if control.0.is("[data-do=earlier]") {
        Some(PanelMessage::TurnCalendar(1))
    } else if control.0.is("[data-do=later]") {
        Some(PanelMessage::TurnCalendar(-1))
    } else {
        control.action().map(PanelMessage::PlayDay)
    }
}

pub fn draw(daily: &DailyScreen, dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    let words = &dialog.words;
    words.put(&elements.name, &daily.name);
    draw_stars(daily.stars, &elements.stars, words);
    words.put(&elements.summary, &daily.summary);
    words.put(&elements.advice, &daily.advice);
    draw_figures(&daily.figures, &elements.figures, words);
    let has_appeared = elements.lines.show(daily.lines_to_copy.is_some());
    if let Some(lines) = &daily.lines_to_copy {
        elements.lines.update_value(&words.say(lines));
    }
    if has_appeared {
        let lines = elements.lines.clone();
        after_update(move || lines.input().select());
    }
    elements.challenge.show(daily.may_challenge);
    elements.share.show(daily.may_share);
    elements.play.show(daily.may_play_today);
    words.put_text(&elements.play, daily.play_label);
    let class = if daily.may_play_today { "" } else { "main" };
    elements.share.update("class", class);

    let calendar = &daily.calendar;
    // Both keep their places, so that neither comes under a finger that is pressing the other.
    let has_pages = calendar.has_earlier || calendar.has_later;
    for (button, is_open) in [
        (&elements.earlier, calendar.has_earlier),
        (&elements.later, calendar.has_later),
    ] {
        button.show(has_pages);
        button.set_state("aria-disabled", !is_open);
    }
    draw_days(&calendar.days, &elements, dialog);
}

fn draw_days(days: &[CalendarDay], elements: &Elements, dialog: &Dialog) {
    let words = &dialog.words;
    if let [first, .., last] = days {
        let date = |it: &CalendarDay| words.short_date(it.day.to_string().into());
        let dates = format!("{} – {}", date(first), date(last));
        elements.dates.update_text(&dates);
    }
    let headings = elements.weekdays.keep_children(7, &|| Node::create("span"));
    for (heading, it) in headings.iter().zip(days) {
        heading.update_text(&words.weekday(&it.day.to_string()));
    }
    let buttons = dialog.repeat("day", days.len(), &elements.calendar);
    for (button, it) in buttons.iter().zip(days) {
        let (_, _, day_of_month) = it.day.parts();
        let label = words.say(&it.label);
        button.find("b").update_text(&day_of_month.to_string());
        button.find("small").update_text(&it.mark);
        button.update("data-do", &it.day.to_string());
        button.update("aria-label", &label);
        button.update("title", &label);
        button.update("aria-current", if it.is_today { "date" } else { "false" });
        button.flag("data-counted", it.is_counted);
        button.flag("disabled", !it.may_play);
    }
}
