//! The analysis: any game, move by move on the board, with what the coach makes of it.

mod commentary;
mod exploration;
mod playback;

use super::coach::{Engine, Thought};
use super::quiz::Quiz;
use super::share::Share;
use super::viewer::Viewer;
use crate::g2048::study;
use crate::session::input::Input;
use crate::session::{Command, Saved, figure};
use crate::web::handles::Task;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet};
use exploration::Exploration;
use playback::Playback;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::{admit, caveat};
use tilecade_coach::review::Review;
use tilecade_words::{Phrase, Text, Value};
use web_sys::KeyboardEvent;

const REDRAW_MS: f64 = 200.0;

pub struct Analysis {
    subject: Saved<Game>,
    /// A copy, whose cursor is the position on show.
    game: Game,
    viewer: Option<Viewer>,
    playback: Playback,
    exploration: Option<Exploration>,
    /// The player has been told that free moves would mark their game assisted.
    has_asked: bool,
    review: Review,
    /// The review's question that the coach is working on.
    asking: Option<Task>,
    drawn_at: f64,
}

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Position,
    Back,
    Forward,
    LastMistake,
    NextMistake,
    Toggle,
    Speed,
    ToggleReview,
    Explore,
    /// The answer to being told that free moves count as help.
    ExploreAnyway,
    Learn,
    PlayOn,
    Share,
}

impl Panel<Game> for Analysis {
    fn template(&self) -> (&'static str, Text) {
        ("review", Text::PanelReview)
    }

    fn is_staged(&self) -> bool {
        true
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        self.viewer = Some(Viewer::staged(&self.game, sheet));
        sheet
            .body
            .field("position")
            .set("max", &self.review.length().to_string());
        let objection = admit(&self.subject.game).err().map(Phrase::from);
        let remark = objection.or(caveat(&self.game).map(Phrase::from));
        sheet.body.fill(
            "caveat",
            &remark
                .clone()
                .map(|remark| sheet.words.say(remark))
                .unwrap_or_default(),
        );
        sheet.body.find("[data-fill=caveat]").show(remark.is_some());
        if self.review.admission.is_err() {
            sheet
                .body
                .find_all("[data-do=explore], [data-fill=chance]")
                .iter()
                .for_each(|node| node.show(false));
        } else if self.review.length() == 0 {
            // With no move to review, free moves are all that there is. They must not mark a game unasked.
            if self.would_assist(sheet) {
                self.ask_before_helping(sheet);
            } else {
                self.start_exploration(sheet);
            }
        } else {
            self.ask(sheet);
        }
        self.draw_review(sheet);
        Ok(Reply::Stay)
    }

