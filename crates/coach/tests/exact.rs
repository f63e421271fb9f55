//! The exact solver, and the coach against it. `cargo xtask bench grades` does the same on 3×3, which takes minutes.

use std::collections::HashMap;
use tilecade::g2048::{Board, Fours, Game, Rules, Size, Tile};
use tilecade::{Direction, Seed};
use tilecade_coach::{Coach, Effort, Solution, Stake};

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
            let solved = Solution::of(&board, fours)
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
    let solution = Solution::of(&Board::empty(rules.size), rules.fours).unwrap();
    for seed in 0..4 {
        let mut game = Game::new(rules, Seed(seed));
        while !game.is_over() {
            let (advice, values) = (
                coach.advise(game.board(), rules.fours, Effort::PLAY),
                solution.values(game.board()),
            );
            let best = advice.best.unwrap();
            assert_eq!(
                (values[best as usize], advice.stake),
                (values.into_iter().flatten().reduce(f32::max), Stake::Points)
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
