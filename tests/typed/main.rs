//! Boards as people type and paste them. Each is read right, or refused with the cause.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code, reason = "these tests make no moves")]
#[path = "../support/mod.rs"]
mod support;

mod hand;

use hand::hand;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tilecade::g2048::formats::{self, board_code};
use tilecade::g2048::{Board, Fours, Size, Tile};
use tilecade::{Error, Seed};

fn import(input: impl AsRef<[u8]>) -> Result<Board, Error> {
    formats::import(input.as_ref(), Fours::Half, Seed(5)).map(|game| *game.board())
}

fn outcome(input: impl AsRef<[u8]>) -> String {
    match import(input) {
        Ok(board) => format!(
            "{}x{} {}",
            board.size().rows(),
            board.size().cols(),
            board_code::write(&board).unwrap()
        ),
        Err(error) => error.to_string(),
    }
}

#[test]
fn boards_as_people_write_them() {
    let usual = [
        "2 4 8 0\n0 2 4 0\n0 0 2 0\n0 0 0 0",
        "  2   4 8 .\r\n\r\n. 2 4 .\r\n. . 2 .\r\n. . . .\r\n",
        "2 4 8 x / x 2 4 X / - - 2 - / _ _ _ _",
        "2\t4\t8\t\n\t2\t4\t\n\t\t2\t\n\t\t\t\n",
        "\u{feff}2;4;8;0\n0;2;4;0\n0;0;2;0\n0;0;0;0\n;;;\n;;;\n",
        "\"2\",\"4\",\"8\",\"0\"\n\"0\",\"2\",\"4\",\"0\"\n\"0\",\"0\",\"2\",\"0\"\n\"0\",\"0\",\"0\",\"0\"",
        ",2.0,4.0,8.0,0.0,\n,0,2,4,0,\n,0,0,2,0,\n,0,0,0,0,",
        "| 2 | 4 | 8 | |\n|---|---|---|---|\n| | 2 | 4 | |\n| | | 2 | |\n| | | | |",
        "[[2,4,8,0],\n [0,2,4,0],\n [0,0,2,0],\n [0,0,0,0]]",
        "[[2 4 8 0]\n [0 2 4 0]\n [0 0 2 0]\n [0 0 0 0]]",
        "[2, 4, 8, null, 0, 2, 4, 0, 0, 0, 2, 0, 0, 0, 0, 0]",
        "2 4 8 0 0 2 4 0 0 0 2 0 0 0 0 0",
        "```\n2 4 8 0\n0 2 4 0\n0 0 2 0\n0 0 0 0\n```",
        "1230/0120/0010/0000",
        "1230 0120 0010 0000",
        "0x1230012000100000",
        "My board\n1230012000100000",
        "1230012000100000,,,\n,,,\n",
        "https://example.org/p/1230012000100000&from=chat",
        "https://example.org/#1230012000100000。",
        "example.org/p/1230012000100000",
    ];
    for text in usual {
        assert_eq!(outcome(text), "4x4 1230012000100000", "{text:?}");
    }
    assert_eq!(
        outcome("16384 8192 4096 2048\n32 64 128 256\n16 8 4 2\n0 0 0 2"),
        "4x4 edcb567843210001"
    );
    assert_eq!(outcome("64 32 16\n2 4 8\n0 0 2"), "3x3 654123001");
    assert_eq!(outcome("\t2\n4\t"), "2x2 0120");
    let with_blanks = "2,,4,8\n16,32,,2\n,,,\n4,4,,2";
    for text in [
        with_blanks.into(),
        with_blanks.replacen(",,", ",0,", 1),
        format!("Report,,,\n,,,\n{with_blanks}\n,,,"),
    ] {
        assert_eq!(outcome(&text), "4x4 1023450100002201", "{text:?}");
    }
    assert_eq!(outcome("2,4\n8,16\n,\n"), "2x2 1234");
    assert_eq!(outcome("2048,1024\n4096,8192"), "2x2 bacd");
}

#[test]
fn what_is_no_board_or_could_be_two_is_refused_with_its_cause() {
    let cases = [
        ("test", "not a board code"),
        ("good luck", "not a board code"),
        ("dead beef", "not a board code"),
        ("2048", "not a board code"),
        ("https://example.com/games/2048", "not a board code"),
        ("2 4 8 3\n0 2 4 0\n0 0 2 0\n0 0 0 0", "3 is not a tile"),
        ("a,b\n2,4\n8,0", "a is not a tile"),
        ("1,024 2 4 8", "not 1×4"),
        ("2 4 8 0\n0 2 4\n0 0 2 0", "Row 2 does not have 4 cells"),
        ("2 4 8 0", "not 1×4"),
        ("16\n32\n64\n16", "not 4×1"),
        ("0 0\n0 0", "no tiles"),
        (
            "2048 1024\n4096 8192",
            "tile values, or the code of a 4×4 board",
        ),
        ("2,4,8,16\n4,8,16,2\n,,,", "a 3×4 board, or a 2×4 board"),
        ("2,4,\n0,0,\n8,0,", "a 3×3 board, or a 3×2 board"),
    ];
    for (text, cause) in cases {
        assert!(outcome(text).contains(cause), "{text:?}: {}", outcome(text));
    }
}

