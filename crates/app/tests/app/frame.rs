//! The scores, the caption and the result.

use crate::browser::take;
use crate::machine::Machine;
use crate::player::Player;
use crate::snake_player::Snake;
use tilecade::Direction::{Down, Left, Up};
use tilecade_app::app::effect::{Effect, PageEvent};
use tilecade_app::app::input::Input;
use tilecade_app::g2048::message::{CallId, Message2048};
use tilecade_app::session::{Command, Game as _, NextStep};
use tilecade_app::snake::hud::Badge;
use tilecade_words::Text;

#[test]
fn a_newcomer_is_told_how_to_play_until_the_first_merge_and_an_embed_is_not() {
    assert_eq!(Player::new("").caption(), "");
    let mut player = Player::new("fullpage");
    while player.game().score() == 0 {
        assert_eq!(
            player.caption(),
            "Use the arrow keys. Join equal tiles to make 2048."
        );
        player.play(2);
    }
    assert_eq!(player.caption(), "");
    player.call(Command::NewGame);
    player.reload();
    assert_eq!(player.caption(), "");
}

#[test]
fn a_resumed_game_says_so_until_its_next_move() {
    let mut player = Player::new("fullpage");
    player.reload();
    assert_eq!(
        player.caption(),
        "Use the arrow keys. Join equal tiles to make 2048."
    );
    player.play(1);
    player.reload();
    player.press(Input::Menu);
    assert_eq!(player.caption(), "Resumed");
    player.play(1);
    assert_eq!(player.caption(), "");
    player.finish();
    player.reload();
    assert_eq!(player.caption(), "");
}

#[test]
fn snakes_caption_does_not_repeat_its_field() {
    let mut snake = Snake::new("fullpage rows=8 cols=8 pace=steady");
    snake.tour(30);
    snake.call(Command::Pause);
    snake.reload_with(());
    assert_eq!(snake.screen().game.hud.badge, Some(Badge::Paused));
    assert_eq!(snake.caption(), "");
    snake.race_own_game();
    assert!(snake.screen().game.hud.race.is_some());
    assert_eq!(snake.caption(), "Race: Friend");
}

#[test]
fn the_result_has_the_games_figures_and_equalling_the_best_is_no_new_best() {
    let mut player = Player::new("rows=3 cols=3 seed=same");
    let game = player.finish();
    let result = player.screen().frame.result.unwrap();
    let (score, peak, moves) = (game.score(), game.progress().peak, game.moves());
    assert_eq!(
        player.figures(),
        format!("Score {score}, Top tile {peak}, Moves {moves}")
    );
    assert!(result.is_new_best && result.may_dismiss);
    assert_eq!(result.next_step, Some(NextStep::NewGame));
    let extras = player.screen().game.result;
    assert!(extras.says_over && extras.offers_review && extras.offers_undo && !extras.says_win);
    player.call(Command::NewGame);
    player.finish();
    assert_eq!(player.result(), "No tile can move.");
    assert!(!player.screen().frame.result.unwrap().is_new_best);
    assert!(player.key("escape"));
    assert_eq!(player.result(), "");
}

#[test]
fn the_win_shows_once_blocks_nothing_and_not_for_a_start_that_holds_2048() {
    let mut player = Player::new("board=aa00aa0000000000");
    player.steer(Left);
    let extras = player.screen().game.result;
    assert!(extras.says_win && extras.offers_to_go_on && !extras.offers_review);
    assert_eq!(player.screen().frame.result.unwrap().next_step, None);
    player.steer(Up);
    assert_eq!((player.result().as_str(), player.game().moves()), ("", 2));
    assert_eq!(
        player
            .events()
            .iter()
            .filter(|&it| *it == PageEvent::Win)
            .count(),
        1
    );

    let mut player = Player::new("board=baa0000000000000");
    player.steer(Left);
    assert!(!player.events().contains(&PageEvent::Win));
}

#[test]
fn a_link_shows_what_was_sent_and_offers_the_game_that_was_played_on_from_it() {
    let sent = Player::on(&Machine::numbered(1), "").play(20);
    let link = sent.write_so_far();
    let mut player = Player::new("");
    player.open_link(&link);
    let frame = player.screen().frame;
    assert!(frame.is_as_sent && !frame.has_best && !frame.slot.is_own());
    assert_eq!(player.caption(), "Shared game");
    let played_on = player.play(6);
    player.reload();
    assert_eq!(player.game(), &played_on);

    player.open_link(&link);
    assert_eq!(player.game(), &sent);
    player.press(Input::Replay);
    assert!(
        player
            .review()
            .timeline
            .description
            .to_string()
            .starts_with("Move 0 of 20")
    );
    player.key("escape");
    player.press_notice();
    assert_eq!((player.game(), player.notices()), (&played_on, Vec::new()));
}