    fn input(&mut self, input: Input, sheet: &Sheet<Game>) -> Answer<Game> {
        match input {
            Input::Steer(direction) if self.exploration.is_some() => {
                self.explore(Some(direction), sheet)
            }
            Input::Steer(Direction::Left) | Input::Undo => self.step_back(sheet),
            Input::Steer(Direction::Right) | Input::Redo => {
                self.stop_at(self.game.moves() + 1, sheet)
            }
            Input::Steer(Direction::Up) => self.go_to_mistake(false, sheet),
            Input::Steer(Direction::Down) => self.go_to_mistake(true, sheet),
            Input::Pause => self.toggle_playback(sheet),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        let here = self.game.moves();
        match control.action() {
            Some(Action::Position) => {
                self.stop_at(control.0.input().value().parse().unwrap_or(here), sheet)
            }
            Some(Action::Back) => self.step_back(sheet),
            Some(Action::Forward) => self.stop_at(here + 1, sheet),
            Some(Action::LastMistake) => self.go_to_mistake(false, sheet),
            Some(Action::NextMistake) => self.go_to_mistake(true, sheet),
            Some(Action::Toggle) => self.toggle_playback(sheet),
            Some(Action::Speed) => control.0.set_text(self.playback.change_speed()),
            Some(Action::ToggleReview) => {
                if self.asking.take().is_none() {
                    self.ask(sheet);
                }
                self.draw_review(sheet);
            }
            Some(Action::Explore) => return Ok(self.toggle_exploration(sheet)),
            Some(Action::ExploreAnyway) => return Ok(self.explore_with_help(sheet)),
            Some(Action::Learn) => {
                return Ok(Reply::Open(Box::new(Quiz::of_lessons(
                    &mut self.review,
                    self.game.rules().fours,
                ))));
            }
            Some(Action::PlayOn)
                if self.is_at(sheet.session.game())
                    && self.subject.meta.id == sheet.session.saved().meta.id
                    && !self.subject.meta.has_ended_early =>
            {
                return Ok(Reply::Close);
            }
            Some(Action::PlayOn) => return Ok(Reply::Run(Command::Practise(self.shown()))),
            Some(Action::Share) => return Ok(Reply::Open(Share::of(self.shown()))),
            None => {}
        }
        Ok(Reply::Stay)
    }

    fn key(&mut self, key: &KeyboardEvent, sheet: &Sheet<Game>) {
        match key.key().as_str() {
            "Home" => self.stop_at(0, sheet),
            "End" => self.stop_at(self.review.length(), sheet),
            _ => return,
        }
        key.prevent_default();
    }
}

impl Analysis {
    /// Opens at that move, or at the last.
    pub fn new(subject: Saved<Game>, moves: usize) -> Box<Self> {
        let (review, mut game) = (Review::of(&subject.game), subject.game.so_far());
        game.seek(moves);
        let playback = Playback::default();
        Box::new(Self {
            subject,
            game,
            viewer: None,
            playback,
            exploration: None,
            has_asked: false,
            review,
            asking: None,
            drawn_at: 0.0,
        })
    }

    /// The game that leads to the board on show.
    fn shown(&self) -> Game {
        let explored = self
            .exploration
            .as_ref()
            .map(|it| &it.game)
            .filter(|game| game.moves() > 0);
        explored.unwrap_or(&self.game).so_far()
    }

    /// Whether that game's present position is on show. Free moves may have marked it since the panel opened.
    fn is_at(&self, game: &Game) -> bool {
        let mut shown = self.shown();
        if game.is_assisted() {
            shown.mark_assisted();
        }
        shown == game.so_far()
    }

    fn ask(&mut self, sheet: &Sheet<Game>) {
        self.asking = Some(Engine::of(sheet.shell).ask(
            self.review.next_question(),
            sheet.callback(Self::take_answer),
        ));
    }

    fn take_answer(&mut self, thought: Thought, sheet: &Sheet<Game>) -> Answer<Game> {
        self.asking = None;
        let outcome = thought.and_then(|answer| self.review.record(&answer));
        if outcome.is_ok() && self.review.report.is_none() {
            self.ask(sheet);
        }
        if self.asking.is_none() || sheet.shell.now() >= self.drawn_at + REDRAW_MS {
            self.draw_review(sheet);
        }
        outcome?;
        let is_done = self.review.report.is_some();
        Ok(if is_done {
            Reply::Run(study::keep(&self.subject, &mut self.review, sheet.session))
        } else {
            Reply::Stay
        })
    }

    fn step_back(&mut self, sheet: &Sheet<Game>) {
        match &self.exploration {
            Some(exploration) if exploration.game.moves() > 0 => self.explore(None, sheet),
            _ => self.stop_at(self.game.moves().saturating_sub(1), sheet),
        }
    }

    fn go_to_mistake(&mut self, is_next: bool, sheet: &Sheet<Game>) {
        if let Some(index) = self.mistake(is_next) {
            self.stop_at(index, sheet);
        }
    }

    fn mistake(&self, is_next: bool) -> Option<usize> {
        let (here, mut mistakes) = (self.game.moves(), self.review.mistakes());
        if is_next {
            mistakes.find(|&index| index > here)
        } else {
            mistakes.rfind(|&index| index < here)
        }
    }

    fn stop_at(&mut self, target: usize, sheet: &Sheet<Game>) {
        self.playback.stop();
        self.go_to(target, sheet);
    }

