//! Two tabs do anything, on one database that is late, aborts, fills, and loses power at any step.
//!
//! The model is a list of promises. Whatever a tab has played, it has promised once it says that all is saved, or
//! once it has been closed with no failure told of. After every step, a browser that opens a copy of the disk must
//! find each promised game and best score.

use crate::machine::{DAY, Machine, Tab};
use proptest::prelude::*;
use std::collections::BTreeMap;
use tilecade::{Direction, g2048, snake};
use tilecade_app::session::options::Variant;
use tilecade_app::session::{Command, Event, Game, Help, Saved, ScoreCategory};

#[derive(Clone, Debug)]
enum Step {
    Play(Vec<usize>),
    /// One of the other commands, and a number to choose its subject by.
    Command(u8, usize),
    /// That tab's exchange with the database goes on by so many steps.
    Exchange(usize, usize),
    Hear(usize),
    /// That tab is hidden, and leaves its changes in `localStorage`.
    Hide(usize),
    /// That tab takes in what is in `localStorage`.
    TakeIn(usize),
    Settle,
    OtherTab,
    Reload,
    Heal,
    Fill(usize),
    Fail(u32),
    FailReads,
    LosePower,
    NextDay,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        10 => prop::collection::vec(0..64usize, 1..8).prop_map(Step::Play),
        12 => (0..17u8, 0..64usize).prop_map(|(kind, subject)| Step::Command(kind, subject)),
        10 => (0..2usize, 1..10usize).prop_map(|(tab, steps)| Step::Exchange(tab, steps)),
        4 => (0..2usize).prop_map(Step::Hear),
        2 => (0..2usize).prop_map(Step::Hide),
        3 => (0..2usize).prop_map(Step::TakeIn),
        6 => Just(Step::Settle),
        6 => Just(Step::OtherTab),
        2 => Just(Step::Reload),
        4 => Just(Step::Heal),
        1 => (0..400usize).prop_map(Step::Fill),
        2 => prop_oneof![any::<u32>(), Just(u32::MAX)].prop_map(Step::Fail),
        1 => Just(Step::FailReads),
        1 => Just(Step::LosePower),
        1 => Just(Step::NextDay),
    ];
    prop::collection::vec(step, 1..90)
}

/// What has been played, and must not be lost.
struct Promises<G> {
    games: Vec<G>,
    /// By the rules' name, and whether assisted.
    bests: BTreeMap<(String, bool), u64>,
}

impl<G: Game> Promises<G> {
    fn new() -> Self {
        Self {
            games: Vec::new(),
            bests: BTreeMap::new(),
        }
    }

    fn add(&mut self, game: G) {
        self.games.retain(|earlier| !game.extends(earlier));
        self.games.push(game);
    }

    fn raise(&mut self, key: (String, bool), score: u64) {
        let best = self.bests.entry(key).or_default();
        *best = score.max(*best);
    }
}

struct Player<G: Game> {
    tab: Tab<G>,
    /// What it has played, but not yet promised.
    played: Promises<G>,
    /// Snake's ticks wait for a pause.
    has_unsaved_ticks: bool,
}

struct Model<G: Game> {
    machine: Machine,
    /// The first is the one in use.
    players: [Player<G>; 2],
    promised: Promises<G>,
    /// What the player has deleted or undone. Any earlier state of these may go.
    given_up: Vec<G>,
    backups: Vec<String>,
    actions: Vec<G::Action>,
    rules: [&'static str; 2],
}

impl<G: Game> Model<G> {
    fn run(
        attributes: &'static str,
        rules: [&'static str; 2],
        actions: Vec<G::Action>,
        steps: Vec<Step>,
    ) {
        let machine = Machine::new();
        let mut players = [(); 2].map(|()| Player {
            tab: machine.open(attributes),
            played: Promises::new(),
            has_unsaved_ticks: false,
        });
        let mut model = Self {
            backups: vec![players[0].tab.backup()],
            machine,
            players,
            promised: Promises::new(),
            given_up: Vec::new(),
            actions,
            rules,
        };
        let recovery = [Step::Settle, Step::OtherTab];
        let recovery = recovery.into_iter().cycle().take(9);
        for step in steps.into_iter().chain([Step::Heal]).chain(recovery) {
            model.take(step);
            model.check();
        }
        for Player { tab, played, .. } in &model.players {
            assert!(
                tab.connection.borrow().is_all_saved(),
                "saving did not resume"
            );
            assert!(!tab.is_busy() && played.games.is_empty());
        }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Play(choices) => {
                for choice in choices {
                    self.handle(0, Command::Play(self.actions[choice % self.actions.len()]));
                }
            }
            Step::Command(kind, subject) => {
                let command = self.command(kind, subject);
                self.handle(0, command);
            }
            Step::Exchange(tab, steps) => (0..steps).for_each(|_| _ = self.exchange(tab)),
            Step::Hear(tab) => self.players[tab].tab.connection.get_mut().hear(),
            Step::Hide(tab) => self.players[tab].tab.connection.borrow().leave_unsaved(),
            Step::TakeIn(tab) => self.players[tab].tab.connection.get_mut().take_in(),
            Step::Settle => {
                for tab in [0, 1, 0] {
                    self.players[tab].tab.connection.get_mut().hear();
                    assert!(
                        (0..10_000).any(|_| !self.exchange(tab)),
                        "the requests never end"
                    );
                }
            }
            Step::OtherTab => {
                self.handle(0, Command::Pause);
                self.players.reverse();
            }
            Step::Reload => {
                self.handle(0, Command::Pause);
                let tab = &self.players[0].tab;
                tab.connection.borrow().leave_unsaved();
                if tab.platform().store.failure().is_none() {
                    self.promise(0);
                }
                self.reload(0);
            }
            Step::Heal => {
                let mut disk = self.machine.disk();
                disk.faults = 0;
                disk.quota = None;
                disk.fails_reads = false;
            }
            Step::Fill(room) => self.machine.fill(room),
            Step::Fail(faults) => self.machine.disk().faults = faults,
            Step::FailReads => self.machine.disk().fails_reads = true,
            Step::LosePower => (0..2).for_each(|tab| self.reload(tab)),
            Step::NextDay => self.machine.wait(DAY),
        }
    }

