//! The 2048 screen: it turns inputs into actions, and the session's events into motion and speech.

use super::Button;
use super::analysis::Analysis;
use super::celebration::celebrate;
use super::coach::{Coach, Reviews};
use super::daily::DailyPanel;
use super::editor::Editor;
use super::lesson::Lesson;
use super::quiz::Quiz;
use super::table::Table;
use super::tiles::{State, Tiles};
use crate::g2048::formats::original;
use crate::g2048::kept::{Action, Undo};
use crate::g2048::{Diff, Fours, Game, Rules, Tile, speech};
use crate::message::{Message, Text, Value};
use crate::session::input::Input;
use crate::session::settings::Speech;
use crate::session::{Command, Event, Heirloom, Saved, Session, Slot};
use crate::web::browser::local_storage;
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::frame::Conditionals;
use crate::web::notices::Notice;
use crate::web::playable::View;
use crate::web::shell::object;
use js_sys::Array;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    Result,
    Win,
    WinOnly,
    End,
    EndHome,
    EndAway,
    EndReview,
    EndUndo,
    HasUndo,
}

pub struct BoardView {
    pub coach: Coach,
    pub reviews: Reviews,
    tiles: Tiles,
    table: Table,
    conditionals: Conditionals<Condition>,
    gain: Node,
    undo: Node,
    redo: Node,
    showed_win: bool,
    /// The game whose player has been told what help costs.
    told: Option<u64>,
}

impl View<Game> for BoardView {
    fn new(cx: &mut Context<Game>) -> Self {
        let mut tiles = Tiles::new(cx.root.find(".stage"));
        tiles.show(cx.game().board(), State::Dealt);
        offer_original_save(cx);
        Self {
            coach: Coach::default(),
            reviews: Reviews::default(),
            tiles,
            table: Table::new(cx.root.find("tbody")),
            conditionals: Conditionals::new(&cx.root),
            gain: cx.root.find(".gain"),
            undo: cx.root.find(".tools [data-action=undo]"),
            redo: cx.root.find(".tools [data-action=redo]"),
            showed_win: false,
            told: None,
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        let was_autoplaying = input != Input::Sound && self.coach.stop_autoplay(cx);
        let read_out =
            |text: Option<Message>, cx: &mut Context<Game>| text.map(|text| cx.announce(vec![text])).is_some();
        match input {
            Input::Steer(direction) if was_autoplaying || self.coach.holds(direction, cx) => {}
            Input::Steer(direction) => {
                cx.play(Action::Move(direction));
            }
            Input::Undo | Input::Redo if cx.session().settings().get::<Undo>() == Undo::Off => return false,
            Input::Hint if !cx.shell.has_menu() => return false,
            Input::Undo if self.must_tell_first(Text::Undo, input.into(), cx) => {}
            Input::Hint if self.must_tell_first(Text::Hint, input.into(), cx) => {}
            Input::Undo => {
                cx.play(Action::Undo);
            }
            Input::Redo => {
                cx.play(Action::Redo);
            }
            Input::Hint => {
                cx.close_panel();
                self.coach.hint(None, cx);
            }
            Input::Dismiss if !cx.session().saved().shows_message() => return self.coach.close() || was_autoplaying,
            Input::ReadRow(row) => return read_out(speech::row(cx.game().board(), row), cx),
            Input::ReadColumn(col) => return read_out(speech::column(cx.game().board(), col), cx),
            Input::ReadBoard => cx.announce(speech::position(cx.game())),
            _ => return false,
        }
        true
    }

    fn press(&mut self, button: Button, cx: &mut Context<Game>) {
        let was_autoplaying = !matches!(button, Button::Pace) && self.coach.stop_autoplay(cx);
        match button {
            Button::Daily => cx.open(Box::new(DailyPanel)),
            Button::Lesson => cx.open(Box::new(Lesson::new())),
            Button::Practice => cx.open(Box::new(Quiz::of_today(cx.session()))),
            Button::Editor => cx.open(Box::new(Editor::new(*cx.game().board()))),
            Button::Review => cx.open(Analysis::new(cx.session().saved().clone(), usize::MAX)),
            Button::Autoplay if was_autoplaying || self.must_tell_first(Text::Autoplay, button.into(), cx) => {}
            Button::Autoplay => {
                cx.close_panel();
                self.coach.autoplay(cx);
            }
            Button::Pace => self.coach.change_pace(cx),
            Button::CloseCoach => _ = self.coach.close(),
            Button::TakeOriginal => take_original_save(cx),
            Button::DeclineOriginal => cx.run(Command::Inherit(None)),
        }
    }

    fn replay(&mut self, saved: Saved<Game>, cx: &mut Context<Game>) {
        cx.open(Analysis::new(saved, 0));
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            Event::Played(Action::Undo, diff) => {
                self.tiles.revert(diff);
                cx.notices.withdraw(Text::WonOn);
                announce_position(Text::SayUndone, cx);
                cx.mark_changed();
            }
            Event::Played(_, diff) => self.show_move(diff, cx),
            Event::Blocked(Action::Move(direction)) => {
                // Flashes the wall that the tiles are already against.
                let cue = cx.root.find(".cue");
                cue.set("data-side", direction.name());
                cue.replay_animation();
                cx.announce(vec![Text::SayBlocked.with(direction.text())]);
            }
            Event::Followed(game) => self.tiles.show(game.board(), State::Still),
            Event::Swapped => {
                self.tiles.show(cx.game().board(), State::Dealt);
                cx.notices.withdraw(Text::WonOn);
                cx.notices.withdraw(Text::WillAssist);
                announce_position(Text::SayGame, cx);
            }
            Event::Refreshed if !cx.session().may_inherit() => cx.notices.withdraw(Text::OriginalFound),
            _ => {}
        }
        self.coach.follow(event, cx);
    }

