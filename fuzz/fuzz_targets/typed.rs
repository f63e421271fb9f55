//! Typed boards, from the characters that they are made of.
#![no_main]

use tilecade_fuzz::import;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let letters = b"0124863x.-_,;|/[]\" \t\n\r\xc3";
    import(
        &input
            .iter()
            .map(|&byte| letters[usize::from(byte) % letters.len()])
            .collect::<Vec<_>>(),
    );
});
