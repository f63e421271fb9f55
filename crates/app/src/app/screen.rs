//! All that is to be shown, as plain data.

use super::controller::Controller;
use super::frame::Frame;
use super::look::Look;
use super::notices::Notice;
use super::panels::screen::PanelScreen;
use super::playable::Playable;

pub struct Screen<'a, G: Playable, C: Controller<G>> {
    pub look: Look,
    pub frame: Frame,
    /// Oldest first.
    pub notices: &'a [Notice<G::Input>],
    pub game: C::Screen<'a>,
    /// The panel in front.
    pub panel: Option<PanelScreen<'a, G>>,
    /// The game's own part of that panel.
    pub own_panel: Option<C::PanelScreen>,
}
