//! The history panel's statistics: totals, a chart of scores, and how often each tile was reached.

use crate::web::g2048::saved::Summary;
use crate::web::panels::Dialog;
use std::collections::BTreeMap;

/// The charts' `viewBox` is this wide and high, and is stretched to fit.
const EXTENT: u64 = 1000;

/// The SVG paths of a line through `values`, and of a dot on each. The chart is `points`
/// values wide, and `top` high.
pub fn paths(values: &[u64], points: usize, top: u64) -> (String, String) {
    let (mut line, mut dots) = (String::new(), String::new());
    for (index, &value) in (0..).zip(values) {
        let x = (index * EXTENT).checked_div(points as u64 - 1).unwrap_or(EXTENT / 2);
        let y = EXTENT - value.min(top).saturating_mul(EXTENT) / top.max(1);
        line += &format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' });
        // A line of no length with round caps stays round however the chart is stretched.
        dots += &format!("M{x} {y}h0");
    }
    (line, dots)
}

/// `games` come newest first. Only finished games of the player's own count.
pub fn fill_statistics(dialog: &Dialog, games: &[Summary]) {
    let (body, words, locale) = (&dialog.body, &dialog.words, &dialog.locale);
    let games: Vec<&Summary> = games.iter().rev().filter(|game| game.over && !game.facts.unranked).collect();
    body.find(".statistics").show(!games.is_empty());
    body.find(".no-statistics").show(games.is_empty());
    let (Some(first), Some(last)) = (games.first(), games.last()) else { return };

    let scores: Vec<u64> = games.iter().map(|game| game.score).collect();
    let (count, top) = (scores.len() as u64, scores.iter().copied().max().unwrap_or(0));
    body.fill("finished", &locale.number(count));
    body.fill("wins", &locale.number(games.iter().filter(|game| game.facts.has_won).count() as u64));
    body.fill("average", &locale.number(scores.iter().sum::<u64>() / count));

    let (line, dots) = paths(&scores, scores.len(), top);
    let (from, to) = (locale.date(first.facts.started), locale.date(last.facts.started));
    body.find(".line").set("d", &line);
    body.find(".dots").set("d", &dots);
    body.find(".chart svg").set("aria-label", &words.format("chart-label", &[&from, &to, &locale.number(top)]));
    body.fill("top", &locale.number(top));
    body.fill("from", &from);
    body.fill("to", &to);

    let mut tops = BTreeMap::<u64, u64>::new();
    for game in &games {
        *tops.entry(game.top_tile).or_default() += 1;
    }
    let bars = body.find(".bars");
    bars.set_text("");
    for (tile, times) in tops.into_iter().rev() {
        let (bar, percent) = (bars.add(dialog.instantiate("tile-bar")), (times * 100 + count / 2) / count);
        bar.find(".chip").set("data-value", &tile.to_string());
        bar.fill("tile", &tile.to_string());
        bar.fill("times", &words.format("times", &[&locale.number(times), &locale.number(percent)]));
        bar.set_style("--share", &format!("{percent}%"));
    }
}
