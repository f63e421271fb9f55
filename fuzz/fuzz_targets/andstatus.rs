//! The records of andstatus/game2048: each three bytes are a ply.
#![no_main]

use tilecade_fuzz::import;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut json =
        r#"{"type":"org.andstatus.game2048:GameRecord:2","finalBoard":{"pieces":[1,0,0,1]}}"#
            .to_owned();
    for [kind, cell, piece] in input.as_chunks().0 {
        let ply = ["place", "left", "right", "up", "down", "load"][usize::from(kind % 6)];
        let first = format!(
            r#"{{"piece":{},"square":{{"x":{},"y":{}}}}}"#,
            piece % 4,
            cell % 3,
            cell / 3 % 3
        );
        let board = format!(
            r#"{{"pieces":{:?}}}"#,
            vec![piece % 40; usize::from(cell % 10)]
        );
        json += &format!(r#"{{"ply":"{ply}","moves":[{{"first":{first},"board":{board}}}]}}"#);
    }
    import(json.as_bytes());
});
