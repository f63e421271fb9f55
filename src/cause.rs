//! Every reason for which input is refused.

use strum::EnumMessage;

/// What kind of [`Error`](crate::Error) it is.
///
/// Each variant's comment is also its English sentence, in which `{0}`, `{1}` and so on stand for
/// the error's [values](crate::Error::values).
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumMessage, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// “{0}” is not one of: {1}.
    BadChoice,
    /// “{0}” is not a direction. Use up, down, left or right.
    BadDirection,
    /// A field has 2 to 100 rows and columns, not {0}×{1}.
    BadField,
    /// The chance of a 4 is 50 or 10 percent, not {0}.
    BadFours,
    /// “{0}” is not a goal. A goal is a power of two from 8 to 2³⁵.
    BadGoal,
    /// This looks like JSON, but is cut short or malformed.
    BadJson,
    /// “{0}” is not a whole number from {1} to {2}.
    BadNumber,
    /// The power-up after move {0} is impossible.
    BadPowerUp,
    /// A board has 2 to 8 rows and columns, not {0}×{1}.
    BadSize,
    /// Move {0} is impossible: its new tile is not a 2 or a 4 in a free cell.
    BadSpawn,
    /// The starting speed is from 1 to 500 ticks a second, not {0}.
    BadSpeed,
    /// {0} is not a tile. Tiles are powers of two from 2 to 2³⁵.
    BadTile,
    /// The turn at tick {0} is impossible.
    BadTurn,
    /// This is a binary replay with 13 bytes a move, as 2048EndgameTablebase records. Tilecade reads only the .vrs that starts with a header such as 4x4-1_.
    BinaryVrs,
    /// Move {0} is impossible: no tile can go that way.
    BlockedMove,
    /// A board code has one character a cell (4, 8, 9, 12, 16, 25, 36, 49 or 64), but this has {0}.
    CodeLength,
    /// A board code has only digits and letters, but this has “{0}”.
    CodeLetter,
    /// A board code of {0} characters does not fit a {1}×{2} board.
    CodeMisfit,
    /// The game is cut short or damaged.
    Damaged,
    /// The board has no tiles.
    EmptyBoard,
    /// There is nothing to import: the input is empty.
    EmptyInput,
    /// The board has a {0} already, so the goal must be larger.
    GoalOnBoard,
    /// This is a game of Snake, not 2048.
    IsSnake,
    /// A row may be missing or out of place at “{0}”. Write every row in order, with 0 in each empty cell.
    MissingRow,
    /// It is in a mode that needs a newer Tilecade.
    NewerMode,
    /// It is in format version {0}, which needs a newer Tilecade.
    NewerVersion,
    /// A field of {0}×{1} has no room for the snake and that much fruit.
    NoRoomForFruit,
    /// Obstacles need a field of at least 9×9, not {0}×{1}.
    NoRoomForObstacles,
    /// The steady pace needs a field at least 4 wide, not {0}×{1}.
    NoRoomForSteady,
    /// It is not a record of this game.
    NotARecord,
    /// “{0}” stands among the rows, but is not one. Paste one board at a time.
    NotARow,
    /// This is not a save of the original 2048: its “{0}” is missing or wrong.
    OriginalField,
    /// After move {0}, the board is not the one that the replay says it is.
    OtherBoard,
    /// The replay was played by other rules, such as Fibonacci tiles, diagonal moves or larger new tiles.
    OtherRules,
    /// The record goes on after its game ended at tick {0}.
    PastTheEnd,
    /// Row {0} does not have {1} cells like the others: “{2}”.
    RaggedPicture,
    /// “{0}” could be a ruled line, or a row of empty cells. Write 0 in each empty cell.
    RuleOrGaps,
    /// The input is larger than the limit of {0} MB.
    TooLarge,
    /// The game is longer than the limit of {0} moves.
    TooManyMoves,
    /// This looks like more than one board. Paste one at a time, with no empty line or column inside it.
    TwoBoards,
    /// This has links to more than one game. Paste one at a time.
    TwoLinks,
    /// This could be a {0} board, or a {1} board with blank fields around it. Write 0 in each empty cell.
    TwoSizes,
    /// This file is not a format that Tilecade reads. If it is text, save it as UTF-8.
    UnknownFile,
    /// This is not a board code, a link, rows of tiles, a replay, a saved game or a backup: “{0}”.
    UnknownFormat,
    /// The columns do not line up, so some cells may be missing. Write 0 in each empty cell.
    UnmarkedGaps,
    /// The {0} option means nothing here. A goal needs a sprint or a board, and a move limit needs a puzzle's board.
    UnusedOption,
    /// This could be tile values, or the code of a {0} board. Put commas between values, or 0x before a code.
    ValuesOrCode,
    /// The replay is cut short in move {0}.
    VrsCut,
    /// This is one of 2048next's other kinds of replay ({0}), which Tilecade does not read.
    VrsForeign,
    /// A .vrs replay starts with a header such as 4x4-1_.
    VrsHeader,
    /// Move {0} has the character “{1}”, which is not part of the format.
    VrsLetter,
    /// The replay does not start with two valid tiles.
    VrsOpening,
    /// A .vrs replay cannot hold a game that started from a position.
    VrsPosition,
    /// A .vrs replay cannot hold a swap or a clear.
    VrsPowerUps,
}

impl Cause {
    /// Its stable name, such as `bad-size`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Its English sentence, before the values are filled in.
    pub fn sentence(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}
