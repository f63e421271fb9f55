//! Format detection and text decoding.
#![no_main]

use tilecade::Seed;
use tilecade::g2048::{Fours, formats};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tilecade_fuzz::check(formats::import(
    bytes,
    Fours::Half,
    Seed(0)
)));
