//! Records written here from the layout in docs/formats.md, including ones that the games would never write.

use tilecade::g2048::formats::record as g2048;
use tilecade::g2048::{Fours, MAX_MOVES, Tile};
use tilecade::snake::{MAX_TICKS, Walls, record as snake};
use tilecade::{Cell, Direction, Error};

const SEED: &[u8] = &[7, 0, 0, 0, 0, 0, 0, 0];

/// `g1.` or `s1.`, then the bytes and their checksum.
fn record(kind: char, bytes: &[u8]) -> String {
    let hash = bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    let checksum = [0, 16, 32, 48]
        .into_iter()
        .fold(0, |sum, shift| sum ^ (hash >> shift) as u16);
    let bits: String = bytes
        .iter()
        .chain(&checksum.to_le_bytes())
        .map(|byte| format!("{byte:08b}"))
        .collect();
    let alphabet: Vec<char> = ('A'..='Z')
        .chain('a'..='z')
        .chain('0'..='9')
        .chain(['-', '_'])
        .collect();
    let digit = |start| usize::from_str_radix(&format!("{:0<6.6}", &bits[start..]), 2).unwrap();
    format!("{kind}1.")
        + &(0..bits.len())
            .step_by(6)
            .map(|start| alphabet[digit(start)])
            .collect::<String>()
}

/// LEB128.
fn number(number: usize) -> Vec<u8> {
    match number {
        ..128 => vec![number as u8],
        _ => [vec![number as u8 | 128], self::number(number >> 7)].concat(),
    }
}

/// A game on two rows of three.
fn read_2048(flags: u8, rest: &[&[u8]]) -> Result<tilecade::g2048::Game, Error> {
    g2048::read(&record(
        'g',
        &[&[0x23, flags], SEED, &rest.concat()].concat(),
    ))
}

/// A game on 10 rows of 12, at speed 10.
fn read_snake(walls: u8, rest: &[&[u8]]) -> Result<tilecade::snake::Game, Error> {
    snake::read(&record(
        's',
        &[&[10, 12, walls, 10], SEED, &rest.concat()].concat(),
    ))
}

#[track_caller]
fn refuse<T>(result: Result<T, Error>, cause: &str) {
    let message = result.err().expect("it was read").to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_2048_record_with_every_part() {
    let (start, spawn, left): (&[u8], _, _) =
        (&[0, 3, 3, 0, 0, 0], 64 + 8 + 2, Direction::Left as u8);
    let game = read_2048(15, &[start, &number(300), &[1, spawn], &[1, left]]).unwrap();
    let tiles: Vec<_> = game.board().tiles().collect();
    assert_eq!(
        tiles,
        [
            (Cell::new(0, 0), Tile::new(16).unwrap()),
            (Cell::new(1, 2), Tile::FOUR)
        ]
    );
    assert_eq!(
        (game.score(), game.rules().fours, game.is_assisted()),
        (316, Fours::Tenth, true)
    );
}

#[test]
fn a_2048_record_that_breaks_the_layout_is_refused() {
    assert_eq!(read_2048(0, &[&[0]]).unwrap().moves(), 0);
    refuse(read_2048(0, &[&[0], &[0]]), "damaged");
    refuse(read_2048(16, &[&[0]]), "damaged");
    refuse(read_2048(4, &[&[36, 0, 0, 0, 0, 0], &[0], &[0]]), "damaged");
    refuse(
        read_2048(4, &[&[1, 0, 0, 0, 0, 0], &[128; 7], &[0], &[0]]),
        "damaged",
    );
    for outside in [3, 16, 128] {
        refuse(
            read_2048(8, &[&[2, 0, outside], &[0]]),
            "Move 2 is impossible",
        );
    }
}

#[test]
fn counts_are_refused_just_past_their_limits() {
    // At the limit, the count is accepted, and then the bytes run out.
    refuse(read_2048(0, &[&number(MAX_MOVES)]), "damaged");
    refuse(read_2048(0, &[&number(MAX_MOVES + 1)]), "limit of 2000000");
    refuse(read_2048(0, &[&number(2 * MAX_MOVES)]), "limit of 2000000");
    refuse(read_snake(0, &[&number(MAX_TICKS + 1)]), "limit of 5000000");
    refuse(
        read_snake(0, &[&[0], &number(MAX_TICKS + 1)]),
        "limit of 5000000",
    );
}

#[test]
fn a_snake_record_with_two_turns() {
    let turns = [2, Direction::Down as u8, 3 * 4 + Direction::Left as u8];
    let game = read_snake(1, &[&turns, &[2]]).unwrap();
    assert_eq!(
        (game.ticks(), game.rules().walls(), game.end()),
        (7, Walls::Wrap, None)
    );
    refuse(read_snake(1, &[&turns, &[2], &[0]]), "damaged");
    refuse(read_snake(2, &[&turns, &[2]]), "damaged");
}

#[test]
fn an_impossible_move_is_named_by_its_number() {
    let (start, right, up): (&[u8], _, _) = (
        &[3, 0, 0, 0, 0, 0],
        Direction::Right as u8,
        Direction::Up as u8,
    );
    refuse(
        read_2048(12, &[start, &[0], &[1, 0], &[2, up << 2 | right]]),
        "Move 2 is impossible",
    );
    refuse(read_snake(1, &[&[1, 3 * 4 + right], &[0]]), "ick 4");
}

#[test]
fn a_version_is_a_number() {
    for text in ["g.AAAA", "gx.AAAA", "g1x.AAAA"] {
        assert_eq!(g2048::read(text).unwrap_err().code(), "not-a-record");
    }
}
