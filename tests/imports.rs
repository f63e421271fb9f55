//! Other games' replays. The writers here follow the formats' descriptions, apart from our readers.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use base64::Engine;
use proptest::prelude::*;
use serde_json::json;
use tilecade::g2048::formats::{self, board_code, vrs};
use tilecade::g2048::{Board, Change, Fours, Game, Rules, Size, Tile};
use tilecade::{Cell, Direction, Error, Seed};

fn import(input: impl AsRef<[u8]>) -> Result<Game, Error> {
    formats::import(input.as_ref(), Fours::Half, Seed(5))
}

fn outcome(input: impl AsRef<[u8]>) -> String {
    let describe = |board: &Board| {
        format!(
            "{}x{} {}",
            board.size().rows(),
            board.size().cols(),
            board_code::write(board).unwrap()
        )
    };
    import(input).map_or_else(|error| error.to_string(), |game| describe(game.board()))
}

/// A game as other 2048s record it.
#[derive(Debug)]
struct Played {
    game: Game,
    opening: Vec<(Cell, Tile)>,
    /// Each with its direction, numbered clockwise from up, and the board that it left.
    moves: Vec<(u8, Cell, Tile, Board)>,
}

fn played(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Played> {
    (
        sizes,
        any::<u64>(),
        prop::collection::vec(support::direction(), 0..80),
    )
        .prop_map(|((rows, cols), seed, ways)| {
            let mut game = Game::new(
                Rules {
                    size: Size::new(rows, cols).unwrap(),
                    fours: Fours::Half,
                },
                Seed(seed),
            );
            let (opening, mut moves) = (game.board().tiles().collect(), Vec::new());
            for way in ways {
                if let Some(&Change::Spawned { cell, tile }) =
                    game.play(way).as_ref().and_then(|diff| diff.changes.last())
                {
                    let number = [
                        Direction::Up,
                        Direction::Right,
                        Direction::Down,
                        Direction::Left,
                    ]
                    .iter()
                    .position(|&it| it == way);
                    moves.push((number.unwrap() as u8, cell, tile, *game.board()));
                }
            }
            Played {
                game,
                opening,
                moves,
            }
        })
}

#[track_caller]
fn assert_reads_as(input: impl AsRef<[u8]>, game: &Game) {
    let read = import(input).unwrap();
    assert_eq!(
        (read.board(), read.score(), read.line()),
        (game.board(), game.score(), game.line())
    );
}

fn exponents(board: &Board) -> Vec<u8> {
    board
        .size()
        .cells()
        .map(|cell| board.get(cell).map_or(0, Tile::exponent))
        .collect()
}

fn is_four(tile: Tile) -> u8 {
    tile.exponent() - 1
}

fn sealed(content: &[u8]) -> Vec<u8> {
    let content = [b"RPL1", content].concat();
    [
        &content[..],
        &crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
            .checksum(&content)
            .to_le_bytes(),
    ]
    .concat()
}

#[test]
fn a_2048next_replay_of_other_rules_or_with_a_wrong_checkpoint_is_refused() {
    let after_opening = |records: &[u8]| outcome(sealed(&[&[0x22, 0, 2, 0, 1], records].concat()));
    assert_eq!(after_opening(b"\x83\x02\x04pow2\x0f\x00\x84"), "2x2 2001");
    assert_eq!(after_opening(&[0x82, 0x63, 0, 0, 0x0f, 0]), "2x2 4001");
    for records in [
        &b"\x83\x02\x09fibonacci"[..],
        b"\x83\x08\x01\x08",
        b"\x85\x05\x03\x00\x00",
    ] {
        assert!(after_opening(records).contains("other rules"));
    }
    assert!(after_opening(&[0x0f, 0, 0x82, 1, 0, 0]).starts_with("After move 1, the board is not"));
    for records in [&[0x80, 0][..], &[0x0f], &[0x86], &[0x83, 1, 9, 0]] {
        assert!(after_opening(records).contains("damaged"));
    }
}

#[test]
fn an_andstatus_record_may_load_a_board_and_must_end_on_its_final_one() {
    let record = |version: u8, end: [u8; 4]| {
        let header = json!({ "type": format!("org.andstatus.game2048:GameRecord:{version}"), "finalBoard": { "pieces": end } });
        let load = json!({ "ply": "load", "moves": [{ "board": { "pieces": [3, 3, 0, 0], "score": 8 } }] });
        let spawn = json!({ "moves": [{ "first": { "piece": 1, "square": { "x": 1, "y": 0 } } }] });
        format!(
            "{header}\n{load}\n{}\n{spawn}",
            json!({ "ply": "left", "moves": [] })
        )
    };
    assert_eq!(
        import(record(2, [4, 1, 0, 0])).map(|game| game.score()),
        Ok(32)
    );
    assert!(outcome(record(2, [4, 0, 1, 0])).starts_with("After move 1, the board is not"));
    assert!(outcome(record(3, [4, 1, 0, 0])).contains("version 3"));
}

proptest! {
    #![proptest_config(support::config())]

    #[test]
    fn an_old_2048verse_replay_is_read(Played { game, opening, moves } in played((2..=4usize, 2..=4usize))) {
        let letters: Vec<char> = (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).collect();
        let records = opening.into_iter().map(|(cell, tile)| (0, cell, tile)).chain(moves.into_iter().map(|it| (it.0, it.1, it.2)));
        let records: String = records.map(|(way, cell, tile)| letters[usize::from(way << 5 | is_four(tile) << 4 | cell.col << 2 | cell.row)]).collect();
        let size = format!("{}x{}", game.rules().size.rows(), game.rules().size.cols());
        let text = format!("replay_{}{records}", size.replace("4x4", ""));
        for text in [format!("\u{feff}{text}\r\n"), format!("\"{text}\" "), format!("```\n{text}\n```"), format!("replay:{size}{records}")] {
            assert_reads_as(text, &game);
        }
        assert_reads_as(format!("{text}\t  \n \n"), &game);
    }

    #[test]
    fn a_2048next_replay_is_read(Played { game, opening, moves } in played((2..=8usize, 2..=8usize)), undoes: bool) {
        let size = game.rules().size;
        let (index, is_wide) = (|cell: Cell| cell.row * size.cols() as u8 + cell.col, size.cells().len() > 16);
        let mut bytes = vec![(size.rows() * 16 + size.cols()) as u8, 1 + 8 * u8::from(is_wide), 2, 0x80, 0x01];
        bytes.extend(opening.iter().map(|&(cell, tile)| if is_wide { 2 * index(cell) + is_four(tile) } else { index(cell) + 16 * is_four(tile) }));
        for (number, &(way, cell, tile, board)) in moves.iter().enumerate() {
            let record = if is_wide { vec![0x85, way, index(cell), is_four(tile), 9] } else { vec![way | index(cell) << 2 | is_four(tile) << 6, 0x90, 3] };
            let mut checkpoint = vec![0; 1 + (5 * size.cells().len()).div_ceil(8)];
            for (bit, set) in exponents(&board).iter().flat_map(|exponent| (0..5).map(move |place| exponent >> place & 1)).enumerate() {
                checkpoint[1 + bit / 8] |= set << (bit % 8);
            }
            checkpoint[0] = 0x82;
            if undoes {
                bytes.extend([&record[..], &checkpoint, [&[0x80, 7][..], &[0x81, 1, 7]][number % 2]].concat());
            }
            bytes.extend([record, checkpoint].concat());
        }
        let bytes = sealed(&bytes);
        assert_reads_as(&bytes, &game);
        assert_reads_as(format!("REPLAY_v1RPL_B64_{}\n", base64::engine::general_purpose::STANDARD.encode(&bytes)), &game);
        prop_assert_eq!(import(&bytes).unwrap().is_assisted(), undoes && !moves.is_empty());
        prop_assert!(import(&bytes[..bytes.len() - 1]).is_err());
    }

    #[test]
    fn an_andstatus_record_is_read(Played { game, opening, moves } in played((3..=6usize).prop_map(|side| (side, side))), version in 1..=2, is_nested: bool) {
        let name = if version == 1 { "moveEnum" } else { "ply" };
        let spawn = |cell: Cell, tile: Tile| {
            let moves = json!([{ "first": { "piece": tile.exponent(), "square": { "x": cell.col, "y": cell.row } } }]);
            if version == 1 { json!({ name: "place", "moves": moves }) } else { json!({ "moves": moves }) }
        };
        let mut plies: Vec<_> = opening.into_iter().map(|(cell, tile)| spawn(cell, tile)).collect();
        for (way, cell, tile, _) in moves {
            let way = ["up", "right", "down", "left"][usize::from(way)];
            plies.extend([json!({ name: way, "moves": [] }), spawn(cell, tile)]);
        }
        let kind = format!("org.andstatus.game2048:GameRecord:{version}");
        let mut header = json!({ "note": "a {note}", "type": kind, "finalBoard": { "pieces": exponents(game.board()) } });
        if is_nested {
            header["playersMoves"] = std::mem::take(&mut plies).into();
        }
        assert_reads_as([header].iter().chain(&plies).map(ToString::to_string).collect::<String>(), &game);
    }

    #[test]
    fn a_vrs_of_up_to_four_columns_is_written_in_ascii(Played { game, .. } in played((2..=8usize, 2..=4usize))) {
        prop_assert!(vrs::write(&game).unwrap().is_ascii());
    }
}
