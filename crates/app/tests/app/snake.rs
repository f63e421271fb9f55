//! Snake: its clock, its pauses, its rules and its sounds.

use crate::machine::Machine;
use crate::snake_player::Snake;
use tilecade::Direction::{Down, Left, Up};
use tilecade::snake::Status;
use tilecade_app::app::effect::Effect;
use tilecade_app::app::effect::PageEvent;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Message, PageMessage};
use tilecade_app::app::page::Device;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::session::{Cue, Platform};
use tilecade_app::snake::hud::Badge;
use tilecade_app::snake::message::{SnakeEffect, SnakeInput, SnakeMessage};
use tilecade_words::Text;

fn count(effects: &[SnakeEffect], is_wanted: fn(&SnakeEffect) -> bool) -> usize {
    effects.iter().filter(|effect| is_wanted(effect)).count()
}

#[test]
fn it_waits_for_a_key_runs_pauses_and_says_what_was_hit() {
    let mut snake = Snake::new("rows=12 cols=12");
    assert_eq!(snake.run_frames(60.0, 1.0), [SnakeEffect::Show]);
    assert_eq!(
        (snake.screen().game.hud.badge, snake.screen().game.hud.pace),
        (Some(Badge::Ready), Some((0, 100)))
    );
    snake.key("w");
    assert!(snake.spoken().starts_with("Running."));
    snake.run_frames(60.0, 0.15);
    assert_eq!((snake.game().heading(), snake.game().ticks()), (Up, 1));
    snake.key(" ");
    assert_eq!(snake.screen().game.hud.badge, Some(Badge::Paused));
    assert!(snake.spoken().starts_with("Paused. Score 0."));
    snake.press(Input::Pause);
    snake.events();
    let effects = snake.run_frames(60.0, 4.0);
    assert_eq!(
        (snake.result().as_str(), snake.status_now()),
        ("You hit the wall.", Status::Over)
    );
    assert_eq!(count(&effects, |it| *it == SnakeEffect::Crash), 1);
    assert_eq!(snake.events().last(), Some(&PageEvent::Over));
    let hud = snake.screen().game.hud;
    assert!(hud.says_over && hud.offers_replay && !hud.says_won && !hud.is_running);
    assert!(snake.steer(Down) && !snake.step());
    snake.key(" ");
    assert_eq!(snake.status_now(), Status::Ready);
}

#[test]
fn the_pace_is_the_same_on_every_screen_and_the_field_hears_of_every_tick() {
    for speed in [10, 45, 200] {
        for hertz in [30.0, 60.0, 144.0] {
            let mut snake = Snake::new(&format!("speed={speed} rows=100 cols=100 walls=wrap"));
            snake.send(Message::Own(SnakeMessage::Start));
            // The first frame only gives the time.
            let mut effects = snake.run_frames(hertz, 3.0 + 1.0 / hertz);
            effects.extend(snake.own_effects());
            let ticks = snake.game().ticks();
            assert!(
                [3 * speed - 1, 3 * speed].contains(&ticks),
                "{ticks} at {hertz} Hz"
            );
            assert_eq!(
                count(&effects, |it| matches!(it, SnakeEffect::Tick { .. })),
                ticks
            );
            assert!(
                count(&effects, |it| matches!(it, SnakeEffect::Paint(_))) as f64
                    <= 3.0 * hertz + 1.0
            );
        }
    }
}

#[test]
fn the_page_hears_of_a_change_once_a_frame_however_many_ticks_it_has() {
    let mut snake = Snake::new("speed=200 rows=100 cols=100 walls=wrap");
    snake.send(Message::Own(SnakeMessage::Start));
    snake.send(Message::Own(SnakeMessage::Frame(0.0)));
    snake.events();
    let before = snake.game().ticks();
    snake.send(Message::Own(SnakeMessage::Frame(15.0)));
    assert_eq!(snake.game().ticks(), before + 3);
    assert_eq!(snake.events(), [PageEvent::Change]);
    snake.send(Message::Own(SnakeMessage::Frame(15.5)));
    assert_eq!(snake.events(), []);
    snake.key(" ");
    snake.events();
    snake.step();
    assert_eq!(snake.events(), [PageEvent::Change]);
}

