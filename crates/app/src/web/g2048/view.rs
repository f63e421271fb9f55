//! The 2048 screen: it turns inputs into actions, and the session's events into motion and speech.

use super::analysis::Analysis;
use super::coach::{Coach, Engine, Reviews};
use super::editor::Editor;
use super::lesson::Lesson;
use super::modes::{Modes, RivalsPanel};
use super::quiz::Quiz;
use super::result::ResultCard;
use super::table::Table;
use super::{Button, celebration, original_save};
use crate::g2048::milestone::milestone;
use crate::g2048::save::{Action, Undo};
use crate::g2048::{speech, tools};
use crate::session::input::Input;
use crate::session::settings::Speech;
use crate::session::{Command, Event, Saved, Session};
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::notices::Notice;
use crate::web::playable::View;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::{Effect, PowerUp, Use};
use tilecade::web::g2048::{Motion, Tiles};
use tilecade::web::values::{cells_of, object};
use tilecade_coach::advice::admit;
use tilecade_words::{Named, Phrase, Text, Value};
use wasm_bindgen::JsValue;

pub struct BoardView {
    pub coach: Coach,
    pub reviews: Reviews,
    pub modes: Modes,
    tiles: Tiles,
    table: Table,
    result: ResultCard,
    gain: Node,
    undo: Node,
    redo: Node,
    showed_win: bool,
    /// The game whose player has been told what help costs.
    told: Option<u64>,
}

