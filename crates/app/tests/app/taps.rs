//! One touch does one thing.

use crate::player::Player;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_app::app::taps::{Tap, Target};

fn tap(target: Target) -> Tap {
    Tap {
        age: 0,
        place: (100, 100),
        target,
        has_last_target_gone: true,
    }
}

/// Whether `second` presses nothing, that many milliseconds after `first`.
fn is_stray(first: Target, gap: u64, second: Tap) -> bool {
    let mut player = Player::new("");
    assert!(!player.send(Message::Tap(tap(first))));
    player.machine.wait(gap);
    player.send(Message::Tap(second))
}

#[test]
fn a_double_tap_is_both_soon_and_near() {
    let seconds = [
        (499, (147, 53)),
        (500, (100, 100)),
        (100, (52, 100)),
        (100, (100, 148)),
    ];
    let strays = seconds.map(|(gap, place)| {
        is_stray(
            Target::Tool,
            gap,
            Tap {
                place,
                ..tap(Target::Panel)
            },
        )
    });
    assert_eq!(strays, [true, false, false, false]);
}

#[test]
fn a_tap_that_a_busy_page_hears_late_keeps_its_time() {
    let late = Tap {
        age: 400,
        ..tap(Target::Panel)
    };
    assert!(is_stray(Target::Tool, 700, late));
}

#[test]
fn a_button_that_stays_may_be_tapped_quickly_unless_that_spends_something() {
    let again = |target| Tap {
        has_last_target_gone: false,
        ..tap(target)
    };
    assert!(!is_stray(Target::Tool, 150, again(Target::Tool)));
    assert!(is_stray(Target::Costly, 150, again(Target::Costly)));
    assert!(!is_stray(Target::Costly, 500, again(Target::Costly)));
    assert!(!is_stray(Target::Other, 150, again(Target::Costly)));
}

#[test]
fn play_tapped_twice_does_not_press_what_lay_under_it() {
    let strays = [500, 999, 1000].map(|gap| is_stray(Target::MainButton, gap, tap(Target::Tool)));
    assert_eq!(strays, [true, true, false]);
    assert!(
        !is_stray(Target::MainButton, 600, tap(Target::Panel)),
        "the next panel is meant"
    );
}

#[test]
fn a_late_steering_tap_does_not_press_the_result() {
    for (wait, is_stray) in [(899, true), (900, false)] {
        let mut player = Player::new("board=1134567812345678");
        player.machine.wait(5000);
        player.finish();
        player.machine.wait(wait);
        assert_eq!(
            player.send(Message::Tap(tap(Target::ResultOverPad))),
            is_stray
        );
    }
}

#[test]
fn a_double_tap_does_not_answer_the_question_that_it_has_raised() {
    for (wait, is_stray) in [(449, true), (450, false)] {
        let mut player = Player::new("");
        player.play(12);
        player.press(Input::Undo);
        player.machine.wait(wait);
        assert_eq!(player.send(Message::Tap(tap(Target::Tool))), is_stray);
    }
}
