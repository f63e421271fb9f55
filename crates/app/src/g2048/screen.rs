//! What 2048 adds to the screen.

use super::analysis::screen::ReviewScreen;
use super::coach::bar::BarScreen;
use super::editor::EditorScreen;
use super::endgames::LadderScreen;
use super::lesson::LessonScreen;
use super::modes::strip::Strip;
use super::picture::Marks;
use super::quiz::QuizScreen;
use super::rivals::RivalsScreen;
use super::share::ShareExtras;
use crate::session::daily::DailyDay;
use tilecade::g2048::Game;
use tilecade_words::Value;

pub struct Screen2048<'a> {
    pub game: &'a Game,
    pub best: u64,
    pub daily: Option<&'a DailyDay>,
    /// The game is over, or a race has been finished where it stood.
    pub is_over: bool,
    /// The lite script has no coach.
    pub has_coach: bool,
    /// The page has turned help off.
    pub forbids_help: bool,
    /// Undo and Redo show.
    pub has_undo: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub result: ResultExtras,
    pub bar: Option<BarScreen>,
    pub is_autoplaying: bool,
    pub marks: Option<&'a Marks>,
    /// The grade of the last move, in an endgame that is graded as it goes.
    pub grade: Option<&'a Value>,
    /// The game is a review's stage, played again.
    pub is_from_review: bool,
    pub strip: Strip<'a>,
}

/// Which of 2048's headlines and buttons the result card has.
#[derive(Default)]
pub struct ResultExtras {
    pub says_win: bool,
    pub says_over: bool,
    pub offers_to_go_on: bool,
    pub offers_next_endgame: bool,
    pub offers_review: bool,
    pub offers_turning_point: bool,
    /// It has been solved, and can be tried again in fewer moves.
    pub offers_another_try: bool,
    pub offers_undo: bool,
}

pub enum PanelScreen2048 {
    Lesson(LessonScreen),
    Ladder(LadderScreen),
    Quiz(QuizScreen),
    Editor(EditorScreen),
    Review(Box<ReviewScreen>),
    Rivals(RivalsScreen),
    // The rest add to a panel that every game has.
    Learn {
        /// How many of the player's mistakes are due, if any are.
        practice_note: Option<Value>,
    },
    Choices {
        /// The task of the puzzle that the page has set, if it has.
        puzzle: Option<Value>,
    },
    History {
        /// Of each reviewed game, in thousandths, oldest first.
        accuracies: Vec<u64>,
        trend: Value,
    },
    Share(ShareExtras),
}
