//! Our Snake record.
#![no_main]

use tilecade::snake::record;

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    if let Ok(game) = record::read(&tilecade_fuzz::sealed("s1", content)) {
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
});
