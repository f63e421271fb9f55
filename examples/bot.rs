//! A bot that looks two slides ahead for the emptiest board. Run it with `cargo run --example bot`.

use tilecade::g2048::formats::record;
use tilecade::g2048::{Board, Game, Rules};
use tilecade::{Direction, Seed};

fn main() {
    let mut game = Game::new(Rules::default(), Seed::from("my first bot"));
    while let Some(direction) = best_move(game.board()) {
        game.play(direction);
    }
    println!("{}", game.board());
    println!("{} points in {} moves", game.score(), game.moves());
    println!("To watch it, put this after the site's address:");
    println!("#{}", record::write(&game));
}

/// `None` if no tile can move.
fn best_move(board: &Board) -> Option<Direction> {
    let best = slides(*board).min_by_key(|&(_, after)| fewest_tiles_after(after));
    best.map(|(direction, _)| direction)
}

fn fewest_tiles_after(board: Board) -> usize {
    let counts = slides(board).map(|(_, after)| after.tiles().count());
    counts.min().unwrap_or(usize::MAX)
}

/// Each legal slide, and the board that it leads to before a new tile appears.
fn slides(board: Board) -> impl Iterator<Item = (Direction, Board)> {
    let slide = move |direction| Some((direction, board.after_slide(direction)?));
    Direction::ALL.into_iter().filter_map(slide)
}
