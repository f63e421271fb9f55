//! The endgame ladder: its stars, grading as you go, and races.

use crate::machine::Machine;
use crate::player::Player;
use tilecade::Direction;
use tilecade::g2048::formats::record;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Call, Message};
use tilecade_app::app::panels::message::PanelMessage;
use tilecade_app::g2048::endgames::LadderScreen;
use tilecade_app::g2048::message::{Input2048, PanelMessage2048, ReviewMessage};
use tilecade_app::g2048::screen::PanelScreen2048;
use tilecade_app::session::Command;
use tilecade_coach::advice::Grade;
use tilecade_coach::endgame::Endgame;
use tilecade_words::Text;

fn ladder(player: &mut Player) -> LadderScreen {
    player.press_own(Input2048::Endgames);
    match player.screen().own_panel {
        Some(PanelScreen2048::Ladder(ladder)) => ladder,
        _ => panic!("the ladder is not in front"),
    }
}

fn start(player: &mut Player, index: usize) -> Endgame {
    player.press_own(Input2048::Endgames);
    player.own_panel(PanelMessage2048::Endgame(index));
    Endgame::of(player.game()).unwrap()
}

fn solve(player: &mut Player) {
    player.play_well(500);
    assert!(player.game().is_won());
}

fn stars(player: &mut Player, index: usize) -> (u8, bool) {
    let standing = ladder(player).rungs[index].standing;
    player.key("escape");
    (standing.stars, standing.is_unaided)
}

#[test]
fn an_endgame_opens_beside_the_players_game_with_its_par_and_needs_no_coach() {
    let mut player = Player::new("");
    let own = player.play(5);
    let endgame = start(&mut player, 7);
    let puzzle = player.screen().game.strip.puzzle.unwrap();
    assert_eq!(puzzle.task.to_string(), "Endgame · Make 512.");
    assert_eq!(
        puzzle.count.to_string(),
        format!("0 moves · Par {}", endgame.par)
    );
    player.play(10);
    assert!(player.title().is_none() && player.questions().is_empty());
    player.reload();
    assert_eq!(
        (Endgame::of(player.game()), player.game().moves()),
        (Some(endgame), 10)
    );
    player.press(Input::Leave);
    assert_eq!(player.game(), &own);
}

#[test]
fn a_solved_endgame_earns_its_stars_and_enter_leads_to_the_next() {
    let mut player = Player::new("");
    let endgame = start(&mut player, 0);
    solve(&mut player);
    let moves = player.game().moves();
    let earned = tilecade_coach::endgame::stars(moves, endgame.par);
    let result = player.result();
    let verdict = player.screen().frame.result.unwrap().words.verdict;
    assert_eq!(verdict.unwrap().stars, Some(earned));
    assert!(result.contains(&format!("{moves} moves · Par {}", endgame.par)));
    assert!(player.screen().game.result.offers_review);
    player.key("enter");
    assert_eq!(Endgame::of(player.game()).map(|it| it.index), Some(1));
    assert_eq!(
        [stars(&mut player, 0), stars(&mut player, 1)],
        [(earned, true), (0, false)]
    );
}

#[test]
fn a_worse_try_takes_no_star_away_and_help_is_marked() {
    let mut player = Player::new("");
    let mut best = (0, false);
    for has_hint in [true, false, true, false] {
        let endgame = start(&mut player, 0);
        if has_hint {
            player.key("c");
            player.answer();
        }
        solve(&mut player);
        assert_eq!(player.result().contains("Assisted"), has_hint);
        best = best.max((
            tilecade_coach::endgame::stars(player.game().moves(), endgame.par),
            !has_hint,
        ));
        assert_eq!(stars(&mut player, 0), best);
    }
}

#[test]
fn stars_are_in_a_backup_which_adds_to_those_of_another_device() {
    let mut devices = [0, 1].map(|index| {
        let mut player = Player::on(&Machine::numbered(index as u64), "");
        start(&mut player, index);
        solve(&mut player);
        player
    });
    let [one, other] = &mut devices;
    let earned = [stars(one, 0), stars(other, 1)];
    one.press(Input::Files);
    one.panel(PanelMessage::MakeBackup);
    let (_, backup) = one.downloads().pop().unwrap();
    other.send(Message::Received(Ok(backup)));
    other.panel(PanelMessage::Accept);
    other.reload();
    assert_eq!([stars(other, 0), stars(other, 1)], earned);
}

