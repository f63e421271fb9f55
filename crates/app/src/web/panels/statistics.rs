//! The figures in My games: first tiles, totals and charts.

use super::chart;
use super::dialog::Dialog;
use crate::app::panels::history::HistoryScreen;
use crate::app::panels::statistics::{Chart, FirstTile, TopTile, Totals};
use crate::web::dom::{Node, elements};
use tilecade_words::{Text, Value};

elements!(Elements {
    firsts: ".firsts",
    shelf: ".shelf",
    no_totals: ".no-statistics",
    totals: ".all-totals",
});

elements!(TotalsElements {
    assisted: "h3",
    finished: "[data-fill=finished]",
    wins: "[data-fill=wins]",
    average: "[data-fill=average]",
    charts: ".charts",
    title: "[data-fill=title]",
    top_tiles: ".peaks",
    bars: ".bars",
});

elements!(ChartElements {
    picture: "svg",
    top: "[data-fill=top]",
    from: "[data-fill=from]",
    to: "[data-fill=to]",
});

pub fn draw(history: &HistoryScreen, dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    elements.firsts.show(!history.first_tiles.is_empty());
    let nodes = dialog.repeat("first", history.first_tiles.len(), &elements.shelf);
    for (first, node) in history.first_tiles.iter().zip(&nodes) {
        draw_first_tile(first, node, dialog);
    }
    elements.no_totals.show(history.awaits_totals);
    let nodes = dialog.repeat("statistics", history.totals.len(), &elements.totals);
    for (totals, node) in history.totals.iter().zip(&nodes) {
        draw_totals(totals, node, dialog);
    }
}

fn draw_first_tile(first: &FirstTile, node: &Node, dialog: &Dialog) {
    chart::draw_chip(first.tile, node);
    node.flag("data-unmade", first.time.is_none());
    let day = match first.time {
        Some(time) => dialog.words.short_date((time as f64).into()),
        None => dialog.words.text(Text::NotYet),
    };
    node.find("small").update_text(&day);
}

fn draw_totals(totals: &Totals, node: &Node, dialog: &Dialog) {
    let elements = TotalsElements::of(node);
    let words = &dialog.words;
    elements.assisted.show(totals.is_assisted);
    elements
        .finished
        .update_text(&words.count(totals.finished as u64));
    elements.wins.update_text(&words.count(totals.wins as u64));
    words.put(&elements.average, &totals.average);
    let title = if totals.is_timed {
        Text::TimesOverTime
    } else {
        Text::ScoresOverTime
    };
    words.put_text(&elements.title, title);
    elements.charts.show(totals.chart.is_some());
    if let Some(chart) = &totals.chart {
        draw_chart(chart, &elements.charts, dialog);
    }
    elements.top_tiles.show(!totals.top_tiles.is_empty());
    let bars = dialog.repeat("tile-bar", totals.top_tiles.len(), &elements.bars);
    for (top_tile, bar) in totals.top_tiles.iter().zip(&bars) {
        draw_bar(top_tile, bar, dialog);
    }
}

fn draw_chart(chart: &Chart, node: &Node, dialog: &Dialog) {
    let elements = ChartElements::of(node);
    let words = &dialog.words;
    chart::draw(&chart.points, chart.top, node);
    words.put(&elements.top, &chart.top_label);
    words.put(&elements.from, &chart.first_date);
    words.put(&elements.to, &chart.last_date);
    let label = Text::ChartLabel
        .with(chart.first_date.clone())
        .with(chart.last_date.clone())
        .with(Value::Plain(words.say(&chart.top_label)));
    elements
        .picture
        .update("aria-label", &words.say(&label.into()));
}

fn draw_bar(top_tile: &TopTile, bar: &Node, dialog: &Dialog) {
    chart::draw_chip(top_tile.tile, bar);
    let times = Text::Times
        .with(Value::Count(top_tile.times))
        .with(Value::Count(top_tile.percent));
    dialog.words.put_phrase(&bar.find("small"), &times);
    bar.set_style("--share", &format!("{}%", top_tile.percent));
}
