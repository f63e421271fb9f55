//! The Snake screen: it runs the clock, turns inputs into actions, and follows the session's events.

use super::Button;
use super::clock::Clock;
use super::hud::{Hud, Scene, is_playable};
use super::snapshots::Snapshots;
use crate::session::input::Input;
use crate::session::options::Variant;
use crate::session::settings::Speech;
use crate::session::{Command, Event, NextStep, Opponent, Saved, Session};
use crate::snake::save::{Action, Outcome};
use crate::snake::speech;
use crate::web::context::Context;
use crate::web::handles::{Listeners, Measure};
use crate::web::playable::View;
use tilecade::snake::replay::Replay;
use tilecade::snake::{Diff, End, Game, Rules, Status};
use tilecade::web::snake::Field;
use tilecade_words::Text;
use wasm_bindgen::JsValue;

pub struct FieldView {
    field: Field,
    hud: Hud,
    clock: Clock,
    /// A game that is being watched again. The session's own game waits behind it.
    rerun: Option<Replay>,
    /// It keeps level with the player, tick for tick.
    rival: Option<Replay>,
    has_started: bool,
    snapshots: Snapshots,
    _listeners: Listeners,
    _measure: Measure,
}

impl View<Game> for FieldView {
    fn new(cx: &mut Context<Game>) -> Self {
        let (hud, mut listeners) = (Hud::new(&cx.root), Listeners::new(&cx.shell));
        listeners.add(
            &hud.slider,
            "input",
            cx.callback(|view, _: web_sys::Event, _| view.seek()),
        );
        // Each ink has a transition, which tells when its colour changes.
        let refresh = cx.callback(|view, _: web_sys::Event, _| view.field.refresh());
        listeners.add(&cx.root.find(".inks"), "transitionend", refresh);
        let mut view = Self {
            field: Field::new(&cx.root, cx.game()),
            clock: Clock::new(&cx.shell, cx.callback(Self::run_frame)),
            rerun: None,
            rival: None,
            has_started: false,
            snapshots: Snapshots::default(),
            hud,
            _listeners: listeners,
            _measure: Measure::new(
                &cx.shell,
                &cx.root.find("canvas"),
                cx.callback(|view, (), _| view.field.refresh()),
            ),
        };
        view.show(cx.session());
        view
    }

    fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        match input {
            Input::Steer(_) if self.hud.slider.holds_focus() => return false,
            Input::Steer(_) | Input::Dismiss if self.rerun.is_some() => self.end_rerun(cx),
            Input::Steer(direction) if is_playable(cx.session()) => {
                cx.play(Action::Steer(direction));
                self.start(self.has_started, cx);
            }
            Input::Steer(_) => {}
            Input::Pause | Input::Dismiss if self.clock.is_running() => self.pause(cx),
            Input::Pause if self.rerun.is_some() => self.resume_rerun(cx),
            Input::Pause if is_playable(cx.session()) => self.start(self.has_started, cx),
            // A result that is still to be sent must not go with one more press of Space.
            Input::Pause
                if matches!(
                    cx.session().next_step(),
                    NextStep::NewGame | NextStep::Retry
                ) =>
            {
                cx.run(Command::Restart)
            }
            Input::Pause => self.press(Button::Watch, cx),
            Input::ReadBoard => self.announce_status(cx),
            Input::Menu | Input::Help | Input::Share | Input::Files | Input::Finish => {
                self.pause(cx);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn press(&mut self, button: Button, cx: &mut Context<Game>) {
        match button {
            Button::Watch => self.replay(cx.session().saved().clone(), cx),
            Button::Reference => cx.run(Command::Choose(Rules::default())),
            Button::Starter => cx.run(Command::Choose(Rules::starter(
                cx.session().platform().is_upright,
            ))),
            Button::RaceBest => {
                if let Some(best) = cx.session().best_run_of(cx.session().suggested_variant()) {
                    cx.run(Command::Race(best.game, Opponent::OwnBest));
                }
            }
        }
    }

    /// Stops the game, or a rerun.
    fn pause(&mut self, cx: &mut Context<Game>) {
        let was_running = self.status(cx.session()) == Status::Running;
        self.clock.stop();
        cx.run(Command::Pause);
        if was_running {
            self.announce_change(cx);
        }
    }

    fn replay(&mut self, saved: Saved<Game>, cx: &mut Context<Game>) {
        self.pause(cx);
        cx.close_panel();
        let game = saved.game.clone();
        cx.run(Command::Watch(Some(Box::new(saved))));
        self.field
            .show(&self.rerun.insert(Replay::of(game)).now, None);
        self.hud.forget();
        self.start_clock(false, cx);
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            // A script's turn puts the game being played back on the screen.
            Event::Played(..) if self.rerun.is_some() => self.show(cx.session()),
            Event::Played(_, Outcome::TurnQueued) if !self.clock.is_running() => {
                self.field.touch_ends()
            }
            Event::Played(_, Outcome::Moved(diff)) if diff.vacated.is_none() => {
                cx.notices.withdraw(Text::Filed);
                let with_head = cx.session().settings().get::<Speech>() == Speech::Full;
                cx.announce(speech::news(cx.game(), Text::SaySnakeAte, with_head));
            }
            Event::Played(_, Outcome::Crashed) => self.field.crash(),
            Event::Ended => {
                self.clock.stop();
                self.keep_rival_level(cx.session());
                self.hud.forget();
                self.announce_change(cx);
            }
            Event::SyncedFromTab(_) => self.show(cx.session()),
            Event::GameChanged => {
                self.show(cx.session());
                self.announce_status(cx);
            }
            Event::Refreshed => self.hud.forget(),
            _ => {}
        }
    }

    fn draw(&mut self, cx: &Context<Game>) {
        let (is_running, is_counting) = (self.clock.is_running(), self.clock.ticker.is_counting());
        let (status, rerun, rival) = (
            self.status(cx.session()),
            self.rerun.as_ref(),
            self.rival.as_ref(),
        );
        self.hud.draw(
            &Scene {
                status,
                is_running,
                is_counting,
                rerun,
                rival,
            },
            cx,
        );
        if self.field.is_stale() {
            self.clock.ask_for_frame();
        }
    }

    fn translate(&mut self, _: &Context<Game>) {
        self.hud.forget();
    }

    fn score(&self, session: &Session<Game>) -> u64 {
        self.shown(session).score()
    }

    fn state(&self, session: &Session<Game>) -> JsValue {
        let rival = self.rival.as_ref().map(|rival| &rival.now);
        self.snapshots.take(
            session.game(),
            session.best(),
            self.status(session).into(),
            rival,
        )
    }
}

impl FieldView {
    pub fn start(&mut self, with_count: bool, cx: &mut Context<Game>) {
        if is_playable(cx.session()) && self.status(cx.session()) != Status::Running {
            self.end_rerun(cx);
            self.has_started = true;
            self.start_clock(with_count, cx);
            self.announce_change(cx);
        }
    }

    fn start_clock(&mut self, with_count: bool, cx: &Context<Game>) {
        self.clock.ticker.jumps = cx.root.computed("--pace").trim() == "0s";
        self.clock.start(with_count);
    }

    /// One tick by hand. Returns whether there was one.
    pub fn step(&mut self, cx: &mut Context<Game>) -> bool {
        let may_tick = !self.clock.is_running() && is_playable(cx.session());
        if may_tick {
            self.end_rerun(cx);
            self.has_started = true;
        }
        may_tick && self.tick(cx)
    }

    /// A frame may hold several ticks, so the field follows each here, while the game is as that tick left it.
    fn tick(&mut self, cx: &mut Context<Game>) -> bool {
        let has_played = cx.play(Action::Tick);
        if let Some(&Outcome::Moved(diff)) = cx.last_diff().filter(|_| has_played) {
            self.follow_tick(diff, cx.game());
            cx.mark_changed();
        }
        has_played
    }