    fn draw(&mut self, cx: &Context<Game>) {
        let (session, game, has_menu) = (cx.session(), cx.game(), cx.shell.has_menu());
        let (shows_win, shows_end) = (session.saved().facts.shows_win, session.saved().shows_end());
        let has_undo = session.settings().get::<Undo>() == Undo::On;
        self.showed_win = shows_win;
        if shows_end || shows_win {
            let cause = match (shows_end, session.slot()) {
                (true, Slot::Daily) => Text::DailyDone.with(Value::Count(session.daily().streak as u64)),
                (true, _) => speech::ending(game),
                (false, _) => Text::WinNote.into(),
            };
            cx.root.find(".cause").update_text(&cx.words().say(cause));
        }
        self.table.draw(game.board(), &cx.words());
        self.undo.update("aria-disabled", if game.moves() > 0 { "false" } else { "true" });
        self.redo.update("aria-disabled", if game.moves() < game.line().len() { "false" } else { "true" });
        let has_moves = game.moves() > 0;
        self.conditionals.show(|condition| match condition {
            Condition::Result => shows_win || shows_end,
            Condition::Win => shows_win,
            Condition::WinOnly => !shows_end,
            Condition::End => shows_end,
            Condition::EndHome => shows_end && session.slot().is_own(),
            Condition::EndAway => shows_end && !session.slot().is_own(),
            Condition::EndReview => shows_end && has_moves && has_menu,
            Condition::EndUndo => shows_end && has_moves && has_undo,
            Condition::HasUndo => has_undo,
        });
    }

    fn translate(&mut self, cx: &Context<Game>) {
        self.table = Table::new(cx.root.find("tbody"));
        self.coach.show_status();
    }

    fn state(&self, session: &Session<Game>) -> JsValue {
        let (game, number) = (session.game(), |number: u64| JsValue::from_f64(number as f64));
        let size = game.rules().size;
        let cells: Array = size.cells().map(|cell| number(game.board().get(cell).map_or(0, Tile::value))).collect();
        object(&[
            ("rows", size.rows().into()),
            ("cols", size.cols().into()),
            ("cells", cells.into()),
            ("score", number(game.score())),
            ("best", number(session.best())),
            ("moves", game.moves().into()),
            ("won", game.is_won().into()),
            ("over", game.is_over().into()),
            ("assisted", game.is_assisted().into()),
        ])
    }
}

impl BoardView {
    fn show_move(&mut self, diff: &Diff, cx: &mut Context<Game>) {
        self.tiles.apply(diff);
        if let Some(cell) = diff.milestone(cx.game().board()) {
            celebrate(&cx.root, cell, cx.session().saved().facts.shows_win);
        }
        // The small "+n" that floats from the score. Like all motion, the last one ends with the next move.
        self.gain.show(diff.points > 0);
        if diff.points > 0 {
            self.gain.set_text(&format!("+{}", diff.points));
            self.gain.replay_animation();
        }
        cx.notices.count_move();
        // A fast player goes straight through the win message, so the news lingers.
        if self.showed_win {
            let news = Notice::new(Text::WonOn);
            cx.notices.add(if cx.shell.has_menu() { news.button(Text::Share, Input::Share) } else { news }.lasting(40));
        }

        let (session, mut sentences) = (cx.session(), speech::changes(diff));
        if session.settings().get::<Speech>() == Speech::Full {
            sentences.extend(speech::position(session.game()));
        }
        sentences.extend(session.saved().facts.shows_win.then(|| Text::Win.into()));
        sentences.extend(session.game().is_over().then(|| Text::SayOver.with(Value::plain(session.game().score()))));
        cx.announce(sentences);
        cx.mark_changed();
    }

    /// Before the first help in a game with much at stake, says what it costs, with a button for `action`.
    fn must_tell_first(&mut self, help: Text, action: &'static str, cx: &mut Context<Game>) -> bool {
        let id = cx.session().saved().facts.id;
        let must_tell = cx.session().has_much_at_stake() && self.told.replace(id) != Some(id);
        if must_tell {
            cx.close_panel();
            cx.notices.ask(Notice::new(Text::WillAssist.with(help)).button(Text::GoAhead, action).passing());
        } else {
            cx.notices.withdraw(Text::WillAssist);
        }
        must_tell
    }
}

fn announce_position(news: Text, cx: &mut Context<Game>) {
    cx.announce([vec![news.into()], speech::position(cx.game())].concat());
}

/// On a site that used to run the original game, its players' progress is still in storage.
fn original_save() -> [Option<String>; 2] {
    ["gameState", "bestScore"].map(|key| local_storage()?.get_item(key).ok()?)
}

fn offer_original_save(cx: &mut Context<Game>) {
    if cx.shell.has_menu() && cx.session().may_inherit() && original_save() != [None, None] {
        let offer = Notice::new(Text::OriginalFound).button(Text::Original, Button::TakeOriginal);
        cx.notices.add(offer.closing(Button::DeclineOriginal));
    }
}

fn take_original_save(cx: &mut Context<Game>) {
    let [state, best] = original_save();
    let game = state.map(|json| original::read(&json, (cx.session().world().seeds)())).transpose();
    // The best score stands alone, so it comes over even if the game is damaged.
    let game = game.unwrap_or_else(|error| {
        cx.notices.complain(error);
        None
    });
    let rules = game.as_ref().map_or(Rules { fours: Fours::Tenth, ..Rules::default() }, Game::rules);
    let best = best.and_then(|best| best.trim().parse().ok()).unwrap_or(0);
    cx.run(Command::Inherit(Some(Heirloom { game, rules, best })));
}
