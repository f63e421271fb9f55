//! Snake in the browser. Its menu is small, so it is in the same wasm file.

mod absence;
mod clock;
mod config;
mod exports;
mod menu;
mod player;
mod session;
mod snapshots;
mod speech;
mod view;

pub use exports::GameSnake;
