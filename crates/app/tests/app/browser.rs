//! A stand-in for the browser layer. It sends the app messages, and notes the effects that it answers with.

use crate::database::Connection;
use crate::machine::Machine;
use tilecade::Direction;
use tilecade::input::Key;
use tilecade_app::app::controller::Controller;
use tilecade_app::app::effect::{Effect, Focus, PageEvent};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Call, Message, PageMessage};
use tilecade_app::app::page::{Attributes, Device};
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::app::panels::stack::Status;
use tilecade_app::app::playable::Playable;
use tilecade_app::app::screen::Screen;
use tilecade_app::app::update::App;
use tilecade_app::session::{Command, Cue, GameInfo, Platform, Session};
use tilecade_words::{Error, Text, Value};

/// A game in a page.
pub struct Browser<G: Playable, C: Controller<G>> {
    pub app: App<G, C>,
    pub machine: Machine,
    pub connection: Connection,
    /// While this is set, the database answers only at [`Self::settle`].
    pub is_database_slow: bool,
    /// All that has been asked of the browser, oldest first. A test may take from it.
    pub effects: Vec<Effect<G>>,
    attributes: String,
    device: Device,
}

/// `attributes` are written as `rows=3 fullpage`.
fn read_attributes<G: Playable>(attributes: &str) -> Attributes<G> {
    Attributes::read(&|wanted| {
        let mut pairs = attributes
            .split(' ')
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let (_, value) = pairs.find(|(name, _)| *name == wanted)?;
        Some(value.to_owned())
    })
}

/// A key by its name, such as `arrowleft`, `c` or `ctrl+z`.
pub fn key(name: &str) -> Key {
    let plain = name.strip_prefix("ctrl+");
    Key {
        key: plain.unwrap_or(name).into(),
        command: plain.is_some(),
        ..Key::default()
    }
}

impl<G: Playable, C: Controller<G>> Browser<G, C> {
    pub fn mount(
        machine: &Machine,
        platform: Platform,
        attributes: &str,
        device: Device,
        setup: C::Setup,
    ) -> Self {
        let mut connection = Connection::new(&machine.disk);
        let store = connection.store.clone();
        let platform = Platform { store, ..platform };
        connection.drain();
        while platform.prepare(GameInfo::of::<G>()).is_err() {
            connection.drain();
        }
        let mut browser = Self {
            app: App::new(&read_attributes(attributes), platform, device, setup),
            machine: machine.clone(),
            connection,
            is_database_slow: false,
            effects: Vec::new(),
            attributes: attributes.into(),
            device,
        };
        browser.configure(attributes);
        browser
    }

    pub fn reload_with(&mut self, setup: C::Setup) {
        self.send(Message::Page(PageMessage::Removed));
        let platform = self.session().platform().clone();
        *self = Self::mount(
            &self.machine,
            platform,
            &self.attributes,
            self.device,
            setup,
        );
    }

    pub fn configure(&mut self, attributes: &str) {
        self.attributes = attributes.into();
        let attributes = Box::new(read_attributes(attributes));
        let platform = self.session().platform().clone();
        self.page(PageMessage::Configured(attributes, platform, self.device));
    }

    /// Returns whether it was taken, or why it was refused.
    pub fn try_send(&mut self, message: Message<G>) -> Result<bool, Error> {
        let answer = self.update(message);
        if !self.is_database_slow {
            self.settle();
        }
        answer
    }

    pub fn send(&mut self, message: Message<G>) -> bool {
        self.try_send(message).unwrap()
    }

    fn update(&mut self, message: Message<G>) -> Result<bool, Error> {
        let mut answer = Ok(false);
        let mut next = Vec::new();
        for effect in self.app.update(message) {
            match effect {
                Effect::Taken => answer = Ok(true),
                Effect::Throw(error) => answer = Err(error),
                Effect::Send(message) => next.push(message),
                effect => self.effects.push(effect),
            }
        }
        for message in next {
            self.update(message).unwrap();
        }
        answer
    }

    /// Waits until the database has answered all that is asked, and the tab has heard from all others.
    pub fn settle(&mut self) {
        loop {
            self.connection.drain();
            if !std::mem::take(&mut self.connection.has_news) {
                return;
            }
            self.update(Message::Stored).unwrap();
        }
    }

    pub fn press(&mut self, input: Input<G::Input>) -> bool {
        self.send(Message::Input(input))
    }

    pub fn press_own(&mut self, input: G::Input) -> bool {
        self.press(Input::Own(input))
    }

    pub fn steer(&mut self, direction: Direction) -> bool {
        self.press(Input::Steer(direction))
    }

    pub fn key(&mut self, name: &str) -> bool {
        self.hold(name, 0)
    }

    /// Holds a key down through that many repeats. Returns whether the last was taken.
    pub fn hold(&mut self, name: &str, repeats: usize) -> bool {
        let mut is_taken = false;
        for count in 0..=repeats {
            let is_repeat = count > 0;
            let key = key(name);
            is_taken = self.send(Message::Key { key, is_repeat });
        }
        is_taken
    }

