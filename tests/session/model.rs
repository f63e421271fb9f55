//! Two tabs do anything, on one disk that fails, fills and loses power between any two writes.
//!
//! The model is a list of promises. Whatever a tab has played, it has promised once it says that all is saved.
//! After every step, a browser that opens a copy of the disk must find each promised game and best score.

use crate::machine::{DAY, Machine, Tab};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeMap;
use tilecade::session::options::Variant;
use tilecade::session::{Command, Event, Game, Help, Saved, ScoreCategory};
use tilecade::{Direction, g2048, snake};

#[derive(Clone, Debug)]
enum Step {
    Play(Vec<usize>),
    /// One of the other commands, and a number to choose its subject by.
    Command(u8, usize),
    OtherTab,
    Reload,
    Heal,
    Fill(usize),
    Fail(u32),
    LosePowerAfter(usize),
    NextDay,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        10 => prop::collection::vec(0..64usize, 1..8).prop_map(Step::Play),
        12 => (0..16u8, 0..64usize).prop_map(|(kind, subject)| Step::Command(kind, subject)),
        5 => Just(Step::OtherTab),
        1 => Just(Step::Reload),
        3 => Just(Step::Heal),
        1 => (0..200usize).prop_map(Step::Fill),
        2 => prop_oneof![any::<u32>(), Just(u32::MAX)].prop_map(Step::Fail),
        1 => (0..12usize).prop_map(Step::LosePowerAfter),
        1 => Just(Step::NextDay),
    ];
    prop::collection::vec(step, 1..70)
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

