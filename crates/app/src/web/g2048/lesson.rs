//! The lesson: a few guided moves on the board.

use super::viewer::Viewer;
use crate::g2048::lesson;
use crate::session::input::Input;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet};
use tilecade::g2048::Game;
use tilecade_words::{Named, Text, Value};

pub struct Lesson {
    game: Game,
    viewer: Option<Viewer>,
}

impl Lesson {
    pub fn new() -> Self {
        Self {
            game: lesson::game(),
            viewer: None,
        }
    }

    /// Plays the move that is asked for, or ends the lesson.
    fn advance(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        let (Some(diff), Some(viewer)) = (self.game.redo(), &mut self.viewer) else {
            return Ok(Reply::Close);
        };
        viewer.tiles.apply(&diff);
        viewer.describe(&self.game, sheet);
        self.draw(sheet);
        Ok(Reply::Stay)
    }

    fn draw(&self, sheet: &Sheet<Game>) {
        let (body, words, (text, wanted)) = (sheet.body, &sheet.words, lesson::step(&self.game));
        body.fill("teaching", &words.say(text));
        body.fill(
            "task",
            &wanted
                .map(|way| words.say(Text::LessonTask.with(way.text())))
                .unwrap_or_default(),
        );
        body.fill(
            "next",
            &words.say(wanted.map_or(Value::from(Text::Play), |way| way.text().into())),
        );
        body.find("[data-do=close]").show(wanted.is_some());
        body.find("progress")
            .set("value", &self.game.moves().to_string());
        body.find("progress")
            .set("max", &self.game.line().len().to_string());
    }
}

impl Panel<Game> for Lesson {
    fn template(&self) -> (&'static str, Text) {
        ("lesson", Text::PanelLesson)
    }

    fn is_staged(&self) -> bool {
        true
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        self.viewer = Some(Viewer::staged(&self.game, sheet));
        self.draw(sheet);
        Ok(Reply::Stay)
    }

    fn input(&mut self, input: Input, sheet: &Sheet<Game>) -> Answer<Game> {
        match (input, lesson::step(&self.game).1) {
            (Input::Steer(way), Some(wanted)) if way != wanted => {
                sheet.body.fill(
                    "task",
                    &sheet.words.say(Text::LessonOtherWay.with(wanted.text())),
                );
                Ok(Reply::Stay)
            }
            (Input::Steer(_), Some(_)) | (Input::Confirm, _) => self.advance(sheet),
            _ => Ok(Reply::Stay),
        }
    }

    fn act(&mut self, _: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        self.advance(sheet)
    }
}
