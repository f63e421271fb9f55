//! The game on this screen, kept in step with its stored copy and so with other tabs.

use super::storage::{GameStore, Header, News, SlotGame, StoredGame};
use super::{Game, Saved, Saving, Slot, Unread};
use tilecade_words::Error;

/// Past this many bytes of steps in the header, the record is written again.
const LONGEST_STEPS: usize = 420;

pub struct ActiveGame<G> {
    pub slot: Slot,
    pub saved: Saved<G>,
    version: Version,
    /// The game has changed since it was last handed to the store.
    is_ahead: bool,
}

/// What the store had of the game when this tab last read or wrote it.
#[derive(PartialEq)]
enum Version {
    Unstored,
    /// This text was in the slot.
    Dealt(String),
    /// This was its header.
    Played(String),
}

impl<G: Game> ActiveGame<G> {
    /// A game that is stored, and takes its slot, only when it is played.
    pub fn unstored(slot: Slot, saved: Saved<G>) -> Self {
        Self {
            slot,
            saved,
            version: Version::Unstored,
            is_ahead: false,
        }
    }

    /// The slot's game, or as much of it as can be read.
    pub fn in_slot(games: GameStore, slot: &Slot) -> Result<Option<Self>, Unread> {
        let text = match games.in_slot(slot) {
            None => return Ok(None),
            Some(SlotGame::Played(id)) => return Self::with_id(games, slot, id, None),
            Some(SlotGame::Dealt(text)) => text,
        };
        match Saved::read(&text) {
            Ok(saved) => Ok(Some(Self {
                version: Version::Dealt(text),
                ..Self::unstored(slot.clone(), saved)
            })),
            Err(cause) => {
                set_aside(games, &text, cause);
                games.set_slot(slot, None);
                Ok(None)
            }
        }
    }

    /// The same for a stored game. It is read sooner if `known` is an earlier state of it.
    pub fn with_id(
        games: GameStore,
        slot: &Slot,
        id: u64,
        known: Option<&G>,
    ) -> Result<Option<Self>, Unread> {
        let Some(mut stored) = games.stored(id)? else {
            return Ok(None);
        };
        if games.is_partly_read(id) {
            return Ok(None);
        }
        let loaded = stored.load(known);
        if let Some(cause) = loaded.damage {
            set_aside(games, &stored.joined(), cause);
            match &loaded.saved {
                Some(saved) => {
                    stored = StoredGame::of(saved, None);
                    games.write(id, &stored);
                }
                None => _ = games.delete(id),
            }
        }
        Ok(loaded.saved.map(|mut saved| {
            saved.meta.id = id;
            Self {
                version: Version::Played(stored.header),
                ..Self::unstored(slot.clone(), saved)
            }
        }))
    }

    pub fn id(&self) -> u64 {
        self.saved.meta.id
    }

    pub fn is_ahead(&self) -> bool {
        self.is_ahead
    }

    pub fn is_stored(&self) -> bool {
        self.version != Version::Unstored
    }

    /// Stores it if it is new, and moves it into its slot. A played game that was there stays in the history.
    pub fn take_slot(&mut self, games: GameStore) {
        if !matches!(self.version, Version::Played(_)) {
            return self.write_whole(games, None);
        }
        if let Some(left) = games.slot_of(self.id()) {
            games.set_slot(&left, None);
        }
        games.set_slot(&self.slot, Some(&SlotGame::Played(self.id())));
    }

    /// Whether another tab has stored a version of this game that this one has not taken over.
    pub fn is_overtaken(&self, games: GameStore) -> bool {
        let header = games.header_in_memory(self.id());
        !header.is_empty() && !self.has_header(&header)
    }

    /// Whether this is the copy that had that header when it was last stored or read.
    pub fn has_header(&self, header: &str) -> bool {
        matches!(&self.version, Version::Played(ours) if ours == header)
    }

    /// Plays on under another id, beside the copy that another tab has. `header` is what it has under that id.
    pub fn go_apart(&mut self, games: GameStore, new_id: u64, header: String) {
        self.saved.meta.id = new_id;
        self.slot = Slot::Beside;
        self.version = Version::Played(header);
        self.take_slot(games);
    }

