//! Draws 2048, and carries out its effects.

use super::coach::bar::BarView;
use super::coach::line::{CoachLine, has_coach};
use super::early_end::EarlyEnd;
use super::marks::MarksView;
use super::modes::strip::StripView;
use super::panels::own::{self, OwnPanels};
use super::table::Table;
use super::viewer::Viewer;
use super::{celebration, state};
use crate::g2048::controller::{Controller2048, Setup};
use crate::g2048::effect::Effect2048;
use crate::g2048::message::{Message2048, Panel2048, PanelMessage2048, ReviewMessage};
use crate::g2048::original_save::OriginalStorage;
use crate::g2048::picture::Picture;
use crate::g2048::screen::{PanelScreen2048, Screen2048};
use crate::web::browser::local_storage;
use crate::web::dom::{Node, asset, elements};
use crate::web::frame::Conditionals;
use crate::web::handles::{FrameRequest, Listeners, Timer};
use crate::web::panels::dialog::Dialog;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use crate::web::view::View;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::Effect as TileChange;
use tilecade::web::g2048::{Motion, Tiles};
use tilecade::web::swipes::Strokes;
use wasm_bindgen::JsValue;

elements!(Elements {
    gain: ".gain",
    cue: ".cue",
    undo: ".tools [data-action=undo]",
    redo: ".tools [data-action=redo]",
});

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    HasUndo,
    Win,
    End,
    WinOnly,
    NextEndgame,
    EndReview,
    TurningPoint,
    AnotherTry,
    EndUndo,
    FromReview,
}

pub struct BoardView {
    shell: Shell,
    sender: Sender<Game>,
    root: Node,
    elements: Elements,
    conditionals: Conditionals<Condition>,
    tiles: Tiles,
    early_end: EarlyEnd,
    table: Table,
    marks: MarksView,
    strip: StripView,
    bar: BarView,
    panels: OwnPanels,
    coach: CoachLine,
    autoplay_timer: Timer,
    rival_timer: Timer,
    playback_frame: FrameRequest,
}

impl View for BoardView {
    type Game = Game;
    type Controller = Controller2048;

    const MARKUP: &str = asset!("crates/app/src/web/g2048/board.html");
    const STYLES: &str = asset!(
        "style.css",
        "crates/app/src/web/g2048/colours.css",
        "crates/app/src/web/g2048/feedback.css",
        "crates/app/src/web/g2048/celebration.css",
        "crates/app/src/web/g2048/marks.css",
        "crates/app/src/web/g2048/modes/modes.css"
    );
    const PANELS: &str = asset!("crates/app/src/web/g2048/panels/panels.html");
    const PANEL_STYLES: &str = asset!(
        "crates/app/src/web/g2048/panels/panels.css",
        "crates/app/src/web/g2048/panels/ladder.css",
        "crates/app/src/web/g2048/panels/review.css"
    );
    const STROKES: Strokes = Strokes::One;

    fn setup(shell: &Shell) -> Setup {
        let stored = |key| local_storage()?.get_item(key).ok()?;
        Setup {
            has_coach: has_coach(shell),
            original: OriginalStorage {
                game_state: stored("gameState"),
                best_score: stored("bestScore"),
            },
        }
    }

    fn new(screen: &Screen2048, shell: &Shell, sender: &Sender<Game>) -> Self {
        let root = shell.frame();
        root.flag("data-coachless", !screen.has_coach);
        let timer = |message: fn() -> Message2048| {
            let sender = sender.clone();
            Timer::new(shell, move || sender.send_own(message()))
        };
        let frame_sender = sender.clone();
        let playback_frame = FrameRequest::new(shell, move |time| {
            let frame = PanelMessage2048::Review(ReviewMessage::Frame(time));
            frame_sender.send_own(Message2048::Panel(frame));
        });
        Self {
            shell: shell.clone(),
            sender: sender.clone(),
            elements: Elements::of(&root),
            conditionals: Conditionals::new(&root),
            tiles: Tiles::new(&root.find(".stage")),
            early_end: EarlyEnd::new(shell, [root.find(".tiles"), root.find(".gain")]),
            table: Table::new(root.find("tbody")),
            marks: MarksView::new(root.find(".field")),
            strip: StripView::new(),
            bar: BarView::default(),
            panels: OwnPanels::default(),
            coach: CoachLine::new(shell, sender),
            autoplay_timer: timer(|| Message2048::AutoplayDue),
            rival_timer: timer(|| Message2048::RivalDue),
            playback_frame,
            root,
        }
    }

