//! 2048's share panel, which adds the position alone, its board code, the `.vrs` file, and a puzzle's snippet.

use crate::g2048::modes::puzzle;
use crate::session::Game as _;
use crate::web::panels::{self, Answer, Control, Panel, Reply, Sheet, download};
use tilecade::g2048::Game;
use tilecade::g2048::formats::{board_code, record, vrs};
use tilecade_words::Text;

pub struct Share(panels::Share<Game>);

impl Share {
    /// A puzzle is shared unsolved.
    pub fn of(game: Game) -> Box<Self> {
        let game = if game.is_puzzle() {
            game.rewound()
        } else {
            game
        };
        Box::new(Self(panels::Share { game }))
    }
}

impl Panel<Game> for Share {
    fn template(&self) -> (&'static str, Text) {
        self.0.template()
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        self.0.fill(sheet)?;
        let game = &self.0.game;
        sheet.body.find(".snippet").show(game.is_puzzle());
        if game.is_puzzle() {
            sheet
                .body
                .field("snippet")
                .input()
                .set_value(&snippet(game, sheet));
        }
        sheet.fill_link("position", &record::write_position(game)?);
        sheet
            .body
            .field("code")
            .input()
            .set_value(&board_code::write(game.board())?);
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        if !control.0.is("[data-do=vrs]") {
            return self.0.act(control, sheet);
        }
        let game = &self.0.game;
        let latin1: Vec<u8> = vrs::write(game)?
            .chars()
            .map(|letter| letter as u8)
            .collect();
        download(&format!("2048-{}.vrs", game.score()), &latin1);
        Ok(Reply::Stay)
    }
}

/// The standalone script is beside the page that opens links. Without that, the author has a script already.
fn snippet(puzzle: &Game, sheet: &Sheet<Game>) -> String {
    let script = sheet
        .link_base()
        .and_then(|base| web_sys::Url::new_with_base("tilecade.standalone.js", &base).ok());
    script
        .map(|url| format!("<script src=\"{}\"></script>\n", url.href()))
        .unwrap_or_default()
        + &puzzle::tag(puzzle, sheet.session.config())
}
