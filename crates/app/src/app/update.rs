//! The loop itself. [`App::update`] is the only thing that changes the app.

use super::context::Context;
use super::controller::Controller;
use super::effect::{Effect, Focus, PageEvent};
use super::frame::{Frame, Greeting};
use super::gamepad::{self, PadPress};
use super::input::Input;
use super::look::Look;
use super::message::{Call, Message, PageMessage};
use super::notices::Notice;
use super::page::{Attributes, Device};
use super::panels::import;
use super::panels::shared::SharedPanels;
use super::playable::Playable;
use super::result::ResultCard;
use super::screen::Screen;
use super::{daily, shared_inputs, shared_notices};
use crate::session::settings::{LANGUAGE, Vibration};
use crate::session::{Command, Event, Opponent, Platform, Session};
use std::mem::take;
use std::rc::Rc;
use tilecade::input::Key;
use tilecade_words::{Error, Text};

/// One game in a page.
pub struct App<G: Playable, C: Controller<G>> {
    cx: Context<G>,
    controller: C,
    panels: SharedPanels,
    look: Look,
    greeting: Greeting,
    held_key: HeldKey,
    /// A link is about to open.
    awaits_link: bool,
    /// What the player asked for while a game was being read.
    early_inputs: Vec<Input<G::Input>>,
    /// A person has played since they last left. A game that only a script plays goes on unseen.
    is_attended: bool,
    /// The bad attributes that have been complained of, so that each is told once.
    bad_attributes: Vec<Error>,
}

/// What the key that is down did last. It repeats only for as long as it plays, so holding one never
/// flips a pause, or answers a question that it has raised.
#[derive(Default)]
struct HeldKey {
    was_taken: bool,
    may_repeat: bool,
}

impl<G: Playable, C: Controller<G>> App<G, C> {
    /// The store must be [prepared](Platform::prepare). The first message must be [`PageMessage::Configured`].
    pub fn new(
        attributes: &Attributes<G>,
        platform: Platform,
        device: Device,
        setup: C::Setup,
    ) -> Self {
        let session = Session::resume(platform, attributes.config.clone());
        let look = Look::of::<G>(session.settings(), &attributes.page, device);
        let greeting = Greeting::new(&session, look);
        let mut cx = Context::new(session, attributes.page.clone(), device);
        cx.emit(Effect::Raise(PageEvent::Look(look.theme)));
        let controller = C::new(setup, &mut cx);
        daily::introduce(&mut cx);
        daily::wait_for_next_minute(&mut cx);
        shared_notices::welcome_to_empty_app(&mut cx);
        Self {
            cx,
            controller,
            panels: SharedPanels::default(),
            look,
            greeting,
            held_key: HeldKey::default(),
            awaits_link: false,
            early_inputs: Vec::new(),
            is_attended: false,
            bad_attributes: Vec::new(),
        }
    }

    pub fn update(&mut self, message: Message<G>) -> Vec<Effect<G>> {
        let depth = self.cx.panels.depth();
        let mut is_taken = false;
        match message {
            Message::Input(input) => is_taken = self.input(input),
            Message::Key { key, is_repeat } => is_taken = self.key(&key, is_repeat),
            Message::Pad(press) => self.press_pad(press),
            Message::Tap(tap) => {
                let now = self.cx.uptime();
                is_taken = self.cx.taps.is_stray(tap, now);
            }
            Message::NoticePressed(text) => self.press_notice(text),
            Message::NoticeClosed(text) => self.close_notice(text),
            Message::Panel(message) => self.panels.update(message, &mut self.cx),
            Message::Received(input) => import::receive(input, &mut self.cx),
            Message::Call(call) => match self.call(call) {
                Ok(has_played) => is_taken = has_played,
                Err(error) => self.cx.emit(Effect::Throw(error)),
            },
            Message::Page(message) => self.follow_page(message),
            Message::Stored => self.follow_database(),
            Message::SpeechDue => {
                if let Some(text) = self.cx.announcer.take_held() {
                    self.cx.emit(Effect::Speak(text));
                }
            }
            Message::Minute => daily::wait_for_next_minute(&mut self.cx),
            Message::Own(message) => self.controller.update(message, &mut self.cx),
        }
        if is_taken {
            self.cx.emit(Effect::Taken);
        }
        self.finish_update(depth);
        take(&mut self.cx.effects)
    }

