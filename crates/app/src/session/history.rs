//! The list of games, and statistics about them.

use super::storage::keys::KeyKind;
use super::{Game, ScoreCategory, Session, Summary, Unread};
use std::collections::BinaryHeap;

impl<G: Game> Session<G> {
    /// Every stored game, newest first.
    pub fn history(&self) -> Result<Vec<Summary>, Unread> {
        let games = self.games().list()?;
        // A heap sorts as well as `sort` does here, and takes a kilobyte less of the download.
        let mut order = BinaryHeap::new();
        for (index, game) in games.iter().enumerate() {
            order.push((game.meta.started, game.meta.id, index));
        }
        let mut newest_first = Vec::new();
        while let Some((_, _, index)) = order.pop() {
            newest_first.push(games[index].clone());
        }
        Ok(newest_first)
    }

    /// The same, with the name of each game's [category](super::options::Variant::category) for its rules.
    pub fn history_by_category(&self) -> Result<Vec<Summary>, Unread> {
        let mut games = self.history()?;
        // Thousands of games share a few rules, and reading a name is slow.
        let mut categories = super::Entries::new();
        for game in &mut games {
            if matches!(game.meta.origin, super::Origin::DailyPuzzle(_)) {
                game.rules = super::daily::DAILY_CATEGORY.into();
                continue;
            }
            if !categories.contains_key(&game.rules) {
                let category = (self.games().info.category)(&game.rules);
                categories.insert(game.rules.clone(), category);
            }
            game.rules = categories[&game.rules].clone();
        }
        Ok(games)
    }

    /// When an unaided game of that category first got as far as `peak`.
    pub fn first_reached(&self, category: &str, peak: u64) -> Option<u64> {
        let start = self.games().key(KeyKind::First, &format!("{category}:"));
        let mut firsts = self.platform.store.entries(&start);
        firsts.retain(|(reached, _)| reached.parse().is_ok_and(|reached: u64| reached >= peak));
        firsts
            .iter()
            .filter_map(|(_, time)| time.parse().ok())
            .min()
    }
}

pub struct Statistics<'a> {
    /// Oldest first.
    pub finished: Vec<&'a Summary>,
    /// A win counts even if the game was not played out.
    pub wins: usize,
}

impl<'a> Statistics<'a> {
    /// Of those of `games`, newest first, that count toward that category.
    pub fn of(games: &'a [Summary], category: ScoreCategory) -> Self {
        let mut statistics = Self {
            finished: Vec::new(),
            wins: 0,
        };
        for game in games.iter().rev() {
            if game.score_category() != Some(category) {
                continue;
            }
            if game.over {
                statistics.finished.push(game);
            }
            statistics.wins += usize::from(game.meta.has_won);
        }
        statistics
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
