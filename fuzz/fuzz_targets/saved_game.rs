//! A saved game, and after a new line its steps. `tests/data/` has lines to start a corpus from.
#![no_main]

use tilecade::{g2048, snake};
use tilecade_app::session::{Game, Saved};

fn check<G: Game>(record: &str, steps: &str) {
    let Ok(mut saved) = Saved::<G>::read(record) else {
        return;
    };
    // As many steps are kept as can be read, so the game must be sound either way.
    let _ = saved.apply_steps(steps);
    saved.verdict();
    assert!(Saved::<G>::read(&saved.write()).is_ok_and(|again| again.game == saved.game));
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (record, steps) = text.split_once('\n').unwrap_or((text, ""));
    check::<g2048::Game>(record, steps);
    check::<snake::Game>(record, steps);
});
