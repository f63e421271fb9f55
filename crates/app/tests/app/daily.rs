//! The daily game's button, its result, its sharing and its calendar.

use crate::browser::take;
use crate::machine::{DAY, Machine, solution};
use crate::player::Player;
use tilecade::g2048::Game;
use tilecade_app::app::daily;
use tilecade_app::app::effect::{Effect, PageEvent};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_app::app::panels::daily::DailyScreen;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::g2048::message::{Input2048, ReviewMessage};
use tilecade_app::session::{Day, Game as _, NextStep};
use tilecade_words::Text;

fn day(number: i32) -> Day {
    Day::NUMBER_ONE.plus(number - 1)
}

fn on_day(number: u64) -> Player {
    let machine = Machine::new();
    machine.set_time(number, 12.0);
    Player::on(&machine, "link-base=https://example.org/")
}

/// Plays on from wherever the coach's own moves have got to.
fn solve(player: &mut Player) {
    let day = player.session().saved().meta.origin.day().unwrap();
    let made = player.game().moves();
    for &direction in &solution(day)[made..] {
        player.steer(direction);
    }
}

fn button(player: &Player) -> String {
    let button = player.screen().frame.daily;
    format!("{}: {}", daily::name(button.day), button.standing())
}

fn panel(player: &Player) -> DailyScreen {
    match player.body() {
        Body::Daily(screen) => screen,
        _ => panic!("the daily game's panel is not in front"),
    }
}

fn shared(player: &mut Player) -> String {
    player.press(Input::ShareDaily);
    take!(player, Effect::SendWords(words) => words.to_string()).concat()
}

fn next_step(player: &Player) -> Option<NextStep> {
    player.screen().frame.result?.next_step
}

#[test]
fn one_press_starts_todays_game_beside_the_players_own_and_a_second_shows_the_calendar() {
    let mut player = on_day(5);
    let own = player.play(3);
    assert_eq!(button(&player), "Daily No. 5: ");
    player.press(Input::Daily);
    let card = player.screen().game.strip.puzzle.unwrap();
    assert_eq!(
        format!("{} / {}", card.task, card.count),
        "Daily No. 5 · Make 2048. / 0 moves · Par 58"
    );
    player.press(Input::Daily);
    assert_eq!(panel(&player).summary.to_string(), "Make 2048. Par 58");
    player.press(Input::Leave);
    assert_eq!(player.game(), &own);
}

#[test]
fn the_result_has_the_stars_the_par_the_streaks_and_the_wait_and_asks_the_coach_nothing() {
    let mut player = on_day(5);
    player.set("grade-moves", "on");
    player.press(Input::Daily);
    player.finish();
    assert_eq!(next_step(&player), Some(NextStep::Retry));
    player.key("enter");
    solve(&mut player);
    assert_eq!(player.result(), "Solved! / 55 moves · Par 58");
    assert!(
        player
            .spoken()
            .ends_with("Solved! 3 stars. 55 moves · Par 58")
    );
    let card = player.screen().frame.result.unwrap();
    assert_eq!(card.words.verdict.unwrap().stars, Some(3));
    assert_eq!(card.notes.to_string(), "Try 2");
    assert_eq!(
        player.figures(),
        "Streak 1, Longest 1, Next game 12 h 0 min"
    );
    assert_eq!(button(&player), "Daily No. 5: Done, Streak 1");
    assert!(player.questions().is_empty());

    player.machine.wait(61_000);
    player.send(Message::Minute);
    assert!(player.figures().ends_with("11 h 59 min"));
    player.key("r");
    solve(&mut player);
    let card = player.screen().frame.result.unwrap();
    assert_eq!(card.notes.to_string(), "Your first result stands");
}

#[test]
fn one_button_shares_three_lines_and_a_link_which_opens_the_readers_own_game() {
    let mut player = on_day(4);
    player.press(Input::Daily);
    solve(&mut player);
    player.machine.wait(DAY);
    player.send(Message::Minute);
    player.key("c");
    assert_eq!(player.notice(), "Hint marks this game as assisted.");
    player.press_notice();
    player.answer();
    solve(&mut player);
    assert_eq!(next_step(&player), Some(NextStep::ShareDaily));
    let lines = shared(&mut player);
    assert_eq!(
        lines,
        "2048 · Daily No. 5\n★★★ 55 moves · Par 58 · Assisted\nStreak 2\nhttps://example.org/#daily"
    );

    let mut friend = on_day(6);
    friend.open_link("#daily");
    assert_eq!(friend.game(), &Game::daily(day(6)));
    assert!(friend.events().contains(&PageEvent::LinkClose));
    friend.press(Input::Leave);
    friend.send(Message::Received(Ok(lines.into_bytes())));
    assert_eq!(friend.game(), &Game::daily(day(6)));
}

