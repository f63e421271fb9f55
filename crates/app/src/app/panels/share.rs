//! The panel that sends a game, a challenge or a reply.

use super::panel::Offer;
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::playable::Playable;
use tilecade::link::LONGEST_LINK;
use tilecade_words::Text;

pub struct ShareScreen<'a, G> {
    pub offer: &'a Offer<G>,
    /// It is a challenge or a reply, and not just a game.
    pub is_invitation: bool,
    /// `None` if it would be too long for a link, and must go as a file.
    pub link: Option<String>,
    /// If not, the page has not said where links go, and the link is a bare code.
    pub has_link_base: bool,
    pub may_challenge: bool,
    /// The game is the one that the board behind the panel shows.
    pub is_on_screen: bool,
}

pub(super) fn screen<'a, G: Playable>(offer: &'a Offer<G>, cx: &Context<G>) -> ShareScreen<'a, G> {
    let link = link_to(&offer.code, &cx.page);
    let is_invitation = offer.title != Text::PanelShare;
    ShareScreen {
        offer,
        is_invitation,
        link: (link.len() <= LONGEST_LINK).then_some(link),
        has_link_base: cx.page.link_base.is_some(),
        may_challenge: !is_invitation && cx.session().may_challenge_with(&offer.game),
        is_on_screen: offer.game == cx.session().shown().game,
    }
}

/// A link that opens `code`, or the bare code if the page has not said where links go.
pub fn link_to(code: &str, page: &Page) -> String {
    match &page.link_base {
        Some(base) => format!("{base}#{code}"),
        None => code.to_owned(),
    }
}
