//! The review: moving through a game, the coach's work on it, and free moves.

use crate::browser::take;
use crate::player::{CORNERED, Player};
use tilecade::Direction::{Down, Left, Right, Up};
use tilecade::g2048::Game;
use tilecade_app::app::effect::Effect;
use tilecade_app::app::input::Input;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::{CallId, Input2048, Message2048, ReviewMessage};
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_app::session::Game as _;
use tilecade_coach::advice::Grade;
use tilecade_coach::answers::Review;
use tilecade_words::{Named, Text};

/// Loses a game badly, and opens its finished review. Gives what `review()` says of it too.
pub fn lose_and_review() -> (Player, Review) {
    let mut player = Player::new("seed=mistakes-62");
    player.finish();
    player.own(Message2048::ReviewWanted(CallId(1)));
    player.press_own(Input2048::Review);
    player.answer();
    let mut reviews = take!(player, Effect::Own(Effect2048::GiveReview(_, review)) => review);
    let review = Review::new(&reviews.remove(0), &|reason| reason.to_string());
    (player, review)
}

fn reviewing(moves: usize) -> (Player, Game) {
    let mut player = Player::new("rows=3 cols=3");
    let game = player.play(moves);
    player.press_own(Input2048::Review);
    (player, game)
}

fn moves(player: &Player) -> usize {
    player.review().timeline.moves
}

fn moves_done(player: &Player) -> usize {
    player.review().work.unwrap().moves_done
}

#[test]
fn the_key_move_has_one_number_in_the_report_and_in_its_remark() {
    let (mut player, _) = lose_and_review();
    let button = player.review().report.unwrap().turning_point.unwrap();
    player.in_review(ReviewMessage::TurningPoint);
    let number = moves(&player) + 1;
    assert_eq!(button.to_string(), format!("Key move: {number}"));
    let headline = player.review().remark.unwrap().headline.to_string();
    assert!(headline.starts_with(&format!("Next, move {number}: ")));
    let outcomes = player.review().remark.unwrap().outcomes;
    let spoken = outcomes[0].1.description.to_string();
    assert!(spoken.contains("Row 4") && !spoken.contains("Score"));
}

#[test]
fn the_report_and_the_chart_agree_with_what_a_program_is_told() {
    let (mut player, told) = lose_and_review();
    let screen = player.review();
    let count = |grade| told.moves.iter().filter(|it| it.grade == grade).count();
    let report = screen.report.unwrap();
    assert_eq!(
        report.accuracy_percent,
        (100.0 * told.accuracy.unwrap()).round() as u64
    );
    assert_eq!(
        (report.mistakes, report.blunders),
        (count(Grade::Mistake), count(Grade::Blunder))
    );
    assert_eq!(
        screen.accuracy.to_string(),
        format!("Accuracy {}%", report.accuracy_percent)
    );
    assert!(report.turning_point.is_some() && report.habit.is_some());
    assert!(screen.work.is_none() && !screen.may_play_on);
    assert_eq!(
        screen.chance.to_string(),
        format!("Chance of making {}: 0%.", told.stages.last().unwrap().goal)
    );
    let chart = screen.timeline.chart;
    assert_eq!(
        (chart.heights.len(), chart.heights.last()),
        (told.moves.len() + 1, Some(&Some(0)))
    );
    assert_eq!(chart.marks.len(), told.lessons.len());
    for (mark, lesson) in chart.marks.iter().zip(&told.lessons) {
        let index = lesson.number as usize - 1;
        assert_eq!(Some(mark.height), chart.heights[index]);
        assert_eq!(mark.across as usize, index * 1000 / told.moves.len());
        let before = told.moves[index - 1].chance.unwrap();
        assert!(
            mark.height + 5 < (1000.0 * before) as u64,
            "a mistake is a dip"
        );
    }

    player.press(Input::History);
    let Some(PanelScreen2048::History { trend, .. }) = player.screen().own_panel else {
        panic!()
    };
    assert!(
        trend
            .to_string()
            .ends_with(&format!("{}%", report.accuracy_percent)),
        "{trend}"
    );
}

