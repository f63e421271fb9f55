//! What a host lends to its view: the session, and the parts of the page that every game has.

use super::app::Link;
use super::controls::Territory;
use super::dom::Node;
use super::handles::Timer;
use super::host::Host;
use super::notices::Notices;
use super::panels::{Panel, Panels};
use super::playable::Playable;
use super::shell::Shell;
use super::speaker::Speaker;
use super::words::Words;
use crate::session::{Command, Event, Opponent, Session};
use std::collections::VecDeque;
use tilecade_words::{Error, Phrase, Text};

pub struct Context<G: Playable> {
    pub shell: Shell,
    /// The frame's element.
    pub root: Node,
    pub notices: Notices,
    pub(super) territory: Territory,
    pub(super) link: Link<Host<G>>,
    pub(super) session: Session<G>,
    pub(super) panels: Panels<G>,
    /// What the host has yet to pass on to the view and the page.
    pub(super) events: VecDeque<Event<G>>,
    pub(super) has_changed: bool,
    speaker: Speaker,
}

impl<G: Playable> Context<G> {
    pub(super) fn new(shell: Shell, root: Node, session: Session<G>, link: Link<Host<G>>) -> Self {
        let woken = link.clone();
        let breath = Timer::new(&shell, move || {
            woken.update(|host| host.cx.speaker.speak_held());
        });
        Self {
            notices: Notices::new(&shell, &root),
            territory: Territory::new(&shell, &root),
            speaker: Speaker::new(root.find(".speech"), breath),
            panels: Panels::new(&shell, link.clone()),
            events: VecDeque::new(),
            has_changed: false,
            shell,
            root,
            session,
            link,
        }
    }

    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    pub fn words(&self) -> Words {
        self.shell.words()
    }

    /// Carries out a command. The view hears of what it led to when the present update is done.
    pub fn try_run(&mut self, command: Command<G>) -> Result<(), Error> {
        let mut outcome = Ok(());
        for event in self.session.handle(command) {
            match event {
                Event::Refused(error) => outcome = Err(error),
                event => self.events.push_back(event),
            }
        }
        outcome
    }

    /// The same, with a notice if it is refused.
    pub fn run(&mut self, command: Command<G>) {
        if let Err(error) = self.try_run(command) {
            self.notices.complain(error);
        }
    }

    /// Returns whether the action changed anything.
    pub fn play(&mut self, action: G::Action) -> bool {
        let known = self.events.len();
        self.run(Command::Play(action));
        self.events
            .range(known..)
            .any(|event| matches!(event, Event::Played(..)))
    }

    /// What the latest action of the present update changed.
    pub fn last_diff(&self) -> Option<&G::Diff> {
        self.events.iter().rev().find_map(|event| {
            if let Event::Played(_, diff) = event {
                Some(diff)
            } else {
                None
            }
        })
    }

    pub fn race(&mut self, link: &str) -> Result<(), Error> {
        let rival = self
            .session
            .read(link.as_bytes())
            .map_err(|cause| Error::new(Text::BadLink).because(cause))?;
        self.try_run(Command::Race(rival.into_game(), Opponent::Friend))
    }

    /// Whether an action that a held key may repeat has changed anything in the present update.
    pub(super) fn has_played(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event, Event::Played(action, _) if G::may_repeat(*action)))
    }

    /// Raises `game-change` when the present update is done.
    pub fn mark_changed(&mut self) {
        self.has_changed = true;
    }

    pub fn announce(&mut self, sentences: Vec<Phrase>) {
        self.speaker.say(self.shell.words().sentences(sentences));
    }

    pub fn open(&mut self, panel: Box<dyn Panel<G>>) {
        self.run(Command::Pause);
        self.panels.open(panel, &self.session);
    }

    /// The rules that the Play panel shows, if it is open and they fit together.
    pub fn ticked_variant(&mut self) -> Option<G::Variant> {
        self.panels.ticked_variant(&self.session)
    }

    /// Closes any panel, for the player to go on at the board.
    pub fn close_panel(&mut self) {
        if self.panels.is_open() {
            self.panels.close_to_board();
        }
    }

    /// Makes a callback for a timer, a listener or a task, that leads back to the view.
    pub fn callback<T, F>(&self, call: F) -> impl Fn(T) + use<G, T, F>
    where
        F: Fn(&mut G::View, T, &mut Self),
    {
        let link = self.link.clone();
        move |value| {
            link.update(|host| call(&mut host.view, value, &mut host.cx));
        }
    }
}

impl<G: Playable> Drop for Context<G> {
    fn drop(&mut self) {
        self.session.handle(Command::Pause);
    }
}
