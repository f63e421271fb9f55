//! A whole game: how it began, its moves, and a cursor among them.

use super::{Board, Change, Diff, Fours, Rules, Tile};
use crate::message::Text;
use crate::rng::Stream;
use crate::{Cell, Direction, Error, Seed};

/// The longest game. One that gets this far is over, so that whatever is saved can be loaded.
pub const MAX_MOVES: usize = 2_000_000;

/// Any position is at most this many replayed moves away.
const CHECKPOINT_GAP: usize = 64;

const WINNING_EXPONENT: u8 = 11;

/// All that decides a game except its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub seed: Seed,
    /// A board and its score. Without one, the game opens with two spawns from the seed.
    pub start: Option<(Board, u64)>,
    /// An imported game's spawns, one a move. The seed takes over where they end, and wherever
    /// another line of play has filled the listed cell.
    pub spawns: Vec<(Cell, Tile)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Position {
    board: Board,
    score: u64,
    moves: usize,
    /// Rewinds with the rest, which is why undo never re-rolls a spawn.
    stream: Stream,
}

impl Position {
    fn first(setup: &Setup) -> Self {
        let (board, score) = setup.start.unwrap_or((Board::empty(setup.rules.size), 0));
        let mut position = Self { board, score, moves: 0, stream: Stream::new(setup.seed) };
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
    fn advance(&mut self, setup: &Setup, direction: Direction, mut report: impl FnMut(Change)) -> Option<u64> {
        let points = self.board.slide_reporting(direction, &mut report)?;
        report(self.spawn(setup.rules.fours, setup.spawns.get(self.moves).copied())?);
        self.score += points;
        self.moves += 1;
        Some(points)
    }

    fn advance_with_diff(&mut self, setup: &Setup, direction: Direction) -> Option<Diff> {
        let mut changes = Vec::new();
        let points = self.advance(setup, direction, |change| changes.push(change))?;
        Some(Diff { changes, points })
    }
}

/// A game of 2048, with unlimited undo and redo. Every move in it is known to be legal.
///
/// ```
/// use tilecade::g2048::{Fours, Game};
/// use tilecade::{Direction, Seed};
///
/// let mut game = Game::from_board("2 2 . / . . 4".parse()?, Fours::Tenth, Seed(1))?;
/// let played = game.play(Direction::Left);
/// assert_eq!(game.score(), 4);
///
/// game.undo();
/// assert_eq!(game.play(Direction::Left), played, "the same tile spawns again");
/// assert!(game.is_assisted());
/// # Ok::<(), tilecade::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// Every move, with the undone ones at the end. `now.moves` is the cursor.
    line: Vec<Direction>,
    now: Position,
    /// The position after every [`CHECKPOINT_GAP`]th move of the line.
    checkpoints: Vec<Position>,
    assisted: bool,
}

impl Game {
    /// A new game, with two tiles.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self::begin(Setup { rules, seed, start: None, spawns: Vec::new() })
    }

    /// A game that starts from `board`, with no score. Fails if the board is empty.
    pub fn from_board(board: Board, fours: Fours, seed: Seed) -> Result<Self, Error> {
        Self::from_position(board, 0, fours, seed)
    }

    pub(crate) fn from_position(board: Board, score: u64, fours: Fours, seed: Seed) -> Result<Self, Error> {
        let rules = Rules { size: board.size(), fours };
        Self::replay(Setup { rules, seed, start: Some((board, score)), spawns: Vec::new() }, &[])
    }

    fn begin(setup: Setup) -> Self {
        let now = Position::first(&setup);
        Self { setup, line: Vec::new(), checkpoints: vec![now.clone()], now, assisted: false }
    }

    /// Turns unchecked input into a game by playing it.
    pub(crate) fn replay(setup: Setup, moves: &[Direction]) -> Result<Self, Error> {
        let game = Self::begin(setup);
        let top = game.board().top_tile().ok_or(Error::new(Text::EmptyBoard))?;
        if top.exponent() > Tile::MAX_INPUT_EXPONENT {
            return Err(Error::new(Text::BadTile).with(top.value()));
        }
        game.with_line(moves)
    }

    /// The unassisted game with this setup and those moves. Only the moves that differ are played.
    pub(crate) fn with_line(mut self, moves: &[Direction]) -> Result<Self, Error> {
        let shared = self.line.iter().zip(moves).take_while(|(ours, theirs)| ours == theirs).count();
        self.seek(shared);
        self.cut_line(shared);
        for &direction in &moves[shared..] {
            if self.now.advance(&self.setup, direction, |_| ()).is_none() {
                return Err(Error::new(Text::BlockedMove).with(self.moves() + 1));
            }
            self.extend_line(direction);
        }
        Ok(Self { assisted: false, ..self })
    }

    /// Makes a move, and forgets any undone ones. Returns `None`, with nothing changed, if no tile
    /// can go that way.
    pub fn play(&mut self, direction: Direction) -> Option<Diff> {
        let before = self.moves();
        if before == MAX_MOVES {
            return None;
        }
        let diff = self.now.advance_with_diff(&self.setup, direction)?;
        self.cut_line(before);
        self.extend_line(direction);
        Some(diff)
    }

    fn cut_line(&mut self, length: usize) {
        self.line.truncate(length);
        self.checkpoints.truncate(length / CHECKPOINT_GAP + 1);
    }

    fn extend_line(&mut self, direction: Direction) {
        self.line.push(direction);
        if self.line.len().is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.now.clone());
        }
    }

    /// Takes back a move and marks the game assisted. Returns what that move had done.
    pub fn undo(&mut self) -> Option<Diff> {
        self.seek(self.moves().checked_sub(1)?);
        self.assisted = true;
        self.now.clone().advance_with_diff(&self.setup, self.line[self.moves()])
    }

    /// Plays the next undone move again.
    pub fn redo(&mut self) -> Option<Diff> {
        let direction = *self.line.get(self.moves())?;
        self.now.advance_with_diff(&self.setup, direction)
    }

    /// Goes to the position after that many moves of the [line](Self::line), or to its end.
    /// It takes the same short time anywhere in any game, and is for looking: it marks nothing.
    pub fn seek(&mut self, moves: usize) {
        let moves = moves.min(self.line.len());
        self.now = self.checkpoints[moves / CHECKPOINT_GAP].clone();
        for index in self.now.moves..moves {
            self.now.advance(&self.setup, self.line[index], |_| ());
        }
    }

    /// The size and spawn rule.
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// The tiles now.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The score now.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// How many moves led here.
    pub fn moves(&self) -> usize {
        self.now.moves
    }

    /// The moves that led here, followed by those that [`Self::redo`] would play.
    pub fn line(&self) -> &[Direction] {
        &self.line
    }

    /// Whether the board holds 2048 or more. Play may go on.
    pub fn is_won(&self) -> bool {
        self.board().top_tile().is_some_and(|tile| tile.exponent() >= WINNING_EXPONENT)
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.board().is_stuck() || self.moves() == MAX_MOVES
    }

    /// Whether the player has had help, such as an undo. Nothing takes the mark away.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Records that the player has had help.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// The game up to its current move, with nothing known of the spawns to come.
    #[doc(hidden)]
    pub fn so_far(&self) -> Self {
        let mut game = self.clone();
        game.cut_line(self.moves());
        game.setup.spawns.truncate(self.moves());
        game
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }
}
