//! A backup of either version, restored into a session. `tests/data/` has files to start a corpus from.
#![no_main]

use tilecade::g2048;
use tilecade_app::g2048::{endgames, study};
use tilecade_app::session::{Command, Event, ScoreCategory, Session, Statistics};

fn restore(backup: &[u8]) -> Option<Session<g2048::Game>> {
    let mut session = tilecade_fuzz::session();
    let events = session.handle(Command::Import(backup.to_vec()));
    events
        .iter()
        .any(|event| matches!(event, Event::Restored(_)))
        .then_some(session)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some(mut session) = restore(input) else {
        return;
    };
    let history = session.history_by_category().unwrap();
    Statistics::of(&history, ScoreCategory::Unaided).average();
    for day in session.counted_days() {
        session.daily_day(day);
    }
    study::due_cards(&session);
    endgames::screen(&session);
    study::accuracies(&session).unwrap();
    for game in history {
        session.handle(Command::Resume(game.meta.id));
        session.handle(Command::FinishRace);
        session.saved().verdict();
    }
    let Some(Event::BackupMade { file, .. }) = session.handle(Command::MakeBackup).pop() else {
        panic!("no backup was made");
    };
    assert!(
        restore(file.as_bytes()).is_some(),
        "what was restored cannot be backed up"
    );
});