    pub fn screen(&self) -> Screen<'_, G, C> {
        let session = self.cx.session();
        let mut frame = Frame::of(session, self.greeting);
        frame.is_busy |= self.awaits_link;
        frame.is_attended = self.is_attended;
        frame.score = self.controller.score(session);
        frame.result = self.result();
        Screen {
            look: self.look,
            frame,
            notices: self.cx.notices.all(),
            game: self.game_screen(),
            panel: self.panels.screen(&self.cx),
            own_panel: self.controller.panel_screen(&self.cx),
        }
    }

    /// The game's part of [`Self::screen`], which is quick to make whatever panel is open.
    pub fn game_screen(&self) -> C::Screen<'_> {
        self.controller.screen(&self.cx)
    }

    /// For the element's methods that only read.
    pub fn session(&self) -> &Session<G> {
        self.cx.session()
    }

    fn result(&self) -> Option<ResultCard> {
        let words = self.controller.result(self.session())?;
        let mut card = ResultCard::of(self.session(), words);
        card.is_copied = self.cx.has_copied_result;
        Some(card)
    }

    /// Who gets an input. Each is asked in this order, until one takes it.
    fn input(&mut self, input: Input<G::Input>) -> bool {
        self.is_attended = true;
        self.cx.has_copied_result = false;
        self.hold_back(input)
            || self.give_to_staged_panel(input)
            || self.controller.input(input, &mut self.cx)
            || self.give_to_result(input)
            || shared_inputs::take(input, &mut self.cx)
            || self.give_to_notice(input)
    }

    /// Nothing is done to a game that is about to leave the screen.
    fn hold_back(&mut self, input: Input<G::Input>) -> bool {
        if self.awaits_link {
            return true;
        }
        let is_waiting = self.session().is_waiting();
        // A move must not be made on a board that the player has yet to see.
        if is_waiting && !input.is_for_the_board() {
            self.early_inputs.push(input);
        }
        is_waiting
    }

    /// A staged panel gets what would play the game behind it.
    fn give_to_staged_panel(&mut self, input: Input<G::Input>) -> bool {
        let Some(panel) = self.cx.panels.staged() else {
            return false;
        };
        if input == Input::Dismiss {
            self.cx.close_panel();
        } else if input.is_for_the_board() {
            self.controller.panel_input(panel, input, &mut self.cx);
        } else {
            return false;
        }
        true
    }

    fn give_to_result(&mut self, input: Input<G::Input>) -> bool {
        match (input, self.result()) {
            (Input::Confirm, Some(result)) => self.input(result.main_input()),
            (Input::Replay, _) => {
                let saved = self.session().saved().clone();
                self.controller.replay(saved, &mut self.cx);
                true
            }
            _ => false,
        }
    }

    /// Esc puts the newest notice away. Unlike the notice's own button for that, it declines no offer for good.
    fn give_to_notice(&mut self, input: Input<G::Input>) -> bool {
        input == Input::Dismiss && self.cx.notices.remove_newest()
    }

    fn key(&mut self, key: &Key, is_repeat: bool) -> bool {
        let Some(input) = Input::of_key(key) else {
            return false;
        };
        if C::is_hidden_help(input, &self.cx) {
            return false;
        }
        if is_repeat && !self.held_key.may_repeat {
            return self.held_key.was_taken;
        }
        let was_taken = if self.cx.panels.is_modal() {
            self.key_in_modal_panel(input)
        } else {
            self.input(input)
        };
        let has_played = self.cx.events.iter().any(|event| match event {
            Event::Played(action, _) => G::may_repeat(*action),
            _ => false,
        });
        let steps_a_panel = self.cx.panels.is_staged() && matches!(input, Input::Steer(_));
        self.held_key = HeldKey {
            was_taken,
            may_repeat: has_played || steps_a_panel,
        };
        was_taken
    }

    /// Esc closes it, and no other key reaches the game behind it.
    fn key_in_modal_panel(&mut self, input: Input<G::Input>) -> bool {
        let is_escape = input == Input::Dismiss;
        if is_escape {
            self.cx.close_panel();
        }
        is_escape
    }

    fn press_pad(&mut self, press: PadPress) {
        let shows_result = self.result().is_some();
        if gamepad::work_buttons(press, shows_result, &mut self.cx) {
            return;
        }
        if let Some(input) = gamepad::input_of(press, &self.cx)
            && !C::is_hidden_help(input, &self.cx)
        {
            self.input(input);
        }
    }

    /// The notice stays for as long as it is true.
    fn press_notice(&mut self, text: Text) {
        let notice = self.cx.notices.find(text);
        if let Some((_, input)) = notice.and_then(|notice| notice.button) {
            self.input(input);
        }
    }

    fn close_notice(&mut self, text: Text) {
        let notice = self.cx.notices.remove(text);
        self.cx.emit(Effect::Focus(Focus::Board));
        if let Some(input) = notice.and_then(|notice| notice.on_close) {
            self.input(input);
        }
    }

    /// Returns whether it played an action.
    fn call(&mut self, call: Call<G>) -> Result<bool, Error> {
        match call {
            Call::Run(Command::Play(action)) => return Ok(self.cx.play(action)),
            Call::Run(command) => self.cx.try_run(command)?,
            Call::ExpectLink => self.awaits_link = true,
            Call::OpenLink(link) => {
                self.awaits_link = false;
                // Such a link is the player's, from the address, so they are told too.
                if let Err(error) = self.cx.try_run(Command::OpenLink(link)) {
                    self.cx.complain(Notice::new(error.clone()));
                    return Err(error);
                }
            }
            Call::Race(link) => {
                let rival = self.session().read(link.as_bytes());
                let rival = rival.map_err(|cause| Error::new(Text::BadLink).because(cause))?;
                self.cx
                    .try_run(Command::Race(rival.into_game(), Opponent::Friend))?;
            }
            Call::ClosePanels(0) => self.cx.return_to_board(),
            Call::ClosePanels(depth) => self.cx.panels.close_down_to(depth),
        }
        Ok(false)
    }

    fn follow_page(&mut self, message: PageMessage<G>) {
        match message {
            PageMessage::Configured(attributes, platform, device) => {
                self.cx.device = device;
                self.configure(*attributes, platform);
            }
            PageMessage::DeviceChanged(device) => {
                self.cx.device = device;
                self.cx.run(Command::Refresh);
            }
            PageMessage::LanguageLoaded => {
                self.cx.withdraw(&[Text::LanguageFailed]);
                self.cx.emit(Effect::Translate);
                self.raise(PageEvent::Look(self.look.theme));
            }
            PageMessage::Failed(phrase) => self.cx.complain(Notice::new(phrase)),
            PageMessage::Hidden => self.controller.pause(&mut self.cx),
            PageMessage::Left => self.let_go(),
            PageMessage::Removed => self.cx.run(Command::Pause),
        }
    }

    fn configure(&mut self, attributes: Attributes<G>, platform: Platform) {
        let cx = &mut self.cx;
        let has_same_store = Rc::ptr_eq(&platform.store, &cx.session.platform().store);
        if attributes.config != *cx.session.config() || !has_same_store {
            cx.session.reopen(platform, attributes.config);
            cx.events.push(Event::SavingResumed);
            cx.events.push(Event::GameChanged);
        }
        cx.page = attributes.page;
        cx.run(Command::Refresh);
        if attributes.complaints.is_empty() {
            cx.withdraw(&[Text::BadAttribute, Text::BadAttributes]);
        }
        for complaint in &attributes.complaints {
            if !self.bad_attributes.contains(complaint) {
                cx.complain(Notice::new(complaint.clone()));
            }
        }
        self.bad_attributes = attributes.complaints;
    }

    /// Gives the reader back their keys and touches.
    fn let_go(&mut self) {
        if take(&mut self.is_attended) {
            self.controller.pause(&mut self.cx);
        }
        // A panel keeps the focus until it closes.
        if !self.cx.panels.is_open() {
            self.cx.emit(Effect::Focus(Focus::OutOfGame));
        }
        // An iframe would keep the keys that scroll its host.
        if self.cx.page.is_fullpage && self.cx.device.is_in_iframe {
            self.cx.emit(Effect::Focus(Focus::OutOfIframe));
        }
    }

    fn follow_database(&mut self) {
        self.cx.run(Command::Refresh);
        for input in take(&mut self.early_inputs) {
            self.cx.emit(Effect::Send(Message::Input(input)));
        }
    }

    /// `old_depth` is how many panels were open before the update.
    fn finish_update(&mut self, old_depth: usize) {
        if old_depth == 0 && self.cx.panels.is_open() {
            self.controller.pause(&mut self.cx);
        }
        daily::follow_date(&mut self.cx);
        let page_events = self.follow_events();
        if let Some(saved) = self.panels.finish_update(&mut self.cx) {
            self.controller.replay(saved, &mut self.cx);
            self.follow_events();
        }
        self.controller.finish_update(&mut self.cx);

        let shows_result = self.controller.result(self.session()).is_some();
        let now = self.cx.uptime();
        self.cx.taps.follow_result(shows_result, now);
        if self.session().platform().store.has_request() {
            self.cx.emit(Effect::WakeSaves);
        }

        let depth = self.cx.panels.depth();
        if (depth > 0) != (old_depth > 0) {
            self.raise(PageEvent::Panel { is_open: depth > 0 });
        }
        if depth != old_depth {
            self.raise(PageEvent::PanelDepth(depth));
        }
        if take(&mut self.cx.has_changed) {
            self.raise(PageEvent::Change);
        }
        for event in page_events {
            self.raise(event);
        }
    }

    /// Passes the session's events to all who follow them. Returns what to tell the page after `game-change`.
    fn follow_events(&mut self) -> Vec<PageEvent> {
        let mut page_events = Vec::new();
        let mut is_time_to_play = false;
        while !self.cx.events.is_empty() {
            let event = self.cx.events.remove(0);
            match event {
                Event::SyncedFromTab(_) | Event::BecameAssisted => self.cx.mark_changed(),
                Event::GameChanged => {
                    self.cx.mark_changed();
                    self.cx.has_copied_result = false;
                    is_time_to_play = true;
                }
                // The panel stays, to say how it went.
                Event::Restored(_) => is_time_to_play = false,
                Event::Refreshed => self.follow_settings(),
                Event::Won => page_events.push(PageEvent::Win),
                Event::Ended => {
                    self.cx.mark_changed();
                    page_events.push(PageEvent::Over);
                }
                Event::LinkClosed => page_events.push(PageEvent::LinkClose),
                _ => {}
            }
            shared_notices::follow(&event, &mut self.cx);
            self.greeting.follow(&event, self.cx.session());
            self.give_cue(&event);
            self.controller.follow(&event, &mut self.cx);
            self.panels.follow(&event, &mut self.cx);
        }
        if is_time_to_play {
            self.cx.return_to_board();
            // A stray Space must not press a button again.
            self.cx.emit(Effect::Focus(Focus::BoardIfInGame));
        }
        page_events
    }

    fn follow_settings(&mut self) {
        let settings = self.session().settings();
        let language = settings.value_of(&LANGUAGE);
        let look = Look::of::<G>(settings, &self.cx.page, self.cx.device);
        self.cx.emit(Effect::ChooseLanguage(language));
        if look.theme != self.look.theme {
            self.raise(PageEvent::Look(look.theme));
        }
        self.look = look;
    }

    fn give_cue(&mut self, event: &Event<G>) {
        let Some(cue) = event.cue(self.session().saved()) else {
            return;
        };
        if self.look.has_sound {
            self.cx.emit(Effect::Sound(cue));
        }
        let may_vibrate = self.cx.device.can_vibrate && !cue.vibration().is_empty();
        if may_vibrate && self.session().settings().get::<Vibration>() == Vibration::On {
            self.cx.emit(Effect::Vibrate(cue));
        }
    }

    fn raise(&mut self, event: PageEvent) {
        self.cx.emit(Effect::Raise(event));
    }
}
