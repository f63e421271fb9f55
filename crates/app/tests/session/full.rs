//! Storage that is full or refuses. Play goes on, the player is told, and nothing stored is given up.

use crate::machine::{Machine, data};
use crate::snake::eat;
use tilecade::snake;
use tilecade_app::session::{Command, Event};

#[test]
fn a_full_disk_gives_up_no_game_and_a_backup_has_what_it_refused() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    for _ in 0..3 {
        tab.finish();
        tab.run(Command::NewGame);
    }
    let stored = tab.games();
    machine.fill(0);
    assert_eq!(tab.play(10), ["Full"]);
    tab.run(Command::NewGame);
    tab.import(&data("generated-4x4-utf8.vrs"));
    tab.run(Command::GoHome);
    tab.play(10);
    assert_eq!(machine.tab().games(), stored);

    let mut elsewhere = Machine::numbered(1).tab();
    elsewhere.import(&tab.backup());
    assert_eq!((elsewhere.games(), tab.games().len()), (tab.games(), 6));
}

#[test]
fn saving_resumes_when_the_player_deletes_games_and_then_nothing_is_missing() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.import(&data("generated-4x4-utf8.vrs"));
    let large = tab.id();
    tab.run(Command::GoHome);
    machine.fill(0);
    assert_eq!(tab.play(5), ["Full"]);
    tab.run(Command::NewGame);
    tab.play(5);
    assert_eq!(
        tab.run(Command::Delete(large)),
        ["Deleted", "SavingResumed"]
    );
    assert_eq!((machine.tab().games(), tab.games().len()), (tab.games(), 2));
}

#[test]
fn saving_resumes_with_the_next_move_when_the_disk_works_again() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.finish();
    tab.run(Command::NewGame);
    machine.disk().faults = u32::MAX;
    assert_eq!(tab.play(5), ["Denied"]);
    tab.run(Command::NewGame);
    tab.run(Command::BringBack);
    tab.open_daily();
    tab.run(Command::Pause);
    machine.disk().faults = 0;
    assert_eq!(tab.play(1), ["SavingResumed"]);
    assert_eq!(
        (machine.tab().saved(), tab.history().len()),
        (tab.saved(), 3)
    );
}

#[test]
fn a_game_played_while_nothing_could_be_read_keeps_its_place_against_an_unplayed_one() {
    let machine = Machine::new();
    machine.tab().run(Command::NewGame);
    machine.disk().fails_reads = true;
    let mut tab = machine.tab();
    tab.play(5);
    let played = tab.game().clone();

    machine.disk().fails_reads = false;
    tab.run(Command::Pause);
    tab.run(Command::Refresh);
    assert_eq!([tab.game(), machine.tab().game()], [&played, &played]);
}

#[test]
fn whichever_writes_fail_a_reload_opens_the_game_as_far_as_it_was_stored() {
    for faults in 0..64 {
        let machine = Machine::new();
        let mut tab = machine.tab();
        tab.run(Command::NewGame);
        machine.disk().faults = faults;
        tab.play(2);
        let reloaded = machine.tab();
        for stored in reloaded.games() {
            assert_eq!(*reloaded.game(), stored, "{faults:b}");
        }
    }
}

#[test]
fn a_game_too_large_to_store_holds_up_no_other() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    machine.fill(500);
    let events = tab.import(&data("generated-4x4-utf8.vrs"));
    assert_eq!(events, ["GameChanged", "Full"]);
    tab.run(Command::GoHome);
    tab.play(5);
    assert_eq!(machine.tab().saved(), tab.saved());
}

#[test]
fn snake_says_that_2048_has_filled_storage_and_deletes_none_of_it() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.finish();
    machine.fill(0);
    let mut snake = machine.open::<snake::Game>("walls=wrap");
    assert!(snake.run(Command::Refresh).contains(&"Full".into()));
    eat(&mut snake, 2);
    assert_eq!(machine.tab().saved(), tab.saved());
    machine.disk().quota = None;
    assert_eq!(snake.run(Command::Pause), ["SavingResumed"]);
    assert_eq!(machine.open("walls=wrap").saved(), snake.saved());
}

#[test]
fn what_could_not_be_read_is_not_written_over_and_a_backup_says_that_it_lacks_it() {
    let machine = Machine::new();
    let mut first = machine.tab();
    first.play(30);
    machine.disk().fails_reads = true;
    let mut tab = machine.tab();
    assert_eq!(tab.play(3), ["Denied"]);
    let played = tab.game().clone();
    let is_partial = |event: &Event<_>| {
        matches!(
            event,
            Event::BackupMade {
                is_whole: false,
                ..
            }
        )
    };
    assert!(tab.events_of(Command::MakeBackup).iter().any(is_partial));

    machine.disk().fails_reads = false;
    tab.run(Command::Pause);
    let reopened = machine.tab();
    let games = reopened.games();
    assert!(games.len() == 2 && games.contains(&played) && games.contains(first.game()));
    assert_eq!(reopened.best(), first.game().score());
}
