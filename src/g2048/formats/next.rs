//! The replays of 2048next: bytes that start with `RPL1`, bare or in base64 after a prefix.

use super::transcript::{CLOCKWISE, Spawn, Transcript, board_of};
use crate::g2048::{Game, Size};
use crate::packing::{Reader, damaged};
use crate::{Cause, Error, Seed};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub(super) const MAGIC: &[u8] = b"RPL1";
const PREFIX: &str = "REPLAY_v1RPL_B64_";
const OTHER_PREFIXES: [&str; 2] = ["REPLAY_v4C_", "REPLAY_v9RPL_B64_"];

const HAS_START_TIME: u8 = 1;
const HAS_WIDE_TILES: u8 = 8;

const UNDO: u8 = 0x80;
const UNDO_SEVERAL: u8 = 0x81;
const CHECKPOINT: u8 = 0x82;
const EXTENSION: u8 = 0x83;
const END: u8 = 0x84;
const WIDE_MOVE: u8 = 0x85;

const RULES_EXTENSION: u64 = 2;
/// It makes the next spawn larger than a 4.
const SPAWN_EXTENSION: u64 = 8;

/// `None` unless the text is meant as one of that site's replays.
pub(super) fn read_text(text: &str, seed: Seed) -> Option<Result<Game, Error>> {
    if let Some(prefix) = OTHER_PREFIXES
        .iter()
        .find(|prefix| text.starts_with(*prefix))
    {
        return Some(Err(Error::new(Cause::VrsForeign).with(prefix)));
    }
    let bytes = STANDARD_NO_PAD.decode(text.strip_prefix(PREFIX)?.trim_end_matches('='));
    Some(
        bytes
            .map_err(|_| damaged())
            .and_then(|bytes| read(&bytes, seed)),
    )
}

pub(super) fn read(bytes: &[u8], seed: Seed) -> Result<Game, Error> {
    let (content, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(content) != u32::from_le_bytes(*sum) {
        return Err(damaged());
    }
    let mut reader = Reader::new(content.strip_prefix(MAGIC).ok_or_else(damaged)?.to_vec());
    let (sides, flags, opening_tiles) =
        (usize::from(reader.byte()?), reader.byte()?, reader.byte()?);
    let size = Size::new(sides >> 4, sides & 15)?;
    let spawn = |cell: u64, is_four: u64| {
        Spawn::new(
            cell / size.cols() as u64,
            cell % size.cols() as u64,
            1 + is_four,
        )
    };
    if flags & HAS_START_TIME != 0 {
        reader.number()?;
    }
    let mut transcript = Transcript::new(size);
    for _ in 0..opening_tiles {
        let tile = if flags & HAS_WIDE_TILES != 0 {
            reader.number()?
        } else {
            reader.byte()?.into()
        };
        transcript.open(Some(if flags & HAS_WIDE_TILES != 0 {
            spawn(tile >> 1, tile & 1)
        } else {
            spawn(tile & 15, tile >> 4)
        }))?;
    }

    let (mut checkpoints, mut has_undone) = (Vec::new(), false);
    while let Ok(tag) = reader.byte() {
        match tag {
            ..UNDO => {
                let bits = u64::from(tag);
                transcript.add(
                    CLOCKWISE[usize::from(tag & 3)],
                    spawn(bits >> 2 & 15, bits >> 6),
                )?;
            }
            WIDE_MOVE => {
                let direction = CLOCKWISE
                    .get(usize::from(reader.byte()?))
                    .ok_or(Error::new(Cause::OtherRules))?;
                transcript.add(*direction, spawn(reader.number()?, reader.byte()?.into()))?;
            }
            UNDO | UNDO_SEVERAL => {
                let count = if tag == UNDO { 1 } else { reader.number()? };
                let kept = (transcript.moves.len() as u64)
                    .checked_sub(count)
                    .ok_or_else(damaged)? as usize;
                transcript.moves.truncate(kept);
                checkpoints.truncate(checkpoints.partition_point(|&(moves, _)| moves <= kept));
                has_undone = true;
            }
            CHECKPOINT => {
                let packed = reader.bytes((5 * size.cells().len() as u64).div_ceil(8))?;
                let bit = |index: usize| packed[index / 8] >> (index % 8) & 1;
                let exponent =
                    |cell: usize| (0..5).map(|place| bit(5 * cell + place) << place).sum();
                let board = board_of(size, (0..size.cells().len()).map(exponent))?;
                match transcript.moves.len() {
                    0 => transcript.start = board,
                    moves if checkpoints.last() != Some(&(moves, board)) => {
                        checkpoints.push((moves, board))
                    }
                    _ => {}
                }
            }
            EXTENSION => {
                let (kind, length) = (reader.number()?, reader.number()?);
                let content = reader.bytes(length)?;
                if kind == SPAWN_EXTENSION || kind == RULES_EXTENSION && content != b"pow2" {
                    return Err(Error::new(Cause::OtherRules));
                }
            }
            END => {}
            _ => return Err(damaged()),
        }
        // Moves and undos end with their milliseconds.
        if !matches!(tag, CHECKPOINT | EXTENSION | END) {
            reader.number()?;
        }
    }

    let mut game = transcript.replay(seed)?;
    for (moves, board) in checkpoints {
        game.seek(moves);
        if *game.board() != board {
            return Err(Error::new(Cause::OtherBoard).with(moves));
        }
    }
    game.seek(usize::MAX);
    if has_undone {
        game.mark_assisted();
    }
    Ok(game)
}
