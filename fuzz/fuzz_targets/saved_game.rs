//! A saved game, and after a new line its journal or meta. `tests/data/` has lines to start a corpus from.
#![no_main]

use tilecade::session::{Game, SaveFormat, Saved};
use tilecade::{g2048, snake};

fn check<G: Game>(base: &str, note: &str) {
    for mut saved in [Saved::<G>::read(base), G::Save::read_base(base, None)]
        .into_iter()
        .flatten()
    {
        // As much of a note is kept as can be read, so the game must be sound either way.
        let _ = G::Save::read_note(&mut saved, note);
        saved.verdict();
        assert!(Saved::<G>::read(&saved.write()).is_ok_and(|again| again.game == saved.game));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (base, note) = text.split_once('\n').unwrap_or((text, ""));
    check::<g2048::Game>(base, note);
    check::<snake::Game>(base, note);
});
