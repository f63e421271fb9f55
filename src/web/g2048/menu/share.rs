//! The share panel: links, the board code and the `.vrs` file of a game.

use super::Menu;
use crate::Error;
use crate::g2048::formats::{board_code, record, vrs};
use crate::web::panels::download;

impl Menu {
    pub(super) fn fill_share(&self) -> Result<(), Error> {
        let (body, game) = (&self.dialog.body, self.subject()?.game);
        body.find(".no-links").show(!self.dialog.has_links());
        body.field("game").input().set_value(&self.dialog.link_to(&record::write(&game)));
        body.field("position").input().set_value(&self.dialog.link_to(&record::write_position(&game)?));
        body.field("code").input().set_value(&board_code::write(game.board())?);
        Ok(())
    }

    pub(super) fn download_vrs(&self) -> Result<(), Error> {
        let game = self.subject()?.game;
        let latin1: Vec<u8> = vrs::write(&game)?.chars().map(|letter| letter as u8).collect();
        download(&format!("2048-{}.vrs", game.score()), &latin1);
        Ok(())
    }
}
