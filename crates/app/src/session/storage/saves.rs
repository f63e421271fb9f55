//! Carries a store's reads and writes to its database, one request at a time.

use super::requests::{Answer, Request};
use super::upgrade::{self, Upgrade, UpgradeProgress};
use super::{Entries, Store, keys, merge};
use crate::session::GameInfo;
use std::rc::Rc;

pub struct Saves {
    store: Rc<Store>,
    games: &'static [&'static GameInfo],
    upgrade: Option<Upgrade>,
}

impl Saves {
    pub fn new(store: Rc<Store>, games: &'static [&'static GameInfo]) -> Self {
        Self {
            store,
            games,
            upgrade: None,
        }
    }

    /// Moves into the database what an older release or a closing tab has left in `localStorage`.
    /// The keys come without the `storage-key` and its colon.
    pub fn take_in(&mut self, local: Entries) {
        self.upgrade = Upgrade::new(local, self.games);
    }

    pub fn is_upgrading(&self) -> bool {
        self.upgrade.is_some()
    }

    /// What to ask next. Each request but [`Request::Forget`] must be answered before another is taken.
    pub fn next_request(&mut self) -> Option<Request> {
        loop {
            if let Some(request) = self.store.state.borrow_mut().next_request() {
                return Some(request);
            }
            match self.upgrade.as_mut()?.advance(&self.store) {
                UpgradeProgress::Going => {}
                UpgradeProgress::Failed => self.upgrade = None,
                UpgradeProgress::Done => {
                    return Some(Request::Forget(self.upgrade.take()?.into_old()));
                }
            }
        }
    }

    /// Returns whether a session may have something new to show.
    pub fn answer(&mut self, answer: Answer) -> bool {
        let is_routine = matches!(answer, Answer::Written) && self.store.failure().is_none();
        let overtaken = self.store.state.borrow_mut().take_answer(answer);
        merge::changes(&self.store, self.games, &overtaken, &Entries::new());
        self.store.state.borrow_mut().notice_recovery();
        !is_routine
    }

    /// The changes that a closing tab would lose, for `localStorage`, which takes them at once.
    /// Its key must begin with [`Self::UNSAVED`].
    pub fn unsaved(&self) -> Option<String> {
        let state = self.store.state.borrow();
        let before = state.stored_values();
        // The player has been told of those that the database refused, and there may be megabytes of them.
        if before.is_empty() || state.failure.is_some() {
            return None;
        }
        Some(upgrade::write_unsaved(&state.own_values(&before), &before))
    }

    pub const UNSAVED: &str = keys::UNSAVED;
}

impl Store {
    /// Whether [`Saves::next_request`] has anything to give.
    pub fn has_request(&self) -> bool {
        self.state.borrow().has_request()
    }
}
