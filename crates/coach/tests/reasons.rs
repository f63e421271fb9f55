//! A reason can be checked on the board that the player sees.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::RefCell;
use std::collections::HashSet;
use tilecade::g2048::formats::board_code;
use tilecade::g2048::{Board, Fours, Game, Rules, Tile};
use tilecade::{Cell, Direction, Seed};
use tilecade_coach::endgame::ladder;
use tilecade_coach::reason::{Fault, Merit, Reason};
use tilecade_coach::{Aim, Coach, Effort, Opinion, risk};
use tilecade_words::Value;

fn coach() -> Coach {
    Coach::for_rules(Rules::default())
}

fn words(opinion: &Opinion) -> String {
    Value::sentences(opinion.hint()).to_string()
}

fn explain(picture: &str, aim: Aim) -> Opinion {
    let board = board_code::read(picture, None).or_else(|_| picture.parse());
    coach().explain(&board.unwrap(), Fours::Half, aim)
}

#[test]
fn a_hint_gives_a_reason_against_each_move_that_it_blames() {
    let cases = [
        (
            "a986342402111320",
            "Down pulls your 1024 out of its corner.",
            "corner",
        ),
        ("0012235457652689", "Left ", ""),
        ("0000011000000000", "It makes 4.", "equal"),
        ("1234000000000000", "Down is the only move.", "only-move"),
        ("1212212112122121", "No move is left.", "over"),
    ];
    for (code, expected, principle) in cases {
        let opinion = explain(code, Aim::NextTile);
        let said = words(&opinion);
        assert!(
            said.contains(expected) && !said.contains("falls"),
            "{code}: {said}"
        );
        assert!(opinion.principle().contains(principle), "{code}");
    }
}

#[test]
fn a_hint_makes_the_goal_or_says_why_it_does_not() {
    let picture = ". . . . / . . . 2 / . . 4 8 / 1024 1024 16 4";
    assert_eq!(
        words(&explain(picture, Aim::NextTile)),
        "Left is best. It makes 2048. Chance of making 2048: 100%."
    );
    let to_last = words(&explain(picture, Aim::Last));
    assert!(
        to_last.contains("It makes 2048.") || to_last.contains("would make 2048 now, but"),
        "{to_last}"
    );
}

#[test]
fn a_risk_that_every_move_has_is_told() {
    let said = words(&explain(
        "8 4 2 8 / 4 2 16 256 / 2 64 128 2 / 4 16 16 4",
        Aim::NextTile,
    ));
    assert!(
        said.contains("Even so, the game ends within three moves 13% of the time."),
        "{said}"
    );
}

#[test]
fn no_tile_is_named_that_is_not_in_sight_and_no_move_is_blamed_for_a_trifle() {
    let said = words(&explain(
        "4 2 8 4 / 16 64 128 4 / 2 16 2 . / 4 4 . .",
        Aim::NextTile,
    ));
    assert!(!said.contains("8s"), "{said}");
    let opinion = explain(
        ". . . . / . . . 2 / 4 8 . . / 1024 512 256 64",
        Aim::NextTile,
    );
    assert!(!opinion.advice.on(Direction::Down).unwrap().is_blamed());
}

fn cells_of(board: &Board, value: u64) -> Vec<Cell> {
    let tiles = board.tiles().filter(|(_, tile)| tile.value() == value);
    tiles.map(|(cell, _)| cell).collect()
}

/// The most walls that a tile of that value touches.
fn walls(board: &Board, value: u64) -> Option<u8> {
    let touched =
        |cell: Cell| u8::from(cell.row.is_multiple_of(3)) + u8::from(cell.col.is_multiple_of(3));
    cells_of(board, value).into_iter().map(touched).max()
}

fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
}

fn meet(board: &Board, one: u64, other: u64) -> bool {
    let others = cells_of(board, other);
    cells_of(board, one)
        .into_iter()
        .any(|one| others.iter().any(|&other| touch(one, other)))
}

/// As the player counts them, once the new tile has come.
fn free_after(before: &Board, way: Direction) -> Option<u64> {
    let mut game = Game::from_board(*before, Fours::Half, Seed(0)).unwrap();
    game.play(way)?;
    Some(cells_of_nothing(game.board()).len() as u64)
}

fn cells_of_nothing(board: &Board) -> Vec<Cell> {
    board
        .size()
        .cells()
        .filter(|&cell| board.get(cell).is_none())
        .collect()
}

fn joins(before: &Board, after: &Board, value: u64) -> bool {
    let above = |board: &Board| board.values().filter(|&it| it > value).sum::<u64>();
    above(after) > above(before)
}

