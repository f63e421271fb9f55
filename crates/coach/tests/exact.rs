//! The exact solver, and the coach against it. `cargo xtask bench grades` does the same on 3×3, which takes minutes.

use std::collections::HashMap;
use tilecade::g2048::{Board, Fours, Game, Rules, Size, Tile};
use tilecade::{Direction, Seed};
use tilecade_coach::{Aim, Coach, Effort, Objective, Solution};

/// The points to come, by plain recursion on `Board`.
fn by_recursion(board: &Board, four: f64, known: &mut HashMap<String, f64>) -> f64 {
    if let Some(&value) = known.get(&board.to_string()) {
        return value;
    }
    let mut best: f64 = 0.0;
    for direction in Direction::ALL {
        let mut slid = *board;
        let Some(diff) = slid.slide(direction) else {
            continue;
        };
        let empty: Vec<_> = slid
            .size()
            .cells()
            .filter(|&cell| slid.get(cell).is_none())
            .collect();
        let mut total = 0.0;
        for (&cell, (tile, chance)) in empty
            .iter()
            .flat_map(|cell| [(cell, (Tile::TWO, 1.0 - four)), (cell, (Tile::FOUR, four))])
        {
            let mut spawned = slid;
            spawned.set(cell, Some(tile));
            total += chance * by_recursion(&spawned, four, known);
        }
        best = best.max(diff.points as f64 + total / empty.len() as f64);
    }
    known.insert(board.to_string(), best);
    best
}

#[test]
fn the_solver_agrees_with_plain_recursion() {
    for picture in [
        "2 . / . 2",
        "2 . . / . 4 .",
        "8 2 / . . / 16 4",
        "1024 2048 1024 / 2 4 8 / 2048 . 4096",
        "4 8 1024 2048 / 2 . 4096 512",
    ] {
        for (fours, four) in [(Fours::Tenth, 0.1), (Fours::Half, 0.5)] {
            let board: Board = picture.parse().unwrap();
            let solved = Solution::of(&board, fours, Objective::Points)
                .unwrap()
                .values(&board)
                .into_iter()
                .flatten()
                .fold(0.0, f32::max);
            let expected = by_recursion(&board, four, &mut HashMap::new());
            assert!(
                (f64::from(solved) - expected).abs() <= 1e-4 * expected,
                "{picture}: {solved} against {expected}"
            );
        }
    }
}

#[test]
fn on_six_cells_the_coach_is_perfect_whatever_it_was_asked_before() {
    let (rules, mut coach) = (
        Rules {
            size: Size::new(2, 3).unwrap(),
            fours: Fours::Tenth,
        },
        Coach::default(),
    );
    let solution = Solution::of(&Board::empty(rules.size), rules.fours, Objective::Points).unwrap();
    for seed in 0..4 {
        let mut game = Game::new(rules, Seed(seed));
        while !game.is_over() {
            let best = coach
                .choose(game.board(), rules.fours, Effort::PLAY)
                .unwrap();
            let values = solution.values(game.board());
            assert_eq!(
                values[best as usize],
                values.into_iter().flatten().reduce(f32::max)
            );
            game.play(if game.moves() % 7 == 6 {
                Direction::ALL[seed as usize]
            } else {
                best
            })
            .or_else(|| game.play(best));
        }
    }
}

/// The chance of making the goal after that move, with that many more to follow, by plain recursion on `Board`.
fn chance_by_recursion(
    board: &Board,
    way: Direction,
    goal: u64,
    moves: usize,
    four: f64,
) -> Option<f64> {
    let slid = board.after_slide(way)?;
    if slid.values().any(|value| value >= goal) {
        return Some(1.0);
    }
    if moves == 0 {
        return Some(0.0);
    }
    let empty: Vec<_> = slid
        .size()
        .cells()
        .filter(|&cell| slid.get(cell).is_none())
        .collect();
    let mut total = 0.0;
    for &cell in &empty {
        for (tile, chance) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
            let mut spawned = slid;
            spawned.set(cell, Some(tile));
            let replies = Direction::ALL
                .map(|reply| chance_by_recursion(&spawned, reply, goal, moves - 1, four));
            total += chance * replies.into_iter().flatten().fold(0.0, f64::max);
        }
    }
    Some(total / empty.len() as f64)
}

#[test]
fn the_chances_are_exact_on_six_cells_and_within_a_short_limit_on_any_board() {
    let cases = [
        ("8 2 / . 2", Aim::Tile(16), 16, 20),
        ("16 4 / 8 .", Aim::NextTile, 32, 20),
        ("16 8 2 / 64 32 .", Aim::Tile(128), 128, 20),
        (
            "16 8 4 . / 2 . . . / . . . . / . . . .",
            Aim::TileWithin(32, 4),
            32,
            3,
        ),
        ("8 4 . / . . . / 64 32 16", Aim::TileWithin(128, 5), 128, 4),
        (
            "4 . . . . / . . . . . / 8 . . . .",
            Aim::TileWithin(16, 3),
            16,
            2,
        ),
    ];
    let mut in_doubt = 0;
    for (picture, aim, goal, moves) in cases {
        for (fours, four) in [(Fours::Tenth, 0.1), (Fours::Half, 0.5)] {
            let board: Board = picture.parse().unwrap();
            let advice = Coach::default().advise(&board, fours, aim, Effort::PLAY);
            for way in Direction::ALL {
                let said = advice.on(way).map(|it| f64::from(it.chance.unwrap()));
                let expected = chance_by_recursion(&board, way, goal, moves, four);
                let error = said.unwrap_or(-1.0) - expected.unwrap_or(-1.0);
                assert!(
                    error.abs() < 1e-4,
                    "{picture} {way:?}: {said:?} against {expected:?}"
                );
                in_doubt += usize::from(said.is_some_and(|chance| (0.01..0.99).contains(&chance)));
            }
        }
    }
    assert!(in_doubt >= 12, "{in_doubt}");
}

#[test]
fn on_three_by_three_a_chance_is_close_to_the_exact_one() {
    // So close to the goal, with so many cells taken, the solution is small.
    let pictures = [
        "256 128 64 / 8 16 32 / 2 . .",
        "256 128 64 / 4 32 8 / . 2 .",
        "128 256 32 / 64 4 16 / . . 2",
    ];
    for fours in [Fours::Half, Fours::Tenth] {
        let size = Size::new(3, 3).unwrap();
        let mut coach = Coach::for_rules(Rules { size, fours });
        let mut errors = Vec::new();
        for board in pictures.map(|picture| picture.parse().unwrap()) {
            let truths = Solution::of(&board, fours, Objective::Tile(512))
                .unwrap()
                .values(&board);
            let advice = coach.advise(&board, fours, Aim::NextTile, Effort::PLAY);
            for (said, truth) in advice
                .assessments
                .iter()
                .flatten()
                .zip(truths.iter().flatten())
            {
                errors.push((said.chance.unwrap() - truth).abs());
            }
        }
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        assert!(mean < 0.03, "{errors:?}");
    }
}
