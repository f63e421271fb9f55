//! Saving, tabs, and storage that fails.

use crate::machine::{Drive, Machine, config, data};
use std::rc::Rc;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade::g2048::save::Action;
use tilecade::g2048::variant::Variant;
use tilecade::session::options::Variant as _;
use tilecade::session::{Command, Help, Origin, Platform, ScoreCategory, Session, Store};

const GAME: &str = "tilecade:2048:game:4x4-50";
const JOURNAL: &str = "tilecade:2048:journal:4x4-50";

#[test]
fn all_that_842bb81_stored_opens_whole() {
    let machine = Machine::with(serde_json::from_str(&data("v1/842bb81/storage.json")).unwrap());
    let (before, tab) = (machine.entries(), machine.tab());
    assert_eq!(
        (
            tab.game().moves(),
            tab.game().line().len(),
            tab.game().score(),
            tab.best()
        ),
        (448, 450, 6604, 6608)
    );
    let mut scores: Vec<_> = tab
        .history()
        .iter()
        .map(|game| tab.find(game.meta.id).unwrap().game.score())
        .collect();
    scores.sort();
    assert_eq!(
        scores,
        [4, 12, 68, 172, 384, 432, 672, 1216, 2400, 6604, 20240]
    );
    assert_eq!(
        tab.history()
            .iter()
            .filter(|game| game.meta.origin == Origin::Imported)
            .count(),
        2
    );
    assert_eq!((tab.daily().streak, tab.daily().has_begun_today), (2, true));
    assert_eq!(machine.entries(), before, "opening it rewrote something");
}

/// Passing the best writes a game whole. Here that does not happen, so every move is in the journal.
fn with_high_best() -> Machine {
    Machine::with([("tilecade:2048:best:4x4-50".into(), "99999".into())].into())
}

#[test]
fn a_journal_of_version_1_may_close_a_message_and_take_help() {
    let machine = with_high_best();
    machine.open::<Game>("board=aa00000000000000").play(1);
    let journal = machine.entries()[JOURNAL].replace("l.", "lxa.");
    machine
        .platter()
        .entries
        .insert(JOURNAL.into(), journal.clone());
    let tab = machine.tab();
    assert!(tab.game().is_assisted() && tab.saved().meta.has_won && !tab.saved().meta.shows_win);
    machine
        .platter()
        .entries
        .insert(JOURNAL.into(), journal.replace("xa", "xx"));
    assert!(
        machine
            .tab()
            .run(Command::Refresh)
            .contains(&"Unreadable".into())
    );
}

#[test]
fn a_reload_keeps_the_game_its_redo_and_its_message() {
    let mut tab = Machine::new().open::<Game>("board=aa00000000000000");
    let steps: [fn(&mut _) -> Vec<String>; 6] = [
        |tab: &mut crate::machine::Tab<Game>| tab.play(1),
        |tab| tab.run(Command::CloseMessage),
        |tab| tab.finish(),
        |tab| tab.run(Command::CloseMessage),
        |tab| tab.run(Command::CloseMessage),
        |tab| tab.undo(),
    ];
    let seen = steps.map(|step| {
        let (events, saved) = (step(&mut tab).concat(), tab.saved().clone());
        tab.reload();
        assert_eq!(*tab.saved(), saved);
        (events, saved.meta.shows_win || saved.shows_end())
    });
    let expected = [
        ("Won", true),
        ("MessageClosed", false),
        ("Ended", true),
        ("MessageClosed", false),
        ("", false),
        ("Played", false),
    ];
    assert_eq!(
        seen,
        expected.map(|(events, shows)| (events.to_owned(), shows))
    );
}

#[test]
fn a_move_writes_only_a_short_journal() {
    let machine = Machine::new();
    let (mut tab, mut bases) = (machine.open::<Game>("rows=8 cols=8"), Vec::new());
    for _ in 0..250 {
        tab.play(4);
        bases.push(machine.entries()["tilecade:2048:game:8x8-50"].clone());
        assert!(machine.entries()["tilecade:2048:journal:8x8-50"].len() <= 420);
    }
    bases.dedup();
    assert_eq!(
        (bases.len(), machine.open("rows=8 cols=8").saved()),
        (3, tab.saved())
    );
}

#[test]
fn a_tab_follows_another_whether_or_not_it_is_told() {
    let machine = Machine::new();
    let [mut one, mut other] = [machine.tab(), machine.tab()];
    assert_eq!(other.run(Command::Refresh), ["Refreshed"]);
    for command in [
        Command::Pause,
        Command::TakeHelp(Help::Hint),
        Command::NewGame,
    ] {
        one.play(5);
        one.run(command);
        assert_eq!(other.run(Command::Refresh), ["SyncedFromTab", "Refreshed"]);
        assert_eq!((other.saved(), other.best()), (one.saved(), one.best()));
    }
    one.play(5);
    assert_eq!(other.undo(), ["SyncedFromTab", "Played"]);
    assert_eq!(other.game().moves(), 4);
}

