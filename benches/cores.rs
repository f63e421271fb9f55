//! Times the two cores natively. `cargo xtask bench cores` runs it.

use std::hint::black_box;
use std::time::Instant;
use tilecade::g2048::formats::record;
use tilecade::g2048::{Game, Rules, Size};
use tilecade::snake::{self, Walls};
use tilecade::{Direction, Seed};

/// Prints the best of five rounds, since noise only ever adds time. `round` returns its count.
fn time(name: &str, mut round: impl FnMut() -> usize) {
    let mut once = || {
        let start = Instant::now();
        let count = round();
        start.elapsed().as_nanos() as f64 / count as f64
    };
    println!("{name:<44}{:>8.1} ns", (0..5).map(|_| once()).fold(f64::MAX, f64::min));
}

fn played(side: usize, moves: usize) -> Game {
    let mut game = Game::new(Rules { size: Size::new(side, side).unwrap(), ..Rules::default() }, Seed(1));
    Direction::ALL.into_iter().cycle().take(moves).for_each(|direction| _ = game.play(direction));
    game
}

/// Back and forth down a wrapping field with an even number of rows, which never crosses itself.
fn tour(game: &mut snake::Game) {
    let (head, last_col) = (game.head(), game.rules().cols() as u8 - 1);
    let way = match (head.row % 2 == 0, head.col) {
        (true, 0) => Direction::Down,
        (true, _) => Direction::Left,
        (false, col) if col == last_col || game.heading() == Direction::Left => Direction::Down,
        (false, _) => Direction::Right,
    };
    game.turn(way);
    black_box(game.tick().expect("the tour is safe"));
}

fn main() {
    for (side, moves) in [(4, 60), (8, 5000)] {
        let game = played(side, moves);
        let slides = || Direction::ALL.map(|direction| black_box(black_box(*game.board()).slide(direction)));
        time(&format!("Board::slide with its diff, {side}×{side}"), || (0..50_000).map(|_| slides().len()).sum());
        let text = record::write(&game);
        let replays = 200_000 / moves;
        time(&format!("A replayed move with its spawn, {side}×{side}"), || {
            (0..replays).map(|_| record::read(black_box(&text)).unwrap().moves()).sum()
        });
    }
    let mut game = snake::Game::new(snake::Rules::new(42, 61, Walls::Wrap, 10).unwrap(), Seed(1));
    for length in [5, 2000] {
        while game.body().len() < length {
            tour(&mut game);
        }
        let mut copies = vec![game.clone(); 5 * 50];
        time(&format!("A Snake tick at length {length}"), || {
            (0..50).filter_map(|_| copies.pop()).map(|mut copy| (0..2000).inspect(|_| tour(&mut copy)).count()).sum()
        });
    }
}