    /// Returns whether there was anything to do.
    fn exchange(&mut self, tab: usize) -> bool {
        let connection = self.players[tab].tab.connection.get_mut();
        let has_stepped = connection.step();
        if std::mem::take(&mut connection.has_news) {
            self.handle(tab, Command::Refresh);
        }
        let player = &self.players[tab];
        if player.tab.connection.borrow().is_all_saved() && !player.has_unsaved_ticks {
            self.promise(tab);
        }
        has_stepped
    }

    fn promise(&mut self, tab: usize) {
        let played = std::mem::replace(&mut self.players[tab].played, Promises::new());
        for game in played.games {
            self.promised.add(game);
        }
        for (key, score) in played.bests {
            self.promised.raise(key, score);
        }
    }

    fn command(&mut self, kind: u8, subject: usize) -> Command<G> {
        let session = &self.players[0].tab.session;
        let history = session.history().unwrap_or_default();
        let row = history.get(subject % history.len().max(1));
        let id = row.map_or(0, |game| game.meta.id);
        let found = session.find(id).ok().map(|saved| saved.game);
        let game = found.clone().unwrap_or_else(|| session.game().clone());
        match kind {
            1 if subject % 2 == 1 => Command::NewGameBeside(None),
            0 | 1 => Command::NewGame,
            2 => Command::BringBack,
            3 => Command::GoHome,
            4 => Command::Choose(G::Variant::from_name(self.rules[subject % 2]).unwrap()),
            5 => Command::OpenDaily(crate::machine::first_day()),
            6 | 7 => Command::Resume(id),
            8 => Command::Practise(game),
            9 => Command::OpenLink(game.write()),
            10 => Command::ImportInPlace(game.write().into()),
            // A delete that had to wait would be of the game as it is later.
            11 if found.is_some() && id != session.saved().meta.id && !session.is_waiting() => {
                self.given_up.push(game);
                Command::Delete(id)
            }
            12 => Command::TakeHelp(Help::Hint),
            13 => Command::Import(self.backups[subject % self.backups.len()].clone().into()),
            14 => Command::MakeBackup,
            15 => Command::UndeleteSince(subject % 2),
            _ => Command::Refresh,
        }
    }

    fn handle(&mut self, tab: usize, command: Command<G>) {
        let player = &mut self.players[tab];
        match command {
            Command::Refresh => {}
            Command::Play(_) => player.has_unsaved_ticks = G::ID == "snake",
            _ => player.has_unsaved_ticks = false,
        }
        let mut before = player.tab.game().clone();
        for event in player.tab.session.handle(command) {
            match event {
                Event::SyncedFromTab(game) => before = game,
                Event::Played(..) => {
                    let after = self.players[tab].tab.saved().clone();
                    self.note_play(tab, &before, after);
                }
                Event::BackupMade { file, .. } => self.backups.push(file),
                Event::Unreadable(cause) => panic!("a save was damaged: {cause}"),
                _ => {}
            }
        }
    }

    fn note_play(&mut self, tab: usize, before: &G, after: Saved<G>) {
        // A move after an undo gives up the moves that were undone.
        if !after.game.extends(before) {
            self.given_up.push(before.clone());
        }
        let played = &mut self.players[tab].played;
        if let Some(category) = after.standing().score_category {
            let is_assisted = category == ScoreCategory::Assisted;
            played.raise(
                (after.game.variant().name(), is_assisted),
                after.progress().score,
            );
        }
        if after.game.is_worth_keeping() {
            played.add(after.game);
        }
    }

    fn reload(&mut self, tab: usize) {
        let player = &mut self.players[tab];
        player.played = Promises::new();
        player.has_unsaved_ticks = false;
        player.tab.reload();
        self.handle(tab, Command::Refresh);
    }

    fn check(&self) {
        let witness: Tab<G> = self.machine.copy().open(self.players[0].tab.attributes);
        let found = witness.games();
        for game in &self.promised.games {
            let mut may_hold_it = found.iter().chain(&self.given_up);
            assert!(
                may_hold_it.any(|other| other.extends(game)),
                "lost: {}\n{:#?}",
                game.write(),
                self.machine.entries()
            );
        }
        for ((rules, is_assisted), &best) in &self.promised.bests {
            let variant = G::Variant::from_name(rules).unwrap();
            let stored = witness.best_of(variant, ScoreCategory::of(*is_assisted));
            assert!(stored >= best, "a best is lost");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn no_game_or_best_of_2048_is_lost(steps in steps()) {
        use tilecade_app::g2048::save::Action::{Move, Redo, Undo};
        let actions = [Direction::ALL.map(Move), Direction::ALL.map(Move), [Undo, Undo, Redo, Move(Direction::Left)]].concat();
        Model::<g2048::Game>::run("rows=3 cols=3", ["3x3-50", "2x3-10"], actions, steps);
    }

    #[test]
    fn no_game_or_best_of_snake_is_lost(steps in steps()) {
        use tilecade_app::snake::save::Action::{Tick, Turn};
        let actions = [Direction::ALL.map(Turn), [Tick; 4], [Tick; 4]].concat();
        Model::<snake::Game>::run("rows=3 cols=3 walls=wrap", ["3x3-wrap-10", "4x4-solid-6"], actions, steps);
    }
}
