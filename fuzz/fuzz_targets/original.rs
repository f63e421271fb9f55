//! The original game's save.
#![no_main]

use tilecade::Seed;
use tilecade::g2048::formats::original;

libfuzzer_sys::fuzz_target!(|json: &str| tilecade_fuzz::check(original::read(json, Seed(0))));
