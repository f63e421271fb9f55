//! What 2048 alone asks the browser to do.

use super::message::{Asker, CallId};
use tilecade::g2048::Board;
use tilecade::g2048::modes::power_ups::Effect as TileChange;
use tilecade::{Cell, Direction};
use tilecade_coach::advice::Opinion;
use tilecade_coach::question::Question;
use tilecade_coach::review::Review;
use tilecade_words::{Phrase, Value};

pub enum Effect2048 {
    /// Animate a move or a power-up.
    Play(TileChange),
    /// The same, backward.
    TakeBack(TileChange),
    /// Show another game's board.
    Deal(Board),
    /// Show a board outright, as another tab has left it.
    Show(Board),
    /// Flash the wall that the tiles are already against.
    Bump(Direction),
    /// Float a move's points up from the score.
    Gain(u64),
    /// Mark a new top tile.
    Celebrate {
        cell: Cell,
        is_win: bool,
    },
    /// The answer is `Answered`.
    AskCoach(Asker, Question),
    /// These two send `AutoplayDue` and `RivalDue`, after that many milliseconds.
    StartAutoplayTimer(u32),
    StartRivalTimer(u32),
    /// The answer is the review's `Frame`.
    AskForFrame,
    /// These three settle a promise. A hint comes with its reason.
    GiveHint(CallId, Box<Opinion>, Value),
    GiveReview(CallId, Box<Review>),
    Refuse(CallId, Phrase),
}