#[test]
fn it_goes_from_mistake_to_mistake_and_shows_both_boards() {
    let (mut player, told) = lose_and_review();
    let blamed: Vec<usize> = (1..told.moves.len())
        .filter(|&it| told.moves[it].grade >= Grade::Mistake)
        .collect();
    assert!(!player.review().timeline.has_next_mistake);
    player.in_review(ReviewMessage::GoTo(0));
    assert!(player.review().report.is_none() && !player.review().timeline.has_last_mistake);
    player.in_review(ReviewMessage::NextMistake);
    player.steer(Down);
    assert_eq!(moves(&player), blamed[1]);
    player.in_review(ReviewMessage::LastMistake);
    assert_eq!(moves(&player), blamed[0]);
    player.steer(Down);
    player.steer(Up);
    assert_eq!(moves(&player), blamed[0]);

    let lesson = &told.lessons[0];
    player.in_review(ReviewMessage::GoTo(lesson.number as usize - 1));
    let screen = player.review();
    let remark = screen.remark.unwrap();
    assert!(remark.detail.to_string().contains(&lesson.reason));
    for ((label, picture), (text, way)) in remark.outcomes.iter().zip([
        (Text::YouPlayed, lesson.played),
        (Text::BetterIs, lesson.better),
    ]) {
        assert_eq!(*label, text.with(way.text()).into());
        assert_eq!(Some(picture.board), screen.picture.board.after_slide(way));
    }
    assert_eq!(
        (remark.outcomes.len(), screen.picture.marks.is_some()),
        (2, true)
    );
}

#[test]
fn it_steps_and_scrubs_and_only_a_step_is_animated() {
    let (mut player, game) = reviewing(12);
    let board_at = |moves| {
        let mut copy = game.clone();
        copy.seek(moves);
        *copy.board()
    };
    let step = |player: &Player| {
        player
            .review()
            .picture
            .step
            .map(|it| (it.from, it.is_backward))
    };
    player.in_review(ReviewMessage::GoTo(5));
    assert_eq!(
        (player.review().picture.board, step(&player)),
        (board_at(5), None)
    );
    player.steer(Right);
    assert_eq!(step(&player), Some((board_at(5), false)));
    player.in_review(ReviewMessage::Forward);
    player.hold("arrowleft", 1);
    assert_eq!(
        (moves(&player), step(&player)),
        (5, Some((board_at(6), true)))
    );
    player.in_review(ReviewMessage::GoTo(usize::MAX));
    assert_eq!((moves(&player), player.game()), (12, &game));
}

#[test]
fn playback_keeps_its_pace_stops_at_the_end_and_starts_again_from_the_start() {
    let (mut player, _) = reviewing(12);
    let mut time = 0.0;
    let mut run = |player: &mut Player, frames, gap| {
        for _ in 0..frames {
            if take!(player, Effect::Own(Effect2048::AskForFrame) => ()).is_empty() {
                break;
            }
            time += gap;
            player.in_review(ReviewMessage::Frame(time));
        }
        moves(player)
    };
    player.answer();
    player.key(" ");
    assert_eq!(
        (moves(&player), player.review().timeline.is_playing),
        (0, true)
    );
    assert_eq!(run(&mut player, 1, 50.0), 1);
    assert!(player.review().remark.is_none());
    assert_eq!(run(&mut player, 9, 50.0), 2);
    assert_eq!(
        run(&mut player, 1, 60_000.0),
        3,
        "a hidden tab does not catch up"
    );
    player.in_review(ReviewMessage::ChangeSpeed);
    assert_eq!(
        (player.review().timeline.speed, run(&mut player, 5, 50.0)),
        ("4×", 7)
    );
    player.in_review(ReviewMessage::TogglePlayback);
    assert_eq!(run(&mut player, 5, 50.0), 7);
    player.key(" ");
    assert_eq!(
        (
            run(&mut player, 100, 50.0),
            player.review().timeline.is_playing
        ),
        (12, false)
    );
}

#[test]
fn a_game_that_has_times_plays_at_its_players_pace_with_long_thoughts_cut_short() {
    let mut player = Player::new("mode=sprint");
    for wait in [1000, 60_000, 0] {
        player.play(1);
        player.machine.wait(wait);
    }
    player.press(Input::Replay);
    let screen = player.review();
    assert!(!screen.has_coach && screen.work.is_none() && screen.caveat.is_some());
    player.key(" ");
    let mut frames_at = [0; 4];
    for frame in 0..100 {
        player.in_review(ReviewMessage::Frame(f64::from(frame) * 100.0));
        frames_at[moves(&player)] += 1;
    }
    assert_eq!(frames_at, [0, 10, 50, 40]);
    assert!(
        player
            .review()
            .timeline
            .description
            .to_string()
            .ends_with(" · 1:01.0")
    );
    player.in_review(ReviewMessage::ExploreAnyway);
    assert!(!player.review().is_exploring && !player.game().is_assisted());
}

