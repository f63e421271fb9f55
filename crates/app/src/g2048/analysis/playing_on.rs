//! The ways from a review into a game: playing on from the board on show, or playing a stage again.

use super::machine::{Analysis, have_same_moves};
use crate::app::context::Context;
use crate::g2048::coach::asking;
use crate::session::Command;
use tilecade::g2048::{Board, Game};
use tilecade_coach::endgame;
use tilecade_words::Error;

impl Analysis {
    /// Playing on from an earlier move would be an undo by another name.
    pub(super) fn may_play_on(&self, cx: &Context<Game>) -> bool {
        !asking::is_forbidden(&self.subject, cx) || self.game.moves() == self.length()
    }

    /// Gives the board that it starts from, if the part on show has one.
    pub(super) fn play_stage(&mut self, cx: &mut Context<Game>) -> Result<Option<Board>, Error> {
        self.admission(cx)?;
        let review = &mut self.grading.review;
        let start = self.scope.endgame_start(review);
        let board = start.map(|moves| review.board_before(moves));
        let fours = self.game.rules().fours;
        if let Some(endgame) = board.and_then(|it| endgame::deal(it, fours, cx.fresh_seed())) {
            cx.try_run(Command::Practise(endgame))?;
        }
        Ok(board)
    }

    pub(super) fn play_on(&self, cx: &mut Context<Game>) -> Result<(), Error> {
        if !self.may_play_on(cx) {
            return Ok(());
        }
        if self.shows_game_on_screen(cx) {
            cx.return_to_board();
            return Ok(());
        }
        let mut game = self.shown();
        // The player has seen the tiles to come, so the stars would not be their own.
        if endgame::is_endgame(&game) && game.moves() > 0 {
            game.mark_assisted();
        }
        cx.try_run(Command::Practise(game))
    }

    /// The game that leads to the board on show.
    pub(super) fn shown(&self) -> Game {
        match &self.exploration {
            Some(exploration) if exploration.game.moves() > 0 => exploration.game.so_far(),
            _ => self.game.so_far(),
        }
    }

    /// Whether playing on from here is just going back to the game.
    fn shows_game_on_screen(&self, cx: &Context<Game>) -> bool {
        let on_screen = cx.session().saved();
        self.subject.meta.id == on_screen.meta.id
            && !on_screen.meta.has_ended_early
            && have_same_moves(&self.shown(), &on_screen.game)
    }
}