#[test]
fn playing_on_from_a_review_of_an_endgame_counts_as_help() {
    let mut player = Player::new("");
    start(&mut player, 0);
    player.play_well(20);
    player.press_own(Input2048::Review);
    player.in_review(ReviewMessage::GoTo(10));
    player.in_review(ReviewMessage::PlayOn);
    assert_eq!(
        (player.game().moves(), player.game().is_assisted()),
        (10, true)
    );
}

#[test]
fn autoplay_makes_an_endgames_goal_and_stops_there() {
    let mut player = Player::new("");
    start(&mut player, 0);
    player.press_own(Input2048::Pace);
    player.press_own(Input2048::Pace);
    player.press_own(Input2048::Autoplay);
    player.answer();
    assert!(player.game().is_won() && !player.screen().game.is_autoplaying);
}

#[test]
fn one_switch_grades_each_move_of_an_endgame_and_is_no_help() {
    let mut player = Player::new("");
    assert!(!ladder(&mut player).grades_moves);
    player.own_panel(PanelMessage2048::GradeMoves(true));
    player.key("escape");
    player.play(3);
    assert!(
        player.questions().is_empty(),
        "an ordinary game is not graded"
    );

    player.reload();
    start(&mut player, 36);
    player.play_well(1);
    player.answer();
    let grade = player.screen().game.grade.unwrap().to_string();
    assert!(
        grade.contains(": Best · ") && grade.ends_with('%'),
        "{grade}"
    );
    assert_eq!(player.bar(), "");
    for direction in Direction::ALL.into_iter().cycle().take(40) {
        if player.bar().is_empty() {
            player.steer(direction);
            player.answer();
        }
    }
    let criticism = player.bar();
    assert!(
        criticism.contains("your chance of making 16384 falls")
            && criticism.ends_with(" was better.")
            && ["Mistake · ", "Blunder · "]
                .iter()
                .any(|grade| criticism.starts_with(grade))
    );
    let grade = player.screen().game.grade.unwrap().to_string();
    let names = [Grade::Mistake, Grade::Blunder].map(|grade| format!("{grade:?}"));
    assert!(names.iter().any(|name| grade.contains(name)), "{grade}");
    assert!(!player.game().is_assisted() && !player.has_marks());
    player.key("ctrl+z");
    assert_eq!(
        (player.bar().as_str(), player.screen().game.grade),
        ("", None)
    );
}

#[test]
fn grading_that_cannot_load_says_so_once_and_the_endgame_goes_on() {
    let mut player = Player::new("");
    player.set("grade-moves", "on");
    start(&mut player, 0);
    player.play(1);
    player.fail(Text::CoachOffline);
    assert_eq!(player.notices(), [Text::CoachOffline]);
    player.play(3);
    assert!(player.questions().is_empty() && player.game().moves() == 4);
}

#[test]
fn in_a_race_on_an_endgame_the_goal_wins_and_then_fewer_moves() {
    let mut friend = Player::new("");
    start(&mut friend, 0);
    friend.play(12);
    solve(&mut friend);
    let rivals_moves = friend.game().moves();
    let challenge = || Message::Call(Call::Race(record::write(friend.game())));

    let mut player = Player::new("");
    player.send(challenge());
    solve(&mut player);
    let moves = player.game().moves();
    assert!(moves < rivals_moves && player.game().score() < friend.game().score());
    assert_eq!(
        player.result(),
        format!("You won the race! / You: {moves} moves. Friend: {rivals_moves} moves.")
    );

    let mut quitter = Player::new("");
    quitter.send(challenge());
    quitter.play_well(5);
    quitter.press(Input::FinishNow);
    assert!(
        !quitter
            .screen()
            .frame
            .result
            .unwrap()
            .words
            .verdict
            .unwrap()
            .is_triumph
    );
}

#[test]
fn another_try_has_fresh_tiles_so_that_a_hinted_line_cannot_be_played_again_unaided() {
    let mut player = Player::new("");
    let endgame = start(&mut player, 3);
    let first = player.play(5);
    player.press(Input::Restart);
    assert_eq!(
        (Endgame::of(player.game()), player.game().moves()),
        (Some(endgame), 0)
    );
    assert_ne!(player.game().setup().seed, first.setup().seed);
}

#[test]
fn stars_are_read_as_they_are_stored() {
    let mut player = Player::new("");
    let results = ["1-unaided", "2-assisted"]
        .map(|result| (format!("endgame:0017103201422123:{result}"), "50".into()));
    player.call(Command::Keep(results.into()));
    assert_eq!(stars(&mut player, 0), (2, false));
}