#[test]
fn gaps_numbers_frames_and_titles_of_other_kinds() {
    let same = [
        "4 2 16\n-- -- --\n2048 -- 8",
        "4    2  16\n__   __ __\n2048 __ 8",
        "4 2 16\n⬛ ⬛ ⬛\n2048 ⬛ 8",
        "[[   4.    2.   16.]\n [   0.    0.    0.]\n [2048.    0.    8.]]",
        "array([[   4,    2,   16],\n       [   0,    0,    0],\n       [2048,    0,    8]], dtype=int32)",
        "4.0e+00 2.0e+00 1.6e+01\n0.0e+00 0.0e+00 0.0e+00\n2.048e+03 0.0e+00 8.0e+00",
        "{{4, 2, 16}, {0, 0, 0}, {2048, 0, 8}};",
        "board = [\n  [\n    4,\n    2,\n    16\n  ],\n  [\n    0,\n    0,\n    0\n  ],\n  [\n    2048,\n    0,\n    8\n  ]\n]",
        "[4 2 16; 0 0 0; 2048 0 8]",
        "[4, 2, 16,\n 0, 0, 0,\n 2048, 0, 8]",
        "[4][2][16]\n[ ][ ][ ]\n[2048][ ][8]",
        "4,2,16\n0,0,0\n\"2,048\",0,8",
        "4,2,16\n0,0,0\n2,048,0,8",
        "4,00;2,00;16,00\n0,00;0,00;0,00\n2.048,00;0,00;8,00",
        "4 2 16\n0 0 0\n2\u{202f}048 0 8",
        "4 2 16\n. . .\n2k . 8",
        "2^2 2^1 2^4\n. . .\n2^11 . 2^3",
        "４，２，１６\n０，０，０\n２０４８，０，８",
        "٤ ٢ ١٦\n٠ ٠ ٠\n٢٠٤٨ ٠ ٨",
        "sep=;\r\nMonday's game;;\r\n;;\r\n4;2;16\r\n0;0;0\r\n2048;0;8\r\n",
        "col1,col2,col3\n4,2,16\n0,0,0\n2048,0,8",
        "\"4 2 16\"\n\"0 0 0\"\n\"2048 0 8\"",
        "> 4 2 16\n> 0 0 0\n> 2048 0 8",
        "- 4 2 16\n- 0 0 0\n- 2048 0 8",
        "* [4, 2, 16]\n* [0, 0, 0]\n* [2048, 0, 8]",
        "1. 4 2 16\n2. 0 0 0\n3. 2048 0 8",
        "4 - 2 - 16\n0 - 0 - 0\n2048 - 0 - 8",
        "| A | B | C |\n|---|---|---|\n| 4 | 2 | 16 |\n| 0 | 0 | 0 |\n| 2048 | 0 | 8 |",
        ",A,B,C\n1,4,2,16\n2,,,\n3,2048,,8",
        "      0  1   2\n0     4  2  16\n1     0  0   0\n2  2048  0   8",
        "     [,1] [,2] [,3]\n[1,]    4    2   16\n[2,]    0    0    0\n[3,] 2048    0    8",
        "[29/12, 12:04] Sam: 4 2 16\n[29/12, 12:04] Sam: 0 0 0\n[29/12, 12:05] Sam: 2048 0 8",
        "Row 1: 4 2 16\nRow 2: 0 0 0\nRow 3: 2048 0 8",
        "# 2048\n\n4 2 16\n0 0 0\n2048 0 8",
        "Game #12 (2026-12-29)\n4 2 16\n0 0 0\n2048 0 8\nScore: 20,480",
        "Replay: my best game\n4 2 16\n0 0 0\n2048 0 8",
        "3x3 - stuck here\n4 2 16\n_ _ _\n2048 _ 8",
        "From https://example.org/#top\n4 2 16 / 0 0 0 / 2048 0 8",
        "我的棋盘\n4 2 16\n0 0 0\n2048 0 8",
        "*************\n* 4 2 16    *\n* 0 0 0     *\n* 2048 0 8  *\n*************",
        "| 4 | 2 | 16 |\n|:-:|:-:|:-:|\n| - | - | - |\n| **2048** | - | 8 |",
    ];
    for text in same {
        assert_eq!(outcome(text), "3x3 214000b03", "{text:?}");
    }
    assert_eq!(
        outcome(b"Partie de Zo\xe9\r\n4;2;16\r\n0;0;0\r\n2048;0;8"),
        "3x3 214000b03"
    );
}

