use tilecade::Direction::{Down, Left, Right, Up};
use tilecade::input::{Drag, Key};
use tilecade_app::g2048::tools;
use tilecade_app::session::gesture::Tap;
use tilecade_app::session::input::Input;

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
        (key("?", "Slash"), Some(Input::Help)),
        (key("escape", "Escape"), Some(Input::Dismiss)),
        (key(" ", "Space"), Some(Input::Pause)),
        (key("p", "KeyP"), Some(Input::Pause)),
        (key("c", "KeyC"), Some(tools::HINT)),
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
        assert_eq!(Input::of_key(&key, tools::ALL), meaning, "{}", key.key);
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
fn a_double_tap_is_both_soon_and_near() {
    let first = Tap {
        time: 1000.0,
        place: (100, 100),
    };
    let seconds = [
        (1499.0, (147, 53)),
        (1500.0, (100, 100)),
        (1100.0, (52, 100)),
        (1100.0, (100, 148)),
    ];
    assert_eq!(
        seconds.map(|(time, place)| Tap { time, place }.doubles(first)),
        [true, false, false, false]
    );
}
