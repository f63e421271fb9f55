//! The game on this screen, kept in step with its slot and so with other tabs.

use super::library::{Library, Stored};
use super::store::Turn;
use super::{Event, Game, SaveFormat, Saved, Saving, Slot};

/// Past this many bytes, the base is rewritten and the note starts again.
const LONGEST_NOTE: usize = 420;

pub struct Seat<G> {
    pub slot: Slot,
    pub saved: Saved<G>,
    /// The slot as this tab last read or wrote it, or `None` while it holds some other game.
    stored: Option<Stored>,
    has_note: bool,
    /// The game has changed since it was last handed to the store.
    is_ahead: bool,
}

impl<G: Game> Seat<G> {
    /// A game that takes its slot only when it is played.
    pub fn unplaced(slot: Slot, saved: Saved<G>) -> Self {
        Self {
            slot,
            saved,
            stored: None,
            has_note: false,
            is_ahead: false,
        }
    }

    /// Puts `saved` in the slot. Also returns the game that this filed.
    pub fn put(library: &Library<G>, slot: Slot, mut saved: Saved<G>) -> (Self, Option<Saved<G>>) {
        let (stored, filed) = library.put(&slot, &mut saved);
        (
            Self {
                stored: Some(stored),
                has_note: true,
                ..Self::unplaced(slot, saved)
            },
            filed,
        )
    }

    /// The slot's game, or as much of it as can be read.
    pub fn load(
        library: &Library<G>,
        slot: &Slot,
        known: Option<&G>,
        events: &mut Vec<Event<G>>,
    ) -> Option<Self> {
        let stored = library.stored(slot)?;
        let loaded = library.load(slot, &stored, known);
        let Some(damage) = loaded.damage else {
            let seat = Self::unplaced(slot.clone(), loaded.saved?);
            return Some(Self {
                stored: Some(stored),
                has_note: loaded.has_note,
                ..seat
            });
        };
        events.push(Event::Unreadable(damage));
        Some(Self::put(library, slot.clone(), loaded.saved?).0)
    }

    pub fn is_ahead(&self) -> bool {
        self.is_ahead
    }

    pub fn is_placed(&self) -> bool {
        self.stored.is_some()
    }

    /// Saves a change that the game has just made.
    pub fn save(&mut self, library: &Library<G>, saving: Saving, events: &mut Vec<Event<G>>) {
        let note = self.stored.as_mut().and_then(|stored| stored.note.as_mut());
        match (
            saving,
            note.filter(|note| self.has_note && !self.is_ahead && note.len() < LONGEST_NOTE),
        ) {
            (Saving::Note(step), Some(note)) => {
                note.insert_str(note.len() - 1, &step);
                library
                    .store
                    .set(&Library::<G>::note_key(&self.slot), note, Turn::Note);
            }
            (Saving::Later, _) => self.is_ahead = true,
            _ => {
                self.is_ahead = true;
                self.catch_up(library, events);
            }
        }
    }

    /// Stores all that this tab has played, and takes over what others have. Call it before any change.
    pub fn catch_up(&mut self, library: &Library<G>, events: &mut Vec<Event<G>>) {
        let is_unsaved = self.is_ahead
            || library
                .store
                .is_waiting(&Library::<G>::note_key(&self.slot));
        let has_rival = is_unsaved && self.is_placed() && library.stored(&self.slot) != self.stored;
        if has_rival || library.store.is_overtaken() {
            rescue(library, is_unsaved.then_some(self));
        } else if self.is_ahead && self.is_placed() {
            (self.stored, self.has_note) = (Some(library.write(&self.slot, &self.saved)), true);
        } else if self.is_ahead {
            *self = Self::put(library, self.slot.clone(), self.saved.clone()).0;
        }
        self.is_ahead = false;
        library.store.flush();
        self.follow(library, events);
    }

    /// Takes over what another tab has played.
    pub fn follow(&mut self, library: &Library<G>, events: &mut Vec<Event<G>>) {
        let stored = library.stored(&self.slot);
        if self.is_placed() && stored == self.stored {
            return;
        }
        let before = self.saved.clone();
        if !self.follow_note(stored) {
            let seat = Self::load(library, &self.slot, Some(&before.game), events);
            // Tabs share the player's own game. Beside it, each keeps to the game that it has opened.
            let follows_slot = self.slot.is_own() && self.is_placed();
            *self = seat
                .filter(|seat| follows_slot || seat.saved.meta.id == before.meta.id)
                .unwrap_or_else(|| {
                    Self::unplaced(
                        self.slot.clone(),
                        library
                            .past_game(before.meta.id)
                            .unwrap_or_else(|| before.clone()),
                    )
                });
        }
        if self.saved != before {
            events.push(Event::SyncedFromTab(self.saved.game.clone()));
        }
    }

    /// If only the note has grown, applies the new part, which spares replaying a long game.
    fn follow_note(&mut self, theirs: Option<Stored>) -> bool {
        let (Some(ours), Some(theirs)) = (&self.stored, theirs) else {
            return false;
        };
        let added = || {
            theirs
                .note
                .as_ref()?
                .strip_suffix('.')?
                .strip_prefix(ours.note.as_ref()?.strip_suffix('.')?)
        };
        let added = added().filter(|_| self.has_note && ours.base == theirs.base);
        let has_followed =
            added.is_some_and(|added| G::Save::read_note(&mut self.saved, added).is_ok());
        if has_followed {
            self.stored = Some(theirs);
        }
        has_followed
    }

    /// Call before another game takes the screen.
    pub fn leave(&mut self, library: &Library<G>) {
        if !library
            .store
            .is_waiting(&Library::<G>::note_key(&self.slot))
        {
            return;
        }
        if self.slot == Slot::Beside && self.saved.standing().score_category.is_none() {
            // A link that was too large to store must not hold up the saves behind it.
            library.forget(&self.slot);
        } else if self.is_placed() {
            // A waiting note would be of no use if another tab replaced its base.
            self.stored = Some(library.write(&self.slot, &self.saved));
        }
    }
}

/// Another tab has saved while this one could not. This tab's games join those, as a backup's would.
pub fn rescue<G: Game>(library: &Library<G>, seat: Option<&Seat<G>>) {
    let mut unsaved = library.take_unsaved();
    if let Some(seat) = seat {
        library.forget(&seat.slot);
        unsaved.retain(|(slot, _)| slot.as_ref() != Some(&seat.slot) || !seat.is_placed());
        unsaved.push((Some(seat.slot.clone()), seat.saved.clone()));
    }
    let mut playing = library.in_progress();
    for game in unsaved {
        library.merge(&mut playing, game);
    }
}
