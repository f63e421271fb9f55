use crate::machine::{DAY, Machine};
use tilecade::Seed;
use tilecade::g2048::{Game, Rules};
use tilecade_app::session::{Command, Day};

#[test]
fn a_day_counts_once_by_its_first_ending() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.run(Command::OpenDaily);
    assert_eq!(
        *tab.game(),
        Game::new(Rules::default(), Seed::from("daily-2026-12-25"))
    );
    assert!(!tab.daily().has_begun_today);
    tab.play(3);
    assert!(
        tab.daily().has_begun_today
            && !tab.daily().has_finished_today
            && tab.daily().result.is_none()
    );
    tab.finish();
    let first = tab.saved().summary();
    tab.undo();
    tab.finish();
    tab.run(Command::GoHome);
    let daily = tab.daily();
    assert_eq!(
        (
            daily.result,
            daily.streak,
            daily.has_finished_today,
            daily.is_late
        ),
        (Some(first), 1, true, false)
    );

    // The streak lives through the next day, and no longer.
    let streaks = [1, 2].map(|_| {
        machine.wait(DAY);
        (tab.daily().streak, tab.daily().days_finished)
    });
    assert_eq!(streaks, [(1, 1), (0, 1)]);
}

#[test]
fn a_game_finished_after_midnight_has_its_own_date_and_result() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.run(Command::OpenDaily);
    tab.play(5);
    machine.wait(DAY / 2 + 3 * 60_000);
    tab.reload();
    tab.finish();
    let daily = tab.daily();
    assert_eq!(
        (daily.day, daily.result, daily.streak),
        (Day("2026-12-25".into()), Some(tab.saved().summary()), 1)
    );
    tab.run(Command::OpenDaily);
    tab.finish();
    assert_eq!(tab.daily().streak, 2);
}

#[test]
fn a_game_begun_or_ended_late_mends_no_streak() {
    for (moves_on_its_day, days_later) in [(0, 1), (5, 2)] {
        let machine = Machine::new();
        let mut tab = machine.tab();
        tab.run(Command::OpenDaily);
        tab.play(moves_on_its_day);
        machine.wait(days_later * DAY);
        tab.finish();
        let daily = tab.daily();
        assert_eq!(
            (
                daily.is_late,
                daily.result.is_some(),
                daily.streak,
                daily.days_finished
            ),
            (true, true, 0, 0)
        );
    }
}

#[test]
fn a_daily_game_is_late_only_once_it_has_ended_without_counting() {
    for days in [0, 2] {
        let machine = Machine::new();
        let mut tab = machine.tab();
        tab.run(Command::OpenDaily);
        tab.play(1);
        machine.wait(days * DAY);
        assert!(!tab.daily().is_late);
        tab.finish();
        assert_eq!(tab.daily().is_late, days > 1);
    }
}
