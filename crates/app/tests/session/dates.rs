//! Dates, over time zones, travel, midnight and changes of the clock.

use crate::machine::{DAY, Machine, Zone};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;
use tilecade::snake::Game;
use tilecade_app::session::{Clock, Command, Day};
use tilecade_app::snake::save::Action::Tick;

const MINUTE: u64 = 60_000;

#[test]
fn each_date_follows_the_last_through_leap_years() {
    // The first of January 2024 was a Monday.
    let first = Day::at(1_704_067_200_000, 0);
    let mut days_since = 0;
    for year in 2024..=2104 {
        let february = if year % 4 == 0 && year != 2100 {
            29
        } else {
            28
        };
        for (month, length) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            for day_of_month in 1..=length {
                let day = first.plus(days_since);
                let text = format!("{year}-{month:02}-{day_of_month:02}");
                assert_eq!((day.to_string(), text.parse()), (text, Ok(day)));
                assert_eq!(day.monday(), day.plus(-(days_since % 7)));
                days_since += 1;
            }
        }
    }
}

#[test]
fn what_is_no_date_is_refused() {
    for text in [
        "",
        "2027-02-29",
        "2027-13-01",
        "2027-1",
        "2027-01-01-01",
        "99999999-01-01",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

/// From twelve hours behind UTC to fourteen ahead, in quarters of an hour.
fn any_offset() -> impl Strategy<Value = i32> {
    (-48..=56).prop_map(|quarters| 15 * quarters)
}

#[derive(Clone, Debug)]
enum Step {
    Wait(u64),
    /// Until that many seconds from midnight, either side.
    WaitForMidnight(i64),
    Fly(i32),
    SetClockBack(u64),
    PressDaily,
    Move,
    Finish,
    Reload,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => (0..30 * 60 * MINUTE).prop_map(Step::Wait),
        2 => (-2..3i64).prop_map(Step::WaitForMidnight),
        1 => any_offset().prop_map(Step::Fly),
        1 => (0..2 * DAY).prop_map(Step::SetClockBack),
        3 => Just(Step::PressDaily),
        2 => Just(Step::Move),
        3 => Just(Step::Finish),
        1 => Just(Step::Reload),
    ]
}

/// The rule, as the player would keep it on paper.
#[derive(Default)]
struct Diary {
    begun_on_their_day: BTreeSet<Day>,
    begun: BTreeSet<Day>,
    counted: BTreeSet<Day>,
}

impl Diary {
    fn note_move(&mut self, day: Day, today: Day, has_ended: bool) {
        if self.begun.insert(day) && day == today {
            self.begun_on_their_day.insert(day);
        }
        if has_ended && self.begun_on_their_day.contains(&day) && today <= day.plus(1) {
            self.counted.insert(day);
        }
    }

    fn run_up_to(&self, day: Day) -> u64 {
        let is_counted = |back: &i32| self.counted.contains(&day.plus(-back));
        (0..).take_while(is_counted).count() as u64
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(27), ..ProptestConfig::default() })]

    #[test]
    fn the_time_to_tomorrow_ends_just_as_the_date_changes(
        now in 0..3 * DAY,
        before in any_offset(),
        change in prop::sample::select(vec![-60, -30, 0, 30, 60]),
        quarters in 0..4 * 96u64,
    ) {
        let machine = Machine::new();
        let clock = &machine.clock;
        let changes_at = clock.now() + quarters * 15 * MINUTE;
        clock.1.set(Zone { before, changes_at, after: before + change });
        machine.wait(now);
        let midnight = clock.now() + clock.time_to_tomorrow();
        prop_assert_eq!(clock.day_at(midnight), clock.today().plus(1));
        for time in (clock.now()..midnight).rev().step_by(MINUTE as usize) {
            prop_assert!(clock.day_at(time) <= clock.today());
        }
    }

    #[test]
    fn a_day_counts_just_when_it_is_begun_on_its_date_and_ended_by_the_next(
        steps in prop::collection::vec(any_step(), 1..50),
    ) {
        let machine = Machine::new();
        let mut tab = machine.open::<Game>("");
        let mut diary = Diary::default();
        for step in steps {
            let clock = &machine.clock;
            let mut ticks = 0;
            match step {
                Step::Wait(time) => machine.wait(time),
                Step::WaitForMidnight(seconds) => {
                    let midnight = clock.now() + clock.time_to_tomorrow();
                    clock.0.set(midnight.saturating_add_signed(1000 * seconds));
                }
                Step::Fly(after) => clock.1.set(Zone { after, ..Zone::default() }),
                Step::SetClockBack(time) => clock.0.set(clock.now() - time),
                Step::PressDaily => _ = tab.open_daily(),
                Step::Move => ticks = 1,
                Step::Finish => ticks = 20,
                Step::Reload => {
                    tab.run(Command::Pause);
                    tab.reload();
                }
            }
            let today = machine.today();
            for _ in 0..ticks {
                let has_played = tab.run(Command::Play(Tick)).contains(&"Played".into());
                if has_played && let Some(day) = tab.saved().meta.origin.day() {
                    // No game is begun on another date than its own, unless the player has chosen it.
                    prop_assert!(day == today || diary.begun.contains(&day));
                    diary.note_move(day, today, tab.game().end().is_some());
                }
            }
            tab.run(Command::Refresh);
            prop_assert_eq!(BTreeSet::from_iter(tab.counted_days()), diary.counted.clone());
            let streak = tab.daily().streak;
            let near_today = [-1, 0, 1].map(|days| diary.run_up_to(today.plus(days)));
            let runs = diary.counted.iter().map(|&day| diary.run_up_to(day));
            let mut expected = near_today.into_iter().max().unwrap();
            if expected == 0 && diary.begun_on_their_day.contains(&today.plus(-1)) {
                expected = diary.run_up_to(today.plus(-2));
            }
            prop_assert_eq!(streak.current, expected);
            prop_assert_eq!(streak.longest, runs.max().unwrap_or(0));
        }
    }
}
