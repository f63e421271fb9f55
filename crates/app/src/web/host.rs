//! One game in a page. Whatever comes in becomes a command for the session, and the session's events go
//! out to the view, the panels, the notices and the page.

use super::app::{App, Link, Settle, after_update};
use super::context::Context;
use super::controls::{self, HeldKey, Presence};
use super::dom::Node;
use super::frame::Frame;
use super::handles::{Listeners, Task};
use super::look::{self, Look};
use super::notices::Notice;
use super::panels::{self, Reply};
use super::playable::{Playable, View};
use super::shell::{PageEvent, Shell};
use super::{feedback, import};
use crate::session::input::Input;
use crate::session::options::{Chosen, complaints};
use crate::session::settings::Sound;
use crate::session::{Command, Config, Cue, Event, Platform, Session};
use std::rc::Rc;
use tilecade::options::Options;
use tilecade_words::{Error, Text};
use wasm_bindgen::JsValue;

pub struct Host<G: Playable> {
    pub view: G::View,
    pub cx: Context<G>,
    pub(super) frame: Frame,
    look: Look,
    listeners: Listeners,
    pub(super) presence: Presence,
    pub(super) held: HeldKey,
    /// The bad attributes already reported, so that each is reported once.
    reported: Vec<Error>,
    /// The game that a notice offers to continue.
    pub(super) played_on: Option<u64>,
    /// What the player asked for while a game was being read.
    early_inputs: Vec<Input>,
    /// A file that is being read.
    pub(super) reading: Option<Task>,
}

impl<G: Playable> Host<G> {
    /// Fills the shell's shadow root.
    pub fn mount(shell: Shell, platform: Platform) -> App<Self> {
        let app = App::new(|link| Self::new(shell, platform.clone(), link));
        app.update(|host| {
            host.welcome_to_app();
            host.configure(platform);
        });
        app
    }

    fn new(shell: Shell, platform: Platform, link: Link<Self>) -> Self {
        let host = shell.host();
        let root = Frame::build::<G>(&shell);
        let config = Config::read(&mut Options::new(&|name| host.get_attribute(name)));
        let session = Session::resume(platform, config);
        let frame = Frame::new(&root, &session);
        let look = Look::new(&shell, G::HAS_PAD);
        let mut cx = Context::new(shell, root, session, link);
        Self {
            view: G::View::new(&mut cx),
            listeners: Listeners::new(&cx.shell),
            presence: Presence::new(&cx.territory, &cx.link),
            held: HeldKey::default(),
            reported: Vec::new(),
            played_on: None,
            early_inputs: Vec::new(),
            reading: None,
            cx,
            frame,
            look,
        }
    }

    /// Follows a change of attributes.
    pub fn configure(&mut self, platform: Platform) {
        let element = self.cx.shell.host();
        let cx = &mut self.cx;
        let get = |name: &str| element.get_attribute(name);
        let mut attributes = Options::new(&get);
        let config = Config::read(&mut attributes);
        if config != *cx.session.config()
            || !Rc::ptr_eq(&platform.store, &cx.session.platform().store)
        {
            cx.session.reopen(platform, config);
            cx.events.extend([Event::SavingResumed, Event::GameChanged]);
        }
        cx.run(Command::Refresh);
        self.look.read(&mut attributes, &cx.shell);

        let errors = complaints(attributes);
        if errors.is_empty() {
            cx.notices.withdraw(Text::BadAttribute);
        }
        for error in errors.iter().filter(|error| !self.reported.contains(error)) {
            cx.notices.complain(error.clone());
        }
        self.reported = errors;
        self.listen();
    }

    fn listen(&mut self) {
        let mut listeners = Listeners::new(&self.cx.shell);
        controls::listen(&mut listeners, &self.cx.territory, &self.cx.link);
        import::listen(&mut listeners, &self.cx.territory, &self.cx.link);
        let refresh = || {
            self.cx
                .callback(|_, _: web_sys::Event, cx| cx.run(Command::Refresh))
        };
        listeners.add(&self.look.probe, "transitionend", refresh());
        for query in look::system_preferences() {
            listeners.add(&query, "change", refresh());
        }
        self.listeners = listeners;
    }

    /// Goes on with what the database has answered.
    pub fn refresh(&mut self) {
        self.cx.run(Command::Refresh);
        if let Some(answer) = self.cx.panels.refresh(&self.cx.session) {
            self.answer(answer);
        }
        for input in std::mem::take(&mut self.early_inputs) {
            // The view must have heard of the new game before it is asked anything.
            self.settle();
            self.input(input);
        }
    }

    /// Follows a change of language.
    pub fn translate(&mut self) {
        let words = self.cx.words();
        self.cx.root.set("lang", &words.tag());
        self.cx.root.set("dir", &words.say(Text::WritingDirection));
        words.translate(&self.cx.root);
        self.cx.notices.withdraw(Text::LanguageFailed);
        self.cx.notices.draw();
        self.frame.translate();
        self.view.translate(&self.cx);
        self.look.announce(&self.cx.shell);
    }

