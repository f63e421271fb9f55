//! Attributes and settings.

use crate::machine::{Machine, config};
use tilecade::options::Options;
use tilecade::{Seed, g2048, snake};
use tilecade_app::g2048::save::Undo;
use tilecade_app::g2048::variant::Variant;
use tilecade_app::session::options::{Choice, Variant as _, read_chosen};
use tilecade_app::session::settings::{Keys, LANGUAGE, Theme};
use tilecade_app::session::{Command, Game, Platform, Session};

fn rules<G: Game>(attributes: &str, is_phone: bool) -> String {
    let platform = Platform {
        is_phone,
        ..Machine::new().platform()
    };
    Session::<G>::resume(platform, config(attributes).0)
        .game()
        .variant()
        .name()
}

#[test]
fn the_attributes_give_the_rules() {
    for (attributes, name) in [
        ("", "4x4-50"),
        ("cols=8 fours=10", "4x8-10"),
        ("board=12000021", "2x4-50"),
        ("cols=2 board=12000021", "4x2-50"),
    ] {
        assert_eq!(
            [true, false].map(|is_phone| rules::<g2048::Game>(attributes, is_phone)),
            [name; 2]
        );
    }
    assert_eq!(
        rules::<snake::Game>("walls=WRAP speed=007", false),
        "41x61-wrap-7"
    );
    assert_eq!(rules::<snake::Game>("walls=wrap", true), "21x21-wrap-10");
    assert_eq!(rules::<snake::Game>("rows=9", true), "9x61-solid-10");
}

#[test]
fn a_bad_attribute_is_named_and_gets_its_default() {
    let attributes = "rows=9 cols=3 fours=20 board=1234";
    assert_eq!(rules::<g2048::Game>(attributes, false), "4x3-50");
    assert_eq!(
        config::<g2048::Game>(attributes).1,
        [
            "The rows attribute was ignored. “9” is not a whole number from 2 to 8.",
            "The fours attribute was ignored. “20” is not one of: 50, 10.",
            "The board attribute was ignored. A board code of 4 characters does not fit a 4×3 board.",
        ]
    );
    let mut attributes = Options::new(&|_| Some(" Page ".into()));
    assert_eq!(
        (
            read_chosen(&mut attributes),
            read_chosen(&mut attributes),
            attributes.problems.len()
        ),
        (Keys::Page, Theme::Auto, 1)
    );
}

#[test]
fn the_players_choice_holds_until_the_attributes_change() {
    let mut tab = Machine::new().open::<g2048::Game>("seed=a");
    tab.run(Command::Choose(Variant::from_name("3x3-10").unwrap()));
    let seen = ["seed=a", "seed=b", "seed=a"].map(|attributes| {
        tab.attributes = attributes;
        tab.reload();
        tab.game().variant().name()
    });
    assert_eq!(seen, ["3x3-10", "4x4-50", "4x4-50"]);
}

#[test]
fn another_seed_or_board_displaces_the_saved_game_only_once_it_is_played() {
    for other in ["seed=b", "board=1100000000000000"] {
        let machine = Machine::new();
        let mut tab = machine.open::<g2048::Game>("seed=a");
        tab.play(5);
        assert_eq!(machine.open::<g2048::Game>(other).game().moves(), 0);
        assert_eq!(machine.open::<g2048::Game>("seed=a").saved(), tab.saved());
        let mut changed = machine.open::<g2048::Game>(other);
        changed.play(2);
        changed.run(Command::Refresh);
        assert_eq!(
            (machine.open(other).saved(), changed.find(tab.id())),
            (changed.saved(), Ok(tab.saved().clone()))
        );
        // New game does not return to the board, and a reload must not either.
        changed.run(Command::NewGame);
        assert_eq!(machine.open(other).saved(), changed.saved());
    }
}

#[test]
fn a_setting_is_one_of_its_choices_and_undo_can_be_turned_off() {
    let mut tab = Machine::new().tab();
    tab.play(3);
    for (name, value) in [("undo", "off"), ("theme", "pink"), ("lang", "zh-Hant")] {
        tab.run(Command::Set {
            name: name.into(),
            value: value.into(),
        });
    }
    assert_eq!(
        (tab.settings().get(), tab.settings().get()),
        (Undo::Off, Theme::Auto)
    );
    assert_eq!(tab.settings().value_of(&LANGUAGE), "zh-Hant");
    assert!(tab.undo().is_empty() && tab.play(1).is_empty() && tab.game().moves() == 4);
}

#[test]
fn every_choice_of_snake_is_read_as_an_attribute_and_comes_back_from_its_name() {
    let mut all = vec!["rows=15 cols=17".to_owned()];
    for field in snake::Rules::FIELDS.iter().filter(|it| it.name != "field") {
        let with_each = |others: &String| -> Vec<String> {
            let with = |choice: &Choice| format!("{others} {}={}", field.name, choice.value);
            field.choices.iter().map(with).collect()
        };
        all = all.iter().flat_map(with_each).collect();
    }
    for attributes in all {
        let (config, complaints) = config::<snake::Game>(&attributes);
        assert_eq!(complaints, [""; 0], "{attributes}");
        let session = Session::resume(Machine::new().platform(), config);
        let rules = session.game().rules();
        assert_eq!(snake::Rules::from_name(&rules.name()), Some(rules));
        // A peaceful snake's walls always wrap.
        for (field, value) in snake::Rules::FIELDS.iter().zip(rules.values()) {
            let is_as_given = attributes.contains(&format!("{}={value}", field.name));
            let is_forced = field.name == "walls" && attributes.contains("peaceful");
            assert!(
                is_as_given || is_forced || field.name == "field",
                "{attributes}"
            );
        }
    }
}

#[test]
fn a_new_game_with_a_seed_is_the_players_own_and_the_next_has_another() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    let seed = Seed::from("first board");
    tab.run(Command::NewGameWith(seed));
    assert_eq!(tab.game(), &g2048::Game::new(g2048::Rules::default(), seed));
    tab.play(20);
    assert!(tab.best() > 0 && tab.best() == tab.game().score());
    assert_eq!(machine.tab().saved(), tab.saved());
    tab.run(Command::NewGame);
    assert_ne!(tab.game().seed(), seed);
}
