//! A notice is true, is seen, and goes with its cause.

use crate::browser::take;
use crate::machine::{Machine, data};
use crate::player::{Player, setup};
use tilecade::Direction::{Left, Right, Up};
use tilecade_app::app::effect::{Effect, PageEvent};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Message, PageMessage};
use tilecade_app::app::page::Device;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::g2048::controller::Setup;
use tilecade_app::g2048::original_save::OriginalStorage;
use tilecade_app::g2048::save::Action;
use tilecade_app::session::{Command, Help, Platform};
use tilecade_words::{Text, Value};

#[test]
fn bring_it_back_survives_a_second_new_game_and_goes_when_it_is_used() {
    let mut player = Player::new("");
    let played = player.play(3);
    player.press(Input::NewGame);
    player.press(Input::NewGame);
    player.press_notice();
    assert_eq!((player.game(), player.notices()), (&played, Vec::new()));
}

#[test]
fn bring_it_back_goes_after_five_moves_and_in_another_size() {
    let mut player = Player::new("");
    player.play(3);
    player.press(Input::NewGame);
    player.play(4);
    assert_eq!(player.notices(), [Text::Archived]);
    player.play(1);
    assert_eq!(player.notices(), []);

    player.press(Input::NewGame);
    player.press(Input::Choices);
    player.tick(&["5x5"]);
    player.panel(PanelMessage::Play);
    assert_eq!(player.notices(), []);
}

#[test]
fn news_of_a_win_lingers_and_goes_when_it_is_undone() {
    let mut player = Player::new("board=aa00000000000000");
    player.steer(Left);
    assert_eq!(player.notices(), []);
    player.steer(Right);
    player.play(10);
    assert_eq!(player.notice(), "You made 2048! Keep going.");
    player.call(Command::Play(Action::Undo));
    assert_eq!(player.notices(), []);
}

#[test]
fn a_hint_at_the_end_says_that_no_move_is_left_and_marks_nothing() {
    let mut player = Player::new("");
    let end = player.finish();
    player.key("c");
    player.answer();
    assert_eq!(
        (player.notice().as_str(), player.game()),
        ("No move is left.", &end)
    );
    player.call(Command::Play(Action::Undo));
    assert_eq!(player.notices(), []);
}

#[test]
fn a_language_that_fails_in_settings_is_told_of_there_until_one_loads() {
    let mut player = Player::new("");
    player.press(Input::Settings);
    player.effects.clear();
    let failure = Text::LanguageFailed.with(Value::Detail("404".into()));
    player.page(PageMessage::Failed(failure.clone()));
    assert_eq!(player.events(), [PageEvent::Error(failure)]);
    assert!(
        player
            .status()
            .starts_with("Error: The language could not load.")
    );
    assert_eq!(player.notices(), [Text::LanguageFailed]);
    player.page(PageMessage::LanguageLoaded);
    assert_eq!(
        (player.status(), player.notices()),
        (String::new(), Vec::new())
    );
}

#[test]
fn a_failure_to_save_offers_a_backup_and_stays_until_saving_works() {
    let mut player = Player::new("");
    player.machine.fill(0);
    player.play(12);
    assert_eq!(player.notices(), [Text::StorageFull]);
    player.press_notice();
    assert_eq!(
        (player.title(), player.notices()),
        (Some(Text::PanelFiles), vec![Text::StorageFull])
    );
    player.machine.disk().quota = None;
    player.machine.disk().faults = u32::MAX;
    player.set("sound", "on");
    assert_eq!(player.notices(), [Text::CannotSave]);
    assert!(
        player.status().starts_with("Error: "),
        "the panel hides the notice"
    );
    player.machine.disk().faults = 0;
    player.set("sound", "off");
    assert_eq!(
        (player.status(), player.notices()),
        (String::new(), Vec::new())
    );
}

#[test]
fn two_tabs_that_move_at_once_say_so_until_another_game() {
    let machine = Machine::new();
    let mut here = Player::on(&machine, "");
    here.play(1);
    let mut there = Player::on(&machine, "");
    here.is_database_slow = true;
    here.steer(Right);
    there.steer(Up);
    here.settle();
    assert_eq!(
        (here.notices(), here.caption().as_str()),
        (vec![Text::WentApart], "Earlier game")
    );
    here.is_database_slow = false;
    here.press(Input::Leave);
    assert_eq!(here.notices(), []);
}

fn with_original_save(machine: &Machine, game_state: &str) -> Player {
    let original = OriginalStorage {
        game_state: Some(game_state.into()),
        best_score: Some("31000\n".into()),
    };
    let setup = Setup {
        original,
        ..setup()
    };
    Player::mount(machine, machine.platform(), "", Device::default(), setup)
}

#[test]
fn the_original_games_save_is_offered_until_it_is_taken_or_declined() {
    let save = data("original-won.json");
    let machine = Machine::new();
    let mut player = with_original_save(&machine, &save);
    player.key("escape");
    assert_eq!(player.notices(), []);
    let mut player = with_original_save(&machine, &save);
    player.press_notice();
    assert_eq!(
        (player.game().score(), player.screen().game.best),
        (20200, 31000)
    );
    assert_eq!(player.notices(), []);
    assert_eq!(with_original_save(&machine, &save).notices(), []);

    let machine = Machine::new();
    with_original_save(&machine, &save).send(Message::NoticeClosed(Text::OriginalFound));
    assert_eq!(with_original_save(&machine, &save).notices(), []);
}

