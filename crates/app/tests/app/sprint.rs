//! A sprint's clock and splits.

use crate::player::Player;
use tilecade::Direction::{Down, Left};
use tilecade_app::app::input::Input;
use tilecade_app::app::message::PageMessage;
use tilecade_app::g2048::message::{CallId, Message2048};
use tilecade_app::g2048::modes::sprint::SprintScreen;
use tilecade_words::Text;

const SPRINT: &str = "mode=sprint goal=256 board=6670000000000000 seed=a";

fn sprint(player: &Player) -> SprintScreen {
    player.screen().game.strip.sprint.unwrap()
}

#[test]
fn whatever_hides_it_stops_its_clock_and_the_next_key_only_starts_that_again() {
    let ways: [fn(&mut Player); 4] = [
        |player| _ = player.key(" "),
        |player| player.page(PageMessage::Hidden),
        |player| player.page(PageMessage::Left),
        |player| player.reload(),
    ];
    for pause in ways {
        let mut player = Player::new(SPRINT);
        player.steer(Down);
        player.machine.wait(1400);
        assert_eq!(
            (sprint(&player).time, sprint(&player).counted_time),
            (1400, 0)
        );
        pause(&mut player);
        player.machine.wait(5000);
        assert_eq!(
            (sprint(&player).time, sprint(&player).is_paused),
            (1400, true)
        );
        player.steer(Left);
        assert_eq!(
            (player.game().moves(), sprint(&player).is_paused),
            (1, false)
        );
    }
}

#[test]
fn a_panel_pauses_it_and_a_script_alone_plays_on_out_of_view() {
    let mut player = Player::new(SPRINT);
    player.key(" ");
    assert_eq!(player.spoken(), "", "there is nothing to pause yet");
    let mut player = Player::new("mode=sprint");
    player.play(1);
    player.page(PageMessage::Left);
    assert!(!sprint(&player).is_paused);
    player.key(" ");
    assert_eq!(player.spoken(), "Paused");
    player.key(" ");
    player.press(Input::Menu);
    assert!(sprint(&player).is_paused);
}

#[test]
fn it_has_no_undo_or_coach_until_it_ends() {
    let mut player = Player::new("mode=sprint goal=128 seed=a rows=5 cols=5");
    player.play(12);
    assert!(player.key("ctrl+z"));
    assert_eq!(player.notices(), []);
    player.key("c");
    assert_eq!(
        player.notice(),
        "The coach cannot help until the sprint ends."
    );
    player.own(Message2048::ReviewWanted(CallId(1)));
    assert_eq!(player.refusals(), [(1, Text::NoCoachInSprint)]);
    assert_eq!(
        (player.game().moves(), player.game().is_assisted()),
        (12, false)
    );
    player.finish();
    assert!(!player.screen().game.result.offers_undo);
    player.own(Message2048::ReviewWanted(CallId(2)));
    assert_eq!(player.questions().len(), 1);
}

#[test]
fn its_splits_and_its_result_are_set_against_the_best_run() {
    let mut player = Player::new("mode=sprint goal=128 seed=a rows=5 cols=5");
    let mut run = |milliseconds| {
        player.key("r");
        player.play(12);
        player.machine.wait(milliseconds);
        player.finish();
        let [split] = &sprint(&player).splits[..] else {
            panic!()
        };
        let best = player.screen().frame.best;
        format!(
            "{} | {} {} | {best}",
            player.result(),
            split.lead,
            split.is_ahead
        )
    };
    assert_eq!(
        run(1500),
        "You made 128! / Can you do it faster? |  false | 0:01.5"
    );
    assert_eq!(
        run(1000),
        "You made 128! / Against your best: 0.5 s ahead | 0.5 s ahead true | 0:01.0"
    );
    assert_eq!(
        run(3000),
        "You made 128! / Against your best: 2.0 s behind | 2.0 s behind false | 0:01.0"
    );
    assert!(
        player
            .spoken()
            .ends_with("You made 128! Against your best: 2.0 s behind")
    );
    assert_eq!(
        player.screen().frame.result.unwrap().figures[0]
            .value
            .to_string(),
        "0:03.0"
    );
}

#[test]
fn a_hint_shows_its_marks_once_it_is_over() {
    let mut player = Player::new(SPRINT);
    player.steer(Left);
    player.steer(Left);
    assert!(player.game().is_over());
    player.key("c");
    player.answer();
    assert!(player.screen().game.marks.is_some());
}
