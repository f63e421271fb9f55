//! Snake in the shared session.

use crate::machine::{Machine, Tab, data};
use tilecade::Direction;
use tilecade::session::options::Params;
use tilecade::session::{Command, Ledger, Statistics};
use tilecade::snake::kept::Action::{Steer, Tick, Turn};
use tilecade::snake::{Game, Rules, record};

/// For walls that wrap.
pub fn eat(tab: &mut Tab<Game>, level: usize) {
    for _ in 0..1000 {
        if tab.game().level() == level {
            return;
        }
        let is_in_row = tab.game().head().row == tab.game().food().unwrap().row;
        tab.run(Command::Play(Turn(if is_in_row { Direction::Left } else { Direction::Down })));
        tab.run(Command::Play(Tick));
    }
    panic!("it did not reach the food");
}

#[test]
fn each_food_is_saved_as_a_bare_record_and_the_ticks_between_wait_for_a_pause() {
    let machine = Machine::new();
    let mut tab = machine.open("walls=wrap");
    eat(&mut tab, 2);
    let fed = tab.saved().clone();
    assert_eq!(machine.entries()["tilecade:snake:game:41x61-wrap-10"], record::write(tab.game()));
    tab.run(Command::Play(Tick));
    assert_eq!((machine.open("walls=wrap").saved(), tab.best()), (&fed, 106));
    tab.run(Command::Pause);
    assert_eq!(machine.open("walls=wrap").saved(), tab.saved());
}

#[test]
fn a_finished_game_goes_to_the_history_and_its_statistics() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("");
    let last = (0..100).map(|_| tab.run(Command::Play(Tick))).find(|events| events.len() > 1);
    assert_eq!(
        (last.unwrap().concat(), tab.run(Command::Play(Tick)).concat()),
        ("PlayedEnded".into(), "Blocked".into())
    );
    let dead = machine.open::<Game>("").saved().clone();
    assert_eq!(tab.run(Command::NewGame), ["Swapped"]);
    assert_eq!((tab.find(dead.facts.id), dead.game.end().is_some()), (Ok(dead), true));
    assert_eq!(Statistics::of(&tab.history(), Ledger::Unaided).finished.len(), 1);
}

#[test]
fn a_game_brought_back_under_other_rules_survives_a_reload() {
    let mut tab = Machine::new().open("walls=wrap");
    eat(&mut tab, 1);
    let fed = tab.saved().clone();
    tab.run(Command::NewGame);
    tab.run(Command::Choose(Rules::from_name("41x61-wrap-16").unwrap()));
    tab.run(Command::BringBack);
    tab.reload();
    assert_eq!(*tab.saved(), fed);
}

#[test]
fn a_record_of_842bb81_opens_and_keeps_its_identity_when_played_on() {
    let machine = Machine::with(serde_json::from_str(&data("v1/842bb81/storage.json")).unwrap());
    let mut tab = machine.open::<Game>("");
    let id = tab.id();
    assert_eq!((tab.game().rules().name(), tab.game().score(), tab.best()), ("21x21-wrap-16".into(), 340, 340));
    eat(&mut tab, 5);
    tab.reload();
    assert!(tab.id() == id && tab.history().len() == 2 && tab.saved().facts.started > 0);
}

#[test]
fn a_link_opens_beside_and_sets_no_best() {
    let mut friend = Machine::new().open("walls=wrap");
    eat(&mut friend, 2);
    let mut tab = Machine::new().open::<Game>("walls=wrap");
    tab.import(&format!("https://example.org/snake.html#{}", record::write(friend.game())));
    assert_eq!((tab.game(), tab.slot().is_own(), tab.best()), (friend.game(), false, 0));
}

#[test]
fn a_player_may_set_off_backward_but_a_program_may_not() {
    let mut tab = Machine::new().open::<Game>("");
    let start = tab.game().head();
    assert_eq!(tab.run(Command::Play(Turn(Direction::Right))), ["Blocked"]);
    assert_eq!(tab.run(Command::Play(Steer(Direction::Right))), ["Played"]);
    tab.run(Command::Play(Tick));
    assert_eq!(tab.run(Command::Play(Steer(Direction::Left))), ["Blocked"]);
    tab.run(Command::Pause);
    let played = tab.game().clone();
    tab.reload();
    assert_eq!((tab.game(), played.head().col), (&played, start.col + 1));
    assert_eq!(played.rewound().tick_like(&played).map(|diff| diff.head), Some(played.head()));
}
