//! A stand-in for IndexedDB and `localStorage`, and for `www/element/saves.js`, which connects a tab to them.
//!
//! A request is sent, carried out and answered in three separate steps, so a test can stop anywhere between.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use tilecade_app::games;
use tilecade_app::session::storage::{Answer, Change, Request, Saves};
use tilecade_app::session::{Failure, Store};

pub type Entries = BTreeMap<String, String>;

const PREFIX: &str = "tilecade:";

#[derive(Clone, Default)]
pub struct Disk {
    pub database: Entries,
    pub local: Entries,
    pub quota: Option<usize>,
    /// Each write takes the lowest bit of this, as it rotates, and aborts on a 1.
    pub faults: u32,
    pub fails_reads: bool,
    pub bytes_read: usize,
    pub bytes_written: usize,
    /// The folders of every write so far, for other tabs to hear of.
    broadcasts: Vec<Vec<String>>,
}

fn size(entries: &Entries) -> usize {
    entries
        .iter()
        .map(|(key, value)| key.len() + value.len())
        .sum()
}

impl Disk {
    pub fn used(&self) -> usize {
        size(&self.database)
    }

    fn read(&mut self, folders: &[String]) -> Answer {
        if self.fails_reads {
            return Answer::Failed(Failure::Denied);
        }
        let mut found = Entries::new();
        for folder in folders {
            let entries = self.database.range(folder.clone()..);
            let entries = entries.take_while(|(key, _)| key.starts_with(folder));
            found.extend(entries.map(|(key, value)| (key.clone(), value.clone())));
        }
        self.bytes_read += size(&found);
        Answer::Read(found)
    }

    fn write(&mut self, changes: &[Change]) -> Answer {
        self.faults = self.faults.rotate_right(1);
        if self.faults & 1 == 1 {
            return Answer::Failed(Failure::Denied);
        }
        let held = |key: &String| self.database.get(key).map_or("", String::as_str);
        if changes
            .iter()
            .any(|change| held(&change.key) != change.before)
        {
            return Answer::Conflict;
        }
        let room =
            |key: &str, value: &str| (key.len() + value.len()) * usize::from(!value.is_empty());
        let freed: usize = changes.iter().map(|it| room(&it.key, &it.before)).sum();
        let needed: usize = changes.iter().map(|it| room(&it.key, &it.after)).sum();
        if needed > freed
            && self
                .quota
                .is_some_and(|quota| self.used() + needed - freed > quota)
        {
            return Answer::Failed(Failure::Full);
        }
        self.bytes_written += needed;
        let mut folders = Vec::new();
        for Change { key, after, .. } in changes {
            folders.push(key.trim_end_matches(|letter| letter != ':').to_owned());
            if after.is_empty() {
                self.database.remove(key);
            } else {
                self.database.insert(key.clone(), after.clone());
            }
        }
        self.broadcasts.push(folders);
        Answer::Written
    }

    fn forget(&mut self, entries: &Entries) {
        let is_unchanged = |(key, value): (&String, &String)| {
            self.local
                .get(&format!("{PREFIX}{key}"))
                .is_none_or(|held| held == value)
        };
        if entries.iter().all(is_unchanged) {
            for key in entries.keys() {
                self.local.remove(&format!("{PREFIX}{key}"));
            }
        }
    }
}

enum Exchange {
    Sent(Request),
    CarriedOut(Answer),
}

pub struct Connection {
    pub store: Rc<Store>,
    disk: Rc<RefCell<Disk>>,
    saves: Saves,
    exchange: Option<Exchange>,
    /// How many of the broadcasts it has heard, and which ones were its own.
    heard: usize,
    own_broadcasts: Vec<usize>,
    /// An answer has come that the session has not been refreshed for.
    pub has_news: bool,
}

impl Connection {
    pub fn new(disk: &Rc<RefCell<Disk>>) -> Self {
        let store = Rc::new(Store::new(Some("tilecade".into())));
        let mut connection = Self {
            saves: Saves::new(store.clone(), games::ALL),
            store,
            disk: disk.clone(),
            exchange: None,
            heard: disk.borrow().broadcasts.len(),
            own_broadcasts: Vec::new(),
            has_news: false,
        };
        connection.take_in();
        connection
    }

    pub fn take_in(&mut self) {
        let local = self.disk.borrow().local.clone().into_iter();
        let ours = local.filter_map(|(key, value)| Some((key.strip_prefix(PREFIX)?.into(), value)));
        self.saves.take_in(ours.collect());
    }

    /// Takes in what other tabs have broadcast.
    pub fn hear(&mut self) {
        let disk = self.disk.borrow();
        for (index, folders) in disk.broadcasts.iter().enumerate().skip(self.heard) {
            if !self.own_broadcasts.contains(&index) {
                self.store.hear_of(folders);
            }
        }
        self.heard = disk.broadcasts.len();
        self.own_broadcasts.clear();
    }

    /// Returns whether there was anything to do.
    pub fn step(&mut self) -> bool {
        let mut disk = self.disk.borrow_mut();
        self.exchange = match self.exchange.take() {
            None => match self.saves.next_request() {
                Some(request) => Some(Exchange::Sent(request)),
                None => return false,
            },
            Some(Exchange::Sent(Request::Read(folders))) => {
                Some(Exchange::CarriedOut(disk.read(&folders)))
            }
            Some(Exchange::Sent(Request::Write(changes))) => {
                let answer = disk.write(&changes);
                if matches!(answer, Answer::Written) {
                    self.own_broadcasts.push(disk.broadcasts.len() - 1);
                }
                Some(Exchange::CarriedOut(answer))
            }
            Some(Exchange::Sent(Request::Forget(entries))) => {
                disk.forget(&entries);
                None
            }
            Some(Exchange::CarriedOut(answer)) => {
                self.has_news |= self.saves.answer(answer);
                None
            }
        };
        true
    }

    pub fn drain(&mut self) {
        self.hear();
        for _ in 0..1_000_000 {
            if !self.step() {
                return;
            }
        }
        panic!("the requests never end");
    }

    pub fn is_all_saved(&self) -> bool {
        self.saves.unsaved().is_none() && self.store.failure().is_none()
    }

    /// What a tab does as it closes. Whatever it has sent and is not carried out yet is lost.
    pub fn leave_unsaved(&self) {
        let mut disk = self.disk.borrow_mut();
        if let Some(unsaved) = self.saves.unsaved() {
            let key = format!(
                "{PREFIX}{}{}",
                Saves::UNSAVED,
                tilecade::Seed::from(&*unsaved).0
            );
            disk.local.insert(key, unsaved);
        }
    }
}
