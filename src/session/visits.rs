//! The games that open beside the player's own: links, imports, races, replies and rematches.

use super::desk::Desk;
use super::seat::Seat;
use super::sharing::{RaceReply, Received, challenge_link};
use super::{Event, Game, Opponent, Origin, Placing, Rival, Saved, Slot};
use crate::link::Link;
use crate::{Error, rng, text};

impl<G: Game> Desk<G> {
    /// An empty link goes back to the player's own game.
    pub fn open_link(&mut self, link: &str) -> Result<(), Error> {
        let tidied = text::tidy(link);
        let payload = text::link_payload(&tidied);
        if payload.is_empty() {
            if self.seat.slot == Slot::Beside {
                self.choose(self.home);
            }
            return Ok(());
        }
        let received = self.read(link.as_bytes())?;
        // One link takes another's place in the address, so the page need not be told to clear it.
        self.link = None;
        match received {
            Received::Game(game) => {
                let source = Link::find(link)?.map_or(payload.to_owned(), |link| link.to_string());
                self.open_shared(rng::hash(source.as_bytes()), game);
            }
            Received::Challenge(rival) => self.accept(&rival),
            Received::Reply(reply) => self.show_reply(reply),
        }
        self.link = Some(self.seat.saved.meta.id);
        self.write_bookmarks();
        Ok(())
    }

    pub fn read(&self, input: &[u8]) -> Result<Received<G>, Error> {
        Received::read(
            input,
            self.seat.saved.game.variant(),
            (self.platform.seeds)(),
        )
    }

    /// Once the player plays on from a shared game, it is no longer what its link holds.
    pub fn close_shared_link(&mut self) {
        if self.seat.saved.meta.origin == Origin::Shared && self.link.take().is_some() {
            self.events.push(Event::LinkClosed);
            self.write_bookmarks();
        }
    }

    /// Always shows what was sent. If the player has played on from it before, that game is offered.
    fn open_shared(&mut self, first_id: u64, game: G) {
        let (saved, played_on) = self.fresh_copy(first_id, game, Origin::Shared);
        let Some(played_on) = played_on else {
            return self.open(saved);
        };
        // Its moves are in the history already, so it is stored only if it is played.
        self.show(Seat::unplaced(Slot::Beside, saved));
        self.events.push(Event::PlayedOnBefore(played_on));
    }

    /// Opens a game that was made from `source`. The same source opens the same game, until that is played on.
    pub fn open_copy(&mut self, source: &str, game: G, origin: Origin) {
        let first_id = rng::hash(format!("copy of {source}").as_bytes());
        let is_import = origin == Origin::Imported;
        let (saved, played_on) = self.fresh_copy(first_id, game, origin);
        self.open(saved);
        if is_import && let Some(id) = played_on {
            self.events.push(Event::PlayedOnBefore(id));
        }
    }

    /// Gives `game` the first id that has not been played on. Also returns the last id that has.
    fn fresh_copy(&self, first_id: u64, game: G, origin: Origin) -> (Saved<G>, Option<u64>) {
        let mut saved = self.platform.begin(game, origin);
        let copies = self.copies(first_id);
        let played_on = copies
            .take_while(|copy| is_played_on(copy, &saved.game))
            .last()
            .map(|copy| copy.meta.id);
        saved.meta.id = played_on.map_or(first_id, |id| id.wrapping_add(1));
        (saved, played_on)
    }

    /// The games that come from one source have ids in a row.
    fn copies(&self, first_id: u64) -> impl Iterator<Item = Saved<G>> {
        (0..).map_while(move |number| Some(self.placed(first_id.wrapping_add(number)).ok()?.1))
    }

    /// Goes to the player's latest try at a friend's challenge, or starts the first.
    pub fn accept(&mut self, rival: &G) {
        let first_id = race_id(rival, Opponent::Friend);
        let latest = self.copies(first_id).last();
        self.open(latest.unwrap_or_else(|| self.begin_race(first_id, rival, Opponent::Friend)));
    }

    /// The same for any rival, but after a finished try it starts another.
    pub fn race(&mut self, rival: &G, opponent: Opponent) {
        let first_id = race_id(rival, opponent);
        let latest = self.copies(first_id).last();
        self.open(match latest {
            Some(latest) if !latest.progress().is_over => latest,
            Some(latest) => self.begin_race(latest.meta.id.wrapping_add(1), rival, opponent),
            None => self.begin_race(first_id, rival, opponent),
        });
    }

    fn begin_race(&self, id: u64, rival: &G, opponent: Opponent) -> Saved<G> {
        let mut race = self
            .platform
            .begin(rival.rewound(), Origin::Race(Rival::new(rival, opponent)));
        race.meta.id = id;
        race
    }

    /// Begins the game on the screen again. The last try goes to the history.
    pub fn restart(&mut self) {
        let Saved { meta, game } = &self.seat.saved;
        let mut again = self.platform.begin(game.rewound(), meta.origin.clone());
        if let Origin::Race(rival) = &mut again.meta.origin {
            rival.placing = Placing::Racing;
            // It takes the next id in the row, so that the challenge's link leads to it.
            again.meta.id = meta.id.wrapping_add(self.copies(meta.id).count() as u64);
        }
        self.put(self.seat.slot.clone(), again);
    }

    /// A reply is only looked at. It is never stored, and no stored game has its id.
    pub fn show_reply(&mut self, reply: RaceReply<G>) {
        let id = rng::hash(format!("result of {}", reply.link()).as_bytes());
        let mut saved = self
            .platform
            .begin(reply.answer, Origin::Reply(reply.challenge));
        saved.meta.id = id;
        saved.meta.has_ended_early = true;
        self.show(Seat::unplaced(Slot::Beside, saved));
    }

    /// The same rules on a new seed, which neither player has seen. A race from a position starts there again.
    /// From one result there is one rematch, until that is finished.
    pub fn rematch(&mut self) {
        let Saved { meta, game: raced } = &self.seat.saved;
        let first_id = rng::hash(format!("rematch of {}", meta.id).as_bytes());
        let latest = self.copies(first_id).last();
        let game = match raced.start() {
            Some(_) => raced.rewound(),
            None => G::new(raced.variant(), (self.platform.seeds)()),
        };
        let mut rematch = self.platform.begin(game, Origin::Rematch);
        rematch.meta.id = latest
            .as_ref()
            .map_or(first_id, |latest| latest.meta.id.wrapping_add(1));
        self.open(
            latest
                .filter(|latest| !latest.progress().is_over)
                .unwrap_or(rematch),
        );
    }
}

/// A challenge has one id, whether it comes by a link, a paste or `race()`. **Frozen:** saved races have it.
fn race_id<G: Game>(rival: &G, opponent: Opponent) -> u64 {
    let link = challenge_link(rival).to_string();
    match opponent {
        Opponent::Friend => rng::hash(link.as_bytes()),
        _ => rng::hash(format!("{} {link}", <&str>::from(opponent)).as_bytes()),
    }
}

fn is_played_on<G: Game>(copy: &Saved<G>, original: &G) -> bool {
    // A bare position gets a new seed each time that it is read.
    let has_changed = if copy.game.seed() == original.seed() {
        copy.game != *original
    } else {
        copy.game.progress().moves != original.progress().moves
    };
    has_changed || !copy.meta.help.is_empty()
}