#[test]
fn with_no_glide_to_draw_it_sleeps_between_ticks() {
    let still = Device {
        prefers_stillness: true,
        ..Device::default()
    };
    let cases = [
        (Device::default(), "auto", false),
        (Device::default(), "off", true),
        (still, "auto", true),
        (still, "fast", false),
    ];
    for (device, motion, sleeps) in cases {
        let mut snake = Snake::with_device("speed=5", device);
        snake.set("motion", motion);
        snake.steer(Up);
        let paints = count(&snake.run_frames(60.0, 1.1), |it| {
            matches!(it, SnakeEffect::Paint(_))
        });
        assert_eq!((snake.game().ticks(), paints < 20), (5, sleeps), "{motion}");
    }
}

#[test]
fn after_a_pause_it_counts_before_it_moves_and_takes_a_turn_meanwhile() {
    let mut snake = Snake::new("pace=steady");
    snake.step();
    snake.steer(Up);
    snake.run_frames(60.0, 1.1);
    assert!(snake.screen().game.hud.is_counting);
    assert_eq!(
        (snake.game().ticks(), snake.status_now()),
        (1, Status::Running)
    );
    snake.send(Message::Own(SnakeMessage::Frame(
        snake.machine.clock.0.get() as f64,
    )));
    snake.run_frames(60.0, 0.3);
    assert_eq!(
        (snake.screen().game.hud.is_counting, snake.game().heading()),
        (false, Up)
    );
}

#[test]
fn a_held_key_does_not_flip_the_pause() {
    let mut snake = Snake::new("");
    snake.key("arrowright");
    for (key, status) in [
        (" ", Status::Paused),
        ("p", Status::Running),
        ("escape", Status::Paused),
    ] {
        snake.hold(key, 3);
        assert_eq!(snake.status_now(), status);
    }
    let before = snake.game().head();
    snake.step();
    assert_eq!(
        (snake.game().head().row, snake.game().head().col),
        (before.row, before.col + 1)
    );
}

#[test]
fn whatever_hides_it_pauses_it_and_saves() {
    let ways: [fn(&mut Snake); 5] = [
        |snake| snake.page(PageMessage::Hidden),
        |snake| snake.page(PageMessage::Left),
        |snake| _ = snake.press(Input::Menu),
        |snake| _ = snake.key("?"),
        |snake| _ = snake.send(Message::Received(Ok(b"test".to_vec()))),
    ];
    for hide in ways {
        let mut snake = Snake::new("walls=wrap");
        snake.steer(Left);
        snake.run_frames(60.0, 0.5);
        assert!(!snake.step(), "a script does not step a running game");
        hide(&mut snake);
        let paused = snake.game().clone();
        snake.run_frames(60.0, 1.0);
        assert_eq!(
            (snake.status_now(), snake.game()),
            (Status::Paused, &paused)
        );
        snake.reload_with(());
        assert_eq!(
            (snake.status_now(), snake.game().ticks()),
            (Status::Paused, paused.ticks())
        );
    }
}

#[test]
fn the_direction_buttons_show_by_default_only_on_a_touch_screen_with_full_controls() {
    let touch = Device {
        is_touch_screen: true,
        ..Device::default()
    };
    assert!(Snake::with_device("", touch).screen().look.has_pad);
    assert!(
        !Snake::with_device("controls=minimal", touch)
            .screen()
            .look
            .has_pad
    );
    assert!(!Snake::new("").screen().look.has_pad);
    assert!(
        !crate::player::Player::with_device("", touch)
            .screen()
            .look
            .has_pad
    );
}

#[test]
fn eating_is_announced_and_ends_the_offer_of_the_last_game() {
    let mut snake = Snake::new("rows=4 cols=4");
    snake.tour(2);
    snake.press(Input::NewGame);
    while snake.game().score() == 0 {
        assert_eq!(snake.notices(), [Text::Archived]);
        snake.tour(1);
    }
    assert!(snake.notices().is_empty() && snake.spoken().starts_with("Eaten."));
    snake.tour(usize::MAX);
    assert_eq!(
        (snake.result().as_str(), snake.status_now()),
        ("You filled the whole field.", Status::Won)
    );
    assert!(snake.screen().game.hud.says_won && snake.events().contains(&PageEvent::Win));
}

