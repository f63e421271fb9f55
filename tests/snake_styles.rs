//! Snake's paces, fruit and modes, and the line that is drawn of it.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code)]
mod support;

use proptest::prelude::*;
use std::collections::HashSet;
use tilecade::options::Options;
use tilecade::snake::options::read_rules;
use tilecade::snake::replay::Replay;
use tilecade::snake::style::{Mode, Pace, Style};
use tilecade::snake::trail::Trail;
use tilecade::snake::{Diff, End, Game, Rules, Walls, record};
use tilecade::{Cell, Direction, Seed};

/// From options such as `rows=9 walls=wrap`.
fn game(options: &str) -> Game {
    let get = |name: &str| {
        let mut pairs = options.split(' ').filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.find(|&(given, _)| given == name)?;
        Some(value.to_owned())
    };
    let mut options = Options::new(&get);
    let rules = read_rules(&mut options);
    assert_eq!(options.problems, []);
    Game::new(rules, Seed(1))
}

fn distance(one: Cell, other: Cell) -> u8 {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}

/// Heads for the first fruit, by a way that it survives.
fn forage(game: &mut Game) -> Option<Diff> {
    let food = game.food()?;
    let outcome = |way| {
        let mut trial = game.clone();
        trial.turn(way);
        (
            trial.tick().is_none(),
            trial.level() == game.level(),
            distance(trial.head(), food),
        )
    };
    game.turn(Direction::ALL.into_iter().min_by_key(|&way| outcome(way))?);
    game.tick()
}

fn cells(rules: Rules) -> impl Iterator<Item = Cell> {
    (0..rules.rows() as u8)
        .flat_map(move |row| (0..rules.cols() as u8).map(move |col| Cell::new(row, col)))
}

#[test]
fn at_a_steady_pace_it_starts_three_long_and_a_fruit_is_a_point() {
    let mut game = game("rows=15 cols=17 walls=solid speed=8 pace=steady");
    assert_eq!(
        game.body().collect::<Vec<_>>(),
        [4, 3, 2].map(|col| Cell::new(7, col))
    );
    assert_eq!(game.heading(), Direction::Right);
    while game.level() < 9 {
        forage(&mut game).unwrap();
    }
    assert_eq!(
        (game.score(), game.speed(), game.body().len()),
        (9, 8.0, 12)
    );
}

#[test]
fn a_portal_brings_the_head_out_at_its_twin() {
    let mut game = game("rows=9 cols=10 walls=wrap speed=8 mode=portals");
    let pair = game.foods().to_vec();
    let mut neck = game.head();
    while forage(&mut game).unwrap().vacated.is_some() {
        neck = game.head();
    }
    let entry = pair
        .iter()
        .position(|&food| distance(food, neck) == 1)
        .unwrap();
    assert_eq!(game.body().collect::<Vec<_>>(), [pair[1 - entry], neck]);
    assert_eq!(game.foods().len(), 2);
}

#[test]
fn a_peaceful_snake_crosses_itself_and_wins_at_the_fields_size() {
    let (mut game, mut has_crossed) = (
        game("rows=5 cols=6 walls=wrap speed=8 mode=peaceful fruit=3"),
        false,
    );
    while forage(&mut game).is_some() {
        has_crossed |= game.body().collect::<HashSet<_>>().len() < game.body().len();
    }
    assert_eq!(
        (game.end(), game.body().len(), has_crossed),
        (Some(End::Full), 30, true)
    );
}

#[test]
fn every_second_fruit_leaves_a_block_that_can_be_hit() {
    let mut game = game("rows=21 cols=21 walls=wrap speed=8 mode=obstacles");
    while game.level() < 6 {
        forage(&mut game).unwrap();
        assert_eq!(game.obstacles().len(), game.level() / 2);
    }
    let block = game.obstacles()[0];
    while game.end().is_none() {
        game.turn(if game.head().row == block.row {
            Direction::Left
        } else {
            Direction::Down
        });
        game.tick();
    }
    assert_eq!(game.end(), Some(End::Obstacle));
}

