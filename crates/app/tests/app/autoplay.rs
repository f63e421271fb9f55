//! Autoplay.

use crate::browser::take;
use crate::player::Player;
use tilecade_app::app::effect::{Effect, Focus};
use tilecade_app::app::input::Input;
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::{CallId, Input2048, Message2048};
use tilecade_words::Text;

fn playing() -> Player {
    let mut player = Player::new("rows=3 cols=3");
    player.press(Input::Menu);
    player.press_own(Input2048::Autoplay);
    player
}

/// Lets the coach answer, and then any rest end.
fn turn(player: &mut Player) {
    player.answer_once();
    player.own(Message2048::AutoplayDue);
}

#[test]
fn its_stop_button_takes_the_focus_from_the_menu() {
    assert_eq!(playing().focuses().last(), Some(&Focus::Stop));
}

#[test]
fn it_rests_between_moves_at_each_pace_but_the_last() {
    let mut player = playing();
    assert_eq!(
        (player.title(), player.bar().as_str()),
        (None, "The coach is playing. Any key stops it.")
    );
    let mut paces = Vec::new();
    for _ in 0..4 {
        turn(&mut player);
        paces.extend(player.screen().game.bar.unwrap().pace);
        player.press_own(Input2048::Pace);
    }
    assert_eq!(
        paces,
        [
            Text::PaceWatch,
            Text::PaceQuick,
            Text::PaceFlatOut,
            Text::PaceWatch
        ]
    );
    assert_eq!(
        take!(player, Effect::Own(Effect2048::StartAutoplayTimer(wait)) => wait),
        [350, 60, 350]
    );
    assert_eq!(
        (player.game().moves(), player.game().is_assisted()),
        (4, true)
    );
}

#[test]
fn flat_out_it_plays_to_the_end_and_stops() {
    let mut player = Player::new("rows=2 cols=3");
    for input in [Input2048::Autoplay, Input2048::Pace, Input2048::Pace] {
        player.press_own(input);
    }
    player.answer();
    assert!(player.game().is_over() && !player.screen().game.is_autoplaying);
}

#[test]
fn whatever_stops_it_makes_no_move_and_no_late_answer_does() {
    let ways: [fn(&mut Player); 4] = [
        |player| _ = player.key("arrowleft"),
        |player| _ = player.key("arrowup"),
        |player| _ = player.press_own(Input2048::Autoplay),
        |player| player.own(Message2048::Interrupted),
    ];
    for stop in ways {
        let mut player = playing();
        turn(&mut player);
        stop(&mut player);
        turn(&mut player);
        turn(&mut player);
        assert_eq!(
            (player.game().moves(), player.bar().as_str()),
            (1, "The coach has stopped.")
        );
        player.play(1);
        player.press_own(Input2048::Autoplay);
        turn(&mut player);
        assert_eq!(player.game().moves(), 3);
    }
}

#[test]
fn a_scripts_move_or_a_new_game_stops_it_and_the_sound_button_does_not() {
    let mut player = playing();
    turn(&mut player);
    player.press(Input::Sound);
    assert!(player.screen().game.is_autoplaying);
    player.play(1);
    assert!(!player.screen().game.is_autoplaying);
    player.press_own(Input2048::Autoplay);
    player.press(Input::NewGame);
    turn(&mut player);
    assert_eq!(
        (player.game().moves(), player.game().is_assisted()),
        (0, false)
    );
}

#[test]
fn it_and_a_hint_take_each_others_place() {
    let mut player = playing();
    player.own(Message2048::HintWanted(CallId(1)));
    assert_eq!(player.screen().game.bar.unwrap().pace, None);
    player.press_own(Input2048::Autoplay);
    assert_eq!(player.refusals(), [(1, Text::Autoplaying)]);
    turn(&mut player);
    assert_eq!((player.game().moves(), player.has_marks()), (1, false));
    assert!(player.key("escape"));
    assert_eq!(player.bar(), "");
}

#[test]
fn a_failure_closes_it() {
    let mut player = playing();
    player.fail(Text::CoachOffline);
    assert_eq!(
        (player.bar(), player.notices()),
        (String::new(), vec![Text::CoachOffline])
    );
}
