//! The browser's storage, clock and entropy, as a session takes them.

use super::dom::{matches_media, window};
use super::shell::{Shell, field};
use crate::Seed;
use crate::session::settings::STORAGE_KEY;
use crate::session::{Clock, Day, Disk, GameInfo, Platform, Refusal, Store};
use js_sys::{Date, Object};
use std::rc::Rc;
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

/// `www/element/game-snake.js` reserves its space by the same test.
const PHONE: &str = "(max-width:520px),(pointer:coarse) and (max-height:520px)";

impl Disk for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let is_full = |error: &js_sys::Error| error.name() == "QuotaExceededError";
        self.set_item(key, value).map_err(|error| {
            if is_full(error.unchecked_ref()) {
                Refusal::Full
            } else {
                Refusal::Broken
            }
        })
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        Object::keys(self)
            .iter()
            .filter_map(|key| key.as_string())
            .collect()
    }
}

/// `localStorage`, unless even looking at it throws.
pub fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

struct LocalTime;

impl Clock for LocalTime {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn uptime(&self) -> u64 {
        window()
            .performance()
            .map_or(0.0, |performance| performance.now()) as u64
    }

    fn day(&self, time: u64, days_before: usize) -> Day {
        let then = Date::new(&(time as f64).into());
        let date = then.get_date() as i32 - days_before as i32;
        let date =
            Date::new_with_year_month_day(then.get_full_year(), then.get_month() as i32, date);
        Day(format!(
            "{:04}-{:02}-{:02}",
            date.get_full_year(),
            date.get_month() + 1,
            date.get_date()
        ))
    }
}

/// Games need variety, not secrecy, so the clock will do if the browser refuses.
fn fresh_seed() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| LocalTime.now()))
}

/// Safari, and every browser on iOS, deletes the storage of a site that has not been used for seven days,
/// unless the site is installed.
fn evicts() -> bool {
    let navigator = window().navigator();
    field(&navigator, "vendor") == "Apple Computer, Inc."
        && !matches_media("(display-mode:standalone)")
}

/// A platform for each `storage-key` that an element has had. The element holds it, so that what is not
/// in storage outlives a removal from the page.
#[wasm_bindgen]
#[derive(Default)]
struct Memory(Vec<Platform>);

/// The platform for the element's present `storage-key`.
pub fn platform(shell: &Shell, games: &'static [GameInfo]) -> Platform {
    let name = shell
        .host()
        .get_attribute(STORAGE_KEY.name)
        .filter(|name| !name.is_empty());
    let mut memory = Memory::try_from_js_value(shell.memory()).unwrap_or_default();
    let known = memory
        .0
        .iter()
        .find(|platform| platform.store.name() == name.as_deref())
        .cloned();
    let platform = known.unwrap_or_else(|| {
        let store = |disk: fn() -> Option<Storage>| {
            let disk = name
                .as_ref()
                .and_then(|_| disk())
                .map(|disk| Box::new(disk) as Box<dyn Disk>);
            Rc::new(Store::new(name.clone(), disk))
        };
        let (store, tab) = (
            store(local_storage),
            store(|| window().session_storage().ok()?),
        );
        let (clock, seeds) = (Rc::new(LocalTime), Rc::new(fresh_seed));
        memory.0.push(Platform {
            store,
            tab,
            clock,
            seeds,
            games,
            is_phone: false,
            is_upright: false,
            evicts: evicts(),
        });
        memory.0[memory.0.len() - 1].clone()
    });
    shell.set_memory(memory.into());
    Platform {
        is_phone: matches_media(PHONE),
        is_upright: matches_media("(max-width:520px) and (orientation:portrait)"),
        ..platform
    }
}