#[test]
fn neither_the_peaceful_mode_nor_the_original_rules_are_hard_to_leave() {
    let mut snake = Snake::new("rows=15 cols=17 speed=8 pace=steady");
    let first = snake.tour(2);
    for mode in ["peaceful", "classic"] {
        snake.press(Input::Choices);
        snake.tick(&[mode]);
        snake.panel(PanelMessage::Play);
    }
    assert_eq!(snake.game(), &first);
    for shortcut in [SnakeInput::Reference, SnakeInput::Starter] {
        snake.press(Input::Choices);
        let shortcuts = snake.screen().own_panel.unwrap();
        assert_eq!(
            shortcuts.offers_reference,
            shortcut == SnakeInput::Reference
        );
        assert_eq!(
            (shortcuts.offers_starter, shortcuts.offers_race),
            (shortcut == SnakeInput::Starter, false)
        );
        snake.press_own(shortcut);
    }
    assert_eq!(snake.game(), &first);
    while snake.step() {}
    snake.press_own(SnakeInput::RaceBest);
    assert!(snake.caption().starts_with("Race: Your best"));
}

#[test]
fn choices_that_cannot_fit_their_field_are_refused() {
    let mut snake = Snake::new("rows=5 cols=5");
    snake.press(Input::Choices);
    snake.tick(&["obstacles"]);
    snake.panel(PanelMessage::Play);
    assert!(snake.status().contains("at least 9×9"));
}

#[test]
fn on_an_upright_phone_play_leads_from_the_daily_game_back_to_the_players_own() {
    let machine = Machine::new();
    machine.set_time(5, 12.0);
    let phone = Platform {
        is_phone: true,
        is_upright: true,
        ..machine.platform()
    };
    let mut snake = Snake::mount(&machine, phone, "", Device::default(), ());
    let own = snake.tour(2);
    snake.press(Input::PlayToday);
    while snake.step() {}
    snake.press(Input::Share);
    assert_eq!(snake.title(), Some(Text::PanelDaily));
    assert_eq!(
        snake.figures(),
        "Score 0, Streak 1, Longest 1, Next game 12 h 0 min"
    );
    snake.press(Input::ShareDaily);
    let lines = crate::browser::take!(snake, Effect::SendWords(words) => words.to_string());
    assert_eq!(lines, ["Snake · Daily No. 5\nScore 0\nStreak 1"]);
    snake.press(Input::Choices);
    snake.panel(PanelMessage::Play);
    assert_eq!(snake.game(), &own);
    snake.press(Input::History);
    let Body::History(Some(history)) = snake.body() else {
        panic!()
    };
    assert_eq!((history.rows.len(), history.categories.len()), (2, 1));
}

#[test]
fn a_bite_and_a_crash_each_have_a_sound_and_the_crash_stops_the_clock() {
    let mut snake = Snake::new("rows=4 cols=4");
    snake.set("sound", "on");
    while snake.game().score() == 0 {
        assert_eq!(snake.sounds(), []);
        snake.tour(1);
    }
    assert_eq!(snake.sounds(), [Cue::Bite]);
    snake.send(Message::Own(SnakeMessage::Start));
    snake.run_frames(60.0, 1.0);
    assert!(snake.sounds().ends_with(&[Cue::Crash, Cue::End]));
    assert!(snake.spoken().starts_with("Game over"));
}

#[test]
fn b_says_where_the_head_is_and_a_bite_does_so_only_in_full_speech() {
    for (speech, tells_head) in [("brief", false), ("full", true)] {
        let mut snake = Snake::new("rows=6 cols=6");
        snake.set("speech", speech);
        snake.key("b");
        let head = snake.game().head();
        let place = format!("Head at row {}, column {}.", head.row + 1, head.col + 1);
        assert!(snake.spoken().contains(&place));
        while snake.game().score() == 0 {
            snake.tour(1);
        }
        assert_eq!(snake.spoken().contains("Head at"), tells_head);
    }
}
