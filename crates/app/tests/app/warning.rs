//! The warning before a blunder.

use crate::player::{CORNERED, Player};
use tilecade::Direction::{Down, Right};
use tilecade_app::app::input::Input;
use tilecade_app::g2048::message::{Input2048, Message2048};
use tilecade_app::g2048::save::Action;
use tilecade_app::session::Command;
use tilecade_words::Text;

fn warned(attributes: &str) -> Player {
    let mut player = Player::new(attributes);
    player.set("warn", "on");
    player.answer();
    player
}

fn leave_and_return(player: &mut Player) {
    player.call(Command::Play(Action::Move(Down)));
    player.call(Command::Play(Action::Undo));
    player.answer();
}

#[test]
fn it_is_off_by_default() {
    let mut player = Player::new(CORNERED);
    assert!(player.questions().is_empty());
    player.steer(Down);
    assert_eq!(player.game().moves(), 1);
}

#[test]
fn turning_it_on_says_once_what_the_first_will_cost() {
    let mut player = warned("");
    assert!(
        player
            .notice()
            .contains("The first one marks this game as assisted")
    );
    player.play(6);
    assert_eq!(
        (player.notices(), player.game().is_assisted()),
        (Vec::new(), false)
    );
    player.call(Command::NewGame);
    assert!(player.notices().contains(&Text::WarningsAssist));
    player.set("warn", "off");
    assert!(!player.notices().contains(&Text::WarningsAssist));
}

#[test]
fn it_holds_a_blunder_once_even_under_a_held_key() {
    let mut player = warned(CORNERED);
    player.hold("arrowdown", 5);
    assert!(player.notice().starts_with("Down ") && player.notice().contains("Go that way again"));
    assert_eq!(player.notices(), [Text::BlunderWarning]);
    assert_eq!(
        (player.game().moves(), player.game().is_assisted()),
        (0, true)
    );
    assert_eq!((player.has_marks(), player.bar().as_str()), (true, ""));
    player.key("arrowdown");
    assert_eq!(
        (player.game().moves(), player.has_marks(), player.notices()),
        (1, false, Vec::new())
    );
}

#[test]
fn each_blunder_gets_its_own_and_a_good_move_gets_none() {
    let mut player = warned("board=422610721");
    for (way, name) in [(Down, "Down"), (Right, "Right")] {
        player.steer(way);
        assert!(player.notice().contains(name));
    }
    assert_eq!(player.game().moves(), 0);
    player.steer(player.screen().game.marks.unwrap().advice.best.unwrap());
    assert_eq!(player.game().moves(), 1);
}

#[test]
fn a_move_made_before_the_coach_has_looked_goes_through_and_questions_do_not_queue() {
    let mut player = Player::new(CORNERED);
    player.set("warn", "on");
    let asked = player.effects.len();
    player.steer(Down);
    assert_eq!(player.game().moves(), 1);
    player.effects.drain(..asked);
    player.play(2);
    assert!(player.questions().is_empty());
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped_and_asked_again() {
    let mut player = warned(CORNERED);
    leave_and_return(&mut player);
    player.steer(Down);
    assert_eq!(player.game().moves(), 0);
}

#[test]
fn it_speaks_in_the_bar_if_that_is_open_and_esc_puts_it_away() {
    let mut player = warned(CORNERED);
    player.press_own(Input2048::Autoplay);
    player.own(Message2048::Interrupted);
    player.steer(Down);
    assert!(player.bar().contains("Go that way again"));
    assert_eq!(player.notices(), []);
    player.key("escape");
    assert_eq!((player.bar().as_str(), player.has_marks()), ("", false));
}

#[test]
fn a_failure_is_told_once_and_a_hint_starts_it_again_but_lets_the_move_through() {
    let mut player = Player::new(CORNERED);
    player.set("warn", "on");
    player.fail(Text::CoachFailed);
    assert!(player.notices().contains(&Text::CoachFailed));
    player.call(Command::Play(Action::Move(Down)));
    player.call(Command::Play(Action::Undo));
    assert!(player.questions().is_empty());

    player.key("c");
    player.answer();
    leave_and_return(&mut player);
    player.steer(Down);
    assert_eq!(
        (player.game().moves(), player.notices()),
        (0, vec![Text::BlunderWarning])
    );
    leave_and_return(&mut player);
    player.key("c");
    player.answer();
    player.steer(Down);
    assert_eq!(player.game().moves(), 1);
}

#[test]
fn a_race_has_warnings_until_it_is_finished() {
    for is_finished in [false, true] {
        let mut player = warned(CORNERED);
        player.race_own_game();
        player.answer();
        if is_finished {
            player.press(Input::FinishNow);
        }
        player.steer(Down);
        let is_warned = player.notices().contains(&Text::BlunderWarning);
        assert_eq!(is_warned, !is_finished);
    }
}
