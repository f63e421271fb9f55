//! A game of Snake as text, `s1.…` or `s2.…`, for saves and links: its rules, seed and turns.
//!
//! **Stable:** every later release reads versions 1 and 2. `docs/formats.md` has the layout.
//!
//! ```
//! use tilecade::snake::{Game, Rules, record};
//!
//! let mut game = Game::new(Rules::default(), tilecade::Seed(1));
//! game.tick();
//! assert_eq!(record::read(&record::write(&game))?, game);
//! # Ok::<(), tilecade::Error>(())
//! ```

use super::style::{Mode, Pace, Style};
use super::{Game, MAX_TICKS, Rules, Walls};
use crate::link::Link;
use crate::packing::{Reader, Version, Writer, damaged};
use crate::{Cause, Direction, Error, text};
use strum::VariantArray;

const KIND: char = 's';

/// Writes the game so far. Turns that are still queued are left out.
pub fn write(game: &Game) -> String {
    let rules = game.rules();
    let turns = game.turns();
    let mut writer = Writer::default();
    writer.byte(rules.rows() as u8);
    writer.byte(rules.cols() as u8);
    writer.byte((rules.walls() == Walls::Wrap).into());
    writer.number(rules.speed() as u64);
    let version = if rules.style() == Style::REFERENCE {
        Version::One
    } else {
        Version::Two
    };
    if version == Version::Two {
        let Style { pace, fruit, mode } = rules.style();
        writer.bytes(&[pace as u8, fruit, mode as u8]);
    }
    writer.seed(game.seed());
    writer.number(turns.len() as u64);
    let mut previous = 0;
    for &(tick, direction) in turns {
        writer.number(((tick - previous) as u64) << 2 | direction as u64);
        previous = tick + 1;
    }
    writer.number((game.ticks() - previous) as u64);
    writer.finish(KIND, version)
}

/// Reads a record, or a link to one, and replays it. White space in it is ignored.
pub fn read(input: &str) -> Result<Game, Error> {
    text::check_length(input.len())?;
    let link = Link::find(input)?.ok_or(Error::new(Cause::NotARecord))?;
    read_exactly(link.record())
}

/// Reads a record that is just as [`write()`] gave it.
pub fn read_exactly(record: &str) -> Result<Game, Error> {
    let (mut reader, version) = Reader::open(record, KIND)?;
    let (rows, cols) = (reader.byte()?.into(), reader.byte()?.into());
    let walls = *[Walls::Solid, Walls::Wrap]
        .get(usize::from(reader.byte()?))
        .ok_or_else(damaged)?;
    let speed = usize::try_from(reader.number()?).map_err(|_| damaged())?;
    let style = if version == Version::Two {
        read_style(&mut reader)?
    } else {
        Style::REFERENCE
    };
    let mut game = Game::new(
        Rules::new(rows, cols, walls, speed)?.styled(style)?,
        reader.seed()?,
    );

    for _ in 0..reader.count(MAX_TICKS)? {
        let entry = reader.number()?;
        go_straight(&mut game, entry >> 2)?;
        if !game.steer(Direction::from_bits(entry as u8)) {
            return Err(Error::new(Cause::BadTurn).with(game.ticks() + 1));
        }
        game.tick();
    }
    go_straight(&mut game, reader.number()?)?;
    reader.finish()?;
    Ok(game)
}

fn read_style(reader: &mut Reader) -> Result<Style, Error> {
    let (pace, fruit, mode) = (reader.byte()?, reader.byte()?, reader.byte()?);
    let known = Pace::VARIANTS
        .get(usize::from(pace))
        .zip(Mode::VARIANTS.get(usize::from(mode)));
    known
        .map(|(&pace, &mode)| Style { pace, fruit, mode })
        .ok_or(Error::new(Cause::NewerMode))
}

fn go_straight(game: &mut Game, ticks: u64) -> Result<(), Error> {
    if game.ticks() as u64 + ticks > MAX_TICKS as u64 {
        return Err(Error::new(Cause::TooManyMoves).with(MAX_TICKS));
    }
    for _ in 0..ticks {
        if game.end().is_some() {
            return Err(Error::new(Cause::PastTheEnd).with(game.ticks()));
        }
        game.tick();
    }
    Ok(())
}