    pub fn panel(&mut self, message: PanelMessage) {
        self.send(Message::Panel(message));
    }

    pub fn page(&mut self, message: PageMessage<G>) {
        self.send(Message::Page(message));
    }

    /// As a script would.
    pub fn call(&mut self, command: Command<G>) -> bool {
        self.send(Message::Call(Call::Run(command)))
    }

    pub fn open_link(&mut self, link: &str) {
        self.send(Message::Call(Call::OpenLink(link.into())));
    }

    /// Races the game on the screen, as a friend would.
    pub fn race_own_game(&mut self) {
        let link = self.game().write_so_far();
        self.send(Message::Call(Call::Race(link)));
    }

    pub fn set(&mut self, name: &str, value: &str) {
        let name = name.into();
        let value = value.into();
        self.panel(PanelMessage::Set { name, value });
    }

    /// Ticks the Play panel's choices that have those values.
    pub fn tick(&mut self, values: &[&str]) {
        for &value in values {
            let Body::Choices(groups) = self.body() else {
                panic!("the Play panel is not in front");
            };
            let mut groups = groups.iter();
            let group = groups.find(|group| group.choices.iter().any(|it| it.value == value));
            let field = group.expect("it is on offer").field;
            let value = value.into();
            self.panel(PanelMessage::Tick { field, value });
        }
    }

    pub fn screen(&self) -> Screen<'_, G, C> {
        self.app.screen()
    }

    pub fn session(&self) -> &Session<G> {
        self.app.session()
    }

    pub fn game(&self) -> &G {
        self.session().game()
    }

    /// The title of the panel in front.
    pub fn title(&self) -> Option<Text> {
        Some(self.screen().panel?.title)
    }

    pub fn body(&self) -> Body<'_, G> {
        self.screen().panel.expect("a panel is open").body
    }

    /// The line at the foot of the panel, in English.
    pub fn status(&self) -> String {
        match self.screen().panel.expect("a panel is open").status {
            None => String::new(),
            Some(Status::Note(phrase)) => phrase.to_string(),
            Some(Status::Error(phrase)) => format!("Error: {phrase}"),
            Some(Status::Progress { done, total }) => format!("{done} of {total}"),
        }
    }

    pub fn notices(&self) -> Vec<Text> {
        let notices = self.screen().notices.iter();
        notices.map(|notice| notice.phrase.text).collect()
    }

    /// The newest, in English.
    pub fn notice(&self) -> String {
        let newest = self.screen().notices.last();
        newest.map(|it| it.phrase.to_string()).unwrap_or_default()
    }

    pub fn press_notice(&mut self) {
        let text = *self.notices().last().expect("there is a notice");
        self.send(Message::NoticePressed(text));
    }

    pub fn caption(&self) -> String {
        self.screen().frame.caption.to_string()
    }

    /// The result's headline, if it has a verdict, and its cause. It is empty if there is no result.
    pub fn result(&self) -> String {
        let Some(result) = self.screen().frame.result else {
            return String::new();
        };
        match result.words.verdict {
            Some(verdict) => format!("{} / {}", verdict.headline, verdict.cause),
            None => result.words.cause.to_string(),
        }
    }

    /// The result's figures, each after its name.
    pub fn figures(&self) -> String {
        let figures = self
            .screen()
            .frame
            .result
            .expect("there is a result")
            .figures;
        let figures = figures
            .iter()
            .map(|it| format!("{} {}", Value::from(it.name), it.value));
        figures.collect::<Vec<_>>().join(", ")
    }

    /// These give what has been asked for since they were last called.
    pub fn events(&mut self) -> Vec<PageEvent> {
        take!(self, Effect::Raise(event) => event)
    }

    pub fn focuses(&mut self) -> Vec<Focus> {
        take!(self, Effect::Focus(focus) => focus)
    }

    pub fn sounds(&mut self) -> Vec<Cue> {
        take!(self, Effect::Sound(cue) => cue)
    }

    pub fn downloads(&mut self) -> Vec<(String, Vec<u8>)> {
        take!(self, Effect::Download { name, bytes } => (name, bytes))
    }

    /// The last thing that a screen reader is told, once it has had a breath.
    pub fn spoken(&mut self) -> String {
        self.send(Message::SpeechDue);
        let mut spoken = take!(self, Effect::Speak(text) => text.to_string());
        spoken.pop().unwrap_or_default()
    }
}

/// Takes a browser's effects that match the pattern, and gives that expression for each.
macro_rules! take {
    ($browser:expr, $pattern:pat => $found:expr) => {{
        let mut taken = Vec::new();
        for effect in std::mem::take(&mut $browser.effects) {
            match effect {
                $pattern => taken.push($found),
                other => $browser.effects.push(other),
            }
        }
        taken
    }};
}
pub(crate) use take;
