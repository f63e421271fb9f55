//! What a view or a panel may ask of the session. None of it changes anything.

use super::opening::game_gone;
use super::options::Variant;
use super::settings::Settings;
use super::storage::keys::{self, KeyKind};
use super::{Config, Game, Origin, Platform, Saved, ScoreCategory, Session, Slot, Stop, Summary};

impl<G: Game> Session<G> {
    pub fn saved(&self) -> &Saved<G> {
        &self.active.saved
    }

    pub fn game(&self) -> &G {
        &self.active.saved.game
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
        &self.active.slot
    }

    pub fn config(&self) -> &Config<G> {
        &self.config
    }

    pub fn platform(&self) -> &Platform {
        &self.platform
    }

    pub fn settings(&self) -> Settings<'_> {
        self.platform.store.settings()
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
        let games = self.games();
        let stored = |variant: G::Variant| {
            let key = games.best_key(&variant.name(), score_category);
            games.store.number(&key)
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
        } else if variant.category() == self.home.category() {
            self.home
        } else {
            variant.turned(self.platform.is_upright)
        }
    }

    /// The game with that id. It is replayed, unless it is on the screen.
    pub fn find(&self, id: u64) -> Result<Saved<G>, Stop> {
        if id == self.active.id() && !self.active.is_behind(self.games()) {
            return Ok(self.saved().clone());
        }
        self.games().find(id)?.ok_or_else(game_gone)
    }

    /// What [`Command::Keep`](super::Command::Keep) has stored under names that begin with `start`, without it.
    pub fn kept(&self, start: &str) -> Vec<(String, String)> {
        let folder = keys::small_values(G::ID);
        self.platform.store.entries(&(folder + start))
    }

    /// A timed game's milliseconds, up to this moment.
    pub fn time(&self) -> Option<u64> {
        let counted = self.game().progress().time?;
        let uncounted = self.stopwatch.uncounted(&*self.platform.clock);
        Some(counted + uncounted.unwrap_or(0))
    }

    /// Whether a timed game is under way, with its clock stopped.
    pub fn is_paused(&self) -> bool {
        self.saved().progress().is_on_the_clock() && !self.stopwatch.is_running()
    }

    /// The best time that the game on the screen compares with.
    pub fn best_time(&self) -> Option<u64> {
        self.best_run.as_ref()?.time
    }

    /// The player's best finished game: the quickest if it is timed, and else the one with the highest score.
    pub fn best_run_of(&self, variant: G::Variant) -> Option<Saved<G>> {
        Saved::read(&self.stored_run(variant)).ok()
    }

    pub fn has_best_run(&self, variant: G::Variant) -> bool {
        !self.stored_run(variant).is_empty()
    }

    /// The best finished game without its moves, if the game is timed.
    pub fn quickest_finish(&self, variant: G::Variant) -> Option<Summary> {
        if !variant.is_timed() {
            return None;
        }
        let text = self.stored_run(variant);
        Some(Summary::read(&text, G::COMPUTER_RIVALS).ok()?.0)
    }

    fn stored_run(&self, variant: G::Variant) -> String {
        let key = KeyKind::Run.key(G::ID, &variant.category());
        self.platform.store.get(&key)
    }

    /// Whether the game that New game last replaced had the place of the one on the screen.
    pub fn may_bring_back(&self) -> bool {
        let replaced = self.replaced.as_ref();
        replaced.is_some_and(|(slot, id)| slot == self.slot() && *id != self.active.id())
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
            && self.link.is_some()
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
        self.game().progress().score == 0 && self.games().entries(KeyKind::Best).is_empty()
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
}
