//! Saves the game on the screen, and follows what other tabs do to it.

use super::options::Variant;
use super::storage::News;
use super::{Event, Game, GameInfo, Saving, Session};

impl<G: Game> Session<G> {
    pub(super) fn save(&mut self, mut saving: Saving) {
        let games = self.platform.games_of(GameInfo::of::<G>());
        if saving == Saving::Later {
            return self.active.save(games, saving, None);
        }
        if let Some(category) = self.saved().standing().score_category {
            let key = games.best_key(&self.game().variant().name(), category);
            let score = self.game().progress().score;
            if score > 0 {
                games.offer(&key, &score.to_string());
            }
        }
        let was_stored = self.active.is_stored();
        let is_overtaken = self.active.is_overtaken(games);
        if is_overtaken {
            self.active
                .go_apart(games, (self.platform.seeds)().0, String::new());
            self.events.push(Event::WentApart);
            saving = Saving::Whole;
        }
        let running_since = self.stopwatch.counted_until(&*self.platform.clock);
        self.active.save(games, saving, running_since);
        if is_overtaken || !was_stored {
            self.write_bookmarks();
        }
    }

    /// Stores all that this tab has played, and takes over what others have. Call it before any change.
    pub(crate) fn catch_up(&mut self) {
        self.hear_news();
        if self.active.is_ahead() {
            self.save(Saving::Whole);
        }
        self.follow_other_tabs();
        self.count_time();
    }

    pub(crate) fn follow_other_tabs(&mut self) {
        self.hear_news();
        let games = self.platform.games_of(GameInfo::of::<G>());
        if self.active.is_ahead() || !self.active.is_behind(games) {
            return;
        }
        let before = self.saved().clone();
        // If the other tab's game is still being read, a later command will follow it.
        if self.active.follow(games).is_err() {
            return;
        }
        self.stopwatch
            .follow(self.active.running_since(games), &*self.platform.clock);
        if *self.saved() != before {
            self.watched = None;
            self.events.push(Event::SyncedFromTab(self.game().clone()));
        }
        // Help that was taken here, at the moment of a move there, must not be forgotten.
        if before.meta.id == self.active.id() {
            for help in before.meta.help {
                self.take_help(help);
            }
        }
    }

    pub(super) fn hear_news(&mut self) {
        for news in self.platform.store.take_news() {
            let games = self.platform.games_of(GameInfo::of::<G>());
            match news {
                News::Unreadable(cause) => self.events.push(Event::Unreadable(cause)),
                News::WentApart {
                    old_header,
                    new_header,
                    new_id,
                } if self.active.has_header(&old_header) => {
                    self.active.go_apart(games, new_id, new_header);
                    self.events.push(Event::WentApart);
                    self.write_bookmarks();
                }
                News::WentApart { .. } => {}
            }
        }
    }
}
