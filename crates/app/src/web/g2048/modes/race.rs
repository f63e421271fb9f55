//! The rival's small board, and the panel for choosing the coach as a rival.

use super::super::coach::{Engine, Thought, read};
use super::{ModeView, Piece, callback};
use crate::g2048::modes::race;
use crate::g2048::variant::Variant;
use crate::session::options::Variant as _;
use crate::session::{Command, Opponent, Session};
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::handles::{Task, Timer};
use crate::web::panels::{self, Answer, Control, Panel, Reply, Sheet};
use tilecade::g2048::Game;
use tilecade::web::values::{cells_of, object};
use tilecade::{Direction, Seed};
use tilecade_words::{Text, Value};
use wasm_bindgen::JsValue;

pub struct RivalView {
    card: Piece,
    cells: Vec<Node>,
    /// Its cursor is the position on show.
    game: Game,
    /// In a sprint, the rival moves while the player thinks.
    next_move: Timer,
}

impl RivalView {
    pub fn new(cx: &Context<Game>) -> Option<Self> {
        let rival = cx.session().saved().meta.origin.rival()?;
        let (game, card): (Game, _) = (rival.game().ok()?, Piece::new("rival", ".strip", cx));
        let (size, board) = (game.rules().size, card.find(".small-board"));
        board.set_number("--rows", size.rows());
        board.set_number("--cols", size.cols());
        card.fill("name", &cx.words().say(rival.opponent.text()));
        let cells = size.cells().map(|_| board.add(Node::create("i"))).collect();
        // Every update ends by drawing.
        let wake = callback(cx, |_: &mut Self, (), _| {});
        Some(Self {
            card,
            cells,

            game,
            next_move: Timer::new(&cx.shell, move || wake(())),
        })
    }
}

impl ModeView for RivalView {
    fn draw(&mut self, cx: &Context<Game>) {
        let (session, rival) = (cx.session(), &mut self.game);
        rival.seek(race::moves_due(
            rival,
            session.saved().progress(),
            session.time(),
        ));
        for (node, value) in self.cells.iter().zip(rival.board().values()) {
            node.update("data-value", &value.to_string());
        }
        let gap = Value::Count(rival.score().abs_diff(cx.game().score()));
        let is_done = rival.moves() == rival.line().len();
        let standing = match cx.game().score().cmp(&rival.score()) {
            _ if is_done && (session.time().is_some() || session.saved().progress().is_over) => {
                Text::RivalDone.into()
            }
            _ if cx.game().moves() == 0 => session
                .saved()
                .race_target()
                .unwrap_or(Text::RaceLevel.into()),
            std::cmp::Ordering::Greater => Text::YouLead.with(gap),
            std::cmp::Ordering::Equal => Text::RaceLevel.into(),
            std::cmp::Ordering::Less => Text::YouTrail.with(gap),
        };
        self.card.find("b").update_text(&rival.score().to_string());
        self.card
            .find("[data-fill=standing]")
            .update_text(&cx.words().say(standing));

        let is_running = session.saved().progress().is_on_the_clock() && !session.is_paused();
        match rival
            .times()
            .get(rival.moves())
            .zip(session.time())
            .filter(|_| is_running)
        {
            Some((due, now)) => self
                .next_move
                .start(due.saturating_sub(now).try_into().unwrap_or(i32::MAX)),
            None => self.next_move.stop(),
        }
    }

    fn state(&self, _: &Session<Game>) -> Option<(&'static str, JsValue)> {
        let (score, moves) = ((self.game.score() as f64).into(), self.game.moves().into());
        Some((
            "rival",
            object(&[
                ("score", score),
                ("moves", moves),
                ("cells", cells_of(self.game.board())),
            ]),
        ))
    }
}

pub struct RivalsPanel {
    variant: Variant,
    asking: Option<(Opponent, Seed, Task)>,
}

impl RivalsPanel {
    /// The race is by the rules that are ticked in the Play panel, which leads here.
    pub fn new(cx: &mut Context<Game>) -> Self {
        Self {
            variant: cx.ticked_variant().unwrap_or_default(),
            asking: None,
        }
    }

    fn start(&mut self, thought: Thought, _: &Sheet<Game>) -> Answer<Game> {
        let Some((opponent, seed, _)) = self.asking.take() else {
            return Ok(Reply::Stay);
        };
        let moves: Vec<Direction> = read(thought)?;
        Ok(Reply::Run(Command::Race(
            race::coachs_game(self.variant, seed, opponent, &moves),
            opponent,
        )))
    }
}

impl Panel<Game> for RivalsPanel {
    fn template(&self) -> (&'static str, Text) {
        ("rivals", Text::PanelRivals)
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        sheet.body.fill(
            "rules",
            &panels::describe::<Variant>(&self.variant.name(), &sheet.words),
        );
        sheet
            .body
            .find("[data-do=own-best]")
            .show(sheet.session.best_run_of(self.variant).is_some());
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        let name: String = control.action().unwrap_or_default();
        let opponent = Opponent::named(&name, race::COACHES);
        match (opponent, sheet.session.best_run_of(self.variant)) {
            (Some(Opponent::OwnBest), Some(best)) => {
                return Ok(Reply::Run(Command::Race(best.game, Opponent::OwnBest)));
            }
            (Some(opponent), _) => {
                let seed = (sheet.session.platform().seeds)();
                let question = race::question(self.variant, seed, opponent);
                self.asking = Some((
                    opponent,
                    seed,
                    Engine::of(sheet.shell).ask(question, sheet.callback(Self::start)),
                ));
                sheet.dialog.report(Text::CoachLoading);
            }
            (None, _) => {}
        }
        Ok(Reply::Stay)
    }
}
