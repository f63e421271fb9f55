//! The coach as a rival in a race.
#![cfg(not(target_arch = "wasm32"))]

use std::cmp::Reverse;
use tilecade::g2048::{Fours, Game, Rules};
use tilecade::{Direction, Seed};
use tilecade_app::g2048::modes::race;
use tilecade_coach::Coach;
use tilecade_coach::question::decode;

/// Takes the most points on one move, and plays at random on the next.
fn beginners_score(rules: Rules, seed: Seed) -> u64 {
    let mut game = Game::new(rules, seed);
    let mut noise = seed.0;
    while !game.is_over() {
        noise = noise
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let mut ways = Direction::ALL;
        ways.rotate_left((noise >> 62) as usize);
        if game.moves().is_multiple_of(2) {
            ways.sort_by_key(|&way| Reverse(game.peek(way).map(|(_, points)| points)));
        }
        game.play(ways[0]);
    }
    game.score()
}

#[test]
fn the_gentle_rival_is_steady_and_loses_about_half_of_its_races_to_a_beginner() {
    for fours in [Fours::Half, Fours::Tenth] {
        let rules = Rules {
            fours,
            ..Rules::default()
        };
        let mut coach = Coach::default();
        let mut scores = Vec::new();
        let mut losses = 0;
        for seed in (0..100).map(Seed) {
            let question = race::question(rules.into(), seed, race::GENTLE).unwrap();
            let moves: Vec<Direction> = decode(&coach.answer(&question).unwrap()).unwrap();
            let score = race::coachs_game(rules.into(), seed, race::GENTLE, &moves).score();
            losses += usize::from(score < beginners_score(rules, seed));
            scores.push(score);
        }
        scores.sort_unstable();
        println!(
            "{fours:?}: {losses} lost, scores {} to {}",
            scores[0], scores[99]
        );
        assert!((38..=62).contains(&losses), "{losses}");
        assert!(2 * scores[99] < 3 * scores[0], "{scores:?}");
    }
}

#[test]
fn the_rivals_rise_in_strength() {
    let mut coach = Coach::for_rules(Rules::default());
    let medians = [race::GENTLE, race::KEEN, race::FIERCE].map(|opponent| {
        let mut scores = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(Seed).map(|seed| {
            let answer = coach
                .answer(&race::question(Default::default(), seed, opponent).unwrap())
                .unwrap();
            let moves: Vec<Direction> = decode(&answer).unwrap();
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
