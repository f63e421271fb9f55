//! Power-ups: a few undos, swaps and clears, which are earned by making large tiles.

use crate::g2048::position::Position;
use crate::g2048::{Change, Diff, Game, Size, Tile};
use crate::options::read_number;
use crate::{Cause, Cell, Error};
use strum::VariantArray;

/// The most of one kind that a player can hold.
pub const MOST_HELD: u8 = 2;

/// A kind of power-up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum PowerUp {
    /// Takes back a move, a swap or a clear.
    Undo,
    /// Exchanges two tiles.
    Swap,
    /// Removes every tile of one value.
    Clear,
}

impl PowerUp {
    /// The tile whose making earns one.
    pub fn price(self) -> u64 {
        [128, 256, 512][self as usize]
    }
}

/// How many of each the player has. An undo that takes back the move that earned it leaves a debt,
/// so that making that tile again mints nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock([i8; 3]);

impl Stock {
    pub(super) const FIRST: Self = Self([2, 1, 0]);

    /// How many of that kind can be used.
    pub fn count(self, kind: PowerUp) -> u8 {
        self.0[kind as usize].max(0).cast_unsigned()
    }

    pub(crate) fn earn(&mut self, change: Change) {
        let Change::Merged { tile, .. } = change else {
            return;
        };
        for &kind in PowerUp::VARIANTS {
            if kind.price() == tile.value() && self.count(kind) < MOST_HELD {
                self.0[kind as usize] += 1;
            }
        }
    }

    fn spend(&mut self, kind: PowerUp) {
        self.0[kind as usize] = self.0[kind as usize].saturating_sub(1);
    }
}

/// What a player does with power-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// Takes back the last action. A game keeps only its cost, since what it took back is gone.
    Undo,
    /// Exchanges the tiles in those cells.
    Swap(Cell, Cell),
    /// Removes every such tile.
    Clear(Tile),
    /// Throws the rest away, which ends a stuck game.
    GiveUp,
}

impl Use {
    /// Reads the arguments of `usePowerUp()`: two indexes into the cells for a swap, and a tile's value for a clear.
    pub fn read(kind: &str, targets: &[String], size: Size) -> Result<Self, Error> {
        let target = |index: usize| targets.get(index).map_or("", String::as_str);
        let cells: Vec<Cell> = size.cells().collect();
        let cell = |text: &str| read_number(text, &(0..=cells.len() - 1)).map(|index| cells[index]);
        let tile = |text: &str| {
            Tile::new(
                text.parse()
                    .map_err(|_| Error::new(Cause::BadTile).quoting(text))?,
            )
        };
        match kind.parse() {
            Ok(PowerUp::Undo) => Ok(Self::Undo),
            Ok(PowerUp::Swap) => Ok(Self::Swap(cell(target(0))?, cell(target(1))?)),
            Ok(PowerUp::Clear) => tile(target(0)).map(Self::Clear),
            Err(_) => Err(Error::new(Cause::BadChoice)
                .quoting(kind)
                .with("undo, swap, clear")),
        }
    }
}

/// What a move or a power-up did to the tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// They slid. With an empty diff, nothing happened to them.
    Moved(Diff),
    /// The tiles in those cells changed places.
    Swapped(Cell, Cell),
    /// That tile went from those cells.
    Cleared(Tile, Vec<Cell>),
}

impl Effect {
    /// The diff, if it was a move.
    pub fn diff(&self) -> Option<&Diff> {
        match self {
            Self::Moved(diff) => Some(diff),
            _ => None,
        }
    }
}

/// Nothing happened.
impl Default for Effect {
    fn default() -> Self {
        Self::Moved(Diff::default())
    }
}

impl Position {
    pub(crate) fn can_use(&self, kind: PowerUp, has_acted: bool) -> bool {
        let has_unlike_tiles = || {
            let mut tiles = self.board.tiles();
            tiles.any(|(_, tile)| Some(tile) != self.board.top_tile())
        };
        self.stock.is_some_and(|stock| stock.count(kind) > 0)
            && if kind == PowerUp::Undo {
                has_acted
            } else {
                has_unlike_tiles()
            }
    }

