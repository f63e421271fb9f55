//! Snake's part of the loop: it runs the clock, turns inputs into actions, and plays replays.

use super::hud::{Hud, Showing};
use super::message::{SnakeEffect, SnakeInput, SnakeMessage};
use super::save::{Action, Outcome, is_playable};
use super::screen::SnakeScreen;
use super::shortcuts::{self, Shortcuts};
use super::speech;
use crate::app::context::Context;
use crate::app::controller::Controller;
use crate::app::effect::Effect;
use crate::app::input::Input;
use crate::app::look::is_still;
use crate::app::panels::panel::Panel;
use crate::app::result::ResultWords;
use crate::app::update::App;
use crate::session::settings::Speech;
use crate::session::{Command, Event, NextStep, Saved, Session};
use std::mem::take;
use tilecade::snake::replay::Replay;
use tilecade::snake::ticker::Ticker;
use tilecade::snake::{Diff, End, Game, Status};
use tilecade_words::Text;

pub type SnakeApp = App<Game, SnakeController>;

/// With longer than this to wait, it sleeps, and asks for no frame meanwhile.
const FRAME_MS: f64 = 16.0;

#[derive(Default)]
pub struct SnakeController {
    ticker: Ticker,
    /// A game that is being watched again. The session's own game waits behind it.
    replay: Option<Replay>,
    /// It keeps level with the player, tick for tick.
    rival: Option<Replay>,
    has_started: bool,
    /// What the present update has done to the field. An update has one tick at most.
    drawing: Option<SnakeEffect>,
    /// The time of the frame that the present update is for.
    frame: Option<f64>,
    /// The game has had a tick in the present frame. The page hears of them all at once.
    has_ticked: bool,
}

impl Controller<Game> for SnakeController {
    type Setup = ();
    type Screen<'a> = SnakeScreen<'a>;
    type PanelScreen = Shortcuts;

    fn new((): (), cx: &mut Context<Game>) -> Self {
        let mut controller = Self::default();
        controller.show_game(cx);
        controller
    }

    fn input(&mut self, input: Input<SnakeInput>, cx: &mut Context<Game>) -> bool {
        match input {
            Input::Steer(_) | Input::Dismiss if self.replay.is_some() => self.end_replay(cx),
            Input::Steer(direction) => {
                if is_playable(cx.session()) {
                    cx.play(Action::Steer(direction));
                    self.start(self.has_started, cx);
                }
            }
            Input::Pause | Input::Dismiss if self.ticker.is_running() => self.pause(cx),
            Input::Pause => self.go_on(cx),
            Input::ReadBoard => self.announce_status(cx),
            // It waits for the answer to that question.
            Input::Finish => {
                self.pause(cx);
                return false;
            }
            Input::Own(shortcut) => shortcuts::take(shortcut, cx),
            _ => return false,
        }
        true
    }

    fn update(&mut self, message: SnakeMessage, cx: &mut Context<Game>) {
        match message {
            SnakeMessage::Frame(time) => self.run_frame(time, cx),
            SnakeMessage::Seek(tick) => {
                if let Some(replay) = &mut self.replay {
                    replay.seek(tick);
                    self.drawing = Some(SnakeEffect::Show);
                    self.stop_clock(cx);
                }
            }
            SnakeMessage::CanvasChanged => cx.emit_own(SnakeEffect::Repaint),
            SnakeMessage::Start => self.start(false, cx),
            SnakeMessage::Step => self.step(cx),
        }
    }

    /// Stops the game, or a replay.
    fn pause(&mut self, cx: &mut Context<Game>) {
        let was_running = self.status(cx.session()) == Status::Running;
        self.stop_clock(cx);
        cx.run(Command::Pause);
        if was_running {
            self.announce_change(cx);
        }
    }

