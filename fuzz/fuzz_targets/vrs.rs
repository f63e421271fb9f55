//! `.vrs` replays.
#![no_main]

use tilecade::Seed;
use tilecade::g2048::Game;
use tilecade::g2048::formats::vrs;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = vrs::read(text, Seed(0));
    if let Ok(game) = &read {
        let again = vrs::read(&vrs::write(game).unwrap(), Seed(0)).unwrap();
        let is_known = |game: &Game| {
            (0..game.moves())
                .map(|index| game.known_time(index).is_some())
                .collect::<Vec<_>>()
        };
        assert_eq!(
            (again.board(), is_known(&again)),
            (game.board(), is_known(game))
        );
    }
    tilecade_fuzz::check(read);
});
