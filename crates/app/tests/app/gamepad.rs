//! A gamepad's presses, and what each does.

use crate::player::Player;
use crate::snake_player::Snake;
use tilecade::Direction::{Down, Left, Right, Up};
use tilecade::snake::Status;
use tilecade_app::app::effect::{Effect, Focus};
use tilecade_app::app::gamepad::{Gamepad, PadPress, PadReading};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_words::Text;

#[test]
fn a_button_presses_once_however_long_it_is_held() {
    let mut gamepad = Gamepad::default();
    let presses = [&[14][..], &[14], &[14, 0], &[], &[14, 16]].map(|buttons| {
        gamepad.follow(PadReading {
            buttons: buttons.into(),
            ..PadReading::default()
        })
    });
    let left = PadPress::Steer(Left);
    assert_eq!(
        presses,
        [
            vec![left],
            vec![],
            vec![PadPress::Confirm],
            vec![],
            vec![left]
        ]
    );
}

#[test]
fn the_stick_steers_once_a_lean_and_does_not_flicker_on_a_diagonal() {
    let mut gamepad = Gamepad::default();
    let leans = [
        (0.3, 0.1),
        (0.7, 0.1),
        (0.5, 0.0),
        (0.9, 0.0),
        (0.7, 0.71),
        (0.71, 0.7),
        (0.1, 1.0),
        (0.0, 0.0),
        (0.0, -1.0),
    ];
    let mut presses = Vec::new();
    for stick in leans {
        presses.extend(gamepad.follow(PadReading {
            stick,
            ..PadReading::default()
        }));
    }
    assert_eq!(presses, [Right, Down, Up].map(PadPress::Steer));
}

#[test]
fn it_plays_2048_with_undo_and_a_hint() {
    let mut player = Player::new("board=0000011000000000");
    let mut moves = Vec::new();
    for press in [
        PadPress::Steer(Left),
        PadPress::Undo,
        PadPress::Redo,
        PadPress::Hint,
    ] {
        player.send(Message::Pad(press));
        moves.push(player.game().moves());
    }
    player.answer();
    assert_eq!((moves, player.has_marks()), (vec![1, 0, 1, 1], true));
}

#[test]
fn it_starts_and_pauses_snake() {
    let mut snake = Snake::new("");
    let statuses = [
        PadPress::Steer(Up),
        PadPress::Confirm,
        PadPress::Hint,
        PadPress::Confirm,
    ]
    .map(|press| {
        snake.send(Message::Pad(press));
        snake.screen().game.status
    });
    assert_eq!(
        statuses,
        [
            Status::Running,
            Status::Paused,
            Status::Paused,
            Status::Running
        ]
    );
}

#[test]
fn in_a_panel_and_on_the_result_it_goes_from_button_to_button() {
    let mut player = Player::new("rows=2 cols=2");
    let start = player.play(1);
    player.send(Message::Pad(PadPress::Menu));
    player.press(Input::Settings);
    for press in [PadPress::Undo, PadPress::NewGame, PadPress::Back] {
        player.send(Message::Pad(press));
    }
    assert_eq!(
        (player.game(), player.title()),
        (&start, Some(Text::PanelMenu))
    );
    for _ in 0..2 {
        player.effects.clear();
        player.send(Message::Pad(PadPress::Steer(Down)));
        player.send(Message::Pad(PadPress::Confirm));
        assert!(matches!(
            player.effects[..],
            [Effect::Focus(Focus::Toward(Down)), Effect::PressFocused]
        ));
        player.send(Message::Pad(PadPress::Back));
        player.finish();
    }
}