    fn replay(&mut self, saved: Saved<Game>, cx: &mut Context<Game>) {
        self.pause(cx);
        cx.return_to_board();
        self.replay = Some(Replay::of(saved.game.clone()));
        self.drawing = Some(SnakeEffect::Show);
        cx.run(Command::Watch(Some(Box::new(saved))));
        self.start_clock(false, cx);
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            // A script's turn puts the game being played back on the screen.
            Event::Played(..) if self.replay.is_some() => self.show_game(cx),
            Event::Played(_, Outcome::TurnQueued) if !self.ticker.is_running() => {
                cx.emit_own(SnakeEffect::TouchEnds);
            }
            &Event::Played(_, Outcome::Moved(diff)) => self.follow_tick(diff, cx),
            Event::Played(_, Outcome::Crashed) => cx.emit_own(SnakeEffect::Crash),
            Event::Ended => {
                self.stop_clock(cx);
                self.announce_change(cx);
            }
            Event::SyncedFromTab(_) => self.show_game(cx),
            Event::GameChanged => {
                self.show_game(cx);
                self.announce_status(cx);
            }
            _ => {}
        }
    }

    fn finish_update(&mut self, cx: &mut Context<Game>) {
        if let Some(drawing) = self.drawing.take() {
            cx.emit_own(drawing);
        }
        if let Some(time) = self.frame.take() {
            self.finish_frame(time, cx);
        }
    }

    fn result(&self, session: &Session<Game>) -> Option<ResultWords> {
        let saved = session.saved();
        if is_playable(session) || self.replay.is_some() || saved.meta.end_dismissed {
            return None;
        }
        let cause = if saved.meta.has_ended_early {
            Text::FinishedEarly
        } else {
            speech::cause(&saved.game)
        };
        Some(ResultWords {
            has_own_next_step: false,
            verdict: saved.verdict(),
            cause: cause.into(),
        })
    }

    fn score(&self, session: &Session<Game>) -> u64 {
        self.shown(session).score()
    }

    fn screen<'a>(&'a self, cx: &'a Context<Game>) -> SnakeScreen<'a> {
        let session = cx.session();
        // Once the player's game is over, the rival's is given whole, so that there is one figure for it.
        let is_over = session.saved().progress().is_over;
        let rival = self.rival.as_ref();
        let rival = rival.map(|rival| if is_over { &rival.original } else { &rival.now });
        let replay = self.replay.as_ref();
        let showing = Showing {
            game: self.shown(session),
            status: self.status(session),
            is_replay: replay.is_some(),
            rival: self.rival.as_ref().map(|rival| &rival.original),
            ticker: &self.ticker,
        };
        SnakeScreen {
            game: session.game(),
            best: session.best(),
            daily: session.daily().on_screen.as_ref(),
            status: showing.status,
            shown: showing.game,
            rival,
            ghost: if is_over || replay.is_some() {
                None
            } else {
                rival
            },
            seeker: replay.map(|replay| (replay.now.ticks(), replay.original.ticks())),
            hud: Hud::of(session, &showing),
        }
    }

    fn panel_screen(&self, cx: &Context<Game>) -> Option<Shortcuts> {
        let Panel::Choices = cx.panels.front()? else {
            return None;
        };
        Some(Shortcuts::of(cx.session()))
    }
}

impl SnakeController {
    /// What Space does while nothing moves.
    fn go_on(&mut self, cx: &mut Context<Game>) {
        let session = cx.session();
        if let Some(replay) = &mut self.replay {
            if replay.now.ticks() == replay.original.ticks() {
                replay.seek(0);
                self.drawing = Some(SnakeEffect::Show);
            }
            self.start_clock(false, cx);
        } else if is_playable(session) {
            self.start(self.has_started, cx);
        } else if matches!(session.next_step(), NextStep::NewGame | NextStep::Retry) {
            cx.run(Command::Restart);
        } else {
            // A result that is still to be sent must not go with one more press of Space.
            self.replay(session.saved().clone(), cx);
        }
    }

    fn start(&mut self, with_count: bool, cx: &mut Context<Game>) {
        if is_playable(cx.session()) && self.status(cx.session()) != Status::Running {
            self.end_replay(cx);
            self.has_started = true;
            self.start_clock(with_count, cx);
            self.announce_change(cx);
        }
    }

    fn start_clock(&mut self, with_count: bool, cx: &mut Context<Game>) {
        self.ticker.jumps = is_still(cx.session().settings(), cx.device);
        self.ticker.start(with_count);
        cx.emit_own(SnakeEffect::AskForFrame);
    }

    /// It asks for one more frame, in which the snake comes to rest.
    fn stop_clock(&mut self, cx: &mut Context<Game>) {
        if self.ticker.is_running() {
            self.ticker.stop();
            cx.emit_own(SnakeEffect::AskForFrame);
        }
    }