#[test]
fn choices_that_do_not_fit_their_field_name_the_cause() {
    for (side, style, cause) in [
        (
            3,
            Style {
                pace: Pace::Steady,
                ..Style::REFERENCE
            },
            "at least 4 wide, not 3×3",
        ),
        (
            8,
            Style {
                mode: Mode::Obstacles,
                ..Style::REFERENCE
            },
            "at least 9×9, not 8×8",
        ),
        (
            3,
            Style {
                mode: Mode::Portals,
                fruit: 5,
                ..Style::REFERENCE
            },
            "3×3 has no room",
        ),
        (
            9,
            Style {
                fruit: 0,
                ..Style::REFERENCE
            },
            "“0” is not one of",
        ),
    ] {
        let message = Rules::new(side, side, Walls::Solid, 8)
            .unwrap()
            .styled(style)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

fn any_game() -> impl Strategy<Value = Game> {
    use prop::sample::select;
    let modes = select(
        &[
            Mode::Classic,
            Mode::Obstacles,
            Mode::Obstacles,
            Mode::Portals,
            Mode::Peaceful,
        ][..],
    );
    let style = (
        select(&[Pace::Rising, Pace::Steady][..]),
        select(&[1, 3, 5][..]),
        modes,
    );
    (
        9..12usize,
        9..12usize,
        select(&[Walls::Solid, Walls::Wrap][..]),
        style,
        any::<u64>(),
    )
        .prop_map(|(rows, cols, walls, (pace, fruit, mode), seed)| {
            Game::new(
                Rules::new(rows, cols, walls, 8)
                    .unwrap()
                    .styled(Style { pace, fruit, mode })
                    .unwrap(),
                Seed(seed),
            )
        })
}

/// How many cells can be reached from the corner without crossing a block or a wall.
fn reachable(game: &Game) -> usize {
    let (mut reached, mut open): (Vec<_>, Vec<_>) =
        cells(game.rules()).partition(|&cell| cell == Cell::new(0, 0));
    open.retain(|cell| !game.obstacles().contains(cell));
    let mut done = 0;
    while let Some(&cell) = reached.get(done) {
        reached.extend(open.extract_if(.., |other| distance(cell, *other) == 1));
        done += 1;
    }
    done
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..support::config() })]

    #[test]
    fn nothing_lands_on_the_snake_or_cuts_off_a_cell(mut game in any_game()) {
        let mut blocks = 0;
        while game.ticks() < 300 && forage(&mut game).is_some() {
            let things: HashSet<Cell> = game.foods().iter().chain(game.obstacles()).copied().collect();
            prop_assert_eq!(things.len(), game.foods().len() + game.obstacles().len());
            prop_assert!(game.body().all(|cell| !things.contains(&cell)));
            if let Some(&block) = game.obstacles().get(blocks) {
                blocks += 1;
                prop_assert!(block.row.abs_diff(game.head().row).max(block.col.abs_diff(game.head().col)) > 3);
                prop_assert_eq!(reachable(&game) + blocks, cells(game.rules()).count());
            }
        }
    }

    #[test]
    fn every_record_replays_and_can_be_sought_in(mut game in any_game(), ticks in 0..300usize) {
        let mut halfway = game.clone();
        while game.ticks() < ticks && forage(&mut game).is_some() {
            if game.ticks() == ticks / 2 {
                halfway = game.clone();
            }
        }
        let text = record::write(&game);
        prop_assert_eq!(text.starts_with("s1."), game.rules().style() == Style::REFERENCE);
        let mut rerun = Replay::of(record::read(&text).unwrap());
        for expected in [game, halfway] {
            rerun.seek(expected.ticks());
            prop_assert_eq!(&rerun.now, &expected);
        }
    }

    #[test]
    fn a_trail_that_follows_the_ticks_covers_the_body_and_nothing_else(mut game in any_game()) {
        let mut trail = Trail::of(&game);
        while let Some(diff) = forage(&mut game).filter(|_| game.ticks() < 80) {
            trail.follow(diff, game.heading());
            let is_drawn = |trail: &Trail, cell| {
                trail.strokes(cell, 1.0).chain(trail.head_in(cell, 1.0)).any(|it| it.start <= 0.0 && it.end >= 0.0)
            };
            for trail in [&trail, &Trail::of(&game)] {
                let drawn: HashSet<Cell> = cells(game.rules()).filter(|&cell| is_drawn(trail, cell)).collect();
                prop_assert_eq!(drawn, game.body().collect::<HashSet<_>>());
            }
        }
    }
}
