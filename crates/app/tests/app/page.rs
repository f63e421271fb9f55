//! The page and the device: attributes, the look, and what the page is told.

use crate::browser::take;
use crate::machine::Machine;
use crate::player::{Player, setup};
use tilecade::Direction::Left;
use tilecade_app::app::effect::{Effect, Focus, PageEvent};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Call, Message, PageMessage};
use tilecade_app::app::page::Device;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::session::settings::Theme;
use tilecade_app::session::{Command, Cue};
use tilecade_words::Text;

#[test]
fn the_theme_is_the_players_or_else_the_pages_or_else_the_systems() {
    let dark = Device {
        prefers_dark: true,
        ..Device::default()
    };
    let contrast = Device {
        prefers_contrast: true,
        ..dark
    };
    let light_text = Device {
        page_has_light_text: true,
        ..Device::default()
    };
    let cases = [
        ("", Device::default(), Theme::Classic),
        ("", dark, Theme::Dark),
        ("", contrast, Theme::Contrast),
        ("", light_text, Theme::Classic),
        ("theme=page", light_text, Theme::Dark),
        ("theme=page", dark, Theme::Classic),
        ("theme=classic", contrast, Theme::Classic),
        ("theme=dark", Device::default(), Theme::Dark),
        ("theme=contrast", dark, Theme::Contrast),
    ];
    for (attributes, device, theme) in cases {
        let mut player = Player::with_device(attributes, device);
        assert_eq!(player.events(), [PageEvent::Look(theme)], "{attributes}");
        player.set("theme", "dark");
        assert_eq!(player.screen().look.theme, Theme::Dark);
    }
}

#[test]
fn the_page_hears_of_a_change_of_theme_or_language_and_of_no_other_setting() {
    let mut player = Player::new("");
    player.effects.clear();
    player.set("sound", "on");
    player.page(PageMessage::DeviceChanged(Device {
        prefers_dark: true,
        ..Device::default()
    }));
    player.set("lang", "de");
    assert_eq!(
        take!(player, Effect::ChooseLanguage(tag) => tag).last(),
        Some(&"de")
    );
    player.page(PageMessage::LanguageLoaded);
    assert_eq!(take!(player, Effect::Translate => ()).len(), 1);
    assert_eq!(
        player.events(),
        [PageEvent::Look(Theme::Dark), PageEvent::Look(Theme::Dark)]
    );
}

#[test]
fn a_bad_attribute_is_named_once_and_the_default_is_used() {
    let cases = [
        ("rows=9", "“9” is not a whole number from 2 to 8"),
        ("cols=4.5", "“4.5”"),
        ("fours=20", "“20” is not one of: 50, 10"),
        ("board=12345", "this has 5"),
        ("board=0000", "no tiles"),
        ("board=1234 rows=4", "does not fit a 4×4 board"),
        ("theme=pink", "“pink”"),
        ("controls=some", "“some”"),
        ("help=maybe", "“maybe”"),
    ];
    for (attributes, cause) in cases {
        let mut player = Player::new(attributes);
        player.configure(attributes);
        let errors = take!(player, Effect::Raise(PageEvent::Error(error)) => error.to_string());
        assert_eq!(errors, [player.notice()]);
        let (name, _) = attributes.split_once('=').unwrap();
        assert!(
            errors[0].contains(&format!("{name} attribute")),
            "{errors:?}"
        );
        assert!(errors[0].contains(cause), "{errors:?}");
        assert_eq!(player.play(1).board().values().count(), 16);
        player.configure("");
        assert_eq!(player.notices(), []);
    }
}

#[test]
fn other_rules_deal_another_game_and_another_look_does_not() {
    let mut player = Player::new("");
    let played = player.play(3);
    player.effects.clear();
    player.configure("controls=minimal");
    assert_eq!(player.events(), []);
    assert_eq!(player.game(), &played);
    player.configure("rows=3 cols=3");
    assert_eq!(player.events(), [PageEvent::Change]);
    let dealt = take!(player, Effect::Own(Effect2048::Deal(board)) => board);
    assert_eq!(dealt, [*player.game().board()]);
    assert!(player.spoken().starts_with("Game ready."));
}

