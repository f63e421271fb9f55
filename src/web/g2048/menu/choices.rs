//! The panel for choosing a board size and spawn rule.

use super::Menu;
use crate::Error;
use crate::g2048::Rules;
use crate::web::g2048::library::best_key;
use crate::web::g2048::slot::{Slot, rules_from_name};

const SIZES: [(usize, usize); 8] = [(3, 3), (4, 4), (5, 5), (6, 6), (7, 7), (8, 8), (2, 4), (3, 4)];

impl Menu {
    pub(super) fn fill_choices(&self) -> Result<(), Error> {
        let (body, rules) = (&self.dialog.body, self.current()?.game.rules());
        let current = (rules.size.rows(), rules.size.cols());
        // A page or an import may have set a size that we do not offer.
        for (rows, cols) in SIZES.into_iter().chain(Some(current).filter(|size| !SIZES.contains(size))) {
            let choice = body.find(".sizes").add(self.dialog.instantiate("size-choice"));
            choice.fill("size", &format!("{rows}×{cols}"));
            choice.field("size").input().set_value(&format!("{rows}x{cols}"));
            choice.field("size").input().set_checked((rows, cols) == current);
        }
        body.choose("fours", &rules.fours.percent().to_string());
        self.show_choice_bests();
        Ok(())
    }

    fn rules_with_size(&self, size: &str) -> Option<Rules> {
        rules_from_name(&format!("{size}-{}", self.dialog.body.chosen("fours")))
    }

    pub(super) fn show_choice_bests(&self) {
        let store = self.dialog.store();
        for choice in self.dialog.body.find_all(".sizes label") {
            let rules = self.rules_with_size(&choice.field("size").input().value());
            let best = rules.map(|rules| store.number(&best_key(rules, false))).filter(|&best| best > 0);
            let text = best.map(|best| self.dialog.words.format("best-is", &[&self.dialog.locale.number(best)]));
            choice.fill("best", &text.unwrap_or_default());
        }
    }

    pub(super) fn play_choice(&self) {
        if let Some(rules) = self.rules_with_size(&self.dialog.body.chosen("size")) {
            self.port.play(Slot::Own(rules), None);
            self.dialog.close_to_board();
        }
    }
}
