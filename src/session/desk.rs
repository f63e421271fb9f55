//! Decides which game is on the screen, and remembers that for the next visit.

use super::bookmark::Bookmark;
use super::library::{Library, Placed, Shelf};
use super::options::Params;
use super::seat::{self, Seat};
use super::store::Turn;
use super::{
    Config, Event, Game, Invitation, Opponent, Origin, Placing, Rival, Saved, Slot, Store, Summary,
    World, history,
};
use crate::message::Text;
use crate::{Error, Seed, rng, text};

pub struct Desk<G: Game> {
    pub world: World,
    pub config: Config<G>,
    pub seat: Seat<G>,
    /// The variant of the player's own game, to come back to.
    pub home: G::Variant,
    /// What has happened since the last command was answered.
    pub events: Vec<Event<G>>,
    /// The id of the game on the screen, if a link opened it.
    link: Option<u64>,
    /// The game that can be brought back, and its slot.
    replaced: Option<(Slot, u64)>,
}

impl<G: Game> Desk<G> {
    /// Opens where the player left off, unless the attributes have changed since.
    pub fn resume(world: World, config: Config<G>) -> Self {
        if world.store.is_overtaken() {
            seat::rescue(&world.library::<G>(), None);
        }
        let home = config.variant(&world);
        let first = config.first_game(home, config.seed.unwrap_or_else(&*world.seeds));
        let seat = Seat::unplaced(Slot::Own(home.name()), world.begin(first, Origin::Own));
        let mut desk = Self {
            world,
            config,
            seat,
            home,
            events: Vec::new(),
            link: None,
            replaced: None,
        };
        if !desk.open_bookmark() {
            desk.open_described_game();
        }
        desk.events.retain(|event| !matches!(event, Event::Swapped));
        desk
    }

    pub fn placed(&self, id: u64) -> Result<Placed<G>, Error> {
        self.world
            .library()
            .find(id)
            .ok_or(Error::new(Text::GameGone))
    }

    pub fn deal(&self, variant: G::Variant) -> Saved<G> {
        let seed = self.config.seed.unwrap_or_else(&*self.world.seeds);
        let puzzle = self
            .config
            .game_from_start(variant, seed)
            .filter(|it| it.is_puzzle() && it.variant() == variant);
        self.world
            .begin(puzzle.unwrap_or_else(|| G::new(variant, seed)), Origin::Own)
    }

    fn sit(&mut self, seat: Seat<G>) {
        self.seat = seat;
        if self.seat.slot.is_own() {
            self.home = self.seat.saved.game.variant();
        }
        self.events.push(Event::Swapped);
        let id = self.seat.saved.facts.id;
        self.events.extend(
            self.link
                .take_if(|linked| *linked != id)
                .map(|_| Event::LinkClosed),
        );
        self.write_bookmarks();
    }

    /// Shows the slot's game. Returns `false` if it has none that can be read.
    fn go_to(&mut self, slot: &Slot) -> bool {
        let library = self.world.library();
        self.seat.leave(&library);
        Seat::load(&library, slot, None, &mut self.events)
            .map(|seat| self.sit(seat))
            .is_some()
    }

    /// Shows `saved` in the slot. Returns the game that this filed.
    fn put(&mut self, slot: Slot, saved: Saved<G>) -> Option<Saved<G>> {
        let library = self.world.library();
        self.seat.leave(&library);
        let (seat, filed) = Seat::put(&library, slot, saved);
        self.sit(seat);
        filed
    }

    pub fn choose(&mut self, variant: G::Variant) {
        if !self.go_to(&Slot::Own(variant.name())) {
            self.put(Slot::Own(variant.name()), self.deal(variant));
        }
    }

    /// Begins the game on the screen again. The last try goes to the history.
    pub fn restart(&mut self) {
        let Saved { facts, game } = &self.seat.saved;
        let mut origin = facts.origin.clone();
        if let Origin::Race(rival) = &mut origin {
            rival.placing = Placing::Racing;
        }
        self.put(
            self.seat.slot.clone(),
            self.world.begin(game.rewound(), origin),
        );
    }

