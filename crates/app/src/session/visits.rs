//! The games that open beside the player's own: links, imports, races, replies and rematches.

use super::active_game::ActiveGame;
use super::sharing::{RaceReply, Received, challenge_link};
use super::{Event, Game, Opponent, Origin, Placing, Rival, Saved, Session, Slot, Stop, Unread};
use crate::session::hash;
use tilecade::link::{Link, is_daily_link};
use tilecade::text;
use tilecade_words::Error;

impl<G: Game> Session<G> {
    /// An empty link goes back to the player's own game. What a link opens is stored only if it is played.
    pub(super) fn open_link(&mut self, link: &str) -> Result<(), Error> {
        let tidied = text::tidy(link);
        let payload = text::link_payload(&tidied);
        if payload.is_empty() {
            self.when_loaded(|it| match it.active.slot {
                Slot::Beside => it.choose(it.home),
                _ => Ok(()),
            });
            return Ok(());
        }
        if is_daily_link(link) {
            self.when_loaded(|it| {
                it.open_todays_game()?;
                // The address must not lead there again tomorrow, over whatever is being played.
                it.events.push(Event::LinkClosed);
                Ok(())
            });
            return Ok(());
        }
        let received = self.receive(link.as_bytes())?;
        let source = Link::find(link)?.map_or(payload.to_owned(), |link| link.to_string());
        let first_id = match &received {
            Received::Challenge(rival) => race_id(rival, Opponent::Friend),
            _ => hash(&source),
        };
        self.when_loaded(move |it| it.open_received(first_id, &received));
        Ok(())
    }

    fn open_received(&mut self, first_id: u64, received: &Received<G>) -> Result<(), Stop> {
        let copies = self.copies(first_id)?;
        // One link takes another's place in the address, so the page need not be told to clear it.
        self.link = None;
        match (received, copies.last()) {
            (Received::Game(game), _) => {
                let (saved, played_on) = self.fresh_copy(first_id, game, Origin::Shared)?;
                self.show(ActiveGame::unstored(Slot::Beside, saved));
                self.events.extend(played_on.map(Event::PlayedOnBefore));
            }
            (Received::Challenge(_), Some(&latest)) => self.open_stored(latest)?,
            (Received::Challenge(rival), None) => {
                let race = self.begin_race(first_id, rival, Opponent::Friend);
                self.show(ActiveGame::unstored(Slot::Beside, race));
            }
            (Received::Reply(reply), _) => self.show_reply(reply),
        }
        self.link = Some(self.active.id());
        self.write_bookmarks();
        Ok(())
    }

    /// Once the player plays on from a shared game, it is no longer what its link holds.
    pub(super) fn close_shared_link(&mut self) {
        if self.saved().meta.origin == Origin::Shared && self.link.is_some() {
            self.link = None;
            self.events.push(Event::LinkClosed);
            self.write_bookmarks();
        }
    }

    pub(super) fn practise(&mut self, mut game: G) {
        // To play on from the review of a daily puzzle is to try it again.
        if let Some(day) = self.day_of(&game).filter(|_| game.is_puzzle()) {
            return self.when_loaded(move |session| session.begin_try(day, game.clone()));
        }
        if !game.is_puzzle() {
            game.mark_assisted();
        }
        self.open_copy(&game.write(), game, Origin::Practice);
    }

    /// Opens a game that was made from `source`. The same source opens the same game, until that is played on.
    pub(super) fn open_copy(&mut self, source: &str, game: G, origin: Origin) {
        let first_id = hash(&format!("copy of {source}"));
        self.when_loaded(move |session| {
            let (saved, played_on) = session.fresh_copy(first_id, &game, origin.clone())?;
            session.open(saved)?;
            if origin == Origin::Imported {
                session.events.extend(played_on.map(Event::PlayedOnBefore));
            }
            Ok(())
        });
    }

    /// Gives `game` the first id that has not been played on. Also returns the last id that has.
    fn fresh_copy(
        &self,
        first_id: u64,
        game: &G,
        origin: Origin,
    ) -> Result<(Saved<G>, Option<u64>), Unread> {
        let mut played_on = None;
        for id in self.copies(first_id)? {
            let copy = self.games().find(id)?;
            if copy.is_some_and(|copy| !is_played_on(&copy, game)) {
                break;
            }
            played_on = Some(id);
        }
        let mut saved = self.platform.begin(game.clone(), origin);
        saved.meta.id = played_on.map_or(first_id, |id| id.wrapping_add(1));
        Ok((saved, played_on))
    }