/// How many of the two lines from a cornered tile of that value are full.
fn full_lines(board: &Board, value: u64) -> Option<usize> {
    let gaps = cells_of_nothing(board);
    let corner = cells_of(board, value)
        .into_iter()
        .find(|cell| cell.row % 3 + cell.col % 3 == 0)?;
    let row_is_full = gaps.iter().all(|gap| gap.row != corner.row);
    let col_is_full = gaps.iter().all(|gap| gap.col != corner.col);
    Some(usize::from(row_is_full) + usize::from(col_is_full))
}

/// The share of new tiles after which there is a move, and each takes every such tile out of the corners.
fn share_forced(slid: &Board, value: u64) -> f32 {
    let gaps = cells_of_nothing(slid);
    let mut forced = 0.0;
    for &cell in &gaps {
        for tile in [Tile::TWO, Tile::FOUR] {
            let mut board = *slid;
            board.set(cell, Some(tile));
            let replies: Vec<Board> = Direction::ALL
                .iter()
                .filter_map(|&way| board.after_slide(way))
                .collect();
            let is_uprooted = |reply: &Board| {
                walls(reply, reply.top_tile().unwrap().value().max(value)) < Some(2)
            };
            forced += f32::from(!replies.is_empty() && replies.iter().all(is_uprooted));
        }
    }
    forced / (2 * gaps.len()) as f32
}

/// Whether the fault is so, worked out afresh, and the tiles that its sentence names.
fn check_fault(fault: Fault, before: &Board, best: Direction, way: Direction) -> (bool, Vec<u64>) {
    let [good, bad] = &[best, way].map(|way| before.after_slide(way).unwrap());
    let cornered = |board: &Board| walls(board, board.top_tile().unwrap().value()) == Some(2);
    match fault {
        Fault::LeavesCorner { tile } => (
            walls(before, tile) == Some(2) && walls(bad, tile) < Some(2) && cornered(good),
            vec![tile],
        ),
        Fault::MissesCorner { tile } => (
            [before, good, bad].map(|it| walls(it, tile) == Some(2)) == [false, true, false],
            vec![tile],
        ),
        Fault::LeavesWall { tile } => (walls(bad, tile) == Some(0), vec![tile]),
        Fault::OpensAnchor { tile } => (
            full_lines(bad, tile).is_some_and(|full| full < 2),
            vec![tile],
        ),
        Fault::Parts { larger, smaller } => (
            meet(good, larger, smaller) && !meet(bad, larger, smaller),
            vec![larger, smaller],
        ),
        Fault::MissesMerge { tile } => (
            joins(before, good, tile) && !joins(before, bad, tile),
            vec![tile, tile],
        ),
        Fault::Traps { tile } => {
            let is_shut_in = |small: Cell| {
                let mut around = bad.size().cells().filter(|&cell| touch(small, cell));
                around.all(|cell| bad.get(cell).map_or(0, Tile::value) > tile)
            };
            (cells_of(bad, tile).into_iter().any(is_shut_in), vec![tile])
        }
        Fault::RisksEnd { risk: said } => {
            let [of_bad, of_best] = [way, best].map(|way| risk(before, way, Fours::Half));
            (of_bad == Some(said) && of_bad > of_best, Vec::new())
        }
        Fault::Crowds { free } => (
            free_after(before, way) == Some(free) && free_after(before, best) > Some(free),
            Vec::new(),
        ),
        Fault::Forces { chance, tile } => (
            chance > 0.0 && (chance - share_forced(bad, tile)).abs() < 1e-5,
            vec![tile],
        ),
        Fault::LooksWorse => (true, Vec::new()),
    }
}

fn check_merit(merit: Merit, before: &Board, best: Direction) -> (bool, Vec<u64>) {
    let after = &before.after_slide(best).unwrap();
    match merit {
        Merit::Makes { tile } => (
            walls(before, tile).is_none() && walls(after, tile).is_some(),
            vec![tile / 2; 2],
        ),
        Merit::Joins { tile } => (joins(before, after, tile), vec![tile, tile]),
        Merit::TakesCorner { tile } => (
            walls(before, tile) < Some(2) && walls(after, tile) == Some(2),
            vec![tile],
        ),
        Merit::KeepsCorner { tile } => (
            walls(before, tile) == Some(2) && walls(after, tile) == Some(2),
            vec![tile],
        ),
        Merit::FillsAnchor { tile } => (
            full_lines(before, tile) < Some(2) && full_lines(after, tile) > Some(0),
            vec![tile],
        ),
        Merit::Gathers { larger, smaller } => (
            !meet(before, larger, smaller) && meet(after, larger, smaller),
            vec![larger, smaller],
        ),
        Merit::KeepsTogether { larger, smaller } => (
            meet(before, larger, smaller) && meet(after, larger, smaller),
            vec![larger, smaller],
        ),
    }
}

