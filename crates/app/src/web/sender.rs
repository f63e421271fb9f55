//! The only way from a listener, a timer or a task to the app.

use crate::app::message::Message;
use crate::app::playable::Playable;
use std::rc::Weak;
use tilecade_words::Error;

/// Whether a message was taken, or why a call was refused.
pub type Answer = Result<bool, Error>;

pub trait Receiver<G: Playable> {
    fn receive(&self, message: Message<G>) -> Answer;
}

/// It does not keep the game alive.
pub struct Sender<G: Playable>(pub Weak<dyn Receiver<G>>);

impl<G: Playable> Clone for Sender<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<G: Playable> Sender<G> {
    /// Returns whether the message was taken.
    pub fn send(&self, message: Message<G>) -> bool {
        let receiver = self.0.upgrade();
        receiver.is_some_and(|receiver| matches!(receiver.receive(message), Ok(true)))
    }

    pub fn send_own(&self, message: G::Message) {
        self.send(Message::Own(message));
    }
}
