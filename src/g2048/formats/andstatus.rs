//! The game records of andstatus/game2048: JSON objects end to end, a header and then one for each move or spawn.

use super::transcript::{Spawn, Transcript, board_of};
use crate::g2048::{Board, Game, Size};
use crate::packing::damaged;
use crate::{Cause, Direction, Error, Seed};
use serde::Deserialize;

const TYPE: &str = "org.andstatus.game2048:GameRecord:";

/// The header or a ply. Version 1 has other names, and may keep its plies inside the header.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Object {
    #[serde(rename = "type")]
    kind: Option<String>,
    final_board: Option<Box<StoredPosition>>,
    players_moves: Option<Vec<Ply>>,
    #[serde(alias = "moveEnum")]
    ply: Option<String>,
    moves: Option<Vec<PieceMove>>,
}

#[derive(Deserialize)]
struct Ply {
    #[serde(alias = "moveEnum")]
    ply: Option<String>,
    moves: Vec<PieceMove>,
}

#[derive(Deserialize)]
struct PieceMove {
    first: Option<Box<Piece>>,
    board: Option<Box<StoredPosition>>,
}

#[derive(Deserialize)]
struct Piece {
    piece: u64,
    square: Square,
}

#[derive(Deserialize)]
struct Square {
    x: u64,
    y: u64,
}

#[derive(Deserialize)]
struct StoredPosition {
    pieces: Vec<u8>,
    /// Half of ours.
    #[serde(default)]
    score: u32,
}

impl StoredPosition {
    fn board(&self) -> Result<Board, Error> {
        let side = self.pieces.len().isqrt();
        if side * side != self.pieces.len() {
            return Err(damaged());
        }
        board_of(Size::new(side, side)?, self.pieces.iter().copied())
    }
}

pub(super) fn recognises(json: &str) -> bool {
    json.contains(TYPE)
}

pub(super) fn read(json: &str, seed: Seed) -> Result<Game, Error> {
    let mut objects = serde_json::Deserializer::from_str(json).into_iter::<Object>();
    let mut next = || {
        objects
            .next()
            .transpose()
            .map_err(|_| Error::new(Cause::BadJson))
    };
    let header = next()?.ok_or_else(damaged)?;
    let version = header
        .kind
        .as_deref()
        .and_then(|kind| kind.strip_prefix(TYPE))
        .ok_or_else(damaged)?;
    if !matches!(version, "1" | "2") {
        return Err(Error::new(Cause::NewerVersion).quoting(version));
    }
    let end = header.final_board.ok_or_else(damaged)?.board()?;

    let (mut transcript, mut slide) = (Transcript::new(end.size()), None);
    for ply in header.players_moves.into_iter().flatten() {
        follow(ply, &mut transcript, &mut slide)?;
    }
    while let Some(Object { ply, moves, .. }) = next()? {
        follow(
            Ply {
                ply,
                moves: moves.ok_or_else(damaged)?,
            },
            &mut transcript,
            &mut slide,
        )?;
    }
    let game = transcript.replay(seed)?;
    if slide.is_some() || *game.board() != end {
        return Err(Error::new(Cause::OtherBoard).with(game.moves()));
    }
    Ok(game)
}

/// `slide` is a move that has yet to get its spawn.
fn follow(
    Ply { ply, moves }: Ply,
    transcript: &mut Transcript,
    slide: &mut Option<Direction>,
) -> Result<(), Error> {
    match (ply.as_deref().unwrap_or("place"), moves.first()) {
        (
            "place",
            Some(PieceMove {
                first: Some(placed),
                ..
            }),
        ) => {
            let spawn = Spawn::new(placed.square.y, placed.square.x, placed.piece);
            match slide.take() {
                Some(direction) => transcript.add(direction, spawn)?,
                None if transcript.moves.is_empty() => transcript.open(Some(spawn))?,
                None => return Err(Error::new(Cause::BadSpawn).with(transcript.moves.len())),
            }
        }
        (
            "load",
            Some(PieceMove {
                board: Some(position),
                ..
            }),
        ) => {
            *transcript = Transcript {
                start: position.board()?,
                score: 2 * u64::from(position.score),
                moves: Vec::new(),
            };
            *slide = None;
        }
        (name, _) if slide.is_none() => *slide = Some(name.parse().map_err(|_| damaged())?),
        _ => return Err(Error::new(Cause::BadSpawn).with(transcript.moves.len() + 1)),
    }
    Ok(())
}
