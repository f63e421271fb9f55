//! The player's settings, which both games share when they have the same `storage-key`.

use super::store::Store;

#[derive(Clone, Copy)]
pub struct Setting {
    name: &'static str,
    /// The default comes first.
    pub values: &'static [&'static str],
}

pub const THEME: Setting = Setting { name: "theme", values: &["auto", "classic", "dark", "contrast"] };
pub const MOTION: Setting = Setting { name: "motion", values: &["auto", "normal", "fast", "off"] };
pub const PAD: Setting = Setting { name: "pad", values: &["auto", "on", "off"] };
pub const SPEECH: Setting = Setting { name: "speech", values: &["brief", "full"] };
pub const UNDO: Setting = Setting { name: "undo", values: &["on", "off"] };
pub const WARN: Setting = Setting { name: "warn", values: &["off", "on"] };
/// Its values are the files in `www/lang/`, which the element class knows.
pub const LANGUAGE: &str = "lang";

pub const PREFIX: &str = "setting:";

pub fn stored(store: &Store, name: &str) -> Option<String> {
    store.get(&(PREFIX.to_owned() + name))
}

impl Setting {
    pub fn value(self, store: &Store) -> &'static str {
        let Self { name, values } = self;
        let stored = stored(store, name);
        values.iter().copied().find(|&value| Some(value) == stored.as_deref()).unwrap_or(values[0])
    }
}
