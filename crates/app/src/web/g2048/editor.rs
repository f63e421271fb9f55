//! The position editor: pick a tile, and tap the cells that should have it. A goal makes it a puzzle.

use super::analysis::Analysis;
use super::share::Share;
use super::viewer::Viewer;
use crate::g2048::modes::puzzle;
use crate::g2048::speech;
use crate::session::{Command, GameMeta, Origin, Saved};
use crate::web::dom::Node;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet, chart};
use tilecade::g2048::{Board, Game, Tile};
use tilecade::web::g2048::Motion;
use tilecade_words::{Error, Text};

/// The palette ends at 32768.
const LARGEST_EXPONENT: u8 = 15;

pub struct Editor {
    board: Board,
    viewer: Option<Viewer>,
}

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Cell,
    Clear,
    Analyse,
    Play,
    Share,
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            viewer: None,
        }
    }

    /// The position, as a puzzle if it has a goal or a limit.
    fn game(&self, sheet: &Sheet<Game>) -> Result<Game, Error> {
        let [goal, limit] =
            ["goal", "max-moves"].map(|name| sheet.body.field(name).input().value());
        let fours = sheet.session.game().rules().fours;
        puzzle::from_editor(
            self.board,
            fours,
            &goal,
            &limit,
            (sheet.session.platform().seeds)(),
        )
    }

    fn draw(&mut self, sheet: &Sheet<Game>) {
        let Some(viewer) = &mut self.viewer else {
            return;
        };
        viewer.tiles.show(&self.board, Motion::Still);
        for (button, cell) in viewer
            .node
            .find_all("[data-do=cell]")
            .iter()
            .zip(self.board.size().cells())
        {
            button.set(
                "aria-label",
                &sheet.words.say(speech::place(&self.board, cell)),
            );
        }
    }
}

impl Panel<Game> for Editor {
    fn template(&self) -> (&'static str, Text) {
        ("editor", Text::PanelEditor)
    }

    fn is_staged(&self) -> bool {
        true
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        for exponent in 1..=LARGEST_EXPONENT {
            let choice = sheet
                .body
                .find(".palette")
                .add(sheet.dialog.instantiate("paint"));
            choice.find("input").set("value", &exponent.to_string());
            choice.find("input").input().set_checked(exponent == 1);
            chart::fill_chip(&choice, 1 << exponent);
        }
        for exponent in 3..=LARGEST_EXPONENT + 1 {
            sheet
                .body
                .field("goal")
                .add(Node::create("option"))
                .set_text(&(1 << exponent).to_string());
        }
        let viewer = self
            .viewer
            .insert(Viewer::staged(sheet.session.game(), sheet));
        viewer.node.find(".board").set("aria-hidden", "true");
        let targets = viewer.node.find(".field").add(Node::create("div"));
        targets.set_class_name("targets");
        for index in 0..self.board.size().cells().len() {
            let button = targets.add(Node::create("button"));
            button.set("data-do", "cell");
            button.set("data-cell", &index.to_string());
        }
        self.draw(sheet);
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        match control.action() {
            Some(Action::Cell) => {
                let tile = sheet
                    .body
                    .find(":checked")
                    .input()
                    .value()
                    .parse()
                    .ok()
                    .and_then(Tile::from_exponent);
                if let Some(cell) = control
                    .0
                    .inherited("data-cell")
                    .and_then(|index| self.board.size().cells().nth(index))
                {
                    // A second tap takes the tile away again.
                    self.board
                        .set(cell, tile.filter(|_| self.board.get(cell) != tile));
                }
            }
            Some(Action::Clear) => self.board = Board::empty(self.board.size()),
            Some(Action::Analyse) => {
                let meta = GameMeta {
                    origin: Origin::Practice,
                    ..GameMeta::default()
                };
                let fours = sheet.session.game().rules().fours;
                let game = Game::from_board(self.board, fours, (sheet.session.platform().seeds)())?;
                return Ok(Reply::Open(Analysis::new(Saved { meta, game }, 0)));
            }
            Some(Action::Play) => return Ok(Reply::Run(Command::Practise(self.game(sheet)?))),
            Some(Action::Share) => return Ok(Reply::Open(Share::of(self.game(sheet)?))),
            None => {}
        }
        self.draw(sheet);
        Ok(Reply::Stay)
    }
}
