//! Tabs that share what is stored.

use crate::machine::{Machine, Tab, names};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_app::g2048::save::Action;
use tilecade_app::g2048::variant::Variant;
use tilecade_app::session::{Command, Help, ScoreCategory, Slot};

const SPRINT: &str = "mode=sprint";

#[test]
fn a_tab_follows_another() {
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
fn a_tab_follows_across_a_rewritten_save_and_a_changed_line() {
    let machine = Machine::new();
    let [mut one, mut other] = [(); 2].map(|()| machine.open::<Game>("rows=8 cols=8"));
    for undos in [0, 70, 3] {
        (0..undos).for_each(|_| drop(one.undo()));
        one.run(Command::Play(Action::Move(Direction::Up)));
        one.play(500);
        other.run(Command::Refresh);
        assert!(
            other.saved() == one.saved() && other.saved() == machine.open("rows=8 cols=8").saved()
        );
    }
}

fn move_unanswered(tab: &mut Tab<Game>, direction: Direction) {
    let events = names(tab.session.handle(Command::Play(Action::Move(direction))));
    assert_eq!(events, ["Played"]);
}

#[test]
fn moves_made_in_two_tabs_at_once_leave_both_games() {
    let machine = Machine::new();
    let mut one = machine.open::<Game>("rows=8 cols=8");
    one.play(5);
    let mut other = machine.open::<Game>("rows=8 cols=8");
    move_unanswered(&mut one, Direction::Up);
    move_unanswered(&mut other, Direction::Down);
    assert_eq!(names(one.settle()), [""; 0]);
    assert_eq!(names(other.settle()), ["WentApart"]);
    assert_eq!(*other.slot(), Slot::Beside);
    for _ in 0..19 {
        one.play_unanswered(1);
        other.play_unanswered(1);
        one.settle();
        other.settle();
    }
    let played = [one.game().clone(), other.game().clone()];
    other.reload();
    let games = other.games();
    assert!(games.len() == 2 && played.iter().all(|game| games.contains(game)));
    assert_eq!(
        (other.game(), games[0].moves(), games[1].moves()),
        (&played[1], 25, 25)
    );
}

#[test]
fn a_move_that_a_closing_tab_left_does_not_take_over_another_tabs_game() {
    let machine = Machine::new();
    let mut one = machine.open::<Game>("rows=8 cols=8");
    one.play(5);
    let mut closing = machine.open::<Game>("rows=8 cols=8");
    move_unanswered(&mut one, Direction::Up);
    move_unanswered(&mut closing, Direction::Down);
    closing.connection.borrow().leave_unsaved();
    one.settle();
    one.connection.get_mut().take_in();
    assert_eq!(names(one.settle()), [""; 0]);
    one.play(3);
    let games = machine.tab().games();
    assert!(games.len() == 2 && games.contains(one.game()) && games.contains(closing.game()));
}

#[test]
fn the_same_move_in_two_tabs_is_one_game_and_help_taken_meanwhile_is_kept() {
    let machine = Machine::new();
    let mut one = machine.tab();
    one.play(5);
    let mut other = machine.tab();
    one.play_unanswered(2);
    other.play_unanswered(1);
    other.session.handle(Command::TakeHelp(Help::Hint));
    one.settle();
    other.settle();
    one.settle();
    assert_eq!((one.saved(), one.history().len()), (other.saved(), 1));
    assert!(one.game().is_assisted() && one.game().moves() == 7);
}

#[test]
fn a_sprints_time_is_the_time_that_passed_whichever_tab_played() {
    let machine = Machine::new();
    let mut tabs = [(); 2].map(|()| machine.open::<Game>(SPRINT));
    for turn in 0..20 {
        machine.wait(500);
        tabs[turn % 2].play(1);
    }
    machine.wait(300);
    tabs[0].settle();
    assert_eq!(tabs.each_ref().map(|tab| tab.time()), [Some(9_800); 2]);
    assert_eq!(machine.open::<Game>(SPRINT).time(), Some(9_800));

    tabs[0].run(Command::Pause);
    tabs[1].settle();
    machine.wait(5_000);
    assert!(
        tabs.iter()
            .all(|tab| tab.is_paused() && tab.time() == Some(9_800))
    );
}

#[test]
fn a_pause_in_one_tab_just_after_a_move_in_another_makes_no_second_game() {
    let machine = Machine::new();
    let mut one = machine.open::<Game>(SPRINT);
    one.play(3);
    let mut other = machine.open::<Game>(SPRINT);
    machine.wait(500);
    one.play(1);
    machine.wait(10);
    other.session.handle(Command::Pause);
    other.settle();
    assert_eq!((other.game().moves(), other.history().len()), (4, 1));
}

#[test]
fn a_clock_that_a_crash_left_running_has_not_run_all_night() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>(SPRINT);
    tab.play(1);
    machine.wait(700);
    tab.play(1);
    machine.wait(crate::machine::DAY);
    let tab = machine.open::<Game>(SPRINT);
    assert_eq!((tab.time(), tab.is_paused()), (Some(700), true));
}

