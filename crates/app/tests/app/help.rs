//! The `help` attribute.

use crate::browser::take;
use crate::player::{CORNERED, Player};
use tilecade::Direction::{Down, Left, Up};
use tilecade_app::app::effect::Effect;
use tilecade_app::app::gamepad::PadPress;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::{
    CallId, EditorMessage, Input2048, Message2048, PanelMessage2048, ReviewMessage,
};
use tilecade_app::g2048::save::Action;
use tilecade_app::session::Command;
use tilecade_words::Text;

const PUZZLE: &str = "board=5440000000000000 goal=64 max-moves=2";

#[test]
fn off_leaves_no_undo_hint_autoplay_or_warning_by_any_key_button_or_setting() {
    let mut player = Player::new(&format!("{CORNERED} help=off"));
    player.set("warn", "on");
    player.set("undo", "on");
    player.steer(Down);
    assert!(!player.key("ctrl+z"), "the key is the page's");
    player.press(Input::Undo);
    player.key("c");
    assert_eq!(
        player.notice(),
        "This page has turned help off until the game ends."
    );
    player.press_own(Input2048::Autoplay);
    assert!(player.questions().is_empty() && !player.screen().game.has_undo);
    assert_eq!(
        (player.game().moves(), player.game().is_assisted()),
        (1, false)
    );
}

#[test]
fn off_leaves_no_analysis_until_the_game_ends() {
    let mut player = Player::new("help=off");
    player.play(12);
    for input in [Input::Own(Input2048::Review), Input::Replay] {
        player.press(input);
        player.in_review(ReviewMessage::GoTo(5));
        for message in [ReviewMessage::ExploreAnyway, ReviewMessage::PlayOn] {
            player.in_review(message);
        }
        player.own_panel(PanelMessage2048::PlayStage);
        let review = player.review();
        assert!(!review.has_coach && !review.may_play_on && !review.is_exploring);
        player.key("escape");
    }
    player.press_own(Input2048::Editor);
    player.own_panel(PanelMessage2048::Editor(EditorMessage::Analyse));
    assert!(!player.review().has_coach);
    assert!(player.questions().is_empty() && player.game().moves() == 12);

    player.press_own(Input2048::Editor);
    player.own_panel(PanelMessage2048::Editor(EditorMessage::Play));
    player.finish();
    player.press_own(Input2048::Review);
    assert!(!player.review().has_coach, "nor of a copy that has ended");

    player.press(Input::Leave);
    player.finish();
    let result = player.screen().game.result;
    assert!(result.offers_review && !result.offers_undo);
    player.press_own(Input2048::Review);
    player.answer();
    assert!(player.review().report.is_some());
}

#[test]
fn off_takes_effect_at_once() {
    let mut player = Player::new("seed=a");
    player.play(12);
    player.press_own(Input2048::Review);
    player.answer();
    player.configure("seed=a help=off");
    assert!(player.review().report.is_none() && player.review().timeline.chart.heights.is_empty());

    player.configure("seed=a");
    player.press_own(Input2048::Autoplay);
    player.press_own(Input2048::Autoplay);
    assert!(player.screen().game.is_autoplaying);
    player.configure("seed=a help=off");
    player.answer();
    assert_eq!((player.game().moves(), player.bar().as_str()), (12, ""));
}

#[test]
fn the_methods_still_work_when_it_is_off() {
    let mut player = Player::new("help=off");
    player.play(3);
    assert!(player.call(Command::Play(Action::Undo)));
    player.own(Message2048::HintWanted(CallId(1)));
    player.own(Message2048::ReviewWanted(CallId(2)));
    player.answer();
    assert_eq!(
        take!(player, Effect::Own(Effect2048::GiveHint(..)) => ()).len(),
        1
    );
    assert_eq!(
        take!(player, Effect::Own(Effect2048::GiveReview(..)) => ()).len(),
        1
    );
}

#[test]
fn a_puzzle_has_the_coach_only_when_it_is_on_and_then_plays_for_its_goal_in_time() {
    let mut player = Player::new(PUZZLE);
    player.own(Message2048::HintWanted(CallId(1)));
    player.answer();
    assert_eq!(player.refusals(), [(1, Text::NoCoachInPuzzle)]);

    player.configure(&format!("{PUZZLE} help=on"));
    player.key("c");
    player.answer();
    let advice = player.screen().game.marks.unwrap().advice;
    let chance = |direction| advice.on(direction).unwrap().chance;
    assert_eq!(
        (advice.goal, chance(Left), chance(Down)),
        (64, Some(1.0), Some(0.0))
    );
    player.play_well(2);
    assert!(player.game().is_won());
}

#[test]
fn with_moves_to_spare_a_hint_takes_the_shortest_way_and_a_review_knows_the_limit() {
    let mut player = Player::new("board=5440000000000000 goal=64 max-moves=3 seed=lesson help=on");
    player.play_well(3);
    assert_eq!((player.game().is_won(), player.game().moves()), (true, 2));

    player.press(Input::Restart);
    for direction in [Down, Up, Down] {
        player.steer(direction);
    }
    player.press_own(Input2048::Review);
    player.answer();
    let review = player.review();
    let report = review.report.unwrap();
    assert_eq!(review.chance.to_string(), "Chance of making 64: 0%.");
    assert_eq!(report.turning_point.unwrap().to_string(), "Key move: 2");
}

#[test]
fn help_that_has_no_button_has_no_key_either() {
    for controls in ["minimal", "none"] {
        let mut player = Player::new(&format!("controls={controls}"));
        player.play(2);
        for key in ["ctrl+z", "ctrl+y", "c"] {
            assert!(!player.key(key), "{key} is the page's");
        }
        for press in [PadPress::Undo, PadPress::Hint] {
            player.send(Message::Pad(press));
        }
        assert!(player.questions().is_empty());
        assert_eq!(
            (player.game().moves(), player.game().is_assisted()),
            (2, false)
        );
        player.call(Command::Play(Action::Undo));
        assert_eq!(player.game().moves(), 1, "the method still works");
    }
}

#[test]
fn a_power_up_has_its_key_while_its_tray_shows() {
    for (controls, moves) in [("minimal", 1), ("none", 2)] {
        let mut player = Player::new(&format!("controls={controls} mode=power-ups"));
        player.play(2);
        player.key("ctrl+z");
        assert_eq!(player.game().moves(), moves, "{controls}");
    }
}
