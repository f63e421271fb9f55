//! The session itself: it carries out commands.

use super::backup::{self, Backup};
use super::desk::Desk;
use super::library::{Library, Placed, Shelf};
use super::settings::{self, Settings};
use super::store::Turn;
use super::{Command, Config, Daily, Event, Game, Heirloom, Ledger, Origin};
use super::{Saved, Saving, Slot, Summary, Tally, World, daily, history, peril};
use crate::message::Text;
use crate::{Error, text};

/// With fewer moves than this, being marked assisted costs the player nothing worth asking about.
const MOVES_AT_STAKE: u64 = 10;

pub struct Session<G: Game> {
    desk: Desk<G>,
    deleted: Option<Placed<G>>,
    best: u64,
    was_behind: bool,
    has_sought_room: bool,
    has_offered_backup: bool,
}

/// What an import would bring.
pub enum Preview<G> {
    Game(G),
    Backup(Tally),
}

/// What a view or a panel may ask.
impl<G: Game> Session<G> {
    pub fn saved(&self) -> &Saved<G> {
        &self.desk.seat.saved
    }

    pub fn game(&self) -> &G {
        &self.desk.seat.saved.game
    }

    pub fn slot(&self) -> &Slot {
        &self.desk.seat.slot
    }

    pub fn config(&self) -> &Config<G> {
        &self.desk.config
    }

    pub fn world(&self) -> &World {
        &self.desk.world
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(&self.desk.world.store)
    }

    /// The best score that the game on the screen compares with.
    pub fn best(&self) -> u64 {
        self.best
    }

    pub fn best_of(&self, rules: G::Rules, ledger: Ledger) -> u64 {
        self.desk.world.store.number(&Library::<G>::best_key(rules, ledger))
    }

    /// Games in progress and past games, newest first.
    pub fn history(&self) -> Vec<Summary> {
        history::all_games(&self.desk.world.library::<G>())
    }

    pub fn find(&self, id: u64) -> Result<Saved<G>, Error> {
        self.desk.placed(id).map(|(_, saved)| saved)
    }

    pub fn daily(&self) -> Daily {
        Daily::of(&self.desk.world.library(), &*self.desk.world.clock, self.saved())
    }

    /// What [`Command::Study`] has stored under names that begin with `start`, without it.
    pub fn studies(&self, start: &str) -> Vec<(String, String)> {
        let prefix = Library::<G>::key(Shelf::Study, start);
        let entries = self.desk.world.store.entries(&prefix).into_iter();
        entries.map(|(key, value)| (key[prefix.len()..].to_owned(), value)).collect()
    }

    pub fn backup(&self) -> String {
        backup::write(&self.desk.world.store, self.desk.world.games)
    }

    /// Reads the input as [`Command::Import`] would, and changes nothing.
    pub fn preview(&self, input: &[u8]) -> Result<Preview<G>, Error> {
        let (text, world) = (text::tidy(&text::decode(input)?), &self.desk.world);
        if backup::recognises(&text) {
            return Backup::read(&text, world.games)?.rehearse(&world.store).map(Preview::Backup);
        }
        G::import(input, self.game().rules(), self.game().seed()).map(Preview::Game)
    }

    /// Whether the game on the screen holds the best score.
    pub fn holds_best(&self) -> bool {
        self.best > 0 && self.game().progress().score == self.best && self.saved().standing().ledger.is_some()
    }

    /// Whether nobody has scored here yet.
    pub fn is_newcomer(&self) -> bool {
        self.game().progress().score == 0 && self.desk.world.library::<G>().names(Shelf::Best).is_empty()
    }

    /// Whether taking help would cost this game its place among the unaided.
    pub fn has_much_at_stake(&self) -> bool {
        self.saved().standing().ledger == Some(Ledger::Unaided) && self.game().progress().moves >= MOVES_AT_STAKE
    }

    /// Whether [`Command::Inherit`] is still to be answered.
    pub fn may_inherit(&self) -> bool {
        self.desk.world.store.name().is_some()
            && self.desk.world.store.get(&Library::<G>::key(Shelf::Original, "")).is_none()
    }
}