#[test]
fn the_history_follows_another_tab() {
    let machine = Machine::new();
    let [mut one, other] = [machine.tab(), machine.tab()];
    assert_eq!(other.history(), []);
    for _ in 0..3 {
        one.play(3);
        one.run(Command::NewGame);
    }
    one.run(Command::Delete(one.history()[0].meta.id));
    assert_eq!((other.history(), other.history().len()), (one.history(), 2));
}

#[test]
fn a_game_deleted_in_one_tab_while_another_plays_on_in_it_is_kept() {
    let machine = Machine::new();
    let mut one = machine.tab();
    one.open_daily();
    one.play(5);
    let mut other = machine.tab();
    other.run(Command::GoHome);
    other.run(Command::Delete(one.id()));
    one.play(1);
    assert_eq!(machine.tab().games(), [one.game().clone()]);
}

#[test]
fn a_tab_that_could_not_save_keeps_its_moves_beside_those_of_one_that_could() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(5);
    let mut other = machine.tab();
    machine.disk().faults = u32::MAX;
    tab.play(30);
    let unsaved = tab.game().clone();
    machine.disk().faults = 0;
    other.run(Command::Play(Action::Move(Direction::Up)));
    assert_eq!(tab.run(Command::Pause), ["WentApart", "SavingResumed"]);
    let reopened = machine.tab();
    assert_eq!((reopened.saved(), tab.game()), (other.saved(), &unsaved));
    assert!(reopened.games().contains(&unsaved));
    let best = reopened.best_of(Variant::default(), ScoreCategory::Unaided);
    assert_eq!(best, unsaved.score());
}

#[test]
fn a_setting_that_could_not_be_saved_gives_way_to_a_later_one() {
    let machine = Machine::new();
    let [mut one, mut other] = [machine.tab(), machine.tab()];
    let set = |value: &str| Command::Set {
        name: "theme".into(),
        value: value.into(),
    };
    machine.disk().faults = u32::MAX;
    one.run(set("dark"));
    machine.disk().faults = 0;
    other.run(set("contrast"));
    one.run(Command::Pause);
    assert_eq!(machine.entries()["setting:theme"], "contrast");
}

#[test]
fn a_new_game_beside_counts_and_leaves_every_other_tab_its_game() {
    let machine = Machine::new();
    let mut one = machine.tab();
    one.play(3);
    let own = one.game().clone();
    let mut other = machine.tab();
    assert_eq!(other.run(Command::NewGameBeside(None)), ["GameChanged"]);
    other.play(20);
    assert_eq!(other.best(), other.game().score());

    one.run(Command::Refresh);
    assert_eq!(one.game(), &own);
    assert_eq!(machine.tab().game(), &own);
    assert!(one.games().contains(other.game()));
    other.run(Command::GoHome);
    assert_eq!(other.game(), &own);
}

#[test]
fn a_tab_that_has_missed_a_broadcast_catches_up_when_it_reads_again() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(3);
    let elsewhere = machine.copy();
    let mut other = elsewhere.tab();
    other.play(2);
    machine.disk().database = elsewhere.entries();
    tab.platform().store.read_all_again();
    tab.settle();
    assert_eq!(tab.game(), other.game());
}

#[test]
fn a_tab_hears_of_a_write_to_what_it_is_still_reading() {
    let machine = Machine::new();
    let mut writer = machine.tab();
    let mut reader = machine.tab();
    assert!(reader.session.history().is_err());
    // The read is sent and carried out, and its answer is yet to come.
    for _ in 0..2 {
        assert!(reader.connection.get_mut().step());
    }
    writer.run(Command::NewGameBeside(None));
    writer.play(3);
    reader.settle();
    assert_eq!(reader.history().len(), 1);
}