#[test]
fn one_move_can_be_both_the_win_and_the_end() {
    let mut player = Player::new("board=aa34567812345678");
    player.effects.clear();
    player.steer(Left);
    assert_eq!(
        player.events(),
        [PageEvent::Change, PageEvent::Win, PageEvent::Over]
    );
    let result = player.screen().game.result;
    assert!(result.says_win && result.says_over && !result.offers_to_go_on);
    assert!(
        player
            .spoken()
            .ends_with("You made 2048! Game over. Score 2048.")
    );
    assert_eq!(
        take!(player, Effect::Own(Effect2048::Celebrate { is_win, .. }) => is_win),
        [true]
    );
}

#[test]
fn a_bad_link_is_thrown_and_shown_and_a_bad_rival_is_only_thrown() {
    let mut player = Player::new("");
    let refusal = player.try_send(Message::Call(Call::Race("race.g1.AAAA".into())));
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("cut short or damaged")
    );
    assert_eq!(player.notices(), []);
    let refusal = player.try_send(Message::Call(Call::OpenLink("g1.AAAA".into())));
    assert_eq!(refusal.unwrap_err().to_string(), player.notice());
    player.call(Command::NewGame);
    assert_eq!(player.notices(), []);
}

#[test]
fn leaving_a_link_tells_the_page() {
    let mut player = Player::new("");
    player.open_link("000070000");
    player.effects.clear();
    player.press(Input::Leave);
    assert_eq!(player.events(), [PageEvent::Change, PageEvent::LinkClose]);
}

#[test]
fn a_reader_who_leaves_gets_their_keys_back() {
    let framed = Device {
        is_in_iframe: true,
        ..Device::default()
    };
    let cases = [
        ("", framed, vec![Focus::OutOfGame]),
        ("fullpage", Device::default(), vec![Focus::OutOfGame]),
        (
            "fullpage",
            framed,
            vec![Focus::OutOfGame, Focus::OutOfIframe],
        ),
    ];
    for (attributes, device, focuses) in cases {
        let mut player = Player::with_device(attributes, device);
        player.page(PageMessage::Left);
        assert_eq!(player.focuses(), focuses);
    }
    let mut player = Player::new("");
    player.press(Input::Menu);
    player.page(PageMessage::Left);
    assert_eq!(player.focuses(), [], "a panel keeps the focus");
}

#[test]
fn vibration_is_offered_and_used_only_where_it_works() {
    for can_vibrate in [false, true] {
        let device = Device {
            can_vibrate,
            is_touch_screen: true,
            ..Device::default()
        };
        let mut player = Player::with_device("board=1100220000000000", device);
        player.press(Input::Settings);
        let Body::Settings(settings) = player.body() else {
            panic!()
        };
        assert_eq!(
            settings.iter().any(|it| it.field.name == "vibration"),
            can_vibrate
        );
        player.play(1);
        assert_eq!(take!(player, Effect::Vibrate(cue) => cue), []);
        player.set("vibration", "on");
        player.press(Input::Undo);
        player.press(Input::Redo);
        let cues = take!(player, Effect::Vibrate(cue) => cue);
        assert_eq!(cues.contains(&Cue::Merge(1)), can_vibrate);
        assert!(!cues.contains(&Cue::Slide));
    }
}

#[test]
fn another_tabs_move_and_settings_show_here() {
    let machine = Machine::new();
    let mut here = Player::on(&machine, "");
    let mut there = Player::on(&machine, "");
    here.press(Input::Settings);
    there.set("motion", "fast");
    let played = there.play(2);
    here.effects.clear();
    here.settle();
    assert_eq!(
        take!(here, Effect::Own(Effect2048::Show(board)) => board),
        [*played.board()]
    );
    assert_eq!(here.events(), [PageEvent::Change]);
    let Body::Settings(settings) = here.body() else {
        panic!()
    };
    assert!(
        settings
            .iter()
            .any(|it| it.field.name == "motion" && it.value == "fast")
    );
}

#[test]
fn an_empty_safari_app_offers_an_import() {
    let app = Device {
        is_safari_app: true,
        ..Device::default()
    };
    assert_eq!(Player::with_device("", app).notices(), []);
    assert_eq!(Player::new("fullpage").notices(), []);
    let machine = Machine::new();
    let mut player = Player::mount(&machine, machine.platform(), "fullpage", app, setup());
    assert_eq!(player.notices(), [Text::EmptyApp]);
    player.play(19);
    player.press_notice();
    assert_eq!(player.title(), Some(Text::PanelFiles));
    player.reload();
    assert_eq!(player.notices(), [], "it is no longer empty");
}
