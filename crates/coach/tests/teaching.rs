//! Reasons, reviews and practice positions.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::RefCell;
use tilecade::g2048::{Board, Fours, Game, Rules, Tile, formats};
use tilecade::{Cell, Direction, Seed};
use tilecade_coach::reason::{Fact, Principle};
use tilecade_coach::review::{Graded, Review};
use tilecade_coach::{Assessment, Coach, report, risk};
use tilecade_words::Value;

fn coach() -> Coach {
    Coach::for_rules(Rules::default())
}

/// A game of nothing but left, down, right and up.
fn badly_played(seed: u64) -> Game {
    let mut game = Game::new(Rules::default(), Seed(seed));
    for way in [
        Direction::Left,
        Direction::Down,
        Direction::Right,
        Direction::Up,
    ]
    .into_iter()
    .cycle()
    {
        if game.play(way).is_none() && game.is_over() {
            break;
        }
    }
    game
}

fn hint(code: &str) -> (String, &'static str) {
    let opinion = coach().explain(
        &formats::board_code::read(code, None).unwrap(),
        Fours::Half,
        None,
    );
    (
        opinion
            .hint()
            .into_iter()
            .map(|it| Value::from(it).to_string())
            .collect::<Vec<_>>()
            .join(" "),
        opinion.principle(),
    )
}

#[test]
fn a_hint_gives_a_reason_against_each_move_that_it_blames() {
    let cases = [
        (
            "a987234612310100",
            "Down pulls your 1024 out of its corner.",
            "corner",
        ),
        ("0012235457652689", "Left ", ""),
        (
            "1220354126729815",
            "Up leaves a gap in the line that holds your 512.",
            "",
        ),
        ("0000011000000000", "No move does real harm", "equal"),
        ("1234000000000000", "Down is the only move.", "only-move"),
        ("1212212112122121", "No move is left.", "over"),
    ];
    for (code, expected, principle) in cases {
        let (said, named) = hint(code);
        assert!(
            said.contains(expected)
                && !said.contains("works out worse")
                && named.contains(principle),
            "{code}: {said} {named}"
        );
    }
}

/// Whether the fact is so, worked out afresh.
fn holds(fact: Fact, before: &Board, best: Direction, bad: Direction) -> bool {
    let [good_board, bad_board] = [best, bad].map(|way| before.after_slide(way).unwrap());
    let cells = |board: &Board, value: u64| {
        board
            .tiles()
            .filter(|it| it.1.value() == value)
            .map(|it| it.0)
            .collect::<Vec<_>>()
    };
    let walls = |board: &Board, value| {
        cells(board, value)
            .iter()
            .map(|it| u8::from(it.row % 3 == 0) + u8::from(it.col % 3 == 0))
            .max()
    };
    let touch =
        |one: &Cell, other: &Cell| one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1;
    let free = |board: &Board| 16 - board.tiles().count() as u64;
    match fact {
        Fact::LeavesCorner { tile } => {
            [before, &good_board, &bad_board].map(|it| walls(it, tile) == Some(2))
                == [true, true, false]
        }
        Fact::MissesCorner { tile } => {
            [before, &good_board, &bad_board].map(|it| walls(it, tile) == Some(2))
                == [false, true, false]
        }
        Fact::LeavesWall { tile } => {
            walls(&bad_board, tile) == Some(0) && walls(&good_board, tile) > Some(0)
        }
        Fact::OpensAnchor { tile } => cells(&bad_board, tile).iter().any(|top| {
            bad_board.size().cells().any(|cell| {
                (cell.row == top.row || cell.col == top.col) && bad_board.get(cell).is_none()
            })
        }),
        Fact::Parts { larger, smaller } => {
            let meet = |board: &Board| {
                cells(board, larger)
                    .iter()
                    .any(|one| cells(board, smaller).iter().any(|other| touch(one, other)))
            };
            meet(&good_board) && !meet(&bad_board)
        }
        Fact::MissesMerge { half } => {
            let above = |board: &Board| {
                board
                    .tiles()
                    .map(|it| it.1.value())
                    .filter(|&value| value > half)
                    .sum::<u64>()
            };
            above(&good_board) > above(before) && above(&bad_board) == above(before)
        }
        Fact::Traps { tile } => cells(&bad_board, tile).iter().any(|small| {
            bad_board
                .size()
                .cells()
                .filter(|cell| touch(small, cell))
                .all(|cell| bad_board.get(cell).map_or(0, Tile::value) > tile)
        }),
        Fact::RisksEnd {
            risk: said,
            best_risk,
        } => {
            [bad, best].map(|way| risk(before, way, Fours::Half)) == [Some(said), Some(best_risk)]
                && said > best_risk
        }
        Fact::Crowds {
            free: said,
            best_free,
        } => (free(&bad_board), free(&good_board)) == (said, best_free) && said < best_free,
        Fact::Forces { chance, tile } => chance > 0.0 && walls(&bad_board, tile) == Some(2),
        _ => true,
    }
}

