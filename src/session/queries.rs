//! What a view or a panel may ask of the session. None of it changes anything.

use super::backup::{self, Backup};
use super::library::{KeyKind, Library};
use super::options::Variant;
use super::settings::Settings;
use super::{
    Config, Daily, Game, Origin, Platform, Received, Saved, ScoreCategory, Session, Slot, Summary,
    Tally, Verdict, history,
};
use crate::Error;

/// What an import would bring.
pub enum Preview<G> {
    Game(G),
    Challenge(G),
    Reply(Verdict),
    Backup(Tally),
}

impl<G: Game> Session<G> {
    pub fn saved(&self) -> &Saved<G> {
        &self.desk.seat.saved
    }

    pub fn game(&self) -> &G {
        &self.desk.seat.saved.game
    }

    /// What the player sees: a game that is being watched again, or else the one being played.
    pub fn shown(&self) -> &Saved<G> {
        self.watched.as_deref().unwrap_or(self.saved())
    }

    /// Whether the replay of some other game hides the one being played.
    pub fn is_watching_another(&self) -> bool {
        self.shown().meta.id != self.saved().meta.id
    }

    pub fn slot(&self) -> &Slot {
        &self.desk.seat.slot
    }

    pub fn config(&self) -> &Config<G> {
        &self.desk.config
    }

    pub fn platform(&self) -> &Platform {
        &self.desk.platform
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(&self.desk.platform.store)
    }

    /// The best score that the game on the screen compares with.
    pub fn best(&self) -> u64 {
        self.best
    }

    /// The same, for what [`Self::shown`] gives.
    pub fn shown_best(&self) -> u64 {
        let Some(watched) = &self.watched else {
            return self.best;
        };
        self.best_of(
            watched.game.variant(),
            ScoreCategory::of(watched.progress().is_assisted),
        )
    }

    /// A field has one best, whichever way up it was played.
    pub fn best_of(&self, variant: G::Variant, score_category: ScoreCategory) -> u64 {
        let stored = |variant| {
            self.desk
                .platform
                .store
                .number(&Library::<G>::best_key(variant, score_category))
        };
        let wide = variant.turned(false);
        let upright = variant.turned(true);
        if wide == upright {
            stored(variant)
        } else {
            stored(wide).max(stored(upright))
        }
    }

    /// The rules that the Play panel starts from. The daily game and a friend's may lie the other way up.
    pub fn suggested_variant(&self) -> G::Variant {
        let variant = self.game().variant();
        if self.game().is_puzzle() {
            G::Variant::default()
        } else if variant.category() == self.desk.home.category() {
            self.desk.home
        } else {
            variant.turned(self.desk.platform.is_upright)
        }
    }

    /// Games in progress and past games, newest first.
    pub fn history(&self) -> Vec<Summary> {
        history::all_games(&self.desk.platform.library::<G>())
    }

    /// The same, with the name of each game's [category](Variant::category) for its rules.
    pub fn history_by_category(&self) -> Vec<Summary> {
        let mut games = self.history();
        for game in &mut games {
            if let Some(variant) = G::Variant::from_name(&game.rules) {
                game.rules = variant.category();
            }
        }
        games
    }

    pub fn find(&self, id: u64) -> Result<Saved<G>, Error> {
        self.desk.placed(id).map(|(_, saved)| saved)
    }

    pub fn daily(&self) -> Daily {
        Daily::of(
            &self.desk.platform.library(),
            &*self.desk.platform.clock,
            self.saved(),
        )
    }

    /// What [`Command::Study`] has stored under names that begin with `start`, without it.
    pub fn studies(&self, start: &str) -> Vec<(String, String)> {
        let prefix = Library::<G>::key(KeyKind::Study, start);
        let entries = self.desk.platform.store.entries(&prefix).into_iter();
        entries
            .map(|(key, value)| (key[prefix.len()..].to_owned(), value))
            .collect()
    }

    pub fn backup(&self) -> String {
        backup::write(&self.desk.platform.store, self.desk.platform.games)
    }

