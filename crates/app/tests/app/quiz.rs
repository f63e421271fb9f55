//! Learning from mistakes, and practising them later.

use crate::machine::DAY;
use crate::player::Player;
use crate::review::lose_and_review;
use tilecade::Direction;
use tilecade::g2048::Board;
use tilecade_app::app::input::Input;
use tilecade_app::g2048::message::{Input2048, PanelMessage2048, QuizMessage};
use tilecade_app::g2048::quiz::QuizScreen;
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_words::{Named, Text, Value};

fn quiz(player: &Player) -> QuizScreen {
    match player.screen().own_panel {
        Some(PanelScreen2048::Quiz(quiz)) => quiz,
        _ => panic!("no quiz is in front"),
    }
}

fn remark(player: &Player) -> String {
    format!("{} {}", quiz(player).headline, quiz(player).detail)
}

fn name(direction: Direction) -> String {
    Value::from(direction.text()).to_string()
}

fn press(player: &mut Player, message: QuizMessage) {
    player.own_panel(PanelMessage2048::Quiz(message));
}

/// Gives up on each card that is due. Returns their boards.
fn practise(player: &mut Player) -> Vec<Board> {
    player.press_own(Input2048::Practice);
    let mut seen = Vec::new();
    for _ in 0..quiz(player).problems {
        player.answer();
        assert_eq!(
            remark(player),
            "Find the best move. This is from one of your own games."
        );
        seen.push(quiz(player).picture.board);
        press(player, QuizMessage::Reveal);
        press(player, QuizMessage::Next);
    }
    assert!(remark(player).starts_with(&format!("0 of {}", seen.len())));
    press(player, QuizMessage::Next);
    seen
}

#[test]
fn each_mistake_hides_its_answer_judges_a_try_explains_and_done_leads_back_to_the_review() {
    let (mut player, told) = lose_and_review();
    let own = player.game().clone();
    player.own_panel(PanelMessage2048::LearnFromMistakes);
    for (index, lesson) in told.lessons.iter().enumerate() {
        player.steer(lesson.better);
        assert_eq!(remark(&player), "The coach is thinking… ");
        player.answer();
        let background = format!(
            "At move {} you played {}.",
            lesson.number,
            name(lesson.played)
        );
        assert_eq!(remark(&player), format!("Find a better move. {background}"));
        if index == 0 {
            player.steer(lesson.played);
            assert!(remark(&player).contains("Try another."));
        }
        player.key("enter");
        assert!(!remark(&player).contains(&name(lesson.better)));
        assert!(quiz(&player).picture.marks.is_none() && quiz(&player).next.is_none());
        press(&mut player, QuizMessage::Try(lesson.better));
        assert!(remark(&player).starts_with(&format!("Yes: {}!", name(lesson.better))));
        assert_eq!(
            quiz(&player).picture.marks.unwrap().advice.best,
            Some(lesson.better)
        );
        assert_eq!(
            (quiz(&player).problems_done, quiz(&player).next),
            (index, Some(Text::Next))
        );
        player.key("enter");
    }
    let count = told.lessons.len();
    assert!(remark(&player).starts_with(&format!("{} of {count} at the first try", count - 1)));
    assert_eq!(quiz(&player).next, Some(Text::Done));
    player.key(" ");
    assert!(player.review().report.is_some() && player.questions().is_empty());
    assert_eq!(player.game(), &own);
    player.own_panel(PanelMessage2048::LearnFromMistakes);
    assert_eq!(
        quiz(&player).problems_done,
        0,
        "a finished quiz starts again"
    );
}

#[test]
fn a_quiz_that_is_closed_goes_on_where_it_was() {
    let (mut player, _) = lose_and_review();
    let open_mistakes: fn(&mut Player) = |it| it.own_panel(PanelMessage2048::LearnFromMistakes);
    let open_practice: fn(&mut Player) = |it| _ = it.press_own(Input2048::Practice);
    for open in [open_mistakes, open_practice] {
        open(&mut player);
        player.answer();
        press(&mut player, QuizMessage::Reveal);
        press(&mut player, QuizMessage::Next);
        player.key("escape");
        player.answer();
        open(&mut player);
        assert_eq!(quiz(&player).problems_done, 1);
        assert!(remark(&player).starts_with("Find "));
        player.key("escape");
    }
}

#[test]
fn practice_is_the_players_own_mistakes_which_come_back_the_next_day() {
    let note = |player: &mut Player| {
        player.press(Input::Learn);
        let Some(PanelScreen2048::Learn { practice_note }) = player.screen().own_panel else {
            panic!()
        };
        practice_note.map(|note| note.to_string())
    };
    assert_eq!(note(&mut Player::new("")), None);
    let (mut player, _) = lose_and_review();
    let own = player.game().clone();
    let offer = note(&mut player);
    let boards = practise(&mut player);
    assert_eq!(
        offer,
        Some(format!("{} of your mistakes, to try again", boards.len()))
    );
    assert_eq!((note(&mut player), player.game()), (None, &own));
    player.machine.wait(DAY);
    assert_eq!(practise(&mut player), boards);
}

#[test]
fn practice_can_be_tried_again_when_the_coach_did_not_load() {
    let (mut player, _) = lose_and_review();
    player.press_own(Input2048::Practice);
    player.fail(Text::CoachOffline);
    assert!(
        player
            .status()
            .starts_with("Error: The coach needs a download")
    );
    assert_eq!(quiz(&player).next, Some(Text::TryAgain));
    press(&mut player, QuizMessage::Next);
    assert_eq!(player.status(), "");
    player.press(Input::Menu);
    player.fail(Text::CoachOffline);
    assert_eq!(player.status(), "", "it is no news in another panel");
    player.press_own(Input2048::Practice);
    player.answer();
    assert!(remark(&player).starts_with("Find the best move."));
    assert_eq!(quiz(&player).problems_done, 0);
}

#[test]
fn a_wrong_try_is_explained_without_naming_the_best_move() {
    let (mut player, told) = lose_and_review();
    player.own_panel(PanelMessage2048::LearnFromMistakes);
    for lesson in &told.lessons {
        player.answer();
        player.steer(lesson.played);
        let detail = quiz(&player).detail.to_string();
        assert!(!detail.contains(&name(lesson.better)), "{detail}");
        assert_eq!(detail, lesson.reason);
        press(&mut player, QuizMessage::Reveal);
        press(&mut player, QuizMessage::Next);
    }
}
