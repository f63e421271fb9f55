//! One `<game-snake>`: it takes inputs and ticks, and then tells the view and the page.

use super::clock::Clock;
use super::config::Config;
use super::session::Session;
use super::snapshots::Snapshots;
use super::view::View;
use super::{absence, speech};
use crate::snake::{End, Game};
use crate::web::app::Link;
use crate::web::attributes::Attributes;
use crate::web::controls::{Send, Strokes};
use crate::web::frame::{Content, Frame};
use crate::web::handles::Listeners;
use crate::web::input::Input;
use crate::web::notices::Notice;
use crate::web::settings::SPEECH;
use crate::web::shell::Shell;
use crate::web::store::Store;
use crate::web::words::Words;
use std::rc::Rc;
use wasm_bindgen::JsValue;

const CONTENT: Content =
    Content { markup: asset!("snake.html"), styles: asset!("snake.css"), strokes: Strokes::Many, has_pad: true };

pub struct Player {
    pub frame: Frame,
    pub session: Session,
    view: View,
    clock: Clock,
    /// The finished game from its start, while it is being watched again.
    rerun: Option<Game>,
    /// The unfinished game that New Game replaced.
    replaced: Option<Game>,
    has_started: bool,
    end_dismissed: bool,
    best: u64,
    snapshots: Snapshots,
    _absence: Listeners,
}

impl Player {
    pub fn new(shell: Shell, link: Link<Self>) -> Self {
        let mut attributes = Attributes::of(shell.host());
        let session = Session::resume(Store::open(&shell), Config::read(&mut attributes));
        let ticked = link.clone();
        let clock = Clock::new(&shell, move |now| _ = ticked.update(|player| player.run_frame(now)));
        let send: Send = Rc::new(move |input| link.update(|player| player.handle(input)) == Some(true));
        let mut frame = Frame::new(shell, &CONTENT, send.clone());
        frame.configure(attributes);
        let mut player = Self {
            view: View::new(&frame.root),
            _absence: absence::listen(&frame.territory(), &send),
            rerun: None,
            replaced: None,
            has_started: false,
            end_dismissed: false,
            best: 0,
            snapshots: Snapshots::default(),
            frame,
            session,
            clock,
        };
        player.show_game();
        player
    }

    /// Follows a change of attributes.
    pub fn configure(&mut self) {
        let mut attributes = Attributes::of(self.frame.shell.host());
        let config = Config::read(&mut attributes);
        self.frame.configure(attributes);
        if config != self.session.config || self.frame.store.prefix() != self.session.store.prefix() {
            let store = self.frame.store.clone();
            self.change_game(|session| *session = Session::resume(store, config));
        }
    }

    pub fn set_language(&mut self, words: Words) {
        self.frame.set_language(words);
        self.draw();
    }

    /// Returns whether the input means anything here.
    pub fn handle(&mut self, input: Input) -> bool {
        let has_ended = self.session.game.end().is_some();
        match input {
            Input::Steer(direction) => {
                self.session.game.turn(direction);
                self.start();
            }
            Input::Pause if self.clock.is_running() => self.pause(),
            Input::Pause if self.session.is_visit => self.watch(),
            Input::Pause if has_ended => self.new_game(),
            Input::Pause => self.start(),
            Input::Dismiss if self.clock.is_running() => self.pause(),
            Input::Dismiss if has_ended && !self.end_dismissed => {
                self.end_dismissed = true;
                self.draw();
            }
            Input::Absent => self.pause(),
            Input::NewGame => self.new_game(),
            Input::BringBack => self.replace(true),
            Input::Leave => self.change_game(Session::go_home),
            Input::Watch => self.watch(),
            Input::Open(panel @ ("menu" | "help" | "share")) => {
                self.pause();
                self.frame.shell.open_menu(panel, &JsValue::UNDEFINED);
            }
            Input::ReadBoard => self.announce(self.status(), true),
            Input::Refresh => {
                self.frame.apply_settings();
                if !self.clock.is_running() && self.session.is_stale() {
                    self.change_game(Session::go_home);
                }
            }
            _ => return self.frame.handle(input),
        }
        true
    }

    pub fn start(&mut self) {
        if !self.clock.is_running() && self.session.game.end().is_none() && !self.session.is_visit {
            self.has_started = true;
            self.clock.start();
            self.show_status();
        }
    }

    /// Stops the game, or a rerun of it.
    pub fn pause(&mut self) {
        let was_running = self.clock.is_running();
        self.clock.stop();
        self.session.save();
        if self.rerun.take().is_some() {
            self.view.show(&self.session.game);
            self.draw();
        } else if was_running {
            self.show_status();
        }
    }

    /// One tick by hand. Returns whether there was one.
    pub fn step(&mut self) -> bool {
        let may_tick = !self.clock.is_running() && self.session.game.end().is_none() && !self.session.is_visit;
        if may_tick {
            let was_ready = !std::mem::replace(&mut self.has_started, true);
            self.tick();
            self.finish_ticks();
            if was_ready {
                self.draw();
            }
        }
        may_tick
    }

    fn speed(&self) -> f64 {
        self.rerun.as_ref().unwrap_or(&self.session.game).speed()
    }

