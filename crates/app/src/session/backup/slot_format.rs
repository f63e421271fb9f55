//! How a backup holds a game that is in a slot, as `localStorage` did: as a *base*, and a short *note* on it.
//!
//! A note is `<noted_hash of the base>|<text>.` One that was left from an earlier base does not match, and is ignored.
//! The final stop shows that it was not cut short.

use crate::session::options::Variant;
use crate::session::storage::Loaded;
use crate::session::storage::keys::KeyKind;
use crate::session::{Entries, Game, GameInfo, GameMeta, Saved, Slot, Summary, hash};
use tilecade::Cause;
use tilecade_words::Error;

#[derive(Clone, Copy, PartialEq)]
pub enum SlotFormat {
    /// The base is a whole saved game, and the note lists the actions since.
    Journal,
    /// The base is the game's bare record, and the note has the rest of the saved game.
    BareRecord,
}

impl SlotFormat {
    /// What the notes are called in keys.
    pub fn note(self) -> &'static str {
        match self {
            Self::Journal => "journal",
            Self::BareRecord => "facts",
        }
    }
}

pub fn note_key(info: &GameInfo, slot: &Slot) -> String {
    format!("{}:{}:{}", info.id, info.slot_format.note(), slot.name())
}

/// `text` is a whole saved game.
pub fn write_slot(info: &GameInfo, slot: &Slot, text: &str, entries: &mut Entries) {
    let mut base = text;
    if info.slot_format == SlotFormat::BareRecord
        && let Ok((summary, record)) = Summary::read(text, info.computer_rivals)
    {
        base = record;
        let note = format!("{}|{}.", hash(base), summary.write());
        entries.insert(note_key(info, slot), note);
    }
    entries.insert(KeyKind::Game.key(info.id, slot.name()), base.to_owned());
}

/// What could be read of a slot's game.
pub struct SlotText {
    /// A whole saved game.
    pub text: Option<String>,
    pub is_worth_keeping: bool,
    pub damage: Option<Error>,
}

pub fn read_slot<G: Game>(slot: &Slot, base: &str, note: Option<&str>) -> SlotText {
    let Loaded { saved, damage } = Loaded::new(read_base::<G>(slot, base), |saved| match note {
        Some(note) => apply_note(saved, base, note),
        None => Ok(()),
    });
    SlotText {
        is_worth_keeping: saved.as_ref().is_some_and(|it| it.game.is_worth_keeping()),
        text: saved.map(|saved| saved.write()),
        damage,
    }
}

fn read_base<G: Game>(slot: &Slot, base: &str) -> Result<Saved<G>, Error> {
    let saved = match G::SLOT_FORMAT {
        SlotFormat::Journal => Saved::read(base)?,
        SlotFormat::BareRecord => {
            let game = G::read(base, usize::MAX, None)?;
            // A record may have no note. Every tab must then give it the same id.
            let meta = GameMeta {
                id: hash(base),
                has_won: game.progress().is_won,
                ..GameMeta::default()
            };
            Saved { meta, game }
        }
    };
    if slot.is_own() && slot.name() != saved.game.variant().name() {
        return Err(Cause::Damaged.into());
    }
    Ok(saved)
}

fn apply_note<G: Game>(saved: &mut Saved<G>, base: &str, note: &str) -> Result<(), Error> {
    let note = note.strip_suffix('.').ok_or(Cause::Damaged)?;
    let (noted_hash, text) = note.split_once('|').ok_or(Cause::Damaged)?;
    if noted_hash.parse::<u64>().map_err(|_| Cause::Damaged)? != hash(base) {
        return Ok(());
    }
    match G::SLOT_FORMAT {
        SlotFormat::Journal => G::apply_steps(saved, text)?,
        SlotFormat::BareRecord => saved.meta = Summary::read(text, G::COMPUTER_RIVALS)?.0.meta,
    }
    Ok(())
}
