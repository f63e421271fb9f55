//! The game being played, and its save. Each set of rules keeps its own game and best score.

use super::config::{Config, rules_from_name, rules_name};
use crate::Error;
use crate::snake::{Game, Rules, record};
use crate::web::store::Store;

const CHOICE: &str = "snake:choice";
const UNREADABLE: &str = "snake:unreadable:";

fn game_key(rules: Rules) -> String {
    format!("snake:game:{}", rules_name(rules))
}

pub fn best_key(rules: Rules) -> String {
    format!("snake:best:{}", rules_name(rules))
}

pub struct Session {
    pub store: Store,
    pub config: Config,
    pub game: Game,
    /// The game is from a link, and is neither saved nor scored.
    pub is_visit: bool,
    /// Why a save could not be read, until the player has been told.
    pub damage: Option<Error>,
    home: Rules,
    /// The record as this tab last read or wrote it.
    stored: String,
}

impl Session {
    /// Resumes where the player left off, unless the attributes have changed since.
    pub fn resume(store: Store, config: Config) -> Self {
        let choice = store.get(CHOICE);
        let chosen = choice.as_ref().and_then(|choice| choice.strip_prefix(&format!("{}|", config.signature())));
        let home = chosen.and_then(rules_from_name).unwrap_or_else(|| config.rules());
        let game = config.new_game(home);
        let mut session = Self { store, config, game, is_visit: false, damage: None, home, stored: String::new() };
        session.switch(home);
        session
    }

    /// Goes to the game with those rules, or starts one.
    pub fn switch(&mut self, rules: Rules) {
        let stored = self.store.get(&game_key(rules));
        let loaded = stored.as_ref().and_then(|text| {
            let set_aside = |error| {
                self.store.set_aside(UNREADABLE, text);
                self.store.remove(&game_key(rules));
                self.damage = Some(error);
            };
            record::read(text).map_err(set_aside).ok()
        });
        let loaded = loaded.filter(|game| game.rules() == rules && self.config.allows(game));
        self.game = loaded.unwrap_or_else(|| self.config.new_game(rules));
        (self.home, self.is_visit, self.stored) = (rules, false, record::write(&self.game));
        self.store.set(CHOICE, &format!("{}|{}", self.config.signature(), rules_name(rules)));
    }

    pub fn go_home(&mut self) {
        self.switch(self.home);
    }

    /// Plays `game`, or a new one, as the player's own. Returns the game that it replaces.
    pub fn replace(&mut self, game: Option<Game>) -> Game {
        if self.is_visit {
            self.go_home();
        }
        let game = game.unwrap_or_else(|| self.config.new_game(self.home));
        self.home = game.rules();
        std::mem::replace(&mut self.game, game)
    }

    /// Writes only what this tab has changed, so that an idle tab cannot overwrite a busy one.
    pub fn save(&mut self) {
        let text = record::write(&self.game);
        if !self.is_visit && text != self.stored {
            self.store.raise(&best_key(self.home), self.game.score());
            self.store.set(&game_key(self.home), &text);
            self.stored = text;
        }
    }

    /// Whether another tab has saved this game since.
    pub fn is_stale(&self) -> bool {
        let is_news =
            |text: String| text != self.stored && record::read(&text).is_ok_and(|game| self.config.allows(&game));
        !self.is_visit && self.store.get(&game_key(self.home)).is_some_and(is_news)
    }

    pub fn best(&self) -> u64 {
        self.store.number(&best_key(self.game.rules()))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.save();
    }
}
