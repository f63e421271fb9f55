//! The coach's advice, and whether its grades mean anything.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use tilecade::Direction::{self, Down, Right, Up};
use tilecade::Seed;
use tilecade::g2048::{Board, Fours, Game, Rules, Size};
use tilecade_coach::review::Review;
use tilecade_coach::{Aim, Coach, Effort, Grade, goal_trainer, risk, trainer};

/// Less than a review's, so that a game played with it is judged by a stronger coach.
const QUICK: Effort = Effort(500);

fn coach() -> Coach {
    Coach::for_rules(Rules {
        fours: Fours::Tenth,
        ..Rules::default()
    })
}

fn board(picture: &str) -> Board {
    picture.parse().unwrap()
}

fn coached(rules: Rules, moves: usize) -> Game {
    let (mut coach, mut game) = (Coach::for_rules(rules), Game::new(rules, Seed(7)));
    while let Some(best) = coach
        .choose(game.board(), rules.fours, QUICK)
        .filter(|_| game.moves() < moves)
    {
        game.play(best).expect("advice is never a blocked move");
    }
    game
}

fn review(game: &Game) -> Review {
    let mut coach = Coach::for_rules(game.rules());
    let mut review = Review::of(game);
    while review.report.is_none() {
        let answer = coach.answer(&review.next_question(0).unwrap()).unwrap();
        review.record(&answer).unwrap();
    }
    review
}

/// The accuracy, and the share of moves that are mistakes or worse.
fn summary(review: &Review) -> (f32, f32) {
    let report = review.report.as_ref().unwrap();
    let blamed = report.mistakes + report.blunders;
    (report.accuracy, blamed as f32 / review.length() as f32)
}

#[test]
fn it_makes_2048_under_both_spawn_rules_and_its_games_are_nearly_clean() {
    for fours in [Fours::Half, Fours::Tenth] {
        let game = coached(
            Rules {
                fours,
                ..Rules::default()
            },
            1100,
        );
        let (accuracy, mistakes) = summary(&review(&game));
        assert!(
            game.is_won() && accuracy > 0.95 && mistakes < 0.02,
            "{accuracy} {mistakes}"
        );
    }
}

#[test]
fn random_play_is_not_clean() {
    let mut accuracies = Vec::new();
    for seed in 0..20 {
        let mut game = Game::new(Rules::default(), Seed(seed));
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        while !game.is_over() {
            game.play(Direction::ALL[random.next_u32() as usize % 4]);
        }
        let (accuracy, mistakes) = summary(&review(&game));
        assert!(mistakes > 0.0, "{seed}");
        accuracies.push(accuracy);
    }
    assert!(
        accuracies.iter().sum::<f32>() / 20.0 < 0.8,
        "{accuracies:?}"
    );
}

#[test]
fn a_planted_blunder_is_the_costliest_move() {
    let start = board("1024 512 256 64 / 8 16 4 16 / . 4 2 2 / 2 8 4 .");
    let mut coach = Coach::for_rules(Rules::default());
    let mut game = Game::from_board(start, Fours::Half, Seed(1)).unwrap();
    // It pulls the 1024 out of its corner.
    game.play(Down);
    while game.moves() < 80
        && let Some(best) = coach.choose(game.board(), Fours::Half, QUICK)
    {
        game.play(best);
    }
    let review = review(&game);
    let (_, assessment, _) = review.played(0).unwrap();
    assert_eq!(
        (review.report.unwrap().turning_point, assessment.grade()),
        (Some(0), Grade::Blunder)
    );
}

#[test]
fn advice_does_not_depend_on_what_was_asked_before() {
    let (mut coach, position) = (
        coach(),
        board("1024 512 256 128 / 4 8 32 64 / 2 . 8 2 / . . 2 ."),
    );
    let first = coach.advise(&position, Fours::Tenth, Aim::NextTile, Effort::PLAY);
    coach.advise(&position, Fours::Half, Aim::NextTile, QUICK);
    assert_eq!(
        coach.advise(&position, Fours::Tenth, Aim::NextTile, Effort::PLAY),
        first
    );
}

#[test]
fn it_plays_every_size() {
    for (rows, cols, least_top) in [
        (2, 2, 8),
        (2, 4, 64),
        (3, 3, 128),
        (4, 3, 512),
        (5, 5, 512),
        (8, 8, 512),
    ] {
        let game = coached(
            Rules {
                size: Size::new(rows, cols).unwrap(),
                fours: Fours::Tenth,
            },
            400,
        );
        assert!(
            game.board().top_tile().unwrap().value() >= least_top,
            "{}",
            game.board()
        );
    }
}

#[test]
fn it_merges_tiles_past_32768() {
    for top in [32_768, 65_536, 1u64 << 30] {
        let position = board(&format!("{top} {top} 2 4 / 2 4 8 2 / 4 2 4 8 / 2 4 2 ."));
        let (mut coach, mut game) = (
            coach(),
            Game::from_board(position, Fours::Tenth, Seed(1)).unwrap(),
        );
        for _ in 0..20 {
            game.play(coach.choose(game.board(), Fours::Tenth, QUICK).unwrap());
        }
        assert_eq!(game.board().top_tile().unwrap().value(), 2 * top);
    }
}

#[test]
fn a_stuck_board_has_no_advice_and_no_chance() {
    for picture in [
        "2 4 / 4 2",
        "2 4 2 / 4 2 4 / 2 4 2",
        "2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2",
    ] {
        let opinion = coach().explain(&board(picture), Fours::Half, Aim::NextTile);
        assert_eq!(
            (
                opinion.advice.best,
                opinion.advice.assessments,
                opinion.chance
            ),
            (None, [None; 4], Some(0.0))
        );
    }
}

