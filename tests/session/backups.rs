use crate::machine::{Machine, Tab, data};
use crate::snake::eat;
use tilecade::g2048::Game as Game2048;
use tilecade::g2048::save::Action;
use tilecade::g2048::variant::Variant;
use tilecade::session::options::Variant as _;
use tilecade::session::settings::Theme;
use tilecade::session::{Command, Game, Slot};
use tilecade::{Direction, snake};

fn restore<G: Game>(tab: &mut Tab<G>, backup: &str) -> String {
    tab.import(backup).pop().unwrap()
}

fn added(games: usize) -> String {
    format!("The backup is restored. Games added: {games}.")
}

#[test]
fn a_backup_of_842bb81_restores_all_that_its_storage_held() {
    let stored = Machine::with(serde_json::from_str(&data("v1/842bb81/storage.json")).unwrap());
    for backup in [
        data("v1/842bb81/backup.json"),
        stored.tab().backup(),
        stored.open::<snake::Game>("").backup(),
    ] {
        let machine = Machine::new();
        let mut tab = machine.tab();
        assert_eq!(
            (restore(&mut tab, &backup), restore(&mut tab, &backup)),
            (added(13), added(0))
        );
        let games = |tab: &Tab<Game2048>| {
            tab.history()
                .iter()
                .map(|it| tab.find(it.meta.id).unwrap().game)
                .collect::<Vec<_>>()
        };
        assert!(
            tab.game() == stored.tab().game()
                && tab.best() == 6608
                && games(&tab) == games(&stored.tab())
        );
        assert_eq!(
            (tab.settings().get::<Theme>(), tab.daily().streak),
            (Theme::Dark, 2)
        );
        let snake = machine.open::<snake::Game>("");
        assert_eq!(
            (snake.game().level(), snake.best(), snake.history().len()),
            (4, 340, 2)
        );
        assert!(
            !machine.keys_with(":unreadable:").is_empty()
                && machine.keys_with(":journal:").len() == 6
        );
    }
}

#[test]
fn restoring_keeps_the_copy_that_went_further_or_both() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(10);
    let (early, mut behind) = (tab.backup(), Machine::with(machine.entries()).tab());
    tab.play(10);
    assert_eq!(
        (restore(&mut tab, &early), tab.game().moves()),
        (added(0), 20)
    );
    assert_eq!(
        (restore(&mut behind, &tab.backup()), behind.saved()),
        (added(1), tab.saved())
    );

    (0..20).for_each(|_| drop(tab.undo()));
    tab.run(Command::Play(Action::Move(Direction::Right)));
    let diverged = tab.saved().clone();
    assert_eq!(
        (restore(&mut tab, &early), restore(&mut tab, &early)),
        (added(1), added(0))
    );
    assert_eq!((tab.saved(), tab.history().len()), (&diverged, 2));
}

#[test]
fn the_restored_rules_are_shown_unless_play_has_begun_here() {
    let (elsewhere, small) = (
        Machine::with([].into()),
        Variant::from_name("3x3-10").unwrap(),
    );
    let mut snake = elsewhere.open::<snake::Game>("");
    snake.run(Command::Choose(
        snake::Rules::from_name("21x21-wrap-16").unwrap(),
    ));
    eat(&mut snake, 1);
    let mut tab = elsewhere.tab();
    tab.run(Command::Choose(small));
    tab.play(3);
    tab.run(Command::OpenDaily);
    tab.run(Command::Set {
        name: "theme".into(),
        value: "dark".into(),
    });
    tab.play(3);
    let backup = tab.backup();
    assert!(!backup.contains(":journal:"));

    let mut here = Machine::new().open::<snake::Game>("");
    let mut same_tab = Machine::new().tab();
    same_tab.session =
        tilecade::session::Session::resume(here.platform().clone(), crate::machine::config("").0);
    restore(&mut same_tab, &backup);
    assert_eq!(
        (same_tab.slot(), same_tab.game().moves()),
        (&Slot::Daily, 3)
    );
    same_tab.run(Command::GoHome);
    here.reload();
    assert_eq!(
        (same_tab.game().rules(), here.saved()),
        (small.rules, snake.saved())
    );

    let machine = Machine::new();
    let mut busy = machine.tab();
    busy.play(1);
    busy.run(Command::Set {
        name: "theme".into(),
        value: "classic".into(),
    });
    let own = busy.id();
    restore(&mut busy, &backup);
    assert_eq!(
        (
            busy.id(),
            machine.tab().id(),
            busy.settings().get::<Theme>()
        ),
        (own, own, Theme::Classic)
    );
}

#[test]
fn a_full_disk_takes_what_fits_and_gives_up_nothing() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.finish();
    tab.run(Command::NewGame);
    tab.play(3);
    let own = tab.history();
    machine.fill(900);
    let outcome = restore(&mut tab, &data("v1/842bb81/backup.json"));
    let reopened = machine.tab().history();
    let kept = reopened.len() - 2 + machine.keys_with("snake:game:").len();
    assert!(
        outcome.starts_with(&format!(
            "Games added: {kept}. This browser could not keep {} more",
            13 - kept
        )),
        "{outcome}"
    );
    assert!(
        kept > 0
            && own.iter().all(|game| reopened.contains(game))
            && !tab.platform().store.is_behind()
    );

    machine.platter().faults = u32::MAX;
    tab.play(1);
    assert!(restore(&mut tab, &data("v1/backup.json")).starts_with("Nothing was restored"));
}

#[test]
fn a_bad_backup_says_why_and_changes_nothing() {
    let backup = data("v1/backup.json");
    let cases = [
        (
            "g1.RACv",
            "g1.",
            "The backup's entry “2048:past:3668740102316497026” cannot be read",
        ),
        ("g1.RALi", "g1.", "The backup's entry “2048:game:4x4-50”"),
        (
            "\"1252\"",
            "\"many\"",
            "The backup's entry “2048:best:4x4-50”",
        ),
        (
            "|1204|128|\"",
            "\"",
            "The backup's entry “2048:daily:2026-12-25”",
        ),
        (
            "setting:theme",
            "chess:board",
            "The backup's entry “chess:board”",
        ),
        ("backup\": 1", "backup\": 2", "It is in format version 2"),
        (
            "backup\": 1",
            "backup\": true",
            "The backup's entry “tilecade-backup”",
        ),
        ("\"entries\"", "\"others\"", "The backup's entry “entries”"),
        ("1\n}", "", "This looks like JSON"),
    ];
    for (from, to, cause) in cases {
        let machine = Machine::new();
        let (mut tab, before) = (machine.tab(), machine.entries());
        let outcome = restore(&mut tab, &backup.replace(from, to));
        assert!(
            outcome.starts_with(cause) && machine.entries() == before,
            "{outcome}"
        );
    }
    for version in ["1.0", "\"1\""] {
        assert_eq!(
            restore(
                &mut Machine::new().tab(),
                &backup.replace("backup\": 1", &format!("backup\": {version}"))
            ),
            added(6)
        );
    }
}

#[test]
fn a_damaged_save_travels_without_spoiling_the_backup() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(3);
    for key in ["tilecade:2048:past:1", "tilecade:snake:game:2x2-solid-1"] {
        machine
            .platter()
            .entries
            .insert(key.into(), format!("torn {key}"));
    }
    let elsewhere = Machine::with([].into());
    assert_eq!(restore(&mut elsewhere.tab(), &tab.backup()), added(1));
    assert_eq!(
        elsewhere
            .entries()
            .iter()
            .filter(|(key, text)| key.contains("unreadable") && text.starts_with("torn"))
            .count(),
        2
    );
}
