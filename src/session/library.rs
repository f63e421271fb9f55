//! Where one game keeps things in the store: games in progress, past games and best scores.
//!
//! No write here loses a move. Where two copies of a game have gone different ways, both are kept.

use super::options::Variant;
use super::store::Turn;
use super::{Game, SaveFormat, Saved, ScoreCategory, Slot, Store, Summary};
use crate::packing::damaged;
use crate::{Error, rng};
use std::marker::PhantomData;

/// The kinds of key. Each is stored as `<game>:<kind>`, and most go on with a colon and a name.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum KeyKind {
    Game,
    Past,
    Best,
    /// A timed variant's quickest game, whole. It outlasts its copy in the history.
    Run,
    Daily,
    Unreadable,
    /// What a game keeps about the player's learning.
    Study,
    /// Where the player left off.
    Choice,
    /// Present once the player has taken or declined the save of the game that this one replaced.
    Original,
    /// When a backup was last offered, in a browser that deletes what is not visited.
    Reminded,
}

/// A slot's two values.
#[derive(Clone, PartialEq)]
pub struct Stored {
    pub base: String,
    /// `<hash of the base>|<text>.` A note left from an earlier base does not match, and is ignored.
    /// The final stop shows that it was not cut short.
    pub note: Option<String>,
}

pub struct Loaded<G> {
    /// As much of the game as could be read.
    pub saved: Option<Saved<G>>,
    /// Why not all of it could be.
    pub damage: Option<Error>,
    /// Whether the note belongs to the base, so that more may be added to it.
    pub has_note: bool,
}

impl Stored {
    pub fn of<G: Game>(saved: &Saved<G>) -> Self {
        let (base, note) = G::Save::write(saved);
        Self {
            note: Some(format!("{}|{note}.", rng::hash(base.as_bytes()))),
            base,
        }
    }

    pub fn load<G: Game>(&self, slot: &Slot, known: Option<&G>) -> Loaded<G> {
        let (mut saved, mut has_note) = (None, false);
        let mut read = || {
            let base = G::Save::read_base(&self.base, known)?;
            if slot.is_own() && slot.name() != base.game.variant().name() {
                return Err(damaged());
            }
            let saved = saved.insert(base);
            let Some(note) = &self.note else {
                return Ok(());
            };
            let (stamp, text) = note
                .strip_suffix('.')
                .and_then(|note| note.split_once('|'))
                .ok_or_else(damaged)?;
            if stamp.parse::<u64>().map_err(|_| damaged())? == rng::hash(self.base.as_bytes()) {
                G::Save::read_note(saved, text)?;
                has_note = true;
            }
            Ok(())
        };
        let damage = read().err();
        Loaded {
            saved,
            damage,
            has_note,
        }
    }

    /// Both values, for keeping aside.
    pub fn joined(&self) -> String {
        self.note.as_ref().map_or_else(
            || self.base.clone(),
            |note| format!("{}\n{note}", self.base),
        )
    }
}

/// A game, and its slot if it is in progress.
pub type Placed<G> = (Option<Slot>, Saved<G>);

pub struct Library<'a, G> {
    pub store: &'a Store,
    game: PhantomData<G>,
}

impl<'a, G: Game> Library<'a, G> {
    pub fn new(store: &'a Store) -> Self {
        Self {
            store,
            game: PhantomData,
        }
    }

    pub fn key(shelf: KeyKind, name: &str) -> String {
        let colon = if matches!(
            shelf,
            KeyKind::Choice | KeyKind::Original | KeyKind::Reminded
        ) {
            ""
        } else {
            ":"
        };
        format!("{}:{}{colon}{name}", G::ID, <&str>::from(shelf))
    }

    pub fn note_key(slot: &Slot) -> String {
        format!("{}:{}:{}", G::ID, G::Save::NOTE, slot.name())
    }

    fn past_key(id: u64) -> String {
        Self::key(KeyKind::Past, &id.to_string())
    }

    pub fn best_key(variant: G::Variant, score_category: ScoreCategory) -> String {
        Self::key(KeyKind::Best, &variant.name())
            + if score_category == ScoreCategory::Assisted {
                ":assisted"
            } else {
                ""
            }
    }

    /// The quickest finish of a timed variant, as far as `read` reads it.
    pub fn best_run<T>(
        &self,
        variant: G::Variant,
        read: fn(&str) -> Result<T, Error>,
    ) -> Option<T> {
        let stored = variant
            .is_timed()
            .then(|| self.store.get(&Self::key(KeyKind::Run, &variant.name())))??;
        read(&stored).ok()
    }

    /// Keeps a timed game that has been won, if it is the quickest of its variant.
    pub fn offer_run(&self, saved: &Saved<G>) {
        let (variant, progress) = (saved.game.variant(), saved.game.progress());
        if variant.is_timed()
            && progress.is_won
            && saved.standing().score_category == Some(ScoreCategory::Unaided)
        {
            let best = self.best_run(variant, |text| Ok(Summary::read(text)?.0.progress()));
            if best.is_none_or(|best| progress.merit() > best.merit()) {
                self.store.set(
                    &Self::key(KeyKind::Run, &variant.name()),
                    &saved.write(),
                    Turn::Other,
                );
            }
        }
    }

