//! The session itself: it carries out commands.

use super::backup::{self, Backup};
use super::desk::Desk;
use super::library::{KeyKind, Library, Placed};
use super::options::Variant;
use super::stopwatch::Stopwatch;
use super::store::Turn;
use super::{
    Command, Config, Event, Game, Help, Origin, OriginalSave, Platform, Progress, Received, Saved,
    Saving, ScoreCategory, Summary, daily, peril, settings,
};
use crate::message::Text;
use crate::{Error, text};

pub struct Session<G: Game> {
    pub(super) desk: Desk<G>,
    pub(super) best: u64,
    pub(super) best_run: Option<Summary>,
    pub(super) stopwatch: Stopwatch,
    /// The game whose replay is on the screen, in front of the one being played.
    pub(super) watched: Option<Box<Saved<G>>>,
    deleted: Option<Placed<G>>,
    was_behind: bool,
    has_sought_room: bool,
    has_offered_backup: bool,
}

impl<G: Game> Session<G> {
    /// Opens where the player left off, unless the attributes have changed since.
    /// The first [`Self::handle`] returns any events of the opening.
    pub fn resume(platform: Platform, config: Config<G>) -> Self {
        let desk = Desk::resume(platform, config);
        let mut session = Self {
            desk,
            best: 0,
            best_run: None,
            stopwatch: Stopwatch::default(),
            watched: None,
            deleted: None,
            was_behind: false,
            has_sought_room: false,
            has_offered_backup: false,
        };
        session.settle();
        session
    }

    pub fn handle(&mut self, command: Command<G>) -> Vec<Event<G>> {
        // Only the tab being played retries its saves. An idle one could overwrite it.
        let only_looks =
            matches!(command, Command::Refresh) && self.desk.platform.store.is_behind();
        let is_play = matches!(
            command,
            Command::Play(_)
                | Command::Pause
                | Command::NewGame
                | Command::Restart
                | Command::BringBack
        );
        if let Err(error) = self.obey(command) {
            self.desk.events.push(Event::Refused(error));
        }
        // A clock runs only for the game that it was started for.
        if self
            .desk
            .events
            .iter()
            .any(|event| matches!(event, Event::GameChanged))
        {
            self.stopwatch.stop();
        }
        let ends_replay = |event: &Event<G>| {
            matches!(
                event,
                Event::GameChanged | Event::SyncedFromTab(_) | Event::Played(..)
            )
        };
        if self.desk.events.iter().any(ends_replay) {
            self.watched = None;
        }
        if !only_looks && !self.desk.seat.is_ahead() {
            if is_play {
                self.make_room();
            }
            self.settle();
        }
        std::mem::take(&mut self.desk.events)
    }

    fn obey(&mut self, command: Command<G>) -> Result<(), Error> {
        match command {
            // A tick, or another tab's move, must not cost a save.
            Command::Refresh => {}
            Command::Play(_) if self.desk.seat.is_ahead() => {}
            _ => {
                self.desk
                    .seat
                    .catch_up(&self.desk.platform.library(), &mut self.desk.events);
                self.count_time();
            }
        }
        match command {
            Command::Play(action) => self.play(action),
            Command::TakeHelp(help) => self.take_help(help),
            Command::TakeHelpIn(id, help) if id == self.saved().meta.id => self.take_help(help),
            Command::TakeHelpIn(id, help) => {
                let (slot, mut saved) = self.desk.placed(id)?;
                if saved.take_help(help) {
                    self.desk.platform.library().update(&(slot, saved));
                }
            }
            Command::CloseMessage => {
                if self.desk.seat.saved.close_message() {
                    self.desk.events.push(Event::MessageClosed);
                    self.save(Saving::Whole);
                }
            }
            Command::Pause => self.stopwatch.stop(),
            Command::Unpause => self
                .stopwatch
                .run_for(self.saved().progress(), &*self.desk.platform.clock),
            Command::Refresh => self.refresh(),
            Command::FinishRace => self.finish_race(),
            Command::Rematch => self.desk.rematch(),
            Command::Watch(saved) => self.watched = saved,
            Command::Restart if self.saved().meta.origin.restarts_as_rematch() => {
                self.desk.rematch()
            }
            Command::NewGame if self.game().is_puzzle() && self.has_one_start() => {
                self.desk.restart()
            }
            Command::Restart if self.has_one_start() => self.desk.restart(),
            Command::NewGame | Command::Restart => {
                self.desk.replace_own(self.desk.deal(self.desk.home));
                self.offer_backup();
            }
            Command::BringBack => self.desk.bring_back()?,
            Command::GoHome => self.desk.choose(self.desk.home),
            Command::Choose(variant) => {
                variant.check_winnable()?;
                self.desk.choose(variant);
            }
            Command::OpenDaily => self
                .desk
                .open(daily::todays_game(&*self.desk.platform.clock)),
            Command::Resume(id) => self.desk.open_placed(self.desk.placed(id)?),
            Command::Practise(mut game) => {
                if !game.is_puzzle() {
                    game.mark_assisted();
                }
                self.desk.open_copy(&game.write(), game, Origin::Practice);
            }
            Command::Race(rival, opponent) => self.desk.race(&rival, opponent),
            Command::OpenLink(link) => self
                .desk
                .open_link(&link)
                .map_err(|cause| Error::new(Text::BadLink).because(cause))?,
            Command::Import(input) => self.import(&input, false)?,
            Command::ImportInPlace(input) => self.import(&input, true)?,
            Command::Inherit(original_save) => self.inherit(original_save),
            Command::Delete(id) if id == self.saved().meta.id => {
                return Err(Error::new(Text::GameInUse));
            }
            Command::Delete(id) => {
                self.desk
                    .platform
                    .library()
                    .delete(self.deleted.insert(self.desk.placed(id)?));
                self.desk.events.push(Event::Deleted);
            }
            Command::Undelete => {
                let library = self.desk.platform.library();
                library.merge(
                    &mut library.in_progress(),
                    self.deleted.take().ok_or(Error::new(Text::GameGone))?,
                );
                self.desk.events.push(Event::Undeleted);
            }
            Command::Study(changes) => {
                for (name, value) in changes {
                    let (store, key) = (
                        &self.desk.platform.store,
                        Library::<G>::key(KeyKind::Study, &name),
                    );
                    match value {
                        Some(value) => store.set(&key, &value, Turn::Other),
                        None => store.remove(&key),
                    }
                }
            }
            Command::Set { name, value } => {
                self.desk.platform.store.set(
                    &format!("{}{name}", settings::PREFIX),
                    &value,
                    Turn::Other,
                );
                self.desk.events.push(Event::Refreshed);
            }
        }
        Ok(())
    }

