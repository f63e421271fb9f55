//! The reviews that are kept: the last one opened, and the one whose stage is being played again.

use super::machine::Analysis;
use crate::app::context::Context;
use crate::session::Saved;
use tilecade::g2048::{Board, Game};
use tilecade_coach::endgame::is_endgame;
use tilecade_words::Error;

#[derive(Default)]
pub struct Reviews {
    pub current: Option<Box<Analysis>>,
    /// That of the stage's game, while the player reviews a try at the stage.
    set_aside: Option<Box<Analysis>>,
    /// The board that the stage starts from.
    stage_start: Option<Board>,
    /// The id of the game that the stage is from.
    source_id: u64,
}

impl Reviews {
    /// Makes that game's review the current one. Returns whether it was already.
    pub fn turn_to(&mut self, saved: &Saved<Game>) -> bool {
        if self.current.as_ref().is_some_and(|it| it.is_of(saved)) {
            return true;
        }
        let kept = self.set_aside.take_if(|it| it.is_of(saved));
        let next = kept.unwrap_or_else(|| Box::new(Analysis::new(saved.clone())));
        if let Some(mut last) = self.current.replace(next)
            && last.subject.meta.id == self.source_id
        {
            last.forget_questions();
            self.set_aside = Some(last);
        }
        false
    }

    pub fn play_stage(&mut self, cx: &mut Context<Game>) -> Result<(), Error> {
        let is_trying = self.source_of(cx.game()).is_some();
        let Some(analysis) = &mut self.current else {
            return Ok(());
        };
        let id = analysis.subject.meta.id;
        let is_of_the_try = is_trying && id == cx.session().saved().meta.id;
        self.stage_start = analysis.play_stage(cx)?;
        // A try's own stage still leads back to the game that both are from.
        if !is_of_the_try {
            self.source_id = id;
        }
        Ok(())
    }

    /// The reviewed game that this one is a stage of, if it is one.
    pub fn source_of(&self, game: &Game) -> Option<&Saved<Game>> {
        let (start, _) = game.setup().start?;
        if self.stage_start != Some(start) || !is_endgame(game) {
            return None;
        }
        let kept = [&self.current, &self.set_aside].into_iter().flatten();
        kept.map(|analysis| &analysis.subject)
            .find(|subject| subject.meta.id == self.source_id)
    }
}
