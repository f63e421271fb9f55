//! What can happen in 2048 alone.

use crate::app::input::OwnInput;
use crate::app::playable::OwnPanel;
use crate::session::Opponent;
use tilecade::g2048::Tile;
use tilecade::{Cell, Direction};
use tilecade_words::{Error, Text};

/// What a player can ask of 2048 alone. A button's `data-action` is one of these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Input2048 {
    Hint,
    Swap,
    Clear,
    GiveUp,
    Autoplay,
    Pace,
    CloseCoach,
    /// Go back to the puzzle that the page has set.
    PagePuzzle,
    /// Go on from one of the ladder's endgames to the next.
    NextEndgame,
    TakeOriginal,
    DeclineOriginal,
    // These open a panel.
    Lesson,
    Endgames,
    Practice,
    Editor,
    Review,
    /// The review, at the move that mattered most.
    TurningPoint,
    /// From a stage that is being played again.
    BackToReview,
    Rivals,
}

impl OwnInput for Input2048 {
    const KEYS: &[(u8, Self)] = &[(b'c', Self::Hint), (b'e', Self::Swap), (b'x', Self::Clear)];
    const HINT: Option<Self> = Some(Self::Hint);

    fn is_for_the_board(self) -> bool {
        matches!(self, Self::Hint | Self::Swap | Self::Clear)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel2048 {
    Lesson,
    Endgames,
    /// The player's mistakes that are due, to solve.
    Practice,
    /// A reviewed game's mistakes, to solve in the same way.
    Mistakes,
    Editor,
    Review,
    Rivals,
}

impl OwnPanel for Panel2048 {
    fn title(self) -> Text {
        match self {
            Self::Lesson => Text::PanelLesson,
            Self::Endgames => Text::PanelEndgames,
            Self::Practice => Text::PanelPractice,
            Self::Mistakes => Text::PanelMistakes,
            Self::Editor => Text::PanelEditor,
            Self::Review => Text::PanelReview,
            Self::Rivals => Text::PanelRivals,
        }
    }

    fn is_staged(self) -> bool {
        !matches!(self, Self::Endgames | Self::Rivals)
    }
}

pub enum Message2048 {
    /// The coach's answer to that asker's last question.
    Answered(Asker, CoachAnswer),
    AutoplayDue,
    /// Any key or tap in the page, which stops autoplay.
    Interrupted,
    /// In a sprint, the time has come for the rival's next move.
    RivalDue,
    /// A cell has been chosen for a power-up.
    Picked(Cell),
    /// The focus has come to that cell, while tiles are being chosen.
    PickerAt(Cell),
    /// The element's `hint()` and `review()`.
    HintWanted(CallId),
    ReviewWanted(CallId),
    Panel(PanelMessage2048),
}

/// What the player can do in 2048's own panels, and in its part of Share.
pub enum PanelMessage2048 {
    /// The lesson's main button.
    NextStep,
    Quiz(QuizMessage),
    Editor(EditorMessage),
    Review(ReviewMessage),
    /// From a finished review.
    LearnFromMistakes,
    /// Play the review's stage again, as an endgame.
    PlayStage,
    /// Start the ladder's endgame with that index.
    Endgame(usize),
    GradeMoves(bool),
    Race(Opponent),
    DownloadVrs,
}

/// Who has asked the coach. Each has one question at a time, and a later one takes the place of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount)]
pub enum Asker {
    Hints,
    Autoplay,
    Warning,
    Commentary,
    PageReviews,
    Grading,
    Exploration,
    Practice,
    Mistakes,
    Rivals,
}

/// The coach's answer, still encoded, or why there is none.
pub type CoachAnswer = Result<Vec<u8>, Error>;

/// Stands for a promise that the element has given to the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallId(pub u32);

#[derive(Clone, Copy)]
pub enum QuizMessage {
    Try(Direction),
    Reveal,
    Next,
}

pub enum EditorMessage {
    /// The tile that a tap on a cell puts there.
    Brush(Tile),
    Paint(Cell),
    /// These two have their field's text.
    Goal(String),
    Limit(String),
    /// Empty the board or, if it is empty, copy the game's.
    Clear,
    Analyse,
    Play,
    Share,
}

#[derive(Clone, Copy)]
pub enum ReviewMessage {
    /// Show the position after that many moves, or the last.
    GoTo(usize),
    /// Show the end of that stage, or with `None` of the whole game.
    ShowStage(Option<usize>),
    TurningPoint,
    Back,
    Forward,
    LastMistake,
    NextMistake,
    TogglePlayback,
    ChangeSpeed,
    /// An animation frame, with its time in milliseconds.
    Frame(f64),
    /// Stop the coach's work on the game, or go on with it.
    ToggleGrading,
    Explore,
    /// The answer to being told that free moves count as help.
    ExploreAnyway,
    PlayOn,
    Share,
}