#[test]
fn a_link_to_a_finished_game_shows_its_end_and_enter_leaves_it() {
    let link = Player::on(&Machine::numbered(1), "")
        .finish()
        .write_so_far();
    let mut player = Player::new("");
    let own = player.play(2);
    player.open_link(&link);
    assert!(player.screen().game.result.offers_review);
    player.key("enter");
    assert_eq!(player.game(), &own);
}

#[test]
fn a_puzzle_counts_its_moves_and_the_page_is_told_when_it_is_failed_and_solved() {
    let mut player = Player::new("board=5440000000000000 goal=64 max-moves=2");
    let card = |player: &Player| {
        let puzzle = player.screen().game.strip.puzzle.unwrap();
        format!("{} {}", puzzle.task, puzzle.count)
    };
    assert_eq!(card(&player), "Make 64 in 2 moves. 2 moves left");
    assert!(!player.screen().frame.has_best);
    player.steer(Down);
    assert!(card(&player).contains(" 1 move"));
    player.key("r");
    assert_eq!(player.game().moves(), 0);
    player.effects.clear();
    for way in [Down, Up, Left] {
        player.steer(way);
    }
    assert_eq!(player.result(), "No moves are left.");
    assert!(!player.screen().game.result.offers_review);
    player.key("enter");
    player.steer(Left);
    player.steer(Left);
    assert_eq!(player.result(), "Solved! / 2 moves");
    let mut events = player.events();
    events.retain(|event| *event != PageEvent::Change);
    assert_eq!(events, [PageEvent::Over, PageEvent::Win]);
    player.key("c");
    assert_eq!(player.notices(), [Text::CoachObjects]);
    assert!(player.notice().contains("cannot help in this puzzle"));
}

#[test]
fn the_header_has_the_score_and_a_best_only_where_the_game_could_set_one() {
    let mut player = Player::new("");
    let game = player.play(20);
    let frame = player.screen().frame;
    assert_eq!(
        (frame.score, frame.has_best, frame.is_as_sent),
        (game.score(), true, false)
    );
    assert!(!frame.may_finish_race && player.screen().game.strip.is_empty());
    player.race_own_game();
    let frame = player.screen().frame;
    assert!(frame.may_finish_race && !frame.has_best);
    assert!(!player.screen().game.strip.is_empty());
}

#[test]
fn r_leaves_an_ordinary_game_and_an_unfinished_race_alone() {
    let mut player = Player::new("rows=2 cols=3");
    let ended = player.finish();
    assert!(!player.key("r"));
    assert_eq!(player.game(), &ended);
    player.race_own_game();
    let racing = player.play(1);
    assert!(!player.key("r"));
    assert_eq!(player.game(), &racing);
}

#[test]
fn a_race_that_was_finished_early_is_still_and_silent() {
    let mut player = Player::new("");
    player.play(20);
    player.race_own_game();
    player.play(2);
    player.press(Input::FinishNow);
    assert_eq!(player.screen().game.strip.rival.unwrap().game.moves(), 20);
    assert!(!player.screen().game.result.says_over);
    player.spoken();
    player.effects.clear();
    player.steer(Left);
    assert_eq!(player.spoken(), "");
    assert_eq!(take!(player, Effect::Own(_) => ()).len(), 0);
}

#[test]
fn escape_closes_the_result_before_the_coachs_bar() {
    let mut player = Player::new("board=aa0000000");
    player.steer(Left);
    player.own(Message2048::HintWanted(CallId(1)));
    player.answer();
    player.key("escape");
    assert!(player.result().is_empty() && player.has_marks());
}

#[test]
fn at_the_end_the_best_is_the_score_and_undo_is_offered_only_while_it_is_on() {
    let mut player = Player::new("rows=2 cols=2");
    let game = player.finish();
    assert_eq!(player.screen().frame.best, game.score().to_string());
    assert!(player.screen().game.result.offers_undo);
    player.set("undo", "off");
    assert!(!player.screen().game.result.offers_undo);
}

#[test]
fn a_games_end_is_spoken_with_its_last_move() {
    let mut player = Player::new("board=3356");
    player.steer(Left);
    let spoken = player.spoken();
    assert!(
        player.game().is_over() && spoken.starts_with("Joined into 16."),
        "{spoken}"
    );
}

#[test]
fn every_mode_but_the_classic_one_has_a_strip() {
    for attributes in [
        "mode=power-ups",
        "mode=sprint",
        "board=5440000000000000 goal=64",
    ] {
        assert!(
            !Player::new(attributes).screen().game.strip.is_empty(),
            "{attributes}"
        );
    }
}
