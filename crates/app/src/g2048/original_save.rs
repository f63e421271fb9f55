//! On a site that used to run the original game, its players' progress is still in storage. This brings it over.

use super::message::Input2048;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::notices::Notice;
use crate::session::{Command, OriginalSave};
use tilecade::g2048::formats::original;
use tilecade::g2048::{Fours, Game, Rules};
use tilecade_words::Text;

/// What the original game has left in `localStorage`.
#[derive(Clone, Default)]
pub struct OriginalStorage {
    pub game_state: Option<String>,
    pub best_score: Option<String>,
}

impl OriginalStorage {
    pub(super) fn offer(&self, cx: &mut Context<Game>) {
        let is_found = self.game_state.is_some() || self.best_score.is_some();
        if is_found && cx.session().may_inherit() {
            let offer = Notice::new(Text::OriginalFound)
                .button(Text::Original, Input::Own(Input2048::TakeOriginal))
                .on_close(Input::Own(Input2048::DeclineOriginal));
            cx.notices.add(offer);
        }
    }

    pub(super) fn take(&self, cx: &mut Context<Game>) {
        let mut game = None;
        if let Some(json) = &self.game_state {
            match original::read(json, cx.fresh_seed()) {
                Ok(read) => game = Some(read),
                // The best score stands alone, so it comes over even if the game is damaged.
                Err(error) => cx.complain(Notice::new(error)),
            }
        }
        let usual_rules = Rules {
            fours: Fours::Tenth,
            ..Rules::default()
        };
        let variant = game.as_ref().map_or(usual_rules, Game::rules).into();
        let best = self.best_score.as_deref().unwrap_or_default();
        let best = best.trim().parse().unwrap_or(0);
        let save = OriginalSave {
            game,
            variant,
            best,
        };
        cx.run(Command::Inherit(Some(save)));
    }
}
