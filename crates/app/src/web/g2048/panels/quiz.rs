//! Draws the lesson, and the positions to solve.

use crate::g2048::lesson::LessonScreen;
use crate::g2048::message::{PanelMessage2048, QuizMessage};
use crate::g2048::quiz::QuizScreen;
use crate::web::dom::elements;
use crate::web::panels::control::Control;
use crate::web::panels::dialog::{Dialog, draw_progress};

elements!(LessonElements {
    progress: "progress",
    teaching: "[data-fill=teaching]",
    task: "[data-fill=task]",
    skip: "[data-do=close]",
    next: "[data-do=next]",
});

elements!(Elements {
    progress: "progress",
    headline: "[data-fill=headline]",
    detail: "[data-fill=detail]",
    tries: ".tries",
    next: "[data-do=next]",
});

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Reveal,
    Next,
}

pub fn read_lesson(control: &Control) -> Option<PanelMessage2048> {
    matches!(control.action()?, Action::Next).then_some(PanelMessage2048::NextStep)
}

pub fn draw_lesson(lesson: &LessonScreen, dialog: &Dialog) {
    let elements = LessonElements::of(&dialog.body);
    draw_progress(&elements.progress, lesson.steps_done, lesson.steps);
    dialog.words.put_text(&elements.teaching, lesson.teaching);
    dialog.words.put(&elements.task, &lesson.task);
    dialog.words.put_text(&elements.next, lesson.next);
    elements.skip.show(lesson.steps_done < lesson.steps);
}

pub fn read(control: &Control) -> Option<PanelMessage2048> {
    Some(PanelMessage2048::Quiz(match control.action() {
        Some(Action::Reveal) => QuizMessage::Reveal,
        Some(Action::Next) => QuizMessage::Next,
        None => QuizMessage::Try(control.action()?),
    }))
}

pub fn draw(quiz: &QuizScreen, dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    draw_progress(&elements.progress, quiz.problems_done, quiz.problems);
    dialog.words.put(&elements.headline, &quiz.headline);
    dialog.words.put(&elements.detail, &quiz.detail);
    elements.tries.show(quiz.next.is_none());
    elements.next.show(quiz.next.is_some());
    if let Some(label) = quiz.next {
        dialog.words.put_text(&elements.next, label);
    }
}
