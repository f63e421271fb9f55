//! What holds for every board, game and record of 2048.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use support::direction;
use tilecade::g2048::formats::{self, board_code, record, vrs};
use tilecade::g2048::{Board, Change, Diff, Fours, Game, Rules, Size, Tile};
use tilecade::{Cell, Direction, Seed};

fn rules() -> impl Strategy<Value = Rules> {
    (
        2..=8usize,
        2..=8usize,
        prop::sample::select(&[Fours::Half, Fours::Tenth][..]),
    )
        .prop_map(|(rows, cols, fours)| Rules {
            size: Size::new(rows, cols).unwrap(),
            fours,
        })
}

/// Few values, so that merges are common.
fn board() -> impl Strategy<Value = Board> {
    (rules(), 0..32u8, vec(0..4u8, 64)).prop_map(|(rules, base, steps)| {
        let mut board = Board::empty(rules.size);
        for (cell, step) in rules.size.cells().zip(steps) {
            board.set(cell, Tile::from_exponent(base + step).filter(|_| step > 0));
        }
        board
    })
}

fn game() -> impl Strategy<Value = Game> {
    (rules(), any::<u64>(), vec(direction(), 0..400)).prop_map(|(rules, seed, moves)| {
        let mut game = Game::new(rules, Seed(seed));
        moves
            .into_iter()
            .for_each(|direction| _ = game.play(direction));
        game
    })
}

fn sum(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value()).sum()
}

fn clockwise(board: &Board) -> Board {
    let mut turned = Board::empty(Size::new(board.size().cols(), board.size().rows()).unwrap());
    for (cell, tile) in board.tiles() {
        turned.set(
            Cell::new(cell.col, board.size().rows() as u8 - 1 - cell.row),
            Some(tile),
        );
    }
    turned
}

fn apply(mut board: Board, diff: &Diff) -> Board {
    for &change in &diff.changes {
        let (from, to, tile, expected_there) = match change {
            Change::Slid { from, to } => (Some(from), to, board.get(from).unwrap(), None),
            Change::Merged { from, to, tile } => (Some(from), to, tile, Some(tile.halved())),
            Change::Spawned { cell, tile } => (None, cell, tile, None),
        };
        assert_eq!(board.get(to), expected_there);
        from.inspect(|&from| board.set(from, None));
        board.set(to, Some(tile));
    }
    board
}

proptest! {
    #![proptest_config(support::config())]

    #[test]
    fn a_slide_conserves_the_tile_sum(mut board in board(), direction in direction()) {
        let before = sum(&board);
        board.slide(direction);
        prop_assert_eq!(sum(&board), before);
    }

    #[test]
    fn directions_agree_under_rotation(board in board()) {
        let ways = [Direction::Left, Direction::Up, Direction::Right, Direction::Down, Direction::Left];
        for pair in ways.windows(2) {
            let (mut plain, mut turned) = (board, clockwise(&board));
            let points = plain.slide(pair[0]).map(|diff| diff.points);
            prop_assert_eq!(turned.slide(pair[1]).map(|diff| diff.points), points);
            prop_assert_eq!(clockwise(&plain), turned);
        }
    }

    #[test]
    fn a_diff_turns_the_old_board_into_the_new(board in board(), direction in direction(), seed: u64) {
        prop_assume!(board.top_tile().is_some());
        let mut game = Game::from_board(board, Fours::Half, Seed(seed)).unwrap();
        let diff = game.play(direction).unwrap_or_default();
        prop_assert_eq!(&apply(board, &diff), game.board());
        prop_assert_eq!(diff.points, game.score());
    }

    #[test]
    fn pictures_and_codes_round_trip(board in board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        let code = board_code::write(&board).unwrap();
        prop_assert_eq!(board_code::read(&code.to_uppercase(), Some(board.size())), Ok(board));
    }

    #[test]
    fn undo_redo_and_seek_agree_with_a_list_of_positions(rules in rules(), steps in vec((0..12, direction(), 0..300usize), 0..400)) {
        let mut game = Game::new(rules, Seed(3));
        let (mut positions, mut cursor) = (vec![(*game.board(), 0)], 0usize);
        for (kind, direction, target) in steps {
            match kind {
                0 => cursor -= usize::from(game.undo().is_some()),
                1 => cursor += usize::from(game.redo().is_some()),
                2 => {
                    game.seek(target);
                    cursor = target.min(positions.len() - 1);
                }
                _ if game.play(direction).is_some() => {
                    cursor += 1;
                    positions.splice(cursor.., [(*game.board(), game.score())]);
                }
                _ => {}
            }
            prop_assert_eq!((game.moves(), game.line().len()), (cursor, positions.len() - 1));
            prop_assert_eq!((*game.board(), game.score()), positions[cursor]);
        }
    }

    #[test]
    fn records_round_trip(mut game in game(), assisted: bool) {
        if assisted {
            game.mark_assisted();
        }
        prop_assert_eq!(&record::read(&record::write(&game)).unwrap(), &game);
        let position = record::read(&record::write_position(&game).unwrap()).unwrap();
        prop_assert_eq!((position.board(), position.score(), position.moves()), (game.board(), game.score(), 0));
        prop_assert_eq!((position.rules(), position.is_assisted()), (game.rules(), assisted));
    }

    #[test]
    fn replays_round_trip_through_both_formats(game in game()) {
        let text = vrs::write(&game).unwrap();
        let imported = formats::import(text.as_bytes(), Fours::Half, Seed(9)).unwrap();
        prop_assert_eq!((imported.board(), imported.score(), imported.line()), (game.board(), game.score(), game.line()));
        prop_assert_eq!(vrs::write(&imported), Ok(text));
        prop_assert_eq!(record::read(&record::write(&imported)), Ok(imported));
    }

    #[test]
    fn a_record_that_is_cut_short_is_refused(game in game(), cut: prop::sample::Index) {
        let text = record::write(&game);
        prop_assert!(record::read(&text[..cut.index(text.len())]).is_err());
    }

    #[test]
    fn no_input_panics(start in "(|4x4-1_|g1\\.|\\{|x/#)", rest in vec(any::<u8>(), 0..60)) {
        let outcome = formats::import(&[start.as_bytes(), &rest].concat(), Fours::Half, Seed(0));
        prop_assert!(outcome.is_ok() || outcome.is_err_and(|error| error.to_string() != error.code()));
    }
}
