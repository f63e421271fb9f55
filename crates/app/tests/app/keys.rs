//! What keys and drags mean.

use tilecade::Direction::{Down, Left, Right, Up};
use tilecade::input::{Drag, Key};
use tilecade_app::app::input::Input;
use tilecade_app::g2048::message::Input2048;

fn key(key: &str, code: &str) -> Key {
    Key {
        key: key.into(),
        code: code.into(),
        ..Key::default()
    }
}

#[test]
fn keys_have_their_meanings_on_any_layout() {
    let cases = [
        (key("arrowleft", "ArrowLeft"), Some(Input::Steer(Left))),
        (key("z", "KeyW"), Some(Input::Steer(Up))),
        (key("d", ""), Some(Input::Steer(Right))),
        (key("j", "KeyC"), Some(Input::Steer(Down))),
        (key("р", "KeyH"), Some(Input::Steer(Left))),
        // The number pad steers with Num Lock on or off.
        (key("8", "Numpad8"), Some(Input::Steer(Up))),
        (key("2", "Numpad2"), Some(Input::Steer(Down))),
        (key("4", "Numpad4"), Some(Input::Steer(Left))),
        (key("arrowright", "Numpad6"), Some(Input::Steer(Right))),
        (key("5", "Numpad5"), None),
        (key("?", "Slash"), Some(Input::Help)),
        (key("escape", "Escape"), Some(Input::Dismiss)),
        (key(" ", "Space"), Some(Input::Pause)),
        (key("p", "KeyP"), Some(Input::Pause)),
        (key("c", "KeyC"), Some(Input::Own(Input2048::Hint))),
        (key("b", "KeyB"), Some(Input::ReadBoard)),
        (key("é", "Digit2"), Some(Input::ReadRow(1))),
        (
            Key {
                shift: true,
                ..key("*", "Digit8")
            },
            Some(Input::ReadColumn(7)),
        ),
        (
            Key {
                command: true,
                ..key("z", "KeyY")
            },
            Some(Input::Undo),
        ),
        (
            Key {
                command: true,
                shift: true,
                ..key("z", "KeyZ")
            },
            Some(Input::Redo),
        ),
        (
            Key {
                command: true,
                ..key("y", "KeyY")
            },
            Some(Input::Redo),
        ),
        (key("enter", "NumpadEnter"), Some(Input::Confirm)),
        (
            Key {
                command: true,
                ..key("s", "KeyS")
            },
            None,
        ),
        (
            Key {
                alt: true,
                ..key("arrowleft", "ArrowLeft")
            },
            None,
        ),
        (key("9", "Digit9"), None),
        (key("tab", "Tab"), None),
    ];
    for (key, meaning) in cases {
        assert_eq!(Input::of_key(&key), meaning, "{}", key.key);
    }
}

#[test]
fn a_drag_steers_each_time_that_it_goes_far_enough_a_new_way() {
    let mut drag = Drag::new(100, 100);
    let path = [
        (100, 77),
        (124, 90),
        (200, 90),
        (190, 120),
        (150, 130),
        (150, 100),
    ];
    assert_eq!(
        path.map(|(x, y)| drag.move_to(x, y)),
        [None, Some(Right), None, Some(Down), Some(Left), Some(Up)]
    );
}

#[test]
fn every_shortcut_has_a_key_on_dvorak_colemak_and_arabic() {
    let shifted = |name, code| Key {
        shift: true,
        ..key(name, code)
    };
    let cases = [
        (key("e", "KeyD"), Input::Steer(Right)),
        (shifted("e", "KeyD"), Input::Own(Input2048::Swap)),
        (key("r", "KeyS"), Input::Steer(Down)),
        (shifted("r", "KeyS"), Input::Restart),
        (shifted("w", "KeyW"), Input::Steer(Up)),
        (shifted("؟", "Slash"), Input::Help),
        (key("ث", "KeyE"), Input::Own(Input2048::Swap)),
    ];
    for (key, meaning) in cases {
        assert_eq!(Input::of_key(&key), Some(meaning), "{}", key.key);
    }
}

#[test]
fn a_button_is_named_by_its_input() {
    let names = ["left", "new-game", "close-coach", "no-such-thing"];
    let inputs = [
        Some(Input::Steer(Left)),
        Some(Input::NewGame),
        Some(Input::Own(Input2048::CloseCoach)),
        None,
    ];
    assert_eq!(names.map(Input::named), inputs);
}