    fn run_frame(&mut self, now: f64) {
        let ticks_before = self.session.game.ticks();
        while self.clock.take_tick(now, self.speed()) {
            if self.rerun.is_some() { self.tick_rerun() } else { self.tick() }
        }
        self.clock.wait(now, self.speed());
        if self.session.game.ticks() != ticks_before {
            self.finish_ticks();
        }
    }

    fn tick(&mut self) {
        let moved = self.session.game.tick();
        if self.session.game.end().is_some() {
            self.clock.stop();
        }
        let Some(diff) = moved else { return self.view.draw_heading(&self.session.game) };
        self.view.apply(diff, &self.session.game);
        self.snapshots.follow(diff);
        if diff.vacated.is_none() {
            self.session.save();
            self.frame.withdraw("replaced");
            self.draw();
            self.announce("ate", false);
        }
    }

    /// Tells the page, once for however many ticks a frame had.
    fn finish_ticks(&mut self) {
        let Some(end) = self.session.game.end() else { return self.emit("game-change") };
        self.session.save();
        self.show_status();
        if end == End::Full {
            self.emit("game-win");
        }
        self.emit("game-over");
    }

    fn watch(&mut self) {
        self.view.show(self.rerun.insert(self.session.game.rewound()));
        self.clock.start();
        self.draw();
    }

    fn tick_rerun(&mut self) {
        match self.rerun.as_mut().and_then(|rerun| Some((rerun.tick_like(&self.session.game)?, rerun))) {
            Some((diff, rerun)) => self.view.apply(diff, rerun),
            None => self.pause(),
        }
    }

    pub fn new_game(&mut self) {
        self.replace(false);
    }

    fn replace(&mut self, brings_back: bool) {
        let (game, mut old) = (self.replaced.take_if(|_| brings_back), None);
        self.change_game(|session| old = Some(session.replace(game)));
        if let Some(old) = old.filter(|old| !brings_back && old.level() > 0 && old.end().is_none()) {
            self.replaced = Some(old);
            self.frame.notify(Notice { action: Some("bring-back"), ..Notice::new("replaced") });
        } else if brings_back {
            self.frame.withdraw("replaced");
        }
    }

    /// Lets `change` swap in another game, then shows that one.
    pub fn change_game(&mut self, change: impl FnOnce(&mut Session)) {
        let was_visiting = self.session.is_visit;
        self.session.save();
        change(&mut self.session);
        self.session.save();
        self.frame.refocus();
        self.show_game();
        self.show_status();
        if was_visiting && !self.session.is_visit {
            self.emit("game-link-close");
        }
    }

    fn show_game(&mut self) {
        let game = &self.session.game;
        self.clock.stop();
        (self.rerun, self.has_started, self.end_dismissed) = (None, game.ticks() > 0, false);
        self.snapshots = Snapshots::of(game);
        self.view.show(game);
        self.draw();
    }

    fn show_status(&mut self) {
        self.draw();
        self.announce(self.status(), self.session.game.end().is_none());
        self.emit("game-change");
    }

    /// Brings everything but the field up to date.
    fn draw(&mut self) {
        let (status, is_visit, is_rerun) = (self.status(), self.session.is_visit, self.rerun.is_some());
        let has_ended = self.session.game.end().is_some();
        self.best = self.session.best();
        self.frame.root.find(".best").update_text(&self.best.to_string());
        self.frame.root.find(".cause").update_text(&speech::cause(&self.frame.words, &self.session.game));
        self.frame.show_conditionals(&|condition| match condition {
            "home" => !is_visit,
            "away" => is_visit,
            "rerun" => is_rerun,
            "message" => (has_ended || is_visit) && !is_rerun && !self.end_dismissed,
            "can-share" => !is_visit && self.frame.shell.has_menu(),
            _ => condition == status && (has_ended || !is_visit),
        });
        let (button, is_running) = (self.frame.root.find("[data-action=pause]"), self.clock.is_running());
        let label = self.frame.words.get(if is_running { "pause" } else { "play" });
        button.flag("data-playing", is_running);
        button.set("aria-label", &label);
        button.set("title", &label);
        if let Some(damage) = self.session.damage.take() {
            self.frame.complain(Notice { cause: Some(damage), ..Notice::new("unreadable-save") });
        }
        self.frame.check_storage(None);
    }

    /// Says where the head is too, if asked or set to.
    fn announce(&mut self, event: &str, with_head: bool) {
        let with_head = with_head || SPEECH.value(&self.frame.store) == "full";
        self.frame.speaker.say(speech::news(&self.frame.words, &self.session.game, event, with_head));
    }

    fn status(&self) -> &'static str {
        match self.session.game.end() {
            Some(End::Full) => "won",
            Some(_) => "over",
            None if self.clock.is_running() && self.rerun.is_none() => "running",
            None if self.has_started => "paused",
            None => "ready",
        }
    }

    fn emit(&self, name: &'static str) {
        self.frame.shell.emit(name, self.state());
    }

    pub fn state(&self) -> JsValue {
        self.snapshots.take(&self.session.game, self.best, self.status())
    }
}