impl<G: Game> Session<G> {
    /// Opens where the player left off, unless the attributes have changed since.
    /// The first [`Self::handle`] returns any events of the opening.
    pub fn resume(world: World, config: Config<G>) -> Self {
        let desk = Desk::resume(world, config);
        let mut session =
            Self { desk, deleted: None, best: 0, was_behind: false, has_sought_room: false, has_offered_backup: false };
        session.settle();
        session
    }

    pub fn handle(&mut self, command: Command<G>) -> Vec<Event<G>> {
        // Only the tab being played retries its saves. An idle one could overwrite it.
        let only_looks = matches!(command, Command::Refresh) && self.desk.world.store.is_behind();
        let is_play = matches!(command, Command::Play(_) | Command::Save | Command::NewGame | Command::BringBack);
        if let Err(error) = self.obey(command) {
            self.desk.events.push(Event::Refused(error));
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
            _ => self.desk.seat.catch_up(&self.desk.world.library(), &mut self.desk.events),
        }
        match command {
            Command::Play(action) => self.play(action),
            Command::TakeHelp(help) => {
                let was_assisted = self.game().progress().is_assisted;
                if self.desk.seat.saved.take_help(help) {
                    self.desk.events.extend((!was_assisted).then_some(Event::BecameAssisted));
                    self.save(Saving::Whole);
                }
            }
            Command::CloseMessage => {
                if self.desk.seat.saved.close_message() {
                    self.desk.events.push(Event::MessageClosed);
                    self.save(Saving::Whole);
                }
            }
            Command::Save => {}
            Command::Refresh => self.refresh(),
            Command::NewGame => {
                self.desk.replace_own(self.desk.deal(self.desk.home));
                self.offer_backup();
            }
            Command::BringBack => self.desk.bring_back()?,
            Command::GoHome => self.desk.choose(self.desk.home),
            Command::Choose(rules) => self.desk.choose(rules),
            Command::OpenDaily => self.desk.open(daily::todays_game(&*self.desk.world.clock)),
            Command::Resume(id) => self.desk.open_placed(self.desk.placed(id)?),
            Command::Practise(mut game) => {
                game.mark_assisted();
                self.desk.open_copy(&game.write(), game, Origin::Practice);
            }
            Command::OpenLink(link) => {
                self.desk.open_link(&link).map_err(|cause| Error::new(Text::BadLink).because(cause))?
            }
            Command::Import(input) => self.import(&input, false)?,
            Command::ImportInPlace(input) => self.import(&input, true)?,
            Command::Inherit(heirloom) => self.inherit(heirloom),
            Command::Delete(id) if id == self.saved().facts.id => return Err(Error::new(Text::GameInUse)),
            Command::Delete(id) => {
                self.desk.world.library().delete(self.deleted.insert(self.desk.placed(id)?));
                self.desk.events.push(Event::Deleted);
            }
            Command::Undelete => {
                let library = self.desk.world.library();
                library.merge(&mut library.in_progress(), self.deleted.take().ok_or(Error::new(Text::GameGone))?);
                self.desk.events.push(Event::Undeleted);
            }
            Command::Study(changes) => {
                for (name, value) in changes {
                    let (store, key) = (&self.desk.world.store, Library::<G>::key(Shelf::Study, &name));
                    match value {
                        Some(value) => store.set(&key, &value, Turn::Other),
                        None => store.remove(&key),
                    }
                }
            }
            Command::Set { name, value } => {
                self.desk.world.store.set(&format!("{}{name}", settings::PREFIX), &value, Turn::Other);
                self.desk.events.push(Event::Refreshed);
            }
        }
        Ok(())
    }

    /// Nothing is given up for a game that was not played here. One try is enough, until saving works again.
    fn make_room(&mut self) {
        self.desk.world.store.flush();
        let is_needed = self.desk.world.store.is_behind() && self.saved().standing().ledger.is_some();
        if is_needed && !std::mem::replace(&mut self.has_sought_room, true) {
            let removed = self.desk.world.library::<G>().make_room();
            self.desk.events.extend((removed > 0).then_some(Event::MadeRoom(removed)));
        }
    }

    /// Ends every command: writes what is waiting, and tells how that went.
    fn settle(&mut self) {
        let store = &self.desk.world.store;
        store.flush();
        self.has_sought_room &= store.is_behind();
        if std::mem::replace(&mut self.was_behind, store.is_behind()) != self.was_behind {
            self.desk.events.push(if self.was_behind { Event::SavingStopped } else { Event::SavingResumed });
        }
        self.best = self.best_of(self.game().rules(), Ledger::of(self.game().progress().is_assisted));
    }

