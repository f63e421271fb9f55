//! Who gets an input, and what a held key does.

use crate::browser::take;
use crate::player::Player;
use tilecade::Direction::Left;
use tilecade_app::app::effect::{Effect, Focus};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Call, Message};
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::Input2048;
use tilecade_app::session::{Command, Cue};
use tilecade_words::Text;

#[test]
fn a_key_moves_the_game_and_asks_for_its_motion() {
    let mut player = Player::new("board=1100000000000000");
    player.effects.clear();
    assert!(player.key("arrowleft"));
    assert_eq!(player.game().score(), 4);
    assert_eq!(
        take!(player, Effect::Own(Effect2048::Play(_)) => ()).len(),
        1
    );
    assert_eq!(
        take!(player, Effect::Own(Effect2048::Gain(points)) => points),
        [4]
    );
    assert_eq!(take!(player, Effect::WakeSaves => ()).len(), 1);
    assert!(player.spoken().starts_with("Joined into 4. New "));
}

#[test]
fn a_blocked_move_is_taken_and_bumps_the_wall() {
    let mut player = Player::new("board=1000");
    assert!(player.steer(Left));
    assert_eq!(
        take!(player, Effect::Own(Effect2048::Bump(way)) => way),
        [Left]
    );
    assert_eq!(player.spoken(), "Left is blocked.");
}

#[test]
fn a_key_that_means_nothing_now_is_left_to_the_page() {
    let mut player = Player::new("rows=3 cols=3");
    for name in ["tab", "escape", "enter", " ", "r", "e", "x"] {
        assert!(!player.key(name), "{name}");
    }
    assert!(!player.press(Input::ReadRow(3)));
    assert!(!player.press(Input::Finish));
    player.set("undo", "off");
    assert!(!player.key("ctrl+z"));
}

#[test]
fn the_board_is_read_out_by_row_by_column_and_whole() {
    let mut player = Player::new("board=1230");
    let asked = [
        (Input::ReadRow(0), "Row 1: 2, 4."),
        (Input::ReadColumn(0), "Column 1: 2, 8."),
        (Input::ReadBoard, "Row 1: 2, 4. Row 2: 8, blank. Score 0."),
    ];
    for (input, sentences) in asked {
        assert!(player.press(input));
        assert_eq!(player.spoken(), sentences);
    }
}

#[test]
fn of_quick_announcements_only_the_first_and_the_last_are_spoken() {
    let mut player = Player::new("board=1230");
    for (wait, row) in [(0, 0), (249, 1), (249, 0), (250, 1), (10, 0)] {
        player.machine.wait(wait);
        player.press(Input::ReadRow(row));
    }
    assert_eq!(
        take!(player, Effect::StartSpeechTimer(wait) => wait),
        [250; 3]
    );
    player.send(Message::SpeechDue);
    player.send(Message::SpeechDue);
    let spoken = take!(player, Effect::Speak(text) => text.to_string());
    assert_eq!(spoken, ["Row 1: 2, 4.", "Row 2: 8, blank.", "Row 1: 2, 4."]);
}

#[test]
fn a_held_key_answers_no_question_but_repeats_a_move_or_an_undo() {
    let mut player = Player::new("rows=8 cols=8 seed=a");
    player.play(12);
    assert!(
        player.hold("ctrl+z", 3),
        "the repeats are not the page's either"
    );
    assert_eq!(
        (player.game().moves(), player.game().is_assisted()),
        (12, false)
    );
    player.hold("ctrl+z", 3);
    player.hold("ctrl+y", 1);
    assert_eq!(player.game().moves(), 10);
    assert!(!player.hold("r", 2));
}

#[test]
fn enter_presses_the_results_main_button() {
    let mut player = Player::new("board=aa00000000000000");
    player.steer(Left);
    player.key("enter");
    assert_eq!((player.result().as_str(), player.game().moves()), ("", 1));
    player.finish();
    player.key("enter");
    assert_eq!((player.game().moves(), player.game().is_over()), (0, false));
}