    /// Reads the input as [`Command::Import`] would, and changes nothing.
    pub fn preview(&self, input: &[u8]) -> Result<Preview<G>, Error> {
        let platform = &self.desk.platform;
        if let Some(json) = backup::json_in(input) {
            return Backup::read(&json, platform.games)?
                .rehearse(&platform.store)
                .map(Preview::Backup);
        }
        Ok(match self.read(input)? {
            Received::Game(game) => Preview::Game(game),
            Received::Challenge(game) => Preview::Challenge(game),
            Received::Reply(reply) => Preview::Reply(reply.verdict()),
        })
    }

    /// What a link, a file or a paste holds.
    pub fn read(&self, input: &[u8]) -> Result<Received<G>, Error> {
        Received::read(input, self.game().variant(), self.game().seed())
    }

    /// A timed game's milliseconds, up to this moment.
    pub fn time(&self) -> Option<u64> {
        Some(
            self.game().progress().time?
                + self
                    .stopwatch
                    .uncounted(&*self.desk.platform.clock)
                    .unwrap_or(0),
        )
    }

    /// Whether a timed game is under way, with its clock stopped.
    pub fn is_paused(&self) -> bool {
        self.saved().progress().is_on_the_clock()
            && self
                .stopwatch
                .uncounted(&*self.desk.platform.clock)
                .is_none()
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
                .platform
                .library::<G>()
                .best_run(variant, Saved::read);
        }
        let is_contender = |game: &Summary| {
            game.over && game.standing().score_category == Some(ScoreCategory::Unaided)
        };
        let games = self
            .history_by_category()
            .into_iter()
            .filter(|game| game.rules == variant.category())
            .filter(is_contender);
        self.find(games.max_by_key(|game| game.score)?.meta.id).ok()
    }

    /// Whether trying again means this very game from its start, as in a race or a puzzle.
    pub fn has_one_start(&self) -> bool {
        match self.saved().meta.origin {
            Origin::Race(_) => true,
            Origin::Reply(_) | Origin::Rematch => false,
            _ => self.game().is_puzzle(),
        }
    }

    /// Whether the game on the screen is someone's play, just as their link holds it.
    pub fn is_as_sent(&self) -> bool {
        self.saved().meta.origin == Origin::Shared
            && self.desk.link.is_some()
            && self.game().progress().moves > 0
    }

    /// Whether the game on the screen has beaten the best score or the best time, and holds it still.
    pub fn holds_best(&self) -> bool {
        let meta = &self.saved().meta;
        if self.game().variant().is_timed() {
            return self
                .best_run
                .as_ref()
                .is_some_and(|run| run.meta.id == meta.id);
        }
        meta.has_beaten_best && self.game().progress().score == self.best
    }

    /// Whether nobody has scored here yet.
    pub fn is_newcomer(&self) -> bool {
        self.game().progress().score == 0
            && self
                .desk
                .platform
                .library::<G>()
                .names(KeyKind::Best)
                .is_empty()
    }

    /// The unfinished game that would be helped, if the coach named the best move in `studied`.
    pub fn helped_by_advice(&self, studied: &Saved<G>) -> Option<Saved<G>> {
        let is_studied = |saved: &Saved<G>| {
            saved.meta.id == studied.meta.id && saved.game.extends(&studied.game)
        };
        let is_open = |saved: &Saved<G>| !saved.progress().is_over;
        let on_screen = self.saved();
        // The editor's board starts as a copy of the one on the screen.
        if is_open(on_screen)
            && (is_studied(on_screen) || on_screen.game.has_position_of(&studied.game))
        {
            return Some(on_screen.clone());
        }
        self.find(studied.meta.id)
            .ok()
            .filter(|saved| is_studied(saved) && is_open(saved))
    }

    /// Whether [`Command::Inherit`] is still to be answered.
    pub fn may_inherit(&self) -> bool {
        self.desk.platform.store.name().is_some()
            && self
                .desk
                .platform
                .store
                .get(&Library::<G>::key(KeyKind::Original, ""))
                .is_none()
    }
}
