use crate::machine::{Machine, Tab, data};
use crate::snake::eat;
use std::rc::Rc;
use tilecade::g2048::Game as Game2048;
use tilecade::{Direction, snake};
use tilecade_app::g2048::save::Action;
use tilecade_app::g2048::variant::Variant;
use tilecade_app::session::backup::{Contents, file};
use tilecade_app::session::options::Variant as _;
use tilecade_app::session::settings::Theme;
use tilecade_app::session::{Command, Event, Game, Preview, Slot};

fn restore<G: Game>(tab: &mut Tab<G>, backup: &str) -> String {
    tab.import(backup).pop().unwrap()
}

fn added(games: usize) -> String {
    format!("The backup is restored. Games added: {games}.")
}

#[test]
fn a_backup_of_842bb81_restores_all_that_its_storage_held() {
    let stored = Machine::with_file("v1/842bb81/storage.json");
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
            (tab.settings().get::<Theme>(), tab.daily().streak.current),
            (Theme::Dark, 2)
        );
        let snake = machine.open::<snake::Game>("");
        assert_eq!(
            (snake.game().level(), snake.best(), snake.history().len()),
            (4, 340, 2)
        );
        assert!(
            !machine.keys_with(":unreadable:").is_empty()
                && machine.keys_with("2048:slot:").len() == 6
        );
    }
}

#[test]
fn restoring_keeps_the_copy_that_went_further_or_both() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(10);
    let (early, mut behind) = (tab.backup(), machine.copy().tab());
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
    tab.open_daily();
    tab.run(Command::Set {
        name: "theme".into(),
        value: "dark".into(),
    });
    tab.play(3);
    let backup = tab.backup();
    assert!(!backup.contains(":journal:"));

    let machine = Machine::new();
    let mut here = machine.open::<snake::Game>("");
    let mut same_tab = machine.open_on::<Game2048>(here.platform().clone(), "");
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
fn a_check_changes_nothing_and_tells_what_a_restore_will_add() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(30);
    let before = machine.entries();
    let backup = data("v1/842bb81/backup.json");
    let contents = Contents::of_backup(backup.as_bytes(), tilecade_app::games::ALL);
    let contents = Rc::new(contents.unwrap().unwrap());
    let events = tab.events_of(Command::CheckBackup(contents.clone()));
    assert!(matches!(
        events.last(),
        Some(Event::BackupChecked { new_games: 13, .. })
    ));
    assert_eq!(machine.entries(), before);
    assert_eq!(tab.run(Command::Restore(contents)).pop(), Some(added(13)));

    let preview = tab.preview(b"2 4 / 8 0");
    assert!(matches!(preview, Ok(Preview::Game(game)) if game.board().to_string() == "2 4\n8 ."));
}

#[test]
fn a_large_backup_is_made_and_restored_in_steps_that_tell_their_progress() {
    let mut tab = Machine::new().tab();
    for _ in 0..500 {
        tab.play(2);
        tab.run(Command::NewGame);
    }
    let progress = |events: Vec<Event<Game2048>>| {
        let mut told = Vec::new();
        for event in events {
            if let Event::Progress { done, total: 500 } = event {
                told.push(done);
            }
        }
        told
    };
    assert_eq!(progress(tab.events_of(Command::MakeBackup)), [200, 400]);
    let mut elsewhere = Machine::numbered(1).tab();
    let events = elsewhere.events_of(Command::Import(tab.backup().into()));
    assert_eq!(progress(events), [200, 400, 500]);
    assert_eq!(elsewhere.history(), tab.history());
}

#[test]
fn a_restore_to_a_full_disk_says_what_it_could_not_keep_and_gives_up_nothing() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.finish();
    tab.run(Command::NewGame);
    tab.play(3);
    let own = tab.history();
    machine.fill(900);
    for _ in 0..2 {
        let events = tab.import(&data("v1/842bb81/backup.json"));
        let outcome = "Games added: 0. This browser could not keep 13 more";
        assert!(
            events.iter().any(|event| event.starts_with(outcome)),
            "{events:?}"
        );
    }
    assert_eq!(machine.tab().history(), own);
    assert_eq!(tab.history().len(), 2 + 11);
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
    for key in ["header:2048:1:1", "snake:slot:2x2-solid-1"] {
        machine
            .disk()
            .database
            .insert(key.into(), format!("torn {key}"));
    }
    tab.reload();
    let elsewhere = Machine::with([].into());
    assert_eq!(restore(&mut elsewhere.tab(), &tab.backup()), added(1));
    assert_eq!(
        elsewhere
            .entries()
            .iter()
            .filter(|(key, text)| key.contains("unreadable") && text.contains("torn"))
            .count(),
        2
    );
}

#[test]
fn a_tile_keeps_the_earlier_of_its_two_dates() {
    let made_after = |wait, number| {
        let machine = Machine::numbered(number);
        machine.wait(wait);
        let mut tab = machine.open::<Game2048>("board=550000000");
        tab.play(1);
        tab
    };
    let date = |tab: &Tab<Game2048>| tab.first_reached("3x3-50", 64).unwrap();
    let mut early = made_after(0, 1);
    let mut late = made_after(5, 2);
    let first = date(&early);
    restore(&mut early, &late.backup());
    restore(&mut late, &made_after(0, 1).backup());
    assert_eq!((date(&early), date(&late)), (first, first));
}

#[test]
fn a_backup_may_not_name_a_slot_or_hold_a_damaged_best_run() {
    for (key, value) in [("2048:slot:4x4-50", "7"), ("2048:run:4x4-50", "1|2")] {
        let backup = format!(r#"{{"tilecade-backup": 1, "entries": {{"{key}": "{value}"}}}}"#);
        let outcome = restore(&mut Machine::new().tab(), &backup);
        assert!(
            outcome.starts_with(&format!("The backup's entry “{key}”")),
            "{outcome}"
        );
    }
}

#[test]
fn no_input_may_be_longer_than_128_mb() {
    assert!(file::check_length(128 << 20).is_ok());
    let refusal = file::check_length((128 << 20) + 1).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "The input is larger than the limit of 128 MB."
    );
}

#[test]
fn a_restore_in_one_game_keeps_the_other_games_higher_best() {
    let snake_after = |machine: &Machine, level| {
        let mut tab = machine.open::<snake::Game>("walls=wrap");
        eat(&mut tab, level);
        tab
    };
    let backup = snake_after(&Machine::numbered(1), 1).backup();
    let machine = Machine::numbered(2);
    let best = snake_after(&machine, 2).best();
    restore(&mut machine.tab(), &backup);
    assert_eq!(machine.open::<snake::Game>("walls=wrap").best(), best);
}

#[test]
fn a_backup_is_whole_again_once_a_read_that_failed_has_been_made() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(3);
    let is_whole = |tab: &mut Tab<Game2048>| {
        let mut events = tab.events_of(Command::MakeBackup).into_iter();
        events.any(|event| matches!(event, Event::BackupMade { is_whole: true, .. }))
    };
    machine.disk().fails_reads = true;
    assert!(!is_whole(&mut tab));
    machine.disk().fails_reads = false;
    tab.play(2);
    assert!(is_whole(&mut tab));
}
