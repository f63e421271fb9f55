//! A review: the coach grades every move of a game, in order, while the panel fills in.

mod panel;

use super::engine::{Advice, Grade, Position, Verdict};
use crate::g2048::Game;
use crate::g2048::formats::board_code;
use crate::web::dom::Node;
use crate::web::g2048::menu::Menu;
use crate::web::now;
use crate::{Direction, Error};
use std::rc::Rc;

const MOMENTS: usize = 3;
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
        if board_code::write(&position.board).is_err() {
            return self.record_judgement(Err(self.dialog.words.get("coach-too-large")));
        }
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
