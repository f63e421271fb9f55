//! The Play panel.

use crate::player::Player;
use tilecade::Direction::Down;
use tilecade_app::app::input::Input;
use tilecade_app::app::panels::choices::Group;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::g2048::message::Input2048;
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_app::session::Command;

fn in_play(attributes: &str) -> Player {
    let mut player = Player::new(attributes);
    player.press(Input::Choices);
    player
}

fn group(player: &Player, name: &str) -> Group {
    let Body::Choices(groups) = player.body() else {
        panic!()
    };
    groups.into_iter().find(|group| group.name == name).unwrap()
}

/// The labels on offer, with the ticked one in brackets.
fn offers(player: &Player, name: &str) -> String {
    let group = group(player, name);
    let shown = group
        .choices
        .iter()
        .filter(|it| group.is_shown && it.is_shown);
    let labels = shown.map(|it| match it.is_ticked {
        true => format!("[{}]", it.label),
        false => it.label.to_string(),
    });
    labels.collect::<Vec<_>>().join(" ")
}

fn sprint_task(player: &Player) -> String {
    player.screen().game.strip.sprint.unwrap().task.to_string()
}

#[test]
fn it_asks_for_a_goal_only_when_that_matters() {
    let mut player = in_play("");
    assert_eq!(offers(&player, "goal"), "");
    player.tick(&["sprint"]);
    assert_eq!(offers(&player, "goal"), "[512] 1024 2048");
    player.tick(&["1024"]);
    player.panel(PanelMessage::Play);
    assert_eq!(player.title(), None);
    player.reload();
    assert_eq!(sprint_task(&player), "Make 1024.");
    player.play(1);
    assert_eq!(sprint_task(&player), "Make 1024.");
}

#[test]
fn a_goal_that_the_board_has_no_room_for_is_not_offered() {
    let mut player = in_play("");
    player.tick(&["sprint", "2048", "2x4"]);
    assert_eq!(offers(&player, "goal"), "[512]");
    player.panel(PanelMessage::Play);
    assert!(sprint_task(&player).starts_with("Make 512."));
}

#[test]
fn a_pages_own_size_is_offered_and_play_says_why_it_has_room_for_no_goal() {
    let mut player = in_play("rows=2 cols=2");
    assert!(offers(&player, "size").ends_with("3×4 [2×2]"));
    player.tick(&["sprint"]);
    assert_eq!(offers(&player, "goal"), "[512] 1024 2048");
    player.panel(PanelMessage::Play);
    assert!(player.status().starts_with("Error: "));
    player.tick(&["4x4"]);
    assert_eq!(player.status(), "", "the error goes once it is corrected");
}

#[test]
fn each_size_shows_its_best_by_the_other_ticks() {
    let mut player = Player::new("rows=3 cols=3");
    let score = player.finish().score();
    player.press(Input::Choices);
    let bests = |player: &Player| {
        let sizes = group(player, "size").choices;
        sizes
            .iter()
            .map(|it| it.best.to_string())
            .collect::<String>()
    };
    assert_eq!(bests(&player), format!("Best {score}"));
    assert!(
        group(&player, "fours")
            .choices
            .iter()
            .all(|it| it.best.to_string().is_empty())
    );
    player.tick(&["10"]);
    assert_eq!(bests(&player), "");
}

#[test]
fn ticks_outlive_the_panel_until_the_game_changes() {
    let mut player = in_play("");
    player.tick(&["5x5"]);
    player.panel(PanelMessage::Close);
    player.press(Input::Choices);
    assert!(offers(&player, "size").contains("[5×5]"));
    player.call(Command::NewGame);
    player.press(Input::Choices);
    assert!(offers(&player, "size").contains("[4×4]"));
}

#[test]
fn a_pages_puzzle_is_left_only_by_a_choice_and_can_be_come_back_to() {
    let entry = |player: &Player| match player.screen().own_panel {
        Some(PanelScreen2048::Choices { puzzle }) => puzzle.map(|task| task.to_string()),
        _ => panic!(),
    };
    assert_eq!(entry(&in_play("board=5440000000000000")), None);
    let mut player = Player::new("board=5440000000000000 goal=64");
    player.steer(Down);
    let puzzle = player.game().clone();
    player.press(Input::Choices);
    let Body::Choices(groups) = player.body() else {
        panic!()
    };
    assert!(
        groups
            .iter()
            .flat_map(|it| &it.choices)
            .all(|it| !it.is_ticked)
    );
    player.panel(PanelMessage::Play);
    assert_eq!((player.game(), player.title()), (&puzzle, None));
    player.press(Input::Choices);
    player.tick(&["classic"]);
    player.panel(PanelMessage::Play);
    assert!(player.screen().game.strip.puzzle.is_none());
    player.press(Input::Choices);
    assert_eq!(entry(&player).as_deref(), Some("Make 64."));
    player.press_own(Input2048::PagePuzzle);
    assert_eq!((player.game(), player.title()), (&puzzle, None));
}
