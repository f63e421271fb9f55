//! The review panel, which fills in as the coach grades each move.

use super::coach::{Engine, Thought};
use super::replay::Replay;
use super::tiles::{State, Tiles};
use crate::g2048::advice::Grade;
use crate::g2048::review::{Judged, Review};
use crate::g2048::{Game, speech};
use crate::message::{Text, Value};
use crate::session::{Command, Saved};
use crate::web::handles::Task;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet, chart};
use js_sys::Date;
use strum::VariantArray;

const REDRAW_MS: f64 = 200.0;
const CHART_POINTS: usize = 150;

pub struct ReviewPanel {
    subject: Saved<Game>,
    review: Review,
    /// The question that the coach is working on.
    asking: Option<Task>,
    drawn_at: f64,
    /// The moves whose cards are on show.
    cards: Vec<usize>,
}

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Toggle,
    TryAgain,
    EachMove,
}

impl Panel<Game> for ReviewPanel {
    fn template(&self) -> (&'static str, Text) {
        ("review", Text::PanelReview)
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        sheet.body.find(".empty").show(self.review.length() == 0);
        sheet.body.find(".filled").show(self.review.length() > 0);
        self.ask(sheet)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        self.drawn_at = 0.0;
        Ok(match (control.action(), control.0.inherited("data-move")) {
            (Some(Action::Toggle), _) if self.asking.is_none() => self.ask(sheet)?,
            (Some(Action::TryAgain), Some(index)) => Reply::Run(Command::Practise(self.review.before(index))),
            (Some(Action::EachMove), _) => {
                Reply::Open(Box::new(Replay::new(self.subject.clone(), self.review.judged.clone())))
            }
            _ => {
                self.asking = None;
                self.draw(sheet);
                Reply::Stay
            }
        })
    }
}

impl ReviewPanel {
    pub fn new(subject: Saved<Game>) -> Self {
        Self { review: Review::of(&subject.game), subject, asking: None, drawn_at: 0.0, cards: Vec::new() }
    }

    fn ask(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        let ask = |question| Engine::of(sheet.shell).ask(question, sheet.callback(Self::take_answer));
        self.asking = self.review.next_question().map(ask);
        if self.asking.is_none() || Date::now() >= self.drawn_at + REDRAW_MS {
            self.draw(sheet);
        }
        Ok(Reply::Stay)
    }

    fn take_answer(&mut self, answer: Thought, sheet: &Sheet<Game>) -> Answer<Game> {
        self.asking = None;
        let answer = answer.inspect_err(|_| self.draw(sheet))?;
        self.review.record(&answer.advice);
        self.ask(sheet)
    }

    fn draw(&mut self, sheet: &Sheet<Game>) {
        let (body, words, review) = (sheet.body, &sheet.words, &self.review);
        let (done, length) = (review.judged.len(), review.length());
        self.drawn_at = Date::now();
        body.find("progress").set("max", &length.to_string());
        body.find("progress").set("value", &done.to_string());
        body.fill(
            "progress",
            &words.say(Text::ReviewProgress.with(Value::Count(length as u64)).with(Value::Count(done as u64))),
        );
        body.fill("toggle", &words.say(if self.asking.is_some() { Text::Cancel } else { Text::Continue }));
        if done == length {
            sheet.dialog.keep_focus_from(&body.find(".working"));
        }
        body.find(".working").show(done < length);

        let tenths = review.accuracy().map(|accuracy| (1000.0 * accuracy).round() as u64);
        body.fill("accuracy", &tenths.map_or("–".into(), |tenths| format!("{}.{}%", tenths / 10, tenths % 10)));
        for &grade in Grade::VARIANTS {
            body.fill(grade.into(), &words.count(review.count(grade) as u64));
        }
        // Each point of the chart is the worst of its stretch, so that no crisis is hidden.
        let stride = length.div_ceil(CHART_POINTS).max(1);
        let worst = |stretch: &[Judged]| stretch.iter().map(|judged| (judged.standing * 1000.0) as u64).min();
        let standings: Vec<u64> = review.judged.chunks(stride).filter_map(worst).collect();
        body.find(".line").set("d", &chart::paths(&standings, length.div_ceil(stride), 1000).0);
        body.fill("length", &words.count(length as u64));

        body.find(".flawless").show(done == length && review.moments.is_empty());
        if self.cards != review.moments {
            self.cards.clone_from(&review.moments);
            self.draw_cards(sheet);
        }
    }

    fn draw_cards(&self, sheet: &Sheet<Game>) {
        let (list, words) = (sheet.body.find(".moments"), &sheet.words);
        sheet.dialog.keep_focus_from(&list);
        list.set_text("");
        for &index in &self.cards {
            let (card, game) = (list.add(sheet.dialog.instantiate("moment")), self.review.before(index));
            let Judged { played, verdict, best, .. } = self.review.judged[index];
            Tiles::new(card.find(".viewer")).show(game.board(), State::Still);
            card.find(".board").set("aria-label", &words.sentences(speech::position(&game)));
            card.set("data-move", &index.to_string());
            card.fill(
                "title",
                &words.say(Text::MoveGraded.with(Value::Count(index as u64 + 1)).with(verdict.grade().text())),
            );
            card.fill("advice", &words.say(Text::BetterMove.with(played.text()).with(best.text())));
        }
    }
}
