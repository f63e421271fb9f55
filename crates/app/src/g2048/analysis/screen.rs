//! What a review shows: the position, the chart, the assessment on one move, and the report on the game.

use super::chart::Chart;
use super::grading::Grading;
use super::machine::Analysis;
use super::scope::Scope;
use crate::app::context::Context;
use crate::g2048::picture::{Marks, Picture};
use crate::session::figure;
use std::ops::Range;
use tilecade::g2048::Game;
use tilecade_coach::advice::Opinion;
use tilecade_coach::question::caveat;
use tilecade_coach::review::{Report, Stage};
use tilecade_coach::sentences::percent;
use tilecade_words::{Named, Text, Value};

/// A stage has a button if it has this many moves, or this large a goal.
const SHORTEST_STAGE: usize = 25;
const NOTABLE_GOAL: u64 = 128;

pub struct ReviewScreen {
    pub picture: Picture,
    /// What free moves would cost, while the player is being asked.
    pub question: Option<Value>,
    /// The coach has something to say of such a game.
    pub has_coach: bool,
    pub caveat: Option<Value>,
    pub chance: Value,
    pub stages: Vec<StageButton>,
    /// The whole game's. Its name serves for the stages' figures beside it too.
    pub accuracy: Value,
    pub scope: Scope,
    pub timeline: Timeline,
    /// While the coach has yet to finish.
    pub work: Option<Work>,
    pub remark: Option<Remark>,
    /// At the end of the part on show.
    pub report: Option<ReportScreen>,
    pub is_exploring: bool,
    pub may_play_on: bool,
}

pub struct StageButton {
    pub goal: u64,
    /// The first few stages are too short to be worth the room.
    pub is_offered: bool,
    /// Once the stage has been reviewed.
    pub accuracy_percent: Option<u64>,
}

pub struct Timeline {
    pub moves: usize,
    pub length: usize,
    pub description: Value,
    /// The moves that the slider and the chart cover.
    pub part: Range<usize>,
    pub chart: Chart,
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
    /// There is one if there is any mistake to learn from.
    pub turning_point: Option<Value>,
    pub luck: Value,
    pub habit: Option<Text>,
}

pub fn of(analysis: &Analysis, cx: &Context<Game>) -> ReviewScreen {
    let review = &analysis.grading.review;
    let exploration = analysis.exploration.as_ref();
    let shown = exploration.map_or(&analysis.game, |exploration| &exploration.game);
    let question = Text::WillAssist.with(Text::Explore);
    let mut screen = ReviewScreen {
        picture: Picture::of(shown),
        question: analysis.is_asking_first.then_some(question.into()),
        has_coach: false,
        caveat: None,
        chance: Value::default(),
        stages: Vec::new(),
        accuracy: Value::default(),
        scope: analysis.scope,
        timeline: timeline(analysis),
        work: None,
        remark: None,
        report: None,
        is_exploring: exploration.is_some(),
        may_play_on: !shown.is_over() && analysis.may_play_on(cx),
    };
    screen.picture.step = analysis.last_step.clone();
    if let Err(objection) = analysis.admission(cx) {
        screen.caveat = Some(objection.into());
        return screen;
    }
    screen.has_coach = true;
    screen.caveat = caveat(&analysis.game).map(Value::from);
    screen.stages = review.stages.iter().map(StageButton::of).collect();
    // The dots keep the figure's room, so that the buttons beside it hardly move when it comes.
    let figure = match &review.report {
        Some(report) => format!("{}%", in_percent(report.accuracy)),
        None => "…%".to_owned(),
    };
    let accuracy = Text::Labelled.with(Text::Accuracy);
    screen.accuracy = accuracy.with(Value::Plain(figure)).into();
    screen.work = work(&analysis.grading);
    screen.timeline.chart = Chart::of(review, analysis.scope);
    screen.timeline.has_last_mistake = analysis.last_mistake().is_some();
    screen.timeline.has_next_mistake = analysis.next_mistake().is_some();

    let opinion = match exploration {
        Some(exploration) => exploration.opinion.as_ref(),
        None => review.opinion(shown.moves()),
    };
    let made = analysis.scope.goal_made_at(analysis.game.moves(), review);
    if let (Some(goal), None) = (made, exploration) {
        screen.chance = Text::ChanceOfGoal
            .with(Value::Tile(goal))
            .with(percent(1.0))
            .into();
    } else if let Some(outlook) = opinion.and_then(Opinion::outlook) {
        screen.chance = outlook.into();
    }
    if exploration.is_some() {
        screen.picture.marks = opinion.map(Marks::of_hint);
        screen.remark = Some(Remark {
            headline: Text::Exploring.into(),
            detail: Value::sentences(opinion.map(Opinion::hint).unwrap_or_default()),
            outcomes: Vec::new(),
        });
    } else if analysis.playback.is_playing() {
        // Words that changed at every move could not be read.
    } else if shown.moves() == screen.timeline.part.end {
        let is_lost = shown.is_over() && made.is_none();
        screen.report = analysis.scope.report(review).map(|it| report(it, is_lost));
    } else {
        screen.remark = judge_next_move(analysis, &mut screen.picture);
    }
    screen
}

