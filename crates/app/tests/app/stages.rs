//! A review by stages.

use crate::player::Player;
use tilecade::Direction::{Left, Right};
use tilecade::g2048::Tile;
use tilecade_app::app::input::Input;
use tilecade_app::g2048::analysis::scope::Scope;
use tilecade_app::g2048::message::{Input2048, PanelMessage2048, ReviewMessage};
use tilecade_app::g2048::screen::PanelScreen2048;

/// It makes 512 well, and then plays badly until it is stuck.
fn lost_at_512() -> Player {
    let mut player = Player::new("seed=stages");
    player.play_well(260);
    let game = player.finish();
    assert_eq!(game.board().top_tile().map(Tile::value), Some(512));
    player.press_own(Input2048::Review);
    player
}

#[test]
fn a_long_game_opens_at_the_stage_where_it_was_lost_and_that_is_reviewed_first() {
    let mut player = lost_at_512();
    let last = player.review().stages.len() - 1;
    assert_eq!(player.review().scope, Scope::Stage(last));
    while player.review().report.is_none() {
        player.answer_once();
    }
    let review = player.review();
    let part = review.timeline.part;
    assert_eq!(
        (review.work.unwrap().moves_done, part.end),
        (part.len(), player.game().moves())
    );
    assert!(review.stages[last].accuracy_percent < Some(90));
    assert_eq!(
        (review.stages[last].goal, review.stages[0].accuracy_percent),
        (1024, None)
    );
    assert!((1..=5).contains(&review.timeline.chart.marks.len()));

    player.in_review(ReviewMessage::TurningPoint);
    let number = player.review().timeline.moves + 1;
    let label = review.report.unwrap().turning_point.unwrap();
    assert_eq!(label.to_string(), format!("Key move: {number}"));
    let remark = player.review().remark.unwrap().detail.to_string();
    assert!(
        remark.contains("your chance of making 1024 falls"),
        "{remark}"
    );
}

#[test]
fn each_stage_has_its_own_report_and_a_step_leads_from_one_to_the_next() {
    let mut player = lost_at_512();
    player.answer();
    let last = player.review().stages.len() - 1;
    player.in_review(ReviewMessage::ShowStage(Some(last - 1)));
    let review = player.review();
    let report = review.report.unwrap();
    assert_eq!((report.accuracy_percent, report.turning_point), (100, None));
    assert_eq!((report.luck.to_string().as_str(), report.habit), ("", None));
    assert_eq!(review.timeline.chart.heights.last(), Some(&Some(1000)));
    assert_eq!(review.chance.to_string(), "Chance of making 512: 100%.");
    player.steer(Right);
    assert_eq!(player.review().scope, Scope::Stage(last));
    player.steer(Left);
    assert!(
        player.review().remark.is_some(),
        "the stage's first move has its grade"
    );
    player.steer(Left);
    assert_eq!(player.review().scope, Scope::Stage(last - 1));

    player.in_review(ReviewMessage::ShowStage(None));
    let timeline = player.review().timeline;
    assert_eq!(timeline.part, 0..player.game().moves());
    assert!(timeline.chart.marks.len() <= 5);
    player.key("escape");
    player.press(Input::Replay);
    assert_eq!(player.review().scope, Scope::WholeGame);
}

#[test]
fn the_mistakes_to_learn_from_are_those_of_the_stage_on_show() {
    let mut player = lost_at_512();
    player.answer();
    let marks = player.review().timeline.chart.marks.len();
    let problems = |player: &mut Player| {
        player.own_panel(PanelMessage2048::LearnFromMistakes);
        let Some(PanelScreen2048::Quiz(quiz)) = player.screen().own_panel else {
            panic!()
        };
        player.key("escape");
        quiz.problems
    };
    assert_eq!(problems(&mut player), marks);
    player.in_review(ReviewMessage::ShowStage(Some(0)));
    assert_eq!(problems(&mut player), 0);
}

#[test]
fn any_stage_can_be_played_again_as_an_endgame_with_the_coach() {
    let mut player = lost_at_512();
    player.answer();
    let own = player.game().clone();
    let goals: Vec<u64> = player.review().stages.iter().map(|it| it.goal).collect();
    for (index, goal) in goals.into_iter().enumerate() {
        player.in_review(ReviewMessage::ShowStage(Some(index)));
        let part = player.review().timeline.part;
        player.own_panel(PanelMessage2048::PlayStage);
        player.reload();
        let task = player.screen().game.strip.puzzle.unwrap().task;
        assert_eq!(task.to_string(), format!("Endgame · Make {}.", goal.max(8)));
        let mut earlier = own.clone();
        let is_from_the_stage = part.rev().take(100).any(|moves| {
            earlier.seek(moves);
            earlier.board() == player.game().board()
        });
        assert!(is_from_the_stage && player.game().setup().seed != own.setup().seed);
        player.key("c");
        player.answer();
        assert!(player.has_marks());
        player.press(Input::Leave);
        assert_eq!(player.game(), &own);
        player.press_own(Input2048::Review);
    }
}

#[test]
fn a_stage_that_is_played_again_leads_back_to_its_review() {
    let mut player = lost_at_512();
    player.answer();
    let length = player.game().moves();
    let stage = player.review().stages.len() - 2;
    player.in_review(ReviewMessage::ShowStage(Some(stage)));
    assert!(!player.screen().game.is_from_review);
    player.own_panel(PanelMessage2048::PlayStage);
    let task = player.screen().game.strip.puzzle.unwrap().task;
    assert!(task.to_string().starts_with("Endgame · "));
    player.play(3);
    player.press(Input::Restart);
    player.play(2);
    assert!(player.screen().game.is_from_review);

    player.press_own(Input2048::BackToReview);
    let review = player.review();
    assert!(review.scope == Scope::Stage(stage) && review.report.is_some());
    player.key("escape");
    assert_eq!(player.game().moves(), 2, "the try is still there");

    // The try is reviewed and played again, twice.
    for _ in 0..2 {
        player.press_own(Input2048::Review);
        assert_eq!(player.review().timeline.part.end, 2);
        player.own_panel(PanelMessage2048::PlayStage);
        player.play(2);
    }
    player.press_own(Input2048::BackToReview);
    let review = player.review();
    assert_eq!(review.timeline.length, length);
    assert!(review.scope == Scope::Stage(stage) && review.work.is_none());
    player.key("escape");
    player.press(Input::Leave);
    assert!(!player.screen().game.is_from_review);
}

#[test]
fn a_review_that_was_left_half_done_is_finished_on_the_way_back() {
    let mut whole = lost_at_512();
    whole.answer();
    let mut player = lost_at_512();
    player.answer_once();
    player.own_panel(PanelMessage2048::PlayStage);
    player.play(2);
    player.press_own(Input2048::Review);
    player.press_own(Input2048::BackToReview);
    player.answer();
    assert!(player.review().timeline.chart == whole.review().timeline.chart);
    assert!(player.review().work.is_none());
}
