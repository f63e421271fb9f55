//! Finding a link in any text.
#![no_main]

use tilecade::link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(Some(link)) = Link::find(text) {
        assert_eq!(Link::find(&format!("#{link}")), Ok(Some(link)));
    }
});
