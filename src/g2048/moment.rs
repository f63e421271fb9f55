//! One position of a game, without the moves that led to it.

use super::modes::ModeConfig;
use super::modes::power_ups::{PowerUp, Stock};
use super::position::Position;
use super::{Board, Fours, Game, Tile};
use crate::{Cell, Direction};
use strum::VariantArray;

/// A [`Game`] at one move. It plays on with the same new tiles, but remembers nothing, so a copy costs the same at any
/// move. That suits a search.
///
/// ```
/// use tilecade::g2048::{Game, Rules};
/// use tilecade::{Direction, Seed};
///
/// let mut game = Game::new(Rules::default(), Seed(1));
/// let mut moment = game.moment();
/// for direction in Direction::ALL {
///     assert_eq!(moment.play(direction, None), game.play(direction).is_some());
/// }
/// assert_eq!(moment, game.moment());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    now: Position,
    fours: Fours,
    mode_config: ModeConfig,
    /// A power-up's undo would have something to take back.
    has_acted: bool,
}

impl Game {
    /// The present position.
    pub fn moment(&self) -> Moment {
        Moment {
            now: self.now.clone(),
            fours: self.rules().fours,
            mode_config: self.mode_config(),
            has_acted: self.has_acted(),
        }
    }
}

impl Moment {
    /// Returns whether any tile moved. `listed` is this move's entry in an imported game's
    /// [spawns](super::Setup::spawns).
    pub fn play(&mut self, direction: Direction, listed: Option<(Cell, Tile)>) -> bool {
        if self.now.is_cut_short(self.mode_config) {
            return false;
        }
        let points = self.now.step(self.fours, listed, direction, &mut |_| ());
        self.has_acted |= points.is_some();
        points.is_some()
    }

    /// As [`Game::peek`].
    pub fn peek(&self, direction: Direction) -> Option<(Board, u64)> {
        self.now.peek(self.mode_config, direction)
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The score.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// How many moves led here.
    pub fn moves(&self) -> usize {
        self.now.moves
    }

    /// The spawn rule.
    pub fn fours(&self) -> Fours {
        self.fours
    }

    /// The mode, with its goal and limit.
    pub fn mode_config(&self) -> ModeConfig {
        self.mode_config
    }

    /// As [`Game::stock`].
    pub fn stock(&self) -> Option<Stock> {
        self.now.stock
    }

    /// As [`Game::can_use`].
    pub fn can_use(&self, kind: PowerUp) -> bool {
        self.now.can_use(kind, self.has_acted)
    }

    /// As [`Game::is_won`].
    pub fn is_won(&self) -> bool {
        self.now.is_won(self.mode_config)
    }

    /// As [`Game::is_over`].
    pub fn is_over(&self) -> bool {
        let has_way_out = || PowerUp::VARIANTS.iter().any(|&kind| self.can_use(kind));
        self.now.is_cut_short(self.mode_config) || self.board().is_stuck() && !has_way_out()
    }
}
