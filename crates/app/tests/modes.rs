//! The rules of 2048's modes.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../../../tests/support/mod.rs"]
mod support;

use proptest::prelude::*;
use tilecade::g2048::formats::{self, record, vrs};
use tilecade::g2048::modes::power_ups::{MOST_HELD, PowerUp, Use};
use tilecade::g2048::modes::{Mode, ModeConfig};
use tilecade::g2048::{Board, Fours, Game, Rules, Size, Tile};
use tilecade::options::Options;
use tilecade::{Cell, Direction, Seed};
use tilecade_app::g2048::modes::{puzzle, race, sprint};
use tilecade_app::g2048::save::Action;
use tilecade_app::session::{Config, Game as _, challenge_link};
use tilecade_coach::question::admit;

const KINDS: [PowerUp; 3] = [PowerUp::Undo, PowerUp::Swap, PowerUp::Clear];

fn tile(value: u64) -> Tile {
    Tile::new(value).unwrap()
}

fn set_up(picture: &str, mode_config: ModeConfig) -> Game {
    Game::from_board(picture.parse().unwrap(), Fours::Tenth, Seed(1))
        .unwrap()
        .in_mode(mode_config)
        .unwrap()
}

fn with_power_ups(picture: &str) -> Game {
    set_up(picture, ModeConfig::new(Mode::PowerUps, None, None))
}

fn from_editor(picture: &str, goal: &str, limit: &str) -> Result<Game, tilecade_words::Error> {
    puzzle::from_editor(picture.parse().unwrap(), Fours::Tenth, goal, limit, Seed(1))
}

fn counts(game: &Game) -> [u8; 3] {
    KINDS.map(|kind| game.stock().unwrap().count(kind))
}

#[test]
fn each_large_tile_earns_its_power_up_and_two_are_the_most() {
    let mut game = with_power_ups("64 64 . . / 128 128 . . / 256 256 . . / 128 128 . .");
    assert_eq!(counts(&game), [2, 1, 0]);
    game.play(Direction::Left);
    assert_eq!(counts(&game), [2, 2, 1]);
    assert!(game.undo().is_none(), "there is no free undo");
}

#[test]
fn a_swap_takes_two_unlike_tiles_and_neither_spawns_nor_scores() {
    let mut game = with_power_ups("2 2 . / 8 . .");
    for refused in [
        Cell::new(0, 0),
        Cell::new(0, 1),
        Cell::new(0, 2),
        Cell::new(7, 7),
    ] {
        assert!(
            game.use_power_up(Use::Swap(Cell::new(0, 0), refused))
                .is_none()
        );
    }
    game.use_power_up(Use::Swap(Cell::new(0, 0), Cell::new(1, 0)))
        .unwrap();
    assert_eq!(game.board(), &"8 2 . / 2 . .".parse::<Board>().unwrap());
    assert_eq!(
        (
            counts(&game),
            game.score(),
            game.moves(),
            game.is_assisted()
        ),
        ([2, 0, 0], 0, 0, false)
    );
    assert!(
        game.use_power_up(Use::Swap(Cell::new(0, 0), Cell::new(1, 0)))
            .is_none()
    );

    game.use_power_up(Use::Undo).unwrap();
    assert_eq!(
        (game.board(), counts(&game)),
        (game.rewound().board(), [1, 1, 0])
    );
}

#[test]
fn a_clear_takes_every_tile_of_a_value_but_never_the_last() {
    let mut game = with_power_ups("256 256 . / 256 256 .");
    game.play(Direction::Left);
    assert!(game.use_power_up(Use::Clear(tile(64))).is_none());
    game.use_power_up(Use::Clear(tile(512))).unwrap();
    let left = game.board().top_tile().unwrap();
    assert_eq!((game.board().tiles().count(), counts(&game)[2]), (1, 1));
    assert!(game.use_power_up(Use::Clear(left)).is_none());
}