fn timeline(analysis: &Analysis) -> Timeline {
    let game = &analysis.game;
    let progress = Text::ReplayProgress
        .with(Value::Count(game.moves() as u64))
        .with(Value::Count(analysis.length() as u64))
        .with(Value::plain(game.score()));
    let last_move = game.moves().checked_sub(1);
    let time = last_move.and_then(|index| game.known_time(index));
    let time = Value::Plain(time.map(figure::time).unwrap_or_default());
    Timeline {
        moves: game.moves(),
        length: analysis.length(),
        description: Value::Joined(" · ", vec![progress.into(), time]),
        part: analysis.scope.moves(&analysis.grading.review),
        chart: Chart::default(),
        has_last_mistake: false,
        has_next_mistake: false,
        is_playing: analysis.playback.is_playing(),
        speed: analysis.playback.speed(),
    }
}

fn work(grading: &Grading) -> Option<Work> {
    if grading.is_done() {
        return None;
    }
    let length = grading.review.length();
    let moves_done = grading.review.progress();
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
            if let Some(after) = game.board().after_slide(direction) {
                let label = label.with(direction.text());
                outcomes.push((label.into(), Picture::of_board(after)));
            }
        }
    }
    // The report and the quiz know a move by this number, which is one more than the moves that are on the board.
    let headline = Text::NextMove
        .with(Value::Count(game.moves() as u64 + 1))
        .with(played.text())
        .with(assessment.grade().text());
    Some(Remark {
        headline: headline.into(),
        detail: Value::sentences(opinion.criticism(played)),
        outcomes,
    })
}

fn in_percent(share: f32) -> u64 {
    (100.0 * share).round() as u64
}

impl StageButton {
    fn of(stage: &Stage) -> Self {
        let accuracy = stage
            .report
            .as_ref()
            .map(|report| in_percent(report.accuracy));
        Self {
            goal: stage.goal,
            is_offered: stage.moves.len() >= SHORTEST_STAGE || stage.goal >= NOTABLE_GOAL,
            accuracy_percent: accuracy,
        }
    }
}

fn report(report: &Report, is_lost: bool) -> ReportScreen {
    let luck = match report.share_of_choices.map(in_percent) {
        Some(100) if is_lost => Text::AllChoices.into(),
        Some(share) if is_lost => Text::LuckAndChoices
            .with(Value::Count(share))
            .with(Value::Count(100 - share))
            .into(),
        _ => Value::default(),
    };
    let number = |index: usize| {
        Text::TurningPoint
            .with(Value::Count(index as u64 + 1))
            .into()
    };
    ReportScreen {
        accuracy_percent: in_percent(report.accuracy),
        mistakes: report.mistakes,
        blunders: report.blunders,
        turning_point: report.turning_point.map(number),
        luck,
        habit: report.habit.map(|principle| principle.habit()),
    }
}
