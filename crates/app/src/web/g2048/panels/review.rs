//! Draws a review.

use crate::g2048::analysis::chart::{CHART_EXTENT, Chart};
use crate::g2048::analysis::scope::Scope;
use crate::g2048::analysis::screen::{Remark, ReportScreen, ReviewScreen, Timeline};
use crate::g2048::message::{Message2048, PanelMessage2048, ReviewMessage};
use crate::web::controls::scope::is_within_any;
use crate::web::dom::{Node, elements};
use crate::web::g2048::viewer::Viewer;
use crate::web::handles::Listeners;
use crate::web::panels::chart;
use crate::web::panels::control::Control;
use crate::web::panels::dialog::{Dialog, draw_progress};
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use tilecade::g2048::{Board, Game};
use tilecade_coach::advice::Grade;
use tilecade_words::Text;
use web_sys::KeyboardEvent;

elements!(Elements {
    question: ".question",
    cost: "[data-fill=cost]",
    go_ahead: "[data-do=explore-anyway]",
    stages: ".stages",
    timeline: ".timeline",
    chance: "[data-fill=chance]",
    caveat: "[data-fill=caveat]",
    work: ".working",
    reviewed: "[data-fill=reviewed]",
    work_progress: "progress",
    toggle_work: "[data-do=toggle-review]",
    remark: ".remark",
    headline: "[data-fill=headline]",
    detail: "[data-fill=detail]",
    outcomes: ".outcomes",
    report: ".report",
    learn: ".actions:not(.ways-on)",
    explore: "[data-do=explore]",
    play_on: "[data-do=play-on]",
});

elements!(TimelineElements {
    line: ".line",
    mistakes: ".mistake",
    blunders: ".blunder",
    slider: "input",
    description: ".progress",
    last_mistake: "[data-do=last-mistake]",
    next_mistake: "[data-do=next-mistake]",
    toggle: "[data-do=toggle]",
    speed: "[data-do=speed]",
});

elements!(ReportElements {
    accuracy: "[data-fill=accuracy]",
    mistakes: "[data-fill=mistake]",
    blunders: "[data-fill=blunder]",
    turning_point: "[data-do=turning-point]",
    luck: "[data-fill=luck]",
    habit_label: ".habit b",
    habit: "[data-fill=habit]",
});

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Position,
    Stage,
    TurningPoint,
    PlayStage,
    Back,
    Forward,
    LastMistake,
    NextMistake,
    Toggle,
    Speed,
    ToggleReview,
    Explore,
    ExploreAnyway,
    Learn,
    PlayOn,
    Share,
}

pub fn read(control: &Control) -> Option<PanelMessage2048> {
    Some(PanelMessage2048::Review(match control.action()? {
        Action::Position => ReviewMessage::GoTo(control.value().parse().ok()?),
        Action::Stage => ReviewMessage::ShowStage(control.value().parse().ok()),
        Action::TurningPoint => ReviewMessage::TurningPoint,
        Action::PlayStage => return Some(PanelMessage2048::PlayStage),
        Action::Back => ReviewMessage::Back,
        Action::Forward => ReviewMessage::Forward,
        Action::LastMistake => ReviewMessage::LastMistake,
        Action::NextMistake => ReviewMessage::NextMistake,
        Action::Toggle => ReviewMessage::TogglePlayback,
        Action::Speed => ReviewMessage::ChangeSpeed,
        Action::ToggleReview => ReviewMessage::ToggleGrading,
        Action::Explore => ReviewMessage::Explore,
        Action::ExploreAnyway => ReviewMessage::ExploreAnyway,
        Action::Learn => return Some(PanelMessage2048::LearnFromMistakes),
        Action::PlayOn => ReviewMessage::PlayOn,
        Action::Share => ReviewMessage::Share,
    }))
}

/// Home and End go to the game's two ends, from anywhere in the panel.
pub fn listen_to_keys(listeners: &mut Listeners, shell: &Shell, sender: &Sender<Game>) {
    let sender = sender.clone();
    listeners.add(&shell.frame(), "keydown", move |event: KeyboardEvent| {
        let moves = match event.key().as_str() {
            "Home" => 0,
            "End" => usize::MAX,
            _ => return,
        };
        if is_within_any(&event, &["dialog"]) {
            event.prevent_default();
            let message = PanelMessage2048::Review(ReviewMessage::GoTo(moves));
            sender.send_own(Message2048::Panel(message));
        }
    });
}

/// A review is drawn many times a second, so what is slow to draw is drawn only when it changes.
#[derive(Default)]
pub struct ReviewView {
    elements: Option<(Elements, TimelineElements)>,
    outcomes: Vec<Board>,
}

