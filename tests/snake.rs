//! The rules of Snake, by example and for any play.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::HashSet;
use support::direction;
use tilecade::Direction::{self, Down, Left, Right, Up};
use tilecade::snake::{End, Game, MAX_TICKS, Rules, Walls, record};
use tilecade::{Cell, Seed};

fn game(rows: usize, cols: usize, walls: Walls, seed: u64) -> Game {
    Game::new(Rules::new(rows, cols, walls, 10).unwrap(), Seed(seed))
}

/// A tour of every cell, for an even number of rows: back and forth down the field, then up column 0.
fn tour(game: &Game) -> Direction {
    let (Cell { row, col }, rules) = (game.head(), game.rules());
    let way = match (usize::from(row), usize::from(col)) {
        (0, 0) => Right,
        (_, 0) => Up,
        (row, col) if row % 2 == 0 => {
            if col + 1 == rules.cols() {
                Down
            } else {
                Right
            }
        }
        (row, 1) if row + 1 < rules.rows() => Down,
        _ => Left,
    };
    // The snake starts heading left, perhaps against the tour.
    if way == game.heading().opposite() {
        Down
    } else {
        way
    }
}

fn tour_until(game: &mut Game, done: impl Fn(&Game) -> bool) {
    while !done(game) {
        game.turn(tour(game));
        game.tick().unwrap();
    }
}

#[test]
fn a_scripted_player_fills_the_field_and_wins() {
    let mut game = game(6, 5, Walls::Solid, 1);
    tour_until(&mut game, |game| game.body().len() == 29);
    assert!(
        game.food()
            .is_some_and(|food| game.body().all(|cell| cell != food))
    );
    tour_until(&mut game, |game| game.end().is_some());
    assert_eq!(
        (game.end(), game.food(), game.level()),
        (Some(End::Full), None, 29)
    );
    assert!(game.tick().is_none() && !game.turn(Up) && !game.turn(Left));
}

#[test]
fn food_raises_the_level_then_the_speed_then_the_score() {
    let mut game = game(8, 8, Walls::Solid, 2);
    for (level, speed, score) in [
        (1, 10.4, 52),
        (2, 10.8, 106),
        (3, 11.2, 162),
        (4, 11.6, 220),
    ] {
        tour_until(&mut game, |game| game.level() == level);
        assert_eq!(
            (game.speed(), game.score(), game.body().len()),
            (speed, score, level + 1)
        );
    }
}

#[test]
fn the_classic_start_has_room_ahead_and_to_both_sides() {
    let heads: HashSet<Cell> = (0..300)
        .map(|seed| Game::new(Rules::default(), Seed(seed)).head())
        .collect();
    assert!(
        heads.len() > 150
            && heads
                .iter()
                .all(|head| (30..46).contains(&head.col) && (10..31).contains(&head.row))
    );
}

#[test]
fn two_quick_turns_happen_on_successive_ticks() {
    let mut game = Game::new(Rules::default(), Seed(1));
    assert!(
        !game.turn(Right) && !game.turn(Left),
        "straight back is ignored at length 1 too"
    );
    assert_eq!(
        [Up, Right, Down, Left].map(|way| game.turn(way)),
        [true, true, true, false]
    );
    assert_eq!(
        [(); 4].map(|()| game.tick().map(|_| game.heading())),
        [Up, Right, Down, Down].map(Some)
    );
}

#[test]
fn no_three_keys_within_a_tick_reverse_it() {
    let mut grown = game(20, 20, Walls::Wrap, 3);
    tour_until(&mut grown, |game| game.level() == 1);
    for keys in 0..64 {
        let mut game = grown.clone();
        [0, 2, 4]
            .into_iter()
            .for_each(|shift| _ = game.turn(Direction::ALL[keys >> shift & 3]));
        for _ in 0..3 {
            let before = game.heading();
            assert!(
                game.tick().is_some() && game.heading() != before.opposite(),
                "{keys}"
            );
        }
    }
}

#[test]
fn length_4_can_circle_a_square_and_length_5_cannot() {
    for (level, end) in [(3, None), (4, Some(End::Body))] {
        let mut game = game(20, 20, Walls::Wrap, 4);
        tour_until(&mut game, |game| {
            game.level() == level && game.heading() == Right
        });
        for way in [Down, Left, Up, Right].repeat(5) {
            game.turn(way);
            game.tick();
        }
        assert_eq!((game.end(), game.level()), (end, level));
    }
}

#[test]
fn solid_walls_end_the_game_and_others_wrap() {
    for (walls, end, col) in [(Walls::Solid, Some(End::Wall), 0), (Walls::Wrap, None, 60)] {
        let mut game = game(41, 61, walls, 5);
        (0..=game.head().col).for_each(|_| _ = game.tick());
        assert_eq!((game.end(), game.head().col), (end, col));
    }
}

#[test]
fn the_longest_game_ends_and_still_loads() {
    let mut game = game(41, 61, Walls::Wrap, 5);
    while game.tick().is_some() {}
    assert_eq!((game.end(), game.ticks()), (Some(End::TooLong), MAX_TICKS));
    assert_eq!(record::read(&record::write(&game)), Ok(game));
}

#[test]
fn bad_input_names_its_cause() {
    let cases = [
        (Rules::new(1, 9, Walls::Solid, 10).unwrap_err(), "not 1×9"),
        (
            Rules::new(9, 101, Walls::Solid, 10).unwrap_err(),
            "not 9×101",
        ),
        (Rules::new(9, 9, Walls::Solid, 0).unwrap_err(), "not 0"),
        (
            record::read("g1.AAAA").unwrap_err(),
            "not a record of this game",
        ),
        (record::read("s3.AAAA").unwrap_err(), "version 3"),
        (record::read("s1.AAAA").unwrap_err(), "damaged"),
    ];
    for (error, expected) in cases {
        assert!(error.to_string().contains(expected), "{error}");
    }
}

fn any_game() -> impl Strategy<Value = Game> {
    let walls = prop::sample::select(&[Walls::Solid, Walls::Wrap, Walls::Wrap][..]);
    (2..7usize, 2..7usize, walls, any::<u64>())
        .prop_map(|(rows, cols, walls, seed)| game(rows, cols, walls, seed))
}

proptest! {
    #![proptest_config(support::config())]

    #[test]
    fn any_play_keeps_the_snake_sound(mut game in any_game(), ticks in vec(vec(direction(), 0..4), 0..200)) {
        for keys in ticks {
            let (heading, mut body) = (game.heading(), game.body().collect::<Vec<_>>());
            keys.into_iter().for_each(|key| _ = game.turn(key));
            if let Some(diff) = game.tick() {
                prop_assert!(diff.vacated.is_none() || diff.vacated == body.pop());
                body.insert(0, diff.head);
            }
            prop_assert_eq!(&game.body().collect::<Vec<_>>(), &body);
            prop_assert_ne!(game.heading(), heading.opposite());
            let cells: HashSet<Cell> = game.body().chain(game.food()).collect();
            prop_assert_eq!(cells.len(), body.len() + usize::from(game.end() != Some(End::Full)));
        }
    }

    #[test]
    fn a_record_and_a_rerun_give_the_same_game(mut game in any_game(), keys in vec(direction(), 0..200)) {
        for key in keys {
            game.turn(key);
            game.tick();
        }
        let text = record::write(&game);
        prop_assert_eq!(&record::read(&format!("https://example.org/snake.html#{text}\r\n")).unwrap(), &game);
        let mut rerun = game.rewound();
        while rerun.tick_like(&game).is_some() {}
        prop_assert_eq!(rerun, game);
    }
}