impl View<Game> for BoardView {
    fn new(cx: &mut Context<Game>) -> Self {
        let mut tiles = Tiles::new(&cx.root.find(".stage"));
        tiles.show(cx.game().board(), Motion::Dealt);
        original_save::offer(cx);
        cx.root
            .flag("data-coachless", Engine::of(&cx.shell).check().is_err());
        Self {
            coach: Coach::default(),
            reviews: Reviews::default(),
            tiles,
            table: Table::new(cx.root.find("tbody")),
            modes: Modes::new(cx),
            result: ResultCard::new(&cx.root),
            gain: cx.root.find(".gain"),
            undo: cx.root.find(".tools [data-action=undo]"),
            redo: cx.root.find(".tools [data-action=redo]"),
            showed_win: false,
            told: None,
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        let was_autoplaying = input != Input::Sound && self.coach.stop_autoplay(cx);
        let read_out = |text: Option<Phrase>, cx: &mut Context<Game>| {
            text.map(|text| cx.announce(vec![text])).is_some()
        };
        match input {
            _ if self.modes.input(input, cx) => {}
            Input::Steer(direction) if was_autoplaying || self.coach.holds(direction, cx) => {}
            Input::Steer(direction) => {
                cx.play(Action::Move(direction));
            }
            Input::Undo | Input::Redo if cx.session().settings().get::<Undo>() == Undo::Off => {
                return false;
            }
            Input::Undo | Input::Redo if !cx.game().ruleset().has_free_undo => {}
            tools::HINT if coach_objects(cx) => {}
            Input::Undo if self.must_tell_first(Text::Undo, input.name(), cx) => {}
            tools::HINT if self.must_tell_first(Text::Hint, input.name(), cx) => {}
            Input::Undo => {
                cx.play(Action::Undo);
            }
            Input::Redo => {
                cx.play(Action::Redo);
            }
            tools::HINT => {
                cx.close_panel();
                self.coach.hint(None, cx);
            }
            Input::Dismiss if !cx.session().saved().shows_result() => {
                return self.coach.close() || was_autoplaying;
            }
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
            Button::Lesson => cx.open(Box::new(Lesson::new())),
            Button::Practice => cx.open(Box::new(Quiz::of_today(cx.session()))),
            Button::Editor => cx.open(Box::new(Editor::new(*cx.game().board()))),
            Button::Review => cx.open(Analysis::new(cx.session().saved().clone(), usize::MAX)),
            Button::Rivals => {
                let rivals = RivalsPanel::new(cx);
                cx.open(Box::new(rivals));
            }
            Button::GiveUp => _ = cx.play(Action::Use(Use::GiveUp)),
            Button::Autoplay if coach_objects(cx) => {}
            Button::Autoplay
                if was_autoplaying || self.must_tell_first(Text::Autoplay, button.into(), cx) => {}
            Button::Autoplay => {
                cx.close_panel();
                self.coach.autoplay(cx);
            }
            Button::Pace => self.coach.change_pace(cx),
            Button::CloseCoach => _ = self.coach.close(),
            Button::TakeOriginal => original_save::take(cx),
            Button::DeclineOriginal => cx.run(Command::Inherit(None)),
        }
    }

    fn pause(&mut self, cx: &mut Context<Game>) {
        if cx.session().saved().progress().is_on_the_clock() {
            cx.run(Command::Pause);
        }
    }

    fn replay(&mut self, saved: Saved<Game>, cx: &mut Context<Game>) {
        cx.open(Analysis::new(saved, 0));
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            Event::Played(action, effect) if action.is_undo() => {
                match effect {
                    Effect::Moved(diff) => self.tiles.revert(diff),
                    Effect::Swapped(one, other) => self.tiles.swap(*one, *other),
                    Effect::Cleared(tile, cells) => self.tiles.add(cells, *tile),
                }
                cx.notices.withdraw(Text::WonOn);
                cx.notices.withdraw(Text::CoachObjects);
                announce_position(Text::SayUndone, cx);
                cx.mark_changed();
            }
            Event::Played(_, effect) => self.show_move(effect, cx),
            Event::Blocked(Action::Move(direction))
                if !cx.session().saved().meta.has_ended_early =>
            {
                // Flashes the wall that the tiles are already against.
                let cue = cx.root.find(".cue");
                cue.set("data-side", direction.name());
                cue.replay_animation();
                cx.announce(vec![Text::SayBlocked.with(direction.text())]);
            }
            Event::SyncedFromTab(game) => self.tiles.show(game.board(), Motion::Still),
            Event::GameChanged => {
                self.tiles.show(cx.game().board(), Motion::Dealt);
                celebration::cut_short(&cx.root);
                cx.notices.withdraw(Text::WonOn);
                cx.notices.withdraw(Text::WillAssist);
                cx.notices.withdraw(Text::CoachObjects);
                if cx.session().saved().meta.origin.is_reply() {
                    announce_finish(cx);
                } else {
                    announce_position(Text::SayGame, cx);
                }
            }
            Event::Ended if cx.session().saved().meta.has_ended_early => announce_finish(cx),
            Event::BecameAssisted => cx.notices.withdraw(Text::WillAssist),
            Event::Refreshed if !cx.session().may_inherit() => {
                cx.notices.withdraw(Text::OriginalFound)
            }
            _ => {}
        }
        self.modes.follow(event, cx);
        self.coach.follow(event, cx);
    }

    fn draw(&mut self, cx: &Context<Game>) {
        let game = cx.game();
        self.showed_win = cx.session().saved().meta.shows_win && !game.is_over();
        self.modes.draw(cx);
        self.result.draw(self.modes.verdict(cx), cx);
        self.table.draw(game.board(), &cx.words());
        let can_undo =
            game.ruleset().has_free_undo && game.moves() > 0 || game.can_use(PowerUp::Undo);
        let is_settled = cx.session().saved().meta.has_ended_early;
        self.undo
            .update("aria-disabled", &(is_settled || !can_undo).to_string());
        self.redo.update(
            "aria-disabled",
            &(is_settled || game.moves() == game.line().len()).to_string(),
        );
    }

    fn translate(&mut self, cx: &Context<Game>) {
        self.table = Table::new(cx.root.find("tbody"));
        self.modes.translate();
        self.coach.show_status();
    }

