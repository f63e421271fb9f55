//! What a review shows: the position, the chart, the assessment on one move, and the report on the game.

use super::grading::{BlamedMove, Grading};
use super::machine::Analysis;
use crate::g2048::picture::{Marks, Picture};
use crate::g2048::study;
use crate::session::figure;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::{Grade, HORIZON, Opinion, caveat};
use tilecade_coach::reason::percent;
use tilecade_words::{Named, Text, Value};

pub struct ReviewScreen {
    pub picture: Picture,
    /// What free moves would cost, while the player is being asked.
    pub question: Option<Value>,
    /// The coach has something to say of such a game.
    pub has_coach: bool,
    pub caveat: Option<Value>,
    pub chance: Value,
    pub timeline: Timeline,
    /// While the coach has yet to finish.
    pub work: Option<Work>,
    pub remark: Option<Remark>,
    /// At the game's end.
    pub report: Option<ReportScreen>,
    pub is_exploring: bool,
    pub may_play_on: bool,
}

pub struct Timeline {
    pub moves: usize,
    pub length: usize,
    pub description: Value,
    /// The chart as far as it is known, and how many points it will have.
    pub heights: Vec<u64>,
    pub points: usize,
    pub blamed: Vec<BlamedMove>,
    pub has_last_mistake: bool,
    pub has_next_mistake: bool,
    pub is_playing: bool,
    pub speed: &'static str,
}

pub struct Work {
    pub moves_done: usize,
    pub description: Value,
    /// The label of the button that stops it, or goes on with it.
    pub toggle: Text,
}

pub struct Remark {
    pub headline: Value,
    pub detail: Value,
    /// What a blamed move leads to, and what the best one does. Each has a label.
    pub outcomes: Vec<(Value, Picture)>,
}

pub struct ReportScreen {
    pub accuracy_percent: u64,
    pub mistakes: usize,
    pub blunders: usize,
    pub luck: Value,
    pub habit: Option<Text>,
    pub has_lessons: bool,
}

pub fn of(analysis: &Analysis) -> ReviewScreen {
    let review = &analysis.grading.review;
    let exploration = analysis.exploration.as_ref();
    let shown = exploration.map_or(&analysis.game, |exploration| &exploration.game);
    let opinion = match exploration {
        Some(exploration) => exploration.opinion.as_ref(),
        None => review.opinions.get(shown.moves()),
    };
    let chance = opinion.map_or(Value::plain("–"), |opinion| percent(opinion.chance));
    let question = Text::WillAssist.with(Text::Explore);
    let mut screen = ReviewScreen {
        picture: Picture::of(shown),
        question: analysis.is_asking_first.then_some(question.into()),
        has_coach: review.admission.is_ok(),
        caveat: match &review.admission {
            Ok(()) => caveat(&analysis.game).map(Value::from),
            Err(objection) => Some(objection.clone().into()),
        },
        chance: Text::ChanceOfLasting
            .with(Value::plain(HORIZON))
            .with(chance)
            .into(),
        timeline: timeline(analysis),
        work: work(&analysis.grading),
        remark: None,
        report: None,
        is_exploring: exploration.is_some(),
        may_play_on: !shown.is_over(),
    };
    screen.picture.step = analysis.last_step.clone();
    if exploration.is_some() {
        screen.picture.marks = opinion.map(Marks::of_hint);
        screen.remark = Some(Remark {
            headline: Text::Exploring.into(),
            detail: Value::sentences(opinion.map(Opinion::hint).unwrap_or_default()),
            outcomes: Vec::new(),
        });
    } else if shown.moves() == analysis.length() {
        screen.report = report(&analysis.grading);
    } else if !analysis.playback.is_playing() {
        screen.remark = judge_next_move(analysis, &mut screen.picture);
    }
    screen
}

fn timeline(analysis: &Analysis) -> Timeline {
    let game = &analysis.game;
    let progress = Text::ReplayProgress
        .with(Value::Count(game.moves() as u64))
        .with(Value::Count(analysis.length() as u64))
        .with(Value::Count(game.score()));
    let last_move = game.moves().checked_sub(1);
    let time = last_move.and_then(|index| game.known_time(index));
    let time = Value::Plain(time.map(figure::time).unwrap_or_default());
    Timeline {
        moves: game.moves(),
        length: analysis.length(),
        description: Value::Joined(" · ", vec![progress.into(), time]),
        heights: analysis.grading.heights.clone(),
        points: analysis.grading.chart_points(),
        blamed: analysis.grading.blamed.clone(),
        has_last_mistake: analysis.last_mistake().is_some(),
        has_next_mistake: analysis.next_mistake().is_some(),
        is_playing: analysis.playback.is_playing(),
        speed: analysis.playback.speed(),
    }
}

fn work(grading: &Grading) -> Option<Work> {
    if grading.is_done() {
        return None;
    }
    let length = grading.review.length();
    let moves_done = grading.review.opinions.len().min(length);
    let description = Text::ReviewProgress
        .with(Value::Count(length as u64))
        .with(Value::Count(moves_done as u64));
    Some(Work {
        moves_done,
        description: description.into(),
        toggle: if grading.is_stopped() {
            Text::Continue
        } else {
            Text::Cancel
        },
    })
}

/// A move that is blamed gets its reason, marks on the picture, and its board beside the best move's.
fn judge_next_move(analysis: &Analysis, picture: &mut Picture) -> Option<Remark> {
    let game = &analysis.game;
    let (played, assessment, opinion) = analysis.grading.review.played(game.moves())?;
    let mut outcomes = Vec::new();
    if let Some((_, reason)) = opinion.blame(played) {
        picture.marks = Some(Marks {
            advice: opinion.advice,
            lit: reason.places.clone(),
        });
        for (label, direction) in [
            (Text::YouPlayed, played),
            (Text::BetterIs, opinion.advice.best?),
        ] {
            if let Some(after) = after_slide(game, direction) {
                outcomes.push((label.with(direction.text()).into(), Picture::of(&after)));
            }
        }
    }
    let headline = Text::NextMove.with(played.text());
    Some(Remark {
        headline: headline.with(assessment.grade().text()).into(),
        detail: Value::sentences(opinion.criticism(played)),
        outcomes,
    })
}

fn after_slide(game: &Game, direction: Direction) -> Option<Game> {
    study::position(game.board().after_slide(direction)?, game.rules().fours)
}

fn report(grading: &Grading) -> Option<ReportScreen> {
    let report = grading.review.report.as_ref()?;
    let in_percent = |share: f32| (100.0 * share).round() as u64;
    let luck = match report.share_of_choices.map(in_percent) {
        None => Text::NothingLost.into(),
        Some(100) => Text::AllChoices.into(),
        Some(share) => Text::LuckAndChoices
            .with(Value::Count(share))
            .with(Value::Count(100 - share))
            .into(),
    };
    let is_blunder = |blamed: &&BlamedMove| blamed.grade == Grade::Blunder;
    let blunders = grading.blamed.iter().filter(is_blunder).count();
    Some(ReportScreen {
        accuracy_percent: in_percent(report.accuracy.unwrap_or(1.0)),
        mistakes: grading.blamed.len() - blunders,
        blunders,
        luck,
        habit: report.habit.map(|principle| principle.habit()),
        has_lessons: !report.lessons.is_empty(),
    })
}
