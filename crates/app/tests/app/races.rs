//! Races in 2048: choosing a rival, its small board, and finishing.

use crate::browser::take;
use crate::machine::Machine;
use crate::player::Player;
use tilecade_app::app::effect::Effect;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::app::panels::screen::Body;
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::{CallId, Input2048, Message2048, PanelMessage2048};
use tilecade_app::g2048::modes::race::GENTLE;
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_app::session::{NextStep, Opponent};
use tilecade_words::Text;

fn rival_moves(player: &Player) -> usize {
    player.screen().game.strip.rival.unwrap().game.moves()
}

fn standing(player: &Player) -> String {
    player
        .screen()
        .game
        .strip
        .rival
        .unwrap()
        .standing
        .to_string()
}

fn in_rivals(player: &mut Player, ticks: &[&str]) -> (String, bool) {
    player.press(Input::Choices);
    player.tick(ticks);
    player.press_own(Input2048::Rivals);
    let Some(PanelScreen2048::Rivals(rivals)) = player.screen().own_panel else {
        panic!()
    };
    (rivals.rules.to_string(), rivals.has_own_best)
}

#[test]
fn a_rival_can_be_chosen_after_going_back_from_a_panel_that_covered_them() {
    let mut player = Player::new("");
    in_rivals(&mut player, &["3x3"]);
    player.send(Message::Received(Ok(b"2 4 / 8 16".to_vec())));
    assert_ne!(player.title(), Some(Text::PanelRivals));
    player.panel(PanelMessage::Up);
    player.own_panel(PanelMessage2048::Race(GENTLE));
    player.answer();
    assert_eq!(player.game().board().values().count(), 9);
    assert_eq!(rival_moves(&player), 0);
}

#[test]
fn the_coach_is_raced_by_the_rules_that_are_ticked() {
    let mut player = Player::new("mode=sprint rows=5 cols=5");
    assert_eq!(
        in_rivals(&mut player, &["classic", "3x3"]),
        ("3×3".into(), false)
    );
    player.own_panel(PanelMessage2048::Race(GENTLE));
    assert_eq!(player.status(), "The coach is thinking…");
    player.answer();
    assert_eq!((player.title(), rival_moves(&player)), (None, 0));
    assert_eq!(
        (player.game().board().values().count(), player.game().time()),
        (9, None)
    );
    assert!(
        player
            .caption()
            .starts_with("Race: Gentle coach · To beat: ")
    );
}

#[test]
fn no_race_starts_once_the_player_has_left_and_a_failure_is_told_in_the_panel() {
    let mut player = Player::new("rows=3 cols=3");
    in_rivals(&mut player, &[]);
    player.own_panel(PanelMessage2048::Race(GENTLE));
    player.fail(Text::CoachOffline);
    assert!(
        player
            .status()
            .starts_with("Error: The coach needs a download")
    );
    player.own_panel(PanelMessage2048::Race(GENTLE));
    player.panel(PanelMessage::Up);
    player.answer();
    assert_eq!(player.title(), Some(Text::PanelChoices));
    assert!(player.screen().game.strip.is_empty());
}

#[test]
fn ones_own_best_keeps_level_move_for_move() {
    let mut player = Player::new("rows=3 cols=3");
    let early = player.play(3);
    let best = player.finish();
    assert!(in_rivals(&mut player, &[]).1);
    player.own_panel(PanelMessage2048::Race(Opponent::OwnBest));
    assert_eq!(standing(&player), format!("To beat: {}", best.score()));
    player.play(3);
    assert_eq!(
        player.screen().game.strip.rival.unwrap().game.board(),
        early.board()
    );
    assert_eq!(standing(&player), "Tied");
    player.finish();
    assert_eq!(
        (rival_moves(&player), standing(&player).as_str()),
        (best.moves(), "Finished")
    );
    assert!(player.key("r"));
    assert_eq!((player.game().moves(), rival_moves(&player)), (0, 0));
}