#[test]
fn the_original_best_comes_over_even_if_its_game_is_damaged() {
    let mut player = with_original_save(&Machine::new(), "{");
    player.press_notice();
    assert_eq!(
        take!(player, Effect::Raise(PageEvent::Error(error)) => error.text),
        [Text::BadJson]
    );
    assert_eq!(player.screen().game.best, 31000);
}

#[test]
fn a_save_that_cannot_be_read_is_told_to_the_player_and_the_page() {
    let local = [("tilecade:2048:game:4x4-50".into(), "damaged".into())];
    let mut player = Player::on(&Machine::with(local.into()), "");
    assert_eq!(player.notices(), [Text::UnreadableSave]);
    assert!(
        player
            .events()
            .iter()
            .any(|it| matches!(it, PageEvent::Error(_)))
    );
}

#[test]
fn a_browser_that_evicts_offers_a_backup_between_games() {
    let machine = Machine::new();
    let platform = Platform {
        evicts: true,
        ..machine.platform()
    };
    let mut player = Player::mount(
        &machine,
        platform,
        "rows=8 cols=8",
        Device::default(),
        setup(),
    );
    player.play(3000);
    player.press(Input::NewGame);
    assert_eq!(player.notices().last(), Some(&Text::MayEvict));
    player.press_notice();
    assert_eq!(player.title(), Some(Text::PanelFiles));
}

#[test]
fn the_question_before_help_goes_with_its_game_and_when_help_comes_another_way() {
    let ways = [
        (
            Command::OpenDaily(crate::machine::first_day()),
            vec![Text::DailyRules],
        ),
        (Command::TakeHelp(Help::Hint), vec![]),
    ];
    for (command, notices) in ways {
        let mut player = Player::new("");
        player.play(12);
        player.key("ctrl+z");
        assert_eq!(player.notices(), [Text::WillAssist]);
        player.call(command);
        assert_eq!(player.notices(), notices);
    }
}

#[test]
fn the_original_games_best_score_alone_is_offered() {
    let mut player = Player::new("");
    let original = OriginalStorage {
        game_state: None,
        best_score: Some("512".into()),
    };
    player.reload_with(Setup {
        original,
        ..setup()
    });
    assert_eq!(player.notices(), [Text::OriginalFound]);
}

#[test]
fn the_question_before_help_goes_when_another_tab_begins_another_game() {
    let mut player = Player::new("");
    player.play(12);
    player.key("c");
    assert_eq!(player.notices(), [Text::WillAssist]);
    Player::on(&player.machine, "").press(Input::NewGame);
    player.settle();
    assert_eq!(player.notices(), []);
}

#[test]
fn the_coachs_failure_goes_with_its_game_and_warnings_try_again_in_the_next() {
    let mut player = Player::new("rows=3 cols=3");
    player.set("warn", "on");
    player.fail(Text::CoachOffline);
    assert!(player.notices().contains(&Text::CoachOffline));
    player.press(Input::PlayToday);
    assert!(!player.notices().contains(&Text::CoachOffline));
    assert_eq!(player.questions().len(), 1);
}

/// A player whose last moves the database has refused.
fn with_full_storage(machine: &Machine) -> Player {
    let mut player = Player::on(machine, "");
    player.play(12);
    machine.fill(0);
    player.play(12);
    assert_eq!(player.notices(), [Text::StorageFull]);
    player
}

#[test]
fn news_waits_behind_a_failure_to_save() {
    let ways = [
        (Input::NewGame, Text::Archived),
        (Input::PlayToday, Text::DailyRules),
    ];
    for (input, news) in ways {
        let mut player = with_full_storage(&Machine::new());
        player.press(input);
        assert_eq!(player.notices(), [news, Text::StorageFull]);
        player.key("escape");
        assert_eq!(player.notices(), [news]);
    }
}

#[test]
fn a_question_or_an_error_covers_a_failure_to_save_only_until_the_next_move() {
    let mut player = with_full_storage(&Machine::new());
    player.key("ctrl+z");
    assert_eq!(player.notices(), [Text::StorageFull, Text::WillAssist]);
    let failure = Text::LanguageFailed.with(Value::Detail("404".into()));
    player.page(PageMessage::Failed(failure));
    assert_eq!(player.notices().last(), Some(&Text::LanguageFailed));
    player.play(1);
    assert_eq!(player.notices().last(), Some(&Text::StorageFull));
}

#[test]
fn a_tab_that_another_has_overtaken_warns_until_it_is_used_and_can_save() {
    let uses: [fn(&mut Player); 3] = [
        |player| _ = player.play(1),
        |player| _ = player.press(Input::Menu),
        |player| player.page(PageMessage::Hidden),
    ];
    for use_again in uses {
        let machine = Machine::new();
        let mut left = with_full_storage(&machine);
        machine.disk().quota = None;
        let mut other = Player::on(&machine, "");
        other.press(Input::NewGame);
        other.play(3);
        left.settle();
        assert_eq!(left.notices().last(), Some(&Text::StorageFull));

        use_again(&mut left);
        assert_eq!(left.session().platform().store.failure(), None);
        assert!(!left.notices().contains(&Text::StorageFull));
    }
}

#[test]
fn two_tabs_that_go_apart_while_storage_is_full_still_warn_of_that() {
    let machine = Machine::new();
    let mut left = with_full_storage(&machine);
    machine.disk().quota = None;
    let mut other = Player::on(&machine, "");
    other.steer(Up);
    other.play(3);
    machine.fill(0);
    left.settle();
    assert_eq!(left.notices(), [Text::WentApart, Text::StorageFull]);
}
