//! Draws a review as far as it has got: progress, grades, the chart and the costliest moves.

use super::{Grade, Judged, Review};
use crate::web::g2048::menu::{Menu, chart};
use crate::web::g2048::speech;
use crate::web::g2048::tiles::Tiles;
use crate::web::now;

const CHART_POINTS: usize = 150;

impl Review {
    /// The standing in thousandths. Each point is the worst of its stretch, so that no crisis is hidden.
    fn chart_line(&self) -> String {
        let stride = self.length.div_ceil(CHART_POINTS).max(1);
        let worst = |stretch: &[Judged]| stretch.iter().map(|judged| (judged.standing * 1000.0) as u64).min();
        let standings: Vec<u64> = self.judged.chunks(stride).filter_map(worst).collect();
        chart::paths(&standings, self.length.div_ceil(stride), 1000).0
    }
}

impl Menu {
    pub(super) fn draw_review(&mut self) {
        let Some(review) = &mut self.review else { return };
        let (body, words, locale) = (&self.dialog.body, &self.dialog.words, &self.dialog.locale);
        let (done, is_complete) = (review.judged.len(), review.judged.len() == review.length);
        let [done_text, length_text] = [done, review.length].map(|count| locale.number(count as u64));
        review.drawn_at = now();
        body.find("progress").set("max", &review.length.to_string());
        body.find("progress").set("value", &done.to_string());
        body.fill("progress", &words.format("review-progress", &[&done_text, &length_text]));
        body.fill("toggle", &words.get(if review.run.is_some() { "cancel" } else { "continue" }));
        if is_complete && done > 0 {
            self.dialog.keep_focus_from(&body.find(".working"));
        }
        body.find(".working").show(!is_complete);

        let credit: f64 = review.judged.iter().map(|judged| f64::from(judged.played.credit)).sum();
        let tenths = (1000.0 * credit / done.max(1) as f64).round() as u64;
        body.fill("accuracy", &format!("{}.{}%", tenths / 10, tenths % 10));
        for grade in Grade::ALL {
            let count = review.judged.iter().filter(|judged| judged.played.grade == grade).count();
            body.fill(grade.name(), &locale.number(count as u64));
        }
        body.find(".line").set("d", &review.chart_line());
        body.fill("length", &length_text);

        let moments = review.worst_moves();
        body.find(".flawless").show(is_complete && moments.is_empty());
        if std::mem::replace(&mut review.moments, moments) != review.moments {
            self.draw_moments();
        }
    }

    fn draw_moments(&self) {
        let (Some(review), list, words) = (&self.review, self.dialog.body.find(".moments"), &self.dialog.words) else {
            return;
        };
        self.dialog.keep_focus_from(&list);
        list.set_text("");
        for &index in &review.moments {
            let (card, game, judged) =
                (list.add(self.dialog.instantiate("moment")), review.before(index), review.judged[index]);
            Tiles::new(card.find(".viewer")).show(game.board(), "");
            card.find(".board").set("aria-label", &speech::position(words, &game));
            card.set("data-move", &index.to_string());
            let number = self.dialog.locale.number(index as u64 + 1);
            card.fill("title", &words.format("move-graded", &[&number, &words.get(&judged.played.grade.key())]));
            card.fill(
                "advice",
                &words.format(
                    "better-move",
                    &[game.line()[index], judged.best].map(|way| words.get(way.name())).each_ref().map(String::as_str),
                ),
            );
        }
    }
}
