//! Share, and the daily game's result.

use crate::browser::take;
use crate::player::Player;
use tilecade::Direction::Down;
use tilecade_app::app::effect::Effect;
use tilecade_app::app::input::Input;
use tilecade_app::app::page::Device;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::g2048::message::PanelMessage2048;
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_app::g2048::share::ShareExtras;
use tilecade_app::session::{Command, Game as _};

fn extras(player: &Player) -> Option<ShareExtras> {
    match player.screen().own_panel? {
        PanelScreen2048::Share(extras) => Some(extras),
        _ => None,
    }
}

#[test]
fn a_link_goes_where_the_page_says_or_is_a_bare_code() {
    for (attributes, base) in [
        ("", ""),
        (
            "link-base=https://example.org/#old",
            "https://example.org/#",
        ),
    ] {
        let mut player = Player::new(attributes);
        let game = player.play(20);
        player.press(Input::Share);
        let Body::Share(share) = player.body() else {
            panic!()
        };
        assert_eq!(share.link, Some(base.to_owned() + &game.write_so_far()));
        assert_eq!(
            share.offer.boast.to_string(),
            format!("A score of {} in 2048.", game.score())
        );
        assert_eq!(share.has_link_base, !base.is_empty());
        assert!(share.may_challenge && share.is_on_screen && !share.is_invitation);
        let (position, _) = extras(&player).unwrap().position.unwrap();
        player.panel(PanelMessage::Challenge);
        let Body::Share(challenge) = player.body() else {
            panic!()
        };
        assert!(challenge.link.unwrap().starts_with(&format!("{base}race.")));
        assert!(!challenge.may_challenge && extras(&player).is_none());
        player.open_link(&position);
        assert_eq!(
            (player.game().board(), player.game().moves()),
            (game.board(), 0)
        );
    }
}

#[test]
fn a_game_whose_link_no_browser_would_open_is_offered_as_a_file() {
    let mut player = Player::new(&format!("link-base={}", "x".repeat(1 << 20)));
    let game = player.play(5);
    player.press(Input::Share);
    assert!(matches!(player.body(), Body::Share(share) if share.link.is_none()));
    player.panel(PanelMessage::DownloadGame);
    player.own_panel(PanelMessage2048::DownloadVrs);
    let [(name, file), (vrs_name, vrs)] = &player.downloads()[..] else {
        panic!()
    };
    assert_eq!(
        (name.as_str(), &file[..]),
        ("2048-game.txt", game.write_so_far().as_bytes())
    );
    assert_eq!(*vrs_name, format!("2048-{}.vrs", game.score()));
    player.call(Command::ImportInPlace(vrs.clone()));
    assert_eq!(player.game().board(), game.board());
}

#[test]
fn sending_uses_the_share_sheet_where_there_is_one_and_else_copies() {
    for can_share in [false, true] {
        let mut player = Player::with_device(
            "",
            Device {
                can_share,
                ..Device::default()
            },
        );
        player.press(Input::Share);
        player.panel(PanelMessage::Send("link".into()));
        assert_eq!(
            take!(player, Effect::Share(text) => text).len(),
            usize::from(can_share)
        );
        assert_eq!(
            take!(player, Effect::Copy(text) => text).len(),
            usize::from(!can_share)
        );
        player.panel(PanelMessage::Copied(false));
        assert!(player.status().contains("copy it yourself"));
    }
}

#[test]
fn a_puzzle_is_shared_unsolved_with_a_snippet_that_has_its_seed() {
    let mut player = Player::new("board=5440000000000000 goal=64 seed=lesson");
    player.steer(Down);
    player.press(Input::Share);
    let Body::Share(share) = player.body() else {
        panic!()
    };
    assert_eq!(
        (
            share.offer.game.moves(),
            share.offer.boast.to_string().as_str()
        ),
        (0, "Make 64.")
    );
    assert!(
        extras(&player)
            .unwrap()
            .puzzle_tag
            .unwrap()
            .contains(r#" seed="lesson""#)
    );
}

#[test]
fn a_finished_sprint_boasts_of_its_time() {
    let mut player = Player::new("mode=sprint goal=128 board=6600000000000000");
    player.play(1);
    player.press(Input::Share);
    let Body::Share(share) = player.body() else {
        panic!()
    };
    assert!(
        share
            .offer
            .boast
            .to_string()
            .starts_with("The 128 tile in 0:00.0, in a 2048 sprint")
    );
}