impl ReviewView {
    pub fn draw(&mut self, review: &ReviewScreen, dialog: &Dialog) {
        let words = &dialog.words;
        let (elements, timeline) = self.elements.take().unwrap_or_else(|| {
            let elements = Elements::of(&dialog.body);
            let timeline = TimelineElements::of(&elements.timeline);
            (elements, timeline)
        });
        if let Some(cost) = &review.question {
            words.put(&elements.cost, cost);
        }
        if elements.question.show(review.question.is_some()) {
            dialog.body.set_scroll_top(0);
            elements.go_ahead.focus_soon();
        }
        elements.timeline.show(review.timeline.length > 0);
        elements.chance.show(review.has_coach);
        words.put(&elements.chance, &review.chance);
        draw_timeline(&review.timeline, &timeline, dialog);
        draw_chart(&review.timeline.chart, &timeline);
        draw_stages(review, &elements.stages, dialog);
        elements.caveat.show(review.caveat.is_some());
        if let Some(caveat) = &review.caveat {
            words.put(&elements.caveat, caveat);
        }
        elements.work.show(review.work.is_some());
        if let Some(work) = &review.work {
            words.put(&elements.reviewed, &work.description);
            draw_progress(
                &elements.work_progress,
                work.moves_done,
                review.timeline.length,
            );
            words.put_text(&elements.toggle_work, work.toggle);
        }
        elements.remark.show(review.remark.is_some());
        if let Some(remark) = &review.remark {
            words.put(&elements.headline, &remark.headline);
            words.put(&elements.detail, &remark.detail);
            self.draw_outcomes(remark, &elements.outcomes, dialog);
        }
        elements.report.show(review.report.is_some());
        let report = review.report.as_ref();
        let has_lessons = report.is_some_and(|it| it.turning_point.is_some());
        elements.learn.show(has_lessons);
        if let Some(report) = &review.report {
            draw_report(report, &elements.report, dialog);
        }
        elements.explore.show(review.has_coach);
        elements
            .explore
            .set_state("aria-pressed", review.is_exploring);
        elements.play_on.flag("disabled", !review.may_play_on);
        self.elements = Some((elements, timeline));
    }

    fn draw_outcomes(&mut self, remark: &Remark, list: &Node, dialog: &Dialog) {
        let boards: Vec<Board> = remark.outcomes.iter().map(|(_, it)| it.board).collect();
        if self.outcomes == boards {
            return;
        }
        self.outcomes = boards;
        list.set_text("");
        for (label, picture) in &remark.outcomes {
            let figure = list.add(dialog.instantiate("outcome"));
            dialog.words.put(&figure.find("small"), label);
            figure.add(Viewer::still(picture, dialog));
        }
    }
}

fn draw_stages(review: &ReviewScreen, list: &Node, dialog: &Dialog) {
    list.show(review.stages.len() > 1);
    let buttons = dialog.repeat("stage", review.stages.len(), &list.find("div"));
    for (index, (stage, button)) in review.stages.iter().zip(&buttons).enumerate() {
        button.show(stage.is_offered || review.scope == Scope::Stage(index));
        button.update("value", &index.to_string());
        button.set_state("aria-pressed", review.scope == Scope::Stage(index));
        chart::draw_chip(stage.goal, button);
        let accuracy = stage.accuracy_percent.map(|percent| format!("{percent}%"));
        button
            .find("small")
            .update_text(&accuracy.unwrap_or_default());
    }
    let whole = list.find("button");
    whole.set_state("aria-pressed", review.scope == Scope::WholeGame);
    dialog.words.put(&whole.find("small"), &review.accuracy);
}

fn draw_chart(Chart { heights, marks }: &Chart, elements: &TimelineElements) {
    elements
        .line
        .update("d", &chart::paths(heights, CHART_EXTENT).line);
    let mut mistakes = String::new();
    let mut blunders = String::new();
    for mark in marks {
        let dot = chart::dot(mark.across, mark.height);
        match mark.grade {
            Grade::Blunder => blunders += &dot,
            _ => mistakes += &dot,
        }
    }
    elements.mistakes.update("d", &mistakes);
    elements.blunders.update("d", &blunders);
}

fn draw_timeline(timeline: &Timeline, elements: &TimelineElements, dialog: &Dialog) {
    let description = dialog.words.say(&timeline.description);
    elements.description.update_text(&description);
    elements
        .slider
        .update("min", &timeline.part.start.to_string());
    elements
        .slider
        .update("max", &timeline.part.end.to_string());
    elements.slider.update_value(&timeline.moves.to_string());
    elements.slider.update("aria-valuetext", &description);
    elements
        .last_mistake
        .set_state("aria-disabled", !timeline.has_last_mistake);
    elements
        .next_mistake
        .set_state("aria-disabled", !timeline.has_next_mistake);
    elements.toggle.flag("data-playing", timeline.is_playing);
    let label = if timeline.is_playing {
        Text::Pause
    } else {
        Text::Play
    };
    elements
        .toggle
        .update("aria-label", &dialog.words.text(label));
    elements.speed.update_text(timeline.speed);
}

fn draw_report(report: &ReportScreen, node: &Node, dialog: &Dialog) {
    let elements = ReportElements::of(node);
    let words = &dialog.words;
    elements
        .accuracy
        .update_text(&format!("{}%", report.accuracy_percent));
    elements
        .mistakes
        .update_text(&words.count(report.mistakes as u64));
    elements
        .blunders
        .update_text(&words.count(report.blunders as u64));
    elements.turning_point.show(report.turning_point.is_some());
    if let Some(turning_point) = &report.turning_point {
        words.put(&elements.turning_point, turning_point);
    }
    words.put(&elements.luck, &report.luck);
    elements.habit_label.show(report.habit.is_some());
    words.put_text(&elements.habit, report.habit.unwrap_or(Text::Flawless));
}
