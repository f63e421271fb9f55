//! The coach as a rival in a race.
#![cfg(not(target_arch = "wasm32"))]

use tilecade::g2048::Rules;
use tilecade::{Direction, Seed};
use tilecade_app::g2048::modes::race;
use tilecade_coach::Coach;

#[test]
fn the_rivals_rise_in_strength() {
    let mut coach = Coach::for_rules(Rules::default());
    let medians = [race::GENTLE, race::KEEN, race::FIERCE].map(|opponent| {
        let mut scores = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(Seed).map(|seed| {
            let answer = coach
                .answer(&race::question(Default::default(), seed, opponent).unwrap())
                .unwrap();
            let moves: Vec<Direction> = tilecade_coach::advice::decode(&answer).unwrap();
            let game = race::coachs_game(Default::default(), seed, opponent, &moves);
            assert_eq!(game.line(), moves);
            game.score()
        });
        scores.sort_unstable();
        scores[4]
    });
    assert!(
        medians[0] < 4000 && medians[1] > medians[0] + 2000 && medians[2] > 2 * medians[1],
        "{medians:?}"
    );
}
