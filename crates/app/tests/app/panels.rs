//! The stack of panels.

use crate::player::Player;
use tilecade::Direction::{Down, Left, Up};
use tilecade_app::app::effect::{Focus, PageEvent};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Call, Message};
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::g2048::lesson::LessonScreen;
use tilecade_app::g2048::message::{Input2048, PanelMessage2048, ReviewMessage};
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_words::Text;

fn in_files() -> Player {
    let mut player = Player::new("");
    player.effects.clear();
    for input in [Input::Menu, Input::Settings, Input::Files] {
        player.press(input);
    }
    player
}

#[test]
fn back_closes_one_level_at_a_time_and_the_page_hears_of_each() {
    let mut player = in_files();
    for title in [Some(Text::PanelSettings), Some(Text::PanelMenu), None, None] {
        player.panel(PanelMessage::Back);
        assert_eq!(player.title(), title);
    }
    let [opened, closed] = [true, false].map(|is_open| PageEvent::Panel { is_open });
    let depth = PageEvent::PanelDepth;
    let events = [
        opened,
        depth(1),
        depth(2),
        depth(3),
        depth(2),
        depth(1),
        closed,
        depth(0),
    ];
    assert_eq!(player.events(), events);
}

#[test]
fn a_page_closes_panels_down_to_a_depth() {
    let mut player = in_files();
    for (depth, title) in [
        (5, Some(Text::PanelFiles)),
        (1, Some(Text::PanelMenu)),
        (0, None),
    ] {
        player.send(Message::Call(Call::ClosePanels(depth)));
        assert_eq!(player.title(), title);
    }
    player.send(Message::Call(Call::ClosePanels(0)));
    assert_eq!(
        player.focuses(),
        [Focus::Board],
        "with none open, the focus is not taken"
    );
}

#[test]
fn close_closes_every_modal_level_and_leaves_the_focus_to_the_browser() {
    let mut player = in_files();
    player.panel(PanelMessage::Close);
    assert_eq!((player.title(), player.focuses()), (None, Vec::new()));
}

#[test]
fn up_leads_to_the_menu_even_from_a_panel_that_was_opened_directly() {
    let mut player = Player::new("");
    player.send(Message::Received(Ok("2 4 / 8 0".into())));
    let mut titles = Vec::new();
    while player.screen().panel.unwrap().may_go_up {
        player.panel(PanelMessage::Up);
        titles.extend(player.title());
    }
    assert_eq!(
        titles,
        [Text::PanelFiles, Text::PanelSettings, Text::PanelMenu]
    );
}

#[test]
fn each_panel_that_comes_to_the_front_is_another_visit_with_no_old_status() {
    let mut player = in_files();
    let visit = |player: &Player| player.screen().panel.unwrap().visit;
    let first = visit(&player);
    player.panel(PanelMessage::Copied(true));
    assert_eq!(
        (visit(&player), player.status().as_str()),
        (first, "Copied")
    );
    player.panel(PanelMessage::Up);
    assert_ne!(visit(&player), first);
    assert_eq!(player.status(), "");
}

#[test]
fn closing_comes_back_to_the_staged_panel_that_led_here_and_then_to_the_board() {
    let mut player = Player::new("");
    player.play(3);
    for input in [Input::Menu, Input::Learn, Input::Own(Input2048::Review)] {
        player.press(input);
    }
    player.in_review(ReviewMessage::Share);
    player.panel(PanelMessage::Challenge);
    player.panel(PanelMessage::Close);
    assert_eq!(
        (player.title(), player.focuses()),
        (Some(Text::PanelReview), Vec::new())
    );
    assert!(!player.screen().panel.unwrap().may_go_up);
    player.panel(PanelMessage::Close);
    assert_eq!(
        (player.title(), player.focuses()),
        (None, vec![Focus::Board])
    );
}

#[test]
fn no_panel_is_open_twice_and_the_menu_starts_afresh() {
    let mut player = in_files();
    player.press(Input::Settings);
    player.panel(PanelMessage::Back);
    assert_eq!(player.title(), Some(Text::PanelMenu));
    player.key("escape");
    player.panel(PanelMessage::Close);
    player.press_own(Input2048::Editor);
    player.press(Input::Menu);
    player.panel(PanelMessage::Close);
    assert_eq!(player.title(), None);
}

fn lesson(player: &Player) -> LessonScreen {
    match player.screen().own_panel {
        Some(PanelScreen2048::Lesson(lesson)) => lesson,
        _ => panic!("the lesson is not in front"),
    }
}

#[test]
fn the_lesson_guides_five_moves_goes_on_where_it_was_left_and_leaves_the_game_alone() {
    let mut player = Player::new("");
    let own = player.play(3);
    player.press_own(Input2048::Lesson);
    player.steer(Up);
    assert_eq!(lesson(&player).task.to_string(), "Not that way: try Left.");
    let before = lesson(&player).picture.board;
    player.steer(Left);
    assert_eq!(lesson(&player).task.to_string(), "Press Down.");
    assert_eq!(lesson(&player).picture.step.unwrap().from, before);
    player.steer(Up);
    player.key("escape");
    player.press_own(Input2048::Lesson);
    assert_eq!(lesson(&player).task.to_string(), "Press Down.");
    assert_eq!(
        (lesson(&player).steps_done, lesson(&player).next),
        (1, Text::Down)
    );
    player.own_panel(PanelMessage2048::NextStep);
    for way in [Left, Down, Down, Down] {
        player.steer(way);
    }
    assert_eq!(lesson(&player).teaching, Text::LessonCorner);
    assert_eq!(lesson(&player).picture.board.values().nth(12), Some(16));
    player.key("enter");
    assert_eq!((player.title(), player.game()), (None, &own));
    player.press_own(Input2048::Lesson);
    assert_eq!(lesson(&player).steps_done, 0);
}

#[test]
fn a_modal_panel_keeps_keys_from_the_game_and_a_held_escape_closes_only_it() {
    let mut player = Player::new("rows=3 cols=3");
    player.press_own(Input2048::Lesson);
    player.key("?");
    assert_eq!(player.title(), Some(Text::PanelHelp));
    assert!(player.hold("escape", 3));
    assert_eq!(player.title(), Some(Text::PanelLesson));
    player.press(Input::Menu);
    for key in ["arrowleft", "arrowup", "arrowright", "c", "?"] {
        assert!(!player.key(key), "{key}");
    }
    assert_eq!(player.game().moves(), 0);
    player.key("escape");
    assert_eq!(player.title(), None);
}
