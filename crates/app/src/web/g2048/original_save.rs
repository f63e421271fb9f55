//! Offers to bring over a save of the original game.

use super::Button;
use crate::session::{Command, OriginalSave};
use crate::web::browser::local_storage;
use crate::web::context::Context;
use crate::web::notices::Notice;
use tilecade::g2048::formats::original;
use tilecade::g2048::{Fours, Game, Rules};
use tilecade_words::Text;

/// On a site that used to run the original game, its players' progress is still in storage.
fn original_save() -> [Option<String>; 2] {
    ["gameState", "bestScore"].map(|key| local_storage()?.get_item(key).ok()?)
}

pub fn offer(cx: &mut Context<Game>) {
    if cx.session().may_inherit() && original_save() != [None, None] {
        let offer = Notice::new(Text::OriginalFound).button(Text::Original, Button::TakeOriginal);
        cx.notices.add(offer.closing(Button::DeclineOriginal));
    }
}

pub fn take(cx: &mut Context<Game>) {
    let [state, best] = original_save();
    let game = state
        .map(|json| original::read(&json, (cx.session().platform().seeds)()))
        .transpose();
    // The best score stands alone, so it comes over even if the game is damaged.
    let game = game.unwrap_or_else(|error| {
        cx.notices.complain(error);
        None
    });
    let rules = game.as_ref().map_or(
        Rules {
            fours: Fours::Tenth,
            ..Rules::default()
        },
        Game::rules,
    );
    let best = best.and_then(|best| best.trim().parse().ok()).unwrap_or(0);
    cx.run(Command::Inherit(Some(OriginalSave {
        game,
        variant: rules.into(),
        best,
    })));
}
