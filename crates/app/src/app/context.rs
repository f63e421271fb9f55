//! What the app lends to each state machine: the session, and the parts that every game has.

use super::announcer::{Announcer, BREATH_MS};
use super::effect::{Effect, Focus, PageEvent};
use super::message::Message;
use super::notices::{Notice, Notices};
use super::page::{Device, Page};
use super::panels::choices::Choices;
use super::panels::panel::Panel;
use super::panels::stack::PanelStack;
use super::playable::Playable;
use super::taps::Taps;
use crate::session::{Command, Event, Session};
use tilecade::Seed;
use tilecade_words::{Error, Phrase, Text, Value};

pub struct Context<G: Playable> {
    pub page: Page,
    pub device: Device,
    pub notices: Notices<G::Input>,
    pub panels: PanelStack<G>,
    /// What is ticked in the Play panel. A game's own panels may start from it.
    pub choices: Choices,
    pub(super) session: Session<G>,
    pub(super) taps: Taps,
    pub(super) announcer: Announcer,
    /// The session's events that have yet to be followed, oldest first.
    pub(super) events: Vec<Event<G>>,
    pub(super) effects: Vec<Effect<G>>,
    /// The result's button has put the day's result on the clipboard, and nothing has been pressed since.
    pub(super) has_copied_result: bool,
    /// `game-change` is due.
    pub(super) has_changed: bool,
}

impl<G: Playable> Context<G> {
    pub(super) fn new(session: Session<G>, page: Page, device: Device) -> Self {
        Self {
            page,
            device,
            notices: Notices::default(),
            panels: PanelStack::default(),
            choices: Choices::default(),
            session,
            taps: Taps::default(),
            announcer: Announcer::default(),
            events: Vec::new(),
            effects: Vec::new(),
            has_copied_result: false,
            has_changed: false,
        }
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    pub fn fresh_seed(&self) -> Seed {
        (self.session.platform().seeds)()
    }

    pub fn uptime(&self) -> u64 {
        self.session.platform().clock.uptime()
    }

    /// Carries out a command. Its events are followed at the end of the update.
    pub fn try_run(&mut self, command: Command<G>) -> Result<(), Error> {
        let mut outcome = Ok(());
        for event in self.session.handle(command) {
            match event {
                Event::Refused(error) => outcome = Err(error),
                event => self.events.push(event),
            }
        }
        outcome
    }

    /// The same, with a complaint if it is refused.
    pub fn run(&mut self, command: Command<G>) {
        if let Err(error) = self.try_run(command) {
            self.complain(Notice::new(error));
        }
    }

    /// Returns whether the action changed anything.
    pub fn play(&mut self, action: G::Action) -> bool {
        let known = self.events.len();
        self.run(Command::Play(action));
        let mut new_events = self.events[known..].iter();
        new_events.any(|event| matches!(event, Event::Played(..)))
    }

    pub fn emit(&mut self, effect: Effect<G>) {
        self.effects.push(effect);
    }

    pub fn emit_own(&mut self, effect: G::Effect) {
        self.emit(Effect::Own(effect));
    }

    /// Sends one of the game's own messages, once the present one has been drawn.
    pub fn send_next(&mut self, message: G::Message) {
        self.emit(Effect::Send(Message::Own(message)));
    }

    /// Raises `game-change` at the end of the update.
    pub fn mark_changed(&mut self) {
        self.has_changed = true;
    }

    /// Tells a screen reader.
    pub fn announce(&mut self, sentences: Vec<Phrase>) {
        let now = self.uptime();
        match self.announcer.offer(Value::sentences(sentences), now) {
            Some(text) => self.emit(Effect::Speak(text)),
            None => self.emit(Effect::StartSpeechTimer(BREATH_MS)),
        }
    }

    /// Shows a notice that a second press answers.
    pub fn ask(&mut self, question: Notice<G::Input>) {
        let now = self.uptime();
        self.taps.follow_question(now);
        self.notices.add(question);
    }

    /// Tells the player of a failure. A modal panel hides the notices, so it says so too.
    pub fn warn(&mut self, notice: Notice<G::Input>) {
        if self.panels.is_modal() {
            self.panels.report_error(notice.phrase.clone());
        }
        self.notices.add(notice);
    }

    /// The same, and tells the page as well.
    pub fn complain(&mut self, notice: Notice<G::Input>) {
        self.emit(Effect::Raise(PageEvent::Error(notice.phrase.clone())));
        self.warn(notice);
    }

    /// Takes back what was said with any of those texts, in a notice or in a panel.
    pub fn withdraw(&mut self, texts: &[Text]) {
        for &text in texts {
            self.notices.remove(text);
            self.panels.withdraw(text);
        }
    }

    pub fn open(&mut self, panel: Panel<G>) {
        self.panels.open(panel);
    }

    /// Closes the panel in front. A staged panel that led to it comes back.
    pub fn close_panel(&mut self) {
        // After a modal panel, the browser gives the focus back to the button that opened it.
        let was_staged = self.panels.is_staged();
        self.panels.close();
        if was_staged && !self.panels.is_open() {
            self.emit(Effect::Focus(Focus::Board));
        }
    }

    /// Closes every panel, for the player to go on at the board.
    pub fn return_to_board(&mut self) {
        if self.panels.is_open() {
            self.panels.close_down_to(0);
            self.emit(Effect::Focus(Focus::Board));
        }
    }
}
