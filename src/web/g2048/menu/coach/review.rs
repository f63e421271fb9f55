//! The review panel: every move of a game graded, filled in as the coach works through it.

use super::engine::{Advice, Grade, Position, Verdict};
use crate::g2048::Game;
use crate::web::dom::Node;
use crate::web::g2048::menu::{Menu, chart};
use crate::web::g2048::speech;
use crate::web::g2048::tiles::Tiles;
use crate::web::now;
use crate::{Direction, Error};
use std::rc::Rc;

const MOMENTS: usize = 3;
const CHART_POINTS: usize = 150;
const REDRAW_MS: u64 = 200;

#[derive(Clone, Copy)]
struct Judged {
    played: Verdict,
    best: Direction,
    standing: f32,
}

pub struct Review {
    /// Its cursor is at the next move to judge.
    game: Game,
    length: usize,
    unranked: bool,
    judged: Vec<Judged>,
    /// Answers hold a weak link to this, so those of a stopped or closed review are dropped.
    run: Option<Rc<()>>,
    drawn_at: u64,
    /// The moves whose cards are on show.
    moments: Vec<usize>,
}

impl Review {
    /// The costliest mistakes, worst first.
    fn worst_moves(&self) -> Vec<usize> {
        let mut moves: Vec<usize> =
            (0..self.judged.len()).filter(|&index| self.judged[index].played.grade > Grade::Best).collect();
        moves.sort_by(|&a, &b| self.judged[b].played.loss.total_cmp(&self.judged[a].played.loss));
        moves.truncate(MOMENTS);
        moves
    }

    /// The game as it stood before that move.
    fn before(&self, index: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(index);
        game
    }

    /// The standing in thousandths. Each point is the worst of its stretch, so that no crisis is hidden.
    fn standings(&self) -> Vec<u64> {
        let worst = |stretch: &[Judged]| stretch.iter().map(|judged| (judged.standing * 1000.0) as u64).min();
        self.judged.chunks(self.length.div_ceil(CHART_POINTS).max(1)).filter_map(worst).collect()
    }
}

impl Menu {
    pub fn fill_review(&mut self) -> Result<(), Error> {
        let saved = self.subject()?;
        let (mut game, length) = (saved.game.clone(), saved.game.moves());
        self.dialog.body.find(".empty").show(length == 0);
        self.dialog.body.find(".filled").show(length > 0);
        game.seek(0);
        let (unranked, run) = (saved.facts.unranked, Some(Rc::new(())));
        self.review =
            Some(Review { game, length, unranked, judged: Vec::new(), run, drawn_at: 0, moments: Vec::new() });
        self.judge_next_move();
        Ok(())
    }

    fn judge_next_move(&mut self) {
        let Some(review) = &mut self.review else { return };
        review.run.take_if(|_| review.judged.len() == review.length);
        let (run, game) = (review.run.as_ref().map(Rc::downgrade), &review.game);
        let position = Position { board: *game.board(), fours: game.rules().fours };
        if run.is_none() || now() >= review.drawn_at + REDRAW_MS {
            self.draw_review();
        }
        let Some(run) = run else { return };
        self.ask(position, false, move |menu, advice| {
            if run.strong_count() > 0 {
                menu.record_judgement(advice);
            }
        });
    }

    fn record_judgement(&mut self, advice: Result<Advice, String>) {
        let Some(review) = &mut self.review else { return };
        let played = review.game.line()[review.judged.len()];
        let judge = |advice: &Advice| {
            Some(Judged { played: advice.on(played)?, best: advice.best?, standing: advice.standing })
        };
        match advice.as_ref().ok().and_then(judge) {
            Some(judged) => {
                review.judged.push(judged);
                review.game.redo();
            }
            None => {
                review.run = None;
                self.dialog.report_error(&Error::new("as-is").with(advice.err().unwrap_or_default()));
            }
        }
        self.judge_next_move();
    }

    fn draw_review(&mut self) {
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
        let points = review.length.div_ceil(review.length.div_ceil(CHART_POINTS).max(1));
        body.find(".line").set("d", &chart::paths(&review.standings(), points, 1000).0);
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

    pub fn review_action(&mut self, action: &str, node: &Node) -> Result<(), Error> {
        let Some(review) = &mut self.review else { return Ok(()) };
        let index = node.within("[data-move]").and_then(|card| card.get_attribute("data-move")?.parse().ok());
        match (action, index) {
            ("toggle", _) => {
                review.run = review.run.is_none().then(Rc::default);
                review.drawn_at = 0;
                self.judge_next_move();
            }
            ("try-again", Some(index)) => {
                let (game, unranked) = (review.before(index), review.unranked);
                self.play_on(&game, unranked)?;
            }
            ("each-move", _) => {
                let grades = review.judged.iter().map(|judged| (judged.played.grade, judged.best));
                let note = |(grade, best): (Grade, Direction)| (grade.key(), (grade > Grade::Best).then_some(best));
                let notes = grades.map(note).collect();
                self.show("replay")?;
                self.annotate_replay(notes);
            }
            _ => {}
        }
        Ok(())
    }
}