    /// Nothing is given up for a game that was not played here. One try is enough, until saving works again.
    fn make_room(&mut self) {
        self.desk.platform.store.flush();
        let is_needed = self.desk.platform.store.is_behind()
            && self.saved().standing().score_category.is_some();
        if is_needed && !std::mem::replace(&mut self.has_sought_room, true) {
            let removed = self.desk.platform.library::<G>().make_room();
            self.desk
                .events
                .extend((removed > 0).then_some(Event::MadeRoom(removed)));
        }
    }

    /// Ends every command: writes what is waiting, and tells how that went.
    fn settle(&mut self) {
        let store = &self.desk.platform.store;
        store.flush();
        self.has_sought_room &= store.is_behind();
        if std::mem::replace(&mut self.was_behind, store.is_behind()) != self.was_behind {
            self.desk.events.push(if self.was_behind {
                Event::SavingStopped
            } else {
                Event::SavingResumed
            });
        }
        let variant = self.game().variant();
        self.best = self.best_of(
            variant,
            ScoreCategory::of(self.game().progress().is_assisted),
        );
        self.best_run = self
            .desk
            .platform
            .library::<G>()
            .best_run(variant, |text| Summary::read(text).map(|read| read.0));
    }

    /// Between games, and once a visit at most.
    fn offer_backup(&mut self) {
        if !self.has_offered_backup
            && let Some(peril) = peril::foresee::<G>(&self.desk.platform)
        {
            self.has_offered_backup = true;
            self.desk.events.push(Event::AtRisk(peril));
        }
    }

    fn refresh(&mut self) {
        if self.desk.seat.is_placed()
            && !self.desk.seat.is_ahead()
            && !self.desk.platform.store.is_behind()
        {
            self.desk
                .seat
                .follow(&self.desk.platform.library(), &mut self.desk.events);
            self.yield_clock();
        }
        self.desk.events.push(Event::Refreshed);
    }

    /// If another tab has taken the game on, the clock is that tab's.
    fn yield_clock(&mut self) {
        if self
            .desk
            .events
            .iter()
            .any(|event| matches!(event, Event::SyncedFromTab(_)))
        {
            self.stopwatch.stop();
        }
    }

    /// Moves the stopwatch's time into the game.
    fn count_time(&mut self) {
        self.yield_clock();
        let waiting = self
            .stopwatch
            .take(&*self.desk.platform.clock)
            .and_then(G::waiting);
        if let Some(action) = waiting
            && let Some(diff) = self.desk.seat.saved.apply(action)
        {
            self.save(G::saving(action, &diff));
        }
    }

    fn take_help(&mut self, help: Help) {
        let was_assisted = self.game().progress().is_assisted;
        if !self.desk.seat.saved.take_help(help) {
            return;
        }
        if !was_assisted {
            self.desk.events.push(Event::BecameAssisted);
        }
        self.save(Saving::Whole);
        self.desk.close_shared_link();
    }

    fn finish_race(&mut self) {
        if self.desk.seat.saved.finish_race() {
            self.stopwatch.stop();
            self.desk.events.push(Event::Ended);
            self.save(Saving::Whole);
        }
    }

