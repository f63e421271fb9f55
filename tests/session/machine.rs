//! A stand-in for a browser: one disk that fails on demand, a clock, and tabs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;
use tilecade::g2048::save::Action;
use tilecade::message::Value;
use tilecade::session::options::Attributes;
use tilecade::session::{
    Clock, Command, Config, Day, Disk, Event, Game, Platform, Refusal, Session, Sharing, Store,
    challenge_link,
};
use tilecade::{Direction, Seed, g2048, games};

pub const DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Default)]
pub struct Platter {
    pub entries: BTreeMap<String, String>,
    pub quota: Option<usize>,
    /// Each write takes the lowest bit of this, as it rotates, and fails on a 1.
    pub faults: u32,
    /// After this many more writes, none has any effect.
    pub power: Option<usize>,
}

impl Platter {
    pub fn used(&self) -> usize {
        self.entries
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
    }

    fn has_power(&mut self) -> bool {
        let has_power = self.power != Some(0);
        self.power = self.power.map(|writes| writes.saturating_sub(1));
        has_power
    }
}

#[derive(Clone, Default)]
pub struct Drive(pub Rc<RefCell<Platter>>);

impl Disk for Drive {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().entries.get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let mut platter = self.0.borrow_mut();
        platter.faults = platter.faults.rotate_right(1);
        let freed = platter
            .entries
            .get(key)
            .map_or(0, |old| key.len() + old.len());
        if platter.faults & 1 == 1 {
            return Err(Refusal::Broken);
        }
        if platter
            .quota
            .is_some_and(|quota| platter.used() - freed + key.len() + value.len() > quota)
        {
            return Err(Refusal::Full);
        }
        if platter.has_power() {
            platter.entries.insert(key.into(), value.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        let mut platter = self.0.borrow_mut();
        if platter.has_power() {
            platter.entries.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().entries.keys().cloned().collect()
    }
}

/// Every day is in one long December.
#[derive(Default)]
pub struct Calendar(pub Cell<u64>);

impl Clock for Calendar {
    fn now(&self) -> u64 {
        self.0.get()
    }

    fn uptime(&self) -> u64 {
        self.0.get()
    }

    fn day(&self, time: u64, days_before: usize) -> Day {
        Day(format!(
            "2026-12-{:02}",
            (time / DAY).saturating_sub(days_before as u64)
        ))
    }
}

#[derive(Clone, Default)]
pub struct Machine {
    pub drive: Drive,
    pub clock: Rc<Calendar>,
    seeds: Rc<Cell<u64>>,
}

impl Machine {
    pub fn new() -> Self {
        let machine = Self::default();
        machine.clock.0.set(25 * DAY + DAY / 2);
        machine
    }

    /// Another device, with nothing stored and seeds of its own.
    pub fn numbered(number: u64) -> Self {
        let machine = Self::new();
        machine.seeds.set(number << 40);
        machine
    }

    pub fn with(entries: BTreeMap<String, String>) -> Self {
        let machine = Self::new();
        machine.seeds.set(1 << 32);
        machine.platter().entries = entries;
        machine
    }

    pub fn platter(&self) -> std::cell::RefMut<'_, Platter> {
        self.drive.0.borrow_mut()
    }

    pub fn entries(&self) -> BTreeMap<String, String> {
        self.platter().entries.clone()
    }

    pub fn keys_with(&self, part: &str) -> Vec<String> {
        self.entries()
            .into_keys()
            .filter(|key| key.contains(part))
            .collect()
    }

    pub fn wait(&self, milliseconds: u64) {
        self.clock.0.set(self.clock.now() + milliseconds);
    }

    /// Leaves that many bytes free.
    pub fn fill(&self, room: usize) {
        let used = self.platter().used();
        self.platter().quota = Some(used + room);
    }

    pub fn platform(&self, tab: &Drive) -> Platform {
        let store = |drive: &Drive| {
            Rc::new(Store::new(
                Some("tilecade".into()),
                Some(Box::new(drive.clone())),
            ))
        };
        let count = self.seeds.clone();
        let seeds = Rc::new(move || Seed(count.replace(count.get() + 1)));
        Platform {
            store: store(&self.drive),
            tab: store(tab),
            clock: self.clock.clone(),
            seeds,
            games: games::ALL,
            is_phone: false,
            is_upright: false,
            evicts: false,
        }
    }

    /// `attributes` are written as `rows=3 cols=3`.
    pub fn open<G: Game>(&self, attributes: &'static str) -> Tab<G> {
        let drive = Drive::default();
        Tab {
            session: Session::resume(self.platform(&drive), config(attributes).0),
            machine: self.clone(),
            drive,
            attributes,
        }
    }

    pub fn tab(&self) -> Tab<g2048::Game> {
        self.open("")
    }
}

/// With a sentence for each bad attribute.
pub fn config<G: Game>(attributes: &str) -> (Config<G>, Vec<String>) {
    let get = |name: &str| {
        attributes
            .split(' ')
            .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
    };
    let mut attributes = Attributes::new(&get);
    (
        Config::read(&mut attributes),
        attributes.errors.iter().map(ToString::to_string).collect(),
    )
}

pub struct Tab<G: Game> {
    pub session: Session<G>,
    pub attributes: &'static str,
    machine: Machine,
    drive: Drive,
}

impl<G: Game> Deref for Tab<G> {
    type Target = Session<G>;