    /// The games that come from one source have ids in a row. These are the ones that are stored.
    fn copies(&self, first_id: u64) -> Result<Vec<u64>, Unread> {
        let mut ids = Vec::new();
        let mut id = first_id;
        while self.games().stored(id)?.is_some() {
            ids.push(id);
            id = id.wrapping_add(1);
        }
        Ok(ids)
    }

    /// The id of the latest of those games if it is unfinished, or else the next in the row.
    fn unfinished_copy(&self, first_id: u64) -> Result<u64, Unread> {
        let Some(&latest) = self.copies(first_id)?.last() else {
            return Ok(first_id);
        };
        let is_over = self.games().summary(latest)?.is_none_or(|game| game.over);
        Ok(latest.wrapping_add(u64::from(is_over)))
    }

    /// Goes to the player's latest try at a friend's challenge, or starts the first.
    pub(super) fn accept(&mut self, rival: &G) -> Result<(), Stop> {
        let first_id = race_id(rival, Opponent::Friend);
        let id = self.copies(first_id)?.pop().unwrap_or(first_id);
        self.open(self.begin_race(id, rival, Opponent::Friend))
    }

    /// The same for any rival, but after a finished try it starts another.
    pub(super) fn race(&mut self, rival: &G, opponent: Opponent) -> Result<(), Stop> {
        let id = self.unfinished_copy(race_id(rival, opponent))?;
        self.open(self.begin_race(id, rival, opponent))
    }

    fn begin_race(&self, id: u64, rival: &G, opponent: Opponent) -> Saved<G> {
        let origin = Origin::Race(Rival::new(rival, opponent));
        let mut race = self.platform.begin(rival.rewound(), origin);
        race.meta.id = id;
        race
    }

    /// Begins the game on the screen again. The last try stays in the history.
    pub(super) fn restart(&mut self) {
        self.when_loaded(|session| {
            let Saved { meta, game } = session.saved();
            if let Some(day) = meta.origin.day() {
                return session.try_again(day);
            }
            let mut again = session.platform.begin(game.rewound(), meta.origin.clone());
            if let Origin::Race(rival) = &mut again.meta.origin {
                rival.placing = Placing::Racing;
                // It takes the next id in the row, so that the challenge's link leads to it.
                let tries = session.copies(meta.id)?.len();
                again.meta.id = meta.id.wrapping_add(tries as u64);
            }
            session.put(ActiveGame::unstored(session.active.slot.clone(), again));
            Ok(())
        });
    }

    /// A reply is only looked at. It is never stored, and no stored game has its id.
    pub(super) fn show_reply(&mut self, reply: &RaceReply<G>) {
        let origin = Origin::Reply(reply.challenge.clone());
        let mut saved = self.platform.begin(reply.answer.clone(), origin);
        saved.meta.id = hash(&format!("result of {}", reply.link()));
        saved.meta.has_ended_early = true;
        self.show(ActiveGame::unstored(Slot::Beside, saved));
    }

    /// The same rules on a new seed, which neither player has seen. A race from a position starts there again.
    /// From one result there is one rematch, until that is finished.
    pub(super) fn rematch(&mut self) -> Result<(), Stop> {
        let first_id = hash(&format!("rematch of {}", self.active.id()));
        let id = self.unfinished_copy(first_id)?;
        let raced = self.game();
        let game = match raced.start() {
            Some(_) => raced.rewound(),
            None => G::new(raced.variant(), (self.platform.seeds)()),
        };
        let mut rematch = self.platform.begin(game, Origin::Rematch);
        rematch.meta.id = id;
        self.open(rematch)
    }
}

/// A challenge has one id, whether it comes by a link, a paste or `race()`. **Frozen:** saved races have it.
fn race_id<G: Game>(rival: &G, opponent: Opponent) -> u64 {
    let link = challenge_link(rival).to_string();
    match opponent {
        Opponent::Friend => hash(&link),
        _ => hash(&format!("{} {link}", opponent.name())),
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
