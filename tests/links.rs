//! Links as they arrive: in a sentence, through Markdown or a messenger, or wrapped by mail.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use proptest::prelude::*;
use proptest::sample::select;
use tilecade::g2048::formats::{self, record};
use tilecade::g2048::{Fours, Game, Rules};
use tilecade::link::Link;
use tilecade::{Direction, Error, Seed, snake};

fn import(text: &str) -> Result<Game, Error> {
    formats::import(text.as_bytes(), Fours::Half, Seed(0))
}

fn played(seed: u64, moves: &[Direction]) -> Game {
    let mut game = Game::new(Rules::default(), Seed(seed));
    moves.iter().for_each(|&way| _ = game.play(way));
    game
}

fn snake_after(seed: u64, ticks: usize) -> snake::Game {
    let mut game = snake::Game::new(snake::Rules::default(), Seed(seed));
    for way in [Direction::Up, Direction::Left]
        .into_iter()
        .cycle()
        .take(ticks)
    {
        game.turn(way);
        game.tick();
    }
    game
}

#[test]
fn a_link_that_has_lost_its_last_marks_opens() {
    let mut mended = [0, 0];
    for seed in 0..3000 {
        let game = played(seed, &Direction::ALL.repeat(seed as usize % 5));
        let whole = record::write(&game);
        let cut = whole.trim_end_matches(['-', '_']);
        if cut != whole {
            mended[0] += 1;
            assert_eq!(import(&format!("https://example.org/#{cut}")), Ok(game));
            let reply = Link::find(&format!("#reply.{whole}.{cut}"))
                .unwrap()
                .unwrap();
            assert_eq!(reply.to_string(), format!("reply.{whole}.{whole}"));
        }
        let game = snake_after(seed, seed as usize % 4);
        let whole = snake::record::write(&game);
        let cut = whole.trim_end_matches(['-', '_']);
        if cut != whole {
            mended[1] += 1;
            assert_eq!(
                snake::record::read(&format!("snake.html#race.{cut}")),
                snake::record::read(&whole)
            );
        }
    }
    assert!(mended.iter().all(|&count| count >= 10), "{mended:?}");
}

#[test]
fn every_kind_of_link_of_b944d36_gives_its_game() {
    let lines = include_str!("data/v2/b944d36/links.txt").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let [game, _, score, link] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let read = match game {
            "2048" => import(link).map(|game| game.score()),
            _ => snake::record::read(link).map(|game| game.score()),
        };
        assert_eq!(read, Ok(score.parse().unwrap()), "{line}");
        assert_eq!(format!("#{}", Link::find(link).unwrap().unwrap()), link);
    }
}

#[test]
fn a_link_that_is_cut_or_is_the_other_games_is_refused_with_the_cause() {
    let ours = record::write(&played(1, &Direction::ALL));
    let theirs = snake::record::write(&snake_after(1, 3));
    assert_eq!(
        import(&format!("#race.{}", &ours[..ours.len() - 4]))
            .unwrap_err()
            .code(),
        "damaged"
    );
    assert_eq!(
        import(&format!("#reply.{theirs}.{theirs}"))
            .unwrap_err()
            .code(),
        "is-snake"
    );
    assert_eq!(
        snake::record::read(&format!("#race.{ours}"))
            .unwrap_err()
            .code(),
        "not-a-record"
    );
    assert_eq!(
        import("https://s3.example.org/about").unwrap_err().code(),
        "unknown-format"
    );
}

#[test]
fn links_to_two_games_are_refused_but_one_link_may_be_repeated() {
    let [one, other] = [1, 2].map(|seed| record::write(&played(seed, &Direction::ALL)));
    let both = format!("Mine: https://example.org/#{one}, yours: https://example.org/#{other}");
    assert_eq!(import(&both).unwrap_err().code(), "two-links");
    assert_eq!(
        import(&format!(
            "[https://example.org/#{one}](https://example.org/#{one})"
        )),
        record::read(&one)
    );
}

const BEFORE: [&str; 9] = [
    "",
    "#",
    "https://example.org/play/?a=b#",
    "https://games.s3.example.org/g1.html#",
    "<https://example.org/#",
    "_https://example.org/#",
    "[my game](https://example.org/#",
    "A score of 1,024 in 2048. Can you beat it?\nhttps://example.org/#",
    "I scored 16 in 2048.\n",
];

const AFTER: [&str; 16] = [
    "",
    "&x=1",
    "?utm=chat",
    "!",
    "。",
    "%E3%80%82",
    ".",
    "...",
    ")",
    ">",
    "_",
    "**",
    " see you",
    ". Good luck",
    "\n\nCheers, me",
    "🎉",
];

proptest! {
    #![proptest_config(support::config())]

    #[test]
    fn a_link_is_found_whatever_stands_around_it(
        seed: u64,
        moves in prop::collection::vec(support::direction(), 0..200),
        kind in 0..3,
        before in select(BEFORE.to_vec()),
        after in select(AFTER.to_vec()),
        width in select(vec![20, 76, 1000]),
        escapes: bool,
    ) {
        let game = played(seed, &moves);
        let record = record::write(&game);
        let link = match kind {
            0 => Link::Game(record),
            1 => Link::Challenge(record),
            _ => Link::Reply { answer: record, challenge: Some(record::write(&played(seed, &moves[..moves.len() / 2]))) },
        };
        let written = if escapes { link.to_string().replace('_', "\\_") } else { link.to_string() };
        let lines: Vec<_> = written.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let text = format!("{before}{}{after}", lines.join("\r\n"));
        prop_assert_eq!(Link::find(&text), Ok(Some(link)), "{}", text);
        prop_assert_eq!(import(&text), Ok(game));
    }
}