#[test]
fn it_fills_in_as_it_goes_and_can_be_cancelled_and_continued() {
    let (mut player, _) = reviewing(12);
    player.answer_once();
    player.in_review(ReviewMessage::ToggleGrading);
    player.answer();
    let work = player.review().work.unwrap();
    assert_eq!(
        (work.description.to_string().as_str(), work.toggle),
        ("Reviewed 1 of 12 moves", Text::Continue)
    );
    player.in_review(ReviewMessage::ToggleGrading);
    player.answer_once();
    assert_eq!(
        (moves_done(&player), player.review().work.unwrap().toggle),
        (2, Text::Cancel)
    );
}

#[test]
fn closed_it_rests_and_then_goes_on_from_where_it_was_until_the_game_does() {
    let (mut player, _) = reviewing(12);
    player.answer_once();
    player.in_review(ReviewMessage::GoTo(4));
    player.key(" ");
    player.key("escape");
    player.answer();
    player.press_own(Input2048::Review);
    assert_eq!((moves_done(&player), moves(&player)), (2, 4));
    assert!(!player.review().timeline.is_playing);
    player.key("escape");
    player.play(1);
    player.press_own(Input2048::Review);
    assert_eq!((moves_done(&player), moves(&player)), (0, 13));
}

#[test]
fn a_failure_is_told_in_a_review_but_a_replay_needs_no_coach() {
    let (mut player, _) = reviewing(5);
    player.fail(Text::CoachOffline);
    assert!(
        player
            .status()
            .starts_with("Error: The coach needs a download")
    );
    player.key("escape");
    player.press(Input::Replay);
    player.fail(Text::CoachOffline);
    player.steer(Right);
    assert_eq!(
        (player.status(), player.notices(), moves(&player)),
        (String::new(), Vec::new(), 1)
    );
    player.in_review(ReviewMessage::ToggleGrading);
    player.fail(Text::CoachOffline);
    assert!(
        player.status().starts_with("Error: "),
        "the player has asked for the coach"
    );
    player.in_review(ReviewMessage::ToggleGrading);
    player.answer();
    assert_eq!(
        (player.status().as_str(), player.review().work.is_none()),
        ("", true)
    );
}

#[test]
fn free_moves_have_the_coachs_opinion_and_leave_a_finished_game_alone() {
    let (mut player, _) = lose_and_review();
    let own = player.game().clone();
    player.in_review(ReviewMessage::GoTo(10));
    let before = player.review().picture.board;
    player.in_review(ReviewMessage::Explore);
    player.answer();
    player.steer(player.review().picture.marks.unwrap().advice.best.unwrap());
    let screen = player.review();
    assert!(screen.picture.board != before && screen.picture.marks.is_none());
    assert_eq!(screen.picture.step.unwrap().from, before);
    player.in_review(ReviewMessage::Share);
    let Body::Share(share) = player.body() else {
        panic!()
    };
    assert_eq!(*share.offer.game.board(), screen.picture.board);
    player.panel(PanelMessage::Close);
    player.in_review(ReviewMessage::Back);
    assert_eq!(
        (player.review().picture.board, player.review().is_exploring),
        (before, true)
    );
    player.in_review(ReviewMessage::Back);
    assert_eq!((moves(&player), player.review().is_exploring), (9, false));
    player.in_review(ReviewMessage::Explore);
    player.in_review(ReviewMessage::Explore);
    assert_eq!((player.review().is_exploring, player.game()), (false, &own));
}

#[test]
fn free_moves_in_an_unfinished_game_mark_it_assisted_once_the_player_agrees() {
    let (mut player, _) = reviewing(12);
    player.in_review(ReviewMessage::Explore);
    assert!(
        player
            .review()
            .question
            .unwrap()
            .to_string()
            .starts_with("Try moves marks this game as assisted")
    );
    assert!(!player.game().is_assisted() && !player.review().is_exploring);
    player.in_review(ReviewMessage::ExploreAnyway);
    assert!(player.game().is_assisted() && player.review().question.is_none());
    player.in_review(ReviewMessage::Share);
    let Body::Share(share) = player.body() else {
        panic!()
    };
    assert!(share.offer.game.is_assisted());
    player.panel(PanelMessage::Close);
    player.in_review(ReviewMessage::PlayOn);
    assert_eq!((player.title(), player.game().moves()), (None, 12));
    assert!(
        player.screen().frame.slot.is_own(),
        "it is still the player's own game"
    );
}

