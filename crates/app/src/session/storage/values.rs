//! The small values, such as bests and slots: which of two to keep.

use super::Store;
use super::keys::KeyKind;
use crate::session::Summary;

/// What a slot holds.
#[derive(Clone, PartialEq)]
pub enum SlotGame {
    /// The id of a stored game.
    Played(u64),
    /// A whole saved game that has nothing to lose yet. It goes when another takes the slot.
    Dealt(String),
}

impl SlotGame {
    pub fn read(text: &str) -> Option<Self> {
        if text.is_empty() {
            return None;
        }
        Some(match text.parse() {
            Ok(id) => Self::Played(id),
            Err(_) => Self::Dealt(text.to_owned()),
        })
    }

    pub fn write(&self) -> String {
        match self {
            Self::Played(id) => id.to_string(),
            Self::Dealt(text) => text.clone(),
        }
    }
}

/// Whether `offered` should take the place of `held`. For most kinds, what is there stays.
pub fn is_better(key: &str, offered: &str, held: &str) -> bool {
    let number = |text: &str| text.parse::<u64>().ok();
    let merit = |text: &str| Some(Summary::read(text, &[]).ok()?.0.progress().merit());
    let is_played = |text: &str| matches!(SlotGame::read(text), Some(SlotGame::Played(_)));
    if offered.is_empty() || held.is_empty() {
        return !offered.is_empty();
    }
    match KeyKind::of(key) {
        Some(KeyKind::Best) => number(offered) > number(held),
        Some(KeyKind::First) => number(offered) < number(held),
        Some(KeyKind::Run) => merit(offered) > merit(held),
        Some(KeyKind::Slot) => is_played(offered) && !is_played(held),
        _ => false,
    }
}

/// Stores it if it is better than what is there. Returns whether it was.
pub fn offer(store: &Store, key: &str, offered: &str) -> bool {
    is_better(key, offered, &store.get(key)) && store.set(key, offered)
}
