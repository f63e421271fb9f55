//! Decides which game is on the screen, and remembers that for the next visit.

use super::bookmark::Bookmark;
use super::library::{KeyKind, Library, Placed};
use super::options::Variant;
use super::seat::{self, Seat};
use super::store::Turn;
use super::{Config, Event, Game, Origin, Platform, Saved, Slot, Store};
use crate::Error;
use crate::message::Text;

pub struct Desk<G: Game> {
    pub platform: Platform,
    pub config: Config<G>,
    pub seat: Seat<G>,
    /// The variant of the player's own game, to come back to.
    pub home: G::Variant,
    /// What has happened since the last command was answered.
    pub events: Vec<Event<G>>,
    /// The id of the game on the screen, if a link opened it.
    pub link: Option<u64>,
    /// The game that can be brought back, and its slot.
    replaced: Option<(Slot, u64)>,
}

impl<G: Game> Desk<G> {
    /// Opens where the player left off, unless the attributes have changed since.
    pub fn resume(platform: Platform, config: Config<G>) -> Self {
        if platform.store.is_overtaken() {
            seat::rescue(&platform.library::<G>(), None);
        }
        let home = config.variant(&platform);
        let first = config.first_game(home, config.seed.unwrap_or_else(&*platform.seeds));
        let seat = Seat::unplaced(Slot::Own(home.name()), platform.begin(first, Origin::Own));
        let mut desk = Self {
            platform,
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
        desk.events
            .retain(|event| !matches!(event, Event::GameChanged));
        desk
    }

    pub fn placed(&self, id: u64) -> Result<Placed<G>, Error> {
        self.platform
            .library()
            .find(id)
            .ok_or(Error::new(Text::GameGone))
    }

    pub fn deal(&self, variant: G::Variant) -> Saved<G> {
        let seed = self.config.seed.unwrap_or_else(&*self.platform.seeds);
        let puzzle = self
            .config
            .game_from_start(variant, seed)
            .filter(|it| it.is_puzzle() && it.variant() == variant);
        self.platform
            .begin(puzzle.unwrap_or_else(|| G::new(variant, seed)), Origin::Own)
    }

    fn sit(&mut self, seat: Seat<G>) {
        self.seat = seat;
        if self.seat.slot.is_own() {
            self.home = self.seat.saved.game.variant();
        }
        self.events.push(Event::GameChanged);
        let id = self.seat.saved.meta.id;
        self.events.extend(
            self.link
                .take_if(|linked| *linked != id)
                .map(|_| Event::LinkClosed),
        );
        self.write_bookmarks();
    }

    /// Shows the slot's game. Returns `false` if it has none that can be read.
    fn go_to(&mut self, slot: &Slot) -> bool {
        let library = self.platform.library();
        self.seat.leave(&library);
        Seat::load(&library, slot, None, &mut self.events)
            .map(|seat| self.sit(seat))
            .is_some()
    }

    /// Shows a game without storing it.
    pub fn show(&mut self, seat: Seat<G>) {
        self.seat.leave(&self.platform.library());
        self.sit(seat);
    }

    /// Shows `saved` in the slot. Returns the game that this filed.
    pub fn put(&mut self, slot: Slot, saved: Saved<G>) -> Option<Saved<G>> {
        let library = self.platform.library();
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

    /// The only way that the player's own game is displaced.
    pub fn replace_own(&mut self, saved: Saved<G>) {
        let slot = Slot::Own(saved.game.variant().name());
        let shown = Some((self.seat.slot.clone(), self.seat.saved.meta.id));
        let shown = shown.filter(|(left, _)| {
            left.is_own() && *left != slot && self.seat.saved.game.is_worth_keeping()
        });
        let filed = self
            .put(slot.clone(), saved)
            .filter(|filed| filed.game.can_go_on());
        if let Some(replaced) = shown.or(filed.map(|filed| (slot, filed.meta.id))) {
            self.replaced = Some(replaced);
            self.events.push(Event::Archived);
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
        self.open_placed(self.placed(saved.meta.id).unwrap_or((None, saved)));
    }

    pub fn open_placed(&mut self, (slot, saved): Placed<G>) {
        if slot.is_some_and(|slot| self.go_to(&slot)) {
            return;
        }
        let slot = saved.standing().slot;
        let would_displace = slot.is_own() && self.platform.library::<G>().game_in(&slot).is_some();
        self.put(if would_displace { Slot::Beside } else { slot }, saved);
    }

    pub fn bookmark_in(&self, store: &Store) -> Option<Bookmark> {
        Bookmark::read(&store.get(&Library::<G>::key(KeyKind::Choice, ""))?)
    }

    /// A tab comes back to its own game. A new tab starts where any tab last was.
    fn open_bookmark(&mut self) -> bool {
        let bookmarks =
            [&self.platform.tab, &self.platform.store].map(|store| self.bookmark_in(store));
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
            _ => self.go_to(&slot) && id.is_none_or(|id| id == self.seat.saved.meta.id),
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
        let (key, home) = (Library::<G>::key(KeyKind::Choice, ""), self.home.name());
        let at = |slot: &Slot, id| Bookmark {
            signature: self.config.signature(),
            home: home.clone(),
            slot: slot.clone(),
            id,
        };
        let (at_home, id) = (Slot::Own(home.clone()), Some(self.seat.saved.meta.id));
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
        for (store, bookmark) in [
            (&self.platform.tab, for_tab),
            (&self.platform.store, for_all),
        ] {
            if self.seat.slot.is_own() && !self.seat.is_placed() {
                store.remove(&key);
            } else if store.get(&key) != Some(bookmark.write()) {
                store.set(&key, &bookmark.write(), Turn::Other);
            }
        }
        self.platform.tab.flush();
    }
}
