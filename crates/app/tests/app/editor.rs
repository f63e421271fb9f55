//! The position editor.

use crate::player::Player;
use tilecade::Cell;
use tilecade::g2048::Tile;
use tilecade_app::app::input::Input;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::g2048::editor::EditorScreen;
use tilecade_app::g2048::message::{EditorMessage, Input2048, PanelMessage2048, ReviewMessage};
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_words::Text;

fn edit(player: &mut Player, message: EditorMessage) {
    player.own_panel(PanelMessage2048::Editor(message));
}

fn editor(player: &Player) -> EditorScreen {
    match player.screen().own_panel {
        Some(PanelScreen2048::Editor(editor)) => editor,
        _ => panic!("the editor is not in front"),
    }
}

fn paint(player: &mut Player, value: u64, row: u8, col: u8) {
    edit(player, EditorMessage::Brush(Tile::new(value).unwrap()));
    edit(player, EditorMessage::Paint(Cell::new(row, col)));
}

/// A 512 and an 8, on a board that was cleared.
fn editing() -> Player {
    let mut player = Player::new("");
    player.press_own(Input2048::Editor);
    edit(&mut player, EditorMessage::Clear);
    for (value, row, col) in [(512, 0, 0), (8, 1, 2), (8, 3, 3), (8, 3, 3), (8, 4, 0)] {
        paint(&mut player, value, row, col);
    }
    player
}

#[test]
fn a_second_tap_takes_a_tile_away() {
    let values: Vec<u64> = editor(&editing()).board.values().collect();
    assert_eq!(values, [512, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn share_analyse_play_and_esc_all_keep_the_board_the_goal_and_the_limit() {
    let ways: [fn(&mut Player); 4] = [
        |player| {
            edit(player, EditorMessage::Share);
            assert_eq!(player.title(), Some(Text::PanelShare));
            player.panel(PanelMessage::Close);
        },
        |player| {
            edit(player, EditorMessage::Analyse);
            assert!(player.review().is_exploring);
            player.key("escape");
        },
        |player| {
            edit(player, EditorMessage::Play);
            assert_eq!(player.title(), None);
            assert!(player.screen().game.strip.puzzle.is_some());
            player.play(1);
            player.press_own(Input2048::Editor);
        },
        |player| {
            player.key("escape");
            player.press_own(Input2048::Editor);
        },
    ];
    for leave_and_return in ways {
        let mut player = editing();
        edit(&mut player, EditorMessage::Goal("1024".into()));
        edit(&mut player, EditorMessage::Limit("9".into()));
        let before = editor(&player);
        leave_and_return(&mut player);
        let after = editor(&player);
        assert_eq!((after.board, after.brush), (before.board, before.brush));
        assert_eq!((&*after.goal, &*after.limit), ("1024", "9"));
    }
}

#[test]
fn an_untouched_editor_follows_the_game_and_an_empty_one_can_copy_it() {
    let mut player = Player::new("");
    player.press_own(Input2048::Editor);
    player.key("escape");
    let own = player.play(3);
    player.press_own(Input2048::Editor);
    assert_eq!(editor(&player).board, *own.board());
    paint(&mut player, 512, 0, 0);
    edit(&mut player, EditorMessage::Clear);
    assert_eq!(editor(&player).clear, Text::CopyGame);
    edit(&mut player, EditorMessage::Clear);
    assert_eq!(
        (editor(&player).board, editor(&player).clear),
        (*own.board(), Text::Clear)
    );
    player.key("escape");
    let own = player.play(1);
    player.press_own(Input2048::Editor);
    assert_eq!(editor(&player).board, *own.board());
}

#[test]
fn a_goal_or_a_limit_alone_is_work_to_keep() {
    for message in [
        EditorMessage::Goal("64".into()),
        EditorMessage::Limit("64".into()),
    ] {
        let mut player = Player::new("");
        player.press_own(Input2048::Editor);
        edit(&mut player, message);
        edit(&mut player, EditorMessage::Clear);
        edit(&mut player, EditorMessage::Clear);
        player.key("escape");
        player.press_own(Input2048::Editor);
        assert_eq!(editor(&player).goal + &editor(&player).limit, "64");
    }
}

#[test]
fn an_error_goes_once_it_is_corrected() {
    let mut player = editing();
    edit(&mut player, EditorMessage::Limit("9".into()));
    edit(&mut player, EditorMessage::Play);
    assert!(
        player
            .status()
            .starts_with("Error: A move limit needs a goal tile.")
    );
    edit(&mut player, EditorMessage::Goal("512".into()));
    assert_eq!(player.status(), "");
    edit(&mut player, EditorMessage::Share);
    assert!(player.status().contains("The board has a 512 already"));
    edit(&mut player, EditorMessage::Clear);
    edit(&mut player, EditorMessage::Analyse);
    assert_eq!(player.status(), "Error: The board has no tiles.");
    paint(&mut player, 2, 0, 0);
    assert_eq!(player.status(), "");
}

#[test]
fn it_does_not_analyse_the_players_own_board_unmarked() {
    let mut player = Player::new("");
    player.play(3);
    player.press_own(Input2048::Editor);
    edit(&mut player, EditorMessage::Analyse);
    assert!(!player.review().is_exploring && player.review().question.is_some());
    assert!(!player.game().is_assisted());
    player.in_review(ReviewMessage::ExploreAnyway);
    assert!(player.review().is_exploring && player.game().is_assisted());
}

#[test]
fn its_position_is_played_beside_the_players_own_game() {
    let mut player = editing();
    let own = player.game().clone();
    let board = editor(&player).board;
    edit(&mut player, EditorMessage::Play);
    assert_eq!(
        (*player.game().board(), player.caption().as_str()),
        (board, "Practice")
    );
    player.press(Input::Leave);
    assert_eq!(player.game(), &own);
}

#[test]
fn each_size_keeps_a_position_of_its_own() {
    let mut player = Player::new("");
    let mut boards = Vec::new();
    for size in ["4x4", "3x3", "4x4", "3x3"] {
        player.press(Input::Choices);
        player.tick(&[size]);
        player.panel(PanelMessage::Play);
        player.press_own(Input2048::Editor);
        if boards.len() < 2 {
            paint(&mut player, 512, 0, 0);
        }
        assert_eq!(editor(&player).board.size(), player.game().rules().size);
        boards.push(editor(&player).board);
        player.key("escape");
    }
    assert_eq!(boards[..2], boards[2..]);
}
