//! Moving what older releases kept in `localStorage` into the database.

use crate::database::{Connection, Entries};
use crate::machine::{Machine, data};
use tilecade::g2048::Game;
use tilecade_app::session::{Command, Origin};

const RELEASES: [&str; 2] = ["v1/842bb81/storage.json", "v2/b944d36/storage.json"];

#[test]
fn all_that_842bb81_stored_opens_whole() {
    let machine = Machine::with_file("v1/842bb81/storage.json");
    let tab = machine.tab();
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
    assert_eq!(tab.daily().streak.current, 2);
    let is_todays = |origin| origin == Origin::Daily(machine.today());
    assert!(
        tab.history()
            .into_iter()
            .any(|game| is_todays(game.meta.origin))
    );
    assert_eq!(machine.disk().local, Entries::new());
    let before = machine.entries();
    machine.tab();
    assert_eq!(
        machine.entries(),
        before,
        "opening it again rewrote something"
    );
}

/// What the database holds after one upgrade that nothing disturbed.
fn upgraded(release: &str) -> Entries {
    let machine = Machine::with_file(release);
    Connection::new(&machine.disk).drain();
    assert_eq!(machine.disk().local, Entries::new());
    machine.entries()
}

#[test]
fn it_survives_a_kill_at_any_step_and_the_old_keys_go_last() {
    for release in RELEASES {
        let whole = upgraded(release);
        for steps in 0.. {
            let machine = Machine::with_file(release);
            let old = machine.disk().local.clone();
            let mut killed = Connection::new(&machine.disk);
            let was_cut_short = (0..steps).all(|_| killed.step());
            let local = machine.disk().local.clone();
            assert!(local == old || local.is_empty() && machine.entries() == whole);
            Connection::new(&machine.disk).drain();
            assert_eq!(machine.entries(), whole, "after {steps} steps");
            assert_eq!(machine.disk().local, Entries::new());
            if !was_cut_short {
                break;
            }
        }
    }
}

#[test]
fn two_tabs_may_run_it_at_once_and_it_may_run_twice() {
    for release in RELEASES {
        let whole = upgraded(release);
        for head_start in 0..20 {
            let machine = Machine::with_file(release);
            let old = machine.disk().local.clone();
            let [mut one, mut other] = [(); 2].map(|()| Connection::new(&machine.disk));
            (0..head_start).for_each(|_| _ = one.step());
            while one.step() | other.step() {}
            assert_eq!(
                machine.entries(),
                whole,
                "with a head start of {head_start}"
            );
            assert_eq!(machine.disk().local, Entries::new());

            machine.disk().local = old;
            Connection::new(&machine.disk).drain();
            assert_eq!(machine.entries(), whole);
        }
    }
}

#[test]
fn the_old_keys_stay_and_are_played_from_while_the_database_refuses() {
    for (quota, failure) in [(None, "Denied"), (Some(500), "Full")] {
        let machine = Machine::with_file(RELEASES[1]);
        let old = machine.disk().local.clone();
        machine.disk().quota = quota;
        machine.disk().faults = if quota.is_some() { 0 } else { u32::MAX };
        let mut tab = machine.tab();
        assert_eq!((tab.game().moves(), tab.history().len()), (25, 8));
        assert_eq!(tab.play(1), [failure]);
        assert_eq!(machine.disk().local, old);

        let healed = machine.copy().tab();
        // The full one had room for the game that was played.
        let moves = 25 + usize::from(quota.is_some());
        assert_eq!((healed.game().moves(), healed.history().len()), (moves, 8));
    }
}

/// What b944d36 has in `localStorage` for that game, with those steps since it was written whole.
fn old_slot(game: &str, steps: &str) -> Entries {
    // It named a base by this hash, which is also how a text becomes a seed.
    let hash = tilecade::Seed::from(game).0;
    Entries::from([
        ("tilecade:2048:game:4x4-50".into(), game.into()),
        (
            "tilecade:2048:journal:4x4-50".into(),
            format!("{hash}|{steps}."),
        ),
    ])
}

