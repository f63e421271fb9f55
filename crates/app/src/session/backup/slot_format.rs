//! How a backup holds a game that is in a slot, as `localStorage` did: as a *base*, and a short *note* on it.
//!
//! A note is `<hash of the base>|<text>.` One that was left from an earlier base does not match, and is ignored.
//! The final stop shows that it was not cut short.

use crate::session::options::Variant;
use crate::session::storage::Loaded;
use crate::session::{ComputerRival, Game, GameMeta, Saved, Slot, SlotFormat, Summary, hash};
use tilecade::Cause;
use tilecade_words::Error;

/// Gives the base, and the note if there is one. `text` is a whole saved game.
pub fn write_slot<'a>(
    text: &'a str,
    format: SlotFormat,
    computers: &'static [ComputerRival],
) -> (&'a str, Option<String>) {
    if format == SlotFormat::BareRecord
        && let Ok((summary, record)) = Summary::read(text, computers)
    {
        let note = format!("{}|{}.", hash(record), summary.write());
        return (record, Some(note));
    }
    (text, None)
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
        SlotFormat::Journal => saved.apply_steps(text)?,
        SlotFormat::BareRecord => saved.meta = Summary::read(text, G::COMPUTER_RIVALS)?.0.meta,
    }
    Ok(())
}