#[test]
fn a_stuck_board_ends_the_game_only_when_the_player_gives_up_or_has_nothing_left() {
    let stuck = with_power_ups("2 4 / 8 16");
    assert!(!stuck.is_over());
    let (mut quitter, mut swapper) = (stuck.clone(), stuck);
    quitter.use_power_up(Use::GiveUp).unwrap();
    swapper
        .use_power_up(Use::Swap(Cell::new(0, 0), Cell::new(0, 1)))
        .unwrap();
    assert!(quitter.is_over() && !swapper.is_over());
    assert!(
        with_power_ups("2 2 / 8 16")
            .use_power_up(Use::GiveUp)
            .is_none()
    );
}

#[test]
fn an_undo_takes_back_what_its_move_earned() {
    let mut game = with_power_ups("64 64 . . / 128 128 . . / . . . . / . . . 2");
    for _ in 0..2 {
        game.play(Direction::Left);
        game.use_power_up(Use::Undo).unwrap();
    }
    assert_eq!(counts(&game), [0, 1, 0]);
}

#[test]
fn a_sprint_is_timed_from_its_first_move_to_its_goal() {
    let mut game = set_up(
        "64 64 128 . / . . . . / . . . . / . . . .",
        ModeConfig::new(Mode::Sprint, Some(tile(256)), None),
    );
    assert!(!game.wait(5000));
    game.play(Direction::Down);
    assert!(admit(&game, false).is_err() && game.undo().is_none());
    for _ in 0..2 {
        game.wait(700);
        game.play(Direction::Right);
    }
    assert!(game.is_won() && game.is_over() && !game.wait(1) && admit(&game, false).is_ok());
    assert_eq!(
        (game.time(), game.times()),
        (Some(1400), &[0, 700, 1400][..])
    );
    assert_eq!(
        sprint::splits(&game),
        [sprint::Split {
            tile: tile(256),
            time: 1400
        }]
    );
}

#[test]
fn a_puzzle_ends_at_its_goal_or_its_limit() {
    let start = from_editor("32 . 32 / . . .", "64", "1").unwrap();
    let (mut solved, mut failed) = (start.clone(), start.clone());
    solved.play(Direction::Left);
    failed.play(Direction::Down);
    assert_eq!(
        [&solved, &failed].map(|game| (game.is_won(), game.is_over())),
        [(true, true), (false, true)]
    );
    assert!(failed.play(Direction::Left).is_none());
    let tag = r#"<game-2048 board="505000" rows="2" cols="3" fours="10" goal="64" max-moves="1" seed="puzzle"></game-2048>"#;
    let page = Config::read(&mut Options::new(&|_| None));
    assert_eq!(puzzle::tag(&start, &page), tag);
}