    fn go_to(&mut self, target: usize, sheet: &Sheet<Game>) {
        let (here, target) = (self.game.moves(), target.min(self.review.length()));
        let Some(viewer) = &mut self.viewer else {
            return;
        };
        // Not an undo, which would mark the copy assisted.
        self.game.seek(here.min(target));
        let is_one_slide =
            here.abs_diff(target) == 1 && self.game.uses_at(here.max(target)).count() == 0;
        let step = self
            .game
            .redo()
            .filter(|_| self.exploration.is_none() && is_one_slide);
        self.game.seek(target);
        match step {
            Some(diff) if target > here => viewer.tiles.apply(&diff),
            Some(diff) => viewer.tiles.revert(&diff),
            None => viewer.show(&self.game, sheet),
        }
        self.exploration = None;
        self.draw(sheet);
    }

    fn draw_review(&mut self, sheet: &Sheet<Game>) {
        let (body, words, length) = (sheet.body, &sheet.words, self.review.length());
        let done = self.review.opinions.len().min(length);
        let is_done = self.review.report.is_some() || length == 0 || self.review.admission.is_err();
        self.drawn_at = sheet.shell.now();
        body.find("progress").set("max", &length.to_string());
        body.find("progress").set("value", &done.to_string());
        body.fill(
            "reviewed",
            &words.say(
                Text::ReviewProgress
                    .with(Value::Count(length as u64))
                    .with(Value::Count(done as u64)),
            ),
        );
        body.fill(
            "toggle-review",
            &words.say(if self.asking.is_some() {
                Text::Cancel
            } else {
                Text::Continue
            }),
        );
        if is_done {
            sheet.dialog.keep_focus_from(&body.find(".working"));
        }
        body.find(".working").show(!is_done);
        body.find(".timeline").show(length > 0);
        commentary::draw_chart(&self.review, sheet);
        commentary::draw_report(&self.review, sheet);
        self.draw(sheet);
    }

    fn draw(&self, sheet: &Sheet<Game>) {
        let (body, words, index) = (sheet.body, &sheet.words, self.game.moves());
        let [moves, length, score] =
            [index as u64, self.review.length() as u64, self.game.score()].map(Value::Count);
        let time = self
            .game
            .known_time(index.wrapping_sub(1))
            .map(|time| format!(" · {}", figure::time(time)));
        let progress = words.say(Text::ReplayProgress.with(moves).with(length).with(score))
            + &time.unwrap_or_default();
        body.fill("progress", &progress);
        body.field("position").input().set_value(&index.to_string());
        body.field("position").set("aria-valuetext", &progress);
        let disable = |action: &str, is_disabled: bool| {
            body.find(&format!("[data-do={action}]"))
                .set("aria-disabled", &is_disabled.to_string());
        };
        disable("last-mistake", self.mistake(false).is_none());
        disable("next-mistake", self.mistake(true).is_none());
        let explored = self
            .exploration
            .as_ref()
            .map(|exploration| &exploration.game);
        body.find("[data-do=play-on]")
            .flag("disabled", explored.unwrap_or(&self.game).is_over());
        body.find("[data-do=explore]")
            .set("aria-pressed", &explored.is_some().to_string());
        let toggle = body.find("[data-do=toggle]");
        toggle.flag("data-playing", self.playback.is_playing());
        toggle.set(
            "aria-label",
            &words.say(if self.playback.is_playing() {
                Text::Pause
            } else {
                Text::Play
            }),
        );

        let shows_report =
            explored.is_none() && self.review.report.is_some() && index == self.review.length();
        if !shows_report {
            sheet.dialog.keep_focus_from(&body.find(".report"));
        }
        body.find(".report").show(shows_report);
        if let (None, Some(viewer)) = (explored, &self.viewer) {
            viewer.describe(&self.game, sheet);
            body.fill(
                "chance",
                &commentary::chance(self.review.opinions.get(index), sheet),
            );
            let played = self
                .review
                .played(index)
                .filter(|_| !self.playback.is_playing());
            commentary::draw_move(&self.game, played, viewer, sheet);
        }
    }
}
