//! Reviews and their reports.

use tilecade::g2048::modes::power_ups::Use;
use tilecade::g2048::modes::{Mode, ModeConfig};
use tilecade::g2048::{Game, Rules, Size, Tile};
use tilecade::{Direction, Seed};
use tilecade_coach::reason::Principle;
use tilecade_coach::review::{Choice, Graded, Review};
use tilecade_coach::{Assessment, Coach, answers, report};

/// Plays nothing but left, down, right and up.
fn badly_played(mut game: Game, moves: usize) -> Game {
    let ways = [
        Direction::Left,
        Direction::Down,
        Direction::Right,
        Direction::Up,
    ];
    for way in ways.into_iter().cycle() {
        if game.moves() == moves || game.play(way).is_none() && game.board().is_stuck() {
            break;
        }
    }
    game
}

fn reviewed(game: &Game, coach: &mut Coach) -> (Review, answers::Review) {
    let mut review = Review::of(game);
    while review.report.is_none() {
        let answer = coach.answer(&review.next_question(0).unwrap()).unwrap();
        review.record(&answer).unwrap();
    }
    let told = answers::Review::new(&review, &|reason| reason.to_string());
    (review, told)
}

#[test]
fn a_lost_game_has_a_chart_that_falls_and_separate_lessons() {
    let mut coach = Coach::for_rules(Rules::default());
    for seed in 0..3 {
        let game = badly_played(Game::new(Rules::default(), Seed(seed)), usize::MAX);
        let (review, told) = reviewed(&game, &mut coach);
        let chances: Vec<f32> = told.moves.iter().map(|it| it.chance.unwrap()).collect();
        assert!(chances[0] > 0.99 && chances[chances.len() - 1] == 0.0);
        let report = review.report.as_ref().unwrap();
        assert!((1..=5).contains(&report.lessons.len()));
        assert!(
            report
                .lessons
                .windows(2)
                .all(|pair| pair[1] >= pair[0] + 10)
        );
        assert!(
            report
                .lessons
                .iter()
                .all(|&lesson| review.is_blamed(lesson))
        );
        assert!(
            report
                .habit
                .is_some_and(|habit| habit != Principle::Outlook)
        );
        assert_eq!(
            review.stage_of(report.turning_point.unwrap()),
            review.stages.len() - 1
        );
    }
}

#[test]
fn there_is_a_stage_for_each_top_tile_and_every_move_is_in_one() {
    let mut coach = Coach::for_rules(Rules::default());
    for seed in 0..3 {
        let mut game = badly_played(Game::new(Rules::default(), Seed(seed)), 90);
        let (_, told) = reviewed(&game, &mut coach);
        let mut next = 1;
        for stage in &told.stages {
            assert!(stage.from == next && stage.to >= stage.from);
            assert!((0.0..=1.0).contains(&stage.accuracy));
            for number in stage.from..=stage.to {
                game.seek(number as usize - 1);
                assert_eq!(2 * game.board().top_tile().unwrap().value(), stage.goal);
            }
            next = stage.to + 1;
        }
        assert!(
            told.stages
                .windows(2)
                .all(|pair| pair[1].goal == 2 * pair[0].goal)
        );
        assert_eq!((next, told.moves.len()), (91, 90));
    }
}

#[test]
fn a_stage_comes_again_when_a_power_up_takes_the_top_tile_away() {
    let start = Game::from_board(
        "256 256 4 . / . . . 2 / . . . . / . . . .".parse().unwrap(),
        Default::default(),
        Seed(1),
    );
    let mut game = start
        .unwrap()
        .in_mode(ModeConfig::new(Mode::PowerUps, None, None))
        .unwrap();
    game.play(Direction::Left);
    game = badly_played(game, 3);
    game.use_power_up(Use::Clear(Tile::new(512).unwrap()))
        .unwrap();
    let (_, told) = reviewed(
        &badly_played(game, 4),
        &mut Coach::for_rules(Rules::default()),
    );
    let stages: Vec<_> = told
        .stages
        .iter()
        .map(|it| (it.goal.max(32), it.from, it.to))
        .collect();
    assert_eq!(stages, [(512, 1, 1), (1024, 2, 3), (32, 4, 4)]);
}

