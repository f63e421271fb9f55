//! Our 2048 record.
#![no_main]

use tilecade::g2048::formats::record;
use tilecade_fuzz::{check, sealed};

libfuzzer_sys::fuzz_target!(|content: &[u8]| check(record::read(&sealed('g', content))));