    fn deref(&self) -> &Session<G> {
        &self.session
    }
}

impl<G: Game> Tab<G> {
    /// The names of the events that the command led to. A refusal is given as its sentence.
    pub fn run(&mut self, command: Command<G>) -> Vec<String> {
        let name = |event: Event<G>| match event {
            Event::Refused(error) => error.to_string(),
            Event::Restored(tally) => Value::from(tally.message()).to_string(),
            Event::MadeRoom(count) => format!("MadeRoom {count}"),
            Event::AtRisk(peril) => format!("{peril:?}"),
            event => <&str>::from(event).into(),
        };
        self.session.handle(command).into_iter().map(name).collect()
    }

    pub fn import(&mut self, text: &str) -> Vec<String> {
        self.run(Command::Import(text.into()))
    }

    pub fn reload(&mut self) {
        self.session = Session::resume(
            self.machine.platform(&self.drive),
            config(self.attributes).0,
        );
    }

    /// The link that Share gives for what is on the screen.
    pub fn link(&self) -> String {
        match self.sharing(self.shown()) {
            Sharing::Game(game) => game.write_so_far(),
            Sharing::Challenge(game) => challenge_link(&game).to_string(),
            Sharing::Reply(reply) => reply.link().to_string(),
            Sharing::DailyResult => panic!("the day's result has no link"),
        }
    }

    /// The result card's two lines, in English.
    pub fn verdict(&self) -> Option<String> {
        let verdict = self.saved().verdict()?;
        Some(format!(
            "{} / {}",
            Value::from(verdict.headline),
            Value::from(verdict.cause)
        ))
    }

    pub fn id(&self) -> u64 {
        self.saved().meta.id
    }
}

impl Tab<g2048::Game> {
    /// Makes that many moves, or plays to the end. Returns the events other than the moves themselves.
    pub fn play(&mut self, moves: usize) -> Vec<String> {
        let mut events = Vec::new();
        for turn in 0..moves {
            if self.saved().progress().is_over {
                break;
            }
            let ways = [
                Direction::Left,
                Direction::Down,
                Direction::Right,
                Direction::Up,
            ]
            .into_iter()
            .cycle()
            .skip(turn % 4);
            let Some(way) = ways
                .take(4)
                .find(|&way| self.game().board().after_slide(way).is_some())
            else {
                break;
            };
            events.extend(
                self.run(Command::Play(Action::Move(way)))
                    .into_iter()
                    .filter(|event| event != "Played"),
            );
        }
        events
    }

    pub fn finish(&mut self) -> Vec<String> {
        self.play(usize::MAX)
    }

    pub fn undo(&mut self) -> Vec<String> {
        self.run(Command::Play(Action::Undo))
    }
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/{name}")).unwrap()
}
