//! The rules of 2048, by example.

use tilecade::Direction::{self, Down, Left, Right, Up};
use tilecade::g2048::formats::board_code;
use tilecade::g2048::{Board, Change, Fours, Game, Rules, Size, Tile};
use tilecade::{Cell, Seed};

fn board(picture: &str) -> Board {
    picture.parse().unwrap()
}

fn game(picture: &str) -> Game {
    Game::from_board(board(picture), Fours::Half, Seed(1)).unwrap()
}

#[track_caller]
fn check(before: &str, direction: Direction, after: &str, points: u64) {
    let mut slid = board(before);
    let diff = slid.slide(direction);
    assert_eq!(slid, board(after));
    assert_eq!(
        diff.map(|diff| diff.points),
        (before != after).then_some(points)
    );
}

#[test]
fn pairs_merge_from_the_wall_and_only_once() {
    check("2 2 4 8 / . . . .", Left, "4 4 8 . / . . . .", 4);
    check("2 2 2 2 / . 4 4 4", Right, ". . 4 4 / . . 4 8", 16);
    check("4 . . 4 / . . . .", Left, "8 . . . / . . . .", 8);
    check("2 2 / 2 4 / 4 . / . .", Down, ". . / . . / 4 2 / 4 4", 4);
    check("2 4 / . .", Up, "2 4 / . .", 0);
    check("131072 131072 / . .", Left, "262144 . / . .", 262_144);
}

#[test]
fn slides_match_the_original_game() {
    let lines: Vec<&str> = include_str!("data/slides.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert_eq!(lines.len(), 1000);
    for line in lines {
        let [_, before, direction, after, points, over] = line.split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let mut board = board_code::read(before, None).unwrap();
        assert_eq!(board.is_stuck(), over == "yes", "{line}");
        assert_eq!(
            board.after_slide(direction.parse().unwrap()).is_some(),
            before != after,
            "{line}"
        );
        let gained = board
            .slide(direction.parse().unwrap())
            .map_or(0, |diff| diff.points);
        assert_eq!(
            (board_code::write(&board).unwrap().as_str(), gained),
            (after, points.parse().unwrap()),
            "{line}"
        );
    }
}

#[test]
fn the_largest_tiles_merge_without_overflow() {
    let mut board = board_code::read(&"z".repeat(64), None).unwrap();
    let points: u64 = [Left, Left, Left, Up, Up, Up]
        .map(|way| board.slide(way).unwrap().points)
        .iter()
        .sum();
    assert_eq!(
        (board.top_tile().unwrap().value(), points),
        (1 << 41, 6 << 41)
    );
    assert_eq!(board_code::write(&board).unwrap_err().code(), "bad-tile");
    assert_eq!(
        Game::from_board(board, Fours::Half, Seed(0))
            .unwrap_err()
            .code(),
        "bad-tile"
    );
}

#[test]
fn a_new_game_has_two_tiles_and_no_score() {
    let game = Game::new(Rules::default(), Seed::from("new"));
    assert_eq!(
        (game.board().tiles().count(), game.score(), game.moves()),
        (2, 0, 0)
    );
    assert!(!game.is_won() && !game.is_over() && !game.is_assisted());
}

#[test]
fn a_blocked_move_changes_nothing_not_even_the_next_spawn() {
    let mut blocked = game("2 . . / 4 . .");
    assert_eq!(blocked.play(Left), None);
    assert_eq!(blocked, game("2 . . / 4 . ."));
}

#[test]
fn one_move_can_win_and_end_the_game() {
    let mut game = game("1024 1024 / 8 16");
    game.play(Left).unwrap();
    assert!(game.is_won() && game.is_over());
    assert_eq!((game.score(), game.play(Up)), (2048, None));
}

#[test]
fn undo_restores_the_position_and_a_new_move_forgets_the_redo() {
    let mut game = game("2 2 . / . . .");
    assert_eq!(
        (game.undo(), game.redo(), game.is_assisted()),
        (None, None, false)
    );
    let played = game.play(Left);
    assert_eq!(game.undo(), played);
    assert_eq!(
        (game.board(), game.score(), game.line()),
        (&board("2 2 . / . . ."), 0, &[Left][..])
    );
    assert_eq!(game.redo(), played);
    game.undo();
    game.play(Down);
    assert_eq!(
        (game.redo(), game.line(), game.is_assisted()),
        (None, &[Down][..], true)
    );
}

#[test]
fn spawns_are_uniform_and_follow_the_rule() {
    const GAMES: u64 = 30_000;
    for (fours, chance) in [(Fours::Half, 0.5), (Fours::Tenth, 0.1)] {
        let (mut in_cell, mut four_count) = (std::collections::HashMap::<Cell, f64>::new(), 0.0);
        for seed in 0..GAMES {
            let mut game =
                Game::from_board(board(". 8 . / . . . / . . ."), fours, Seed(seed)).unwrap();
            let Some(Change::Spawned { cell, tile }) = game.play(Left).unwrap().changes.pop()
            else {
                panic!()
            };
            *in_cell.entry(cell).or_default() += 1.0;
            four_count += f64::from(tile == Tile::FOUR);
        }
        let games = GAMES as f64;
        let within_four_sigma =
            |count: f64, p: f64| (count - games * p).abs() < 4.0 * (games * p * (1.0 - p)).sqrt();
        assert!(within_four_sigma(four_count, chance), "{four_count} fours");
        assert!(
            in_cell.len() == 8
                && in_cell
                    .values()
                    .all(|&count| within_four_sigma(count, 1.0 / 8.0)),
            "{in_cell:?}"
        );
    }
}

#[test]
fn bad_input_names_its_cause() {
    let cases = [
        (Size::new(1, 4).unwrap_err(), "not 1×4"),
        (Size::new(4, 260).unwrap_err(), "not 4×260"),
        (Fours::from_percent(20).unwrap_err(), "not 20"),
        (Tile::new(1).unwrap_err(), "1 is not a tile"),
        (Tile::new(1 << 36).unwrap_err(), "is not a tile"),
        (
            "north".parse::<Direction>().unwrap_err(),
            "“north” is not a direction",
        ),
        (
            "{0}".repeat(99).parse::<Direction>().unwrap_err(),
            "{0}{…” is not",
        ),
        (
            "2 2 / 2".parse::<Board>().unwrap_err(),
            "Row 2 does not have 2 cells",
        ),
        ("2 3 / . .".parse::<Board>().unwrap_err(), "3 is not a tile"),
        (
            Game::from_board(board(". . / . ."), Fours::Half, Seed(0)).unwrap_err(),
            "no tiles",
        ),
    ];
    for (error, expected) in cases {
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn a_board_displays_as_an_aligned_picture() {
    let board = board("2 . / 128 16");
    assert_eq!(board.to_string(), "  2   .\n128  16");
    assert_eq!(format!("{board:?}"), format!("\n{board}\n"));
    assert_eq!(
        (board.get(Cell::new(0, 8)), board.get(Cell::new(9, 0))),
        (None, None)
    );
}
