//! Two players with separate storage race each other at random, in both games and every mode.
//!
//! Whoever opens a reply, on any device, must read the result that the referee gives. The referee keeps its own
//! account of each game from what the player did and saw, and never reads a link, a save or a verdict.

use crate::machine::{Machine, Tab};
use proptest::prelude::*;
use proptest::sample::Index;
use std::cmp::Ordering;
use tilecade::g2048::modes::power_ups::Use;
use tilecade::{Direction, g2048, snake};
use tilecade_app::session::{Command, Game, NextStep, Origin, Saved, Sharing, challenge_link};

/// What the referee writes down about one side.
#[derive(Clone, Copy, Debug)]
struct Side {
    score: u64,
    is_sprint: bool,
    /// The milliseconds that a sprint took to reach its goal.
    finish: Option<u64>,
}

/// How it went for the responder, by the rules in `docs/playing.md`.
fn referee(challenger: Side, responder: Side) -> Ordering {
    match (challenger.finish, responder.finish) {
        (Some(theirs), Some(ours)) => theirs.cmp(&ours),
        (Some(_), None) => Ordering::Less,
        (None, Some(_)) => Ordering::Greater,
        (None, None) => responder.score.cmp(&challenger.score),
    }
}

/// How a side's figure starts, as the result must show it.
fn figure(side: Side, other: Side) -> String {
    match side.finish {
        Some(time) => format!(
            "{}:{:02}.{}",
            time / 60_000,
            time % 60_000 / 1000,
            time % 1000 / 100
        ),
        None if side.is_sprint && other.finish.is_some() => "goal missed".into(),
        None => side.score.to_string(),
    }
}

trait Raced: Game {
    const RULES: &[&str];
    /// What a player might do next.
    fn act(tab: &mut Tab<Self>, luck: usize);
    fn side(&self) -> Side;
}

const SPRINT_GOAL: u64 = 32;

impl Raced for g2048::Game {
    const RULES: &[&str] = &[
        "rows=3 cols=3",
        "rows=2 cols=2",
        "rows=8 cols=8 fours=10",
        "rows=2 cols=3 mode=power-ups",
        "rows=2 cols=3 mode=sprint goal=32",
        "mode=sprint goal=32",
        "board=110000000 goal=16 max-moves=12",
    ];

    fn act(tab: &mut Tab<Self>, luck: usize) {
        use tilecade_app::g2048::save::Action;
        let action = match luck % 40 {
            0 => Action::Undo,
            1 => Action::Use(Use::Undo),
            2 => Action::Use(Use::Swap(
                tilecade::Cell::new(0, 0),
                tilecade::Cell::new(1, 1),
            )),
            3..8 => Action::Use(Use::GiveUp),
            _ => Action::Move(Direction::ALL[luck % 4]),
        };
        tab.run(Command::Play(action));
    }

    fn side(&self) -> Side {
        let has_goal = self
            .board()
            .tiles()
            .any(|(_, tile)| tile.value() >= SPRINT_GOAL);
        let finish = self.time().filter(|_| has_goal);
        Side {
            score: self.score(),
            is_sprint: self.time().is_some(),
            finish,
        }
    }
}

impl Raced for snake::Game {
    const RULES: &[&str] = &[
        "rows=6 cols=6",
        "rows=6 cols=6 pace=steady walls=wrap fruit=5",
        "rows=9 cols=9 mode=obstacles fruit=3",
        "rows=6 cols=6 mode=portals pace=steady",
        "rows=5 cols=5 mode=peaceful fruit=3",
        "rows=2 cols=4 mode=peaceful pace=steady",
    ];

    fn act(tab: &mut Tab<Self>, luck: usize) {
        use tilecade_app::snake::save::Action;
        let head = tab.game().head();
        let way = match tab.game().food() {
            Some(food) if !luck.is_multiple_of(5) => {
                match (food.row.cmp(&head.row), food.col.cmp(&head.col)) {
                    (Ordering::Less, _) => Direction::Up,
                    (Ordering::Greater, _) => Direction::Down,
                    (_, Ordering::Less) => Direction::Left,
                    _ => Direction::Right,
                }
            }
            _ => Direction::ALL[luck % 4],
        };
        tab.run(Command::Play(Action::Steer(way)));
        tab.run(Command::Play(Action::Tick));
    }

