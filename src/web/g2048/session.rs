//! The game being played, kept in step with the library and with other tabs. It draws nothing.

use super::config::Config;
use super::library::{CHOICE, DAILY, Journal, Library, best_key, past_key};
use super::saved::{Saved, Step};
use super::slot::{Slot, rules_from_name, rules_name};
use crate::Error;
use crate::g2048::{Diff, Game, Rules};
use crate::web::store::Store;

pub struct Session {
    pub library: Library,
    pub config: Config,
    pub slot: Slot,
    pub saved: Saved,
    /// Why a save could not be read, until the player has been told.
    pub damage: Option<Error>,
    /// The rules of the player's own game, to come back to from the other slots.
    home: Rules,
    journal: Journal,
}

impl Session {
    /// Resumes where the player left off, unless the attributes have changed since.
    pub fn resume(store: Store, config: Config) -> Self {
        store.flush();
        let choice = store.get(CHOICE).and_then(|choice| read_choice(&choice, &config));
        let (home, slot) = choice.unwrap_or((config.rules, Slot::Own(config.rules)));
        let first = Saved::new(config.first_game());
        let mut session = Self {
            library: Library { store },
            config,
            slot,
            saved: first.clone(),
            damage: None,
            home,
            journal: Journal::default(),
        };
        let has_loaded = session.load(slot);
        if !has_loaded && slot != Slot::Own(config.rules) {
            session.go_home();
        } else if !has_loaded || choice.is_none() && !config.allows(&session.saved.game) {
            session.replace(slot, first);
        }
        session.remember_choice();
        session
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn best(&self) -> u64 {
        self.library.store.number(&best_key(self.game().rules(), self.game().is_assisted()))
    }

    /// Makes the slot's game the current one. Returns `false` if it has none that can be read.
    fn load(&mut self, slot: Slot) -> bool {
        let loaded = self.library.load(slot);
        self.damage = loaded.damage.or(self.damage.take());
        let Some(saved) = loaded.saved else { return false };
        (self.slot, self.saved, self.journal) = (slot, saved, loaded.journal);
        if !self.library.is_up_to_date(slot, &self.journal) {
            self.journal = self.library.save(slot, &self.saved);
        }
        true
    }

    /// Takes over what another tab has played. Returns whether there was anything.
    pub fn catch_up(&mut self) -> bool {
        if self.library.is_up_to_date(self.slot, &self.journal) {
            return false;
        }
        if self.slot == Slot::Visit
            && self.library.load(self.slot).saved.is_some_and(|it| it.facts.id != self.saved.facts.id)
        {
            // That tab has opened another link. Its game is filed when this one next needs the slot.
            return false;
        }
        let has_loaded = self.load(self.slot);
        if !has_loaded {
            self.journal = self.library.save(self.slot, &self.saved);
        }
        has_loaded
    }

    /// Takes the step and saves it. Returns `None` if it changes nothing.
    pub fn apply(&mut self, step: Step) -> Option<Diff> {
        let diff = self.saved.apply(step)?;
        if self.library.is_up_to_date(self.slot, &self.journal) {
            self.library.save_step(self.slot, &self.saved, &mut self.journal, step);
        } else {
            self.replace(self.slot, self.saved.clone());
        }
        let (Saved { facts, game }, store) = (&self.saved, &self.library.store);
        if !facts.unranked && step != Step::Dismiss {
            store.raise(&best_key(game.rules(), game.is_assisted()), game.score());
        }
        // A day's result is its first ending: undoing afterwards does not improve it.
        if !facts.day.is_empty() && game.is_over() {
            let key = DAILY.to_owned() + &facts.day;
            if store.get(&key).is_none() {
                store.set(&key, &self.saved.summary().write());
            }
        }
        Some(diff)
    }

    /// Goes to the slot's game, or starts one there.
    pub fn switch(&mut self, slot: Slot) {
        if !self.load(slot) {
            let rules = if let Slot::Own(rules) = slot { rules } else { self.home };
            self.replace(Slot::Own(rules), Saved::new(self.config.new_game(rules)));
        }
        self.remember_choice();
    }

    pub fn go_home(&mut self) {
        self.switch(Slot::Own(self.home));
    }

    /// Returns the id of the game that this put in the history.
    pub fn new_game(&mut self) -> Option<u64> {
        self.replace(Slot::Own(self.home), Saved::new(self.config.new_game(self.home)))
    }

    /// Plays `saved` in the slot. Returns the id of the game that this put in the history.
    pub fn replace(&mut self, slot: Slot, saved: Saved) -> Option<u64> {
        let loaded = self.library.load(slot);
        self.damage = loaded.damage.or(self.damage.take());
        let old = loaded.saved.filter(|old| old.is_worth_keeping() && old.facts.id != saved.facts.id);
        if let Some(old) = &old {
            self.library.file(old);
        }
        self.journal = self.library.save(slot, &saved);
        self.library.store.remove(&past_key(saved.facts.id));
        (self.slot, self.saved) = (slot, saved);
        self.remember_choice();
        old.map(|old| old.facts.id)
    }

    /// Goes back to a game that left the slot, or that is still in it.
    pub fn bring_back(&mut self, slot: Slot, id: u64) {
        match self.library.past_game(id).and_then(Result::ok) {
            Some(saved) => _ = self.replace(slot, saved),
            None => self.switch(slot),
        }
    }

    /// A visit is not remembered, so the player's own game is there the next time.
    fn remember_choice(&mut self) {
        match self.slot {
            Slot::Own(rules) => self.home = rules,
            Slot::Daily => {}
            Slot::Visit => return,
        }
        // A link that was too large to store must not hold up the saves behind it.
        if self.library.is_unsaved(Slot::Visit) {
            self.library.clear(Slot::Visit);
        }
        let choice = format!("{}|{}|{}", self.config.signature(), rules_name(self.home), self.slot.name());
        self.library.store.set(CHOICE, &choice);
    }
}

fn read_choice(text: &str, config: &Config) -> Option<(Rules, Slot)> {
    let (signature, choice) = text.split_once('|')?;
    let (home, slot) = choice.split_once('|').filter(|_| signature.parse() == Ok(config.signature()))?;
    Some((rules_from_name(home)?, Slot::from_name(slot)?))
}
