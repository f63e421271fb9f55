//! Importing: real files, the ways that people mangle them, and input that must be refused.

use tilecade::g2048::formats::{self, board_code, record, vrs};
use tilecade::g2048::{Fours, Game, MAX_MOVES, Rules, Size};
use tilecade::{Direction, Error, MAX_INPUT_BYTES, Seed};

const REPLAY: &str = include_str!("data/generated-4x4-utf8.vrs");

fn import(input: impl AsRef<[u8]>) -> Result<Game, Error> {
    formats::import(input.as_ref(), Fours::Half, Seed(5))
}

/// Size, percentage of fours, board, score and moves.
fn describe(game: &Game) -> String {
    let (Rules { size, fours }, code) = (game.rules(), board_code::write(game.board()).unwrap());
    format!(
        "{}x{} {} {code} {} {}",
        size.rows(),
        size.cols(),
        fours.percent(),
        game.score(),
        game.moves()
    )
}

#[track_caller]
fn check(input: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(describe(&import(input).unwrap()), expected);
}

#[track_caller]
fn refuse(input: impl AsRef<[u8]>, cause: &str) {
    let message = import(input).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn other_games_files() {
    check(REPLAY, "4x4 10 1543532114324321 432 69");
    check(
        include_bytes!("data/generated-4x4-latin1.vrs"),
        "4x4 10 1543532114324321 432 69",
    );
    check(
        include_bytes!("data/original-early.json"),
        "4x4 10 3210311000000000 32 0",
    );
    check(
        include_bytes!("data/original-won.json"),
        "4x4 10 b310231021001000 20200 0",
    );
    check("4x4-0000000000000000_00000g", "4x4 10 1100000000000000 0 0");
    check("4X4-1_00000g", "4x4 10 1100000000000000 0 0");
}

#[test]
fn board_codes_and_position_links() {
    for input in [
        "18FF07ff15ff1334",
        "18ff\n07ff\n15ff\n1334\n",
        "<https://example.org/p/18ff07ff15ff1334/?from=chat>",
    ] {
        check(input, "4x4 50 18ff07ff15ff1334 0 0");
    }
    check("https://example.org/#/p/12345678.", "2x4 50 12345678 0 0");
    check("123456789abc", "3x4 50 123456789abc 0 0");
    check("123456789", "3x3 50 123456789 0 0");
    check("```12345678\n```", "2x4 50 12345678 0 0");
}

#[test]
fn a_board_code_must_fit_its_size() {
    let size = Size::new(2, 3).ok();
    assert_eq!(board_code::read("100002", size), "2 . . / . . 4".parse());
    assert_eq!(
        board_code::read("1002", size).unwrap_err().code(),
        "code-misfit"
    );
}

#[test]
fn the_last_letter_can_be_read_but_its_merge_cannot_be_written() {
    let mut game = import("0xzz00").unwrap();
    game.play(Direction::Left);
    let message = board_code::write(game.board()).unwrap_err().to_string();
    assert!(message.contains(&(1u64 << 36).to_string()), "{message}");
}

#[test]
fn version_1_records() {
    for line in include_str!("data/v1/records.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let (expected, text) = line.rsplit_once(' ').unwrap();
        check(format!("https://example.org/play/?a=b#{text}"), expected);
        assert_eq!(record::write(&import(text).unwrap()), text);
    }
}

#[test]
fn every_usual_encoding_and_wrapping_reads_the_same() {
    let ours = record::write(&import(REPLAY).unwrap());
    for clean in [
        REPLAY,
        &ours,
        include_str!("data/original-won.json"),
        "18ff07ff15ff1334",
    ] {
        let letters: Vec<char> = clean.chars().collect();
        let wrapped = letters
            .chunks(7)
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join("\r\n");
        let fenced = format!("```json\r\n{clean}\r\n```");
        let marked = format!("\u{feff}{clean}\n");
        for text in [
            clean,
            &wrapped,
            &fenced,
            &marked,
            &format!(" \t“{clean}”\u{a0}\u{200b}"),
        ] {
            let marked = format!("\u{feff}{text}");
            let encodings: [Vec<u8>; 3] = [
                text.into(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ];
            for bytes in encodings {
                assert_eq!(import(&bytes), Ok(import(clean).unwrap()), "{bytes:?}");
            }
        }
    }
}

#[test]
fn other_encodings_are_refused_with_advice() {
    for text in [REPLAY, "2 4\n8 0", "18ff07ff15ff1334"] {
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 4] = [
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked
                .chars()
                .flat_map(|letter| u32::from(letter).to_le_bytes())
                .collect(),
            marked
                .chars()
                .flat_map(|letter| u32::from(letter).to_be_bytes())
                .collect(),
        ];
        for bytes in encodings {
            refuse(bytes, "save it as UTF-8");
        }
    }
    refuse(b"2 \xb7\n\xb7 4", "save it as UTF-8");
}

#[test]
fn a_replay_as_a_spreadsheet_saves_it() {
    let latin1 = include_bytes!("data/generated-4x4-latin1.vrs").as_slice();
    for replay in [REPLAY.as_bytes(), latin1] {
        let wrappings: [(&[u8], &[u8]); 3] = [
            (b"sep=;\r\n", b";;\r\n;;\r\n"),
            (b"My best game,,\r\n,,\r\n", b",,\r\n"),
            (b"\"", b"\",,\r\n"),
        ];
        for (before, after) in wrappings {
            check(
                [before, replay, after].concat(),
                "4x4 10 1543532114324321 432 69",
            );
        }
    }
}

#[test]
fn the_binary_vrs_is_refused_by_name() {
    let record = |board: u64, score: u32, way: u8| {
        [&board.to_le_bytes()[..], &score.to_le_bytes(), &[way]].concat()
    };
    refuse(record(0x11, 0, 0), "13 bytes a move");
    refuse(
        [record(0x1100 << 48, 0, 0), record(0x2000 << 48 | 1, 4, 1)].concat(),
        "13 bytes a move",
    );
}

#[test]
fn a_move_of_unknown_time_stays_unknown() {
    // Two moves of 17 ms, with one between them whose time is all ones.
    let replay = "4x4-1_00000g8Âi¾ú38Å2";
    let mut game = import(replay).unwrap();
    assert_eq!(
        [0, 1, 2].map(|index| game.known_time(index)),
        [Some(17), None, Some(34)]
    );
    assert_eq!(vrs::write(&game).unwrap(), replay);
    assert_eq!(
        vrs::write(&record::read(&record::write(&game)).unwrap()).unwrap(),
        replay
    );

    // A move that is played on from it has no time either.
    game.play(Direction::Down).unwrap();
    assert_eq!(
        import(vrs::write(&game).unwrap()).unwrap().known_time(3),
        None
    );
}

#[test]
fn latin_1_that_happens_to_be_valid_utf_8() {
    check(b"7x2-1_\xc3\xa40\xc3\xa4g", "7x2 10 00000000000011 0 0");
}

/// The same replay with zeros for its times, which are the first eleven bits of each move's three letters.
fn without_times(replay: &str) -> String {
    let alphabet: Vec<char> = ('0'..='9')
        .chain('a'..='z')
        .chain('A'..='Z')
        .chain('À'..='ÿ')
        .chain(['¤', '¾'])
        .collect();
    let (header, moves) = replay.split_once('_').unwrap();
    let letters: Vec<char> = moves.trim().chars().collect();
    let untime = |record: &[char]| {
        let middle = alphabet
            .iter()
            .position(|&letter| letter == record[1])
            .unwrap();
        ['0', alphabet[middle % 8], record[2]]
    };
    format!(
        "{header}_{}",
        letters.chunks(3).flat_map(untime).collect::<String>()
    )
}

#[test]
fn an_imported_game_keeps_its_spawns_through_another_line_of_play() {
    let play_again = |whole: &Game| {
        let mut game = whole.clone();
        game.seek(10);
        for direction in Direction::ALL.repeat(5) {
            game.play(direction);
        }
        assert_eq!(record::read(&record::write(&game)).unwrap(), game);
        game.seek(10);
        for &direction in &whole.line()[10..] {
            game.play(direction).unwrap();
        }
        game
    };
    let untimed = import(without_times(REPLAY)).unwrap();
    assert_eq!(play_again(&untimed), untimed);

    // Moves that are played again lose their times, and nothing else.
    let timed = import(REPLAY).unwrap();
    let again = play_again(&timed);
    assert_eq!(again.times(), &timed.times()[..10]);
    assert_eq!(
        import(without_times(&vrs::write(&again).unwrap())),
        Ok(untimed)
    );
    assert!(!again.is_assisted());
}

#[test]
fn errors_name_the_cause_and_the_move() {
    refuse("", "empty");
    refuse("Dear all, here is my game!", "not a board code, a link");
    refuse("12345", "this has 5");
    refuse("0000", "no tiles");
    refuse("replay_4x4", "two valid tiles");
    refuse("REPLAY_v1RPL_B64_AAAA", "damaged");
    refuse("REPLAY_v4C_AAAA", "(REPLAY_v4C_)");
    refuse("REPLAY_v9RPL_B64_AAAA", "(REPLAY_v9RPL_B64_)");
    refuse(
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01",
        "not a format that Tilecade reads",
    );
    refuse("9x4-1_00000g", "not 9×4");
    refuse("4x4-1_000", "two valid tiles");
    refuse("4x4-1_000000", "two valid tiles");
    refuse("4x4-1_00000g000", "Move 1 is impossible: no tile");
    refuse("4x4-1_00000g002", "Move 1 is impossible: its new tile");
    refuse("4x4-1_00000g00q", "Move 1 is impossible: its new tile");
    refuse("2x2-1_00000g00y", "Move 1 is impossible: its new tile");
    refuse("4x4-1_00000g00i0!0", "Move 2 has the character “!”");
    refuse("4x4-1_00000g00i00", "cut short in move 2");
    refuse("g3.AAAA", "version 3");
    refuse("g1.AAAAAAAA", "damaged");
    refuse("g1.AA€A", "damaged");
    refuse("s1.AAAA", "Snake");
    refuse(r#"{"grid":"#, "malformed");
    let save = include_str!("data/original-early.json");
    refuse(
        save.replace(r#""value":8"#, r#""value":3"#),
        "3 is not a tile",
    );
    refuse(save.replace(r#""size":4"#, r#""size":5"#), "“grid.cells”");
    refuse(save.replace(r#""score":32"#, r#""score":-1"#), "“score”");
    assert_eq!(
        board_code::read("12-4", None).unwrap_err().code(),
        "code-letter"
    );
}

#[test]
fn a_replay_cannot_hold_a_game_from_a_position() {
    for code in ["1110", "1300", "1000"] {
        assert_eq!(
            vrs::write(&import(code).unwrap()).unwrap_err().code(),
            "vrs-position"
        );
    }
}

#[test]
fn limits_are_stated() {
    refuse(vec![b'0'; MAX_INPUT_BYTES + 1], "limit of 16 MB");
    refuse(vec![b'0'; 2 * MAX_INPUT_BYTES], "limit of 16 MB");
    refuse(
        "4x4-1_".to_owned() + &"000".repeat(MAX_MOVES + 3),
        "limit of 2000000 moves",
    );
    // At the limits, the input is read, and is refused only for what it holds.
    refuse(vec![b' '; MAX_INPUT_BYTES], "empty");
    refuse(
        "4x4-1_".to_owned() + &"000".repeat(MAX_MOVES + 2),
        "two valid tiles",
    );
}

#[test]
fn a_record_of_a_thousand_moves_leaves_room_for_an_address_in_400_characters() {
    let mut game = import("1".repeat(64))
        .map(|full| Game::new(full.rules(), Seed(u64::MAX)))
        .unwrap();
    let mut directions = Direction::ALL.into_iter().cycle();
    while game.moves() < 1000 {
        game.play(directions.next().unwrap());
    }
    assert_eq!(record::write(&game).len(), 355);
}
