//! Draws what the result and the daily game's panel both have: stars, and numbers with their names.

use super::catalog::Catalog;
use super::dom::Node;
use crate::app::result::Figure;
use tilecade_words::{Text, Value};

/// `list` is a `<dl>`.
pub fn draw_figures(figures: &[Figure], list: &Node, words: &Catalog) {
    list.show(!figures.is_empty());
    let items = list.keep_children(figures.len(), &|| {
        let item = Node::create("div");
        item.add(Node::create("dt"));
        item.add(Node::create("dd"));
        item
    });
    for (figure, item) in figures.iter().zip(items) {
        words.put_text(&item.find("dt"), figure.name);
        words.put(&item.find("dd"), &figure.value);
    }
}

/// `row` holds three stars, and CSS lights those that are earned.
pub fn draw_stars(stars: Option<u8>, row: &Node, words: &Catalog) {
    row.show(stars.is_some());
    let count = stars.unwrap_or(0);
    row.update("data-stars", &count.to_string());
    let label = Text::Stars.with(Value::Count(count.into()));
    row.update("aria-label", &words.say(&label.into()));
}
