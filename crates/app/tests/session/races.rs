//! Races, from the challenge to the rematch.

use crate::machine::{Machine, Tab};
use crate::modes::{SPRINT, run_sprint};
use crate::snake::eat;
use tilecade::g2048::Game;
use tilecade::{Direction, Seed, snake};
use tilecade_app::g2048::modes::race::{self, FIERCE, GENTLE, KEEN};
use tilecade_app::g2048::save::Action;
use tilecade_app::session::{
    Command, Game as _, Help, NextStep, Opponent, Origin, Placing, Slot, challenge_link,
};
use tilecade_app::snake::save::Action::Tick;
use tilecade_coach::question::{Question, Skill};
use tilecade_words::Value;

fn placing(tab: &Tab<Game>) -> Placing {
    tab.saved().meta.origin.rival().unwrap().placing
}

fn challenge_from<G: tilecade_app::session::Game>(tab: &Tab<G>) -> String {
    format!("https://example.org/#{}", challenge_link(tab.game()))
}

/// The two players of a race that was sent after 20 moves, and the result that everyone must see.
fn raced() -> (Tab<Game>, Tab<Game>, String) {
    let mut sender = Machine::numbered(1).tab();
    let mut friend = Machine::numbered(2).tab();
    sender.play(20);
    friend.run(Command::OpenLink(challenge_from(&sender)));
    friend.finish();
    let scores = [&sender, &friend].map(|tab| tab.game().score());
    let result = format!(
        "The responder won / Challenger: {}. Responder: {}.",
        scores[0], scores[1]
    );
    (sender, friend, result)
}

#[test]
fn a_race_goes_there_and_back() {
    let (here, there) = (Machine::new(), Machine::with([].into()));
    let (mut sender, mut friend) = (here.open::<Game>(SPRINT), there.tab());
    run_sprint(&here, &mut sender, 200);
    friend.play(5);
    let own = friend.saved().clone();

    let challenge = format!("https://example.org/#{}", challenge_link(sender.game()));
    friend.run(Command::OpenLink(challenge.clone()));
    assert_eq!(
        (friend.game(), friend.slot()),
        (&sender.game().rewound(), &Slot::Beside)
    );
    friend.play(1);
    friend.reload();
    friend.run(Command::OpenLink(challenge));
    assert_eq!(
        (friend.game().moves(), placing(&friend)),
        (1, Placing::Racing)
    );
    friend.run(Command::Unpause);
    run_sprint(&there, &mut friend, 100);
    assert_eq!((placing(&friend), friend.best_time()), (Placing::Won, None));

    sender.run(Command::OpenLink(friend.link()));
    assert!(sender.verdict().unwrap().starts_with("The responder won"));
    friend.run(Command::GoHome);
    assert_eq!(friend.saved(), &own);
}

#[test]
fn a_race_that_is_begun_again_keeps_its_rival() {
    let mut tab = Machine::new().open::<Game>("rows=2 cols=2");
    tab.finish();
    tab.run(Command::Race(tab.game().clone(), GENTLE));
    tab.finish();
    assert_eq!(placing(&tab), Placing::Tied);
    tab.run(Command::Restart);
    assert_eq!((tab.game().moves(), placing(&tab)), (0, Placing::Racing));
}

#[test]
fn a_bad_invitation_is_refused_and_changes_nothing() {
    let mut tab = Machine::new().tab();
    tab.play(9);
    let (own, code) = (tab.saved().clone(), challenge_link(tab.game()).to_string());
    for (link, cause) in [
        (&code[..code.len() - 2], "damaged"),
        ("race.g3.AAAA", "version 3"),
        ("race.s1.AAAA", "a game of Snake"),
    ] {
        let events = tab.run(Command::OpenLink(link.into()));
        assert!(events[0].contains(cause), "{events:?}");
        assert_eq!(tab.saved(), &own);
    }
}