#[test]
fn a_damaged_save_is_kept_aside_and_told_of_once() {
    type Damage = fn(&str) -> String;
    let damages: [(&str, Damage, usize); 6] = [
        (GAME, |text| text[..text.len() - 5].into(), 0),
        (GAME, |text| text.replacen("1|", "3|", 1), 0),
        (GAME, |text| text.replace("|0|0|", "|0|8|"), 0),
        (
            GAME,
            |_| Machine::new().open::<Game>("rows=3").saved().write(),
            0,
        ),
        (JOURNAL, |text| text.replace("ldru", "ld?u"), 2),
        (JOURNAL, |text| text.trim_end_matches('.').into(), 0),
    ];
    for (key, damage, moves) in damages {
        let machine = with_high_best();
        machine.tab().play(20);
        let damaged = damage(&machine.entries()[key]);
        machine
            .platter()
            .entries
            .insert(key.into(), damaged.clone());
        let mut tab = machine.tab();
        assert_eq!(
            (tab.run(Command::Refresh), tab.game().moves()),
            (vec!["Unreadable".into(), "Refreshed".into()], moves)
        );
        assert!(machine.entries()[&machine.keys_with(":unreadable:")[0]].contains(&damaged));
        assert_eq!(machine.tab().run(Command::Refresh), ["Refreshed"]);
    }
}

#[test]
fn play_goes_on_without_storage_and_only_denial_is_remarked_on() {
    for (name, remarks) in [(None, false), (Some("k".to_owned()), true)] {
        let store = || Rc::new(Store::new(name.clone(), None));
        let platform = Platform {
            store: store(),
            tab: store(),
            ..Machine::new().platform(&Drive::default())
        };
        let mut tab = Machine::new().tab();
        tab.session = Session::resume(platform.clone(), config("").0);
        assert_eq!(
            (tab.play(20) == ["SavingStopped"], tab.may_inherit()),
            (remarks, remarks)
        );
        let played = tab.saved().clone();
        tab.run(Command::NewGame);
        tab.run(Command::BringBack);
        assert_eq!(
            (
                Session::resume(platform, config("").0).saved(),
                tab.history().len()
            ),
            (&played, 1)
        );
    }
}

#[test]
fn saving_resumes_in_the_tab_being_played_when_the_disk_works_again() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.finish();
    tab.run(Command::NewGame);
    machine.platter().faults = u32::MAX;
    assert_eq!(tab.play(5), ["SavingStopped"]);
    machine.platter().faults = 0;
    assert_eq!(tab.run(Command::Refresh), ["Refreshed"]);
    assert_eq!(tab.play(1), ["SavingResumed"]);
    assert_eq!(
        (machine.tab().saved(), tab.history().len()),
        (tab.saved(), 2)
    );
}

#[test]
fn a_best_is_saved_when_the_game_cannot_be() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("board=7700000000006600");
    tab.play(1);
    machine.fill(0);
    tab.play(20);
    let reopened = machine.tab();
    assert_eq!(
        (reopened.game().moves(), reopened.best()),
        (1, tab.game().score())
    );
}

#[test]
fn a_full_disk_gives_up_the_oldest_finished_games_and_counts_them() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    let ids = [5, usize::MAX, usize::MAX].map(|moves| {
        machine.wait(1);
        tab.play(moves);
        let id = tab.id();
        tab.run(Command::NewGame);
        id
    });
    machine.fill(0);
    assert_eq!(tab.play(10), ["MadeRoom 1"]);
    assert_eq!(ids.map(|id| tab.find(id).is_ok()), [true, false, true]);
    assert_eq!(machine.tab().saved(), tab.saved());

    let mut elsewhere = Machine::with([].into()).tab();
    elsewhere.import(&tab.backup());
    assert!(
        ids.iter().all(|&id| elsewhere.find(id).is_ok()),
        "a backup made now still has it"
    );
}

#[test]
fn nothing_is_given_up_for_someone_elses_game_or_in_vain() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    for _ in 0..4 {
        tab.finish();
        tab.run(Command::NewGame);
    }
    machine.fill(0);
    assert_eq!(
        tab.import(&data("generated-4x4-utf8.vrs")),
        ["GameChanged", "SavingStopped"]
    );
    assert_eq!(tab.run(Command::GoHome), ["GameChanged", "SavingResumed"]);

    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(1);
    tab.run(Command::NewGame);
    machine.fill(0);
    assert_eq!(
        tab.run(Command::Choose(Variant::from_name("8x8-10").unwrap())),
        ["GameChanged", "SavingStopped"]
    );
    assert_eq!(machine.keys_with(":past:").len(), 1);
}

#[test]
fn a_tab_that_could_not_save_keeps_its_moves_beside_those_of_one_that_could() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(5);
    let mut other = machine.tab();
    machine.platter().faults = u32::MAX;
    tab.play(30);
    let unsaved = tab.game().clone();
    machine.platter().faults = 0;
    other.run(Command::Play(Action::Move(Direction::Up)));
    other.run(Command::Set {
        name: "theme".into(),
        value: "dark".into(),
    });
    assert_eq!(tab.run(Command::Pause), ["SyncedFromTab", "SavingResumed"]);
    assert_eq!(tab.saved(), other.saved());
    assert!(
        tab.history()
            .iter()
            .any(|game| tab.find(game.meta.id).unwrap().game == unsaved)
    );
    assert_eq!(
        machine
            .tab()
            .best_of(Variant::default(), ScoreCategory::Unaided),
        unsaved.score()
    );
}

#[test]
fn a_setting_that_could_not_be_saved_gives_way_to_a_later_one() {
    let machine = Machine::new();
    let [mut one, mut other] = [machine.tab(), machine.tab()];
    let set = |value: &str| Command::Set {
        name: "theme".into(),
        value: value.into(),
    };
    machine.platter().faults = u32::MAX;
    one.run(set("dark"));
    machine.platter().faults = 0;
    other.run(set("contrast"));
    one.run(Command::Pause);
    assert_eq!(machine.entries()["tilecade:setting:theme"], "contrast");
}