#[test]
fn an_upright_board_is_judged_as_it_is_on_its_side() {
    let mut coach = Coach::for_rules(Rules {
        size: Size::new(3, 4).unwrap(),
        fours: Fours::Half,
    });
    let mut assessments = |picture| {
        coach
            .advise(&board(picture), Fours::Half, Aim::NextTile, QUICK)
            .assessments
    };
    let [up, down, left, right] = assessments("128 64 8 2 / 4 16 . 2 / 2 . . .");
    assert_eq!(
        assessments("128 4 2 / 64 16 . / 8 . . / 2 2 ."),
        [left, right, up, down]
    );
}

#[test]
fn a_file_that_is_not_a_network_is_refused() {
    let other = std::fs::read("networks/2x4-10.bin").unwrap();
    assert!(
        ![
            ("4x4-10", &b"<html>"[..]),
            ("4x4-10", &other),
            ("2x4-10", &other[..other.len() - 9]),
            ("9x9", &other)
        ]
        .iter()
        .any(|(name, file)| coach().load(name, file))
    );
}

#[test]
fn the_risk_is_exact() {
    // After right, a 2 is stuck at once. A 4 makes an 8, and the spawn after that is stuck.
    let position = board("32 64 128 / 256 512 1024 / 4 2048 .");
    assert_eq!(risk(&position, Up, Fours::Half), None);
    assert_eq!(risk(&position, Right, Fours::Tenth), Some(1.0));
    // A 2 is stuck. A 4 makes 8, 16 and 32 in turn, which outlasts the horizon.
    let chain = board("8 16 32 / 4 512 1024 / 256 2048 .");
    assert_eq!(risk(&chain, Right, Fours::Tenth), Some(0.9));
    assert_eq!(risk(&chain, Right, Fours::Half), Some(0.5));
    assert_eq!(
        risk(&board("2 . . / . . . / . . ."), Down, Fours::Half),
        Some(0.0)
    );
}

#[test]
fn it_gets_through_the_tightest_stretch_before_16384() {
    let start = board("8192 4096 2048 1024 / 64 128 256 512 / 2 4 8 16 / . 2 . .");
    let mut coach = coach();
    let gets_through = |&seed: &u64| {
        let mut game = Game::from_board(start, Fours::Tenth, Seed(seed)).unwrap();
        while let Some(best) = coach
            .choose(game.board(), Fours::Tenth, QUICK)
            .filter(|_| game.score() < 34_000)
        {
            game.play(best);
        }
        game.board().top_tile().unwrap().value() == 16_384
    };
    let passed = (0..20).filter(gets_through).count();
    assert!(passed >= 17, "{passed} of 20");
}

#[test]
fn a_board_is_judged_alike_in_a_mirror() {
    let losses = |picture| {
        coach()
            .advise(&board(picture), Fours::Tenth, Aim::NextTile, Effort(0))
            .assessments
            .map(|it| it.unwrap().loss)
    };
    let [up, down, left, right] = losses("512 128 32 4 / 8 16 4 . / 2 . 2 . / 2 . . .");
    let mirrored = losses("4 32 128 512 / . 4 16 8 / . 2 . 2 / . . . 2");
    assert!(
        [up, down, right, left]
            .iter()
            .zip(mirrored)
            .all(|(a, b)| (a - b).abs() < 1e-4)
    );
}

#[test]
fn training_learns_and_is_repeatable() {
    // Random play never makes 1024 on 4×4, and scores about 200 on 3×3.
    for (name, least) in [("4x4-10", 50.0), ("3x3-10", 1000.0)] {
        let train = || {
            let (mut trainer, mut moves) = (trainer(name).unwrap(), 0);
            while moves < 600_000 {
                moves += trainer.practise(1.0);
            }
            (trainer.report(), trainer.to_bytes())
        };
        let (report, bytes) = train();
        let figure: f32 = report
            .split([' ', '%'])
            .find_map(|word| word.parse().ok())
            .unwrap();
        assert!(figure > least && bytes == train().1, "{report}");
    }
}

#[test]
fn training_for_a_goal_learns_and_is_repeatable() {
    let file = std::fs::read("networks/4x4-10.bin").unwrap();
    for (place, rounds) in [(0, 8), (1, 3000)] {
        let train = |rounds| {
            let mut trainer = goal_trainer("4x4-10", place, &file).unwrap();
            for _ in 0..rounds {
                trainer.practise(1.0);
            }
            trainer.to_bytes()
        };
        let learnt = train(rounds);
        assert!(learnt == train(rounds) && learnt.len() > 2 * train(0).len());
    }
}

#[test]
fn a_move_that_throws_the_game_away_is_blamed_even_where_the_goal_is_out_of_reach() {
    for (picture, bad) in [
        ("32768 16 8 4 / 4 32 64 8 / 16 128 32 16 / 8 64 8 .", Right),
        ("1024 4 8 / 16 32 64 / 8 128 .", Right),
        ("64 4 8 / 16 32 .", Right),
    ] {
        let board = board(picture);
        let mut coach = Coach::for_rules(Rules {
            size: board.size(),
            fours: Fours::Half,
        });
        let opinion = coach.explain(&board, Fours::Half, Aim::NextTile);
        assert!(opinion.chance < Some(0.01), "{picture}");
        assert!(
            opinion.advice.on(bad).unwrap().is_blamed(),
            "{picture}: {opinion:?}"
        );
    }
}
