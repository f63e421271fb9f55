//! The daily game's panel.

use super::control::Control;
use super::dialog::Dialog;
use super::share;
use crate::app::panels::daily::DailyScreen;
use crate::app::panels::message::PanelMessage;
use crate::web::dom::elements;
use tilecade_words::Text;

elements!(Elements {
    date: "[data-fill=date]",
    streak: "[data-fill=streak]",
    days: "[data-fill=days]",
    late: ".late",
    sendable: ".sendable",
    result: "textarea",
    challenge: "[data-do=challenge]",
    play: "[data-do=play]",
});

pub fn read(control: &Control) -> Option<PanelMessage> {
    let is_play = control.0.is("[data-do=play]");
    is_play.then_some(PanelMessage::PlayDaily)
}

pub fn draw(daily: &DailyScreen, can_share: bool, dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    let words = &dialog.words;
    words.put(&elements.date, &daily.date);
    elements
        .streak
        .update_text(&words.count(daily.streak as u64));
    elements
        .days
        .update_text(&words.count(daily.days_finished as u64));
    elements.late.show(daily.is_late);
    elements.challenge.show(daily.may_challenge);
    words.put_text(&elements.play, daily.play);
    let class = if daily.has_finished_today { "" } else { "main" };
    elements.play.update("class", class);
    elements.sendable.show(daily.result.is_some());
    if let Some(result) = &daily.result {
        elements.result.update_value(&words.say(result));
        share::draw_buttons(&elements.sendable, Text::Copy, can_share, dialog);
    }
    if dialog.is_fresh {
        share::prepare_sheet(None, String::new(), dialog);
    }
}