    /// Returns whether the input means anything here.
    pub fn input(&mut self, input: Input) -> bool {
        self.presence.is_playing = true;
        // What is pressed while a link loads is not meant for the player's own game.
        if self.cx.shell.awaits_link() {
            return true;
        }
        if self.cx.session.is_waiting() {
            // A move must not be made on a board that the player has yet to see.
            if !input.is_for_the_board() {
                self.early_inputs.push(input);
            }
            return true;
        }
        if let Some(answer) = self.cx.panels.input(input, &self.cx.session) {
            self.answer(answer);
            return true;
        }
        if self.view.input(input, &mut self.cx) {
            return true;
        }
        let cx = &mut self.cx;
        let main_button = || {
            cx.root
                .try_find(".result:not([hidden]) .main:not([hidden])")
        };
        match input {
            Input::NewGame => cx.run(Command::NewGame),
            Input::Restart
                if cx.session.has_one_start() && cx.session.saved().progress().is_over =>
            {
                cx.run(Command::Restart)
            }
            Input::BringBack => cx.run(Command::BringBack),
            Input::Continue => {
                if let Some(id) = self.played_on {
                    cx.run(Command::Resume(id));
                }
            }
            Input::Finish if cx.session.saved().may_finish_race() => {
                cx.notices.ask(
                    Notice::new(cx.session.saved().finish_question())
                        .button(Text::Finish, Input::FinishNow)
                        .passing(),
                );
            }
            Input::FinishNow => cx.run(Command::FinishRace),
            Input::Rematch => cx.run(Command::Rematch),
            Input::Replay => self.view.replay(cx.session.saved().clone(), cx),
            Input::Leave => cx.run(Command::GoHome),
            Input::Dismiss if cx.session.saved().shows_result() => cx.run(Command::CloseResult),
            Input::Confirm => return main_button().map(|button| self.press(&button)).is_some(),
            Input::Reload => after_update({
                let location = cx.shell.window().location();
                move || _ = location.reload()
            }),
            Input::Sound => self.toggle_sound(),
            _ => {
                return panels::shared(input, &cx.session)
                    .map(|panel| cx.open(panel))
                    .is_some();
            }
        }
        true
    }

    fn toggle_sound(&mut self) {
        let sound = if self.cx.session.settings().get::<Sound>() == Sound::On {
            Sound::Off
        } else {
            Sound::On
        };
        self.cx.run(Command::Set {
            name: Sound::FIELD.name.into(),
            value: sound.name().into(),
        });
        // This press is also what lets the browser start its audio.
        if sound == Sound::On {
            feedback::sound(Cue::Merge(4), &self.cx.shell);
        }
    }

    pub(super) fn press(&mut self, button: &Node) {
        self.cx.notices.close_around(button);
        let name = button
            .get_attribute("data-action")
            .or_else(|| button.get_attribute("data-open"))
            .unwrap_or_default();
        if let Some(input) = Input::named(&name, G::TOOLS) {
            self.input(input);
        } else if let Ok(button) = name.parse() {
            self.view.press(button, &mut self.cx);
        }
    }

    /// Does what a panel has asked for.
    pub(super) fn answer(&mut self, reply: Result<Reply<G>, Error>) {
        let outcome = reply.and_then(|reply| {
            match reply {
                Reply::Stay => {}
                Reply::Close => self.cx.panels.close_to_board(),
                Reply::Run(command) => self.cx.try_run(command)?,
                Reply::Open(panel) => self.cx.open(panel),
                Reply::Replay(saved) => self.view.replay(saved, &mut self.cx),
                Reply::Import(input) => self.take_in(input),
            }
            Ok(())
        });
        if let Err(error) = outcome {
            self.cx.panels.report_error(error);
        }
    }

    pub fn state(&self) -> JsValue {
        self.view.state(&self.cx.session)
    }
}

impl<G: Playable> Settle for Host<G> {
    fn settle(&mut self) {
        let mut raised = Vec::new();
        let mut has_game_changed = false;
        while let Some(event) = self.cx.events.pop_front() {
            match event {
                Event::SyncedFromTab(_) | Event::BecameAssisted => self.cx.mark_changed(),
                Event::GameChanged => {
                    self.cx.mark_changed();
                    has_game_changed = true;
                }
                // The panel stays, to say how it went.
                Event::Restored(_) => has_game_changed = false,
                Event::Refreshed => self.look.apply(self.cx.session.settings(), &self.cx.shell),
                Event::Won => raised.push(PageEvent::Win),
                Event::Ended => {
                    self.cx.mark_changed();
                    raised.push(PageEvent::Over);
                }
                Event::LinkClosed => raised.push(PageEvent::LinkClose),
                _ => {}
            }
            self.notify(&event);
            self.follow_backup(&event);
            self.frame.follow(&event);
            feedback::follow(&event, &self.cx.session, &self.cx.shell);
            self.view.follow(&event, &mut self.cx);
            self.cx.panels.follow(&event, &self.cx.session);
        }
        // The next thing that the player does is play, and a stray Space must not press a button again.
        if has_game_changed && (self.cx.panels.is_open() || self.cx.territory.has_focus()) {
            self.cx.panels.close_to_board();
        }
        self.view.draw(&self.cx);
        self.frame.draw(
            &self.cx.session,
            self.view.score(&self.cx.session),
            &self.cx.shell,
        );
        if self.cx.session.platform().store.has_request() {
            self.cx.shell.wake_saves();
        }
        let changed = std::mem::take(&mut self.cx.has_changed).then_some(PageEvent::Change);
        for event in changed.into_iter().chain(raised) {
            self.cx.shell.emit(event, self.state());
        }
    }
}
