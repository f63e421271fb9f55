//! What happens to the game on the screen: the player's actions, its clock, and what other tabs do to it.

use super::options::Variant;
use super::storage::{News, StoredGame};
use super::{Event, Game, GameInfo, Help, Saving, Session, Stop, daily};

impl<G: Game> Session<G> {
    pub(super) fn play(&mut self, action: G::Action) {
        if !G::allows(action, self.settings()) {
            return;
        }
        let before = self.game().progress();
        let is_first_move = !self.game().is_worth_keeping();
        let Some(diff) = self.active.saved.apply(action) else {
            return self.events.push(Event::Blocked(action));
        };
        let mut saving = G::saving(action, &diff);
        self.watched = None;
        self.events.push(Event::Played(action, diff));

        // A game is dated by its first move, however long ago it was dealt.
        if is_first_move || self.saved().meta.started == 0 {
            self.active.saved.meta.started = self.platform.clock.now();
            saving = Saving::Whole;
        }
        let progress = self.saved().progress();
        self.stopwatch.run_for(progress, &*self.platform.clock);
        if progress.score > before.score && self.compare_with_best() {
            saving = Saving::Whole;
        }
        if is_first_move || progress.peak > before.peak {
            self.record_first();
        }
        if self.saved().meta.shows_win {
            self.events.push(Event::Won);
        }
        if progress.is_over {
            saving = Saving::Whole;
            // For a puzzle, the end is a failure.
            if !(progress.is_won && self.game().is_puzzle()) {
                self.events.push(Event::Ended);
                self.record_result();
            }
        }
        self.save(saving);
        self.close_shared_link();
    }

    /// Call after points are scored, and before they raise the best. Returns whether `has_beaten_best` changed.
    fn compare_with_best(&mut self) -> bool {
        let Some(category) = self.saved().standing().score_category else {
            return false;
        };
        let best = self.best_of(self.game().variant(), category);
        let is_above = self.game().progress().score > best;
        let meta = &mut self.active.saved.meta;
        let has_changed = meta.has_beaten_best != is_above;
        meta.has_beaten_best = is_above;
        has_changed
    }

    /// Dates the game's peak, unless it has been reached before.
    pub(super) fn record_first(&self) {
        let games = self.games();
        if let Some(key) = games.info.first_key(&self.saved().summary()) {
            games.offer(&key, &self.platform.clock.now().to_string());
        }
    }

    fn record_result(&self) {
        let games = self.games();
        let summary = self.saved().summary();
        if let Some(key) = games.info.run_key(&summary) {
            games.offer(&key, &self.saved().write());
        }
        daily::record_result(games, &*self.platform.clock, &summary);
    }

    pub(super) fn take_help(&mut self, help: Help) {
        let was_assisted = self.game().progress().is_assisted;
        if !self.active.saved.take_help(help) {
            return;
        }
        if !was_assisted {
            self.events.push(Event::BecameAssisted);
        }
        self.save(Saving::Whole);
        self.close_shared_link();
    }

    pub(super) fn take_help_in(&mut self, id: u64, help: Help) -> Result<(), Stop> {
        if id == self.active.id() {
            self.take_help(help);
            return Ok(());
        }
        let mut saved = self.find(id)?;
        if saved.take_help(help) {
            self.games().write(id, &StoredGame::of(&saved, None));
        }
        Ok(())
    }

    pub(super) fn close_message(&mut self) {
        if !self.active.saved.close_message() {
            return;
        }
        self.events.push(Event::MessageClosed);
        // Someone else's game is still only being looked at.
        if self.active.is_stored() {
            self.save(Saving::Whole);
        }
    }

    pub(super) fn finish_race(&mut self) {
        if self.active.saved.finish_race() {
            self.stopwatch.stop();
            self.events.push(Event::Ended);
            self.save(Saving::Whole);
        }
    }

    pub(super) fn pause(&mut self) {
        self.catch_up();
        if self.stopwatch.is_running() {
            self.stopwatch.stop();
            self.save_clock();
        }
    }

    pub(super) fn unpause(&mut self) {
        let was_running = self.stopwatch.is_running();
        let progress = self.saved().progress();
        self.stopwatch.run_for(progress, &*self.platform.clock);
        if self.stopwatch.is_running() != was_running {
            self.save_clock();
        }
    }

    /// Lets other tabs see that the clock has started or stopped.
    fn save_clock(&mut self) {
        if self.active.is_stored() {
            self.save(Saving::Step(String::new()));
        }
    }

    fn save(&mut self, mut saving: Saving) {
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
            self.active.go_apart(games, (self.platform.seeds)().0);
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

    /// Moves the stopwatch's time into the game.
    fn count_time(&mut self) {
        let elapsed = self.stopwatch.take(&*self.platform.clock);
        if let Some(action) = elapsed.and_then(G::waiting)
            && let Some(diff) = self.active.saved.apply(action)
            && self.active.is_stored()
        {
            self.save(G::saving(action, &diff));
        }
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
                News::WentApart { header, new_id } => {
                    if header == games.game_key(self.active.id()).header() {
                        self.active.go_apart(games, new_id);
                        self.events.push(Event::WentApart);
                        self.write_bookmarks();
                    }
                }
            }
        }
    }
}
