//! What comes in from a file, a paste, or the game that this one replaced on a site.

use super::backup::{Contents, Job};
use super::options::Variant;
use super::storage::keys::KeyKind;
use super::{Event, Game, Origin, OriginalSave, Received, ScoreCategory, Session, Verdict};
use tilecade::text;
use tilecade_words::Error;

/// What an import that is not a backup would bring.
pub enum Preview<G> {
    Game(G),
    Challenge(G),
    Reply(Verdict),
}

impl<G: Game> Session<G> {
    /// Reads the input as [`Command::Import`](super::Command::Import) would, and changes nothing.
    pub fn preview(&self, input: &[u8]) -> Result<Preview<G>, Error> {
        Ok(match self.read(input)? {
            Received::Game(game) => Preview::Game(game),
            Received::Challenge(game) => Preview::Challenge(game),
            Received::Reply(reply) => Preview::Reply(reply.verdict()),
        })
    }

    /// What a link, a file or a paste holds.
    pub fn read(&self, input: &[u8]) -> Result<Received<G>, Error> {
        Received::read(input, self.game().variant(), self.game().seed())
    }

    /// The same, but a bare position gets a seed of its own.
    pub(super) fn receive(&self, input: &[u8]) -> Result<Received<G>, Error> {
        Received::read(input, self.game().variant(), (self.platform.seeds)())
    }

    pub(super) fn import(&mut self, input: &[u8], in_place: bool) -> Result<(), Error> {
        if let Some(contents) = Contents::of_backup(input, self.platform.games)? {
            self.begin_job(Job::checked_restore(contents)?);
            return Ok(());
        }
        let received = self.receive(input)?;
        if in_place {
            let saved = self.platform.begin(received.into_game(), Origin::Imported);
            self.replace_own(saved);
            return Ok(());
        }
        match received {
            Received::Game(game) => {
                let source = text::tidy(&String::from_utf8_lossy(input));
                self.open_copy(&source, game, Origin::Imported);
            }
            Received::Challenge(rival) => self.when_loaded(move |it| it.accept(&rival)),
            Received::Reply(reply) => self.show_reply(&reply),
        }
        Ok(())
    }

    /// Whether [`Command::Inherit`](super::Command::Inherit) is still to be answered.
    pub fn may_inherit(&self) -> bool {
        let store = &self.platform.store;
        store.name().is_some() && store.get(&KeyKind::Original.key(G::ID, "")).is_empty()
    }

    pub(super) fn inherit(&mut self, original_save: Option<OriginalSave<G>>) {
        let key = KeyKind::Original.key(G::ID, "");
        self.events.push(Event::Refreshed);
        let Some(original) = original_save else {
            self.platform.store.set(&key, "declined");
            return;
        };
        self.platform.store.set(&key, "taken");
        let variant = original.variant;
        if original.best > 0 {
            let games = self.games();
            let key = games.best_key(&variant.name(), ScoreCategory::Unaided);
            games.offer(&key, &original.best.to_string());
        }
        match original.game {
            Some(game) => {
                self.replace_own(self.platform.begin(game, Origin::Own));
                self.record_first();
            }
            None => self.when_loaded(move |it| it.choose(variant)),
        }
    }
}
