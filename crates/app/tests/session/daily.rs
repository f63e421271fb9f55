//! The daily game: its list, its results, its streak, and its rolling over.

use crate::machine::{DAY, Machine, Tab, data, solution};
use std::collections::HashSet;
use tilecade::g2048::formats::record;
use tilecade::g2048::{Fours, Game};
use tilecade::{Direction, Seed, snake};
use tilecade_app::g2048::save::Action;
use tilecade_app::session::daily::Streak;
use tilecade_app::session::{Command, Day, Game as _, Help, Opponent, Origin, Slot};
use tilecade_app::snake::save::Action::Tick;
use tilecade_coach::endgame::is_endgame;

fn day(number: i32) -> Day {
    Day::NUMBER_ONE.plus(number - 1)
}

/// A machine at noon on the day with that number, and a tab that has that day's game.
fn on_day(number: u64) -> (Machine, Tab<Game>) {
    let machine = Machine::new();
    machine.set_time(number, 12.0);
    let mut tab = machine.tab();
    tab.open_daily();
    (machine, tab)
}

/// The moves, the tries, the stars, and whether it had help.
fn result(tab: &Tab<Game>, number: i32) -> Option<(u64, u64, u8, bool)> {
    let result = tab.daily_day(day(number)).result?;
    let game = result.game;
    Some((game.moves, result.tries, result.stars?, game.assisted))
}

fn streak(tab: &mut Tab<Game>) -> (u64, u64) {
    tab.run(Command::Refresh);
    let Streak { current, longest } = tab.daily().streak;
    (current, longest)
}

fn play(tab: &mut Tab<Game>, moves: &[Direction]) {
    for &direction in moves {
        tab.run(Command::Play(Action::Move(direction)));
    }
}

#[test]
fn the_list_is_frozen() {
    let mut whole_list = String::new();
    for number in 1..=1092 {
        let start = record::write(&Game::daily(day(number)));
        let par = Game::daily_par(day(number)).unwrap();
        whole_list += &format!("{start} {par}\n");
    }
    assert_eq!(Seed::from(&*whole_list).0, 4_167_590_158_901_638_453);

    for line in data("golden-daily.txt").lines().skip(1) {
        let [number, par, start, _] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let day = day(number.parse().unwrap());
        let mut game = Game::daily(day);
        assert_eq!(record::write(&game), start);
        assert_eq!(Game::daily_par(day), par.parse().ok());
        solution(day).into_iter().for_each(|way| _ = game.play(way));
        assert!(game.is_won() && game.moves() <= par.parse().unwrap());
    }
}

#[test]
fn each_day_is_another_endgame_whose_goal_rises_through_the_week_until_the_list_repeats() {
    assert_eq!(day(1).to_string(), "2026-12-28");
    let mut boards = HashSet::new();
    for number in 1..=1092 {
        let game = Game::daily(day(number));
        let goal = [256, 512, 1024, 2048, 2048, 4096, 4096][(number as usize - 1) % 7];
        assert_eq!(game.mode_config().goal().unwrap().value(), goal);
        assert!(is_endgame(&game) && !game.is_over() && game.rules().fours == Fours::Tenth);
        assert!((40..=80).contains(&Game::daily_par(day(number)).unwrap()));
        assert!(boards.insert(*game.board()), "No. {number}");
        assert_eq!(game, Game::daily(day(number + 1092)));
    }
}

#[test]
fn snakes_daily_game_is_the_one_that_it_always_was() {
    let game = snake::Game::daily("2026-12-25".parse().unwrap());
    assert_eq!(game.seed(), Seed(16_786_909_743_572_120_177));
    assert_eq!(snake::Game::daily_par(day(1)), None);
}

#[test]
fn the_result_is_the_first_success_with_its_tries_and_each_try_has_the_same_tiles() {
    let (_, mut tab) = on_day(5);
    let start = tab.game().clone();
    // A try with no move is none.
    tab.run(Command::Restart);
    tab.finish();
    assert_eq!((result(&tab, 5), streak(&mut tab)), (None, (0, 0)));
    tab.run(Command::Restart);
    assert_eq!((tab.game(), tab.slot()), (&start, &Slot::Daily));
    tab.solve();
    assert_eq!(result(&tab, 5), Some((55, 2, 3, false)));

    tab.run(Command::Restart);
    tab.run(Command::TakeHelp(Help::Hint));
    tab.solve();
    tab.reload();
    assert_eq!(result(&tab, 5), Some((55, 2, 3, false)));
    assert_eq!((streak(&mut tab), tab.history().len()), ((1, 1), 3));
    assert!(tab.daily().is_done_today);
}

#[test]
fn help_marks_the_result_and_the_game_sets_no_best_and_no_first_tile() {
    let (machine, mut tab) = on_day(4);
    tab.play(1);
    tab.undo();
    tab.solve();
    assert_eq!(result(&tab, 4), Some((42, 1, 3, true)));
    machine.wait(DAY);
    tab.open_daily();
    tab.solve();
    for kind in [":best:", ":first:", ":run:"] {
        assert_eq!(machine.keys_with(kind), [""; 0]);
    }
}

