//! Boards as pictures, such as `2 2 . . / . 4 . .`, for tests, examples and logs.

use super::{Board, Size, Tile};
use crate::{Cause, Error};
use std::fmt;
use std::str::FromStr;

impl FromStr for Board {
    type Err = Error;

    fn from_str(picture: &str) -> Result<Self, Error> {
        let rows: Vec<Vec<&str>> = picture
            .split(['/', '\n'])
            .map(|row| row.split_whitespace().collect())
            .filter(|row: &Vec<_>| !row.is_empty())
            .collect();
        let cols = rows.first().map_or(0, Vec::len);
        if let Some(ragged) = rows.iter().position(|row| row.len() != cols) {
            return Err(Error::new(Cause::RaggedPicture)
                .with(ragged + 1)
                .with(cols)
                .quoting(&rows[ragged].join(" ")));
        }
        let mut board = Board::empty(Size::new(rows.len(), cols)?);
        for (cell, word) in board.size().cells().zip(rows.concat()) {
            if word != "." {
                let value = word
                    .parse()
                    .map_err(|_| Error::new(Cause::BadTile).quoting(word))?;
                board.set(cell, Some(Tile::new(value)?));
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self
            .top_tile()
            .map_or(1, |tile| tile.value().ilog10() as usize + 1);
        for cell in self.size().cells() {
            let gap = match (cell.row, cell.col) {
                (0, 0) => "",
                (_, 0) => "\n",
                _ => " ",
            };
            match self.get(cell) {
                Some(tile) => write!(formatter, "{gap}{:>width$}", tile.value())?,
                None => write!(formatter, "{gap}{:>width$}", '.')?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{self}\n")
    }
}
