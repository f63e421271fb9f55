//! Board codes, such as `18ff07ff15ff1334`: each cell's exponent in base 36, row by row.
//!
//! Players of many 2048s pass these around. They carry no size, score or moves.

use crate::g2048::{Board, Size, Tile};
use crate::{Cause, Error};

/// Reads a code in either letter case. Without a `size`, a square length means a square board,
/// and 8 and 12 mean 2×4 and 3×4.
pub fn read(code: &str, size: Option<Size>) -> Result<Board, Error> {
    let length = code.chars().count();
    let size = match (size, length) {
        (Some(size), _) if size.cells().len() == length => size,
        (Some(size), _) => {
            return Err(Error::new(Cause::CodeMisfit)
                .with(length)
                .with(size.rows())
                .with(size.cols()));
        }
        (None, 8 | 12) => Size::new(length / 4, 4)?,
        (None, _) => {
            let side = (2..=8).find(|side| side * side == length);
            let side = side.ok_or_else(|| Error::new(Cause::CodeLength).with(length))?;
            Size::new(side, side)?
        }
    };
    let mut board = Board::empty(size);
    for (cell, letter) in size.cells().zip(code.chars()) {
        let exponent = letter
            .to_digit(36)
            .ok_or_else(|| Error::new(Cause::CodeLetter).with(letter))?;
        board.set(cell, Tile::from_exponent(exponent as u8));
    }
    Ok(board)
}

/// Writes a code in lower case. Fails on a tile above 2³⁵, which has no letter.
pub fn write(board: &Board) -> Result<String, Error> {
    let mut code = String::new();
    for cell in board.size().cells() {
        let exponent = board.get(cell).map_or(0, Tile::exponent);
        let letter = char::from_digit(exponent.into(), 36);
        code.push(letter.ok_or_else(|| Error::new(Cause::BadTile).with(1u64 << exponent))?);
    }
    Ok(code)
}