#[test]
fn an_old_tab_that_plays_on_loses_nothing_and_adds_one_game_at_most() {
    let mut old_tab = Machine::new().tab();
    old_tab.play(10);
    let machine = Machine::with(old_slot(&old_tab.saved().write(), ""));
    let mut tab = machine.tab();
    let mut play_in_old_tab = |tab: &mut crate::machine::Tab<Game>| {
        old_tab.play(3);
        machine.disk().local = old_slot(&old_tab.saved().write(), "");
        tab.connection.get_mut().take_in();
        tab.settle();
        old_tab.game().clone()
    };
    let theirs = play_in_old_tab(&mut tab);
    assert_eq!((tab.game(), tab.history().len()), (&theirs, 1));

    tab.play_unanswered(4);
    let ours = tab.game().clone();
    for _ in 0..3 {
        let theirs = play_in_old_tab(&mut tab);
        let games = tab.games();
        assert!(games.len() == 2 && games.contains(&ours) && games.contains(&theirs));
        assert_eq!(*tab.game(), ours);
    }
}

#[test]
fn the_old_keys_stay_if_an_old_tab_writes_during_the_upgrade() {
    let mut old_tab = Machine::new().tab();
    old_tab.play(10);
    let machine = Machine::with(old_slot(&old_tab.saved().write(), ""));
    let mut upgrading = Connection::new(&machine.disk);
    old_tab.play(1);
    machine.disk().local = old_slot(&old_tab.saved().write(), "");
    upgrading.drain();
    assert_eq!(machine.tab().game(), old_tab.game());
}

#[test]
fn a_journal_of_version_1_may_close_a_message_and_take_help() {
    let base = Machine::new()
        .open::<Game>("board=aa00000000000000")
        .saved()
        .write();
    let tab = Machine::with(old_slot(&base, "lxa")).tab();
    assert!(tab.game().is_assisted() && tab.saved().meta.has_won && !tab.saved().meta.shows_win);

    let machine = Machine::with(old_slot(&base, "lxx"));
    let mut tab = machine.tab();
    assert_eq!(tab.run(Command::Refresh), ["Unreadable", "Refreshed"]);
    assert_eq!(tab.game().moves(), 1);
    assert!(machine.entries()[&machine.keys_with(":unreadable:")[0]].ends_with("|lxx."));
}

#[test]
fn keys_that_are_not_ours_are_left_alone() {
    let others = [
        "tilecade:first-paint",
        "tilecade:x:2048:best:4x4-50",
        "tilecade:2048:2048:choice",
        "gameState",
    ];
    let others = Entries::from(others.map(|key| (key.into(), "1".into())));
    let mut local: Entries = serde_json::from_str(&data(RELEASES[1])).unwrap();
    local.extend(others.clone());
    let machine = Machine::with(local);
    machine.tab();
    assert_eq!(machine.disk().local, others);
}

#[test]
fn the_old_keys_stay_if_reading_back_finds_a_game_or_a_value_missing() {
    for lost in ["header:2048:", "2048:best:"] {
        let machine = Machine::with_file(RELEASES[1]);
        let old = machine.disk().local.clone();
        let whole = upgraded(RELEASES[1]);
        let mut connection = Connection::new(&machine.disk);
        while machine.entries() != whole {
            assert!(connection.step());
        }
        machine
            .disk()
            .database
            .retain(|key, _| !key.starts_with(lost));
        connection.drain();
        assert_eq!(machine.disk().local, old, "{lost}");
        assert_eq!(machine.entries(), whole);
    }
}

#[test]
fn the_best_runs_and_the_first_tiles_are_found_in_an_old_history() {
    let tab = Machine::with_file(RELEASES[0]).tab();
    let history = tab.history();
    let counted = history
        .iter()
        .filter(|game| game.is_unaided() && game.rules == "4x4-50");
    let best = counted
        .clone()
        .filter(|game| game.over)
        .map(|game| game.score)
        .max();
    let run = tab.best_run_of(Default::default()).unwrap();
    assert_eq!(Some(run.game.score()), best);
    let first = counted
        .filter(|game| game.peak >= 64)
        .map(|game| game.meta.started)
        .min();
    assert!(first.is_some());
    assert_eq!(tab.first_reached("4x4-50", 64), first);
}

#[test]
fn a_choice_that_b944d36_made_under_a_seed_still_holds() {
    // A bookmark begins with the hash of the attributes' rules, and their seed.
    let signature = tilecade::Seed::from("4x4-50").0 ^ tilecade::Seed::from("a").0;
    let choice = format!("{signature}|3x3-50|3x3-50");
    let machine = Machine::with(Entries::from([("tilecade:2048:choice".into(), choice)]));
    assert_eq!(
        machine
            .copy()
            .open::<Game>("seed=a")
            .game()
            .rules()
            .size
            .rows(),
        3
    );
    assert_eq!(machine.open::<Game>("seed=b").game().rules().size.rows(), 4);
}