    pub fn race(&mut self, rival: &G, opponent: Opponent) {
        let (game, origin) = against(rival.rewound(), rival, opponent);
        self.open_copy(&Invitation::Race.code(rival), game, origin);
    }

    /// The game that an invitation opens, and its origin.
    pub fn accept(&self, invitation: Invitation, rival: &G) -> (G, Origin) {
        let played = (invitation == Invitation::Reply)
            .then(|| self.played_against(rival))
            .flatten();
        against(
            played.unwrap_or_else(|| rival.rewound()),
            rival,
            Opponent::Friend,
        )
    }

    /// The player's latest finished game with the same start as `rival`.
    fn played_against(&self, rival: &G) -> Option<G> {
        let (library, start, name) = (
            self.world.library::<G>(),
            rival.rewound(),
            rival.variant().name(),
        );
        let is_own_play = |game: &&Summary| {
            game.standing().ledger.is_some() || game.facts.origin.rival().is_some()
        };
        let games = history::all_games(&library);
        let playing = library.in_progress();
        let load = |game: &Summary| {
            let found = playing
                .iter()
                .find(|(_, saved)| saved.facts.id == game.facts.id);
            Some(
                found
                    .map(|(_, saved)| saved.clone())
                    .or_else(|| library.past_game(game.facts.id))?
                    .game,
            )
        };
        let finished = games
            .iter()
            .filter(|game| game.over && game.rules == name)
            .filter(is_own_play);
        finished
            .filter_map(load)
            .find(|game| game.rewound() == start)
    }

    /// The only way that the player's own game is displaced.
    pub fn replace_own(&mut self, saved: Saved<G>) {
        let slot = Slot::Own(saved.game.variant().name());
        let shown = Some((self.seat.slot.clone(), self.seat.saved.facts.id));
        let shown = shown.filter(|(left, _)| {
            left.is_own() && *left != slot && self.seat.saved.game.is_worth_keeping()
        });
        let filed = self
            .put(slot.clone(), saved)
            .filter(|filed| filed.game.can_go_on());
        if let Some(replaced) = shown.or(filed.map(|filed| (slot, filed.facts.id))) {
            self.replaced = Some(replaced);
            self.events.push(Event::Filed);
        }
    }

    pub fn bring_back(&mut self) -> Result<(), Error> {
        let (slot, id) = self.replaced.take().ok_or(Error::new(Text::GameGone))?;
        match self.placed(id)? {
            (None, saved) => {
                self.put(slot, saved);
            }
            playing => self.open_placed(playing),
        }
        self.events.push(Event::BroughtBack);
        Ok(())
    }

    /// Goes on with the game that has `saved`'s id, wherever it is, or else starts `saved`.
    pub fn open(&mut self, saved: Saved<G>) {
        self.open_placed(self.placed(saved.facts.id).unwrap_or((None, saved)));
    }

    pub fn open_placed(&mut self, (slot, saved): Placed<G>) {
        if slot.is_some_and(|slot| self.go_to(&slot)) {
            return;
        }
        let slot = saved.standing().slot;
        let would_displace = slot.is_own() && self.world.library::<G>().game_in(&slot).is_some();
        self.put(if would_displace { Slot::Beside } else { slot }, saved);
    }

    /// Opens a game that was made from `source`. The same source opens the same game, until that is played on.
    pub fn open_copy(&mut self, source: &str, game: G, origin: Origin) {
        let mut saved = self.world.begin(game, origin);
        saved.facts.id = rng::hash(format!("copy of {source}").as_bytes());
        let is_played_on = |(_, twin): Placed<G>| {
            twin.game.progress().moves != saved.game.progress().moves || !twin.facts.help.is_empty()
        };
        while self.placed(saved.facts.id).is_ok_and(is_played_on) {
            saved.facts.id = saved.facts.id.wrapping_add(1);
        }
        self.open(saved);
    }

