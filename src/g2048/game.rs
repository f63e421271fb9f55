//! A whole game: how it began, its moves, and a cursor among them.

use super::modes::power_ups::{self, PowerUp, Use};
use super::modes::{ModeConfig, Ruleset};
use super::position::{Position, Setup};
use super::timing::Timing;
use super::{Board, Diff, Fours, Rules, Tile};
use crate::{Cause, Cell, Direction, Error, Seed};
use strum::VariantArray;

/// The longest game. One that gets this far is over, so that whatever is saved can be loaded.
pub const MAX_MOVES: usize = 2_000_000;

/// Any position is at most this many replayed moves away.
const CHECKPOINT_GAP: usize = 64;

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
    pub(super) now: Position,
    /// The position after every [`CHECKPOINT_GAP`]th move of the line, before any power-up.
    checkpoints: Vec<Position>,
    /// Each use of a power-up, after that many moves.
    pub(super) uses: Vec<(usize, Use)>,
    pub(super) timing: Timing,
    assisted: bool,
}

impl Game {
    /// A new game, with two tiles.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self::begin(Setup::new(rules, seed))
    }

    /// The same in any mode.
    pub fn deal(rules: Rules, mode_config: ModeConfig, seed: Seed) -> Self {
        Self::begin(Setup {
            mode_config,
            ..Setup::new(rules, seed)
        })
    }

    /// A game that starts from `board`, with no score. Fails if the board is empty.
    pub fn from_board(board: Board, fours: Fours, seed: Seed) -> Result<Self, Error> {
        Self::from_position(board, 0, fours, seed)
    }

    /// The same, with a score.
    pub fn from_position(
        board: Board,
        score: u64,
        fours: Fours,
        seed: Seed,
    ) -> Result<Self, Error> {
        let rules = Rules {
            size: board.size(),
            fours,
        };
        Self::open(Setup {
            start: Some((board, score)),
            ..Setup::new(rules, seed)
        })
    }

    /// This game's start, in another mode. Fails if the goal is on the board already.
    pub fn in_mode(&self, mode_config: ModeConfig) -> Result<Self, Error> {
        Self::open(Setup {
            mode_config,
            ..self.setup.clone()
        })
    }

    pub(super) fn begin(setup: Setup) -> Self {
        let now = Position::first(&setup);
        Self {
            setup,
            line: Vec::new(),
            checkpoints: vec![now.clone()],
            now,
            uses: Vec::new(),
            timing: Timing::default(),
            assisted: false,
        }
    }

    /// A game that begins so. Fails if its board is empty, is not of the rules' size, or holds the goal already.
    pub fn from_setup(setup: Setup) -> Result<Self, Error> {
        let size = setup.rules.size;
        if let Some((board, _)) = setup.start
            && board.size() != size
        {
            let cells = board.size().cells().len();
            let error = Error::new(Cause::CodeMisfit).with(cells);
            return Err(error.with(size.rows()).with(size.cols()));
        }
        let is_spawn = |&(cell, tile): &(Cell, Tile)| size.contains(cell) && tile <= Tile::FOUR;
        if let Some(index) = setup.spawns.iter().position(|spawn| !is_spawn(spawn)) {
            return Err(Error::new(Cause::BadSpawn).with(index + 1));
        }
        Self::open(setup)
    }

    /// The same, for a setup that is known to fit its size.
    pub(super) fn open(setup: Setup) -> Result<Self, Error> {
        let game = Self::begin(setup);
        match game.board().top_tile() {
            None => Err(Error::new(Cause::EmptyBoard)),
            Some(top) if top.exponent() > Tile::MAX_INPUT_EXPONENT => {
                Err(Error::new(Cause::BadTile).with(top.value()))
            }
            Some(top) if game.is_cut_short() => {
                Err(Error::new(Cause::GoalOnBoard).with(top.value()))
            }
            Some(_) => Ok(game),
        }
    }

    /// The unassisted, untimed game with this setup and that unchecked play. Only the moves that differ are played.
    pub(crate) fn with_line(
        mut self,
        moves: &[Direction],
        uses: &[(usize, Use)],
    ) -> Result<Self, Error> {
        let shared = self
            .line
            .iter()
            .zip(moves)
            .take_while(|(ours, theirs)| ours == theirs)
            .count();
        let shared = if self.uses.is_empty() && uses.is_empty() {
            shared
        } else {
            0
        };
        self.uses.clear();
        self.seek(shared);
        self.cut_line(shared);
        loop {
            let count = self.moves();
            for used in power_ups::uses_at(uses, count) {
                self.spend(used)
                    .ok_or_else(|| Error::new(Cause::BadPowerUp).with(count))?;
            }
            let Some(&direction) = moves.get(count) else {
                break;
            };
            if self.is_cut_short()
                || self
                    .now
                    .advance(&self.setup, direction, &mut |_| ())
                    .is_none()
            {
                return Err(Error::new(Cause::BlockedMove).with(count + 1));
            }
            self.extend_line(direction);
        }
        Ok(Self {
            timing: Timing::default(),
            assisted: false,
            ..self
        })
    }

    /// Makes a move, and forgets any undone ones. Returns `None`, with nothing changed, if no tile
    /// can go that way.
    pub fn play(&mut self, direction: Direction) -> Option<Diff> {
        self.make_move(direction, |now, setup| {
            now.advance_with_diff(setup, direction)
        })
    }

    /// The same, for when nothing draws it. Returns whether any tile moved.
    pub fn play_without_diff(&mut self, direction: Direction) -> bool {
        self.make_move(direction, |now, setup| {
            now.advance(setup, direction, &mut |_| ())
        })
        .is_some()
    }

    /// The board after that move and before its new tile, with its points. `None` if it cannot be played.
    pub fn peek(&self, direction: Direction) -> Option<(Board, u64)> {
        self.now.peek(self.mode_config(), direction)
    }

    fn make_move<T>(
        &mut self,
        direction: Direction,
        advance: impl FnOnce(&mut Position, &Setup) -> Option<T>,
    ) -> Option<T> {
        let before = self.moves();
        if self.is_cut_short() {
            return None;
        }
        let outcome = advance(&mut self.now, &self.setup)?;
        self.cut_line(before);
        self.extend_line(direction);
        if self.ruleset().is_timed {
            self.timing.moves.push(self.timing.clock);
        }
        Some(outcome)
    }

    pub(super) fn cut_line(&mut self, length: usize) {
        self.line.truncate(length);
        self.checkpoints.truncate(length / CHECKPOINT_GAP + 1);
        self.uses
            .truncate(self.uses.partition_point(|&(at, _)| at <= length));
        self.timing.cut(length);
    }

    fn extend_line(&mut self, direction: Direction) {
        self.line.push(direction);
        if self.line.len().is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.now.clone());
        }
    }

    /// Takes back a move and marks the game assisted. Returns what that move had done.
    pub fn undo(&mut self) -> Option<Diff> {
        let undone = self.ruleset().has_free_undo.then(|| self.step_back())??;
        self.assisted = true;
        Some(undone)
    }

    pub(super) fn step_back(&mut self) -> Option<Diff> {
        self.seek(self.moves().checked_sub(1)?);
        self.now
            .clone()
            .advance_with_diff(&self.setup, self.line[self.moves()])
    }

    /// Plays the next undone move again.
    pub fn redo(&mut self) -> Option<Diff> {
        let direction = *self.line.get(self.moves())?;
        let diff = self.now.advance_with_diff(&self.setup, direction);
        self.repeat_uses();
        diff
    }

    fn repeat_uses(&mut self) {
        for used in power_ups::uses_at(&self.uses, self.now.moves) {
            self.now.spend(used);
        }
    }

    /// Goes to the position after that many moves of the [line](Self::line), or to its end.
    /// It takes the same short time anywhere in any game, and is for looking: it marks nothing.
    pub fn seek(&mut self, moves: usize) {
        let moves = moves.min(self.line.len());
        self.now = self.checkpoints[moves / CHECKPOINT_GAP].clone();
        self.repeat_uses();
        for index in self.now.moves..moves {
            self.now.advance(&self.setup, self.line[index], &mut |_| ());
            self.repeat_uses();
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

    /// Whether the board holds 2048 or more, after which play may go on. A sprint or a puzzle has its own goal.
    pub fn is_won(&self) -> bool {
        self.now.is_won(self.mode_config())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.is_cut_short()
            || self.board().is_stuck() && !PowerUp::VARIANTS.iter().any(|&kind| self.can_use(kind))
    }

    fn is_cut_short(&self) -> bool {
        self.now.is_cut_short(self.mode_config())
    }

    /// The mode, with its goal and limit.
    pub fn mode_config(&self) -> ModeConfig {
        self.setup.mode_config
    }

    /// What sets its mode apart.
    pub fn ruleset(&self) -> &'static Ruleset {
        self.mode_config().mode().ruleset()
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
    pub fn so_far(&self) -> Self {
        let mut game = self.clone();
        game.cut_line(self.moves());
        game.setup.spawns.truncate(self.moves());
        game
    }

    /// How it began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The same game before its first move.
    pub fn rewound(&self) -> Self {
        Self::begin(self.setup.clone())
    }

    /// Whether this is `other`, or `other` played further.
    pub fn extends(&self, other: &Self) -> bool {
        let first_new_use = self.uses.get(other.uses.len());
        let has_its_uses = self.uses.starts_with(&other.uses)
            && first_new_use.is_none_or(|&(at, _)| at >= other.line.len());
        // Time that has only passed since the other's last move is nothing to lose, once this has a further move.
        let has_its_clock =
            self.timing.clock >= other.timing.clock || self.line.len() > other.line.len();
        let has_its_times = self.times().starts_with(other.times()) && has_its_clock;
        self.setup == other.setup
            && self.line.starts_with(&other.line)
            && has_its_uses
            && has_its_times
    }
}
