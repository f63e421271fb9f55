//! Hints, and the page's calls to the coach.

use crate::browser::take;
use crate::machine::Machine;
use crate::player::{CORNERED, Player, setup};
use tilecade::Direction::{Down, Left, Up};
use tilecade_app::app::effect::{Effect, PageEvent};
use tilecade_app::app::input::Input;
use tilecade_app::app::page::Device;
use tilecade_app::g2048::controller::Setup;
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::{Asker, CallId, Input2048, Message2048};
use tilecade_coach::advice::Grade;
use tilecade_coach::answers::{Hint, Review};
use tilecade_words::{Error, Text};

fn hints(player: &mut Player) -> Vec<Hint> {
    take!(player, Effect::Own(Effect2048::GiveHint(_, opinion, reason)) => Hint::new(&opinion, reason.to_string()))
}

#[test]
fn a_hint_shows_its_reason_and_marks_counts_as_help_and_goes_with_its_position() {
    let mut player = Player::new(CORNERED);
    player.own(Message2048::HintWanted(CallId(1)));
    assert_eq!(player.bar(), "The coach is thinking…");
    assert!(!player.game().is_assisted());
    player
        .effects
        .retain(|effect| !matches!(effect, Effect::Raise(_)));
    player.answer();
    let [hint] = &hints(&mut player)[..] else {
        panic!()
    };
    assert_eq!((hint.principle, &player.bar()), ("corner", &hint.reason));
    assert_eq!(hint.moves.down.as_ref().unwrap().grade, Grade::Blunder);
    assert_eq!(
        player.screen().game.marks.unwrap().advice.best,
        hint.direction
    );
    assert_eq!(player.screen().game.bar.unwrap().pace, None);
    assert!(player.game().is_assisted());
    assert_eq!(player.events(), [PageEvent::Change]);
    player.steer(hint.direction.unwrap());
    assert_eq!((player.bar().as_str(), player.has_marks()), ("", false));
}

#[test]
fn the_players_hint_puts_the_wins_card_away_and_the_pages_does_not() {
    let mut player = Player::new("board=aa00000000000000");
    player.steer(Left);
    player.own(Message2048::HintWanted(CallId(1)));
    player.answer();
    assert!(player.screen().frame.result.is_some());
    player.key("c");
    player.answer();
    assert!(player.screen().frame.result.is_none() && player.has_marks());
}

#[test]
fn hints_are_legal_on_any_size_and_past_32768() {
    for attributes in ["rows=2 cols=3", "rows=8 cols=8", "board=hhg0000000000001"] {
        let mut player = Player::new(attributes);
        player.key("c");
        player.answer();
        player.steer(player.screen().game.marks.unwrap().advice.best.unwrap());
        assert_eq!(player.game().moves(), 1);
    }
}

#[test]
fn a_page_without_controls_gets_only_the_marks() {
    let mut player = Player::new("controls=minimal");
    player.own(Message2048::HintWanted(CallId(1)));
    player.answer();
    assert_eq!((player.bar().as_str(), player.has_marks()), ("", true));
    assert!(player.key("escape"));
    assert!(!player.has_marks());
}

#[test]
fn a_slow_hint_is_cancelled_by_closing_it_or_by_a_new_game() {
    for input in [
        Input::Own(Input2048::CloseCoach),
        Input::NewGame,
        Input::Dismiss,
    ] {
        let mut player = Player::new("");
        player.key("c");
        player.press(input);
        player.answer();
        assert_eq!(
            (player.bar().as_str(), player.game().is_assisted()),
            ("", false)
        );
    }
}

#[test]
fn the_pages_hint_is_not_cancelled_and_is_never_of_an_earlier_position() {
    let mut player = Player::new("board=1200");
    player.own(Message2048::HintWanted(CallId(1)));
    player.configure("board=0012");
    player.press_own(Input2048::CloseCoach);
    player.answer();
    let directions: Vec<_> = hints(&mut player).iter().map(|it| it.direction).collect();
    assert_eq!(directions, [Some(Up)]);
}

#[test]
fn the_pages_hint_at_the_end_names_no_move_and_marks_nothing() {
    let mut player = Player::new("board=1234");
    player.own(Message2048::HintWanted(CallId(1)));
    player.answer();
    assert_eq!(hints(&mut player)[0].principle, "over");
    assert!(!player.has_marks() && !player.game().is_assisted());
}

