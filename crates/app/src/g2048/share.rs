//! What 2048 adds to Share: the position alone, its board code, the `.vrs` file, and a puzzle's snippet.

use super::modes::puzzle;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::panels::panel::Panel;
use crate::app::panels::share::link_to;
use crate::session::Game as _;
use tilecade::g2048::Game;
use tilecade::g2048::formats::{board_code, record, vrs};
use tilecade_coach::endgame::is_endgame;
use tilecade_words::{Error, Text};

pub struct ShareExtras {
    /// A link to the position, and its board code. Tiles may be too large for either.
    pub position: Result<(String, String), Error>,
    /// The element that sets the game's puzzle, if it is one that someone has set up.
    pub puzzle_tag: Option<String>,
    /// The standalone script is beside this page. Without it, an author has a script already.
    pub link_base: Option<String>,
}

/// The game in the Share panel, if that is in front.
fn shared_game(cx: &Context<Game>) -> Option<&Game> {
    match cx.panels.front()? {
        Panel::Share(offer) if offer.title == Text::PanelShare => Some(&offer.game),
        _ => None,
    }
}

pub(super) fn extras(cx: &Context<Game>) -> Option<ShareExtras> {
    let game = shared_game(cx)?;
    let tag = || puzzle::tag(game, cx.session().config());
    Some(ShareExtras {
        position: position(game, cx),
        puzzle_tag: (game.is_puzzle() && !is_endgame(game)).then(tag),
        link_base: cx.page.link_base.clone(),
    })
}

fn position(game: &Game, cx: &Context<Game>) -> Result<(String, String), Error> {
    let link = link_to(&record::write_position(game)?, &cx.page);
    Ok((link, board_code::write(game.board())?))
}

pub(super) fn download_vrs(cx: &mut Context<Game>) -> Result<(), Error> {
    let Some(game) = shared_game(cx) else {
        return Ok(());
    };
    // The format is Latin-1.
    let bytes = vrs::write(game)?.chars().map(|it| it as u8).collect();
    let name = format!("2048-{}.vrs", game.score());
    cx.emit(Effect::Download { name, bytes });
    Ok(())
}