#[test]
fn no_line_is_dropped_on_a_guess() {
    let cases = [
        (
            "2 4\n8 0\nthen left\n4 2\n8 0",
            "“then left” stands among the rows",
        ),
        (
            "2 4 8\n0 0 2\n4 4 4\n\n2 4 8\n2 0 0\n8 4 0",
            "more than one board",
        ),
        (
            "[[2,4,8,0],[0,0,2,0]]\n[[2,4,8,0],[2,0,0,0]]",
            "more than one board",
        ),
        ("2,4\n8,0\n,\n4,2\n0,8", "more than one board"),
        ("2,4,,4,2\n8,0,,0,8", "more than one board"),
        (
            "2 4 8   4 2 0\n0 0 2   8 2 0\n4 0 0   0 0 2",
            "more than one board",
        ),
        ("2 4 / 8 0\n4 2 / 0 8", "is not a tile"),
        ("2400\n0080\n0000\n0022", "tile values, or the code"),
        ("1632/6416", "tile values, or the code"),
        ("2048 1024\n4096 8193", "tile values, or the code"),
        ("24816\n0000\n0000\n0002", "24816 is not a tile"),
        (
            "2 4 oops 16\n0 0 2 0\n4 2 4 8\n16 8 2 4",
            "oops is not a tile",
        ),
        (
            "0 0 2 0\n4 2 4 8\n16 8 2 4\n2 4 oops",
            "Row 4 does not have 4 cells like the others: “2 4 oops”",
        ),
        (
            "2 4 8 16 <- top row\n0 0 2 0\n4 2 4 8\n16 8 2 4",
            "Row 1 does not have 4 cells like the others: “2 4 8 16 <- top row”",
        ),
        ("2\n0 0 2 0\n4 2 4 8\n16 8 2 4", "Row 1 does not"),
        ("empty row\n0 0 2 0\n4 2 4 8\n16 8 2 4", "“empty row”"),
        ("2 oops\n0 0 2 0\n4 2 4 8\n16 8 2 4", "“2 oops”"),
        (
            "two,four,none at all,eight\n0,0,2,0\n4,2,4,8\n16,8,2,4",
            "two is not a tile",
        ),
        (
            "```\n2 4\n8 0\n```\n```\n4 2\n0 8\n```",
            "more than one board",
        ),
        ("-- --\n-- 2 --\n4 2 4", "Row 1 does not"),
        ("- ? -\n- 2 -\n4 2 4", "? is not a tile"),
        ("2,4,8\n0,2,\n0,0,4", "Row 2 does not"),
        ("[[2,4,8],\n [0,2,0],", "cut short"),
        ("2 4 8\n### 2 4\n### 8 2", "### is not a tile"),
        ("2 4 8\n-2 2 4\n0 8 2", "-2 is not a tile"),
        ("2 4 8\n2.5 2 4\n0 8 2", "2.5 is not a tile"),
        (
            "--- --- ---\n2 4 8\n4 8 2",
            "a ruled line, or a row of empty cells",
        ),
        ("2       4\n    8   2\n2   4\n4       8", "do not line up"),
    ];
    for (text, cause) in cases {
        assert!(outcome(text).contains(cause), "{text:?}: {}", outcome(text));
    }
}