    pub fn names(&self, shelf: KeyKind) -> Vec<String> {
        self.store.keys(&Self::key(shelf, ""))
    }

    pub fn stored(&self, slot: &Slot) -> Option<Stored> {
        let base = self.store.get(&Self::key(KeyKind::Game, slot.name()))?;
        Some(Stored {
            base,
            note: self.store.get(&Self::note_key(slot)),
        })
    }

    /// Reads a slot's values.
    pub fn load(&self, slot: &Slot, stored: &Stored, known: Option<&G>) -> Loaded<G> {
        let mut loaded = stored.load(slot, known);
        // A failed write can leave a different copy in the history. Then they are two games.
        if let Some(saved) = &mut loaded.saved
            && self
                .past_game(saved.meta.id)
                .is_some_and(|twin| !saved.game.extends(&twin.game))
        {
            (saved.meta.id, loaded.has_note) = (forked_id(saved), false);
        }
        loaded
    }

    /// The slot's game, if it has one that is worth keeping.
    pub fn game_in(&self, slot: &Slot) -> Option<Saved<G>> {
        self.load(slot, &self.stored(slot)?, None)
            .saved
            .filter(|saved| saved.game.is_worth_keeping())
    }

    pub fn in_progress(&self) -> Vec<Placed<G>> {
        let slots = self
            .names(KeyKind::Game)
            .into_iter()
            .map(|name| Slot::from_name(&name));
        let mut playing: Vec<_> = slots
            .filter_map(|slot| self.game_in(&slot).map(|saved| (Some(slot), saved)))
            .collect();
        // A failed write can also leave a game in the slot that it came from.
        let ids: Vec<u64> = playing.iter().map(|(_, saved)| saved.meta.id).collect();
        for (slot, saved) in &mut playing {
            if *slot == Some(Slot::Beside)
                && ids.iter().filter(|&&id| id == saved.meta.id).count() > 1
            {
                saved.meta.id = forked_id(saved);
            }
        }
        playing
    }

    pub fn past_game(&self, id: u64) -> Option<Saved<G>> {
        Saved::read(&self.store.get(&Self::past_key(id))?).ok()
    }

    /// Every readable past game, in no order.
    pub fn past(&self) -> Vec<Summary> {
        let summarise = |name: &String| {
            Some(
                Summary::read(&self.store.get(&Self::key(KeyKind::Past, name))?)
                    .ok()?
                    .0,
            )
        };
        self.names(KeyKind::Past)
            .iter()
            .filter_map(summarise)
            .collect()
    }

    pub fn find(&self, id: u64) -> Option<Placed<G>> {
        let playing = self
            .in_progress()
            .into_iter()
            .find(|(_, saved)| saved.meta.id == id);
        playing.or_else(|| Some((None, self.past_game(id)?)))
    }

    /// Writes over the slot. The caller knows that it holds nothing else of worth.
    pub fn write(&self, slot: &Slot, saved: &Saved<G>) -> Stored {
        let stored = Stored::of(saved);
        self.store.set(
            &Self::key(KeyKind::Game, slot.name()),
            &stored.base,
            Turn::Base,
        );
        self.store.set(
            &Self::note_key(slot),
            stored.note.as_deref().unwrap_or_default(),
            Turn::Note,
        );
        stored
    }

    /// Writes a game back to where [`Self::find`] found it.
    pub fn update(&self, (slot, saved): &Placed<G>) {
        match slot {
            Some(slot) => _ = self.write(slot, saved),
            None => self.store.set(
                &Self::past_key(saved.meta.id),
                &saved.write(),
                Turn::History,
            ),
        }
    }

    /// Keeps a save that cannot be read, for a later release or a person to recover.
    pub fn set_aside(&self, text: &str) {
        self.store.set(
            &Self::key(KeyKind::Unreadable, &rng::hash(text.as_bytes()).to_string()),
            text,
            Turn::History,
        );
    }

