//! The panels that are open. Only the one in front shows, and each of the others led to the next.

use super::panel::Panel;
use crate::app::playable::{OwnPanel, Playable};
use tilecade_words::{Phrase, Text};

/// The line at the foot of a panel.
#[derive(Debug, PartialEq)]
pub enum Status {
    Note(Phrase),
    Error(Phrase),
    Progress { done: usize, total: usize },
}

pub struct PanelStack<G: Playable> {
    panels: Vec<Panel<G>>,
    status: Option<Status>,
    visit: u32,
}

impl<G: Playable> Default for PanelStack<G> {
    fn default() -> Self {
        Self {
            panels: Vec::new(),
            status: None,
            visit: 0,
        }
    }
}

impl<G: Playable> PanelStack<G> {
    pub fn front(&self) -> Option<&Panel<G>> {
        self.panels.last()
    }

    pub(super) fn front_mut(&mut self) -> Option<&mut Panel<G>> {
        self.panels.last_mut()
    }

    /// The panel in front, if it is one of the game's own.
    pub fn own(&self) -> Option<G::Panel> {
        match self.front()? {
            Panel::Own(panel) => Some(*panel),
            _ => None,
        }
    }

    /// The panel in front, if it is staged.
    pub fn staged(&self) -> Option<G::Panel> {
        self.own().filter(|panel| panel.is_staged())
    }

    pub fn depth(&self) -> usize {
        self.panels.len()
    }

    pub fn is_open(&self) -> bool {
        self.depth() > 0
    }

    pub fn is_staged(&self) -> bool {
        self.staged().is_some()
    }

    pub fn is_modal(&self) -> bool {
        self.is_open() && !self.is_staged()
    }

    /// Whether the panel with that title is open, in front or behind.
    pub fn has(&self, title: Text) -> bool {
        self.position(title).is_some()
    }

    /// A number that changes whenever another panel comes to the front.
    pub fn visit(&self) -> u32 {
        self.visit
    }

    pub fn status(&self) -> Option<&Status> {
        self.status.as_ref()
    }

    fn position(&self, title: Text) -> Option<usize> {
        self.panels.iter().position(|panel| panel.title() == title)
    }

    /// No panel is open twice, so this takes the place of any with its title. The menu starts afresh.
    pub(in crate::app) fn open(&mut self, panel: Panel<G>) {
        let depth = match panel {
            Panel::Menu => 0,
            _ => self.position(panel.title()).unwrap_or(self.depth()),
        };
        self.panels.truncate(depth);
        self.panels.push(panel);
        self.begin_visit();
    }

    /// Closes the panel in front, and the modal panels that led to it.
    pub(in crate::app) fn close(&mut self) {
        let behind = &self.panels[..self.depth().saturating_sub(1)];
        let staged = behind.iter().rposition(Panel::is_staged);
        self.close_down_to(staged.map_or(0, |index| index + 1));
    }

    pub(in crate::app) fn close_down_to(&mut self, depth: usize) {
        if depth < self.depth() {
            self.panels.truncate(depth);
            self.begin_visit();
        }
    }

    pub(super) fn go_up(&mut self) {
        let Some(front) = self.panels.pop() else {
            return;
        };
        if self.panels.is_empty() {
            self.panels.push(front.parent());
        }
        self.begin_visit();
    }

    fn begin_visit(&mut self) {
        self.visit = self.visit.wrapping_add(1);
        self.status = None;
    }

    pub fn report(&mut self, note: impl Into<Phrase>) {
        self.set_status(Some(Status::Note(note.into())));
    }

    pub fn report_error(&mut self, error: impl Into<Phrase>) {
        self.set_status(Some(Status::Error(error.into())));
    }

    pub fn set_status(&mut self, status: Option<Status>) {
        self.status = status;
    }

    /// Whether the status has that text.
    pub fn says(&self, text: Text) -> bool {
        match &self.status {
            Some(Status::Note(phrase) | Status::Error(phrase)) => phrase.text == text,
            _ => false,
        }
    }

    /// Takes back a status that has that text.
    pub(in crate::app) fn withdraw(&mut self, text: Text) {
        if self.says(text) {
            self.status = None;
        }
    }
}
