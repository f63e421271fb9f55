//! Our Snake record, in both versions.
#![no_main]

use tilecade::snake::record;

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    for game in ["s1", "s2"]
        .into_iter()
        .flat_map(|kind| record::read(&tilecade_fuzz::sealed(kind, content)))
    {
        assert_eq!(record::read(&record::write(&game)), Ok(game));
    }
});