#[test]
fn deleting_a_try_does_not_hide_it() {
    let (_, mut tab) = on_day(5);
    tab.play(3);
    let id = tab.id();
    tab.run(Command::GoHome);
    tab.run(Command::Delete(id));
    tab.open_daily();
    tab.solve();
    assert_eq!(result(&tab, 5), Some((55, 2, 3, false)));
}

#[test]
fn a_race_on_todays_game_is_a_try_and_can_give_the_result() {
    let (_, mut friend) = on_day(5);
    friend.solve();
    for solves_the_race in [false, true] {
        let (_, mut tab) = on_day(5);
        tab.run(Command::Race(friend.game().clone(), Opponent::Friend));
        if !solves_the_race {
            tab.play(3);
            tab.open_daily();
        }
        tab.solve();
        let tries = if solves_the_race { 1 } else { 2 };
        assert_eq!(result(&tab, 5), Some((55, tries, 3, false)));
        assert_eq!(streak(&mut tab), (1, 1));
    }
}

#[test]
fn finishing_a_friends_moves_is_a_try_and_no_result() {
    let moves = solution(day(5));
    let (_, mut friend) = on_day(5);
    play(&mut friend, &moves[..50]);
    let (_, mut tab) = on_day(5);
    tab.run(Command::OpenLink(record::write(friend.game())));
    play(&mut tab, &moves[50..]);
    assert!(tab.game().is_won());
    assert_eq!((result(&tab, 5), tab.daily_day(day(5)).tries), (None, 1));
}

#[test]
fn a_race_from_a_friend_who_is_a_day_ahead_is_a_try_and_leaves_the_day_to_be_won() {
    let (_, mut friend) = on_day(6);
    friend.solve();
    let (machine, mut tab) = on_day(5);
    tab.run(Command::Race(friend.game().clone(), Opponent::Friend));
    tab.solve();
    assert_eq!(result(&tab, 6), None);
    machine.wait(DAY);
    tab.open_daily();
    tab.solve();
    assert_eq!(result(&tab, 6), Some((69, 2, 3, false)));
    assert_eq!(streak(&mut tab), (1, 1));
}

#[test]
fn a_streak_lives_through_the_next_day_and_a_missed_day_earns_only_its_stars() {
    let (machine, mut tab) = on_day(1);
    for number in [1, 2, 4] {
        machine.set_time(number, 12.0);
        tab.open_daily();
        tab.solve();
    }
    assert_eq!(streak(&mut tab), (1, 2));
    tab.run(Command::OpenDaily(day(3)));
    assert!(!tab.daily().on_screen.as_ref().unwrap().may_count);
    tab.solve();
    assert_eq!(result(&tab, 3), Some((60, 1, 3, false)));
    let streaks = [0, 1, 1].map(|days| {
        machine.wait(days * DAY);
        streak(&mut tab)
    });
    assert_eq!(streaks, [(1, 2), (1, 2), (0, 2)]);
}

#[test]
fn a_game_that_is_begun_on_its_day_counts_until_the_end_of_the_next_in_any_try() {
    for (days_later, counts) in [(1, true), (2, false)] {
        for tries_again in [false, true] {
            let (machine, mut tab) = on_day(5);
            let moves = solution(day(5));
            play(&mut tab, &moves[..5]);
            machine.wait(days_later * DAY);
            tab.reload();
            assert_eq!(tab.daily().on_screen.as_ref().unwrap().may_count, counts);
            if tries_again {
                tab.run(Command::Restart);
            }
            let made = tab.game().moves();
            play(&mut tab, &moves[made..]);
            assert!(result(&tab, 5).is_some());
            assert_eq!(tab.daily_day(day(5)).is_counted, counts);
        }
    }
}

#[test]
fn a_game_begun_after_midnight_in_new_york_counts_when_it_is_ended_in_los_angeles() {
    let (machine, mut tab) = on_day(4);
    tab.solve();
    machine.fly_to(-5);
    machine.set_time(5, 5.5);
    tab.open_daily();
    let moves = solution(day(5));
    play(&mut tab, &moves[..5]);
    machine.fly_to(-8);
    assert_eq!(machine.today(), day(4));
    play(&mut tab, &moves[5..]);
    assert_eq!(streak(&mut tab), (2, 2));
}

#[test]
fn an_unplayed_or_finished_game_rolls_over_by_a_reload_or_by_the_first_key() {
    for is_solved in [false, true] {
        for reloads in [false, true] {
            let (machine, mut tab) = on_day(5);
            if is_solved {
                tab.solve();
            }
            machine.set_time(6, 8.0);
            if reloads {
                tab.reload();
            } else {
                // The player has yet to see the new board, so the key is not played on it.
                play(&mut tab, &solution(day(5))[..1]);
            }
            assert_eq!(tab.game(), &Game::daily(day(6)));
            assert_eq!(tab.saved().meta.origin, Origin::DailyPuzzle(day(6)));
        }
    }
}

#[test]
fn a_missed_day_that_is_under_way_stays_through_a_reload() {
    let (_, mut tab) = on_day(5);
    tab.run(Command::OpenDaily(day(2)));
    play(&mut tab, &solution(day(2))[..1]);
    tab.reload();
    assert_eq!(tab.saved().meta.origin, Origin::DailyPuzzle(day(2)));
}

