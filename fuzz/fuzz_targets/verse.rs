//! 2048verse's older replays.
#![no_main]

use tilecade_fuzz::import;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    import(&[b"replay_", input].concat());
});
