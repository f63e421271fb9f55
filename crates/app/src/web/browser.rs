//! The browser's clock, entropy and screen, as a session takes them.

use super::js::{field, matches_media, window};
use crate::session::{Clock, Entries, Platform, Store, TabStorage};
use js_sys::Date;
use std::cell::RefCell;
use std::rc::Rc;
use tilecade::Seed;
use web_sys::Storage;

/// `www/element/game-snake.js` reserves its space by the same test.
const PHONE: &str = "(max-width:520px),(pointer:coarse) and (max-height:520px)";

/// `sessionStorage` under the `storage-key`, with a copy in memory for where there is none or it is refused.
struct ThisTab {
    name: Option<String>,
    memory: RefCell<Entries>,
}

impl ThisTab {
    fn place_of(&self, key: &str) -> Option<(Storage, String)> {
        let key = format!("{}:{key}", self.name.as_ref()?);
        Some((window().session_storage().ok()??, key))
    }
}

impl TabStorage for ThisTab {
    fn get(&self, key: &str) -> String {
        let stored = self.place_of(key);
        let stored = stored.and_then(|(storage, key)| storage.get_item(&key).ok()?);
        let remembered = self.memory.borrow().get(key).cloned();
        remembered.or(stored).unwrap_or_default()
    }

    fn set(&self, key: &str, value: &str) {
        self.memory.borrow_mut().insert(key.into(), value.into());
        if let Some((storage, key)) = self.place_of(key) {
            let _ = storage.set_item(&key, value);
        }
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

    fn utc_offset(&self, time: u64) -> i32 {
        // JavaScript counts the other way.
        -Date::new(&(time as f64).into()).get_timezone_offset() as i32
    }
}

/// Games need variety, not secrecy, so the clock will do if the browser refuses.
fn fresh_seed() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| LocalTime.now()))
}

/// Safari, and every browser on iOS.
fn is_safari() -> bool {
    field(&window().navigator(), "vendor") == "Apple Computer, Inc."
}

/// Whether the site was added to the Home Screen or the Dock. Such an app has storage of its own.
pub fn is_installed_from_safari() -> bool {
    let is_standalone = field(&window().navigator(), "standalone") == true;
    is_safari() && (is_standalone || matches_media("(display-mode:standalone)"))
}

/// `name` is the `storage-key`.
pub fn platform(name: Option<String>) -> Platform {
    let tab = ThisTab {
        name: name.clone(),
        memory: RefCell::default(),
    };
    Platform {
        store: Rc::new(Store::new(name)),
        tab: Rc::new(tab),
        clock: Rc::new(LocalTime),
        seeds: Rc::new(fresh_seed),
        games: crate::games::ALL,
        is_phone: false,
        is_upright: false,
        // Safari deletes the storage of a site that has not been used for seven days, but not an app's.
        evicts: is_safari() && !is_installed_from_safari(),
    }
}

/// The same platform, with the screen as it is now.
pub fn on_this_screen(platform: &Platform) -> Platform {
    Platform {
        is_phone: matches_media(PHONE),
        is_upright: matches_media("(max-width:520px) and (orientation:portrait)"),
        ..platform.clone()
    }
}
