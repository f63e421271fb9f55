//! `.vrs` replays.
#![no_main]

use tilecade::Seed;
use tilecade::g2048::formats::vrs;

libfuzzer_sys::fuzz_target!(|text: &str| tilecade_fuzz::check(vrs::read(text, Seed(0))));