    fn play(&mut self, action: G::Action) {
        if !G::allows(action, self.settings()) {
            return;
        }
        if self.saved().meta.has_ended_early {
            return self.desk.events.push(Event::Blocked(action));
        }
        // A game is dated by its first move, however long ago it was dealt.
        if !self.game().is_worth_keeping() || self.saved().meta.started == 0 {
            self.desk.seat.saved.meta.started = self.desk.platform.clock.now();
            self.save(Saving::Whole);
        }
        let score_before = self.game().progress().score;
        let Some(diff) = self.desk.seat.saved.apply(action) else {
            return self.desk.events.push(Event::Blocked(action));
        };
        let progress = self.saved().progress();
        let Progress {
            is_won,
            is_over,
            score,
            ..
        } = progress;
        self.stopwatch.run_for(progress, &*self.desk.platform.clock);
        let has_meta_changed = score > score_before && self.compare_with_best();
        let saving = match G::saving(action, &diff) {
            _ if has_meta_changed => Saving::Whole,
            Saving::Later if is_over => Saving::Whole,
            saving => saving,
        };
        self.desk.events.push(Event::Played(action, diff));
        self.desk
            .events
            .extend(self.saved().meta.shows_win.then_some(Event::Won));
        // For a puzzle, the end is a failure.
        if is_over && !(is_won && self.game().is_puzzle()) {
            self.desk.events.push(Event::Ended);
            self.desk.platform.library().offer_run(self.saved());
            daily::record_result(
                &self.desk.platform.library(),
                &*self.desk.platform.clock,
                self.saved(),
            );
        }
        self.save(saving);
        self.desk.close_shared_link();
    }

    /// Call after points are scored, and before they raise the best. Returns whether the game's meta changed.
    fn compare_with_best(&mut self) -> bool {
        let Some(score_category) = self.saved().standing().score_category else {
            return false;
        };
        let is_above =
            self.game().progress().score > self.best_of(self.game().variant(), score_category);
        let meta = &mut self.desk.seat.saved.meta;
        let has_changed = meta.has_beaten_best != is_above;
        meta.has_beaten_best = is_above;
        has_changed
    }

    fn save(&mut self, saving: Saving) {
        if !(matches!(saving, Saving::Later) && self.desk.seat.is_ahead())
            && let Some(score_category) = self.saved().standing().score_category
        {
            self.desk.platform.store.raise(
                &Library::<G>::best_key(self.game().variant(), score_category),
                self.game().progress().score,
            );
        }
        let was_placed = self.desk.seat.is_placed();
        self.desk
            .seat
            .save(&self.desk.platform.library(), saving, &mut self.desk.events);
        if !was_placed {
            self.desk.write_bookmarks();
        }
    }

    fn import(&mut self, input: &[u8], in_place: bool) -> Result<(), Error> {
        if let Some(json) = backup::json_in(input) {
            return self.restore(Backup::read(&json, self.desk.platform.games)?);
        }
        let received = self.desk.read(input)?;
        if in_place {
            let saved = self
                .desk
                .platform
                .begin(received.into_game(), Origin::Imported);
            self.desk.replace_own(saved);
            return Ok(());
        }
        match received {
            Received::Game(game) => {
                let source = text::tidy(&String::from_utf8_lossy(input));
                self.desk.open_copy(&source, game, Origin::Imported);
            }
            Received::Challenge(rival) => self.desk.accept(&rival),
            Received::Reply(reply) => self.desk.show_reply(reply),
        }
        Ok(())
    }

    fn restore(&mut self, backup: Backup) -> Result<(), Error> {
        let library = self.desk.platform.library::<G>();
        let has_begun = !library.in_progress().is_empty();
        let tally = backup.restore(&self.desk.platform.store, &self.desk.platform.tab)?;
        self.desk.seat.follow(&library, &mut self.desk.events);
        self.yield_clock();
        if let Some(bookmark) = self
            .desk
            .bookmark_in(&self.desk.platform.store)
            .filter(|_| !has_begun && tally.refused == 0)
        {
            self.desk.go_to_bookmark(bookmark);
        }
        self.desk
            .events
            .extend([Event::Refreshed, Event::Restored(tally)]);
        Ok(())
    }

    fn inherit(&mut self, original_save: Option<OriginalSave<G>>) {
        let answer = if original_save.is_some() {
            "taken"
        } else {
            "declined"
        };
        self.desk.platform.store.set(
            &Library::<G>::key(KeyKind::Original, ""),
            answer,
            Turn::Other,
        );
        if let Some(OriginalSave {
            game,
            variant,
            best,
        }) = original_save
        {
            self.desk.platform.store.raise(
                &Library::<G>::best_key(variant, ScoreCategory::Unaided),
                best,
            );
            match game {
                Some(game) => self
                    .desk
                    .replace_own(self.desk.platform.begin(game, Origin::Own)),
                None => self.desk.choose(variant),
            }
        }
        self.desk.events.push(Event::Refreshed);
    }
}