    fn state(&self, session: &Session<Game>) -> JsValue {
        let (game, number) = (session.game(), |number: u64| {
            JsValue::from_f64(number as f64)
        });
        let size = game.rules().size;
        let mut fields = vec![
            ("rows", size.rows().into()),
            ("cols", size.cols().into()),
            ("cells", cells_of(game.board())),
            ("score", number(game.score())),
            ("best", number(session.best())),
            ("moves", game.moves().into()),
            ("won", game.is_won().into()),
            ("over", session.saved().progress().is_over.into()),
            ("assisted", game.is_assisted().into()),
            ("mode", game.mode_config().mode().name().into()),
        ];
        fields.extend(["powerUps", "time", "rival"].map(|name| (name, JsValue::NULL)));
        fields.extend(self.modes.state(session));
        object(&fields)
    }
}

impl BoardView {
    fn show_move(&mut self, effect: &Effect, cx: &mut Context<Game>) {
        match effect {
            Effect::Moved(diff) => self.tiles.apply(diff),
            Effect::Swapped(one, other) => self.tiles.swap(*one, *other),
            Effect::Cleared(_, cells) => self.tiles.remove(cells),
        }
        if let Some(cell) = effect
            .diff()
            .and_then(|diff| milestone(diff, cx.game().board()))
        {
            celebration::celebrate(&cx.root, cell, cx.session().saved().meta.shows_win);
        }
        // The small "+n" that floats from the score. Like all motion, the last one ends with the next move.
        let points = effect.diff().map_or(0, |diff| diff.points);
        self.gain.show(points > 0);
        if points > 0 {
            self.gain.set_text(&format!("+{points}"));
            self.gain.replay_animation();
        }
        cx.notices.count_move();
        // A fast player goes straight through the win message, so the news lingers.
        if self.showed_win {
            let news = Notice::new(Text::WonOn).button(Text::Share, Input::Share);
            cx.notices.add(news.lasting(40));
        }

        let (session, mut sentences) = (cx.session(), speech::changes(effect));
        if session.settings().get::<Speech>() == Speech::Full {
            sentences.extend(speech::position(session.game()));
        }
        if let Some(verdict) = self.modes.verdict(cx).filter(|_| session.game().is_over()) {
            sentences.extend([verdict.headline, verdict.cause]);
        } else {
            sentences.extend(session.saved().meta.shows_win.then(|| Text::Win.into()));
            sentences.extend(
                session
                    .game()
                    .is_over()
                    .then(|| Text::SayOver.with(Value::plain(session.game().score()))),
            );
        }
        cx.announce(sentences);
        cx.mark_changed();
    }

    /// Before the first help in a game with much at stake, says what it costs, with a button for `action`.
    fn must_tell_first(
        &mut self,
        help: Text,
        action: &'static str,
        cx: &mut Context<Game>,
    ) -> bool {
        let id = cx.session().saved().meta.id;
        let must_tell =
            cx.session().saved().has_much_at_stake() && self.told.replace(id) != Some(id);
        if must_tell {
            cx.close_panel();
            cx.notices.ask(
                Notice::new(Text::WillAssist.with(help))
                    .button(Text::GoAhead, action)
                    .passing(),
            );
        } else {
            cx.notices.withdraw(Text::WillAssist);
        }
        must_tell
    }
}

/// Says why, if the coach has no advice in this game.
fn coach_objects(cx: &mut Context<Game>) -> bool {
    let objection = match Engine::of(&cx.shell).check().and(admit(cx.game())) {
        Err(objection) => objection.into(),
        Ok(()) if cx.game().is_over() && cx.game().board().is_stuck() => {
            Phrase::from(Text::ReasonOver)
        }
        Ok(()) if cx.session().saved().meta.has_ended_early => Phrase::from(Text::Over),
        Ok(()) => return false,
    };
    cx.close_panel();
    cx.notices
        .add(Notice::new(Text::CoachObjects.with(objection)).passing());
    true
}

fn announce_finish(cx: &mut Context<Game>) {
    if let Some(sentences) = cx.session().saved().spoken_result() {
        cx.announce(sentences);
    }
}

fn announce_position(news: Text, cx: &mut Context<Game>) {
    cx.announce([vec![news.into()], speech::position(cx.game())].concat());
}
