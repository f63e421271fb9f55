//! What version 2 adds to the end of a record: the mode, the power-ups used, and the moves' times.
//!
//! **Stable:** `docs/formats.md` has the layout.

use crate::g2048::modes::power_ups::Use;
use crate::g2048::modes::{Mode, ModeConfig};
use crate::g2048::timing::{LONGEST_TIME, Timing};
use crate::g2048::{Game, MAX_MOVES, Tile};
use crate::packing::{Reader, Writer, damaged};
use crate::{Cause, Cell, Error};
use strum::VariantArray;

#[derive(Default, PartialEq)]
pub struct Appendix {
    pub mode_config: ModeConfig,
    pub uses: Vec<(usize, Use)>,
    pub timing: Timing,
    /// The times are written in units of two to this power, in milliseconds.
    coarseness: u8,
}

impl Appendix {
    /// For the game after that many moves of its line.
    pub fn of(game: &Game, moves: usize) -> Self {
        let mut timing = game.timing.clone();
        timing.cut(moves);
        let uses = game
            .uses
            .iter()
            .copied()
            .take_while(|&(at, _)| at <= moves)
            .collect();
        Self {
            mode_config: game.mode_config(),
            uses,
            timing,
            coarseness: 0,
        }
    }

    /// Rounds the times until they take about a byte a move. The last stays exact.
    pub fn shorten(&mut self) {
        let spare_bytes = 16 + self.timing.moves.len() / 16;
        while self
            .gaps()
            .map(|gap| gap.max(1).ilog2() as usize / 7)
            .sum::<usize>()
            > spare_bytes
        {
            self.coarseness += 1;
        }
    }

    /// Each time is rounded, and not each gap, so that the errors do not add up.
    fn gaps(&self) -> impl Iterator<Item = u64> {
        let mut before = 0;
        self.timing.moves.iter().map(move |time| {
            let units = time >> self.coarseness;
            units - std::mem::replace(&mut before, units)
        })
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.byte(self.mode_config.mode() as u8);
        writer.byte(self.mode_config.goal().map_or(0, Tile::exponent));
        writer.number(self.mode_config.max_moves().unwrap_or(0) as u64);
        writer.number(self.uses.len() as u64);
        for &(at, used) in &self.uses {
            writer.number(at as u64);
            match used {
                Use::Undo => writer.bytes(&[0]),
                Use::Swap(one, other) => writer.bytes(&[1, one.row, one.col, other.row, other.col]),
                Use::Clear(tile) => writer.bytes(&[2, tile.exponent()]),
                Use::GiveUp => writer.bytes(&[3]),
            }
        }
        writer.number(self.timing.moves.len() as u64);
        if let Some(&last) = self.timing.moves.last() {
            writer.byte(self.coarseness);
            for (index, gap) in self.gaps().enumerate() {
                writer.optional_number(self.timing.known_time(index).and(Some(gap)));
            }
            writer.number(last % (1 << self.coarseness));
            writer.number(self.timing.clock - last);
        }
    }

    pub fn read(reader: &mut Reader, moves: usize) -> Result<Self, Error> {
        let mode = *Mode::VARIANTS
            .get(usize::from(reader.byte()?))
            .ok_or(Error::new(Cause::NewerMode))?;
        let goal = Tile::from_exponent(reader.byte()?).filter(|&goal| goal > Tile::FOUR);
        let mode_config = ModeConfig::new(mode, goal, Some(reader.count(MAX_MOVES)?));
        let uses = (0..reader.count(MAX_MOVES)?)
            .map(|_| read_use(reader))
            .collect::<Result<Vec<_>, _>>()?;
        let timing = read_timing(reader)?;
        let is_in_order = uses.iter().map(|&(at, _)| at).chain([moves]).is_sorted();
        let times_fit = if mode.ruleset().is_timed {
            timing.moves.len() == moves && timing.unknown.is_empty()
        } else {
            timing.moves.len() <= moves
        };
        if mode_config.goal() != goal || !is_in_order || !times_fit {
            return Err(damaged());
        }
        Ok(Self {
            mode_config,
            uses,
            timing,
            coarseness: 0,
        })
    }
}

fn read_use(reader: &mut Reader) -> Result<(usize, Use), Error> {
    let at = reader.count(MAX_MOVES)?;
    let cell = |reader: &mut Reader| Ok::<_, Error>(Cell::new(reader.byte()?, reader.byte()?));
    let used = match reader.byte()? {
        0 => Use::Undo,
        1 => Use::Swap(cell(reader)?, cell(reader)?),
        2 => Use::Clear(Tile::from_exponent(reader.byte()?).ok_or_else(damaged)?),
        3 => Use::GiveUp,
        _ => return Err(damaged()),
    };
    Ok((at, used))
}

fn read_timing(reader: &mut Reader) -> Result<Timing, Error> {
    let count = reader.count(MAX_MOVES)?;
    if count == 0 {
        return Ok(Timing::default());
    }
    let unit = 1u64
        .checked_shl(reader.byte()?.into())
        .ok_or_else(damaged)?;
    let mut gaps = Vec::new();
    for _ in 0..count {
        gaps.push(
            reader
                .optional_number()?
                .map(|units| units.saturating_mul(unit)),
        );
    }
    let lost_to_rounding = reader.number()?;
    gaps[count - 1] = gaps[count - 1].map(|gap| gap.saturating_add(lost_to_rounding));
    let timing = Timing::from_gaps(gaps.into_iter());
    Ok(Timing {
        clock: (timing.clock + reader.number()?).min(LONGEST_TIME),
        ..timing
    })
}
