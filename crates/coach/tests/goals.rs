//! Play for a goal on 4×4, and the ladder. `cargo xtask bench goals` measures the same things more closely.

#[path = "../examples/support/mod.rs"]
mod support;

use support::truth::{self, Trial};
use support::{Player, RULES, mean};
use tilecade::Direction::{Left, Right};
use tilecade::Seed;
use tilecade::g2048::formats::{board_code, record};
use tilecade::g2048::{Board, Fours};
use tilecade_coach::endgame::{self, ENDGAMES_A_LEVEL, Endgame, ladder};
use tilecade_coach::{Advice, Aim, Effort};

fn advice(picture: &str, fours: Fours, aim: Aim) -> Advice {
    let board: Board = picture.parse().unwrap();
    let mut coach = Player::on_four_by_four(fours, 0).coach;
    coach.advise(&board, fours, aim, Effort::PLAY)
}

fn best_chance(picture: &str, fours: Fours, aim: Aim) -> f32 {
    let advice = advice(picture, fours, aim);
    advice.on(advice.best.unwrap()).unwrap().chance.unwrap()
}

#[test]
fn the_chances_and_the_blame_agree_with_the_play_outs_of_the_test_positions() {
    let trials = RULES.map(truth::trials);
    for (fours, trials) in RULES.iter().zip(&trials) {
        let errors: Vec<f64> = trials.iter().filter_map(Trial::error).collect();
        let error = mean(&errors);
        assert!(errors.len() >= 40 && error.0 < 7.0, "{fours:?} {error:?}");
    }
    let all = trials.iter().flatten();
    let blamed: Vec<&Trial> = all.filter(|trial| trial.is_blamed).collect();
    let wronged = blamed.iter().filter(|trial| trial.beats_the_best()).count();
    assert!(
        blamed.len() > 90 && 20 * wronged <= blamed.len(),
        "{wronged} of {}",
        blamed.len()
    );
}

#[test]
fn it_makes_2048_in_under_70_moves_from_about_50_short() {
    for fours in RULES {
        let mut player = Player::on_four_by_four(fours, 1);
        let mut lengths = Vec::new();
        for _ in 0..20 {
            let start = player.good_position(1940);
            let game = player.game_from(&start);
            lengths.extend(
                player
                    .finish(game, 2048, Aim::Tile(2048))
                    .map(|it| it as f64),
            );
        }
        assert!(
            lengths.len() >= 19 && mean(&lengths).0 < 70.0,
            "{lengths:?}"
        );
    }
}

#[test]
fn a_move_that_makes_the_goal_is_always_chosen_and_is_certain() {
    for top in [4, 1024, 16_384, 32_768] {
        let picture = format!(". . . . / . . . . / . . 2 . / {top} {top} 2 .");
        let advice = advice(&picture, Fours::Half, Aim::NextTile);
        assert!(advice.goal == 2 * top && matches!(advice.best, Some(Left | Right)));
        assert_eq!(advice.on(Left).unwrap().chance, Some(1.0));
    }
}

#[test]
fn every_board_below_65536_has_a_chance() {
    for picture in [
        "32768 16384 8192 4096 / 256 512 1024 2048 / 128 64 32 16 / . 4 4 8",
        "32768 2 32768 4 / 16384 32768 16384 2 / . . . . / . . . .",
        "2 . . . / . . . . / . . . . / . . . .",
    ] {
        for aim in [
            Aim::Last,
            Aim::NextTile,
            Aim::Tile(1 << 35),
            Aim::TileWithin(1 << 16, 500),
        ] {
            for assessment in advice(picture, Fours::Tenth, aim)
                .assessments
                .iter()
                .flatten()
            {
                assert!(
                    (0.0..=1.0).contains(&assessment.chance.unwrap()),
                    "{picture} {aim:?}"
                );
            }
        }
    }
}

#[test]
fn a_further_goal_has_a_lower_chance_and_so_has_a_harder_spawn_rule() {
    let picture = "1024 4 2 . / 8 2 . . / . . . . / . . . .";
    let chances = |fours| {
        [11, 13, 14, 15, 16, 17].map(|rank| best_chance(picture, fours, Aim::Tile(1 << rank)))
    };
    let [hard, easy] = RULES.map(chances);
    assert!(
        easy.is_sorted_by(|near, far| near > far) && easy[0] > 0.99 && easy[5] < 0.01,
        "{easy:?}"
    );
    assert!(
        hard.iter()
            .zip(easy)
            .skip(1)
            .all(|(&hard, easy)| hard <= easy),
        "{hard:?}"
    );
}

#[test]
fn a_goal_is_unlikely_with_too_few_moves_and_likely_with_enough() {
    let picture = "1024 512 256 128 / 2 4 8 . / . . . . / . . . .";
    let [few, many] =
        [45, 90].map(|moves| best_chance(picture, Fours::Tenth, Aim::TileWithin(2048, moves)));
    assert!(few < 0.01 && many > 0.9, "{few} {many}");
}

#[test]
fn the_ladder_has_each_level_and_its_endgames_are_known_again_from_a_link() {
    let endgames = ladder();
    assert_eq!(endgames.len(), 8 * ENDGAMES_A_LEVEL);
    assert_eq!(
        (endgames[0].goal(), endgames[endgames.len() - 1].goal()),
        (256, 32_768)
    );
    for endgame in endgames {
        let game = record::read(&record::write(&endgame.deal(Seed(7)).unwrap())).unwrap();
        let config = game.mode_config();
        assert_eq!(Endgame::of(&game), Some(endgame));
        assert_eq!(
            (config.goal().unwrap().value(), config.max_moves()),
            (endgame.goal(), None)
        );
        assert!((40..=80).contains(&endgame.par) && game.rules().fours == Fours::Tenth);
    }
}

#[test]
fn the_coach_needs_about_par() {
    let mut player = Player::on_four_by_four(endgame::FOURS, 2);
    for endgame in ladder().into_iter().take(30).step_by(7) {
        let board = board_code::read(endgame.code, None).unwrap();
        let mut lengths = Vec::new();
        for _ in 0..9 {
            let game = player.game_from(&board);
            lengths.extend(player.finish(game, endgame.goal(), Aim::NextTile));
        }
        lengths.sort_unstable();
        assert!(
            lengths[lengths.len() / 2].abs_diff(endgame.par) <= 4,
            "{endgame:?} {lengths:?}"
        );
    }
}

#[test]
fn there_are_three_stars_within_par_and_two_within_a_fifth_over() {
    let endgame = Endgame {
        par: 50,
        ..ladder()[0]
    };
    assert_eq!(
        [1, 50, 51, 60, 61, 5000].map(|moves| tilecade_coach::endgame::stars(moves, endgame.par)),
        [3, 3, 2, 2, 1, 1]
    );
}
