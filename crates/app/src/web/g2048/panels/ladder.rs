//! Draws the endgame ladder.

use crate::app::daily::picture_of_stars;
use crate::g2048::endgames::LadderScreen;
use crate::g2048::message::PanelMessage2048;
use crate::web::panels::chart::draw_chip;
use crate::web::panels::control::Control;
use crate::web::panels::dialog::Dialog;
use tilecade_coach::endgame::ENDGAMES_A_LEVEL;

pub fn read(control: &Control) -> Option<PanelMessage2048> {
    if control.0.is("[role=switch]") {
        return Some(PanelMessage2048::GradeMoves(control.0.input().checked()));
    }
    control.action().map(PanelMessage2048::Endgame)
}

pub fn draw(ladder: &LadderScreen, dialog: &Dialog) {
    let switch = dialog.body.find("[role=switch]");
    switch.input().set_checked(ladder.grades_moves);
    let levels = ladder.rungs.chunks(ENDGAMES_A_LEVEL);
    let rows = dialog.repeat("level", levels.len(), &dialog.body.find(".levels"));
    for (level, row) in levels.zip(rows) {
        draw_chip(level[0].endgame.goal(), &row);
        for (rung, button) in level.iter().zip(row.find_all("button")) {
            let label = dialog.words.say(&rung.label);
            button.update("data-do", &rung.endgame.index.to_string());
            button.update("aria-label", &label);
            button.update("title", &label);
            button.update_text(&picture_of_stars(rung.standing.stars));
            button.flag("data-unaided", rung.standing.is_unaided);
        }
    }
}