#[test]
fn bad_goals_and_arguments_name_their_cause() {
    let uses = |kind, targets: &[&str]| {
        Use::read(
            kind,
            &targets.iter().map(ToString::to_string).collect::<Vec<_>>(),
            Size::default(),
        )
        .map_err(tilecade_words::Error::from)
        .err()
    };
    let has_goal = from_editor("32 64 / . .", "64", "");
    for (error, cause) in [
        (
            from_editor("2 2 / . .", "100", "").err(),
            "“100” is not a goal",
        ),
        (
            from_editor("2 2 / . .", "64", "0").err(),
            "“0” is not a whole number from 1",
        ),
        (has_goal.err(), "has a 64 already"),
        (uses("bomb", &[]), "“bomb” is not one of"),
        (
            uses("swap", &["0", "16"]),
            "“16” is not a whole number from 0 to 15",
        ),
        (uses("clear", &["3"]), "3 is not a tile"),
    ] {
        let message = error.unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

fn long_sprint(gap: impl Fn(u64) -> u64) -> Game {
    let rules = Rules {
        size: Size::new(6, 6).unwrap(),
        fours: Fours::Tenth,
    };
    let (mut game, mut ways) = (
        Game::deal(rules, ModeConfig::new(Mode::Sprint, None, None), Seed(3)),
        Direction::ALL.into_iter().cycle(),
    );
    while game.moves() < 1000 {
        game.wait(gap(game.moves() as u64));
        ways.find_map(|way| game.play(way));
    }
    game
}

#[test]
fn the_link_to_a_race_of_a_thousand_timed_moves_is_short_at_any_pace() {
    for slowest in [90, 400, 3000, 60_000] {
        let game = long_sprint(|moves| 1 + moves * 7919 % slowest);
        let link = format!(
            "https://example.github.io/tilecade/#{}",
            challenge_link(&game)
        );
        assert!(link.len() < 2000, "{} characters", link.len());
        let read = record::read(&record::write(&game)).unwrap();
        assert_eq!((read.time(), read.board()), (game.time(), game.board()));
        assert!(
            read.times()
                .iter()
                .zip(game.times())
                .all(|(ours, exact)| exact - ours <= slowest / 32)
        );
    }
}

#[test]
fn a_vrs_replay_keeps_its_times() {
    let game = long_sprint(|moves| 1 + moves % 250);
    let imported =
        formats::import(vrs::write(&game).unwrap().as_bytes(), Fours::Tenth, Seed(0)).unwrap();
    assert_eq!(imported.times(), game.times());
}

#[test]
fn a_rival_keeps_level_by_moves_or_by_the_clock() {
    let rival = long_sprint(|_| 100);
    let mut player = rival.rewound();
    assert_eq!(race::moves_due(&rival, player.progress(), Some(0)), 0);
    Direction::ALL.into_iter().find_map(|way| player.play(way));
    assert_eq!(
        [None, Some(0), Some(450)].map(|time| race::moves_due(&rival, player.progress(), time)),
        [1, 1, 5]
    );
}

fn action() -> impl Strategy<Value = Action> {
    let cell = || (0..3u8, 0..3u8).prop_map(|(row, col)| Cell::new(row, col));
    prop_oneof![
        12 => support::direction().prop_map(Action::Move),
        2 => (1..5000u64).prop_map(Action::Wait),
        2 => prop::sample::select(&[Action::Undo, Action::Redo, Action::Use(Use::Undo), Action::Use(Use::GiveUp)][..]),
        1 => (cell(), cell()).prop_map(|(one, other)| Action::Use(Use::Swap(one, other))),
        1 => (1..5u8).prop_map(|exponent| Action::Use(Use::Clear(Tile::from_exponent(exponent).unwrap()))),
    ]
}

/// Power-ups are soon earned here.
const RICH: &str = "64 64 128 / 256 128 64 / 256 . 64";

proptest! {
    #![proptest_config(support::config())]

    #[test]
    fn every_record_replays_to_the_same_state(
        mode in prop::sample::select(&[Mode::Classic, Mode::PowerUps, Mode::Sprint, Mode::Puzzle][..]),
        actions in prop::collection::vec(action(), 0..150),
    ) {
        let mut game = set_up(RICH, ModeConfig::new(mode, Some(tile(1024)), Some(40)));
        for action in actions {
            let before = game.clone();
            if game.apply(action).is_none() {
                prop_assert_eq!(&game, &before);
            }
            prop_assert_eq!(&Game::read(&game.write(), game.moves(), Some(&before)).unwrap(), &game);
        }
        prop_assert_eq!(&Game::read(&game.write(), game.moves(), None).unwrap(), &game);
        let linked = record::read(&record::write(&game)).unwrap();
        prop_assert_eq!((linked.board(), linked.progress(), linked.stock()), (game.board(), game.progress(), game.stock()));
        prop_assert_eq!(game.write().starts_with("g1."), mode == Mode::Classic);
    }

    #[test]
    fn undo_never_mints_a_power_up(actions in prop::collection::vec(action(), 0..80), last in action()) {
        let mut game = with_power_ups(RICH);
        actions.into_iter().for_each(|action| _ = game.apply(action));
        let before = game.clone();
        if !last.is_undo() && game.apply(last).is_some() && game.use_power_up(Use::Undo).is_some() {
            let [undos, swaps, clears] = counts(&before);
            prop_assert_eq!((game.board(), game.score()), (before.board(), before.score()));
            prop_assert_eq!(counts(&game), [undos.saturating_sub(1), swaps, clears]);
        }
        prop_assert!(counts(&game).iter().all(|&count| count <= MOST_HELD) && !game.is_assisted());
    }
}
