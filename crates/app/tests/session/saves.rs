//! What is saved as a game is played, and what becomes of a save that is damaged.

use crate::machine::{Machine, config};
use tilecade::g2048::modes::power_ups::Use;
use tilecade::g2048::{Fours, Game};
use tilecade::{Cell, Seed};
use tilecade_app::g2048::save::Action;
use tilecade_app::session::{Command, Game as _, Session, Stop};

#[test]
fn a_reload_keeps_the_game_its_redo_and_its_message() {
    let mut tab = Machine::new().open::<Game>("board=aa00000000000000");
    let steps: [fn(&mut _) -> Vec<String>; 6] = [
        |tab: &mut crate::machine::Tab<Game>| tab.play(1),
        |tab| tab.run(Command::CloseResult),
        |tab| tab.finish(),
        |tab| tab.run(Command::CloseResult),
        |tab| tab.run(Command::CloseResult),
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
        ("ResultClosed", false),
        ("Ended", true),
        ("ResultClosed", false),
        ("", false),
        ("Played", false),
    ];
    assert_eq!(
        seen,
        expected.map(|(events, shows)| (events.to_owned(), shows))
    );
}

#[test]
fn a_move_writes_little_and_a_start_reads_little_however_much_is_stored() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("rows=8 cols=8");
    let mut records = Vec::new();
    for _ in 0..250 {
        tab.play(4);
        records.push(machine.entries()[&machine.keys_with("record:")[0]].clone());
        assert!(machine.entries()[&machine.keys_with("header:")[0]].len() <= 520);
    }
    records.dedup();
    assert_eq!(records.len(), 3);
    assert_eq!(machine.open("rows=8 cols=8").saved(), tab.saved());

    for _ in 0..1_000 {
        tab.run(Command::NewGame);
        tab.play(2);
    }
    machine.disk().bytes_read = 0;
    machine.open::<Game>("rows=8 cols=8");
    let disk = machine.disk();
    assert!(disk.bytes_read < disk.used() / 20, "{}", disk.bytes_read);
}

#[test]
fn a_tab_that_closes_loses_no_move_wherever_the_database_has_got_to() {
    for steps in 0..4 {
        let machine = Machine::new();
        let mut tab = machine.tab();
        tab.play(5);
        tab.play_unanswered(1);
        (0..steps).for_each(|_| _ = tab.connection.get_mut().step());
        tab.play_unanswered(1);
        tab.connection.borrow().leave_unsaved();
        let played = tab.saved().clone();
        tab.reload();
        assert_eq!((tab.saved(), tab.history().len()), (&played, 1));
        assert_eq!((tab.game().moves(), tab.best()), (7, played.game.score()));
        assert_eq!(machine.disk().local.len(), 0);
    }
}

#[test]
fn a_loss_of_power_costs_only_the_move_that_was_being_written() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(30);
    tab.play_unanswered(1);
    assert_eq!(machine.tab().game().moves(), 30);
}

#[test]
fn a_damaged_save_is_kept_aside_and_told_of_once() {
    type Damage = fn(&str) -> String;
    let damages: [(&str, Damage, usize); 6] = [
        ("record:", |text| text[..text.len() - 5].into(), 0),
        ("record:", |text| text.replacen("1|", "3|", 1), 0),
        ("record:", |text| text.replace("|1|", "|2|"), 0),
        ("header:", |text| text.replace("drul", "dr?l"), 3),
        ("header:", |text| text[..text.len() - 2].into(), 1),
        (":slot:", |_| "torn".into(), 0),
    ];
    for (part, damage, moves) in damages {
        // Passing the best writes a game whole. Here that does not happen.
        let machine = Machine::with([("tilecade:2048:best:4x4-50".into(), "99999".into())].into());
        machine.tab().play(20);
        let key = &machine.keys_with(part)[0];
        let damaged = damage(&machine.entries()[key]);
        machine.disk().database.insert(key.clone(), damaged.clone());
        let mut tab = machine.tab();
        assert_eq!(
            tab.run(Command::Refresh),
            ["Unreadable", "Refreshed"],
            "{damaged}"
        );
        assert_eq!(tab.game().moves(), moves, "{damaged}");
        assert!(machine.entries()[&machine.keys_with(":unreadable:")[0]].contains(&damaged));
        assert_eq!(machine.tab().run(Command::Refresh), ["Refreshed"]);
    }
}

#[test]
fn play_goes_on_without_storage_and_only_denial_is_remarked_on() {
    let denied = Machine::new();
    denied.disk().faults = u32::MAX;
    denied.disk().fails_reads = true;
    let mut unasked = Machine::new().tab();
    unasked.session = Session::resume(Machine::new().platform(), config("").0);
    for (mut tab, remarks) in [(unasked, vec![]), (denied.tab(), vec!["Denied"])] {
        assert_eq!(tab.play(20), remarks);
        assert_eq!(tab.may_inherit(), !remarks.is_empty());
        let played = tab.saved().clone();
        tab.run(Command::NewGame);
        tab.run(Command::BringBack);
        let again = Session::<Game>::resume(tab.platform().clone(), config("").0);
        assert_eq!((again.saved(), tab.history().len()), (&played, 1));
    }
}

#[test]
fn an_ended_game_is_offered_back_only_if_it_could_be_undone() {
    for (attributes, is_offered) in [
        ("rows=2 cols=2", true),
        ("mode=sprint rows=3 cols=3 goal=512", false),
    ] {
        let mut tab = Machine::new().open::<Game>(attributes);
        tab.finish();
        assert!(tab.game().is_over());
        let events = tab.run(Command::NewGame);
        assert_eq!(
            events.contains(&"Archived".into()),
            is_offered,
            "{attributes}"
        );
    }
    let mut tab = Machine::new().open::<Game>("mode=sprint");
    tab.play(3);
    assert!(tab.run(Command::NewGame).contains(&"Archived".into()));
}

#[test]
fn a_game_with_a_score_or_a_used_power_up_is_kept_though_it_has_no_move() {
    let mut tab = Machine::new().open::<Game>("mode=power-ups board=120000000");
    let swap = Use::Swap(Cell::new(0, 0), Cell::new(0, 1));
    tab.run(Command::Play(Action::Use(swap)));
    tab.run(Command::NewGame);
    assert_eq!(tab.history().len(), 1);

    let board = "2 4 . / . . . / . . .".parse().unwrap();
    let game = Game::from_position(board, 100, Fours::Half, Seed(1)).unwrap();
    tab.run(Command::ImportInPlace(game.write().into()));
    tab.run(Command::NewGame);
    assert_eq!(tab.history().len(), 2);
}

#[test]
fn past_games_leave_memory_when_the_game_changes_and_those_in_progress_stay() {
    let mut tab = Machine::new().tab();
    tab.play(3);
    let past = tab.id();
    tab.run(Command::NewGame);
    tab.play(3);
    let in_progress = tab.id();
    tab.reload();
    tab.find(past).unwrap();
    assert!(tab.session.find(past).is_ok());
    tab.open_daily();
    assert!(matches!(tab.session.find(past), Err(Stop::Unread)));
    assert!(tab.session.find(in_progress).is_ok());
}

#[test]
fn the_database_is_woken_only_while_there_is_something_to_ask() {
    let mut tab = Machine::new().tab();
    tab.play(1);
    assert!(!tab.platform().store.has_request());
    tab.play_unanswered(1);
    assert!(tab.platform().store.has_request());
}
