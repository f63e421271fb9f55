//! What the panel in front shows.

use super::choices::Group;
use super::daily::DailyScreen;
use super::history::HistoryScreen;
use super::panel::Restore;
use super::settings::Setting;
use super::share::ShareScreen;
use super::stack::Status;
use crate::app::playable::Playable;
use crate::session::Verdict;
use tilecade_words::{Text, Value};

pub struct PanelScreen<'a, G: Playable> {
    /// It changes whenever another panel comes to the front.
    pub visit: u32,
    pub title: Text,
    pub is_staged: bool,
    pub may_go_up: bool,
    /// The system has a share sheet.
    pub can_share: bool,
    pub status: Option<&'a Status>,
    pub body: Body<'a, G>,
}

pub enum Body<'a, G: Playable> {
    Menu,
    Learn,
    Help,
    Choices(Vec<Group>),
    Daily(DailyScreen),
    /// `None` until the database has answered.
    History(Option<HistoryScreen>),
    Files {
        /// What the box for pasting holds.
        typed: &'a str,
        formats: Text,
        /// Installing the site would keep its games from being deleted.
        advises_install: bool,
    },
    Settings(Vec<Setting>),
    Share(ShareScreen<'a, G>),
    GamePreview {
        game: &'a G,
        rules: Value,
        /// The label of the button that opens it.
        open: Text,
    },
    ReplyPreview(&'a Verdict),
    Restore(&'a Restore),
    Own(G::Panel),
}
