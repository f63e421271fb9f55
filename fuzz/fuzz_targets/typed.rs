//! Typed boards, from the pieces that they are made of. Each byte picks one.
#![no_main]

use tilecade_fuzz::import;

const PIECES: [&str; 59] = [
    "0", "1", "2", "4", "8", "16", "2048", "048", "3", "x", ".", "-", "--", "---", "_", "*", "#",
    "=", "+", "?", ",", ";", "|", "/", ":", "&", "\t", " ", " ", "  ", "\n", "\n", "\r", "[", "]",
    "{", "}", "(", ")", "\"", "'", "`", ">", "e", "k", "^", "null", "title", "sep=", "```", "２",
    "٤", "\u{a0}", "│", "─", "⬛", "Row ", ": ", "empty",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text: String = input
        .iter()
        .map(|&byte| PIECES[usize::from(byte) % PIECES.len()])
        .collect();
    import(text.as_bytes());
});
