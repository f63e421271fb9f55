//! Times the two cores natively. `cargo xtask bench cores` runs it.

use std::hint::black_box;
use std::time::Instant;
use tilecade::g2048::formats::record;
use tilecade::g2048::{Game, Rules, Size};
use tilecade::snake::style::{Pace, Style};
use tilecade::{Direction, Seed, snake};

const LENGTHS: [usize; 2] = [5, 2000];

/// Prints the best of five rounds, since noise only ever adds time. `round` returns its count.
fn time(name: &str, mut round: impl FnMut() -> usize) {
    let mut once = || {
        let start = Instant::now();
        let count = round();
        start.elapsed().as_nanos() as f64 / count as f64
    };
    println!(
        "{name:<44}{:>8.1} ns",
        (0..5).map(|_| once()).fold(f64::MAX, f64::min)
    );
}

fn played(side: usize, moves: usize) -> Game {
    let mut game = Game::new(
        Rules {
            size: Size::new(side, side).unwrap(),
            ..Rules::default()
        },
        Seed(1),
    );
    Direction::ALL
        .into_iter()
        .cycle()
        .take(moves)
        .for_each(|direction| _ = game.play(direction));
    game
}

/// The tour of `tests/e2e/support/snake.js`: back and forth down the field, then up column 0.
fn tour(game: &mut snake::Game) {
    let rules = game.rules();
    let head = game.head();
    let way = match (usize::from(head.row), usize::from(head.col)) {
        (0, 0) => Direction::Right,
        (_, 0) => Direction::Up,
        (row, col)
            if row % 2 == 0 && col + 1 < rules.cols() && game.heading() != Direction::Left =>
        {
            Direction::Right
        }
        (row, col) if row % 2 == 0 || col == 1 && row + 1 < rules.rows() => Direction::Down,
        _ => Direction::Left,
    };
    game.turn(way);
    black_box(game.tick().expect("the tour is safe"));
}

fn grown_snake(length: usize) -> snake::Game {
    let style = Style {
        pace: Pace::Steady,
        ..Style::REFERENCE
    };
    let rules = snake::Rules::new(42, 61, snake::Walls::Wrap, 10).unwrap();
    let mut game = snake::Game::new(rules.styled(style).unwrap(), Seed(1));
    while game.body().len() < length {
        tour(&mut game);
    }
    game
}

fn main() {
    // `benches/snake.js` starts from these, since growing them in a page would take minutes.
    if std::env::args().any(|argument| argument == "snakes") {
        return LENGTHS
            .into_iter()
            .for_each(|length| println!("{}", snake::record::write(&grown_snake(length))));
    }
    for (side, moves) in [(4, 60), (8, 5000)] {
        let game = played(side, moves);
        let slides =
            || Direction::ALL.map(|direction| black_box(black_box(*game.board()).slide(direction)));
        time(
            &format!("Board::slide with its diff, {side}×{side}"),
            || (0..50_000).map(|_| slides().len()).sum(),
        );
        let text = record::write(&game);
        let replays = 200_000 / moves;
        time(
            &format!("A replayed move with its spawn, {side}×{side}"),
            || {
                (0..replays)
                    .map(|_| record::read(black_box(&text)).unwrap().moves())
                    .sum()
            },
        );
    }
    for length in LENGTHS {
        // A copy's list of turns has no room to grow. Its first turns, and its drop, are not timed.
        let mut copies = vec![grown_snake(length); 5 * 20];
        copies
            .iter_mut()
            .for_each(|copy| (0..200).for_each(|_| tour(copy)));
        let mut unused = copies.iter_mut();
        time(&format!("A Snake tick at length {length}"), || {
            unused
                .by_ref()
                .take(20)
                .map(|copy| (0..5000).inspect(|_| tour(copy)).count())
                .sum()
        });
    }
}