    /// Moves `saved` into the slot, and whatever was there into the history. Returns the filed game.
    pub fn put(&self, slot: &Slot, saved: &mut Saved<G>) -> (Stored, Option<Saved<G>>) {
        let old = self.stored(slot).and_then(|stored| {
            let loaded = stored.load::<G>(slot, None);
            if loaded.damage.is_some() {
                self.set_aside(&stored.joined());
            }
            loaded.saved
        });
        let is_replaced =
            |old: &Saved<G>| old.meta.id == saved.meta.id && saved.game.extends(&old.game);
        let filed = old
            .filter(|old| old.game.is_worth_keeping() && !is_replaced(old))
            .map(|old| self.file(old));

        let twin = self.past_game(saved.meta.id);
        if twin.is_some_and(|twin| !saved.game.extends(&twin.game)) {
            saved.meta.id = forked_id(saved);
        }
        let stored = self.write(slot, saved);
        self.store.flush();
        if filed.is_some() {
            self.store
                .flush_in_place_of(&Self::key(KeyKind::Game, slot.name()));
        }
        if self
            .past_game(saved.meta.id)
            .is_some_and(|twin| saved.game.extends(&twin.game))
        {
            self.store.flush_in_place_of(&Self::past_key(saved.meta.id));
            // The copy in the history may go only once the slot is safe. One that stays does no harm.
            if !self.store.is_refusing() {
                self.store.remove(&Self::past_key(saved.meta.id));
            }
        }
        (stored, filed)
    }

    /// Puts a game in the history, and returns it with the id that it has there.
    fn file(&self, mut saved: Saved<G>) -> Saved<G> {
        match self.past_game(saved.meta.id) {
            Some(twin) if saved.game.extends(&twin.game) => {}
            Some(twin) if twin.game.extends(&saved.game) => return twin,
            Some(_) => {
                saved.meta.id = forked_id(&saved);
                return self.file(saved);
            }
            None => {}
        }
        self.store.set(
            &Self::past_key(saved.meta.id),
            &saved.write(),
            Turn::History,
        );
        saved
    }

    /// Adds a game from elsewhere to those that are `playing` here. Returns whether it was news.
    pub fn merge(&self, playing: &mut Vec<Placed<G>>, (slot, mut incoming): Placed<G>) -> bool {
        let here = playing
            .iter()
            .find(|(_, saved)| saved.meta.id == incoming.meta.id)
            .cloned();
        let is_free = |slot: &Slot| {
            playing
                .iter()
                .all(|(taken, _)| taken.as_ref() != Some(slot))
        };
        let place = match here.or_else(|| Some((None, self.past_game(incoming.meta.id)?))) {
            _ if !incoming.game.is_worth_keeping() => return false,
            Some((_, twin)) if twin.game.extends(&incoming.game) => return false,
            Some((place, twin)) if incoming.game.extends(&twin.game) => place,
            Some(_) => {
                incoming.meta.id = forked_id(&incoming);
                return self.merge(playing, (None, incoming));
            }
            None => slot.filter(is_free),
        };
        match &place {
            Some(slot) => {
                self.put(slot, &mut incoming);
                playing.retain(|(taken, _)| *taken != place);
                playing.push((place, incoming));
            }
            None => {
                self.file(incoming);
            }
        }
        true
    }

    /// Takes back every game that the disk has yet to take.
    pub fn take_unsaved(&self) -> Vec<Placed<G>> {
        let mut unsaved = Vec::new();
        for key in self
            .names(KeyKind::Past)
            .iter()
            .map(|name| Self::key(KeyKind::Past, name))
        {
            if self.store.is_waiting(&key) {
                unsaved.extend(
                    self.store
                        .get(&key)
                        .and_then(|text| Some((None, Saved::read(&text).ok()?))),
                );
                self.store.forget(&key);
            }
        }
        for slot in self
            .names(KeyKind::Game)
            .iter()
            .map(|name| Slot::from_name(name))
        {
            if self.store.is_waiting(&Self::note_key(&slot)) {
                unsaved.extend(self.game_in(&slot).map(|saved| (Some(slot.clone()), saved)));
                self.forget(&slot);
            }
        }
        unsaved
    }

    /// Gives up on the slot's waiting writes.
    pub fn forget(&self, slot: &Slot) {
        self.store.forget(&Self::key(KeyKind::Game, slot.name()));
        self.store.forget(&Self::note_key(slot));
    }

    pub fn delete(&self, (slot, saved): &Placed<G>) {
        self.store.remove(&Self::past_key(saved.meta.id));
        let Some(slot) = slot else { return };
        let base = Self::key(KeyKind::Game, slot.name());
        if self.store.is_waiting(&base) {
            // The disk may still have the only copy of the game that was there before.
            self.forget(slot);
        } else {
            self.store.remove(&base);
            self.store.remove(&Self::note_key(slot));
        }
    }

    /// Gives up past games until what is waiting fits: finished before unfinished, old before new.
    /// Returns how many went.
    pub fn make_room(&self) -> usize {
        let mut past = self.past();
        super::history::sort_newest_first(&mut past);
        let oldest = |over| past.iter().rev().filter(move |game| game.over == over);
        let spare = oldest(true)
            .chain(oldest(false))
            .map(|game| Self::past_key(game.meta.id));
        self.store.make_room(&spare.collect::<Vec<_>>())
    }
}

/// The id for a copy that has gone its own way. It is repeatable, so a second restore adds nothing.
fn forked_id<G: Game>(saved: &Saved<G>) -> u64 {
    rng::hash(saved.write().as_bytes())
}
