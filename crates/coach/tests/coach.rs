//! The coach's advice, and whether its grades mean anything.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use tilecade::Direction::{self, Down, Right, Up};
use tilecade::Seed;
use tilecade::g2048::{Board, Fours, Game, Rules, Size};
use tilecade_coach::review::Graded;
use tilecade_coach::{Assessment, Coach, Effort, Grade, report, risk, trainer};

/// Less than a review's, so that a game played with it is judged by a stronger coach.
const QUICK: Effort = Effort(500);

fn coach() -> Coach {
    Coach::for_rules(Rules::default())
}

fn board(picture: &str) -> Board {
    picture.parse().unwrap()
}

fn coached(rules: Rules, moves: usize) -> Game {
    let (mut coach, mut game) = (Coach::for_rules(rules), Game::new(rules, Seed(7)));
    while let Some(best) = coach
        .advise(game.board(), rules.fours, QUICK)
        .best
        .filter(|_| game.moves() < moves)
    {
        game.play(best).expect("advice is never a blocked move");
    }
    game
}

fn review(game: &Game) -> Vec<Assessment> {
    let (mut coach, mut replay) = (Coach::for_rules(game.rules()), game.clone());
    let judge = |(index, &played): (usize, &Direction)| {
        replay.seek(index);
        coach
            .advise(replay.board(), game.rules().fours, Effort::PLAY)
            .assessments[played as usize]
            .unwrap()
    };
    game.line().iter().enumerate().map(judge).collect()
}

/// The accuracy, and the share of moves that are mistakes or worse.
fn summary(assessments: &[Assessment]) -> (f32, f32) {
    let graded = |&assessment| Graded {
        assessment,
        principle: None,
        chance: 1.0,
        luck: 0.0,
        has_one_answer: false,
    };
    let accuracy = report(&assessments.iter().map(graded).collect::<Vec<_>>())
        .accuracy
        .unwrap();
    (
        accuracy,
        assessments
            .iter()
            .filter(|assessment| assessment.is_blamed())
            .count() as f32
            / assessments.len() as f32,
    )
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
    for seed in 0..5 {
        let (mut game, mut random) = (
            Game::new(Rules::default(), Seed(seed)),
            Xoshiro128PlusPlus::seed_from_u64(seed),
        );
        while !game.is_over() {
            game.play(Direction::ALL[random.next_u32() as usize % 4]);
        }
        let (accuracy, mistakes) = summary(&review(&game));
        assert!(accuracy < 0.8 && mistakes > 0.1, "{accuracy} {mistakes}");
    }
}

#[test]
fn a_planted_blunder_is_the_costliest_move() {
    let start = board("1024 512 128 64 / 2 4 8 16 / . 2 . . / . . . .");
    let (mut coach, mut game) = (
        coach(),
        Game::from_board(start, Fours::Tenth, Seed(1)).unwrap(),
    );
    // The blunder is the first chance, after move 20, to pull the 1024 out of its corner.
    let (mut planted, is_cornered) = (None, |board: &Board| {
        board
            .tiles()
            .next()
            .is_some_and(|(cell, tile)| cell.row + cell.col == 0 && tile.value() >= 1024)
    });
    while game.moves() < 80 && !game.is_over() {
        let uproots = |&way: &Direction| {
            game.board()
                .after_slide(way)
                .is_some_and(|slid| !is_cornered(&slid))
        };
        let is_time = planted.is_none() && game.moves() > 20 && is_cornered(game.board());
        let blunder = [Down, Right].into_iter().find(uproots).filter(|_| is_time);
        planted = planted.or(blunder.map(|_| game.moves()));
        game.play(
            blunder
                .or(coach.advise(game.board(), Fours::Tenth, QUICK).best)
                .unwrap(),
        );
    }
    let assessments = review(&game);
    let costliest =
        (0..assessments.len()).max_by(|&a, &b| assessments[a].loss.total_cmp(&assessments[b].loss));
    assert_eq!(
        (costliest, assessments[planted.unwrap()].grade()),
        (planted, Grade::Blunder)
    );
}

#[test]
fn advice_does_not_depend_on_what_was_asked_before() {
    let (mut coach, position) = (
        coach(),
        board("1024 512 256 128 / 4 8 32 64 / 2 . 8 2 / . . 2 ."),
    );
    let first = coach.advise(&position, Fours::Tenth, Effort::PLAY);
    coach.advise(&position, Fours::Half, QUICK);
    assert_eq!(coach.advise(&position, Fours::Tenth, Effort::PLAY), first);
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
            game.play(
                coach
                    .advise(game.board(), Fours::Tenth, QUICK)
                    .best
                    .unwrap(),
            );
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
        let opinion = coach().explain(&board(picture), Fours::Half, None);
        assert_eq!(
            (
                opinion.advice.best,
                opinion.advice.assessments,
                opinion.chance
            ),
            (None, [None; 4], 0.0)
        );
    }
}

#[test]
fn a_tidy_board_has_a_better_chance_than_a_jumbled_one_and_play_outs_agree() {
    let mut coach = coach();
    let mut chance = |picture| {
        let opinion = coach.explain(&board(picture), Fours::Half, None);
        let found = coach
            .play_out(
                &board(picture),
                Fours::Half,
                opinion.advice.best.unwrap(),
                400,
            )
            .unwrap();
        assert!(
            (found - opinion.chance).abs() < 0.2,
            "{picture}: {} against {found}",
            opinion.chance
        );
        opinion.chance
    };
    assert!(chance("512 256 128 64 / . . 8 16 / . . . 2 / . . . .") > 0.7);
    assert!(chance("2 256 8 64 / 128 4 512 16 / 2 8 4 2 / . 2 . .") < 0.5);
}

#[test]
fn an_upright_board_is_judged_as_it_is_on_its_side() {
    let mut coach = Coach::for_rules(Rules {
        size: Size::new(3, 4).unwrap(),
        fours: Fours::Half,
    });
    let mut assessments = |picture| {
        coach
            .advise(&board(picture), Fours::Half, QUICK)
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
        ![("4x4", &b"<html>"[..]), ("4x4", &other), ("9x9", &other)]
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
            .advise(game.board(), Fours::Tenth, QUICK)
            .best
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
            .advise(&board(picture), Fours::Tenth, Effort(0))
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
    for (name, least) in [("4x4", 50.0), ("3x3-10", 1000.0)] {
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