    /// Returns `None`, with nothing changed, if the rules forbid it.
    pub(crate) fn spend(&mut self, used: Use) -> Option<Effect> {
        let (stock, board) = (self.stock.as_mut()?, &mut self.board);
        let effect = match used {
            Use::Undo => {
                stock.spend(PowerUp::Undo);
                Effect::default()
            }
            Use::Swap(one, other) if stock.count(PowerUp::Swap) > 0 => {
                let (first, second) = board
                    .get(one)
                    .zip(board.get(other))
                    .filter(|(first, second)| first != second)?;
                board.set(one, Some(second));
                board.set(other, Some(first));
                stock.spend(PowerUp::Swap);
                Effect::Swapped(one, other)
            }
            Use::Clear(tile) if stock.count(PowerUp::Clear) > 0 => {
                let cells: Vec<Cell> = board
                    .tiles()
                    .filter(|&(_, it)| it == tile)
                    .map(|(cell, _)| cell)
                    .collect();
                if cells.is_empty() || cells.len() == board.tiles().count() {
                    return None;
                }
                cells.iter().for_each(|&cell| board.set(cell, None));
                stock.spend(PowerUp::Clear);
                Effect::Cleared(tile, cells)
            }
            Use::GiveUp if board.is_stuck() => {
                *stock = Stock([0; 3]);
                Effect::default()
            }
            _ => return None,
        };
        Some(effect)
    }
}

impl Game {
    /// `None` unless the game has power-ups.
    pub fn stock(&self) -> Option<Stock> {
        self.now.stock
    }

    /// Whether the player has one, and it could do something now.
    pub fn can_use(&self, kind: PowerUp) -> bool {
        self.now.can_use(kind, self.has_acted())
    }

    /// Whether an undo would have anything to take back.
    pub(crate) fn has_acted(&self) -> bool {
        self.moves() > 0 || self.uses_at(0).any(|used| used != Use::Undo)
    }

    /// Returns `None`, with nothing changed, if the rules forbid it. An undo returns what it took back.
    pub fn use_power_up(&mut self, used: Use) -> Option<Effect> {
        match used {
            _ if self.is_over() => None,
            Use::Undo => self.can_use(PowerUp::Undo).then(|| self.take_back())?,
            _ => self.spend(used),
        }
    }

    fn take_back(&mut self) -> Option<Effect> {
        let (moves, mut cost) = (self.moves(), 1);
        self.cut_line(moves);
        // The undos that were spent since that action stay spent.
        while self
            .uses
            .pop_if(|last| *last == (moves, Use::Undo))
            .is_some()
        {
            cost += 1;
        }
        let undone = match self.uses.pop_if(|(at, _)| *at == moves) {
            Some((_, used)) => {
                self.seek(moves);
                self.now.clone().spend(used)
            }
            None => self.step_back().map(Effect::Moved),
        };
        for _ in 0..cost {
            self.spend(Use::Undo);
        }
        undone
    }

    /// Does it, and adds it to the game.
    pub(crate) fn spend(&mut self, used: Use) -> Option<Effect> {
        let effect = self.now.spend(used)?;
        self.cut_line(self.moves());
        self.uses.push((self.moves(), used));
        Some(effect)
    }

    /// Whether any power-up has been used.
    pub fn has_used_power_ups(&self) -> bool {
        !self.uses.is_empty()
    }

    /// What was done with power-ups after that many moves.
    pub fn uses_at(&self, moves: usize) -> impl Iterator<Item = Use> {
        uses_at(&self.uses, moves)
    }
}

pub(crate) fn uses_at(uses: &[(usize, Use)], moves: usize) -> impl Iterator<Item = Use> {
    let later = &uses[uses.partition_point(|&(at, _)| at < moves)..];
    later
        .iter()
        .take_while(move |&&(at, _)| at == moves)
        .map(|&(_, used)| used)
}
