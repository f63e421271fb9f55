//! The figures in My games: totals, a chart of results, and the tiles that have been reached.

use crate::app::playable::Playable;
use crate::session::{ScoreCategory, Session, Statistics, Summary, figure};
use tilecade_words::Value;

/// More results than this would only blur the chart, so neighbours are drawn as their average.
const MOST_POINTS: usize = 200;

/// The shelf of first tiles has room for every tile up to this one, and for one more than has been made.
const LARGEST_ON_SHELF: u64 = 2048;

/// The totals of the unaided games, or of the assisted ones.
pub struct Totals {
    pub is_assisted: bool,
    pub is_timed: bool,
    pub finished: usize,
    pub wins: usize,
    pub average: Value,
    /// It takes two results to make one.
    pub chart: Option<Chart>,
    /// Highest first.
    pub top_tiles: Vec<TopTile>,
}

pub struct Chart {
    /// Oldest first.
    pub points: Vec<u64>,
    pub top: u64,
    pub top_label: Value,
    pub first_date: Value,
    pub last_date: Value,
}

/// How many finished games had that top tile.
pub struct TopTile {
    pub tile: u64,
    pub times: u64,
    pub percent: u64,
}

pub struct FirstTile {
    pub tile: u64,
    /// When it was first made, in milliseconds since 1970.
    pub time: Option<u64>,
}

/// `games` are newest first. Gives `None` if none of them counts.
pub(super) fn totals<G: Playable>(games: &[Summary], category: ScoreCategory) -> Option<Totals> {
    let statistics = Statistics::of(games, category);
    let finished = statistics.finished.len();
    if statistics.wins + finished == 0 {
        return None;
    }
    let is_timed = statistics.finished.iter().any(|game| game.time.is_some());
    let average = match statistics.average() {
        Some(average) => describe(average, is_timed),
        None => Value::plain("–"),
    };
    Some(Totals {
        is_assisted: category == ScoreCategory::Assisted,
        is_timed,
        finished,
        wins: statistics.wins,
        average,
        chart: chart(&statistics, is_timed),
        top_tiles: if G::PEAKS_ARE_TILES {
            top_tiles(&statistics)
        } else {
            Vec::new()
        },
    })
}

fn describe(result: u64, is_timed: bool) -> Value {
    if is_timed {
        Value::Plain(figure::time(result))
    } else {
        Value::Count(result)
    }
}

fn chart(statistics: &Statistics, is_timed: bool) -> Option<Chart> {
    let results = statistics.results();
    let [(first, _), .., (last, _)] = results[..] else {
        return None;
    };
    let top = results.iter().map(|&(_, result)| result).max()?;
    let mut points = Vec::new();
    for group in results.chunks(results.len().div_ceil(MOST_POINTS)) {
        let shares = group.iter().map(|(_, result)| result / group.len() as u64);
        points.push(shares.sum());
    }
    Some(Chart {
        points,
        top,
        top_label: describe(top, is_timed),
        first_date: Value::Date(first.meta.started),
        last_date: Value::Date(last.meta.started),
    })
}

fn top_tiles(statistics: &Statistics) -> Vec<TopTile> {
    let finished = statistics.finished.len() as u64;
    let mut tiles = Vec::new();
    for (tile, times) in statistics.peaks() {
        let times = times as u64;
        tiles.push(TopTile {
            tile,
            times,
            percent: (times * 100 + finished / 2) / finished,
        });
    }
    tiles
}

/// The large tiles of that category. It is empty until the first has been made.
pub(super) fn first_tiles<G: Playable>(session: &Session<G>, category: &str) -> Vec<FirstTile> {
    let mut tiles = Vec::new();
    let mut next = G::LEAST_DATED_PEAK;
    while let Some(tile) = next {
        let time = session.first_reached(category, tile);
        if time.is_none() && tiles.is_empty() {
            break;
        }
        tiles.push(FirstTile { tile, time });
        let has_room = tile < LARGEST_ON_SHELF || time.is_some();
        next = if has_room { tile.checked_mul(2) } else { None };
    }
    tiles
}
