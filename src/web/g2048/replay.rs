//! The replay: any game, move by move, on the board.

use super::review::ReviewPanel;
use super::share::Share;
use super::tiles::State;
use super::viewer::Viewer;
use crate::Direction;
use crate::g2048::Game;
use crate::g2048::advice::Grade;
use crate::g2048::review::Judged;
use crate::message::{Text, Value};
use crate::session::input::Input;
use crate::session::{Command, Saved};
use crate::web::handles::FrameRequest;
use crate::web::panels::{Answer, Control, Panel, Reply, Sheet};
use web_sys::KeyboardEvent;

/// After a longer gap between frames, as in a hidden tab, playback does not catch up.
const LONGEST_FRAME_MS: f64 = 100.0;

/// Each speed's name, and its moves a second.
const SPEEDS: [(&str, f64); 5] = [("1×", 4.0), ("4×", 16.0), ("16×", 64.0), ("128×", 512.0), ("½×", 2.0)];

pub struct Replay {
    subject: Saved<Game>,
    /// A copy, whose cursor is the position on show.
    game: Game,
    viewer: Option<Viewer>,
    /// An index into [`SPEEDS`].
    speed: usize,
    playback: Option<Playback>,
    /// From a review.
    judged: Vec<Judged>,
}

struct Playback {
    frames: FrameRequest,
    last_frame: Option<f64>,
    /// Moves that time has paid for, and that are not yet shown.
    due: f64,
}

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Position,
    Back,
    Forward,
    Toggle,
    Speed,
    PlayOn,
    Review,
    Share,
}

impl Panel<Game> for Replay {
    fn template(&self) -> (&'static str, Text) {
        ("replay", Text::PanelReplay)
    }

    fn is_staged(&self) -> bool {
        true
    }

    fn input(&mut self, input: Input, sheet: &Sheet<Game>) -> Answer<Game> {
        match input {
            Input::Steer(Direction::Left) | Input::Undo => self.stop_at(self.game.moves().saturating_sub(1), sheet),
            Input::Steer(Direction::Right) | Input::Redo => self.stop_at(self.game.moves() + 1, sheet),
            Input::Pause => self.toggle(sheet),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn fill(&mut self, sheet: &Sheet<Game>) -> Answer<Game> {
        self.viewer = Some(Viewer::staged(&self.game, sheet));
        sheet.body.field("position").set("max", &self.length().to_string());
        self.draw(sheet);
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<Game>) -> Answer<Game> {
        let here = self.game.moves();
        match control.action() {
            Some(Action::Position) => self.stop_at(control.0.input().value().parse().unwrap_or(here), sheet),
            Some(Action::Back) => self.stop_at(here.saturating_sub(1), sheet),
            Some(Action::Forward) => self.stop_at(here + 1, sheet),
            Some(Action::Toggle) => self.toggle(sheet),
            Some(Action::Speed) => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                control.0.set_text(SPEEDS[self.speed].0);
            }
            Some(Action::PlayOn) if here == self.length() && self.subject == *sheet.session.saved() => {
                return Ok(Reply::Close);
            }
            Some(Action::PlayOn) => return Ok(Reply::Run(Command::Practise(self.game.so_far()))),
            Some(Action::Review) => return Ok(Reply::Open(Box::new(ReviewPanel::new(self.subject.clone())))),
            Some(Action::Share) => return Ok(Reply::Open(Share::of(self.game.so_far()))),
            None => {}
        }
        Ok(Reply::Stay)
    }

    fn key(&mut self, key: &KeyboardEvent, sheet: &Sheet<Game>) {
        match key.key().as_str() {
            "Home" => self.stop_at(0, sheet),
            "End" => self.stop_at(self.length(), sheet),
            _ => return,
        }
        key.prevent_default();
    }
}

impl Replay {
    pub fn new(subject: Saved<Game>, judged: Vec<Judged>) -> Self {
        let mut game = subject.game.clone();
        game.seek(0);
        Self { subject, game, viewer: None, speed: 0, playback: None, judged }
    }

    fn length(&self) -> usize {
        self.subject.game.moves()
    }

    fn go_to(&mut self, target: usize) {
        let (here, target) = (self.game.moves(), target.min(self.length()));
        let Some(Viewer { tiles, .. }) = &mut self.viewer else { return };
        if target == here + 1 {
            tiles.apply(&self.game.redo().unwrap_or_default());
        } else if target != here {
            // Not an undo, which would mark the copy assisted.
            self.game.seek(target);
            match self.game.clone().redo().filter(|_| target + 1 == here) {
                Some(diff) => tiles.revert(&diff),
                None => tiles.show(self.game.board(), State::Still),
            }
        }
    }

    fn stop_at(&mut self, target: usize, sheet: &Sheet<Game>) {
        self.playback = None;
        self.go_to(target);
        self.draw(sheet);
    }

    fn toggle(&mut self, sheet: &Sheet<Game>) {
        if self.playback.take().is_none() {
            self.go_to(self.game.moves() % self.length().max(1));
            let frames = FrameRequest::new(sheet.shell, sheet.callback(Self::play_frame));
            self.playback.insert(Playback { frames, last_frame: None, due: 1.0 }).frames.start();
        }
        self.draw(sheet);
    }

    fn play_frame(&mut self, time: f64, sheet: &Sheet<Game>) -> Answer<Game> {
        let Some(playback) = &mut self.playback else { return Ok(Reply::Stay) };
        let elapsed = (time - playback.last_frame.replace(time).unwrap_or(time)).min(LONGEST_FRAME_MS);
        playback.due += elapsed * SPEEDS[self.speed].1 / 1000.0;
        let target = self.game.moves() + playback.due as usize;
        playback.due = playback.due.fract();
        playback.frames.start();
        if target >= self.length() {
            self.stop_at(target, sheet);
        } else if target > self.game.moves() {
            self.go_to(target);
            self.draw(sheet);
        }
        Ok(Reply::Stay)
    }

    fn draw(&self, sheet: &Sheet<Game>) {
        let (body, words, game) = (sheet.body, &sheet.words, &self.game);
        let [moves, length, score] = [game.moves() as u64, self.length() as u64, game.score()].map(Value::Count);
        let progress = words.say(Text::ReplayProgress.with(moves).with(length).with(score));
        body.fill("progress", &progress);
        let note = self.judged.get(game.moves()).map(|Judged { played, verdict, best, .. }| {
            let better =
                if verdict.grade() > Grade::Best { Text::BetterIs.with(best.text()).into() } else { Value::plain("") };
            words.say(Text::NextMove.with(played.text()).with(verdict.grade().text()).with(better))
        });
        body.find(".note").show(!self.judged.is_empty());
        body.find(".note").set_text(&note.unwrap_or_default());
        body.field("position").input().set_value(&game.moves().to_string());
        body.field("position").set("aria-valuetext", &progress);
        if let Some(viewer) = &self.viewer {
            viewer.describe(game, sheet);
        }
        body.find("[data-do=play-on]").flag("disabled", game.is_over());
        let toggle = body.find("[data-do=toggle]");
        toggle.flag("data-playing", self.playback.is_some());
        toggle.set("aria-label", &words.say(if self.playback.is_some() { Text::Pause } else { Text::Play }));
    }
}
