//! What the player can do in the panels that every game has.

use crate::session::Day;

pub enum PanelMessage {
    /// The button that leads one level up, which is there even in a panel that was opened directly.
    Up,
    /// The system's Back, which closes the panel in front and no other.
    Back,
    Close,
    Copy(String),
    /// Whether the clipboard took it.
    Copied(bool),
    /// Share that text, by the system's share sheet if there is one.
    Send(String),
    /// A game whose link would be too long.
    DownloadGame,
    Challenge,
    /// A choice in the Play panel. `field` counts among the variant's fields.
    Tick {
        field: usize,
        value: String,
    },
    Play,
    /// Show the calendar that many pages further back.
    TurnCalendar(i32),
    PlayDay(Day),
    Set {
        name: String,
        value: String,
    },
    History(HistoryMessage),
    MakeBackup,
    /// All that the box for pasting holds.
    Typed(String),
    ImportTyped,
    /// Open what a preview shows, or restore a backup.
    Accept,
}

pub enum HistoryMessage {
    /// List the games of the category that has that name.
    Filter(String),
    More,
    /// These four have a game's id.
    Continue(u64),
    Replay(u64),
    Share(u64),
    Delete(u64),
    Undelete,
}