#[test]
fn snakes_daily_game_can_be_raced_only_once_it_is_over() {
    use tilecade::snake::Game;
    use tilecade_app::snake::save::Action::Tick;
    let mut tab = Machine::new().open::<Game>("");
    tab.open_daily();
    tab.run(Command::Play(Tick));
    tab.run(Command::Pause);
    assert!(!tab.may_challenge_with(tab.game()));
    (0..20).for_each(|_| _ = tab.run(Command::Play(Tick)));
    assert!(tab.may_challenge_with(tab.game()));
    assert!(
        !tab.may_challenge_with(&Game::new(tab.game().rules(), Seed(1))),
        "nobody has moved"
    );
}

#[test]
fn a_reply_reads_the_same_for_both_players_and_a_stranger() {
    let (sender, friend, result) = raced();
    assert_eq!(friend.next_step(), NextStep::SendResult);
    let reply = friend.link();
    for mut tab in [sender, friend, Machine::numbered(3).tab()] {
        tab.run(Command::OpenLink(reply.clone()));
        assert_eq!(tab.verdict(), Some(result.clone()));
        assert_eq!(tab.link(), reply, "it can be passed on");
    }
}

#[test]
fn a_challenge_from_the_win_card_gets_both_results() {
    let mut sender = Machine::numbered(1).open::<Game>("board=aa00000000000000");
    assert_eq!(sender.play(1), ["Won"]);
    let mut friend = Machine::numbered(2).tab();
    friend.run(Command::OpenLink(challenge_from(&sender)));
    friend.finish();
    sender.run(Command::OpenLink(friend.link()));
    let result = format!(
        "The responder won / Challenger: 2048. Responder: {}.",
        friend.game().score()
    );
    assert_eq!(sender.verdict(), Some(result));
}

#[test]
fn playing_on_or_racing_again_does_not_change_a_challenge() {
    let (mut sender, friend, result) = raced();
    let challenge = challenge_from(&sender);
    sender.finish();
    sender.run(Command::OpenLink(challenge));
    sender.finish();
    sender.import(&friend.link());
    assert_eq!(sender.verdict(), Some(result));
}

#[test]
fn a_reply_adds_no_game_to_the_history_and_cannot_be_changed() {
    let (sender, friend, result) = raced();
    let reply = friend.link();
    for mut tab in [sender, friend] {
        let history = tab.history();
        tab.run(Command::OpenLink(reply.clone()));
        assert_eq!(tab.undo(), ["Blocked"]);
        tab.run(Command::TakeHelp(Help::Hint));
        tab.run(Command::CloseResult);
        assert!(tab.saved().shows_end());
        assert_eq!(
            (tab.verdict(), tab.link()),
            (Some(result.clone()), reply.clone())
        );
        assert_eq!((history.len(), tab.history()), (1, history));
    }
}

#[test]
fn a_rematch_has_the_same_rules_and_a_new_seed_and_ends_with_a_challenge() {
    let (mut sender, friend, _) = raced();
    let own = sender.saved().clone();
    sender.run(Command::OpenLink(friend.link()));
    assert_eq!(sender.next_step(), NextStep::Rematch);
    assert_eq!(sender.run(Command::Rematch), ["GameChanged", "LinkClosed"]);
    assert_eq!(
        (sender.game().rules(), sender.game().moves()),
        (own.game.rules(), 0)
    );
    assert_ne!(sender.game().seed(), own.game.seed());
    assert!(
        !sender.saved().may_finish_race(),
        "there is nothing to send yet"
    );
    sender.play(6);
    sender.run(Command::OpenLink(friend.link()));
    sender.run(Command::Rematch);
    assert_eq!(sender.game().moves(), 6);
    sender.finish();
    sender.reload();
    assert_eq!(
        (&sender.saved().meta.origin, sender.next_step()),
        (&Origin::Rematch, NextStep::SendChallenge)
    );
    assert_eq!(sender.link(), challenge_link(sender.game()).to_string());
    sender.run(Command::GoHome);
    assert_eq!(sender.saved(), &own);
}