struct Model<G: Game> {
    machine: Machine,
    /// The first is the one in use. Each has what it has played but not yet promised.
    tabs: [(Tab<G>, Promises<G>); 2],
    promised: Promises<G>,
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
        let tabs = [(); 2].map(|()| (machine.open(attributes), Promises::new()));
        let backups = vec![tabs[0].0.backup()];
        let mut model = Self {
            machine,
            tabs,
            promised: Promises::new(),
            backups,
            actions,
            rules,
        };
        for step in steps
            .into_iter()
            .chain([Step::Heal, Step::OtherTab, Step::OtherTab])
        {
            model.take(step);
            model.check();
        }
        assert!(
            model
                .tabs
                .iter()
                .all(|(tab, _)| !tab.platform().store.is_behind()),
            "saving did not resume"
        );
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Play(choices) => {
                for choice in choices {
                    self.handle(Command::Play(self.actions[choice % self.actions.len()]));
                }
            }
            Step::Command(kind, subject) => {
                let command = self.command(kind, subject);
                self.handle(command);
            }
            Step::OtherTab => {
                self.handle(Command::Pause);
                self.tabs.reverse();
            }
            Step::Reload => {
                self.handle(Command::Pause);
                self.reload(0);
            }
            Step::Heal => {
                let mut platter = self.machine.platter();
                (platter.faults, platter.quota) = (0, None);
            }
            Step::Fill(room) => self.machine.fill(room),
            Step::Fail(faults) => self.machine.platter().faults = faults,
            Step::LosePowerAfter(writes) => self.machine.platter().power = Some(writes),
            Step::NextDay => self.machine.wait(DAY),
        }
    }

    fn command(&mut self, kind: u8, subject: usize) -> Command<G> {
        let (tab, history) = (&self.tabs[0].0, self.tabs[0].0.history());
        let id = history
            .get(subject % history.len().max(1))
            .map_or(0, |game| game.meta.id);
        let game = tab
            .find(id)
            .map_or_else(|_| tab.game().clone(), |saved| saved.game);
        match kind {
            0 | 1 => Command::NewGame,
            2 => Command::BringBack,
            3 => Command::GoHome,
            4 => Command::Choose(G::Variant::from_name(self.rules[subject % 2]).unwrap()),
            5 => Command::OpenDaily,
            6 | 7 => Command::Resume(id),
            8 => Command::Practise(game),
            9 => Command::OpenLink(game.write()),
            10 => Command::ImportInPlace(game.write().into()),
            11 => [Command::Delete(id), Command::Undelete]
                .into_iter()
                .nth(subject % 2)
                .unwrap(),
            12 => Command::TakeHelp(Help::Hint),
            13 => {
                self.backups.push(tab.backup());
                Command::Import(self.backups[subject % self.backups.len()].clone().into())
            }
            _ => Command::Refresh,
        }
    }

    fn handle(&mut self, command: Command<G>) {
        // Snake's ticks wait for a pause, and a refresh only looks.
        let saves = !matches!(command, Command::Refresh)
            && (G::ID == "2048" || !matches!(command, Command::Play(_)));
        let doomed = if let Command::Delete(id) = command {
            self.tabs[0].0.find(id).ok()
        } else {
            None
        };
        let (mut before, stored) = (self.tabs[0].0.game().clone(), self.machine.entries());
        let mut has_played = false;
        for event in self.tabs[0].0.session.handle(command) {
            let tab = &self.tabs[0].0;
            match event {
                Event::SyncedFromTab(game) if !has_played => before = game,
                Event::SyncedFromTab(_) => {}
                Event::Played(action, _) => {
                    let mut after = before.clone();
                    after.apply(action);
                    has_played = true;
                    self.note_play(&before, after, tab.saved().clone());
                }
                Event::Deleted => self.release(|game| doomed.as_ref().unwrap().game.extends(game)),
                Event::MadeRoom(_) => self.note_room_made(&stored),
                Event::Unreadable(cause) => panic!("a save was damaged: {cause}"),
                _ => {}
            }
        }
        let (tab, played) = &mut self.tabs[0];
        if self.machine.platter().power == Some(0) {
            self.machine.platter().power = None;
            self.reload(0);
            self.reload(1);
        } else if saves && !tab.platform().store.is_behind() {
            let Promises { games, bests } = std::mem::replace(played, Promises::new());
            games.into_iter().for_each(|game| self.promised.add(game));
            bests
                .into_iter()
                .for_each(|(key, score)| self.promised.raise(key, score));
        }
    }

    fn note_play(&mut self, before: &G, after: G, shown: Saved<G>) {
        // A move after an undo gives up the moves that were undone.
        self.release(|game| before.extends(game) && !after.extends(game));
        let is_saved = !self.tabs[0].0.platform().store.is_behind() && G::ID == "2048";
        let (played, score_category) = (
            &mut self.tabs[0].1,
            shown
                .standing()
                .score_category
                .filter(|_| shown.game == after),
        );
        if let Some(score_category) = score_category {
            played.raise(
                (
                    after.variant().name(),
                    score_category == ScoreCategory::Assisted,
                ),
                after.progress().score,
            );
        }
        // Someone else's game is not kept waiting for the disk.
        if after.is_worth_keeping() && (score_category.is_some() || is_saved) {
            played.add(after);
        }
    }

    /// Past games may go when the disk is full, since the player is told.
    fn note_room_made(&mut self, before: &BTreeMap<String, String>) {
        assert!(
            self.machine.platter().quota.is_some(),
            "games were given up on a disk with room"
        );
        let (left, kept) = (self.machine.entries(), self.games_on_disk());
        for (key, text) in before.iter().filter(|(key, _)| !left.contains_key(*key)) {
            assert!(key.contains(":past:"), "{key} was given up");
            let gone = Saved::<G>::read(text).unwrap().game;
            self.release(|game| gone.extends(game));
        }
        // One may also have been filed and given up by the same command.
        self.release(|game| !kept.iter().any(|kept| kept.extends(game)));
    }

    fn release(&mut self, is_given_up: impl Fn(&G) -> bool) {
        let [(_, one), (_, other)] = &mut self.tabs;
        for promises in [one, other, &mut self.promised] {
            promises.games.retain(|game| !is_given_up(game));
        }
    }

    fn reload(&mut self, tab: usize) {
        self.tabs[tab].1 = Promises::new();
        self.tabs[tab].0.reload();
        self.tabs.swap(0, tab);
        self.handle(Command::Refresh);
        self.tabs.swap(0, tab);
    }

    fn witness(&self) -> Tab<G> {
        Machine::with(self.machine.entries()).open(self.tabs[0].0.attributes)
    }

    fn games_on_disk(&self) -> Vec<G> {
        let witness = self.witness();
        witness
            .history()
            .iter()
            .map(|game| witness.find(game.meta.id).unwrap().game)
            .collect()
    }

    fn check(&self) {
        let (found, witness) = (self.games_on_disk(), self.witness());
        for game in &self.promised.games {
            assert!(
                found.iter().any(|found| found.extends(game)),
                "lost: {}\n{:#?}",
                game.write(),
                self.machine.entries()
            );
        }
        for ((rules, is_assisted), &best) in &self.promised.bests {
            assert!(
                witness.best_of(
                    G::Variant::from_name(rules).unwrap(),
                    ScoreCategory::of(*is_assisted)
                ) >= best,
                "a best is lost"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_game_or_best_of_2048_is_lost(steps in steps()) {
        use g2048::save::Action::{Move, Redo, Undo};
        let actions = [Direction::ALL.map(Move), Direction::ALL.map(Move), [Undo, Undo, Redo, Move(Direction::Left)]].concat();
        Model::<g2048::Game>::run("rows=3 cols=3", ["3x3-50", "2x3-10"], actions, steps);
    }

    #[test]
    fn no_game_or_best_of_snake_is_lost(steps in steps()) {
        use snake::save::Action::{Tick, Turn};
        let actions = [Direction::ALL.map(Turn), [Tick; 4], [Tick; 4]].concat();
        Model::<snake::Game>::run("rows=3 cols=3 walls=wrap", ["3x3-wrap-10", "4x4-solid-6"], actions, steps);
    }
}
