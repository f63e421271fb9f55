//! A stand-in for a browser: one disk that fails on demand, a clock, and tabs.

use crate::database::{Connection, Disk, Entries};
use std::cell::{Cell, RefCell, RefMut};
use std::ops::Deref;
use std::rc::Rc;
use tilecade::options::Options;
use tilecade::{Direction, Seed, g2048};
use tilecade_app::g2048::save::Action;
use tilecade_app::games;
use tilecade_app::session::options::complaints;
use tilecade_app::session::{
    Clock, Command, Config, Day, Event, Game, GameInfo, Platform, Saved, Session, Sharing, Stop,
    Store, Summary, TabStorage, challenge_link,
};
use tilecade_words::{Error, Value};

pub const DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Default)]
struct SessionStorage(RefCell<Entries>);

impl TabStorage for SessionStorage {
    fn get(&self, key: &str) -> String {
        self.0.borrow().get(key).cloned().unwrap_or_default()
    }

    fn set(&self, key: &str, value: &str) {
        self.0.borrow_mut().insert(key.into(), value.into());
    }
}

/// The date on which every machine starts, at noon. The released fixtures were made on it.
pub fn first_day() -> Day {
    "2026-12-25".parse().unwrap()
}

/// Minutes ahead of UTC: `before` until the clocks change, and `after` from then.
#[derive(Clone, Copy, Debug, Default)]
pub struct Zone {
    pub before: i32,
    pub changes_at: u64,
    pub after: i32,
}

/// The time, and the player's zone.
#[derive(Default)]
pub struct Calendar(pub Cell<u64>, pub Cell<Zone>);

impl Clock for Calendar {
    fn now(&self) -> u64 {
        self.0.get()
    }

    fn uptime(&self) -> u64 {
        self.0.get()
    }

    fn utc_offset(&self, time: u64) -> i32 {
        let zone = self.1.get();
        if time < zone.changes_at {
            zone.before
        } else {
            zone.after
        }
    }
}

#[derive(Clone, Default)]
pub struct Machine {
    pub disk: Rc<RefCell<Disk>>,
    pub clock: Rc<Calendar>,
    seeds: Rc<Cell<u64>>,
}

impl Machine {
    pub fn new() -> Self {
        let machine = Self::default();
        machine.clock.0.set(20_812 * DAY + DAY / 2);
        machine
    }

    /// Another device, with nothing stored and seeds of its own.
    pub fn numbered(number: u64) -> Self {
        let machine = Self::new();
        machine.seeds.set(number << 40);
        machine
    }

    /// One whose `localStorage` has those entries, as an older release left them.
    pub fn with(local: Entries) -> Self {
        let machine = Self::new();
        machine.seeds.set(1 << 32);
        machine.disk().local = local;
        machine
    }

    /// The same, from a file of `tests/data`.
    pub fn with_file(name: &str) -> Self {
        Self::with(serde_json::from_str(&data(name)).unwrap())
    }

    /// Another machine, with what this one has stored, on a disk that works.
    pub fn copy(&self) -> Self {
        let copy = Self::with(self.disk().local.clone());
        copy.disk().database = self.entries();
        copy.clock.0.set(self.clock.now());
        copy
    }

