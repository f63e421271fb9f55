//! The app, through its messages, effects and screens. `browser.rs` stands in for the page.
#![cfg(not(target_arch = "wasm32"))]

mod browser;
// The session's tests use the rest of these two.
#[allow(dead_code)]
#[path = "../support/database.rs"]
mod database;
#[allow(dead_code)]
#[path = "../support/machine.rs"]
mod machine;
mod player;
mod snake_player;

mod autoplay;
mod daily;
mod editor;
mod endgames;
mod frame;
mod gamepad;
mod help;
mod hints;
mod history;
mod imports;
mod inputs;
mod keys;
mod monkey;
mod notices;
mod page;
mod panels;
mod play_panel;
mod power_ups;
mod quiz;
mod races;
mod review;
mod sharing;
mod snake;
mod snake_replays;
mod sprint;
mod stages;
mod taps;
mod warning;
