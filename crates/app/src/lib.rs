//! All that `<game-2048>` and `<game-snake>` add to the games: saves, history, races, panels and advice.
//!
//! It uses the `tilecade` crate by its public names. Start at [`app`].

pub mod app;
pub mod g2048;
pub mod games;
pub mod session;
pub mod snake;
#[cfg(target_arch = "wasm32")]
pub mod web;
