//! What happens to the game on the screen: the player's actions, and its clock.

use super::storage::StoredGame;
use super::{Event, Game, Help, Saving, Session, Stop};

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
        self.follow_daily(progress.is_over);
    }

    fn follow_daily(&mut self, is_over: bool) {
        if self.daily.on_screen.is_none() {
            return;
        }
        self.used_on = self.platform.clock.today();
        let is_new_try = self.record_try();
        if is_over {
            self.record_daily_result();
        }
        if is_new_try || is_over {
            self.work_out_daily();
        }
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

    pub(super) fn close_result(&mut self) {
        if !self.active.saved.close_result() {
            return;
        }
        self.events.push(Event::ResultClosed);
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

    /// Moves the stopwatch's time into the game.
    pub(super) fn count_time(&mut self) {
        let elapsed = self.stopwatch.take(&*self.platform.clock);
        if let Some(action) = elapsed.and_then(G::waiting)
            && let Some(diff) = self.active.saved.apply(action)
            && self.active.is_stored()
        {
            self.save(G::saving(action, &diff));
        }
    }
}