    fn side(&self) -> Side {
        Side {
            score: self.score(),
            is_sprint: false,
            finish: None,
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Play(Vec<usize>),
    Challenge,
    OpenChallenge(Index, Way),
    /// Finishes the race if need be, and sends its result.
    Reply,
    /// The same, from a row of My games.
    ReplyLater(Index),
    OpenReply(Index, Way),
    Rematch,
    TryAgain,
    NewGame,
    GoHome,
    Reload,
    DeleteAGame(Index),
}

#[derive(Clone, Copy, Debug)]
enum Way {
    Link,
    Paste,
}

fn step() -> impl Strategy<Value = Step> {
    let way = || prop_oneof![Just(Way::Link), Just(Way::Paste)];
    prop_oneof![
        8 => prop::collection::vec(0..1000usize, 1..70).prop_map(Step::Play),
        4 => Just(Step::Challenge),
        5 => (any::<Index>(), way()).prop_map(|(index, way)| Step::OpenChallenge(index, way)),
        5 => Just(Step::Reply),
        1 => any::<Index>().prop_map(Step::ReplyLater),
        3 => (any::<Index>(), way()).prop_map(|(index, way)| Step::OpenReply(index, way)),
        2 => Just(Step::Rematch),
        2 => Just(Step::TryAgain),
        1 => Just(Step::NewGame),
        1 => Just(Step::GoHome),
        1 => Just(Step::Reload),
        1 => any::<Index>().prop_map(Step::DeleteAGame),
    ]
}

struct Player<G: Game> {
    machine: Machine,
    tab: Tab<G>,
}

impl<G: Game> Player<G> {
    fn new(number: u64, rules: &'static str) -> Self {
        let machine = Machine::numbered(number);
        Self {
            tab: machine.open(rules),
            machine,
        }
    }

    fn open(&mut self, link: &str, way: Way) {
        let address = format!("https://example.org/#{link}");
        let events = self.tab.run(match way {
            Way::Link => Command::OpenLink(address),
            Way::Paste => Command::Import(address.into()),
        });
        assert_eq!(events[0], "GameChanged");
    }
}

/// The referee's notebook.
#[derive(Default)]
struct Notes {
    challenges: Vec<(String, Side)>,
    /// The side that each race is against, by the player and the game's id.
    races: Vec<(usize, u64, Side)>,
    replies: Vec<(String, [Side; 2])>,
}

impl Notes {
    fn challenger_in(&self, player: usize, id: u64) -> Option<Side> {
        self.races
            .iter()
            .rev()
            .find(|race| (race.0, race.1) == (player, id))
            .map(|race| race.2)
    }

    /// Notes the reply that a finished race gives.
    fn reply<G: Raced>(&mut self, player: usize, tab: &Tab<G>, race: &Saved<G>) {
        let Some(challenger) = self.challenger_in(player, race.meta.id) else {
            return;
        };
        let Sharing::Reply(reply) = tab.sharing(race) else {
            panic!("a finished race has no reply")
        };
        self.replies
            .push((reply.link().to_string(), [challenger, race.game.side()]));
    }
}

#[track_caller]
fn check_result(verdict: Option<String>, [challenger, responder]: [Side; 2], is_reply: bool) {
    let verdict = verdict.expect("there is no result");
    let headlines = match is_reply {
        true => [
            "The challenger won",
            "The race is a tie",
            "The responder won",
        ],
        false => [
            "You lost the race",
            "The race is a tie",
            "You won the race!",
        ],
    };
    let names = if is_reply {
        ["Challenger", "Responder"]
    } else {
        ["Friend", "You"]
    };
    let headline = headlines[(referee(challenger, responder) as i8 + 1) as usize];
    assert!(
        verdict.starts_with(headline),
        "{verdict}: {challenger:?} against {responder:?}"
    );
    for (name, figure) in names
        .iter()
        .zip([figure(challenger, responder), figure(responder, challenger)])
    {
        let shown = verdict.split_once(&format!("{name}: {figure}"));
        let is_whole = |rest: &str| {
            figure.contains(':') || !rest.starts_with(|next: char| next.is_ascii_digit())
        };
        assert!(
            shown.is_some_and(|(_, rest)| is_whole(rest)),
            "{verdict}: {name} had {figure}"
        );
    }
}

fn take_step<G: Raced>(step: &Step, number: usize, player: &mut Player<G>, notes: &mut Notes) {
    let tab = &mut player.tab;
    match step {
        Step::Play(lucks) => {
            for &luck in lucks {
                player.machine.wait(luck as u64 / 3);
                G::act(tab, luck);
            }
        }
        Step::Challenge if tab.game().progress().moves > 0 => {
            // Opening a panel does this.
            tab.run(Command::Pause);
            notes
                .challenges
                .push((challenge_link(tab.game()).to_string(), tab.game().side()));
        }
        Step::OpenChallenge(index, way) if !notes.challenges.is_empty() => {
            let (link, side) = index.get(&notes.challenges).clone();
            player.open(&link, *way);
            notes.races.push((number, player.tab.id(), side));
        }
        Step::Reply if tab.next_step() == NextStep::SendResult => {
            tab.run(Command::FinishRace);
            notes.reply(number, tab, tab.saved());
        }
        Step::ReplyLater(index) if !tab.history().is_empty() => {
            let row = index.get(&tab.history()).clone();
            if row.over {
                notes.reply(number, tab, &tab.find(row.meta.id).unwrap());
            }
        }
        Step::OpenReply(index, way) if !notes.replies.is_empty() => {
            let (link, sides) = index.get(&notes.replies);
            player.open(link, *way);
            check_result(player.tab.verdict(), *sides, true);
        }
        Step::Rematch if tab.next_step() == NextStep::Rematch => _ = tab.run(Command::Rematch),
        Step::TryAgain => {
            let challenger = notes.challenger_in(number, tab.id());
            tab.run(Command::Restart);
            notes
                .races
                .extend(challenger.map(|side| (number, tab.id(), side)));
        }
        Step::NewGame if !tab.game().is_puzzle() => _ = tab.run(Command::NewGame),
        Step::GoHome => _ = tab.run(Command::GoHome),
        Step::Reload => {
            tab.run(Command::Pause);
            tab.reload();
        }
        Step::DeleteAGame(index) if !tab.history().is_empty() => {
            let id = index.get(&tab.history()).meta.id;
            tab.run(Command::Delete(id));
        }
        _ => {}
    }
}

fn run<G: Raced>(rules: [Index; 2], steps: &[(bool, Step)]) {
    let mut players = [1, 2].map(|number| {
        Player::<G>::new(
            number,
            G::RULES[rules[number as usize - 1].index(G::RULES.len())],
        )
    });
    let mut notes = Notes::default();
    for (is_second, step) in steps {
        let number = usize::from(*is_second);
        take_step(step, number, &mut players[number], &mut notes);
        // The responder's own card must agree with what the reply will say.
        let tab = &players[number].tab;
        if matches!(tab.saved().meta.origin, Origin::Race(_)) && tab.saved().progress().is_over {
            let challenger = notes
                .challenger_in(number, tab.id())
                .expect("the referee knows of every race");
            check_result(tab.verdict(), [challenger, tab.game().side()], false);
        }
    }
    for (link, sides) in &notes.replies {
        let mut stranger = Player::<G>::new(3, "");
        stranger.open(link, Way::Link);
        check_result(stranger.tab.verdict(), *sides, true);
        for player in &mut players {
            player.open(link, Way::Link);
            assert_eq!(player.tab.verdict(), stranger.tab.verdict());
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn everyone_sees_the_referees_result_in_2048(rules: [Index; 2], steps in prop::collection::vec((any::<bool>(), step()), 20..60)) {
        run::<g2048::Game>(rules, &steps);
    }

    #[test]
    fn everyone_sees_the_referees_result_in_snake(rules: [Index; 2], steps in prop::collection::vec((any::<bool>(), step()), 20..60)) {
        run::<snake::Game>(rules, &steps);
    }
}
