//! A game as the database holds it: a *record*, which is a whole saved game, and a short *header*.
//!
//! Most moves change only the header, so a move writes little however long the game is. The history is listed
//! from the headers alone. **Stable:** `docs/formats.md` has the layout.

use crate::session::{ComputerRival, Game, Saved, Summary, hash};
use tilecade::Cause;
use tilecade_words::Error;

pub struct Header {
    /// The game after the steps.
    pub summary: Summary,
    pub record_hash: u64,
    /// The actions since the record was written.
    pub steps: String,
    /// While a timed game's clock runs, the moment up to which the game has counted it.
    pub running_since: Option<u64>,
}

impl Header {
    pub fn new(summary: Summary, record: &str) -> Self {
        Self {
            summary,
            record_hash: hash(record),
            steps: String::new(),
            running_since: None,
        }
    }

    pub fn write(&self) -> String {
        let summary = self.summary.write();
        let since = self.running_since.unwrap_or(0);
        format!("{summary}{};{};{since}", self.record_hash, self.steps)
    }

    pub fn read(text: &str, computers: &'static [ComputerRival]) -> Result<Self, Error> {
        let (summary, rest) = Summary::read(text, computers)?;
        let (hash, rest) = rest.split_once(';').ok_or(Cause::Damaged)?;
        let (steps, since) = rest.split_once(';').ok_or(Cause::Damaged)?;
        Ok(Self {
            summary,
            record_hash: hash.parse().map_err(|_| Cause::Damaged)?,
            steps: steps.to_owned(),
            running_since: since.parse().ok().filter(|&since| since > 0),
        })
    }
}

#[derive(Clone, PartialEq)]
pub struct StoredGame {
    pub header: String,
    pub record: String,
}

/// How a copy of a game stands to the stored one.
#[derive(PartialEq)]
pub enum Relation {
    /// It has no move that the stored one lacks.
    Behind,
    Ahead,
    Apart,
}

pub struct Loaded<G> {
    /// As much of the game as could be read.
    pub saved: Option<Saved<G>>,
    /// Why not all of it could be.
    pub damage: Option<Error>,
}

impl<G> Loaded<G> {
    /// `finish` applies as much as it can of what was stored beside the game.
    pub fn new(
        read: Result<Saved<G>, Error>,
        finish: impl FnOnce(&mut Saved<G>) -> Result<(), Error>,
    ) -> Self {
        match read {
            Ok(mut saved) => Self {
                damage: finish(&mut saved).err(),
                saved: Some(saved),
            },
            Err(cause) => Self {
                saved: None,
                damage: Some(cause),
            },
        }
    }

    pub fn whole(self) -> Result<Saved<G>, Error> {
        match self.damage {
            Some(cause) => Err(cause),
            None => self.saved.ok_or(Cause::Damaged.into()),
        }
    }
}

impl StoredGame {
    pub fn of<G: Game>(saved: &Saved<G>, running_since: Option<u64>) -> Self {
        let record = saved.write();
        let mut header = Header::new(saved.summary(), &record);
        header.running_since = running_since;
        let header = header.write();
        Self { header, record }
    }

    /// From what [`Saved::write`] gives, without replaying it. With an `id`, the game takes that for its own.
    pub fn of_text(
        text: &str,
        id: Option<u64>,
        computers: &'static [ComputerRival],
    ) -> Result<(u64, Self), Error> {
        let (mut summary, moves) = Summary::read(text, computers)?;
        let id = id.unwrap_or(summary.meta.id);
        summary.meta.id = id;
        let record = summary.write() + moves;
        summary.meta = summary.meta.without_rivals_record();
        let header = Header::new(summary, &record).write();
        Ok((id, Self { header, record }))
    }

    /// Whether the two values were written together. If the header is damaged, nothing says otherwise.
    pub fn is_one_version(&self, computers: &'static [ComputerRival]) -> bool {
        let header = Header::read(&self.header, computers).ok();
        header.is_none_or(|header| header.record_hash == hash(&self.record))
    }

    /// Replays the game, which is quicker if `known` is an earlier state of it.
    pub fn load<G: Game>(&self, known: Option<&G>) -> Loaded<G> {
        Loaded::new(Saved::read_after(&self.record, known), |saved| {
            let header = Header::read(&self.header, G::COMPUTER_RIVALS)?;
            if header.record_hash != hash(&self.record) {
                return Err(Cause::Damaged.into());
            }
            saved.apply_steps(&header.steps)
        })
    }

    /// How this copy stands to the `stored` one.
    pub fn compare<G: Game>(&self, stored: &Self) -> Relation {
        if self == stored {
            return Relation::Behind;
        }
        let read = |game: &Self| game.load::<G>(None).whole().map(|saved| saved.game);
        match (read(self), read(stored)) {
            (Ok(copy), Ok(stored)) if stored.extends(&copy) => Relation::Behind,
            (Ok(copy), Ok(stored)) if copy.extends(&stored) => Relation::Ahead,
            _ => Relation::Apart,
        }
    }

    /// Both values, for keeping aside.
    pub fn joined(&self) -> String {
        format!("{}\n{}", self.record, self.header)
    }
}
