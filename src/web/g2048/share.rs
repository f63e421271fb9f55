//! 2048's share panel, which adds the position alone, its board code, and the `.vrs` file.

use crate::g2048::Game;
use crate::g2048::formats::{board_code, record, vrs};
use crate::message::Text;
use crate::web::panels::{self, Answer, Control, Panel, Reply, Sheet, download};

pub struct Share(panels::Share<Game>);

impl Share {
    pub fn of(game: Game) -> Box<Self> {
        Box::new(Self(panels::Share(game)))
    }
}

impl Panel<Game> for Share {
    fn template(&self) -> (&'static str, Text) {
        self.0.template()
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        self.0.fill(sheet)?;
        let Self(panels::Share(game)) = self;
        sheet.fill_link("position", &record::write_position(game)?);
        sheet.body.field("code").input().set_value(&board_code::write(game.board())?);
        Ok(Reply::Stay)
    }

    /// Its one button of its own is the download.
    fn act(&mut self, _: &Control, _: &Sheet<Game>) -> Answer<Game> {
        let Self(panels::Share(game)) = self;
        let latin1: Vec<u8> = vrs::write(game)?.chars().map(|letter| letter as u8).collect();
        download(&format!("2048-{}.vrs", game.score()), &latin1);
        Ok(Reply::Stay)
    }
}