    fn run(&mut self, effect: Effect2048, _: &Screen2048) {
        match effect {
            Effect2048::Play(TileChange::Moved(diff)) => {
                self.tiles.apply(&diff);
                self.early_end.follow_move();
            }
            Effect2048::TakeBack(TileChange::Moved(diff)) => self.tiles.revert(&diff),
            Effect2048::Play(TileChange::Cleared(_, cells)) => self.tiles.remove(&cells),
            Effect2048::TakeBack(TileChange::Cleared(tile, cells)) => self.tiles.add(&cells, tile),
            Effect2048::Play(TileChange::Swapped(one, other))
            | Effect2048::TakeBack(TileChange::Swapped(one, other)) => self.tiles.swap(one, other),
            Effect2048::Deal(board) => {
                self.tiles.show(&board, Motion::Dealt);
                self.strip.clear();
                celebration::cut_short(&self.root);
            }
            Effect2048::Show(board) => self.tiles.show(&board, Motion::Still),
            Effect2048::Bump(direction) => {
                self.elements.cue.set("data-side", direction.name());
                self.elements.cue.replay_animation();
            }
            Effect2048::Gain(points) => self.float_gain(points),
            Effect2048::Celebrate { cell, is_win } => {
                celebration::celebrate(&self.root, cell, is_win)
            }
            Effect2048::AskCoach(asker, question) => self.coach.ask(asker, &question),
            Effect2048::StartAutoplayTimer(milliseconds) => self.autoplay_timer.start(milliseconds),
            Effect2048::StartRivalTimer(milliseconds) => self.rival_timer.start(milliseconds),
            Effect2048::AskForFrame => self.playback_frame.start(),
            Effect2048::GiveHint(call, opinion, reason) => {
                self.coach.give_hint(call, &opinion, &reason)
            }
            Effect2048::GiveReview(call, review) => self.coach.give_review(call, &review),
            Effect2048::Refuse(call, why) => self.coach.refuse(call, &why),
        }
    }

    fn draw(&mut self, screen: &Screen2048) {
        let board = screen.game.board();
        self.conditionals.show(|condition| match condition {
            Condition::HasUndo => screen.has_undo,
            Condition::Win => screen.result.says_win,
            Condition::End => screen.result.says_over,
            Condition::WinOnly => screen.result.offers_to_go_on,
            Condition::NextEndgame => screen.result.offers_next_endgame,
            Condition::EndReview => screen.result.offers_review,
            Condition::TurningPoint => screen.result.offers_turning_point,
            Condition::AnotherTry => screen.result.offers_another_try,
            Condition::EndUndo => screen.result.offers_undo,
            Condition::FromReview => screen.is_from_review,
        });
        self.elements
            .undo
            .set_state("aria-disabled", !screen.can_undo);
        self.elements
            .redo
            .set_state("aria-disabled", !screen.can_redo);
        self.table.draw(board, &self.shell.words());
        self.marks.draw(screen.marks, &self.shell);
        self.root.flag("data-helpless", screen.forbids_help);
        let sprint = screen.strip.sprint.as_ref();
        let is_paused = sprint.is_some_and(|sprint| sprint.is_paused);
        self.root.flag("data-paused", is_paused);
        self.root.flag("data-strip", !screen.strip.is_empty());
        self.strip.draw(screen, &self.shell, &self.sender);
        let bar = screen.bar.as_ref();
        self.bar
            .draw(bar, screen.is_autoplaying, &self.shell, &self.sender);
    }

    fn forget_words(&mut self) {
        self.table.forget_words();
        self.marks.drawn = None;
    }

    fn state(&self, screen: &Screen2048) -> JsValue {
        state::of(screen)
    }

    fn template(panel: Panel2048) -> &'static str {
        own::template(panel)
    }

    fn listen_to_panel(&self, screen: &PanelScreen2048, listeners: &mut Listeners) {
        own::listen(screen, listeners, &self.shell, &self.sender);
    }

    fn draw_panel(&mut self, screen: &PanelScreen2048, dialog: &Dialog) {
        self.panels.draw(screen, dialog);
    }

    fn picture(game: &Game, dialog: &Dialog) -> Option<Node> {
        Some(Viewer::still(&Picture::of(game), dialog))
    }
}

impl BoardView {
    /// The small "+n" by the score. Like all motion, the last one ends with the next move.
    fn float_gain(&self, points: u64) {
        let gain = &self.elements.gain;
        gain.flag("hidden", points == 0);
        if points > 0 {
            gain.update_text(&format!("+{points}"));
            gain.replay_animation();
        }
    }
}
