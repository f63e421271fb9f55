//! The Snake screen: it runs the clock, turns inputs into actions, and follows the session's events.

use super::Button;
use super::clock::Clock;
use super::field::Field;
use super::snapshots::Snapshots;
use crate::message::Text;
use crate::session::input::Input;
use crate::session::settings::Speech;
use crate::session::{Command, Event, Saved, Session};
use crate::snake::kept::{Action, Outcome};
use crate::snake::{End, Game, speech};
use crate::web::context::Context;
use crate::web::frame::Conditionals;
use crate::web::playable::View;
use wasm_bindgen::JsValue;

/// The element's `state.status`.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Status {
    Ready,
    Running,
    Paused,
    Over,
    Won,
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    Ready,
    Paused,
    Rerun,
    Result,
    Won,
    Over,
}

/// A game that is being watched again. The session's own game waits behind it.
struct Rerun {
    original: Game,
    now: Game,
}

pub struct FieldView {
    field: Field,
    clock: Clock,
    rerun: Option<Rerun>,
    has_started: bool,
    snapshots: Snapshots,
    conditionals: Conditionals<Condition>,
    /// Whether the pause button was last drawn as running, and what the message gave as the cause.
    worded: Option<(bool, Text)>,
}

/// Someone else's game cannot be played on, as its turns are all that makes it theirs.
fn is_playable(session: &Session<Game>) -> bool {
    session.game().end().is_none() && session.saved().standing().ledger.is_some()
}

impl View<Game> for FieldView {
    fn new(cx: &mut Context<Game>) -> Self {
        let mut view = Self {
            field: Field::new(&cx.root),
            clock: Clock::new(&cx.shell, cx.callback(Self::run_frame)),
            rerun: None,
            has_started: false,
            snapshots: Snapshots::default(),
            conditionals: Conditionals::new(&cx.root),
            worded: None,
        };
        view.show(cx.game());
        view
    }

    fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        match input {
            Input::Steer(_) | Input::Dismiss if self.rerun.is_some() => self.end_rerun(cx),
            Input::Steer(direction) if is_playable(cx.session()) => {
                cx.play(Action::Steer(direction));
                self.start(cx);
            }
            Input::Steer(_) => {}
            Input::Pause | Input::Dismiss if self.clock.is_running() => self.pause(cx),
            Input::Pause if self.rerun.is_some() => self.clock.start(),
            Input::Pause if is_playable(cx.session()) => self.start(cx),
            Input::Pause if cx.session().slot().is_own() => cx.run(Command::NewGame),
            Input::Pause => self.press(Button::Watch, cx),
            Input::ReadBoard => self.announce_status(cx),
            Input::Menu | Input::Help | Input::Share | Input::Files => {
                self.pause(cx);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn press(&mut self, Button::Watch: Button, cx: &mut Context<Game>) {
        self.replay(cx.session().saved().clone(), cx);
    }

    /// Stops the game, or a rerun.
    fn pause(&mut self, cx: &mut Context<Game>) {
        let was_running = self.status(cx.game()) == Status::Running;
        self.clock.stop();
        cx.run(Command::Pause);
        if was_running {
            self.announce_change(cx);
        }
    }

    fn replay(&mut self, Saved { game, .. }: Saved<Game>, cx: &mut Context<Game>) {
        self.pause(cx);
        cx.close_panel();
        self.field.show(&self.rerun.insert(Rerun { now: game.rewound(), original: game }).now);
        self.clock.start();
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            Event::Played(_, Outcome::Moved(diff)) => {
                self.field.apply(*diff, cx.game());
                self.snapshots.follow(*diff);
                cx.mark_changed();
                if diff.vacated.is_none() {
                    cx.notices.withdraw(Text::Filed);
                    let with_head = cx.session().settings().get::<Speech>() == Speech::Full;
                    cx.announce(speech::news(cx.game(), Text::SaySnakeAte, with_head));
                }
            }
            Event::Played(_, Outcome::Crashed) => self.field.draw_heading(cx.game()),
            Event::Ended => {
                self.clock.stop();
                self.announce_change(cx);
            }
            Event::Followed(game) => {
                self.clock.stop();
                self.show(game);
            }
            Event::Swapped => {
                self.clock.stop();
                self.show(cx.game());
                self.announce_status(cx);
            }
            _ => {}
        }
    }

    fn draw(&mut self, cx: &Context<Game>) {
        let (session, is_rerun, is_running) = (cx.session(), self.rerun.is_some(), self.clock.is_running());
        let (status, is_live) = (self.status(cx.game()), is_playable(session) && !is_rerun);
        self.conditionals.show(|condition| match condition {
            Condition::Ready => is_live && status == Status::Ready,
            Condition::Paused => is_live && status == Status::Paused,
            Condition::Rerun => is_rerun,
            Condition::Result => !is_live && !is_rerun && !session.saved().facts.end_dismissed,
            Condition::Won => status == Status::Won,
            Condition::Over => status == Status::Over,
        });
        let cause = speech::cause(cx.game());
        if self.worded.replace((is_running, cause)) != self.worded {
            cx.root.find(".cause").set_text(&cx.words().say(cause));
            let label = cx.words().say(if is_running { Text::Pause } else { Text::Play });
            let button = cx.root.find("[data-action=pause]");
            button.flag("data-playing", is_running);
            button.find("span").set_text(&label);
            button.set("title", &label);
        }
    }

    fn translate(&mut self, _: &Context<Game>) {
        self.worded = None;
    }

    fn score(&self, session: &Session<Game>) -> u64 {
        self.shown(session).score()
    }

    fn state(&self, session: &Session<Game>) -> JsValue {
        self.snapshots.take(session.game(), session.best(), self.status(session.game()).into())
    }
}

impl FieldView {
    pub fn start(&mut self, cx: &mut Context<Game>) {
        if is_playable(cx.session()) && self.status(cx.game()) != Status::Running {
            self.end_rerun(cx);
            self.has_started = true;
            self.clock.start();
            self.announce_change(cx);
        }
    }