#[test]
fn esc_closes_what_is_in_front_one_thing_at_a_time() {
    let mut player = Player::new("");
    player.play(3);
    player.press(Input::NewGame);
    player.key("c");
    player.answer();
    player.press_own(Input2048::Lesson);
    let mut left = Vec::new();
    while player.key("escape") {
        left.push((player.title(), player.has_marks(), player.notices().len()));
    }
    assert_eq!(left, [(None, true, 1), (None, false, 1), (None, false, 0)]);
}

#[test]
fn a_staged_panel_keeps_moves_from_the_game_behind_it() {
    let mut player = Player::new("");
    let own = player.play(3);
    player.press_own(Input2048::Editor);
    for name in ["arrowleft", "arrowup", "ctrl+z", "c", "r"] {
        assert!(player.key(name), "{name}");
    }
    assert_eq!((player.game(), player.bar().as_str()), (&own, ""));
    player.key("?");
    assert_eq!(player.title(), Some(Text::PanelHelp));
}

#[test]
fn what_is_pressed_while_a_link_loads_does_not_reach_the_players_own_game() {
    let mut player = Player::new("");
    let own = player.game().clone();
    player.send(Message::Call(Call::ExpectLink));
    assert!(player.screen().frame.is_busy);
    assert!(player.key("arrowleft") && player.key("arrowdown"));
    player.open_link("000070000");
    assert!(!player.screen().frame.is_busy);
    player.open_link("");
    assert_eq!(player.game(), &own);
}

#[test]
fn while_a_game_is_read_a_move_is_ignored_and_the_menu_waits() {
    let mut player = Player::new("");
    let own = player.play(20);
    player.is_database_slow = true;
    player.open_link("000070000");
    assert!(player.screen().frame.is_busy);
    assert!(player.key("arrowleft") && player.press(Input::Menu));
    assert_eq!(player.title(), None);
    player.is_database_slow = false;
    player.settle();
    assert_eq!(
        (player.title(), player.game().moves()),
        (Some(Text::PanelMenu), 0)
    );
    player.open_link("");
    assert_eq!(player.game(), &own);
}

#[test]
fn a_new_game_takes_the_focus_off_the_button_that_began_it() {
    let mut player = Player::new("");
    player.call(Command::NewGame);
    assert_eq!(player.focuses(), [Focus::BoardIfInGame]);
}

#[test]
fn the_sound_button_toggles_the_setting_and_sounds_once() {
    let mut player = Player::new("board=1100000000000000");
    player.press(Input::Sound);
    player.steer(Left);
    assert!(player.screen().look.has_sound);
    assert_eq!(player.sounds(), [Cue::Merge(4), Cue::Merge(0)]);
    player.press(Input::Sound);
    player.play(1);
    assert_eq!(player.sounds(), []);
}

#[test]
fn help_says_once_that_it_will_mark_the_game_assisted_before_it_does() {
    for (name, help) in [("ctrl+z", "Undo"), ("c", "Hint")] {
        for by_the_notice in [false, true] {
            let mut player = Player::new("");
            let played = player.play(12);
            player.key(name);
            player.answer();
            assert!(
                player
                    .notice()
                    .starts_with(&format!("{help} marks this game as assisted."))
            );
            assert_eq!(player.game(), &played);
            if by_the_notice {
                player.press_notice();
            } else {
                player.key(name);
            }
            player.answer();
            assert!(player.screen().frame.is_assisted);
            assert_eq!(player.notices(), []);
        }
    }
}

#[test]
fn undo_and_redo_are_offered_only_where_they_would_work() {
    let offers = |player: &Player| {
        let game = player.screen().game;
        (game.has_undo, game.can_undo, game.can_redo)
    };
    let mut player = Player::new("");
    assert_eq!(offers(&player), (true, false, false));
    player.play(2);
    assert_eq!(offers(&player), (true, true, false));
    player.press(Input::Undo);
    assert_eq!(offers(&player), (true, true, true));
    assert!(player.spoken().starts_with("Undone. Row 1"));
    player.set("undo", "off");
    assert!(!offers(&player).0);
}

#[test]
fn a_guest_gives_the_arrows_back_once_its_result_is_closed() {
    for (attributes, keeps_arrows) in [("", false), ("fullpage", true)] {
        let mut player = Player::new(attributes);
        player.finish();
        assert!(player.key("arrowright"));
        player.key("escape");
        assert_eq!(player.key("arrowright"), keeps_arrows);
    }
}