    /// Between games, and once a visit at most.
    fn offer_backup(&mut self) {
        if !self.has_offered_backup
            && let Some(peril) = peril::foresee::<G>(&self.desk.world)
        {
            self.has_offered_backup = true;
            self.desk.events.push(Event::AtRisk(peril));
        }
    }

    fn refresh(&mut self) {
        if self.desk.seat.is_placed() && !self.desk.seat.is_ahead() && !self.desk.world.store.is_behind() {
            self.desk.seat.follow(&self.desk.world.library(), &mut self.desk.events);
        }
        self.desk.events.push(Event::Refreshed);
    }

    fn play(&mut self, action: G::Action) {
        if !G::allows(action, self.settings()) {
            return;
        }
        // A game is dated by its first move, however long ago it was dealt.
        if !self.game().is_worth_keeping() || self.saved().facts.started == 0 {
            self.desk.seat.saved.facts.started = self.desk.world.clock.now();
            self.save(Saving::Whole);
        }
        let Some(diff) = self.desk.seat.saved.apply(action) else {
            return self.desk.events.push(Event::Blocked(action));
        };
        let is_over = self.game().progress().is_over;
        let saving = match G::saving(action, &diff) {
            Saving::Later if is_over => Saving::Whole,
            saving => saving,
        };
        self.desk.events.push(Event::Played(action, diff));
        self.desk.events.extend(self.saved().facts.shows_win.then_some(Event::Won));
        if is_over {
            self.desk.events.push(Event::Ended);
            daily::record_result(&self.desk.world.library(), &*self.desk.world.clock, self.saved());
        }
        self.save(saving);
    }

    fn save(&mut self, saving: Saving) {
        if !(matches!(saving, Saving::Later) && self.desk.seat.is_ahead())
            && let Some(ledger) = self.saved().standing().ledger
        {
            self.desk
                .world
                .store
                .raise(&Library::<G>::best_key(self.game().rules(), ledger), self.game().progress().score);
        }
        let was_placed = self.desk.seat.is_placed();
        self.desk.seat.save(&self.desk.world.library(), saving, &mut self.desk.events);
        if !was_placed {
            self.desk.write_bookmarks();
        }
    }

    fn import(&mut self, input: &[u8], in_place: bool) -> Result<(), Error> {
        let text = text::tidy(&text::decode(input)?);
        if backup::recognises(&text) {
            return self.restore(Backup::read(&text, self.desk.world.games)?);
        }
        let game = G::import(input, self.game().rules(), (self.desk.world.seeds)())?;
        if in_place {
            self.desk.replace_own(self.desk.world.begin(game, Origin::Imported));
        } else {
            self.desk.open_copy(&text, game, Origin::Imported);
        }
        Ok(())
    }

    fn restore(&mut self, backup: Backup) -> Result<(), Error> {
        let library = self.desk.world.library::<G>();
        let has_begun = !library.in_progress().is_empty();
        let tally = backup.restore(&self.desk.world.store, &self.desk.world.tab)?;
        self.desk.seat.follow(&library, &mut self.desk.events);
        if let Some(bookmark) =
            self.desk.bookmark_in(&self.desk.world.store).filter(|_| !has_begun && tally.refused == 0)
        {
            self.desk.go_to_bookmark(bookmark);
        }
        self.desk.events.extend([Event::Refreshed, Event::Restored(tally)]);
        Ok(())
    }

    fn inherit(&mut self, heirloom: Option<Heirloom<G>>) {
        let answer = if heirloom.is_some() { "taken" } else { "declined" };
        self.desk.world.store.set(&Library::<G>::key(Shelf::Original, ""), answer, Turn::Other);
        if let Some(Heirloom { game, rules, best }) = heirloom {
            self.desk.world.store.raise(&Library::<G>::best_key(rules, Ledger::Unaided), best);
            match game {
                Some(game) => self.desk.replace_own(self.desk.world.begin(game, Origin::Own)),
                None => self.desk.choose(rules),
            }
        }
        self.desk.events.push(Event::Refreshed);
    }
}