    /// One tick by hand. Returns whether there was one.
    pub fn step(&mut self, cx: &mut Context<Game>) -> bool {
        let may_tick = !self.clock.is_running() && is_playable(cx.session());
        if may_tick {
            self.end_rerun(cx);
            self.has_started = true;
        }
        may_tick && cx.play(Action::Tick)
    }

    fn run_frame(&mut self, now: f64, cx: &mut Context<Game>) {
        while self.clock.take_tick(now, self.shown(cx.session()).speed()) {
            match &mut self.rerun {
                Some(Rerun { original, now }) => match now.tick_like(original) {
                    Some(diff) => self.field.apply(diff, now),
                    None => self.end_rerun(cx),
                },
                None if cx.play(Action::Tick) => {}
                None => self.clock.stop(),
            }
        }
        self.clock.wait(now, self.shown(cx.session()).speed());
    }

    fn shown<'a>(&'a self, session: &'a Session<Game>) -> &'a Game {
        self.rerun.as_ref().map_or(session.game(), |rerun| &rerun.now)
    }

    fn show(&mut self, game: &Game) {
        (self.rerun, self.has_started, self.snapshots) = (None, game.ticks() > 0, Snapshots::of(game));
        self.field.show(game);
    }

    fn end_rerun(&mut self, cx: &Context<Game>) {
        if self.rerun.take().is_some() {
            self.clock.stop();
            self.field.show(cx.game());
        }
    }

    fn status(&self, game: &Game) -> Status {
        match game.end() {
            Some(End::Full) => Status::Won,
            Some(_) => Status::Over,
            None if self.clock.is_running() && self.rerun.is_none() => Status::Running,
            None if self.has_started => Status::Paused,
            None => Status::Ready,
        }
    }

    fn announce_change(&self, cx: &mut Context<Game>) {
        self.announce_status(cx);
        cx.mark_changed();
    }

    fn announce_status(&self, cx: &mut Context<Game>) {
        let headline = match self.status(cx.game()) {
            Status::Ready => Text::SaySnakeReady,
            Status::Running => Text::SaySnakeRunning,
            Status::Paused => Text::SaySnakePaused,
            Status::Over => Text::SaySnakeOver,
            Status::Won => Text::SaySnakeWon,
        };
        cx.announce(speech::news(cx.game(), headline, true));
    }
}
