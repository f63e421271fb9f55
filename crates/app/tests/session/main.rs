//! The session, through its commands and events, on a disk and a clock of the tests' own.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod cues;
mod daily;
#[path = "../support/database.rs"]
mod database;
mod dates;
mod full;
mod history;
mod left_tab;
mod limits;
#[path = "../support/machine.rs"]
mod machine;
mod model;
mod modes;
mod options;
mod origins;
mod race_model;
mod races;
mod released;
mod saves;
mod sharing;
mod snake;
mod study;
mod tabs;
mod upgrade;

use proptest::test_runner::{Config, RngSeed};

/// For property tests, so that CI gives the same answer every time.
fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Config::default()
    }
}