#[test]
fn a_review_that_is_opened_again_shares_the_mark_of_help_taken_meanwhile() {
    let (mut player, _) = reviewing(3);
    player.key("escape");
    player.key("c");
    player.answer();
    player.press_own(Input2048::Review);
    player.in_review(ReviewMessage::Share);
    let Body::Share(share) = player.body() else {
        panic!()
    };
    assert!(share.offer.game.is_assisted());
}

#[test]
fn an_earlier_move_is_shared_as_it_is_on_show_and_played_on_as_practice() {
    let mut player = Player::new("");
    player.set("undo", "off");
    let tenth = player.play(10);
    let own = player.play(3);
    player.press_own(Input2048::Review);
    player.in_review(ReviewMessage::GoTo(11));
    player.steer(Left);
    player.in_review(ReviewMessage::Share);
    let Body::Share(share) = player.body() else {
        panic!()
    };
    assert_eq!(share.link, Some(tenth.write_so_far()));
    player.panel(PanelMessage::Close);
    player.in_review(ReviewMessage::PlayOn);
    assert_eq!(
        (player.caption().as_str(), player.game().board()),
        ("Practice", tenth.board())
    );
    player.press(Input::Leave);
    assert_eq!(player.game(), &own);
}

#[test]
fn a_long_games_chart_has_at_most_300_points() {
    let mut player = Player::new("rows=8 cols=8 seed=long");
    player.play(400);
    player.press(Input::Replay);
    assert_eq!(player.review().timeline.chart.heights.len(), 201);
}

#[test]
fn the_report_counts_each_blamed_move_once() {
    let mut player = Player::new(&format!("{CORNERED} seed=a"));
    player.steer(Down);
    player.finish();
    player.press_own(Input2048::Review);
    player.answer();
    let report = player.review().report.unwrap();
    let mut blamed = 0;
    while player.review().timeline.has_last_mistake {
        player.steer(Up);
        blamed += 1;
    }
    assert!(report.blunders > 0);
    assert_eq!(report.mistakes + report.blunders, blamed);
}

#[test]
fn a_sprint_plays_back_at_its_players_own_pace() {
    let mut player = Player::new("mode=sprint rows=5 cols=5");
    for _ in 0..6 {
        player.play(1);
        player.machine.wait(1000);
    }
    player.press(Input::Replay);
    player.key(" ");
    for frame in 0..=35 {
        player.in_review(ReviewMessage::Frame(f64::from(frame) * 100.0));
    }
    assert_eq!(moves(&player), 4);
}

#[test]
fn the_shares_of_choices_and_of_luck_make_a_whole() {
    let (player, _) = lose_and_review();
    let sentence = player.review().report.unwrap().luck.to_string();
    let shares: Vec<u64> = sentence.split([' ', '%']).flat_map(str::parse).collect();
    assert_eq!((shares.len(), shares.iter().sum()), (2, 100), "{sentence}");
}

#[test]
fn quick_answers_are_drawn_ten_times_a_second_and_the_reports_at_once() {
    let mut player = Player::new(CORNERED);
    player.play(4);
    player.press_own(Input2048::Review);
    player.in_review(ReviewMessage::GoTo(0));
    let mut drawn = Vec::new();
    while player.answer_once() > 0 {
        drawn.push(take!(player, Effect::SkipDrawing => ()).is_empty());
        player.machine.wait(40);
    }
    assert_eq!(drawn, [true, false, false, true, false, true, true]);
}

#[test]
fn the_remark_on_the_move_on_show_is_drawn_at_once() {
    let (mut player, _) = reviewing(4);
    player.in_review(ReviewMessage::GoTo(2));
    while player.review().remark.is_none() {
        player
            .effects
            .retain(|it| !matches!(it, Effect::SkipDrawing));
        assert_eq!(player.answer_once(), 1);
    }
    assert!(take!(player, Effect::SkipDrawing => ()).is_empty());
}
