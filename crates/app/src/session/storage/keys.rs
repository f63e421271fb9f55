//! The keys of the store. **Stable:** `docs/formats.md` lists them.
//!
//! A key's *folder* is all of it up to its last colon. The database reads whole folders, with any that are in them.

use std::collections::BTreeMap;

/// Keys and their values.
pub type Entries = BTreeMap<String, String>;

pub const SETTINGS: &str = "setting:";
pub const RECORDS: &str = "record:";
const HEADERS: &str = "header:";
/// In `localStorage`, what a closing tab had yet to save.
pub const UNSAVED: &str = "unsaved:";

/// Browsers read a few large folders ten times as fast as many small ones, so headers share this many.
const HEADER_FOLDERS: u64 = 100;

/// The kinds of small value. Each key is `<game>:<kind>`, and most go on with a colon and a name.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum KeyKind {
    /// Which game is in a slot.
    Slot,
    Best,
    /// The best finished game, whole. It outlasts its copy in the history.
    Run,
    /// When a peak was first reached.
    First,
    /// A day's result, if it is part of a streak.
    Daily,
    /// Any other result of a day.
    Late,
    /// The date on which a try at a daily game was begun.
    Try,
    Unreadable,
    /// Where the player left off.
    Choice,
    /// Present once the player has taken or declined the save of the game that this one replaced.
    Original,
    /// When a backup was last offered, in a browser that deletes what is not visited.
    Reminded,
    /// In a backup, a game that is in a slot.
    Game,
    /// In a backup, any other game.
    Past,
}

impl KeyKind {
    pub fn of(key: &str) -> Option<Self> {
        split(key).kind.parse().ok()
    }

    pub fn key(self, game: &str, name: &str) -> String {
        let kind = <&str>::from(self);
        match self {
            Self::Choice | Self::Original | Self::Reminded => format!("{game}:{kind}"),
            _ => format!("{game}:{kind}:{name}"),
        }
    }
}

/// The parts of a small value's key. One that is missing is empty.
pub struct Parts<'a> {
    pub game: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
}

pub fn split(key: &str) -> Parts<'_> {
    let (game, rest) = key.split_once(':').unwrap_or(("", key));
    let (kind, name) = rest.split_once(':').unwrap_or((rest, ""));
    Parts { game, kind, name }
}

pub fn folder_of(key: &str) -> &str {
    key.trim_end_matches(|letter| letter != ':')
}

/// The folder with all of a game's small values.
pub fn small_values(game: &str) -> String {
    format!("{game}:")
}

/// The folder with all of a game's headers.
pub fn headers(game: &str) -> String {
    format!("{HEADERS}{game}:")
}

/// Names the two values of a stored game.
#[derive(Clone, Copy, PartialEq)]
pub struct GameKey<'a> {
    pub game: &'a str,
    pub id: u64,
}

impl<'a> GameKey<'a> {
    /// The game that a header's or a record's key belongs to.
    pub fn of(key: &'a str) -> Option<Self> {
        let rest = key.strip_prefix(HEADERS).or(key.strip_prefix(RECORDS))?;
        let (game, rest) = rest.split_once(':')?;
        let id = rest.trim_end_matches(':').rsplit(':').next()?;
        let id = id.parse().ok()?;
        Some(Self { game, id })
    }

    pub fn header(self) -> String {
        let Self { game, id } = self;
        format!("{HEADERS}{game}:{}:{id}", id % HEADER_FOLDERS)
    }

    /// It ends with a colon, so it is a folder of its own.
    pub fn record(self) -> String {
        format!("{RECORDS}{}:{}:", self.game, self.id)
    }

    pub fn folders(self) -> Vec<String> {
        vec![folder_of(&self.header()).to_owned(), self.record()]
    }
}

/// The folders to read before changing that key with care. A game's two values are always read together.
pub fn folders_for(key: &str) -> Vec<String> {
    match GameKey::of(key) {
        Some(game) => game.folders(),
        None => vec![folder_of(key).to_owned()],
    }
}

pub fn is_in_any(key: &str, folders: &[String]) -> bool {
    folders.iter().any(|folder| key.starts_with(folder))
}
