//! The share panel: links, the board code and the `.vrs` file of a game, up to its current move.

use crate::g2048::Game;
use crate::g2048::formats::{board_code, record, vrs};
use crate::message::Text;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet, download};

pub struct Share(pub Game);

impl Panel<Game> for Share {
    fn template(&self) -> (&'static str, Text) {
        ("share", Text::PanelShare)
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        sheet.fill_link("game", &record::write(&self.0));
        sheet.fill_link("position", &record::write_position(&self.0)?);
        sheet.body.field("code").input().set_value(&board_code::write(self.0.board())?);
        Ok(Reply::Stay)
    }

    /// Its one button of its own is the download.
    fn act(&mut self, _: &Control, _: &Sheet<Game>) -> Answer<Game> {
        let latin1: Vec<u8> = vrs::write(&self.0)?.chars().map(|letter| letter as u8).collect();
        download(&format!("2048-{}.vrs", self.0.score()), &latin1);
        Ok(Reply::Stay)
    }
}
