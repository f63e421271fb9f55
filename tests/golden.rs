//! Seeded games that must never change. They run natively and in wasm.

use tilecade::g2048::formats::{board_code, record};
use tilecade::g2048::{Fours, Game, Rules, Size};
use tilecade::{Direction, Seed, snake};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[test]
fn seeded_games_of_2048() {
    for line in include_str!("data/golden-2048.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let words: Vec<&str> = line.split(' ').collect();
        let number = |index: usize| words[index].parse().unwrap();
        let rules = Rules {
            size: Size::new(number(1), number(2)).unwrap(),
            fours: Fours::from_percent(number(3)).unwrap(),
        };
        let mut game = Game::new(rules, Seed::from(words[0]));
        let mut directions = Direction::ALL.into_iter().cycle();
        while !game.is_over() && game.moves() < 5000 {
            game.play(directions.next().unwrap());
        }
        let result = format!(
            "{} {} {}",
            game.moves(),
            game.score(),
            board_code::write(game.board()).unwrap()
        );
        assert_eq!(result, words[4..].join(" "), "{line}");
    }
}

#[test]
fn version_2_records_of_2048() {
    for line in include_str!("data/v2/records.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let (expected, text) = line.rsplit_once(' ').unwrap();
        let game = record::read(text).unwrap();
        let (time, board) = (
            game.time().unwrap_or(0),
            board_code::write(game.board()).unwrap(),
        );
        assert_eq!(
            format!("{} {} {time} {board}", game.moves(), game.score()),
            expected
        );
    }
}

#[test]
fn records_of_snake() {
    let records = concat!(
        include_str!("data/v1/snake-records.txt"),
        include_str!("data/v2/snake-records.txt")
    );
    for line in records.lines().filter(|line| !line.starts_with('#')) {
        let (expected, text) = line.rsplit_once(' ').unwrap();
        let game = snake::record::read(text).unwrap();
        assert_eq!(
            format!(
                "{} {} {},{}",
                game.level(),
                game.score(),
                game.head().row,
                game.head().col
            ),
            expected
        );
        assert_eq!(snake::record::write(&game), text);
    }
}