#[test]
fn a_reply_whose_games_are_not_one_race_or_that_is_cut_is_refused() {
    let (mut sender, friend, _) = raced();
    let reply = friend.link();
    let answer = friend.game().write_so_far();
    let stranger = Game::new(friend.game().rules(), Seed(99)).write();
    for (link, cause) in [
        (format!("reply.{answer}.{stranger}"), "not one race"),
        (format!("reply.{answer}.g"), "cut short"),
        (reply[..reply.len() - 5].to_owned(), "cut short"),
    ] {
        let events = sender.run(Command::OpenLink(link));
        assert!(events[0].contains(cause), "{events:?}");
        assert!(sender.slot().is_own());
    }
}

#[test]
fn a_race_that_is_undone_has_no_result_to_send() {
    let (_, mut friend, _) = raced();
    friend.undo();
    assert_eq!(
        (placing(&friend), friend.verdict()),
        (Placing::Racing, None)
    );
    assert!(friend.link().starts_with("g1."));
}

#[test]
fn one_race_is_one_game_by_link_by_paste_and_by_method() {
    let mut sender = Machine::numbered(1).tab();
    sender.finish();
    let challenge = challenge_from(&sender);
    let ways = [
        Command::OpenLink(challenge.clone()),
        Command::Import(format!("Can you beat it?\n{challenge}!").into()),
        Command::Race(sender.game().clone(), Opponent::Friend),
    ];
    let mut friend = Machine::numbered(2).tab();
    for (moves, way) in ways.into_iter().enumerate() {
        friend.run(way);
        assert_eq!(friend.game().moves(), moves);
        friend.play(1);
        friend.run(Command::GoHome);
    }
    assert_eq!(friend.history().len(), 1);
}

#[test]
fn a_challenge_leads_to_the_latest_try_and_the_method_starts_another_after_the_end() {
    let (sender, mut friend, _) = raced();
    friend.run(Command::Restart);
    friend.play(4);
    friend.run(Command::GoHome);
    friend.run(Command::OpenLink(challenge_from(&sender)));
    assert_eq!(friend.game().moves(), 4);
    friend.finish();
    friend.run(Command::Race(sender.game().clone(), Opponent::Friend));
    assert_eq!((friend.game().moves(), friend.history().len()), (0, 2));
}

#[test]
fn a_race_on_a_board_that_never_fills_can_be_finished() {
    let mut sender = Machine::numbered(1).open::<Game>("rows=8 cols=8");
    sender.play(50);
    assert!(
        sender.run(Command::FinishRace).is_empty(),
        "one's own game is no race"
    );
    let mut friend = Machine::numbered(2).tab();
    friend.run(Command::OpenLink(challenge_from(&sender)));
    friend.play(10);
    let results = format!(
        "You: {}. Friend: {}.",
        friend.game().score(),
        sender.game().score()
    );
    assert!(
        Value::from(friend.saved().finish_question())
            .to_string()
            .ends_with(&results)
    );
    let target = Value::from(friend.saved().race_target().unwrap()).to_string();
    assert_eq!(target, format!("To beat: {}", sender.game().score()));
    assert_eq!(friend.run(Command::FinishRace), ["Ended"]);
    friend.reload();
    friend.run(Command::OpenLink(challenge_from(&sender)));
    assert_eq!(
        friend.run(Command::Play(Action::Move(Direction::Left))),
        ["Blocked"]
    );
    assert_eq!(
        (placing(&friend), friend.history()[0].over),
        (Placing::Lost, true)
    );
    sender.run(Command::OpenLink(friend.link()));
    assert!(sender.verdict().unwrap().starts_with("The challenger won"));
}

