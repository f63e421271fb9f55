//! Statistics in the history panel: totals, a chart of scores, and how often each tile was reached.

use super::Sheet;
use crate::session::{Statistics, figure};
use crate::web::dom::Node;
use crate::web::playable::Playable;
use tilecade_words::{Text, Value};

/// The charts' `viewBox` is this wide and high, and is stretched to fit.
const EXTENT: u64 = 1000;

/// More results than this would only blur the chart, so neighbours are drawn as their average.
const MOST_POINTS: usize = 200;

/// The SVG paths of a line through `values`, and of a dot on each. The chart is `points`
/// values wide, and `top` high.
pub fn paths(values: &[u64], points: usize, top: u64) -> (String, String) {
    let (mut line, mut dots) = (String::new(), String::new());
    for (index, &value) in (0..).zip(values) {
        let x = (index * EXTENT)
            .checked_div(points as u64 - 1)
            .unwrap_or(EXTENT / 2);
        let y = EXTENT - value.min(top).saturating_mul(EXTENT) / top.max(1);
        line += &format!("{}{x} {y}", if index == 0 { 'M' } else { 'L' });
        // A line of no length with round caps stays round however the chart is stretched.
        dots += &format!("M{x} {y}h0");
    }
    (line, dots)
}

pub(super) fn statistics<G: Playable>(sheet: &Sheet<G>, statistics: &Statistics) -> Node {
    let (node, words, games) = (
        sheet.dialog.instantiate("statistics"),
        &sheet.words,
        &statistics.finished,
    );
    let count = games.len() as u64;
    node.fill("finished", &words.count(count));
    node.fill("wins", &words.count(statistics.wins as u64));
    let (results, is_timed) = (
        statistics.results(),
        games.iter().any(|game| game.time.is_some()),
    );
    let write = |result: u64| {
        if is_timed {
            figure::time(result)
        } else {
            words.count(result)
        }
    };
    node.fill("average", &statistics.average().map_or("–".into(), write));
    node.fill(
        "title",
        &words.say(if is_timed {
            Text::TimesOverTime
        } else {
            Text::ScoresOverTime
        }),
    );
    node.find(".charts").show(results.len() > 1);
    let (Some((first, _)), Some((last, _))) = (results.first(), results.last()) else {
        return node;
    };

    let scores: Vec<u64> = results.iter().map(|&(_, result)| result).collect();
    let top = scores.iter().copied().max().unwrap_or(0);
    let groups = scores.chunks(scores.len().div_ceil(MOST_POINTS));
    let average = |group: &[u64]| group.iter().map(|score| score / group.len() as u64).sum();
    let points: Vec<u64> = groups.map(average).collect();
    let (line, dots) = paths(&points, points.len(), top);
    let [from, to] = [first, last].map(|game| words.date((game.meta.started as f64).into()));
    node.find(".line").set("d", &line);
    node.find(".dots").set("d", &dots);
    node.fill("top", &write(top));
    node.fill("from", &from);
    node.fill("to", &to);
    let label = Text::ChartLabel
        .with(Value::Plain(from))
        .with(Value::Plain(to))
        .with(Value::Plain(write(top)));
    node.find(".chart svg").set("aria-label", &words.say(label));

    node.find(".peaks").show(G::PEAKS_ARE_TILES);
    for (tile, times) in statistics.peaks().filter(|_| G::PEAKS_ARE_TILES) {
        let (bar, times) = (
            node.find(".bars").add(sheet.dialog.instantiate("tile-bar")),
            times as u64,
        );
        let percent = (times * 100 + count / 2) / count;
        fill_chip(&bar, tile);
        bar.fill(
            "times",
            &words.say(
                Text::Times
                    .with(Value::Count(times))
                    .with(Value::Count(percent)),
            ),
        );
        bar.set_style("--share", &format!("{percent}%"));
    }
    node
}

pub fn fill_chip(row: &Node, tile: u64) {
    row.find(".chip").set("data-value", &tile.to_string());
    row.find(".chip").set_text(&tile.to_string());
}

/// Each large tile, with the day that it was first made. The shelf has room for those up to 2048, and one more.
pub(super) fn fill_shelf<G: Playable>(sheet: &Sheet<G>, category: &str) {
    let first_to = |tile| sheet.session.first_reached(category, tile);
    let shelf = sheet.body.find(".shelf");
    shelf.set_text("");
    let smallest = G::LEAST_DATED_PEAK.filter(|&tile| first_to(tile).is_some());
    sheet.body.find(".firsts").show(smallest.is_some());
    let Some(smallest) = smallest else {
        return;
    };
    for tile in (smallest.ilog2()..63).map(|exponent| 1 << exponent) {
        if tile > 2048 && first_to(tile / 2).is_none() {
            break;
        }
        let place = shelf.add(sheet.dialog.instantiate("first"));
        let first = first_to(tile);
        fill_chip(&place, tile);
        place.flag("data-unmade", first.is_none());
        let day = first.map(|time| sheet.words.short_date((time as f64).into()));
        place.fill("day", &day.unwrap_or_else(|| sheet.words.say(Text::NotYet)));
    }
}
