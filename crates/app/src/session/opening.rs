//! Decides which game is on the screen.

use super::active_game::ActiveGame;
use super::options::Variant;
use super::storage::SlotGame;
use super::{Event, Game, GameInfo, Origin, Saved, Session, Slot, Stop};
use tilecade::Seed;
use tilecade_words::{Error, Text};

/// A clock that was last counted longer ago than this was left running by a tab that crashed.
const LONGEST_UNCOUNTED: u64 = 60_000;

pub(super) fn game_gone() -> Stop {
    Error::new(Text::GameGone).into()
}

impl<G: Game> Session<G> {
    pub(super) fn open_first_game(&mut self) -> Result<(), Stop> {
        if self.open_bookmark()? {
            return Ok(());
        }
        let slot = self.active.slot.clone();
        let described = self.saved().clone();
        match ActiveGame::in_slot(self.games(), &slot)? {
            None => self.put(ActiveGame::unstored(slot, described)),
            Some(stored) if self.config.allows(&stored.saved.game) => self.show(stored),
            Some(_) => self.show(ActiveGame::unstored(slot, described)),
        }
        Ok(())
    }

    pub(super) fn deal(&self, variant: G::Variant) -> Saved<G> {
        let seed = self.config.seed.unwrap_or_else(&*self.platform.seeds);
        self.deal_with(variant, seed)
    }

    pub(super) fn deal_with(&self, variant: G::Variant, seed: Seed) -> Saved<G> {
        let from_start = self.config.game_from_start(variant, seed);
        let puzzle = from_start.filter(|game| game.is_puzzle() && game.variant() == variant);
        let game = puzzle.unwrap_or_else(|| G::new(variant, seed));
        self.platform.begin(game, Origin::Own)
    }

    pub(super) fn deal_beside(&mut self, seed: Option<Seed>) {
        let saved = match seed {
            Some(seed) => self.deal_with(self.home, seed),
            None => self.deal(self.home),
        };
        self.put(ActiveGame::unstored(Slot::Beside, saved));
    }

    /// Shows a game, and stores nothing of it.
    pub(super) fn show(&mut self, game: ActiveGame<G>) {
        self.switch_to(game);
        self.write_bookmarks();
    }

    /// Shows a game, and puts it in its slot.
    pub(super) fn put(&mut self, game: ActiveGame<G>) {
        self.switch_to(game);
        let games = self.platform.games_of(GameInfo::of::<G>());
        self.active.take_slot(games);
        self.write_bookmarks();
    }

    fn switch_to(&mut self, game: ActiveGame<G>) {
        // A clock runs only for the game that it was started for.
        self.pause();
        self.active = game;
        self.watched = None;
        self.used_on = self.platform.clock.today();
        if self.active.slot.is_own() {
            self.home = self.game().variant();
        }
        self.events.push(Event::GameChanged);
        if self.link.is_some_and(|id| id != self.active.id()) {
            self.link = None;
            self.events.push(Event::LinkClosed);
        }
        let clock = &*self.platform.clock;
        let is_recent = |&moment: &u64| clock.now().abs_diff(moment) < LONGEST_UNCOUNTED;
        let running_since = self.active.running_since(self.games());
        self.stopwatch
            .follow(running_since.filter(is_recent), clock);
    }

    /// Shows the player's own game of that variant, or deals one.
    pub(super) fn choose(&mut self, variant: G::Variant) -> Result<(), Stop> {
        let slot = Slot::Own(variant.name());
        match ActiveGame::in_slot(self.games(), &slot)? {
            Some(game) => self.show(game),
            None => self.put(ActiveGame::unstored(slot, self.deal(variant))),
        }
        Ok(())
    }

    /// The only way that the player's own game is displaced.
    pub(super) fn replace_own(&mut self, saved: Saved<G>) {
        let slot = Slot::Own(saved.game.variant().name());
        let replaced = self.own_game_left_for(&slot);
        self.put(ActiveGame::unstored(slot, saved));
        if replaced.is_some() {
            self.replaced = replaced;
            self.events.push(Event::Archived);
        }
    }

    /// The game that the player may want back after a new one has taken that slot, and where it was.
    fn own_game_left_for(&self, slot: &Slot) -> Option<(Slot, u64)> {
        let shown = &self.active;
        if shown.slot.is_own() && shown.slot != *slot && shown.saved.game.is_worth_keeping() {
            return Some((shown.slot.clone(), shown.id()));
        }
        let SlotGame::Played(id) = self.games().in_slot(slot)? else {
            return None;
        };
        let has_ended = self.find(id).is_ok_and(|saved| !saved.game.can_go_on());
        (!has_ended).then(|| (slot.clone(), id))
    }

    pub(super) fn bring_back(&mut self) -> Result<(), Stop> {
        let (old_slot, id) = self.replaced.clone().ok_or_else(game_gone)?;
        let slot = self.games().slot_of(id).unwrap_or(old_slot);
        let game = ActiveGame::with_id(self.games(), &slot, id, None)?;
        self.replaced = None;
        self.put(game.ok_or_else(game_gone)?);
        Ok(())
    }

    /// Goes on with the game that has `saved`'s id, wherever it is, or else starts `saved`.
    pub(super) fn open(&mut self, saved: Saved<G>) -> Result<(), Stop> {
        if !self.try_open_stored(saved.meta.id)? {
            self.put(ActiveGame::unstored(saved.standing().slot, saved));
        }
        Ok(())
    }

    pub(super) fn open_stored(&mut self, id: u64) -> Result<(), Stop> {
        if self.try_open_stored(id)? {
            Ok(())
        } else {
            Err(game_gone())
        }
    }

    /// Returns whether there is a stored game with that id.
    pub(super) fn try_open_stored(&mut self, id: u64) -> Result<bool, Stop> {
        let games = self.games();
        let Some(mut game) = ActiveGame::with_id(games, &Slot::Beside, id, None)? else {
            return Ok(false);
        };
        let usual = game.saved.standing().slot;
        let is_taken = usual.is_own() && matches!(games.in_slot(&usual), Some(SlotGame::Played(_)));
        if let Some(slot) = games.slot_of(id) {
            game.slot = slot;
        } else if !is_taken {
            game.slot = usual;
        }
        self.put(game);
        Ok(true)
    }
}
