//! My games: the list of past games.

use super::control::Control;
use super::dialog::Dialog;
use super::{chart, statistics};
use crate::app::panels::history::{HistoryScreen, Row};
use crate::app::panels::message::{HistoryMessage, PanelMessage};
use crate::web::dom::{Node, elements};
use tilecade_words::{Text, Value};

elements!(Elements {
    undelete: ".undelete",
    deleted: "[data-fill=deleted]",
    empty: ".empty",
    filled: ".filled",
    filter: "[name=rules]",
    games: ".games",
    more: "[data-do=more]",
});

elements!(RowElements {
    chip: ".chip",
    result: "[data-fill=score]",
    details: "[data-fill=details]",
    resume: "[data-do=continue]",
    delete: "[data-do=delete]",
});

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Rules,
    More,
    Continue,
    Replay,
    Share,
    Delete,
    Undelete,
}

pub fn read(control: &Control) -> Option<PanelMessage> {
    let id = control.0.inherited("data-id");
    Some(PanelMessage::History(match control.action()? {
        Action::Rules => HistoryMessage::Filter(control.value()),
        Action::More => HistoryMessage::More,
        Action::Continue => HistoryMessage::Continue(id?),
        Action::Replay => HistoryMessage::Replay(id?),
        Action::Share => HistoryMessage::Share(id?),
        Action::Delete => HistoryMessage::Delete(id?),
        Action::Undelete => HistoryMessage::Undelete,
    }))
}

pub fn draw(history: &HistoryScreen, dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    let words = &dialog.words;
    let deleted = Text::Deleted.with(Value::Count(history.deleted as u64));
    words.put_phrase(&elements.deleted, &deleted);
    elements.undelete.show(history.deleted > 0);
    elements.empty.show(history.rows.is_empty());
    elements.filled.show(!history.rows.is_empty());

    let categories = &history.categories;
    let options = elements
        .filter
        .keep_children(categories.len(), &|| Node::create("option"));
    for ((name, description), option) in categories.iter().zip(&options) {
        option.update("value", name);
        words.put(option, description);
    }
    elements.filter.update_value(&history.category);
    elements.filter.show(categories.len() > 1);

    draw_rows(&history.rows, &elements.games, dialog);
    elements.more.show(history.has_more);
    statistics::draw(history, dialog);
}

/// A row stays with its game as others come and go, so that a press cannot land on another game.
fn draw_rows(rows: &[Row], list: &Node, dialog: &Dialog) {
    for node in list.find_all("[data-id]") {
        let id = node.inherited("data-id");
        if !rows.iter().any(|row| Some(row.id) == id) {
            node.discard();
        }
    }
    let mut next = list.first_element_child().map(Node::from_js);
    for row in rows {
        let node = match &next {
            Some(node) if node.inherited("data-id") == Some(row.id) => node.clone(),
            _ => {
                let moved = list.try_find(&format!("[data-id='{}']", row.id));
                let node = moved.unwrap_or_else(|| dialog.instantiate("game-row"));
                let _ = list.insert_before(&node, next.as_ref().map(|next| next.as_ref()));
                node
            }
        };
        draw_row(row, &node, dialog);
        next = node.next_element_sibling().map(Node::from_js);
    }
}

fn draw_row(row: &Row, node: &Node, dialog: &Dialog) {
    let elements = RowElements::of(node);
    node.update("data-id", &row.id.to_string());
    elements.chip.show(row.top_tile.is_some());
    if let Some(tile) = row.top_tile {
        chart::draw_chip(tile, node);
    }
    dialog.words.put(&elements.result, &row.result);
    dialog.words.put(&elements.details, &row.details);
    elements.resume.show(row.may_continue);
    elements.delete.show(row.may_delete);
}
