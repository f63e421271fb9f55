//! A backup, restored into a session. `tests/data/v1/` has files to start a corpus from.
#![no_main]

use std::rc::Rc;
use tilecade::session::options::Attributes;
use tilecade::session::{
    Clock, Command, Config, Day, Event, Ledger, Session, Statistics, Store, World,
};
use tilecade::{Seed, g2048, games};

struct Stopped;

impl Clock for Stopped {
    fn now(&self) -> u64 {
        1
    }

    fn uptime(&self) -> u64 {
        0
    }

    fn day(&self, _: u64, days_before: usize) -> Day {
        Day(format!("day {days_before}"))
    }
}

fn restore(backup: &[u8]) -> Option<Session<g2048::Game>> {
    let (store, tab) = (
        Rc::new(Store::new(None, None)),
        Rc::new(Store::new(None, None)),
    );
    let world = World {
        store,
        tab,
        clock: Rc::new(Stopped),
        seeds: Rc::new(|| Seed(1)),
        games: games::ALL,
        is_phone: false,
        is_upright: false,
        evicts: false,
    };
    let mut session = Session::resume(world, Config::read(&mut Attributes::new(&|_| None)));
    let events = session.handle(Command::Import(backup.to_vec()));
    events
        .iter()
        .any(|event| matches!(event, Event::Restored(_)))
        .then_some(session)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(session) = restore(input) else {
        return;
    };
    Statistics::of(&session.history(), Ledger::Unaided).average();
    session.daily();
    assert!(
        restore(session.backup().as_bytes()).is_some(),
        "what was restored cannot be backed up"
    );
});
