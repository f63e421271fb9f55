//! Snake's replays, and its races against them.

use crate::snake_player::Snake;
use tilecade::Direction::{Left, Up};
use tilecade::snake::Status;
use tilecade_app::app::effect::PageEvent;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_app::app::panels::message::{HistoryMessage, PanelMessage};
use tilecade_app::app::panels::screen::Body;
use tilecade_app::session::{Command, Game as _};
use tilecade_app::snake::hud::Badge;
use tilecade_app::snake::message::{SnakeEffect, SnakeMessage};
use tilecade_app::snake::save::Action;
use tilecade_words::Text;

fn count(effects: &[SnakeEffect], is_wanted: fn(&SnakeEffect) -> bool) -> usize {
    effects.iter().filter(|effect| is_wanted(effect)).count()
}

#[test]
fn a_replay_pauses_seeks_and_gives_way_to_the_result_at_its_end() {
    let mut snake = Snake::new("rows=4 cols=4");
    let won = snake.tour(usize::MAX);
    snake.press(Input::Replay);
    assert_eq!(
        (snake.screen().game.seeker, snake.screen().frame.score),
        (Some((0, won.ticks())), 0)
    );
    assert_eq!(
        (snake.screen().game.hud.badge, snake.result().as_str()),
        (Some(Badge::Replay), "")
    );
    let effects = snake.run_frames(60.0, 0.38);
    assert_eq!(
        count(&effects, |it| matches!(it, SnakeEffect::ReplayTick(_))),
        3
    );
    snake.send(Message::Own(SnakeMessage::Seek(usize::MAX)));
    assert_eq!(
        (
            snake.screen().frame.score,
            snake.screen().game.hud.is_running
        ),
        (won.score(), false)
    );
    assert!(snake.own_effects().contains(&SnakeEffect::Show));
    snake.key(" ");
    assert_eq!(
        snake.screen().game.shown.ticks(),
        0,
        "from its end it starts again"
    );
    snake.run_frames(60.0, 0.15);
    snake.key(" ");
    snake.key(" ");
    assert_eq!((snake.screen().game.shown.ticks(), snake.game()), (1, &won));
    snake.run_frames(60.0, 30.0);
    assert_eq!(
        (snake.screen().game.seeker, snake.result().as_str()),
        (None, "You filled the whole field.")
    );
}

#[test]
fn another_games_replay_stays_at_its_end_and_is_what_share_and_the_best_are_about() {
    let mut snake = Snake::new("rows=4 cols=4 speed=100");
    let old = snake.tour(20);
    snake.configure("rows=6 cols=4 speed=100");
    snake.press(Input::History);
    let Body::History(Some(history)) = snake.body() else {
        panic!()
    };
    let row = &history.rows[0];
    assert!(row.top_tile.is_none() && row.details.to_string().contains("Length"));
    snake.panel(PanelMessage::History(HistoryMessage::Replay(row.id)));
    assert_eq!(snake.title(), None);
    snake.run_frames(60.0, 2.0);
    let frame = snake.screen().frame;
    assert_eq!(
        (frame.score, frame.best),
        (old.score(), old.score().to_string())
    );
    assert_eq!(
        (snake.status_now(), snake.caption().as_str()),
        (Status::Ready, "Earlier game")
    );
    snake.press(Input::Share);
    assert!(matches!(snake.body(), Body::Share(share) if share.link == Some(old.write())));
    snake.panel(PanelMessage::Close);
    snake.steer(Up);
    assert_eq!(
        (snake.screen().frame.best.as_str(), snake.status_now()),
        ("0", Status::Ready)
    );
}

#[test]
fn a_step_that_ends_a_replay_draws_the_field_once() {
    let mut snake = Snake::new("rows=8 cols=8");
    snake.tour(3);
    snake.press(Input::Replay);
    snake.key(" ");
    snake.own_effects();
    assert!(snake.step());
    assert_eq!(snake.own_effects(), [SnakeEffect::Show]);
}

#[test]
fn a_race_has_a_ghost_that_keeps_level_and_ends_with_both_results() {
    let mut snake = Snake::new("rows=8 cols=8 pace=steady");
    let early = snake.tour(3);
    let sent = snake.tour(100);
    snake.race_own_game();
    snake.call(Command::Play(Action::Turn(Up)));
    for _ in 0..3 {
        snake.step();
    }
    let screen = snake.screen().game;
    assert!(screen.ghost.unwrap().body().eq(early.body()));
    let race = screen.hud.race.unwrap();
    assert_eq!(
        (race.label, race.score, race.seconds_left),
        (Text::ToBeat, sent.score(), None)
    );
    snake.reload_with(());
    assert!(snake.screen().game.ghost.unwrap().body().eq(early.body()));
    while snake.step() {}
    assert!(snake.result().starts_with("You lost the race / "));
    let screen = snake.screen().game;
    assert_eq!(
        (screen.ghost, screen.rival.unwrap().score()),
        (None, sent.score())
    );
    assert!(!screen.hud.says_over && !screen.hud.offers_replay);
}

#[test]
fn a_peaceful_race_counts_down_and_space_does_not_throw_its_result_away() {
    let mut snake = Snake::new("mode=peaceful pace=steady rows=8 cols=8");
    snake.tour(25);
    snake.race_own_game();
    assert_eq!(snake.screen().game.hud.race.unwrap().seconds_left, Some(3));
    snake.events();
    while snake.step() {}
    assert_eq!(
        (
            snake.status_now(),
            snake.screen().game.hud.race.unwrap().seconds_left
        ),
        (Status::Over, None)
    );
    let result = snake.result();
    snake.key(" ");
    snake.run_frames(60.0, 4.0);
    assert_eq!(snake.result(), result);
    assert_eq!(
        snake
            .events()
            .iter()
            .filter(|&it| *it == PageEvent::Over)
            .count(),
        1
    );
}

#[test]
fn someone_elses_game_is_watched_and_not_played_on() {
    let link = Snake::new("rows=8 cols=8").tour(5).write();
    let mut snake = Snake::new("");
    snake.open_link(&link);
    snake.steer(Up);
    assert!(!snake.step() && snake.screen().game.hud.badge.is_none());
    assert_eq!(
        (snake.game().ticks(), snake.result().as_str()),
        (5, "Shared game")
    );
}

#[test]
fn finish_pauses_a_race_while_it_asks() {
    let mut snake = Snake::new("rows=8 cols=8");
    snake.tour(10);
    snake.race_own_game();
    snake.steer(Up);
    assert!(
        snake.screen().game.hud.pace.is_none(),
        "the rival has its place"
    );
    snake.press(Input::Finish);
    assert_eq!(snake.status_now(), Status::Paused);
    assert_eq!(snake.notices(), [Text::FinishQuestion]);
    snake.press_notice();
    snake.press(Input::Replay);
    assert!(snake.screen().game.hud.race.is_none());
}

#[test]
fn a_scripts_turn_ends_a_replay_and_shows_on_a_snake_at_rest() {
    let mut snake = Snake::new("rows=8 cols=8");
    snake.own_effects();
    snake.call(Command::Play(Action::Turn(Up)));
    assert_eq!(snake.own_effects(), [SnakeEffect::TouchEnds]);
    snake.step();
    snake.press(Input::Replay);
    snake.call(Command::Play(Action::Turn(Left)));
    assert_eq!(snake.screen().game.seeker, None);
}
