//! Listens to keys, pointers and buttons. Two rules hold here for every game and panel:
//!
//! - Until the reader clicks or taps a game, it takes no touch or key, and it lets go when they leave.
//! - One touch or key does one thing.

mod buttons;
mod keys;
mod presence;
mod swipes;
mod territory;

pub use keys::HeldKey;
pub use presence::Presence;
pub use territory::Territory;

use super::app::Link;
use super::handles::Listeners;
use super::host::Host;
use super::playable::Playable;

pub fn listen<G: Playable>(listeners: &mut Listeners, territory: &Territory, link: &Link<Host<G>>) {
    territory.listen(listeners);
    keys::listen(listeners, territory, link);
    buttons::listen(listeners, territory, link);
    swipes::listen(listeners, territory, link);
}