#[test]
fn the_standing_says_who_leads_and_by_how_much() {
    for (rival, own, lead) in [
        ("arrowleft", "arrowdown", "You trail by 4"),
        ("arrowdown", "arrowleft", "You lead by 4"),
    ] {
        let mut player = Player::new("board=1100000000000000");
        player.key(rival);
        player.race_own_game();
        player.key(own);
        assert_eq!(standing(&player), lead);
    }
}

#[test]
fn in_a_sprint_the_rival_moves_by_the_clock() {
    let mut player = Player::new("mode=sprint");
    for _ in 0..4 {
        player.play(1);
        player.machine.wait(150);
    }
    player.race_own_game();
    player.effects.clear();
    player.play(1);
    for (wait, moves) in [(100, 1), (50, 2)] {
        player.machine.wait(wait);
        player.own(Message2048::RivalDue);
        assert_eq!(rival_moves(&player), moves);
    }
    let mut timers = take!(player, Effect::Own(Effect2048::StartRivalTimer(wait)) => wait);
    timers.dedup();
    assert_eq!(timers, [150, 50, 150]);
    player.key(" ");
    assert!(take!(player, Effect::Own(Effect2048::StartRivalTimer(wait)) => wait).is_empty());
    player.key(" ");
    player.machine.wait(300);
    player.own(Message2048::RivalDue);
    assert_eq!(
        (rival_moves(&player), standing(&player).as_str()),
        (4, "Finished")
    );
}

#[test]
fn playing_on_puts_away_the_question_of_finishing() {
    let mut player = Player::new("");
    player.play(30);
    player.race_own_game();
    player.press(Input::Finish);
    assert_eq!(player.notices(), [Text::FinishQuestion]);
    player.play(1);
    assert_eq!(player.notices(), []);
}

#[test]
fn a_hints_marks_go_when_the_race_is_finished() {
    let mut player = Player::new("");
    player.play(30);
    player.race_own_game();
    player.own(Message2048::HintWanted(CallId(1)));
    player.answer();
    assert!(player.has_marks());
    player.press(Input::FinishNow);
    assert!(!player.has_marks());
}

#[test]
fn a_pages_hint_marks_no_move_in_a_finished_race() {
    let mut player = Player::new("");
    player.play(30);
    player.race_own_game();
    player.press(Input::FinishNow);
    player.own(Message2048::HintWanted(CallId(1)));
    player.answer();
    let given = take!(player, Effect::Own(Effect2048::GiveHint(call, ..)) => call.0);
    assert_eq!(given, [1]);
    assert!(player.screen().game.marks.is_none());
}

#[test]
fn finishing_asks_first_and_leads_to_a_reply_that_leads_to_a_rematch() {
    let mut player = Player::new("");
    let sent = player.play(30);
    player.race_own_game();
    let score = player.play(2).score();
    assert!(player.screen().frame.may_finish_race && !player.screen().frame.has_best);
    player.press(Input::Finish);
    let results = format!("You: {score}. Friend: {}.", sent.score());
    assert_eq!(player.notice(), format!("Finish here? {results}"));
    assert_eq!(player.result(), "");
    player.press_notice();
    assert_eq!(player.result(), format!("You lost the race / {results}"));
    assert_eq!(player.spoken(), format!("You lost the race {results}"));
    assert_eq!(
        (player.notices(), player.screen().game.can_undo),
        (Vec::new(), false)
    );
    assert_eq!(player.figures(), "");
    player.key("c");
    assert_eq!(player.notice(), "Game over");

    player.key("enter");
    let Body::Share(reply) = player.body() else {
        panic!()
    };
    assert!(
        reply.is_invitation
            && reply
                .offer
                .note
                .to_string()
                .contains("you are the responder")
    );
    let mut friend = Player::on(&Machine::numbered(1), "");
    friend.open_link(&reply.link.unwrap());
    assert!(friend.spoken().starts_with("The challenger won"));
    assert!(
        !friend.key("escape"),
        "a reply has nothing to show but its result"
    );
    assert_eq!(
        friend.screen().frame.result.unwrap().next_step,
        Some(NextStep::Rematch)
    );
    friend.key("enter");
    friend.finish();
    friend.key("enter");
    assert_eq!(friend.title(), Some(Text::Challenge));
}
