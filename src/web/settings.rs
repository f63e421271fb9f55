//! The player's settings, which both games share when they have the same `storage-key`.

use super::store::Store;

/// A setting's name, and its values with the default first.
#[derive(Clone, Copy)]
pub struct Setting(pub &'static str, pub &'static [&'static str]);

pub const THEME: Setting = Setting("theme", &["auto", "classic", "dark", "contrast"]);
pub const MOTION: Setting = Setting("motion", &["auto", "normal", "fast", "off"]);
pub const PAD: Setting = Setting("pad", &["auto", "on", "off"]);
pub const SPEECH: Setting = Setting("speech", &["brief", "full"]);
pub const UNDO: Setting = Setting("undo", &["on", "off"]);
pub const WARN: Setting = Setting("warn", &["off", "on"]);
/// Its values are the files in `www/lang/`, which the element class knows.
pub const LANGUAGE: &str = "lang";

pub const PREFIX: &str = "setting:";

pub fn stored(store: &Store, name: &str) -> Option<String> {
    store.get(&(PREFIX.to_owned() + name))
}

impl Setting {
    pub fn value(self, store: &Store) -> &'static str {
        let Self(name, values) = self;
        let stored = stored(store, name);
        values.iter().copied().find(|&value| Some(value) == stored.as_deref()).unwrap_or(values[0])
    }
}
