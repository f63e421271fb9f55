//! What release b944d36 stored and sent, and what format version 3 stores.

use crate::machine::{Machine, Tab, data};
use std::collections::BTreeMap;
use tilecade::{g2048, snake};
use tilecade_app::session::{Command, Game, NextStep, Summary};

fn stored() -> Machine {
    Machine::with_file("v2/b944d36/storage.json")
}

/// Each link of that kind, with the score of its game.
fn links(game: &str, kind: &str) -> Vec<(u64, String)> {
    let read = |line: &str| {
        let (score, link) = line
            .strip_prefix(&format!("{game} {kind} "))?
            .split_once(' ')?;
        Some((score.parse().unwrap(), link.to_owned()))
    };
    let links: Vec<_> = data("v2/b944d36/links.txt")
        .lines()
        .filter_map(read)
        .collect();
    assert!(!links.is_empty());
    links
}

fn entries_of(backup: &str) -> BTreeMap<String, String> {
    let backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    serde_json::from_value(backup["entries"].clone()).unwrap()
}

#[test]
fn its_storage_and_its_backup_open_whole() {
    let backup = data("v2/b944d36/backup.json");
    let restored = Machine::new();
    restored.tab().import(&backup);
    for machine in [stored(), restored] {
        // A backup holds every game replayed and written again, with the bests, cards and settings.
        let mut entries = entries_of(&machine.tab().backup());
        // That release found these in the history, but for a sprint's best run.
        let is_derived =
            |key: &str| key.contains(":first:") || key.contains(":run:") && !key.contains("sprint");
        entries.retain(|key, _| !is_derived(key));
        assert_eq!(entries, entries_of(&backup));
        assert_eq!(
            (machine.tab().game().moves(), machine.tab().history().len()),
            (25, 8)
        );
        let snake = machine.open::<snake::Game>("");
        assert_eq!(
            (
                snake.game().score(),
                snake.history().len(),
                snake.daily().streak.current
            ),
            (3, 4, 1)
        );
    }
}

#[test]
fn its_races_go_on_from_their_links_and_can_be_answered() {
    let mut tab = stored().tab();
    let is_race = |game: &&Summary| game.meta.origin.rival().is_some();
    let history = tab.history();
    for race in history.iter().filter(is_race) {
        let rival: g2048::Game = tab
            .find(race.meta.id)
            .unwrap()
            .meta
            .origin
            .rival()
            .unwrap()
            .game()
            .unwrap();
        if !race.over {
            tab.run(Command::OpenLink(format!("#race.{}", rival.write())));
            assert_eq!((tab.id(), tab.game().moves()), (race.meta.id, 7));
        }
        tab.run(Command::Resume(race.meta.id));
        tab.finish();
        let mut stranger = Machine::new().tab();
        stranger.import(&tab.link());
        let scores = format!(
            "Challenger: {}. Responder: {}.",
            rival.score(),
            tab.game().score()
        );
        assert!(stranger.verdict().unwrap().ends_with(&scores));
    }
    assert_eq!(history.iter().filter(is_race).count(), 3);
}

fn check_links<G: Game>(tab: &mut Tab<G>) {
    for (score, link) in links(G::ID, "game") {
        tab.run(Command::OpenLink(link));
        assert_eq!(tab.game().progress().score, score);
    }
    for (score, link) in links(G::ID, "challenge") {
        tab.run(Command::OpenLink(link));
        let rival = tab.saved().meta.origin.rival().unwrap();
        assert_eq!(
            (
                rival.result::<G>().unwrap().score,
                tab.game().progress().moves
            ),
            (score, 0)
        );
    }
    for (score, link) in links(G::ID, "reply") {
        tab.run(Command::OpenLink(link));
        assert_eq!(
            (tab.game().progress().score, tab.next_step()),
            (score, NextStep::Rematch)
        );
        let verdict = tab.verdict().unwrap();
        assert!(
            verdict.starts_with("Responder: ") && verdict.ends_with("names no winner."),
            "{verdict}"
        );
    }
}

#[test]
fn its_links_open_and_its_replies_claim_no_winner_whatever_is_stored() {
    for machine in [Machine::new(), stored()] {
        check_links(&mut machine.tab());
        check_links(&mut machine.open::<snake::Game>(""));
    }
}

#[test]
fn the_database_of_version_3_opens_whole_with_what_a_closing_tab_left() {
    let backup = data("v3/backup.json");
    let stored = Machine::new();
    stored.disk().database = serde_json::from_str(&data("v3/database.json")).unwrap();
    let restored = Machine::new();
    restored.tab().import(&backup);
    for machine in [&stored, &restored] {
        let mut tab = machine.tab();
        assert_eq!(entries_of(&tab.backup()), entries_of(&backup));
        assert_eq!((tab.game().moves(), tab.game().line().len()), (39, 40));
        assert_eq!(tab.games().len(), 11);
        assert_eq!(tab.first_reached("4x4-50", 64), Some(1_798_210_800_000));
    }

    stored.disk().local = serde_json::from_str(&data("v3/unsaved.json")).unwrap();
    let tab = stored.tab();
    assert_eq!(
        (tab.game().moves(), tab.best(), tab.games().len()),
        (42, 416, 11)
    );
}
