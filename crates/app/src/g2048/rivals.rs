//! The panel for choosing a rival: the coach at one of its strengths, or the player's own best game.

use super::coach::asking;
use super::message::{Asker, CoachAnswer};
use super::modes::race;
use super::variant::Variant;
use crate::app::context::Context;
use crate::app::panels::rules;
use crate::session::options::Variant as _;
use crate::session::{Command, Opponent};
use tilecade::g2048::Game;
use tilecade::{Direction, Seed};
use tilecade_words::{Error, Text, Value};

/// It lasts while its panel is in front, so that no race starts once the player has left.
pub struct Rivals {
    variant: Variant,
    /// The race whose moves the coach is working out.
    wanted: Option<(Opponent, Seed)>,
}

pub struct RivalsScreen {
    pub rules: Value,
    pub has_own_best: bool,
}

impl Rivals {
    /// The race is by the rules that are ticked in the Play panel, which leads here.
    pub fn new(cx: &Context<Game>) -> Self {
        Self {
            variant: cx.choices.variant(cx.session()).unwrap_or_default(),
            wanted: None,
        }
    }

    pub fn choose(&mut self, opponent: Opponent, cx: &mut Context<Game>) -> Result<(), Error> {
        if opponent == Opponent::OwnBest {
            if let Some(best) = cx.session().best_run_of(self.variant) {
                cx.try_run(Command::Race(best.game, opponent))?;
            }
            return Ok(());
        }
        let seed = cx.fresh_seed();
        self.wanted = Some((opponent, seed));
        asking::ask(
            Asker::Rivals,
            race::question(self.variant, seed, opponent),
            cx,
        );
        cx.panels.report(Text::CoachLoading);
        Ok(())
    }

    pub fn take_answer(
        &mut self,
        answer: CoachAnswer,
        cx: &mut Context<Game>,
    ) -> Result<(), Error> {
        let Some((opponent, seed)) = self.wanted.take() else {
            return Ok(());
        };
        let moves: Vec<Direction> = asking::read(answer)?;
        let game = race::coachs_game(self.variant, seed, opponent, &moves);
        cx.try_run(Command::Race(game, opponent))
    }

    pub fn screen(&self, cx: &Context<Game>) -> RivalsScreen {
        RivalsScreen {
            rules: rules::describe::<Variant>(&self.variant.name()),
            has_own_best: cx.session().has_best_run(self.variant),
        }
    }
}
