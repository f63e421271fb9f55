//! Free moves from any point of a game, with the coach's opinion of each position.

use crate::app::context::Context;
use crate::g2048::coach::asking;
use crate::g2048::message::{Asker, CoachAnswer};
use crate::g2048::picture::Slide;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::Opinion;
use tilecade_coach::question::Question;
use tilecade_words::Error;

pub struct Exploration {
    /// It has a seed of its own, so it gives away none of the real game's tiles.
    pub game: Game,
    pub opinion: Option<Opinion>,
}

impl Exploration {
    pub fn start(from: &Game, cx: &mut Context<Game>) -> Option<Self> {
        let fours = from.rules().fours;
        let game = Game::from_position(*from.board(), from.score(), fours, cx.fresh_seed()).ok()?;
        let mut exploration = Self {
            game,
            opinion: None,
        };
        exploration.ask(cx);
        Some(exploration)
    }

    /// Makes that move, or with `None` takes one back. Gives `None` if nothing changed.
    pub fn step(&mut self, direction: Option<Direction>, cx: &mut Context<Game>) -> Option<Slide> {
        let from = *self.game.board();
        let diff = match direction {
            Some(direction) => self.game.play(direction)?,
            None => self.game.undo()?,
        };
        self.ask(cx);
        Some(Slide {
            from,
            diff,
            is_backward: direction.is_none(),
        })
    }

    fn ask(&mut self, cx: &mut Context<Game>) {
        self.opinion = None;
        asking::ask(Asker::Exploration, Question::hint(&self.game), cx);
    }

    pub fn take_answer(&mut self, answer: CoachAnswer) -> Result<(), Error> {
        self.opinion = Some(asking::read(answer)?);
        Ok(())
    }
}