#[test]
fn a_peaceful_race_lasts_as_long_as_its_challenge() {
    let mut sender = Machine::numbered(1).open::<snake::Game>("mode=peaceful pace=steady");
    eat(&mut sender, 3);
    let mut friend = Machine::numbered(2).open::<snake::Game>("");
    friend.run(Command::OpenLink(challenge_from(&sender)));
    for left in (1..=sender.game().ticks() as u64).rev() {
        assert_eq!(
            (friend.saved().moves_left_in_race(), friend.verdict()),
            (Some(left), None)
        );
        assert_eq!(
            friend.run(Command::Play(Tick)).contains(&"Ended".into()),
            left == 1
        );
    }
    assert_eq!(friend.run(Command::Play(Tick)), ["Blocked"]);
    let result = format!(
        "You lost the race / Time is up. You: {}. Friend: 3.",
        friend.game().score()
    );
    assert_eq!(friend.verdict(), Some(result));
}

#[test]
fn a_sprints_result_shows_what_decided_it() {
    let machine = Machine::numbered(1);
    let mut sender = machine.open::<Game>(SPRINT);
    sender.play(3);
    let unfinished = challenge_from(&sender);
    let early_score = sender.game().score();
    machine.wait(1001);
    sender.finish();

    let mut friend = machine.tab();
    friend.run(Command::OpenLink(challenge_from(&sender)));
    friend.play(3);
    machine.wait(1042);
    friend.finish();
    assert_eq!(
        friend.verdict().unwrap(),
        "You lost the race / You: 0:01.042. Friend: 0:01.001."
    );

    friend.run(Command::OpenLink(unfinished));
    friend.run(Command::FinishRace);
    assert!(friend.verdict().unwrap().ends_with(&format!(
        "You: 0, goal missed. Friend: {early_score}, goal missed."
    )));
}

#[test]
fn trying_again_from_a_reply_or_a_rematch_deals_a_rematch() {
    let (mut sender, friend, _) = raced();
    sender.run(Command::OpenLink(friend.link()));
    let mut seeds = vec![sender.game().seed()];
    for _ in 0..2 {
        assert!(!sender.has_one_start());
        sender.run(Command::Restart);
        assert_eq!(sender.saved().meta.origin, Origin::Rematch);
        assert!(!seeds.contains(&sender.game().seed()));
        seeds.push(sender.game().seed());
        sender.finish();
    }
}

#[test]
fn only_a_friend_is_sent_the_result_and_only_a_win_is_a_triumph() {
    let (sender, friend, _) = raced();
    assert_eq!(friend.next_step(), NextStep::SendResult);
    assert!(friend.saved().verdict().unwrap().is_triumph);

    let mut tab = Machine::new().tab();
    tab.run(Command::Race(sender.game().clone(), GENTLE));
    tab.run(Command::FinishRace);
    assert_eq!(tab.next_step(), NextStep::Retry);
    assert!(!tab.saved().verdict().unwrap().is_triumph);
}

#[test]
fn in_a_sprint_the_coach_makes_no_slip_and_its_strength_is_its_pace() {
    let sprint = Machine::new().open::<Game>("mode=sprint").game().variant();
    for (opponent, pace) in [(GENTLE, 1000), (KEEN, 500), (FIERCE, 250)] {
        let question = race::question(sprint, Seed(1), opponent).unwrap();
        assert!(matches!(
            question,
            Question::Rival {
                skill: Skill::Slips(0),
                ..
            }
        ));
        let moves = [Direction::ALL; 3].concat();
        let game = race::coachs_game(sprint, Seed(1), opponent, &moves);
        let gaps = game.times().windows(2).map(|pair| pair[1] - pair[0]);
        assert_eq!(gaps.min(), Some(pace));
    }
}

#[test]
fn a_reply_has_the_challengers_game_as_its_rival() {
    let (sender, friend, _) = raced();
    let mut stranger = Machine::numbered(3).tab();
    stranger.run(Command::OpenLink(friend.link()));
    let rival = stranger.saved().meta.origin.rival().unwrap();
    assert_eq!(&rival.game::<Game>().unwrap(), sender.game());
}

#[test]
fn a_race_that_a_link_began_is_the_one_that_a_paste_opens() {
    let (sender, mut friend, _) = raced();
    let raced_game = friend.game().clone();
    friend.run(Command::GoHome);
    friend.import(&challenge_from(&sender));
    assert_eq!(friend.game(), &raced_game);
}