#[test]
fn every_reason_is_true_and_lights_real_tiles() {
    let (coach, blamed) = (RefCell::new(coach()), RefCell::new(0));
    let config = Config {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let check = |(seed, moves_left): (u64, usize)| {
        let mut game = badly_played(seed);
        game.seek(game.moves().saturating_sub(moves_left));
        let opinion = coach.borrow_mut().explain(game.board(), Fours::Half, None);
        for (way, assessment) in opinion.advice.others() {
            prop_assert_eq!(assessment.is_blamed(), opinion.blame(way).is_some());
            let Some((_, reason)) = opinion.blame(way) else {
                continue;
            };
            *blamed.borrow_mut() += 1;
            prop_assert!(
                holds(reason.fact, game.board(), opinion.advice.best.unwrap(), way),
                "{reason:?}\n{}",
                game.board()
            );
            prop_assert!(
                reason
                    .places
                    .iter()
                    .all(|&(row, col)| game.board().get(Cell::new(row, col)).is_some())
            );
        }
        Ok(())
    };
    TestRunner::new(config)
        .run(&(any::<u64>(), 1..80usize), check)
        .unwrap();
    assert!(blamed.into_inner() > 300);
}

#[test]
fn a_lost_game_has_a_chart_that_falls_and_separate_lessons() {
    let mut coach = coach();
    for seed in 0..3 {
        let mut review = Review::of(&badly_played(seed));
        while review.report.is_none() {
            let answer = coach.answer(&review.next_question().unwrap()).unwrap();
            review.record(&answer).unwrap();
        }
        let (chances, report): (Vec<f32>, _) = (
            review.opinions.iter().map(|it| it.chance).collect(),
            review.report.clone().unwrap(),
        );
        assert!(chances[0] > 0.9 && chances[chances.len() - 1] == 0.0);
        assert!(
            chances
                .iter()
                .filter(|&&chance| (0.1..0.8).contains(&chance))
                .count()
                > 10,
            "{chances:?}"
        );
        assert!(
            (2..=5).contains(&report.lessons.len())
                && report
                    .lessons
                    .windows(2)
                    .all(|pair| pair[1] >= pair[0] + 10)
        );
        assert!(
            report
                .lessons
                .iter()
                .all(|lesson| review.mistakes().any(|index| index == *lesson))
        );
        assert!(
            report.share_of_choices > Some(0.5)
                && report
                    .habit
                    .is_some_and(|habit| habit != Principle::Outlook)
        );
    }
}

#[test]
fn a_report_weighs_choices_against_luck_and_picks_one_lesson_an_incident() {
    let sound = Graded {
        assessment: Assessment { loss: 0.0 },
        principle: None,
        chance: 0.9,
        luck: 0.0,
        has_one_answer: false,
    };
    let mut moves = vec![sound; 100];
    assert_eq!(
        (
            report(&moves).accuracy,
            report(&moves).share_of_choices,
            report(&[]).accuracy
        ),
        (Some(1.0), None, None)
    );
    for (index, loss, principle) in [
        (20, 0.1, Principle::Chain),
        (29, 0.2, Principle::Corner),
        (39, 0.15, Principle::Chain),
        (90, 0.3, Principle::Outlook),
    ] {
        moves[index] = Graded {
            assessment: Assessment { loss },
            principle: Some(principle),
            has_one_answer: index == 39,
            ..sound
        };
    }
    (moves[50].luck, moves[60].luck) = (-0.5, 0.25);
    let report = report(&moves);
    assert_eq!(
        (report.lessons, report.puzzles, report.habit),
        (vec![29, 39, 90], vec![39], Some(Principle::Chain))
    );
    assert!((report.share_of_choices.unwrap() - 0.75).abs() < 1e-6);
}

#[test]
fn luck_is_the_tile_that_fell_against_those_that_could_have() {
    let luck = |picture: &str| {
        coach()
            .explain(
                &picture.parse().unwrap(),
                Fours::Half,
                Some(Cell::new(3, 3)),
            )
            .luck
    };
    assert_eq!(luck("8 16 8 16 / 16 8 16 8 / 8 16 8 16 / 32 8 4 2"), -1.0);
    assert_eq!(luck("8 16 8 16 / 16 8 16 8 / 8 16 8 16 / 32 8 4 4"), 1.0);
}

#[test]
fn a_practice_position_has_one_clearly_best_move_and_is_the_same_for_everyone() {
    let mut coach = coach();
    let boards: Vec<Board> = (0..8).map(|seed| coach.puzzle(seed)).collect();
    for board in &boards {
        let others = coach.explain(board, Fours::Half, None).advice.others();
        assert!(
            others.len() >= 2 && others.iter().all(|(_, assessment)| assessment.loss >= 0.08),
            "{board}"
        );
    }
    assert!(boards[0] != boards[1] && boards[3] == self::coach().puzzle(3));
}
