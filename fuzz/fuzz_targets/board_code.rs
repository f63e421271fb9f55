//! Board codes.
#![no_main]

use tilecade::g2048::formats::board_code;

libfuzzer_sys::fuzz_target!(|code: &str| {
    if let Ok(board) = board_code::read(code, None) {
        assert_eq!(board_code::write(&board), Ok(code.to_ascii_lowercase()));
    }
});
