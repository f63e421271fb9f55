//! 2048's modes, as a session keeps them.

use crate::machine::{Machine, Tab, data};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::Use;
use tilecade_app::g2048::save::Action;
use tilecade_app::session::{Command, Origin, ScoreCategory, Statistics};

pub const SPRINT: &str = "mode=sprint goal=32";
const PUZZLE: &str = "board=505000 rows=2 cols=3 goal=64 max-moves=1";

pub fn run_sprint(machine: &Machine, tab: &mut Tab<Game>, milliseconds_a_move: u64) {
    while !tab.game().is_over() {
        machine.wait(milliseconds_a_move);
        tab.play(1);
    }
}

#[test]
fn power_ups_are_saved_and_followed_and_have_their_own_game_and_best() {
    let machine = Machine::new();
    let (mut tab, mut other) = (
        machine.open::<Game>("mode=power-ups"),
        machine.open::<Game>("mode=power-ups"),
    );
    tab.play(12);
    assert_eq!(tab.run(Command::Play(Action::Use(Use::Undo))), ["Played"]);
    other.run(Command::Refresh);
    assert_eq!(
        (
            other.saved(),
            machine.open::<Game>("mode=power-ups").saved()
        ),
        (tab.saved(), tab.saved())
    );
    assert!(tab.best() > 0 && !tab.game().is_assisted());
    assert_eq!((machine.tab().game().moves(), machine.tab().best()), (0, 0));
}

#[test]
fn the_clock_counts_neither_a_pause_nor_the_time_away() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("mode=sprint");
    machine.wait(9000);
    tab.play(1);
    machine.wait(1200);
    assert_eq!((tab.time(), tab.is_paused()), (Some(1200), false));
    tab.run(Command::Pause);
    machine.wait(60_000);
    tab.reload();
    assert_eq!((tab.time(), tab.is_paused()), (Some(1200), true));
    tab.run(Command::Unpause);
    machine.wait(300);
    tab.play(1);
    assert_eq!(tab.game().times(), [0, 1500]);
}

#[test]
fn the_best_run_is_the_quickest_and_comes_with_a_backup() {
    let machine = Machine::new();
    let (mut tab, mut times) = (
        machine.open::<Game>("mode=sprint goal=32 seed=a"),
        Vec::new(),
    );
    for (pace, is_best) in [(200, true), (100, true), (300, false)] {
        tab.run(Command::Restart);
        run_sprint(&machine, &mut tab, pace);
        assert_eq!(tab.holds_best(), is_best);
        times.push(tab.time().unwrap());
    }
    assert_eq!(
        Statistics::of(&tab.history(), ScoreCategory::Unaided).average(),
        Some(times[0])
    );
    let mut elsewhere = Machine::with([].into()).open::<Game>(SPRINT);
    elsewhere.import(&tab.backup());
    assert_eq!(
        (elsewhere.best_time(), elsewhere.history().len()),
        (Some(times[1]), 3)
    );
}

#[test]
fn a_puzzle_tells_of_a_win_or_a_failure_and_starts_again_and_counts_toward_nothing() {
    let mut tab = Machine::new().open::<Game>(PUZZLE);
    let start = *tab.game().board();
    assert_eq!(
        tab.run(Command::Play(Action::Move(Direction::Down))),
        ["Played", "Ended"]
    );
    tab.run(Command::NewGame);
    assert_eq!(
        (tab.game().board(), &tab.saved().meta.origin),
        (&start, &Origin::Puzzle)
    );
    assert_eq!(
        tab.run(Command::Play(Action::Move(Direction::Left))),
        ["Played", "Won"]
    );
    tab.reload();
    assert!(tab.game().is_won());
    assert_eq!(
        (
            tab.best(),
            Statistics::of(&tab.history(), ScoreCategory::Unaided).wins
        ),
        (0, 0)
    );
}

#[test]
fn version_2_storage_and_backups_open_whole() {
    let mut restored = Machine::new().tab();
    restored.import(&data("v2/backup-2048.json"));
    for tab in [Machine::with_file("v2/storage-2048.json").tab(), restored] {
        let describe = |id| {
            let saved = tab.find(id).unwrap();
            let rival = saved
                .meta
                .origin
                .rival()
                .map_or(0, |rival| rival.game::<Game>().unwrap().score());
            let (game, time) = (&saved.game, saved.game.time().unwrap_or(0));
            format!(
                "{} {} {} {time} {rival}\n",
                saved.summary().rules,
                game.moves(),
                game.score()
            )
        };
        let games: String = tab
            .history()
            .iter()
            .map(|game| describe(game.meta.id))
            .collect();
        assert_eq!(games, data("v2/games-2048.txt"));
    }
}