    pub fn disk(&self) -> RefMut<'_, Disk> {
        self.disk.borrow_mut()
    }

    /// What the database holds.
    pub fn entries(&self) -> Entries {
        self.disk().database.clone()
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

    pub fn today(&self) -> Day {
        self.clock.today()
    }

    /// Sets the clock to that hour, in UTC, of the daily game with that number.
    pub fn set_time(&self, number: u64, hour: f64) {
        let time = (20_814 + number) * DAY + (hour * DAY as f64 / 24.0) as u64;
        self.clock.0.set(time);
    }

    /// Goes to where clocks are that many hours ahead of UTC.
    pub fn fly_to(&self, hours: i32) {
        self.clock.1.set(Zone {
            after: 60 * hours,
            ..Zone::default()
        });
    }

    /// Leaves that many bytes free.
    pub fn fill(&self, room: usize) {
        let used = self.disk().used();
        self.disk().quota = Some(used + room);
    }

    /// One that stores nothing.
    pub fn platform(&self) -> Platform {
        let count = self.seeds.clone();
        Platform {
            store: Rc::new(Store::new(None)),
            tab: Rc::new(SessionStorage::default()),
            clock: self.clock.clone(),
            seeds: Rc::new(move || Seed(count.replace(count.get() + 1))),
            games: games::ALL,
            is_phone: false,
            is_upright: false,
            evicts: false,
        }
    }

    /// `attributes` are written as `rows=3 cols=3`.
    pub fn open<G: Game>(&self, attributes: &'static str) -> Tab<G> {
        self.open_on(self.platform(), attributes)
    }

    /// The same, on a platform that is given this machine's disk.
    pub fn open_on<G: Game>(&self, platform: Platform, attributes: &'static str) -> Tab<G> {
        let mut connection = Connection::new(&self.disk);
        let store = connection.store.clone();
        let platform = Platform { store, ..platform };
        connection.drain();
        while platform.prepare(GameInfo::of::<G>()).is_err() {
            connection.drain();
        }
        let session = Session::resume(platform, config(attributes).0);
        connection.drain();
        Tab {
            session,
            attributes,
            machine: self.clone(),
            connection: RefCell::new(connection),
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
    let mut attributes = Options::new(&get);
    (
        Config::read(&mut attributes),
        complaints(attributes)
            .iter()
            .map(ToString::to_string)
            .collect(),
    )
}

/// Progress is left out, since how often it is told depends on the database.
pub fn names<G: Game>(events: Vec<Event<G>>) -> Vec<String> {
    let name = |event: Event<G>| match event {
        Event::Progress { .. } => None,
        Event::Refused(error) | Event::BackupRefused(error) => Some(error.to_string()),
        Event::Restored(count) => Some(Value::from(count.phrase()).to_string()),
        Event::SavingStopped(failure) => Some(format!("{failure:?}")),
        event => Some(<&str>::from(event).into()),
    };
    events.into_iter().filter_map(name).collect()
}

pub struct Tab<G: Game> {
    pub session: Session<G>,
    pub attributes: &'static str,
    machine: Machine,
    pub connection: RefCell<Connection>,
}

impl<G: Game> Deref for Tab<G> {
    type Target = Session<G>;

    fn deref(&self) -> &Session<G> {
        &self.session
    }
}

impl<G: Game> Tab<G> {
    /// Gives the command to a tab that has heard from all others, and waits until the database has answered.
    pub fn events_of(&mut self, command: Command<G>) -> Vec<Event<G>> {
        self.connection.get_mut().drain();
        let mut events = self.session.handle(command);
        events.extend(self.settle());
        events
    }

    /// Waits until the database has answered all that is asked.
    pub fn settle(&mut self) -> Vec<Event<G>> {
        let mut events = Vec::new();
        loop {
            let connection = self.connection.get_mut();
            connection.drain();
            if !std::mem::take(&mut connection.has_news) {
                return events;
            }
            let news = self.session.handle(Command::Refresh).into_iter();
            events.extend(news.filter(|event| !matches!(event, Event::Refreshed)));
        }
    }

    /// The names of those events. A refusal is given as its sentence.
    pub fn run(&mut self, command: Command<G>) -> Vec<String> {
        names(self.events_of(command))
    }

    pub fn import(&mut self, text: &str) -> Vec<String> {
        self.run(Command::Import(text.into()))
    }

    pub fn open_daily(&mut self) -> Vec<String> {
        self.run(Command::OpenDaily(self.machine.today()))
    }

    pub fn reload(&mut self) {
        let platform = self.platform().clone();
        *self = self.machine.open_on(platform, self.attributes);
    }

    pub fn history(&self) -> Vec<Summary> {
        self.read_stored(|| Ok(self.session.history()?)).unwrap()
    }

    pub fn find(&self, id: u64) -> Result<Saved<G>, Error> {
        self.read_stored(|| self.session.find(id))
    }

    /// Every stored game, replayed.
    pub fn games(&self) -> Vec<G> {
        let history = self.history().into_iter();
        history
            .map(|game| self.find(game.meta.id).unwrap().game)
            .collect()
    }

    pub fn read_stored<T>(&self, query: impl Fn() -> Result<T, Stop>) -> Result<T, Error> {
        loop {
            self.connection.borrow_mut().drain();
            match query() {
                Ok(found) => return Ok(found),
                Err(Stop::Refused(error)) => return Err(error),
                Err(Stop::Unread) => {}
            }
        }
    }

    pub fn backup(&mut self) -> String {
        for event in self.events_of(Command::MakeBackup) {
            if let Event::BackupMade { file, .. } = event {
                return file;
            }
        }
        panic!("no backup was made");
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

    /// The same, with no word to or from the database meanwhile.
    pub fn play_unanswered(&mut self, moves: usize) {
        for _ in 0..moves {
            let mut ways = Direction::ALL.into_iter();
            let way = ways.find(|&way| self.game().board().after_slide(way).is_some());
            self.session
                .handle(Command::Play(Action::Move(way.unwrap())));
        }
    }

    pub fn finish(&mut self) -> Vec<String> {
        self.play(usize::MAX)
    }

    /// Plays the daily game on the screen from its start to its goal.
    pub fn solve(&mut self) {
        for direction in solution(self.daily().on_screen.as_ref().unwrap().day) {
            self.run(Command::Play(Action::Move(direction)));
        }
        assert!(self.game().is_won());
    }

    pub fn undo(&mut self) -> Vec<String> {
        self.run(Command::Play(Action::Undo))
    }
}

pub fn data(name: &str) -> String {
    std::fs::read_to_string(format!("../../tests/data/{name}")).unwrap()
}

/// The coach's moves in that day's game.
pub fn solution(day: Day) -> Vec<Direction> {
    let golden = data("golden-daily.txt");
    let start = format!("{} ", day.number());
    let line = golden.lines().find(|line| line.starts_with(&start));
    let (_, letters) = line.unwrap().rsplit_once(' ').unwrap();
    let way = |letter| {
        Direction::ALL
            .into_iter()
            .find(|way| way.name().starts_with(letter))
    };
    letters.chars().filter_map(way).collect()
}