#[test]
fn the_button_says_that_it_has_copied_and_a_refusal_shows_the_lines() {
    let mut player = on_day(5);
    player.press(Input::Daily);
    solve(&mut player);
    let lines = shared(&mut player);
    player.panel(PanelMessage::Copied(true));
    assert!(player.screen().frame.result.unwrap().is_copied);
    player.panel(PanelMessage::Copied(false));
    assert_eq!(panel(&player).lines_to_copy.unwrap().to_string(), lines);
    player.panel(PanelMessage::Challenge);
    assert_eq!(player.title(), Some(Text::Challenge));
}

#[test]
fn an_open_tab_rolls_over_at_midnight_but_waits_for_a_panel_or_a_game_under_way() {
    let mut player = on_day(5);
    player.press(Input::Daily);
    solve(&mut player);
    player.press_own(Input2048::Review);
    player.machine.set_time(6, 0.0);
    player.send(Message::Minute);
    assert_eq!(player.title(), Some(Text::PanelReview));
    assert_eq!(button(&player), "Daily No. 6: Streak 1");
    player.key("escape");
    assert_eq!(player.game(), &Game::daily(day(6)));

    player.steer(solution(day(6))[0]);
    player.machine.set_time(7, 0.1);
    player.send(Message::Minute);
    solve(&mut player);
    player.send(Message::Minute);
    assert_eq!(player.figures(), "Streak 2, Longest 2");
    assert!(shared(&mut player).starts_with("2048 · Daily No. 6\n"));
    assert_eq!(next_step(&player), Some(NextStep::ShareDaily));
    player.press(Input::Daily);
    assert_eq!(player.game(), &Game::daily(day(7)));
}

#[test]
fn a_missed_days_result_leads_to_todays_game() {
    let mut player = on_day(5);
    player.press(Input::Calendar);
    player.panel(PanelMessage::PlayDay(day(2)));
    solve(&mut player);
    player.key("enter");
    assert_eq!(player.game(), &Game::daily(day(5)));
}

#[test]
fn a_lost_try_has_the_days_name_and_a_solved_one_is_not_called_over() {
    let mut player = on_day(5);
    player.press(Input::Daily);
    player.finish();
    let notes = player.screen().frame.result.unwrap().notes;
    assert_eq!(notes.to_string(), "Daily No. 5");
    player.press(Input::Restart);
    solve(&mut player);
    player.key("c");
    assert_eq!(player.notice(), "Solved!");
}

#[test]
fn the_minute_timer_is_always_set_for_the_next_whole_minute() {
    let mut player = on_day(5);
    player.machine.wait(45_000);
    player.send(Message::Minute);
    let waits = take!(player, Effect::StartMinuteTimer(wait) => wait);
    assert_eq!(waits, [60_000, 15_000]);
}

#[test]
fn the_calendar_shows_the_stars_and_plays_a_missed_day_but_no_day_to_come() {
    let mut player = on_day(5);
    player.press(Input::Daily);
    solve(&mut player);
    player.press(Input::Daily);
    player.panel(PanelMessage::PlayDay(day(6)));
    assert_eq!(player.title(), Some(Text::PanelDaily));
    player.panel(PanelMessage::PlayDay(day(2)));
    assert_eq!(player.caption(), "Not for the streak");
    solve(&mut player);
    player.press(Input::Daily);
    let days = panel(&player).calendar.days;
    let marks: Vec<_> = days
        .iter()
        .map(|it| (&*it.mark, it.is_counted, it.may_play))
        .collect();
    let missed = ("", false, true);
    let to_come = ("", false, false);
    assert_eq!(
        marks,
        [
            missed,
            ("★★★", false, true),
            missed,
            missed,
            ("★★★", true, true),
            to_come,
            to_come
        ]
    );
    assert_eq!(
        days[1].label.to_string(),
        "2026-12-29 · 3 stars · 48 moves · Par 52 · Not for the streak"
    );
}

