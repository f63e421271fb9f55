//! The game records of andstatus/game2048: JSON objects end to end, a header and then one for each move or spawn.

use super::transcript::{Spawn, Transcript, board_of};
use crate::g2048::{Board, Game, Size};
use crate::json::Json;
use crate::packing::damaged;
use crate::{Cause, Direction, Error, Seed};

const TYPE: &str = "org.andstatus.game2048:GameRecord:";

pub(super) fn recognises(json: &str) -> bool {
    json.contains(TYPE)
}

pub(super) fn read(json: &str, seed: Seed) -> Result<Game, Error> {
    let (header, mut rest) = Json::parse_first(json)?;
    let kind = header.field("type").string().unwrap_or_default();
    let version = kind.strip_prefix(TYPE).ok_or_else(damaged)?;
    if !matches!(version, "1" | "2") {
        return Err(Error::new(Cause::NewerVersion).quoting(version));
    }
    let end = read_board(header.field("finalBoard"))?;

    let mut transcript = Transcript::new(end.size());
    let mut slide = None;
    // Version 1 may keep its plies inside the header.
    for ply in header.field("playersMoves").items().unwrap_or_default() {
        follow(ply, &mut transcript, &mut slide)?;
    }
    while !rest.is_empty() {
        let (ply, after) = Json::parse_first(rest)?;
        follow(ply, &mut transcript, &mut slide)?;
        rest = after;
    }
    let game = transcript.replay(seed)?;
    if slide.is_some() || *game.board() != end {
        return Err(Error::new(Cause::OtherBoard).with(game.moves()));
    }
    Ok(game)
}

/// `slide` is a move that has yet to get its spawn.
fn follow(
    ply: Json,
    transcript: &mut Transcript,
    slide: &mut Option<Direction>,
) -> Result<(), Error> {
    let moves = ply.field("moves").items().ok_or_else(damaged)?;
    let name = ply.field("ply").string();
    let name = name.or_else(|| ply.field("moveEnum").string());
    match (name.as_deref().unwrap_or("place"), moves.first()) {
        ("place", Some(first)) => {
            let spawn = read_spawn(first.field("first"))?;
            match slide.take() {
                Some(direction) => transcript.add(direction, spawn)?,
                None if transcript.moves.is_empty() => transcript.open(Some(spawn))?,
                None => return Err(Error::new(Cause::BadSpawn).with(transcript.moves.len())),
            }
        }
        ("load", Some(first)) => {
            let position = first.field("board");
            *transcript = Transcript {
                start: read_board(position)?,
                score: read_score(position.field("score"))?,
                moves: Vec::new(),
            };
            *slide = None;
        }
        (name, _) if slide.is_none() => *slide = Some(name.parse().map_err(|_| damaged())?),
        _ => return Err(Error::new(Cause::BadSpawn).with(transcript.moves.len() + 1)),
    }
    Ok(())
}

fn read_spawn(placed: Json) -> Result<Spawn, Error> {
    let square = placed.field("square");
    let row = read_number(square.field("y"))?;
    let col = read_number(square.field("x"))?;
    Ok(Spawn::new(row, col, read_number(placed.field("piece"))?))
}

fn read_board(position: Json) -> Result<Board, Error> {
    let mut exponents: Vec<u8> = Vec::new();
    for piece in position.field("pieces").items().ok_or_else(damaged)? {
        exponents.push(read_number(piece)?);
    }
    let side = exponents.len().isqrt();
    if side * side != exponents.len() {
        return Err(damaged());
    }
    board_of(Size::new(side, side)?, exponents.into_iter())
}

/// Their score is half of ours, and is left out when it is 0.
fn read_score(score: Json) -> Result<u64, Error> {
    if score.is_null() {
        return Ok(0);
    }
    let half: u32 = read_number(score)?;
    Ok(2 * u64::from(half))
}

fn read_number<T: TryFrom<u64>>(json: Json) -> Result<T, Error> {
    let number = json.number().ok_or_else(damaged)?;
    T::try_from(number).map_err(|_| damaged())
}
