//! 2048 in the browser. The game is one wasm file and its panels are another; they share the
//! modules that are not behind a feature here.

mod library;
mod saved;
mod slot;
mod speech;
mod tiles;

#[cfg(feature = "web-2048")]
mod config;
#[cfg(feature = "web-2048")]
mod drops;
#[cfg(feature = "web-2048")]
mod exports;
#[cfg(feature = "web-2048")]
mod player;
#[cfg(feature = "web-2048")]
mod session;
#[cfg(feature = "web-2048")]
mod view;

#[cfg(feature = "web-panels")]
mod menu;

#[cfg(feature = "web-2048")]
pub use exports::Game2048;
