//! The stack of open panels, and the panels that every game has.

pub mod calendar;
pub mod choices;
pub mod daily;
pub mod history;
pub(super) mod import;
pub mod message;
pub mod panel;
pub mod rules;
pub mod screen;
pub mod settings;
pub mod share;
pub mod shared;
pub mod stack;
pub mod statistics;
