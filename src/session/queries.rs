//! What a view or a panel may ask of the session. None of it changes anything.

use super::backup::{self, Backup};
use super::library::{Library, Shelf};
use super::options::Params;
use super::settings::Settings;
use super::{Config, Daily, Game, Ledger, Saved, Session, Slot, Summary, Tally, World, history};
use crate::{Error, text};

/// With fewer moves than this, being marked assisted costs the player nothing worth asking about.
const MOVES_AT_STAKE: u64 = 10;

/// What an import would bring.
pub enum Preview<G> {
    Game(G),
    Backup(Tally),
}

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

    pub fn best_of(&self, variant: G::Variant, ledger: Ledger) -> u64 {
        self.desk
            .world
            .store
            .number(&Library::<G>::best_key(variant, ledger))
    }

    /// Games in progress and past games, newest first.
    pub fn history(&self) -> Vec<Summary> {
        history::all_games(&self.desk.world.library::<G>())
    }

    pub fn find(&self, id: u64) -> Result<Saved<G>, Error> {
        self.desk.placed(id).map(|(_, saved)| saved)
    }

    pub fn daily(&self) -> Daily {
        Daily::of(
            &self.desk.world.library(),
            &*self.desk.world.clock,
            self.saved(),
        )
    }

    /// What [`Command::Study`] has stored under names that begin with `start`, without it.
    pub fn studies(&self, start: &str) -> Vec<(String, String)> {
        let prefix = Library::<G>::key(Shelf::Study, start);
        let entries = self.desk.world.store.entries(&prefix).into_iter();
        entries
            .map(|(key, value)| (key[prefix.len()..].to_owned(), value))
            .collect()
    }

    pub fn backup(&self) -> String {
        backup::write(&self.desk.world.store, self.desk.world.games)
    }

    /// Reads the input as [`Command::Import`] would, and changes nothing.
    pub fn preview(&self, input: &[u8]) -> Result<Preview<G>, Error> {
        let (text, world) = (text::tidy(&text::decode(input)?), &self.desk.world);
        if backup::recognises(&text) {
            return Backup::read(&text, world.games)?
                .rehearse(&world.store)
                .map(Preview::Backup);
        }
        self.read(input).map(Preview::Game)
    }

    /// The game in a link, a file or a paste.
    pub fn read(&self, input: &[u8]) -> Result<G, Error> {
        self.desk
            .read(input, self.game().seed())
            .map(|(game, _)| game)
    }

    /// A timed game's milliseconds, up to this moment.
    pub fn time(&self) -> Option<u64> {
        Some(
            self.game().progress().time?
                + self
                    .stopwatch
                    .uncounted(&*self.desk.world.clock)
                    .unwrap_or(0),
        )
    }

    /// Whether a timed game is under way, with its clock stopped.
    pub fn is_paused(&self) -> bool {
        self.game().progress().is_on_the_clock()
            && self.stopwatch.uncounted(&*self.desk.world.clock).is_none()
    }

    /// The best time that the game on the screen compares with.
    pub fn best_time(&self) -> Option<u64> {
        self.best_run.as_ref()?.time
    }

    /// The quickest finish, which is kept apart, or else the highest score that the history has.
    pub fn best_run_of(&self, variant: G::Variant) -> Option<Saved<G>> {
        if variant.is_timed() {
            return self
                .desk
                .world
                .library::<G>()
                .best_run(variant, Saved::read);
        }
        let is_contender =
            |game: &Summary| game.over && game.standing().ledger == Some(Ledger::Unaided);
        let games = self
            .history()
            .into_iter()
            .filter(|game| game.rules == variant.name())
            .filter(is_contender);
        self.find(games.max_by_key(|game| game.score)?.facts.id)
            .ok()
    }

    /// Whether trying again means this very game from its start, as in a race or a puzzle.
    pub fn has_one_start(&self) -> bool {
        self.game().is_puzzle() || self.saved().facts.origin.rival().is_some()
    }

    /// Whether a friend may be asked to race it. The daily game must be over, or the link would spoil it.
    pub fn may_challenge_with(&self, game: &G) -> bool {
        let is_open_daily = *self.slot() == Slot::Daily && !self.game().progress().is_over;
        game.start().is_none()
            && game.progress().moves > 0
            && !(is_open_daily && game.seed() == self.game().seed())
    }

    /// Whether the game on the screen holds the best score, or the best time.
    pub fn holds_best(&self) -> bool {
        if self.game().variant().is_timed() {
            return self
                .best_run
                .as_ref()
                .is_some_and(|run| run.facts.id == self.saved().facts.id);
        }
        self.best > 0
            && self.game().progress().score == self.best
            && self.saved().standing().ledger.is_some()
    }

    /// Whether nobody has scored here yet.
    pub fn is_newcomer(&self) -> bool {
        self.game().progress().score == 0
            && self.desk.world.library::<G>().names(Shelf::Best).is_empty()
    }

    /// Whether taking help would cost this game its place among the unaided.
    pub fn has_much_at_stake(&self) -> bool {
        self.saved().standing().ledger == Some(Ledger::Unaided)
            && self.game().progress().moves >= MOVES_AT_STAKE
    }

    /// Whether [`Command::Inherit`] is still to be answered.
    pub fn may_inherit(&self) -> bool {
        self.desk.world.store.name().is_some()
            && self
                .desk
                .world
                .store
                .get(&Library::<G>::key(Shelf::Original, ""))
                .is_none()
    }
}