    /// Saves a change that the game has just made.
    pub fn save(&mut self, games: GameStore, saving: Saving, running_since: Option<u64>) {
        match saving {
            Saving::Later => self.is_ahead = true,
            Saving::Step(step) => match self.header_for_steps(games) {
                Some(mut header) => {
                    header.summary = self.saved.summary();
                    header.steps += &step;
                    header.running_since = running_since;
                    let text = header.write();
                    games.store.set(&games.game_key(self.id()).header(), &text);
                    self.version = Version::Played(text);
                }
                None => self.write_whole(games, running_since),
            },
            Saving::Whole => self.write_whole(games, running_since),
        }
    }

    /// The stored header, if one more step would bring it up to date.
    fn header_for_steps(&self, games: GameStore) -> Option<Header> {
        if self.is_ahead {
            return None;
        }
        let header = games.read_header(&games.header_in_memory(self.id())).ok()?;
        (header.steps.len() < LONGEST_STEPS).then_some(header)
    }

    fn write_whole(&mut self, games: GameStore, running_since: Option<u64>) {
        self.is_ahead = false;
        if !self.saved.game.is_worth_keeping() {
            let text = self.saved.write();
            games.set_slot(&self.slot, Some(&SlotGame::Dealt(text.clone())));
            self.version = Version::Dealt(text);
            return;
        }
        let is_new = games.header_in_memory(self.id()).is_empty();
        let stored = StoredGame::of(&self.saved, running_since);
        games.write(self.id(), &stored);
        self.version = Version::Played(stored.header);
        if is_new {
            self.take_slot(games);
        }
    }

    /// Whether [`Self::follow`] has anything to take over.
    pub fn is_behind(&self, games: GameStore) -> bool {
        self.must_follow_slot(games) || self.is_overtaken(games)
    }

    /// Takes over what another tab has played.
    pub fn follow(&mut self, games: GameStore) -> Result<(), Unread> {
        if self.must_follow_slot(games)
            && let Some(theirs) = Self::in_slot(games, &self.slot)?
        {
            *self = theirs;
        }
        if self.is_overtaken(games)
            && !self.follow_steps(games)
            && let Some(theirs) =
                Self::with_id(games, &self.slot, self.id(), Some(&self.saved.game))?
        {
            *self = theirs;
        }
        Ok(())
    }

    /// Tabs share the player's own game. Beside it, each keeps to the game that it has opened.
    fn must_follow_slot(&self, games: GameStore) -> bool {
        if !self.slot.is_own() {
            return false;
        }
        match (&self.version, games.in_slot(&self.slot)) {
            (Version::Unstored, _) | (_, None) => false,
            (Version::Dealt(ours), Some(SlotGame::Dealt(theirs))) => *ours != theirs,
            (_, Some(theirs)) => theirs != SlotGame::Played(self.id()),
        }
    }

    /// If the header has only gained steps, applies those, which spares replaying a long game.
    fn follow_steps(&mut self, games: GameStore) -> bool {
        let Version::Played(our_text) = &self.version else {
            return false;
        };
        let their_text = games.header_in_memory(self.id());
        let Ok(ours) = games.read_header(our_text) else {
            return false;
        };
        let Ok(theirs) = games.read_header(&their_text) else {
            return false;
        };
        let Some(added) = theirs.steps.strip_prefix(&ours.steps) else {
            return false;
        };
        let has_followed =
            ours.record_hash == theirs.record_hash && self.saved.apply_steps(added).is_ok();
        if has_followed {
            self.version = Version::Played(their_text);
        }
        has_followed
    }

    /// The moment since which any tab's clock has been running for this game.
    pub fn running_since(&self, games: GameStore) -> Option<u64> {
        let header = games.read_header(&games.header_in_memory(self.id()));
        header.ok()?.running_since
    }
}

fn set_aside(games: GameStore, text: &str, cause: Error) {
    games.set_aside(text);
    games.store.tell(News::Unreadable(cause));
}
