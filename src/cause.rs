//! Every reason for which input is refused, with its English sentence.

/// Declares [`Cause`]. A variant's sentence is its documentation too.
macro_rules! causes {
    (options { $($option:ident = $option_text:literal,)+ } others { $($other:ident = $other_text:literal,)+ }) => {
        /// What kind of [`Error`](crate::Error) it is. In its sentence, `{0}`, `{1}` and so on stand for
        /// the error's [values](crate::Error::values).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Cause {
            $(#[doc = $option_text] $option,)+
            $(#[doc = $other_text] $other,)+
        }

        impl Cause {
            /// Its English sentence, before the values are filled in.
            pub fn sentence(self) -> &'static str {
                match self {
                    $(Self::$other => $other_text,)+
                    _ => self.option_sentence(),
                }
            }

            /// The same for the causes that a small game can meet, whose wasm then has no other sentence.
            pub(crate) fn option_sentence(self) -> &'static str {
                match self {
                    $(Self::$option => $option_text,)+
                    _ => "It is not valid.",
                }
            }
        }
    };
}

causes! {
    options {
        BadChoice = "“{0}” is not one of: {1}.",
        BadDirection = "“{0}” is not a direction. Use up, down, left or right.",
        BadNumber = "“{0}” is not a whole number from {1} to {2}.",
        CodeLength = "A board code has one character a cell (4, 8, 9, 12, 16, 25, 36, 49 or 64), but this has {0}.",
        CodeLetter = "A board code has only digits and letters, but this has “{0}”.",
        CodeMisfit = "A board code of {0} characters does not fit a {1}×{2} board.",
        EmptyBoard = "The board has no tiles.",
        NoRoomForFruit = "A field of {0}×{1} has no room for the snake and that much fruit.",
        NoRoomForObstacles = "Obstacles need a field of at least 9×9, not {0}×{1}.",
        NoRoomForSteady = "The steady pace needs a field at least 4 wide, not {0}×{1}.",
    }
    others {
        BadField = "A field has 2 to 100 rows and columns, not {0}×{1}.",
        BadFours = "The chance of a 4 is 50 or 10 percent, not {0}.",
        BadGoal = "“{0}” is not a goal. A goal is a power of two from 8 to 2³⁵.",
        BadJson = "This looks like JSON, but is cut short or malformed.",
        BadPowerUp = "The power-up after move {0} is impossible.",
        BadSize = "A board has 2 to 8 rows and columns, not {0}×{1}.",
        BadSpawn = "Move {0} is impossible: its new tile is not a 2 or a 4 in a free cell.",
        BadSpeed = "The starting speed is from 1 to 500 ticks a second, not {0}.",
        BadTile = "{0} is not a tile. Tiles are powers of two from 2 to 2³⁵.",
        BadTurn = "The turn at tick {0} is impossible.",
        BinaryVrs = "This is a binary replay with 13 bytes a move, as 2048EndgameTablebase records. Tilecade reads only the .vrs that starts with a header such as 4x4-1_.",
        BlockedMove = "Move {0} is impossible: no tile can go that way.",
        Damaged = "The game is cut short or damaged.",
        EmptyInput = "There is nothing to import: the input is empty.",
        GoalOnBoard = "The board has a {0} already, so the goal must be larger.",
        IsSnake = "This is a game of Snake, not 2048.",
        MissingRow = "A row may be missing or out of place at “{0}”. Write every row in order, with 0 in each empty cell.",
        NewerMode = "It is in a mode that needs a newer Tilecade.",
        NewerVersion = "It is in format version {0}, which needs a newer Tilecade.",
        NotARecord = "It is not a record of this game.",
        NotARow = "“{0}” stands among the rows, but is not one. Paste one board at a time.",
        OriginalField = "This is not a save of the original 2048: its “{0}” is missing or wrong.",
        OtherBoard = "After move {0}, the board is not the one that the replay says it is.",
        OtherRules = "The replay was played by other rules, such as Fibonacci tiles, diagonal moves or larger new tiles.",
        PastTheEnd = "The record goes on after its game ended at tick {0}.",
        RaggedPicture = "Row {0} does not have {1} cells like the others: “{2}”.",
        RuleOrGaps = "“{0}” could be a ruled line, or a row of empty cells. Write 0 in each empty cell.",
        TooLarge = "The input is larger than the limit of {0} MB.",
        TooManyMoves = "The game is longer than the limit of {0} moves.",
        TwoBoards = "This looks like more than one board. Paste one at a time, with no empty line or column inside it.",
        TwoLinks = "This has links to more than one game. Paste one at a time.",
        TwoSizes = "This could be a {0} board, or a {1} board with blank fields around it. Write 0 in each empty cell.",
        UnknownFile = "This file is not a format that Tilecade reads. If it is text, save it as UTF-8.",
        UnknownFormat = "This is not a board code, a link, rows of tiles, a replay, a saved game or a backup: “{0}”.",
        UnmarkedGaps = "The columns do not line up, so some cells may be missing. Write 0 in each empty cell.",
        UnusedOption = "The {0} option means nothing here. A goal needs a sprint, or Classic mode with a board. A move limit needs Classic mode with a board.",
        ValuesOrCode = "This could be tile values, or the code of a {0} board. Put commas between values, or 0x before a code.",
        VrsCut = "The replay is cut short in move {0}.",
        VrsForeign = "This is one of 2048next's other kinds of replay ({0}), which Tilecade does not read.",
        VrsHeader = "A .vrs replay starts with a header such as 4x4-1_.",
        VrsLetter = "Move {0} has the character “{1}”, which is not part of the format.",
        VrsOpening = "The replay does not start with two valid tiles.",
        VrsPosition = "A .vrs replay cannot hold a game that started from a position.",
        VrsPowerUps = "A .vrs replay cannot hold a swap or a clear.",
    }
}

impl Cause {
    /// Its stable name, such as `bad-size`.
    pub fn code(self) -> &'static str {
        self.into()
    }
}