#[test]
fn the_calendars_pages_run_back_to_the_first_game_in_whole_weeks() {
    let mut player = on_day(66);
    player.press(Input::Calendar);
    let mut pages = Vec::new();
    for turn in [-1, 1, 1, 1, -1] {
        player.panel(PanelMessage::TurnCalendar(turn));
        let calendar = panel(&player).calendar;
        let first = calendar.days[0].day.number();
        pages.push((
            first,
            calendar.days.len(),
            calendar.has_earlier,
            calendar.has_later,
        ));
    }
    let middle = (15, 28, true, true);
    let oldest = (1, 14, false, true);
    assert_eq!(
        pages,
        [(43, 28, true, false), middle, oldest, oldest, middle]
    );
}

#[test]
fn the_key_move_is_the_one_that_the_review_calls_so() {
    let mut player = on_day(5);
    player.press(Input::Daily);
    let lost = player.finish();
    assert!(player.screen().game.result.offers_turning_point);
    player.press_own(Input2048::TurningPoint);
    player.answer();
    let review = player.review();
    assert!(review.remark.unwrap().outcomes.len() == 2);
    let number = review.timeline.moves + 1;
    player.in_review(tilecade_app::g2048::message::ReviewMessage::GoTo(
        lost.moves(),
    ));
    let turning_point = player.review().report.unwrap().turning_point.unwrap();
    assert_eq!(turning_point.to_string(), format!("Key move: {number}"));
}

#[test]
fn a_newcomer_is_told_what_par_is_until_a_day_is_done() {
    let mut player = on_day(4);
    player.press(Input::Daily);
    assert_eq!(player.notices(), [Text::DailyRules]);
    solve(&mut player);
    player.machine.wait(DAY);
    player.send(Message::Minute);
    assert_eq!((player.game().moves(), player.notices()), (0, vec![]));
}

#[test]
fn a_day_that_was_lost_can_be_saved_on_the_next_and_the_player_is_told() {
    let mut player = on_day(3);
    player.press(Input::Daily);
    solve(&mut player);
    player.machine.wait(DAY);
    player.reload();
    player.finish();
    player.machine.wait(DAY);
    player.reload();
    assert_eq!(button(&player), "Daily No. 5: Streak 1");
    assert_eq!(player.notices(), [Text::YesterdayCounts]);
    player.press_notice();
    assert_eq!(player.game(), &Game::daily(day(4)));
    solve(&mut player);
    assert_eq!(button(&player), "Daily No. 5: Streak 2");
    player.press(Input::Daily);
    assert_eq!(player.notices(), []);
}

#[test]
fn a_try_that_was_left_overnight_says_that_it_still_counts() {
    let mut player = on_day(4);
    let play_label = |player: &mut Player| {
        player.press(Input::Calendar);
        let Body::Daily(daily) = player.body() else {
            panic!("the calendar is not open");
        };
        let label = daily.play_label;
        player.key("escape");
        label
    };
    player.press(Input::Daily);
    player.play(3);
    assert_eq!(play_label(&mut player), Text::Continue);
    player.machine.wait(DAY);
    player.reload();
    assert_eq!(
        (player.game().moves(), player.notices()),
        (3, vec![Text::YesterdayCounts])
    );
    assert_eq!(play_label(&mut player), Text::DailyPlay);
}

#[test]
fn to_play_on_from_the_review_of_a_lost_try_is_another_try_with_help() {
    let mut player = on_day(5);
    player.press(Input::Daily);
    for &direction in &solution(day(5))[..3] {
        player.steer(direction);
    }
    player.finish();
    player.press_own(Input2048::Review);
    player.answer();
    player.in_review(ReviewMessage::GoTo(3));
    player.in_review(ReviewMessage::PlayOn);
    solve(&mut player);
    let result = player.session().daily_day(day(5)).result.unwrap();
    assert_eq!((result.tries, result.game.assisted), (2, true));
    assert_eq!(button(&player), "Daily No. 5: Done, Streak 1");
}

#[test]
fn a_try_that_is_started_again_by_a_slip_can_be_brought_back() {
    let mut player = on_day(5);
    player.press(Input::Daily);
    let left = player.play(6);
    player.press(Input::Restart);
    assert_eq!(player.game().moves(), 0);
    player.press_notice();
    assert_eq!(player.game(), &left);
}

#[test]
fn my_games_lists_the_daily_games_together_whatever_their_goals() {
    let mut player = on_day(3);
    for number in 1..=3 {
        player.press(Input::Calendar);
        player.panel(PanelMessage::PlayDay(day(number)));
        solve(&mut player);
    }
    player.press(Input::History);
    let Body::History(Some(history)) = player.body() else {
        panic!("My games is not open");
    };
    let (_, name) = &history.categories[0];
    assert_eq!(
        (history.rows.len(), name.to_string()),
        (3, "Daily game".into())
    );
}
