//! Our 2048 record, in both versions.
#![no_main]

use tilecade::g2048::formats::record;
use tilecade_fuzz::{check, sealed};

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    for kind in ["g1", "g2"] {
        check(record::read(&sealed(kind, content)));
    }
});