#[test]
fn two_tabs_play_one_try_and_a_backup_joins_two_devices() {
    let (machine, mut tab) = on_day(5);
    let mut other = machine.tab();
    let moves = solution(day(5));
    play(&mut tab, &moves[..20]);
    play(&mut other, &moves[20..]);
    assert_eq!(streak(&mut tab), (1, 1));
    assert_eq!(result(&tab, 5), Some((55, 1, 3, false)));

    let (_, mut phone) = on_day(6);
    phone.solve();
    phone.run(Command::OpenDaily(day(1)));
    phone.solve();
    machine.wait(DAY);
    tab.import(&phone.backup());
    assert_eq!(streak(&mut tab), (2, 2));
    assert_eq!(result(&tab, 1), result(&phone, 1));
}

#[test]
fn an_earlier_releases_streak_and_unfinished_game_carry_on() {
    // It has results for the 23rd and the 24th, and a game under way on the 25th.
    let machine = Machine::with_file("v1/842bb81/storage.json");
    let mut tab = machine.tab();
    assert_eq!(streak(&mut tab), (2, 2));
    let is_under_way = |game: &&tilecade_app::session::Summary| !game.over;
    let history = tab.history();
    let mut unfinished = history.iter().filter(is_under_way);
    let old = unfinished.find(|game| game.meta.origin == Origin::Daily(machine.today()));
    let old = old.unwrap().meta.id;

    tab.open_daily();
    assert!(tab.game().is_puzzle());
    tab.run(Command::Resume(old));
    assert_eq!(tab.game().moves(), 15);
    tab.finish();
    assert_eq!(streak(&mut tab), (3, 3));
    assert!(tab.daily().is_done_today && tab.daily_day(machine.today()).result.is_none());
}

#[test]
fn a_day_that_an_earlier_release_counted_can_still_earn_stars() {
    let key = "2048:daily:2027-01-01";
    let old_result = "1|1|1798804800000|2027-01-01|4x4-50|o|102|1204|128|";
    let machine = Machine::with([(format!("tilecade:{key}"), old_result.into())].into());
    machine.set_time(5, 18.0);
    let mut tab = machine.tab();
    tab.open_daily();
    tab.solve();
    assert_eq!(result(&tab, 5), Some((55, 1, 3, false)));
    assert_eq!(machine.entries()[key], old_result);
    machine.wait(DAY);
    tab.open_daily();
    tab.solve();
    assert_eq!(streak(&mut tab), (2, 2));
}

#[test]
fn in_snake_the_result_is_the_first_ending_even_in_a_race() {
    let machine = Machine::new();
    let mut tab = machine.open::<snake::Game>("");
    let mut friends = snake::Game::daily(machine.today());
    friends.tick();
    tab.run(Command::Race(friends, Opponent::Friend));
    let race = tab.id();
    for _ in 0..2 {
        (0..20).for_each(|_| _ = tab.run(Command::Play(Tick)));
        let result = tab.daily_day(machine.today()).result.unwrap();
        assert_eq!((result.game.meta.id, result.stars), (race, None));
        tab.open_daily();
    }
}

#[test]
fn in_snake_a_race_that_is_finished_early_is_a_try() {
    let machine = Machine::new();
    let mut tab = machine.open::<snake::Game>("");
    let mut friends = snake::Game::daily(machine.today());
    friends.tick();
    tab.run(Command::Race(friends, Opponent::Friend));
    tab.run(Command::Play(Tick));
    tab.run(Command::FinishRace);
    tab.open_daily();
    (0..20).for_each(|_| _ = tab.run(Command::Play(Tick)));
    assert_eq!(tab.daily_day(machine.today()).result.unwrap().tries, 2);
}

#[test]
fn the_daily_games_that_version_3_stored_open_whole() {
    let machine = Machine::new();
    machine.set_time(6, 18.0);
    let mut tab = machine.tab();
    tab.import(&data("v3/daily-backup.json"));
    let results = [2, 3, 4, 5].map(|number| result(&tab, number));
    let solved = |moves, tries| Some((moves, tries, 3, false));
    assert_eq!(results, [solved(48, 1), None, solved(42, 1), solved(55, 2)]);
    assert_eq!(streak(&mut tab), (2, 2));
    tab.open_daily();
    play(&mut tab, &solution(day(6))[5..]);
    assert_eq!(streak(&mut tab), (3, 3));
}

#[test]
fn it_opens_beside_the_players_own_game_and_so_does_playing_on_from_it() {
    let mut tab = Machine::new().tab();
    tab.play(20);
    let own = tab.saved().clone();
    tab.open_daily();
    tab.play(3);
    let mut earlier = tab.game().clone();
    earlier.seek(2);
    tab.run(Command::Practise(earlier.so_far()));
    assert_eq!((tab.slot(), tab.game().line().len()), (&Slot::Daily, 2));
    tab.play(3);
    tab.run(Command::GoHome);
    assert_eq!(*tab.saved(), own);
}