    fn follow_tick(&mut self, diff: Diff, game: &Game) {
        self.field.apply(diff, game);
        self.snapshots.follow(diff);
        if let Some(rival) = &mut self.rival {
            self.field.apply_ghost(rival.tick(), &rival.now);
        }
    }

    fn run_frame(&mut self, time: f64, cx: &mut Context<Game>) {
        while self
            .clock
            .ticker
            .take_tick(time, self.shown(cx.session()).speed())
        {
            match self.rerun.as_mut().map(|rerun| (rerun.tick(), &rerun.now)) {
                Some((Some(diff), game)) => self.field.apply(diff, game),
                Some((None, _)) => self.reach_end_of_rerun(cx),
                None => {
                    if !self.tick(cx) || !is_playable(cx.session()) {
                        self.clock.stop();
                    }
                }
            }
        }
        let game = self.rerun.as_ref().map_or(cx.game(), |rerun| &rerun.now);
        self.field
            .paint(game, self.clock.ticker.progress(time, game.speed()));
        self.clock.wait(time, game.speed());
    }

    fn seek(&mut self) {
        if let Some(rerun) = &mut self.rerun {
            self.clock.stop();
            rerun.seek(self.hud.slider.input().value_as_number() as usize);
            self.field.show(&rerun.now, None);
        }
    }

    fn shown<'a>(&'a self, session: &'a Session<Game>) -> &'a Game {
        self.rerun
            .as_ref()
            .map_or(session.game(), |rerun| &rerun.now)
    }

    fn show(&mut self, session: &Session<Game>) {
        let game = session.game();
        self.clock.stop();
        self.rival = session
            .saved()
            .meta
            .origin
            .rival()
            .and_then(|rival| rival.game().ok())
            .map(Replay::of);
        self.keep_rival_level(session);
        (self.rerun, self.has_started, self.snapshots) =
            (None, game.ticks() > 0, Snapshots::of(game));
        // Once the race is over, the rival is at its last tick, which is no place for a ghost.
        let is_over = session.saved().progress().is_over;
        let ghost = if is_over { None } else { self.rival.as_ref() };
        self.field.show(game, ghost.map(|rival| &rival.now));
        self.hud.forget();
    }

    /// Once the player's game is over, the rival's is shown whole, so that there is one figure for it.
    fn keep_rival_level(&mut self, session: &Session<Game>) {
        let is_over = session.saved().progress().is_over;
        if let Some(rival) = &mut self.rival {
            rival.seek(if is_over {
                usize::MAX
            } else {
                session.game().ticks()
            });
        }
    }

    fn resume_rerun(&mut self, cx: &Context<Game>) {
        if let Some(rerun) = &mut self.rerun
            && rerun.now.ticks() == rerun.original.ticks()
        {
            rerun.seek(0);
            self.field.show(&rerun.now, None);
        }
        self.start_clock(false, cx);
    }

    /// The game on the screen goes back to its result. Any other stays, to be shared, until it is closed.
    fn reach_end_of_rerun(&mut self, cx: &mut Context<Game>) {
        if cx.session().is_watching_another() {
            self.clock.stop();
        } else {
            self.end_rerun(cx);
        }
    }

    fn end_rerun(&mut self, cx: &mut Context<Game>) {
        if self.rerun.is_some() {
            cx.run(Command::Watch(None));
            self.show(cx.session());
        }
    }

    fn status(&self, session: &Session<Game>) -> Status {
        match session.game().end() {
            None if session.saved().meta.has_ended_early => Status::Over,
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
        if let Some(rerun) = &self.rerun {
            return cx.announce(speech::news(&rerun.now, Text::SayScore, true));
        }
        if let Some(sentences) = cx.session().saved().spoken_result() {
            return cx.announce(sentences);
        }
        let headline = match self.status(cx.session()) {
            Status::Ready => Text::SaySnakeReady,
            Status::Running => Text::SaySnakeRunning,
            Status::Paused => Text::SaySnakePaused,
            Status::Over => Text::SaySnakeOver,
            Status::Won => Text::SaySnakeWon,
        };
        cx.announce(speech::news(cx.game(), headline, true));
    }
}
