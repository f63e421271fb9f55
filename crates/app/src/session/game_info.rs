//! A game's facts and functions as a value, so that one backup can hold every game.

use super::backup::slot_format::{self, SlotText};
use super::options::{OptionField, Variant};
use super::storage::keys::KeyKind;
use super::storage::{Relation, StoredGame};
use super::{ComputerRival, Game, Slot, SlotFormat, Summary, hash};
use tilecade_words::{Error, Text};

/// What can be done with a game without knowing its type.
pub struct GameInfo {
    pub id: &'static str,
    pub title: Text,
    pub rules: &'static [OptionField],
    /// A value for each of those.
    pub defaults: fn() -> Vec<String>,
    /// The same, for [`Variant::starter`].
    pub starters: fn() -> Vec<String>,
    pub start: Option<OptionField>,
    pub(super) computer_rivals: &'static [ComputerRival],
    pub(super) own_keys: &'static [&'static str],
    pub(super) slot_format: SlotFormat,
    pub(super) least_dated_peak: Option<u64>,
    /// The [category](Variant::category) of the rules with that name.
    pub(super) category: fn(&str) -> String,
    /// Checks every move, and gives the game as [`Saved::write`](super::Saved::write) does.
    pub(super) replay: fn(&StoredGame) -> Result<String, Error>,
    pub(super) compare: fn(&StoredGame, &StoredGame) -> Relation,
    pub(super) read_slot: fn(&Slot, &str, Option<&str>) -> SlotText,
}

impl GameInfo {
    pub const fn of<G: Game>() -> &'static Self {
        &const {
            Self {
                id: G::ID,
                title: G::TITLE,
                rules: G::Variant::FIELDS,
                defaults: || G::Variant::default().values(),
                starters: || G::Variant::starter(false).values(),
                start: G::START,
                computer_rivals: G::COMPUTER_RIVALS,
                own_keys: G::OWN_KEYS,
                slot_format: G::SLOT_FORMAT,
                least_dated_peak: G::LEAST_DATED_PEAK,
                category: |rules| match G::Variant::from_name(rules) {
                    Some(variant) => variant.category(),
                    None => rules.to_owned(),
                },
                replay: |stored| Ok(stored.load::<G>(None).whole()?.write()),
                compare: StoredGame::compare::<G>,
                read_slot: slot_format::read_slot::<G>,
            }
        }
    }

    pub(super) fn note_key(&self, slot: &Slot) -> String {
        format!("{}:{}:{}", self.id, self.slot_format.note(), slot.name())
    }

    pub(crate) fn unreadable_key(&self, text: &str) -> String {
        KeyKind::Unreadable.key(self.id, &hash(text).to_string())
    }

    /// The key under which that game would be the best run, if it is of a kind to be one.
    pub(crate) fn run_key(&self, game: &Summary) -> Option<String> {
        let is_finished = game.over && (game.time.is_none() || game.meta.has_won);
        if !is_finished || !game.is_unaided() {
            return None;
        }
        Some(KeyKind::Run.key(self.id, &(self.category)(&game.rules)))
    }

    /// The key for the date on which that game's peak was first reached, if it is one that is dated.
    pub(crate) fn first_key(&self, game: &Summary) -> Option<String> {
        if game.peak < self.least_dated_peak? || !game.is_unaided() {
            return None;
        }
        let name = format!("{}:{}", (self.category)(&game.rules), game.peak);
        Some(KeyKind::First.key(self.id, &name))
    }
}
