//! How a game begins, and how one move changes it.

use super::modes::ModeConfig;
use super::modes::power_ups::Stock;
use super::{Board, Change, Diff, Fours, MAX_MOVES, Rules, Tile};
use crate::rng::Stream;
use crate::{Cell, Direction, Seed};

/// All that decides a game except what the player does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The size and the spawn rule.
    pub rules: Rules,
    /// The mode, with its goal and limit.
    pub mode_config: ModeConfig,
    /// Decides the new tiles.
    pub seed: Seed,
    /// A board and its score. Without one, the game opens with two spawns from the seed.
    pub start: Option<(Board, u64)>,
    /// An imported game's spawns, one a move. The seed takes over where they end, and wherever
    /// another line of play has filled the listed cell.
    pub spawns: Vec<(Cell, Tile)>,
}

impl Setup {
    /// A classic game from a seed.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self {
            rules,
            mode_config: ModeConfig::default(),
            seed,
            start: None,
            spawns: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub board: Board,
    pub score: u64,
    pub moves: usize,
    pub stock: Option<Stock>,
    /// Rewinds with the rest, which is why undo never re-rolls a spawn.
    stream: Stream,
}

impl Position {
    pub fn first(setup: &Setup) -> Self {
        let (board, score) = setup.start.unwrap_or((Board::empty(setup.rules.size), 0));
        let stock = setup.mode_config.mode().ruleset().stock;
        let mut position = Self {
            board,
            score,
            moves: 0,
            stock,
            stream: Stream::new(setup.seed),
        };
        if setup.start.is_none() {
            position.spawn(setup.rules.fours, None);
            position.spawn(setup.rules.fours, None);
        }
        position
    }

    fn spawn(&mut self, fours: Fours, listed: Option<(Cell, Tile)>) -> Option<Change> {
        let listed = listed.filter(|&(cell, _)| self.board.get(cell).is_none());
        let (cell, tile) = listed.or_else(|| self.board.draw_spawn(fours, &mut self.stream))?;
        self.board.set(cell, Some(tile));
        Some(Change::Spawned { cell, tile })
    }

    /// Slides and spawns. Returns the points, or `None`, with nothing changed, if it is blocked.
    pub fn advance(
        &mut self,
        setup: &Setup,
        direction: Direction,
        report: &mut dyn FnMut(Change),
    ) -> Option<u64> {
        let listed = setup.spawns.get(self.moves).copied();
        self.step(setup.rules.fours, listed, direction, report)
    }

    /// The same, with only what it needs of the setup.
    pub fn step(
        &mut self,
        fours: Fours,
        listed: Option<(Cell, Tile)>,
        direction: Direction,
        report: &mut dyn FnMut(Change),
    ) -> Option<u64> {
        let points = self.board.slide_reporting(direction, |change| {
            if let Some(stock) = &mut self.stock {
                stock.earn(change);
            }
            report(change);
        })?;
        report(self.spawn(fours, listed)?);
        self.score += points;
        self.moves += 1;
        Some(points)
    }

    pub fn advance_with_diff(&mut self, setup: &Setup, direction: Direction) -> Option<Diff> {
        let mut changes = Vec::new();
        let points = self.advance(setup, direction, &mut |change| changes.push(change))?;
        Some(Diff { changes, points })
    }

    pub fn peek(&self, config: ModeConfig, direction: Direction) -> Option<(Board, u64)> {
        if self.is_cut_short(config) {
            return None;
        }
        let mut board = self.board;
        let points = board.slide_for_points(direction)?;
        Some((board, points))
    }

    pub fn is_won(&self, config: ModeConfig) -> bool {
        self.board.top_tile() >= config.goal().or(Some(Tile::WINNING))
    }

    /// Whether a goal or a limit has ended the game.
    pub fn is_cut_short(&self, config: ModeConfig) -> bool {
        self.moves == config.max_moves().unwrap_or(MAX_MOVES)
            || config.goal().is_some() && self.is_won(config)
    }
}