/// Whether each tile that is named is one of those that are lit, and nothing is lit but tiles.
fn lights<F>(reason: &Reason<F>, named: &[u64], board: &Board) -> bool {
    let lit = reason
        .places
        .iter()
        .map(|&(row, col)| board.get(Cell::new(row, col)).map(Tile::value));
    let Some(mut lit) = lit.collect::<Option<Vec<u64>>>() else {
        return false;
    };
    named.iter().all(|value| {
        lit.iter()
            .position(|it| it == value)
            .map(|at| lit.remove(at))
            .is_some()
    })
}

/// Some way before the end of a game by a player who slips that often. Most begin with large tiles, from the ladder.
fn position(coach: &mut Coach, seed: u64, slips_every: u64, moves_left: usize) -> Board {
    let mut game = match ladder()[..30].get(seed as usize % 36) {
        Some(endgame) => {
            let board = board_code::read(endgame.code, None).unwrap();
            Game::from_board(board, Fours::Half, Seed(seed)).unwrap()
        }
        None => Game::new(Rules::default(), Seed(seed)),
    };
    let mut noise = seed;
    while game.moves() < 150
        && let Some(best) = coach.choose(game.board(), Fours::Half, Effort(0))
    {
        noise = noise
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let is_slip = (noise >> 40).is_multiple_of(slips_every);
        game.play(if is_slip {
            Direction::ALL[(noise >> 62) as usize]
        } else {
            best
        });
    }
    game.seek(game.moves().saturating_sub(moves_left));
    *game.board()
}

#[test]
fn every_kind_of_sentence_is_true_and_lights_the_tiles_that_it_names() {
    let coach = RefCell::new(coach());
    let kinds = RefCell::new(HashSet::new());
    let note = |fact: &dyn std::fmt::Debug| {
        let name = format!("{fact:?}");
        kinds
            .borrow_mut()
            .insert(name.split(' ').next().unwrap().to_owned());
    };
    let config = Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let check = |board: &Board| {
        let opinion = coach
            .borrow_mut()
            .explain(board, Fours::Half, Aim::NextTile);
        let best = opinion.advice.best.unwrap();
        if let Some(merit) = &opinion.merit {
            let (is_true, named) = check_merit(merit.fact, board, best);
            prop_assert!(
                is_true && lights(merit, &named, board),
                "{merit:?} {best:?}\n{board}"
            );
            note(&merit.fact);
        }
        for (way, assessment) in opinion.advice.others() {
            prop_assert!(assessment.chance < opinion.chance.map(|best| best + 0.003));
            prop_assert_eq!(assessment.is_blamed(), opinion.blame(way).is_some());
            if let Some((_, fault)) = opinion.blame(way) {
                let (is_true, named) = check_fault(fault.fact, board, best, way);
                prop_assert!(
                    is_true && lights(fault, &named, board),
                    "{fault:?} {way:?}\n{board}"
                );
                note(&fault.fact);
            }
        }
        Ok(())
    };
    let moves_left = prop_oneof![1..20_usize, 1..200_usize];
    let check_one = |(seed, slips_every, moves_left)| {
        let board = position(&mut coach.borrow_mut(), seed, slips_every, moves_left);
        check(&board)
    };
    TestRunner::new(config)
        .run(&(any::<u64>(), 1..9_u64, moves_left), check_one)
        .unwrap();
    // A forced move is too rare to leave to chance.
    for code in ["000020343578cba9", "010023401357ba98", "000033323784ba91"] {
        check(&board_code::read(code, None).unwrap()).unwrap();
    }
    assert_eq!(kinds.borrow().len(), 11 + 7, "{kinds:?}");
}

#[test]
fn few_hints_have_nothing_to_say() {
    let mut coach = coach();
    let mut game = Game::new(Rules::default(), Seed(1));
    let mut empty = 0;
    for _ in 0..400 {
        let opinion = coach.explain(game.board(), Fours::Half, Aim::NextTile);
        empty += usize::from(words(&opinion).contains("About as good"));
        game.play(opinion.advice.best.unwrap());
    }
    assert!(empty <= 60, "{empty} of 400");
}