#[test]
fn a_failure_is_told_until_the_coach_next_answers_anyone() {
    let mut player = Player::new("");
    player.own(Message2048::HintWanted(CallId(7)));
    player.fail(Text::CoachFailed);
    assert_eq!(player.refusals(), [(7, Text::CoachFailed)]);
    assert_eq!(
        (player.notices(), player.bar()),
        (vec![Text::CoachFailed], String::new())
    );
    player.key("c");
    player.fail(Text::CoachOffline);
    assert_eq!(player.notices(), [Text::CoachOffline]);
    assert!(!player.play(1).is_assisted());
    player.press_own(Input2048::Review);
    player.answer();
    assert_eq!(player.notices(), []);
}

#[test]
fn a_reload_is_offered_only_where_it_may_help_and_loses_nothing() {
    let cases = [
        ("fullpage", Text::CoachFailed, 0, true),
        ("fullpage", Text::CoachOffline, 0, false),
        ("fullpage", Text::CoachFailed, u32::MAX, false),
        ("", Text::CoachFailed, 0, false),
    ];
    for (attributes, failure, faults, offers_reload) in cases {
        let mut player = Player::new(attributes);
        player.machine.disk().faults = faults;
        player.play(1);
        player.key("c");
        player.fail(failure);
        player.press_notice();
        assert_eq!(
            take!(player, Effect::Reload => ()).len(),
            usize::from(offers_reload)
        );
    }
}

#[test]
fn hints_and_reviews_refuse_a_tile_above_two_to_the_35th() {
    let mut player = Player::new("board=zz00000000000000");
    player.play(4);
    player.own(Message2048::HintWanted(CallId(1)));
    assert_eq!(player.refusals(), [(1, Text::CoachTooLarge)]);
    player.press_own(Input2048::Review);
    player.answer();
    assert_eq!(
        player.status(),
        "Error: The coach cannot read tiles above 2³⁵."
    );
}

#[test]
fn a_copy_with_no_coach_says_so() {
    let machine = Machine::new();
    let setup = Setup {
        has_coach: false,
        ..setup()
    };
    let mut player = Player::mount(&machine, machine.platform(), "", Device::default(), setup);
    player.key("c");
    assert_eq!(player.notice(), "This copy of the game has no coach.");
    assert!(player.questions().is_empty());
}

#[test]
fn the_pages_reviews_are_given_in_turn_grade_every_move_and_change_nothing() {
    let mut player = Player::new("seed=mistakes-62");
    player.own(Message2048::ReviewWanted(CallId(1)));
    let own = player.finish();
    player.own(Message2048::ReviewWanted(CallId(2)));
    player.own(Message2048::ReviewWanted(CallId(3)));
    player.answer();
    let reviews = take!(player, Effect::Own(Effect2048::GiveReview(call, review)) => {
        (call.0, Review::new(&review, &|reason| reason.to_string()))
    });
    let [(1, empty), (2, review), (3, again)] = &reviews[..] else {
        panic!()
    };
    assert_eq!(
        (empty.accuracy, empty.moves.len(), empty.lessons.len()),
        (None, 0, 0)
    );
    assert_eq!(
        serde_json::to_value(review).unwrap(),
        serde_json::to_value(again).unwrap()
    );
    assert_eq!(
        (review.moves.len(), review.moves.last().unwrap().chance),
        (own.moves(), Some(0.0))
    );
    assert!((0.3..0.9).contains(&review.accuracy.unwrap()) && review.lessons.len() > 1);
    for lesson in &review.lessons {
        assert!(review.moves[lesson.number as usize - 1].grade >= Grade::Mistake);
        assert_ne!(lesson.played, lesson.better);
        assert!(lesson.reason.to_lowercase().contains(lesson.played.name()));
    }
    assert_eq!((player.game(), player.title()), (&own, None));
}

#[test]
fn a_review_that_fails_holds_up_no_other() {
    let mut player = Player::new("board=1200");
    player.steer(Down);
    player.own(Message2048::ReviewWanted(CallId(1)));
    player.own(Message2048::ReviewWanted(CallId(2)));
    player.fail(Text::CoachFailed);
    player.answer();
    assert_eq!(player.refusals(), [(1, Text::CoachFailed)]);
    assert_eq!(
        take!(player, Effect::Own(Effect2048::GiveReview(call, _)) => call.0),
        [2]
    );
    player.own(Message2048::Answered(
        Asker::PageReviews,
        Err(Error::new(Text::CoachFailed)),
    ));
    assert_eq!(player.refusals(), []);
}
