//! Where 2048 keeps things in the store: games in progress, past games and best scores.
//!
//! A game in progress is a *base*, which is a whole [`Saved`], and a *journal* of the steps since.
//! A move rewrites only the short journal, so it costs the same in a game of any length.

use super::saved::{Saved, Step, Summary};
use super::slot::{Slot, rules_name};
use crate::g2048::Rules;
use crate::packing::damaged;
use crate::web::store::Store;
use crate::{Error, rng};

pub const GAME: &str = "2048:game:";
pub const JOURNAL: &str = "2048:journal:";
pub const PAST: &str = "2048:past:";
pub const BEST: &str = "2048:best:";
pub const DAILY: &str = "2048:daily:";
pub const UNREADABLE: &str = "2048:unreadable:";
/// The rules and slot that the player last chose.
pub const CHOICE: &str = "2048:choice";
/// Set once the player has taken or declined the original game's save.
pub const ORIGINAL_ANSWERED: &str = "2048:original";

/// The steps since a base was written.
#[derive(Clone, Default, PartialEq)]
pub struct Journal {
    /// The hash of its base. A journal left from an earlier base does not match, and is ignored.
    stamp: u64,
    steps: String,
}

impl Journal {
    /// Past this, the base is rewritten and the journal starts again.
    const MAX_STEPS: usize = 400;

    fn after(base: &str) -> Self {
        Self { stamp: rng::hash(base.as_bytes()), steps: String::new() }
    }

    /// The final stop shows that it was not cut short.
    fn write(&self) -> String {
        format!("{}|{}.", self.stamp, self.steps)
    }

    fn read(text: &str) -> Option<Self> {
        let (stamp, steps) = text.strip_suffix('.')?.split_once('|')?;
        Some(Self { stamp: stamp.parse().ok()?, steps: steps.to_owned() })
    }
}

/// What a slot held.
pub struct Loaded {
    /// As much of the game as could be read.
    pub saved: Option<Saved>,
    pub journal: Journal,
    /// Why not all of it could be.
    pub damage: Option<Error>,
}

#[derive(Clone)]
pub struct Library {
    pub store: Store,
}

fn slot_key(prefix: &str, slot: Slot) -> String {
    prefix.to_owned() + &slot.name()
}

pub fn past_key(id: u64) -> String {
    format!("{PAST}{id}")
}

pub fn best_key(rules: Rules, assisted: bool) -> String {
    BEST.to_owned() + &rules_name(rules) + if assisted { ":assisted" } else { "" }
}

impl Library {
    /// Reads a slot. If it is damaged, a copy is kept aside, since the caller will overwrite it.
    pub fn load(&self, slot: Slot) -> Loaded {
        let mut loaded = Loaded { saved: None, journal: Journal::default(), damage: None };
        let Some(base) = self.store.get(&slot_key(GAME, slot)) else { return loaded };
        let journal = self.store.get(&slot_key(JOURNAL, slot));
        loaded.journal = Journal::after(&base);
        let mut replay = || {
            let saved = loaded.saved.insert(Saved::read(&base)?);
            let Some(journal) = &journal else { return Ok(()) };
            let journal = Journal::read(journal).ok_or_else(damaged)?;
            if journal.stamp == loaded.journal.stamp {
                for letter in journal.steps.bytes() {
                    Step::from_letter(letter).and_then(|step| saved.apply(step)).ok_or_else(damaged)?;
                }
                loaded.journal = journal;
            }
            Ok(())
        };
        loaded.damage = replay().err();
        if loaded.damage.is_some() {
            self.store.set_aside(UNREADABLE, &[&base, journal.as_deref().unwrap_or_default()].join("\n"));
        }
        loaded
    }

    /// Whether the slot is as this tab last left it.
    pub fn is_up_to_date(&self, slot: Slot, journal: &Journal) -> bool {
        self.store.get(&slot_key(JOURNAL, slot)) == Some(journal.write())
    }

    /// Writes the whole game, and returns its empty journal.
    pub fn save(&self, slot: Slot, saved: &Saved) -> Journal {
        let base = saved.write();
        let journal = Journal::after(&base);
        self.store.set(&slot_key(GAME, slot), &base);
        self.store.set(&slot_key(JOURNAL, slot), &journal.write());
        journal
    }

    /// Saves a step that `saved` has just taken.
    pub fn save_step(&self, slot: Slot, saved: &Saved, journal: &mut Journal, step: Step) {
        if journal.steps.len() >= Journal::MAX_STEPS {
            *journal = self.save(slot, saved);
        } else {
            journal.steps.push(step.letter());
            self.store.set(&slot_key(JOURNAL, slot), &journal.write());
        }
    }

    pub fn is_unsaved(&self, slot: Slot) -> bool {
        self.store.is_waiting(&slot_key(GAME, slot))
    }

    pub fn clear(&self, slot: Slot) {
        for prefix in [GAME, JOURNAL] {
            self.store.remove(&slot_key(prefix, slot));
        }
    }

    /// Puts a game in the history.
    pub fn file(&self, saved: &Saved) {
        self.store.set(&past_key(saved.facts.id), &saved.write());
    }

    /// The past game with that id.
    pub fn past_game(&self, id: u64) -> Option<Result<Saved, Error>> {
        self.store.get(&past_key(id)).map(|text| Saved::read(&text))
    }

    /// Every readable past game, in no order.
    pub fn past(&self) -> Vec<Summary> {
        let summarise = |key: &String| Some(Summary::read(&self.store.get(key)?).ok()?.0);
        self.store.keys(PAST).iter().filter_map(summarise).collect()
    }

    /// If storage is full, gives up past games: finished before unfinished, old before new.
    /// Returns whether any went.
    pub fn make_room(&self) -> bool {
        if !self.store.is_behind() {
            return false;
        }
        let mut past = self.past();
        let spare = std::iter::from_fn(|| {
            let (next, _) = past.iter().enumerate().min_by_key(|(_, game)| (!game.over, game.facts.started))?;
            Some(past_key(past.swap_remove(next).facts.id))
        });
        self.store.make_room(spare)
    }
}
