//! The message loop, and all that it decides for any game. It is plain Rust, with no browser.
//!
//! Start at [`update::App`]. Whatever happens comes to it as a [`message::Message`]. It answers with
//! [`effect::Effect`]s, which are things to do, and has a [`screen::Screen`], which is what to show.

pub mod announcer;
pub mod context;
pub mod controller;
pub mod daily;
pub mod effect;
pub mod frame;
pub mod gamepad;
pub mod input;
pub mod look;
pub mod message;
pub mod notices;
pub mod page;
pub mod panels;
pub mod playable;
pub mod result;
pub mod screen;
mod shared_inputs;
mod shared_notices;
pub mod taps;
pub mod update;
