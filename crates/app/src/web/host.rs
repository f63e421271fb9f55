//! One game in a page. It gives each message to the app, and what comes of it to the presenter.

use super::deferred::run_deferred;
use super::presenter::Presenter;
use super::sender::{Answer, Receiver, Sender};
use super::shell::Shell;
use super::view::View;
use super::{frame, look};
use crate::app::message::{Call, Message, PageMessage};
use crate::app::page::Attributes;
use crate::app::update::App;
use crate::session::{Game, Platform, Session};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use tilecade_words::Error;
use wasm_bindgen::JsValue;

pub struct Host<V: View> {
    shell: Shell,
    app: RefCell<App<V::Game, V::Controller>>,
    presenter: RefCell<Presenter<V>>,
    /// The messages that have come while another was being dealt with, oldest first.
    queue: RefCell<Vec<Message<V::Game>>>,
}

impl<V: View> Receiver<V::Game> for Host<V> {
    fn receive(&self, message: Message<V::Game>) -> Answer {
        let Ok(mut presenter) = self.presenter.try_borrow_mut() else {
            self.queue.borrow_mut().push(message);
            return Ok(false);
        };
        let mut handle = |message| {
            let effects = self.app.borrow_mut().update(message);
            presenter.show(effects, self.app.borrow().screen())
        };
        let answer = handle(message);
        while !self.queue.borrow().is_empty() {
            let next = self.queue.borrow_mut().remove(0);
            let _ = handle(next);
        }
        drop(presenter);
        run_deferred();
        answer
    }
}

impl<V: View> Host<V> {
    /// Fills the shell's shadow root. Dropping the host saves the game, and removes its listeners.
    pub fn mount(shell: Shell, platform: Platform) -> Rc<Self> {
        console_error_panic_hook::set_once();
        frame::build::<V::Game>(&shell, V::MARKUP, V::STYLES);
        look::add_probe(&shell);
        let attributes = read_attributes(&shell);
        let device = look::read_device(&shell);
        let app = App::new(&attributes, platform.clone(), device, V::setup(&shell));
        let host = Rc::new_cyclic(|host: &Weak<Self>| {
            let presenter = Presenter::new(&shell, Sender(host.clone()), &app.game_screen());
            Self {
                shell,
                app: RefCell::new(app),
                presenter: RefCell::new(presenter),
                queue: RefCell::default(),
            }
        });
        // The player's own game must not show for a moment in the place of the link's.
        if host.shell.awaits_link() {
            host.send(Message::Call(Call::ExpectLink));
        }
        let configured = PageMessage::Configured(Box::new(attributes), platform, device);
        host.send(Message::Page(configured));
        host
    }

    /// Reads the attributes again.
    pub fn configure(&self, platform: Platform) {
        let attributes = Box::new(read_attributes(&self.shell));
        let device = look::read_device(&self.shell);
        self.send(Message::Page(PageMessage::Configured(
            attributes, platform, device,
        )));
    }

    /// Returns whether the message was taken.
    pub fn send(&self, message: Message<V::Game>) -> bool {
        matches!(self.receive(message), Ok(true))
    }

    /// For one of the element's methods. A refusal is the `Error` for it to throw.
    pub fn call(&self, call: Call<V::Game>) -> Result<bool, JsValue> {
        let answer = self.receive(Message::Call(call));
        answer.map_err(|error| self.throw(error))
    }

    pub fn throw(&self, error: impl Into<Error>) -> JsValue {
        self.shell.words().throw(error)
    }

    /// For a method that only reads.
    pub fn read<T>(&self, look: impl FnOnce(&Session<V::Game>) -> T) -> T {
        look(self.app.borrow().session())
    }

    /// The element's `state`.
    pub fn state(&self) -> JsValue {
        self.presenter
            .borrow()
            .state(&self.app.borrow().game_screen())
    }
}

impl<V: View> Drop for Host<V> {
    fn drop(&mut self) {
        self.app
            .get_mut()
            .update(Message::Page(PageMessage::Removed));
    }
}

fn read_attributes<G: Game>(shell: &Shell) -> Attributes<G> {
    let element = shell.host();
    Attributes::read(&|name| element.get_attribute(name))
}
