//! The tray of power-ups, and the choosing of tiles.

use crate::player::Player;
use tilecade::Cell;
use tilecade::Direction::{Down, Left, Right, Up};
use tilecade::g2048::modes::power_ups::PowerUp;
use tilecade_app::app::effect::PageEvent;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Message, PageMessage};
use tilecade_app::g2048::message::Message2048;
use tilecade_app::g2048::modes::picker::Picker;
use tilecade_words::Text;

const POWER_UPS: &str = "mode=power-ups board=8800120000000000";

fn picker(player: &Player) -> Option<Picker> {
    player.screen().game.strip.tray.unwrap().picker
}

fn counts(player: &Player) -> Vec<u8> {
    let buttons = player.screen().game.strip.tray.unwrap().buttons;
    buttons.iter().map(|button| button.count).collect()
}

fn pick(player: &mut Player, row: u8, col: u8) {
    player.own(Message2048::Picked(Cell::new(row, col)));
}

#[test]
fn a_swap_takes_two_tiles_of_different_values() {
    let mut player = Player::new(POWER_UPS);
    player.key("e");
    assert_eq!(player.notice(), "Choose two tiles to swap.");
    let mut firsts = Vec::new();
    for (row, col) in [(3, 3), (0, 0), (0, 0), (0, 1), (0, 0), (9, 9)] {
        pick(&mut player, row, col);
        firsts.push(picker(&player).unwrap().first.map(|cell| cell.col));
    }
    assert_eq!(firsts, [None, Some(0), None, Some(1), Some(0), Some(0)]);
    assert_eq!(player.notice(), "Now choose a different tile.");
    pick(&mut player, 1, 0);
    assert!(
        player
            .game()
            .board()
            .values()
            .take(6)
            .eq([2, 256, 0, 0, 256, 4])
    );
    assert_eq!(
        (picker(&player), counts(&player), player.notices()),
        (None, vec![2, 0, 0], Vec::new())
    );
    player.key("e");
    assert_eq!(player.notice(), "Swap: none left. Make a 256 to earn one.");
    player.key("ctrl+z");
    assert_eq!(player.game().board().values().next(), Some(256));
    assert!(!player.game().is_assisted());
}

#[test]
fn a_clear_is_earned_and_takes_one_tile() {
    let mut player = Player::new(POWER_UPS);
    let note = |player: &Player| {
        let button = player.screen().game.strip.tray.unwrap().buttons.remove(2);
        (
            button.kind,
            button.can_use,
            button.note.to_string().contains("512"),
        )
    };
    assert_eq!(note(&player), (PowerUp::Clear, false, true));
    player.steer(Left);
    player.key("x");
    assert_eq!(player.notice(), "Choose a tile. All like it will go.");
    pick(&mut player, 0, 0);
    assert!(player.game().board().values().all(|value| value != 512));
    assert_eq!(player.spoken(), "Cleared every 512.");
}

#[test]
fn the_arrows_move_the_cursor_within_the_board_and_it_follows_the_focus() {
    let mut player = Player::new("mode=power-ups board=0800120000000000");
    player.key("e");
    let mut cursors = Vec::new();
    for way in [Up, Right, Down, Left] {
        player.steer(way);
        let Cell { row, col } = picker(&player).unwrap().cursor;
        cursors.push((row, col));
    }
    assert_eq!(cursors, [(0, 1), (0, 2), (1, 2), (1, 1)]);
    player.own(Message2048::PickerAt(Cell::new(3, 0)));
    assert_eq!(
        (picker(&player).unwrap().cursor, player.game().moves()),
        (Cell::new(3, 0), 0)
    );
}

#[test]
fn whatever_ends_the_choosing_takes_its_notice_too() {
    let ways: [fn(&mut Player); 5] = [
        |player| _ = player.key("escape"),
        |player| _ = player.key("e"),
        |player| _ = player.send(Message::NoticeClosed(Text::AsksForTiles)),
        |player| _ = player.play(1),
        |player| _ = player.press(Input::NewGame),
    ];
    for end in ways {
        let mut player = Player::new(POWER_UPS);
        player.key("e");
        end(&mut player);
        assert_eq!((picker(&player), player.notices()), (None, Vec::new()));
    }
}

#[test]
fn a_change_of_language_keeps_the_choosing_that_its_notice_asks_for() {
    let mut player = Player::new(POWER_UPS);
    player.key("e");
    player.set("lang", "de");
    player.page(PageMessage::LanguageLoaded);
    assert!(picker(&player).is_some());
    assert_eq!(player.notices(), [Text::AsksForTiles]);
}

#[test]
fn a_held_key_spends_one_undo() {
    let mut player = Player::new(POWER_UPS);
    player.play(5);
    let before = counts(&player)[0];
    assert!(player.screen().game.can_undo);
    player.hold("ctrl+z", 4);
    assert_eq!((player.game().moves(), counts(&player)[0]), (4, before - 1));
}

#[test]
fn a_stuck_board_offers_to_give_up_after_a_reload_too() {
    let mut player = Player::new("mode=power-ups rows=2 cols=2");
    player.finish();
    assert!(!player.events().contains(&PageEvent::Over));
    assert_eq!(player.notices(), [Text::Stuck]);
    player.reload();
    player.press_notice();
    assert!(player.screen().game.result.says_over);
    assert!(player.events().contains(&PageEvent::Over));
    assert_eq!(player.notices(), []);
}

#[test]
fn another_tabs_move_ends_the_choosing_and_a_blocked_move_offers_the_way_out_again() {
    let mut player = Player::new(POWER_UPS);
    player.steer(Left);
    player.key("e");
    assert!(picker(&player).is_some());
    Player::on(&player.machine, POWER_UPS).play(1);
    player.settle();
    assert!(picker(&player).is_none() && player.notices().is_empty());

    let mut player = Player::new("mode=power-ups rows=2 cols=3");
    player.finish();
    player.key("escape");
    assert_eq!(player.notices(), []);
    player.steer(Left);
    assert_eq!(player.notices(), [Text::Stuck]);
}