#[test]
fn a_game_with_no_move_has_no_stage_and_a_large_board_no_chances() {
    let (_, told) = reviewed(&Game::new(Rules::default(), Seed(1)), &mut Coach::default());
    assert!(told.accuracy.is_none() && told.stages.is_empty() && told.moves.is_empty());
    let size = Size::new(8, 8).unwrap();
    let game = badly_played(
        Game::new(
            Rules {
                size,
                ..Rules::default()
            },
            Seed(1),
        ),
        300,
    );
    let (_, told) = reviewed(&game, &mut Coach::default());
    assert!(told.accuracy == Some(1.0) && told.moves.iter().all(|it| it.chance.is_none()));
}

/// A hundred moves with nothing at stake.
fn sound_moves() -> Vec<Graded> {
    let sound = |index| Graded {
        index,
        goal: 512,
        assessment: Assessment {
            loss: 0.0,
            chance: Some(1.0),
        },
        principle: None,
        chance: Some(1.0),
        choice: Choice::Harmless,
    };
    (0..100).map(sound).collect()
}

fn spoil(graded: &mut Graded, loss: f32, principle: Principle) {
    graded.assessment = Assessment {
        loss,
        chance: Some(1.0 - loss),
    };
    graded.principle = Some(principle);
    graded.choice = Choice::Open;
}

#[test]
fn a_report_weighs_choices_against_luck_and_picks_one_lesson_an_incident() {
    let mut moves = sound_moves();
    spoil(&mut moves[20], 0.1, Principle::Chain);
    spoil(&mut moves[29], 0.2, Principle::Corner);
    spoil(&mut moves[39], 0.15, Principle::Chain);
    spoil(&mut moves[90], 0.3, Principle::Outlook);
    moves[39].choice = Choice::OneAnswer;
    let report = report(&moves);
    assert_eq!(
        (
            report.lessons,
            report.puzzles,
            report.habit,
            report.turning_point
        ),
        (vec![29, 39, 90], vec![39], Some(Principle::Chain), Some(90))
    );
    assert!((report.share_of_choices.unwrap() - 0.75).abs() < 1e-6);
}

#[test]
fn the_habit_is_the_commonest_fault_and_not_the_last_blunder() {
    let mut moves = sound_moves();
    spoil(&mut moves[20], 0.05, Principle::Corner);
    spoil(&mut moves[90], 0.9, Principle::Room);
    assert_eq!(report(&moves).habit, Some(Principle::Corner));
    spoil(&mut moves[50], 0.05, Principle::Room);
    assert_eq!(report(&moves).habit, Some(Principle::Room));
}

#[test]
fn the_turning_point_is_a_mistake_that_the_game_never_got_over() {
    let mut moves = sound_moves();
    spoil(&mut moves[20], 0.6, Principle::Room);
    spoil(&mut moves[80], 0.2, Principle::Room);
    for graded in &mut moves[81..] {
        graded.chance = Some(0.5);
    }
    assert_eq!(report(&moves).turning_point, Some(80));
}

#[test]
fn with_no_move_to_blame_a_report_blames_no_choices() {
    let mut moves = sound_moves();
    for graded in &mut moves {
        graded.assessment = Assessment {
            loss: 0.01,
            chance: Some(0.99),
        };
    }
    let report = report(&moves);
    assert_eq!(
        (report.accuracy, report.share_of_choices, report.habit),
        (1.0, None, None)
    );
}

#[test]
fn accuracy_counts_only_the_moves_that_could_have_gone_wrong() {
    let mut moves = sound_moves();
    moves[10].choice = Choice::Open;
    spoil(&mut moves[20], 0.98, Principle::Room);
    assert!((report(&moves).accuracy - 0.51).abs() < 1e-6);
}
