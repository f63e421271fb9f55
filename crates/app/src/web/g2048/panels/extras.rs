//! Draws what 2048 adds to Learn, Play, My games and Share.

use crate::g2048::message::PanelMessage2048;
use crate::g2048::picture;
use crate::g2048::share::ShareExtras;
use crate::web::dom::{Node, elements};
use crate::web::g2048::small_board;
use crate::web::panels::chart;
use crate::web::panels::control::Control;
use crate::web::panels::dialog::Dialog;
use tilecade_words::Value;
use web_sys::Url;

/// Even random play is right half of the time, so the chart of accuracy starts at this many thousandths.
const LEAST_ACCURACY: u64 = 500;

elements!(ShareElements {
    snippet_group: ".snippet",
    snippet: "[name=snippet]",
    position: "[name=position]",
    code: "[name=code]",
});

/// An entry that shows only while it has a note.
pub fn draw_entry(selector: &str, note: Option<&Value>, dialog: &Dialog) {
    let entry = dialog.body.find(selector);
    entry.show(note.is_some());
    if let Some(note) = note {
        dialog.words.put(&entry.find("small"), note);
    }
}

/// Gives each size in the Play panel its picture.
pub fn draw_sizes(dialog: &Dialog) {
    if !dialog.is_fresh {
        return;
    }
    for radio in dialog.body.find_all("[name=size]") {
        if let Some(board) = picture::of_size(&radio.input().value()) {
            let node = Node::create("span");
            node.set("class", "small-board");
            small_board::draw(&board, &node);
            let _ = radio.insert_adjacent_element("afterend", &node);
        }
    }
}

pub fn draw_trend(accuracies: &[u64], trend: &Value, dialog: &Dialog) {
    let node = dialog.body.find(".trend");
    node.show(!accuracies.is_empty());
    node.find("svg").flag("hidden", accuracies.len() < 2);
    let heights = accuracies
        .iter()
        .map(|it| it.saturating_sub(LEAST_ACCURACY));
    chart::draw(&heights.collect::<Vec<_>>(), 1000 - LEAST_ACCURACY, &node);
    dialog.words.put(&node.find("small"), trend);
}

pub fn read_share(control: &Control) -> Option<PanelMessage2048> {
    let is_download = control.0.is("[data-do=vrs]");
    is_download.then_some(PanelMessage2048::DownloadVrs)
}

pub fn draw_share(share: &ShareExtras, dialog: &Dialog) {
    let elements = ShareElements::of(&dialog.body);
    elements.snippet_group.show(share.puzzle_tag.is_some());
    if let Some(tag) = &share.puzzle_tag {
        let script = script_tag(share.link_base.as_deref()).unwrap_or_default();
        elements.snippet.update_value(&(script + tag));
    }
    match &share.position {
        Ok((link, code)) => {
            elements.position.update_value(link);
            elements.code.update_value(code);
        }
        Err(error) => {
            let why = dialog.words.say(&error.clone().into());
            elements.position.update("placeholder", &why);
            elements.code.update("placeholder", &why);
        }
    }
}

fn script_tag(link_base: Option<&str>) -> Option<String> {
    let address = Url::new_with_base("tilecade.standalone.js", link_base?).ok()?;
    Some(format!("<script src=\"{}\"></script>\n", address.href()))
}