    /// One tick by hand.
    fn step(&mut self, cx: &mut Context<Game>) {
        if self.ticker.is_running() || !is_playable(cx.session()) {
            return;
        }
        self.end_replay(cx);
        self.has_started = true;
        if cx.play(Action::Tick) {
            cx.emit(Effect::Taken);
        }
    }

    fn run_frame(&mut self, time: f64, cx: &mut Context<Game>) {
        self.frame = Some(time);
        let speed = self.shown(cx.session()).speed();
        if !self.ticker.take_tick(time, speed) {
            return;
        }
        let Some(replay) = &mut self.replay else {
            if !cx.play(Action::Tick) {
                self.stop_clock(cx);
            }
            return;
        };
        match replay.tick() {
            Some(diff) => self.drawing = Some(SnakeEffect::ReplayTick(diff)),
            // Another game's replay stays, to be shared, until it is closed.
            None if cx.session().is_watching_another() => self.stop_clock(cx),
            None => self.end_replay(cx),
        }
    }

    fn finish_frame(&mut self, time: f64, cx: &mut Context<Game>) {
        let speed = self.shown(cx.session()).speed();
        // The field follows each tick with the game as that tick left it, so each has a message of its own.
        let is_another_due = self.ticker.clone().take_tick(time, speed);
        if is_another_due {
            return cx.send_next(SnakeMessage::Frame(time));
        }
        if take(&mut self.has_ticked) {
            cx.mark_changed();
        }
        cx.emit_own(SnakeEffect::Paint(self.ticker.progress(time, speed)));
        let idle_time = self.ticker.idle_time(time, speed);
        if idle_time > FRAME_MS {
            // To wake early would be to paint the same again.
            cx.emit_own(SnakeEffect::Sleep(idle_time.ceil() as u32));
        } else if self.ticker.is_running() {
            cx.emit_own(SnakeEffect::AskForFrame);
        }
    }

    fn follow_tick(&mut self, diff: Diff, cx: &mut Context<Game>) {
        // A field that is drawn outright has this tick already.
        if self.drawing.is_none() {
            self.drawing = Some(SnakeEffect::Tick {
                player: diff,
                rival: self.rival.as_mut().and_then(Replay::tick),
            });
        } else if let Some(rival) = &mut self.rival {
            rival.seek(cx.game().ticks());
        }
        if diff.vacated.is_none() {
            cx.withdraw(&[Text::Archived]);
            let with_head = cx.session().settings().get::<Speech>() == Speech::Full;
            cx.announce(speech::news(cx.game(), Text::SaySnakeAte, with_head));
        }
        if self.frame.is_some() {
            self.has_ticked = true;
        } else {
            cx.mark_changed();
        }
    }

    fn shown<'a>(&'a self, session: &'a Session<Game>) -> &'a Game {
        match &self.replay {
            Some(replay) => &replay.now,
            None => session.game(),
        }
    }

    /// Puts the session's game on the field, at rest.
    fn show_game(&mut self, cx: &mut Context<Game>) {
        self.stop_clock(cx);
        let saved = cx.session().saved();
        let rival = saved.meta.origin.rival();
        self.rival = rival.and_then(|rival| rival.game().ok()).map(Replay::of);
        if let Some(rival) = &mut self.rival {
            rival.seek(saved.game.ticks());
        }
        self.replay = None;
        self.has_started = saved.game.ticks() > 0;
        self.drawing = Some(SnakeEffect::Show);
    }

    fn end_replay(&mut self, cx: &mut Context<Game>) {
        if self.replay.is_some() {
            cx.run(Command::Watch(None));
            self.show_game(cx);
        }
    }

    fn status(&self, session: &Session<Game>) -> Status {
        match session.game().end() {
            Some(End::Full) => Status::Won,
            Some(_) => Status::Over,
            None if session.saved().meta.has_ended_early => Status::Over,
            None if self.ticker.is_running() && self.replay.is_none() => Status::Running,
            None if self.has_started => Status::Paused,
            None => Status::Ready,
        }
    }

    fn announce_change(&self, cx: &mut Context<Game>) {
        self.announce_status(cx);
        cx.mark_changed();
    }

    fn announce_status(&self, cx: &mut Context<Game>) {
        if let Some(replay) = &self.replay {
            return cx.announce(speech::news(&replay.now, Text::SayScore, true));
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
