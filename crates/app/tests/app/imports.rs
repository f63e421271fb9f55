//! Imports and backups, as the player meets them.

use crate::machine::{Machine, data};
use crate::player::Player;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::panel::RestoreStage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::session::{Command, challenge_link};
use tilecade_words::{Error, Text};

fn receive(player: &mut Player, input: &[u8]) {
    player.send(Message::Received(Ok(input.to_vec())));
}

fn typed(player: &Player) -> &str {
    let Body::Files { typed, .. } = player.body() else {
        panic!()
    };
    typed
}

/// One of two games, and the unfinished one of them.
fn backup() -> (Vec<u8>, tilecade::g2048::Game) {
    let mut player = Player::on(&Machine::numbered(1), "");
    player.finish();
    player.call(Command::NewGame);
    let current = player.play(20);
    player.press(Input::Files);
    player.is_database_slow = true;
    player.panel(PanelMessage::MakeBackup);
    player.panel(PanelMessage::MakeBackup);
    assert_eq!(player.status(), "0 of 1");
    player.settle();
    assert_eq!(player.status(), "");
    let [(name, file)] = &player.downloads()[..] else {
        panic!("a second press must not download a second file");
    };
    assert_eq!(name, "tilecade-backup.json");
    (file.clone(), current)
}

#[test]
fn an_import_is_shown_first_and_then_opens_beside_the_players_game() {
    let mut player = Player::new("");
    let own = player.play(5);
    receive(&mut player, data("generated-4x4-utf8.vrs").as_bytes());
    let Body::GamePreview { game, rules, open } = player.body() else {
        panic!()
    };
    assert_eq!(
        (game.score(), game.moves(), open),
        (432, 69, Text::OpenBeside)
    );
    assert_eq!(
        (rules.to_string().as_str(), player.game()),
        ("4×4, Original 2048", &own)
    );
    player.panel(PanelMessage::Accept);
    assert_eq!((player.game().score(), player.title()), (432, None));
    player.press(Input::Leave);
    assert_eq!(player.game(), &own);

    receive(&mut player, challenge_link(&own).to_string().as_bytes());
    assert!(matches!(
        player.body(),
        Body::GamePreview {
            open: Text::AcceptChallenge,
            ..
        }
    ));
}

#[test]
fn what_is_typed_stays_to_be_corrected_until_it_has_been_opened() {
    let mut player = Player::new("");
    player.press(Input::Files);
    let visit = player.screen().panel.unwrap().visit;
    player.panel(PanelMessage::Typed("2 4 / 8 7".into()));
    player.panel(PanelMessage::ImportTyped);
    assert!(player.status().starts_with("Error: "));
    assert_eq!(player.screen().panel.unwrap().visit, visit);
    player.panel(PanelMessage::Typed("2 4 / 8 0".into()));
    assert_eq!(player.status(), "");
    player.panel(PanelMessage::ImportTyped);
    player.panel(PanelMessage::Close);
    player.press(Input::Files);
    assert_eq!(typed(&player), "2 4 / 8 0");
    player.panel(PanelMessage::ImportTyped);
    player.panel(PanelMessage::Accept);
    player.press(Input::Files);
    assert_eq!(typed(&player), "");
}

#[test]
fn what_cannot_be_read_opens_the_panel_to_say_why() {
    for input in [Ok(b"test".to_vec()), Err(Error::new(Text::UnreadableFile))] {
        let mut player = Player::new("");
        let own = player.play(5);
        player.send(Message::Received(input));
        assert_eq!(
            (player.title(), player.game()),
            (Some(Text::PanelFiles), &own)
        );
        assert!(player.status().starts_with("Error: "));
    }
}

#[test]
fn a_backup_is_counted_restored_once_and_its_panel_stays_to_say_how_it_went() {
    let (file, current) = backup();
    let mut player = Player::new("");
    for added in [2, 0] {
        receive(&mut player, &file);
        let Body::Restore(restore) = player.body() else {
            panic!()
        };
        assert_eq!(
            (restore.new_games, restore.stage),
            (added, RestoreStage::Offered)
        );
        player.panel(PanelMessage::Accept);
        player.panel(PanelMessage::Accept);
        assert!(matches!(player.body(), Body::Restore(it) if it.stage == RestoreStage::Done));
        assert!(player.status().contains(&format!("Games added: {added}.")));
        assert!(!player.status().starts_with("Error") && player.notices().is_empty());
        assert_eq!(player.game(), &current);
    }
}

#[test]
fn leaving_during_the_check_restores_nothing_and_leaving_during_the_restore_is_told_the_outcome() {
    let (file, _) = backup();
    let mut player = Player::new("");
    player.is_database_slow = true;
    receive(&mut player, &file);
    player.panel(PanelMessage::Up);
    player.settle();
    assert_eq!(
        (player.title(), player.status().as_str()),
        (Some(Text::PanelSettings), "")
    );

    receive(&mut player, &file);
    player.settle();
    player.panel(PanelMessage::Accept);
    player.panel(PanelMessage::Close);
    player.settle();
    assert!(player.notice().contains("Games added: 2."));
}

#[test]
fn a_damaged_backup_and_a_full_disk_are_errors() {
    let (file, _) = backup();
    let mut player = Player::new("");
    let damaged = String::from_utf8(file.clone())
        .unwrap()
        .replace("|g1.", "|g1.A");
    receive(&mut player, damaged.as_bytes());
    assert_eq!(player.title(), Some(Text::PanelFiles));
    assert!(player.status().contains("nothing was restored"));
    receive(&mut player, &file);
    player.machine.fill(0);
    player.panel(PanelMessage::Accept);
    assert!(player.status().starts_with("Error: "));
}

#[test]
fn a_backup_of_storage_that_cannot_be_read_says_that_it_may_lack_games() {
    let mut player = Player::new("");
    player.press(Input::Files);
    player.machine.disk().fails_reads = true;
    player.panel(PanelMessage::MakeBackup);
    assert_eq!(player.downloads().len(), 1);
    assert!(
        player.status().contains("may lack some games"),
        "{}",
        player.status()
    );
}

#[test]
fn a_backup_that_fails_its_check_or_does_not_fit_says_so_in_the_panel() {
    let mut player = Player::new("");
    player.press(Input::Files);
    receive(
        &mut player,
        data("v1/backup.json").replace("g1.RACv", "g1.").as_bytes(),
    );
    assert!(player.status().starts_with("Error: The backup's entry"));

    receive(&mut player, &backup().0);
    player.machine.fill(0);
    player.panel(PanelMessage::Accept);
    let status = player.status();
    assert!(status.starts_with("Error: Games added: 0."), "{status}");
}