#[test]
fn a_row_that_is_abbreviated_is_never_lost() {
    let three = "- - 2 4\n- 128 - -\n1024 - - 2";
    let rows = [
        "....",
        "...",
        "----",
        "____",
        "top row is empty",
        "Row 4: all blank",
        "vide vide vide vide",
        "My 4×4 board:",
    ];
    for row in rows {
        for text in [format!("{row}\n{three}"), format!("{three}\n{row}")] {
            let cause = format!("missing or out of place at “{row}”");
            assert!(outcome(&text).contains(&cause), "{}", outcome(&text));
        }
        let whole = format!("{row}\n2 4 8 16\n{three}");
        assert_eq!(outcome(&whole), "4x4 123400120700a001", "{whole:?}");
    }
    let cases = [
        ("Help\n---\n2 4 8\n- 2 -", "at “---”"),
        ("[[], [0,2,4], [8,0,2]]", "at “[]”"),
        ("[[0,2,4], [ ], [8,0,2]]", "at “[]”"),
        ("/0 2 4/8 0 2", "at “/”"),
        ("Zeile 1: 0 2 4\nZeile 2: 8 0 2\nZeile 3: leer", "Zeile 3"),
        ("Ligne 1 : 0 2 4\nLigne 3 : 8 0 2", "Ligne 3"),
        ("Row 1:\nRow 2: 0 2 4\nRow 3: 8 0 2", "at “Row 1:”"),
        ("Row 1: 0 2 4\nRow 3: 8 0 2", "at “Row 3: 8 0 2”"),
        ("Row 2: 0 2\nRow 1: 8 0", "at “Row 2: 0 2”"),
        ("Col 1: 0 2\nCol 2: 8 0", "at “Col 1: 0 2”"),
        ("2 4 8 16\n\n0 2 0 0\n4 0 0 2", "no empty line"),
        ("2 4 8 16\n-------\n- 2 - -\n4 - - 2", "no empty line"),
        ("2 0 4\n=====\n2 4 8\n0 2 0\n4 0 0", "more than one"),
        ("- 2 4 8\n- - - 2\n- 4 - -", "a 3×4 board, or a 3×3 board"),
        ("* 2 4 8\n* 4 8 2\n* 2 4 8", "a 3×4 board, or a 3×3 board"),
    ];
    for (text, cause) in cases {
        assert!(outcome(text).contains(cause), "{text:?}: {}", outcome(text));
    }
    for text in [
        "My 2x3 board\n-------\n0 2 4\n8 0 2\n-------",
        "[\n [0, 2, 4],\n [8, 0, 2],\n];",
        "Help\n---\n0 2 4\n8 0 2",
        "Row 0: 0 2 4\nRow 1: 8 0 2",
        "player1: 0 2 4\nplayer1: 8 0 2",
        "Sam 12:04: 0 2 4\nSam 12:05: 8 0 2",
        "\\begin{pmatrix}\n0 & 2 & 4 \\\\\n8 & 0 & 2\n\\end{pmatrix}",
    ] {
        assert_eq!(outcome(text), "2x3 012301", "{text:?}");
    }
}

/// From nearly empty to full, with a tile in at least two rows.
fn board() -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec((0..100u8, 1..=20u8), 64);
    (
        2..=8usize,
        2..=8usize,
        any::<bool>(),
        0..=110u8,
        cells,
        any::<Index>(),
    )
        .prop_map(|(rows, cols, is_square, fullness, cells, first)| {
            let size = Size::new(rows, if is_square { rows } else { cols }).unwrap();
            let first = first.index(size.cells().len());
            let second = (first + size.cols() + 1) % size.cells().len();
            let second = if second / size.cols() == first / size.cols() {
                (first + size.cols()) % size.cells().len()
            } else {
                second
            };
            let mut board = Board::empty(size);
            for (index, (cell, (luck, exponent))) in size.cells().zip(cells).enumerate() {
                if luck < fullness || index == first || index == second {
                    board.set(cell, Tile::from_exponent(exponent));
                }
            }
            board
        })
}

const DAMAGE: [&str; 12] = [
    "3", "100", "2O48", "l6", "?", "oops", "4b", "B", "-2", "2.5", "#REF!", "1O24",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: support::config().cases * 2, ..support::config() })]

    #[test]
    fn a_board_is_read_however_it_is_written(board in board(), hand in hand()) {
        let text = hand.write(&hand.fields(&board));
        match import(&text) {
            // Four tiles of four digits are a board code too.
            Err(error) if error.code() == "values-or-code" => prop_assert_eq!(text.matches(char::is_numeric).count(), 16),
            read => {
                let expected = hand.refusal(&board).map_or(Ok(board), Err);
                prop_assert_eq!(read.map_err(|error| error.code()), expected, "\n{}", text);
            }
        }
    }

    #[test]
    fn a_damaged_cell_is_named(board in board(), hand in hand(), row: Index, col: Index, damage in select(DAMAGE.to_vec())) {
        let mut fields = hand.fields(&board);
        fields[row.index(board.size().rows())][col.index(board.size().cols())] = damage.into();
        let text = hand.write(&fields);
        prop_assert!(outcome(&text).starts_with(&format!("{damage} is not a tile")), "{}\n{}", outcome(&text), text);
    }

    #[test]
    fn a_row_that_is_cut_short_is_named(board in board(), hand in hand(), row: Index, length: Index) {
        let mut fields = hand.fields(&board);
        let row = row.index(fields.len());
        fields[row].truncate(1 + length.index(board.size().cols() - 1));
        // A row that is cut to nothing at all has left no trace.
        prop_assume!(fields[row] != [""]);
        let text = hand.write(&fields);
        prop_assert!(outcome(&text).starts_with(&format!("Row {} does not have", row + 1)), "{}\n{}", outcome(&text), text);
    }

    #[test]
    fn two_boards_are_never_read_as_one(board in board(), hand in hand(), between in select(vec!["\n\n\n", "\nand then\n"])) {
        let once = hand.without_words().write(&hand.fields(&board));
        let text = format!("{once}{between}{once}");
        prop_assert!(import(&text).is_err(), "{}\n{}", outcome(&text), text);
    }
}
