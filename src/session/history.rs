//! The list of games, and statistics about them.

use super::library::Library;
use super::{Game, ScoreCategory, Summary};

/// Games in progress and past games, newest first.
pub(super) fn all_games<G: Game>(library: &Library<G>) -> Vec<Summary> {
    let mut games: Vec<Summary> = library
        .in_progress()
        .iter()
        .map(|(_, saved)| saved.summary())
        .collect();
    let mut past = library.past();
    // A failed write can leave a game in both places.
    past.retain(|old| games.iter().all(|playing| playing.meta.id != old.meta.id));
    games.append(&mut past);
    sort_newest_first(&mut games);
    games
}

pub(super) fn sort_newest_first(games: &mut [Summary]) {
    games.sort_unstable_by_key(|game| std::cmp::Reverse((game.meta.started, game.meta.id)));
}

pub struct Statistics<'a> {
    /// Oldest first.
    pub finished: Vec<&'a Summary>,
    /// A win counts even if the game was not played out.
    pub wins: usize,
    /// Each game that got further than any before it, finished or not.
    pioneers: Vec<&'a Summary>,
}

impl<'a> Statistics<'a> {
    /// Of those of `games`, newest first, that count toward the score_category.
    pub fn of(games: &'a [Summary], score_category: ScoreCategory) -> Self {
        let counted = || {
            games
                .iter()
                .rev()
                .filter(|game| game.standing().score_category == Some(score_category))
        };
        let mut furthest = 0;
        let goes_further = |game: &&Summary| {
            let before = furthest;
            furthest = game.peak.max(before);
            furthest > before
        };
        Self {
            pioneers: counted().filter(goes_further).collect(),
            finished: counted().filter(|game| game.over).collect(),
            wins: counted().filter(|game| game.meta.has_won).count(),
        }
    }

    /// The first game to get that far.
    pub fn first_to(&self, peak: u64) -> Option<&'a Summary> {
        self.pioneers.iter().find(|game| game.peak >= peak).copied()
    }

    /// Each finished game with its score or, against the clock, each won game with its time.
    pub fn results(&self) -> Vec<(&'a Summary, u64)> {
        let result = |game: &Summary| {
            if game.time.is_some() {
                game.progress().finish()
            } else {
                Some(game.score)
            }
        };
        self.finished
            .iter()
            .filter_map(|&game| Some((game, result(game)?)))
            .collect()
    }

    /// To the nearest whole number.
    pub fn average(&self) -> Option<u64> {
        let results = self.results();
        let count = results.len() as u64;
        let total = results
            .iter()
            .fold(0, |total, (_, result)| result.saturating_add(total));
        total.saturating_add(count / 2).checked_div(count)
    }

    /// Each peak that a finished game had, highest first, with how many games had it.
    pub fn peaks(&self) -> impl Iterator<Item = (u64, usize)> {
        let peaks = || self.finished.iter().map(|game| game.peak);
        let distinct = std::iter::successors(peaks().max(), move |&last| {
            peaks().filter(|&peak| peak < last).max()
        });
        distinct.map(move |peak| (peak, peaks().filter(|&other| other == peak).count()))
    }
}