    /// Reads a link, a file or a paste. `seed` serves where it gives none.
    pub fn read(&self, input: &[u8], seed: Seed) -> Result<(G, Option<Invitation>), Error> {
        match Invitation::find(&text::decode(input)?) {
            Some((invitation, record)) => {
                Ok((G::read(&record, usize::MAX, None)?, Some(invitation)))
            }
            None => Ok((
                G::import(input, self.seat.saved.game.variant(), seed)?,
                None,
            )),
        }
    }

    pub fn open_link(&mut self, link: &str) -> Result<(), Error> {
        let payload = text::link_payload(&text::tidy(link)).to_owned();
        if !payload.is_empty() {
            let (game, origin) = match self.read(link.as_bytes(), (self.world.seeds)())? {
                (rival, Some(invitation)) => self.accept(invitation, &rival),
                (game, None) => (game, Origin::Shared),
            };
            let mut saved = self.world.begin(game, origin);
            // The same link is the same game, so a reload keeps what the visitor has played since.
            saved.facts.id = rng::hash(payload.as_bytes());
            self.link = Some(saved.facts.id);
            self.open(saved);
        } else if self.seat.slot == Slot::Beside {
            self.choose(self.home);
        }
        Ok(())
    }

    pub fn bookmark_in(&self, store: &Store) -> Option<Bookmark> {
        Bookmark::read(&store.get(&Library::<G>::key(Shelf::Choice, ""))?)
    }

    /// A tab comes back to its own game. A new tab starts where any tab last was.
    fn open_bookmark(&mut self) -> bool {
        let bookmarks = [&self.world.tab, &self.world.store].map(|store| self.bookmark_in(store));
        let signature = self.config.signature();
        bookmarks
            .into_iter()
            .flatten()
            .any(|bookmark| bookmark.signature == signature && self.go_to_bookmark(bookmark))
    }

    pub fn go_to_bookmark(&mut self, Bookmark { home, slot, id, .. }: Bookmark) -> bool {
        let Some(home) = G::Variant::from_name(&home) else {
            return false;
        };
        let before = std::mem::replace(&mut self.home, home);
        let is_open = match id.map(|id| self.placed(id)) {
            Some(Ok(placed)) => {
                self.open_placed(placed);
                true
            }
            _ => self.go_to(&slot) && id.is_none_or(|id| id == self.seat.saved.facts.id),
        };
        if !is_open && (home != before || !slot.is_own()) {
            self.choose(home);
        }
        is_open || self.seat.is_placed()
    }

    fn open_described_game(&mut self) {
        let (slot, described) = (self.seat.slot.clone(), self.seat.saved.clone());
        // A damaged save has been told of already, if a bookmark led to it.
        self.events.clear();
        if !self.go_to(&slot) {
            self.put(slot, described);
        } else if !self.config.allows(&self.seat.saved.game) {
            self.sit(Seat::unplaced(slot, described));
        }
    }

    pub fn write_bookmarks(&self) {
        let (key, home) = (Library::<G>::key(Shelf::Choice, ""), self.home.name());
        let at = |slot: &Slot, id| Bookmark {
            signature: self.config.signature(),
            home: home.clone(),
            slot: slot.clone(),
            id,
        };
        let (at_home, id) = (Slot::Own(home.clone()), Some(self.seat.saved.facts.id));
        // A link is in the address, which brings it back by itself.
        let for_tab = if self.seat.slot.is_own() || self.link.is_some() {
            at(&at_home, None)
        } else {
            at(&self.seat.slot, id)
        };
        let for_all = at(
            if self.seat.slot == Slot::Daily {
                &Slot::Daily
            } else {
                &at_home
            },
            None,
        );
        for (store, bookmark) in [(&self.world.tab, for_tab), (&self.world.store, for_all)] {
            if self.seat.slot.is_own() && !self.seat.is_placed() {
                store.remove(&key);
            } else if store.get(&key) != Some(bookmark.write()) {
                store.set(&key, &bookmark.write(), Turn::Other);
            }
        }
        self.world.tab.flush();
    }
}

/// The player's side of a race, with its origin.
fn against<G: Game>(player: G, rival: &G, opponent: Opponent) -> (G, Origin) {
    let origin = Origin::Race(Rival::new(rival, opponent, &player));
    (player, origin)
}
