//! What is stored under one `storage-key`, as `www/element/saves.js` sees it. That file talks to the database.

use super::browser;
use crate::session::options::Chosen;
use crate::session::settings::{LANGUAGE, Theme};
use crate::session::storage::{self, Answer, Change, Request};
use crate::session::{Entries, Failure, GameInfo, Platform};
use js_sys::Array;
use std::cell::RefCell;
use tilecade::web::values::object;
use wasm_bindgen::prelude::*;

/// The element holds this, so that what is not in the database outlives a removal from the page.
#[wasm_bindgen]
pub struct SavesCore {
    platform: Platform,
    saves: RefCell<storage::Saves>,
    game: &'static GameInfo,
}

impl SavesCore {
    /// Nothing is stored under an empty name.
    pub(crate) fn new(name: String, game: &'static GameInfo) -> Self {
        let platform = browser::platform((!name.is_empty()).then_some(name));
        Self {
            saves: RefCell::new(storage::Saves::new(platform.store.clone(), platform.games)),
            platform,
            game,
        }
    }

    pub(crate) fn platform(&self) -> Platform {
        browser::on_this_screen(&self.platform)
    }
}

/// Entries come as one list, in which each key is followed by its value.
/// Every method takes `&self`, so that the last moves are still saved after a panic in the game.
#[wasm_bindgen]
impl SavesCore {
    /// Asks for what a game needs to start. Returns whether it is all there.
    pub fn prepare(&self) -> bool {
        self.platform.prepare(self.game).is_ok()
    }

    /// Starts moving those entries of `localStorage` into the database.
    #[wasm_bindgen(js_name = takeIn)]
    pub fn take_in(&self, entries: Vec<String>) {
        self.saves.borrow_mut().take_in(paired(entries));
    }

    /// The `Request` of `www/element/saves.js`, if there is anything to ask.
    #[wasm_bindgen(js_name = nextRequest)]
    pub fn next_request(&self) -> JsValue {
        let Some(request) = self.saves.borrow_mut().next_request() else {
            return JsValue::UNDEFINED;
        };
        let list = Array::new();
        let kind = match request {
            Request::Read(folders) => {
                for folder in folders {
                    list.push(&folder.into());
                }
                "read"
            }
            Request::Write(changes) => {
                for Change { key, before, after } in changes {
                    list.push(&Array::of3(&key.into(), &before.into(), &after.into()));
                }
                "write"
            }
            Request::Forget(entries) => {
                for (key, value) in entries {
                    list.push(&Array::of2(&key.into(), &value.into()));
                }
                "forget"
            }
        };
        let is_upgrading = self.saves.borrow().is_upgrading().into();
        object(&[(kind, list.into()), ("isUpgrading", is_upgrading)])
    }

    /// This and the next two answer a request. Each returns whether a game may have something new to show.
    #[wasm_bindgen(js_name = answerRead)]
    pub fn answer_read(&self, entries: Vec<String>) -> bool {
        self.saves
            .borrow_mut()
            .answer(Answer::Read(paired(entries)))
    }

    /// A write is not made if another tab was first.
    #[wasm_bindgen(js_name = answerWrite)]
    pub fn answer_write(&self, is_made: bool) -> bool {
        self.saves.borrow_mut().answer(if is_made {
            Answer::Written
        } else {
            Answer::Conflict
        })
    }

    /// Any failure but a full database counts as a refusal.
    #[wasm_bindgen(js_name = answerFailure)]
    pub fn answer_failure(&self, is_full: bool) -> bool {
        self.saves.borrow_mut().answer(Answer::Failed(if is_full {
            Failure::Full
        } else {
            Failure::Denied
        }))
    }

    /// Another tab has written in those folders.
    #[wasm_bindgen(js_name = hearOf)]
    pub fn hear_of(&self, folders: Vec<String>) {
        self.platform.store.hear_of(&folders);
    }

    /// For when this tab may have missed what others have written.
    #[wasm_bindgen(js_name = readAllAgain)]
    pub fn read_all_again(&self) {
        self.platform.store.read_all_again();
    }

    /// The changes that a closing tab would lose.
    pub fn unsaved(&self) -> Option<String> {
        self.saves.borrow().unsaved()
    }

    /// The settings that a page needs before the database has answered.
    #[wasm_bindgen(js_name = firstPaint)]
    pub fn first_paint(&self) -> String {
        let settings = self.platform.store.settings();
        let theme = settings.value_of(&Theme::FIELD);
        format!("{theme},{}", settings.value_of(&LANGUAGE))
    }
}

fn paired(list: Vec<String>) -> Entries {
    let mut entries = Entries::new();
    let mut list = list.into_iter();
    while let Some(key) = list.next() {
        entries.insert(key, list.next().unwrap_or_default());
    }
    entries
}
