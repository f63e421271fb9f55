//! Starts a session, and carries out its commands.

use super::active_game::ActiveGame;
use super::backup::Job;
use super::daily::Daily;
use super::stopwatch::Stopwatch;
use super::storage::{GameStore, keys};
use super::{
    Command, Config, Event, Game, GameInfo, Origin, Platform, ScoreCategory, Session, Slot,
};
use crate::session::options::Variant;
use std::mem::take;
use std::rc::Rc;
use tilecade_words::{Error, Text};

impl<G: Game> Session<G> {
    /// Opens where the player left off, unless the attributes have changed since. Call it once
    /// [`Platform::prepare`] has succeeded. The first [`Self::handle`] returns any events of the opening.
    pub fn resume(platform: Platform, config: Config<G>) -> Self {
        let home = config.variant(&platform);
        let seed = config.seed.unwrap_or_else(&*platform.seeds);
        let first = platform.begin(config.first_game(home, seed), Origin::Own);
        let mut session = Self {
            active: ActiveGame::unstored(Slot::Own(home.name()), first),
            daily: Daily::default(),
            used_on: platform.clock.today(),
            platform,
            config,
            home,
            link: None,
            replaced: None,
            watched: None,
            deleted: Vec::new(),
            stopwatch: Stopwatch::default(),
            best: 0,
            best_run: None,
            may_remind: false,
            waiting: Vec::new(),
            jobs: Vec::new(),
            events: Vec::new(),
            failure: None,
        };
        session.when_loaded(|session| {
            session.open_first_game()?;
            session.roll_over_at_start();
            Ok(())
        });
        session.run_waiting();
        session
            .events
            .retain(|event| !matches!(event, Event::GameChanged));
        session.look_ahead();
        session.work_out_daily();
        session.finish_command();
        session
    }

    /// Starts again with other attributes. A backup that is being made or restored goes on.
    pub fn reopen(&mut self, platform: Platform, config: Config<G>) {
        self.pause();
        let mut session = Self::resume(platform, config);
        if Rc::ptr_eq(&self.platform.store, &session.platform.store) {
            session.jobs = take(&mut self.jobs);
        }
        *self = session;
    }

    pub fn handle(&mut self, mut command: Command<G>) -> Vec<Event<G>> {
        // The first key of the morning must not be played in yesterday's game.
        if matches!(command, Command::Play(_)) && self.is_daily_stale() {
            command = Command::OpenDaily(self.platform.clock.today());
        }
        let is_play = matches!(command, Command::Play(_));
        let is_refresh = matches!(command, Command::Refresh);
        if !is_refresh || self.is_busy() {
            self.platform.store.note_use();
        }
        // Neither one of Snake's ticks nor a look at what other tabs have done should cost a save.
        if is_refresh || is_play && self.active.is_ahead() {
            self.follow_other_tabs();
        } else {
            self.catch_up();
        }
        if let Err(error) = self.obey(command) {
            self.events.push(Event::Refused(error));
        }
        if !is_play {
            self.run_waiting();
            self.advance_jobs();
            self.remind_if_due();
            self.look_ahead();
            self.work_out_daily();
        }
        if !is_play && !is_refresh {
            self.platform.store.retry();
        }
        self.finish_command();
        take(&mut self.events)
    }

    fn obey(&mut self, command: Command<G>) -> Result<(), Error> {
        match command {
            Command::Play(action) => self.play(action),
            Command::TakeHelp(help) => self.take_help(help),
            Command::TakeHelpIn(id, help) => self.when_loaded(move |it| it.take_help_in(id, help)),
            Command::CloseResult => self.close_result(),
            Command::Pause => self.pause(),
            Command::Unpause => self.unpause(),
            Command::Refresh => self.events.push(Event::Refreshed),
            Command::FinishRace => self.finish_race(),
            Command::Watch(saved) => self.watched = saved,
            Command::Rematch => self.when_loaded(Self::rematch),
            Command::Restart if self.saved().meta.origin.restarts_as_rematch() => {
                self.when_loaded(Self::rematch)
            }
            Command::NewGame if self.game().is_puzzle() && self.has_one_start() => self.restart(),
            Command::Restart if self.has_one_start() => self.restart(),
            Command::NewGame | Command::Restart => {
                self.replace_own(self.deal(self.home));
                self.may_remind = true;
            }
            Command::NewGameWith(seed) => self.replace_own(self.deal_with(self.home, seed)),
            Command::NewGameBeside(seed) => self.deal_beside(seed),
            Command::BringBack => self.when_loaded(Self::bring_back),
            Command::GoHome => self.when_loaded(|it| it.choose(it.home)),
            Command::Choose(variant) => {
                variant.check_winnable()?;
                self.when_loaded(move |it| it.choose(variant));
            }
            Command::OpenDaily(day) => self.when_loaded(move |it| it.open_daily(day)),
            Command::Resume(id) => self.when_loaded(move |it| it.open_stored(id)),
            Command::Practise(game) => self.practise(game),
            Command::Race(rival, opponent) => self.when_loaded(move |it| it.race(&rival, opponent)),
            Command::OpenLink(link) => {
                let opened = self.open_link(&link);
                opened.map_err(|cause| Error::new(Text::BadLink).because(cause))?;
            }
            Command::Import(input) => self.import(&input, false)?,
            Command::ImportInPlace(input) => self.import(&input, true)?,
            Command::MakeBackup => self.begin_job(Job::BeginExport),
            Command::CheckBackup(contents) => self.begin_job(Job::check(contents)),
            Command::Restore(contents) => self.begin_job(Job::BeginRestore(contents)),
            Command::Inherit(original_save) => self.inherit(original_save),
            Command::Delete(id) => self.when_loaded(move |it| it.delete(id)),
            Command::UndeleteSince(first) => self.when_loaded(move |it| it.undelete(first)),
            Command::Keep(values) => {
                let folder = keys::small_values(G::ID);
                for (name, value) in values {
                    self.platform.store.set(&(folder.clone() + &name), &value);
                }
            }
            Command::Set { name, value } => {
                let key = format!("{}{name}", keys::SETTINGS);
                self.platform.store.set(&key, &value);
                self.events.push(Event::Refreshed);
            }
        }
        Ok(())
    }

    pub(super) fn games(&self) -> GameStore<'_> {
        self.platform.games_of(GameInfo::of::<G>())
    }

    /// Has the games that are likely to be wanted next kept in memory, and frees the rest when the game changes.
    fn look_ahead(&mut self) {
        let mut ids = vec![self.active.id(), self.shown().meta.id];
        ids.extend(self.replaced.as_ref().map(|(_, id)| id));
        // Nothing waits for these.
        let _ = self.platform.pin(GameInfo::of::<G>(), ids);
        let has_changed = |event: &Event<G>| matches!(event, Event::GameChanged);
        if self.events.iter().any(has_changed) && !self.is_busy() {
            self.platform.store.release_records();
        }
    }

    fn finish_command(&mut self) {
        self.hear_news();
        let failure = self.platform.store.failure();
        if failure != self.failure {
            self.events
                .push(failure.map_or(Event::SavingResumed, Event::SavingStopped));
        }
        self.failure = failure;
        if self.active.is_ahead() {
            return;
        }
        let variant = self.game().variant();
        let is_assisted = self.game().progress().is_assisted;
        self.best = self.best_of(variant, ScoreCategory::of(is_assisted));
        self.best_run = self.quickest_finish(variant);
    }
}
