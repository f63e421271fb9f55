//! The history: only the player deletes a game.

use crate::machine::{DAY, Machine, names};
use tilecade::g2048::Game;
use tilecade::{Direction, snake};
use tilecade_app::g2048::save::Action::Move;
use tilecade_app::session::{Clock, Command, Opponent};

#[test]
fn a_keen_player_still_has_every_game_after_449_days() {
    let machine = Machine::new();
    for _ in 0..449 {
        let mut tab = machine.open::<Game>("rows=3 cols=3");
        for _ in 0..3 {
            tab.run(Command::NewGame);
            tab.finish();
        }
        tab.run(Command::Race(tab.game().clone(), Opponent::Friend));
        tab.play(10);
        let mut sprints = machine.open::<Game>("mode=sprint");
        let mut snake = machine.open::<snake::Game>("");
        for _ in 0..2 {
            sprints.run(Command::NewGame);
            sprints.play(10);
        }
        for _ in 0..3 {
            snake.run(Command::NewGame);
            snake.run(Command::Play(tilecade_app::snake::save::Action::Tick));
        }
        snake.run(Command::Pause);
        machine.wait(DAY);
    }
    assert_eq!(machine.tab().games().len(), 449 * 6);
    assert_eq!(machine.open::<snake::Game>("").games().len(), 449 * 3);
}

#[test]
fn a_tile_is_dated_by_the_day_that_it_was_made_and_keeps_that_date() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("board=aa00000000000000");
    let began = machine.clock.now();
    tab.run(Command::Play(Move(Direction::Down)));
    machine.wait(15 * DAY);
    tab.run(Command::Play(Move(Direction::Left)));
    let id = tab.id();
    tab.run(Command::NewGame);
    tab.run(Command::Delete(id));
    tab.reload();
    let mut elsewhere = Machine::numbered(1).tab();
    elsewhere.import(&tab.backup());
    for tab in [tab, elsewhere] {
        let firsts = [64, 1024, 2048, 4096].map(|tile| tab.first_reached("4x4-50", tile));
        assert_eq!(
            firsts,
            [Some(began), Some(began), Some(began + 15 * DAY), None]
        );
    }
}

#[test]
fn undo_brings_back_every_game_that_was_deleted() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    for moves in 1..4 {
        tab.play(moves);
        tab.run(Command::NewGame);
    }
    let before = machine.entries();
    for game in &tab.history()[..2] {
        assert_eq!(tab.run(Command::Delete(game.meta.id)), ["Deleted"]);
    }
    assert_eq!(machine.tab().history().len(), 1);
    assert_eq!(tab.run(Command::UndeleteSince(0)), ["Undeleted"]);
    assert_eq!(machine.entries(), before);
}

#[test]
fn undo_brings_back_a_deletion_that_still_waits_and_nothing_earlier() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    for moves in 1..6 {
        tab.play(moves);
        tab.run(Command::NewGame);
    }
    tab.reload();
    let ids: Vec<u64> = tab.history().iter().map(|game| game.meta.id).collect();
    tab.run(Command::Delete(ids[0]));
    let before = machine.entries();
    let first = tab.deletions();

    tab.run(Command::Delete(ids[1]));
    tab.session.handle(Command::Delete(ids[2]));
    assert!(tab.is_waiting());
    // Undo is pressed twice.
    tab.session.handle(Command::UndeleteSince(first));
    tab.session.handle(Command::UndeleteSince(first));
    assert_eq!(names(tab.settle()), ["Deleted", "Undeleted", "Undeleted"]);
    assert_eq!(machine.entries(), before);
}
