//! Listens to keys, pointers and buttons, and sends a message for each that is the game's.
//!
//! Until the reader clicks or taps a game, it takes no touch or key, and it lets go when they leave.

pub mod buttons;
pub mod files;
pub mod gamepad;
pub mod keys;
pub mod presence;
pub mod scope;
pub mod swipes;
