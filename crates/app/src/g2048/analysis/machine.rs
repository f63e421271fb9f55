//! Where the player is in a review, and what each of its controls does.

use super::exploration::Exploration;
use super::grading::Grading;
use super::playback::Playback;
use super::scope::Scope;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::panels::panel::Panel;
use crate::g2048::coach::asking;
use crate::g2048::effect::Effect2048;
use crate::g2048::message::{CoachAnswer, Input2048, ReviewMessage};
use crate::g2048::picture::Slide;
use crate::g2048::quiz::Problem;
use crate::g2048::study;
use crate::session::{Command, Help, Saved};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_words::Error;

pub struct Analysis {
    pub(super) subject: Saved<Game>,
    /// A copy, whose cursor is the position on show.
    pub(super) game: Game,
    pub scope: Scope,
    pub(super) last_step: Option<Slide>,
    pub(super) playback: Playback,
    pub(super) grading: Grading,
    pub(super) exploration: Option<Exploration>,
    /// The player is being told that free moves would mark their game assisted.
    pub(super) is_asking_first: bool,
    /// The player came to watch, and has asked nothing of the coach. So its failure is no news.
    is_replay: bool,
    /// It goes to the turning point once that is known, unless the player has gone elsewhere meanwhile.
    seeks_turning_point: bool,
}

impl Analysis {
    pub fn new(subject: Saved<Game>) -> Self {
        let grading = Grading::of(&subject.game);
        Self {
            game: subject.game.so_far(),
            scope: Scope::first_for(&grading.review),
            last_step: None,
            playback: Playback::default(),
            grading,
            exploration: None,
            is_asking_first: false,
            is_replay: false,
            seeks_turning_point: false,
            subject,
        }
    }

    /// Whether it is of that game as it stands, so that its work still holds.
    pub fn is_of(&self, saved: &Saved<Game>) -> bool {
        self.subject.meta.id == saved.meta.id && have_same_moves(&self.subject.game, &saved.game)
    }

    /// The player has opened it, to watch from the start or else to go on from where they were.
    pub fn open(&mut self, subject: Saved<Game>, is_replay: bool, cx: &mut Context<Game>) {
        // It may have been marked assisted since, and what is shared from here must say so.
        if subject.game.is_assisted() {
            self.game.mark_assisted();
        }
        self.subject = subject;
        self.is_replay = is_replay;
        self.is_asking_first = false;
        if is_replay {
            self.scope = Scope::WholeGame;
            self.stop_at(0);
        }
        if self.grading.is_stopped() {
            self.grading.toggle();
        }
        // With no move to review, free moves are all that there is. They must not mark a game unasked.
        let is_admitted = self.admission(cx).is_ok();
        if self.length() == 0 && is_admitted && self.exploration.is_none() {
            let helped = cx.session().helped_by_advice(&self.subject);
            self.is_asking_first = helped.is_some_and(|saved| !saved.game.is_assisted());
            if !self.is_asking_first {
                self.exploration = Exploration::start(&self.game, cx);
            }
        }
    }

    /// The coach's answers go to another review from now on. Opening this one again takes its work up.
    pub(super) fn forget_questions(&mut self) {
        self.grading.stop();
        self.exploration = None;
    }

    /// The coach works on it, and it plays, only while its panel is in front.
    pub fn follow_panel(&mut self, is_in_front: bool, cx: &mut Context<Game>) {
        if !is_in_front {
            self.playback.stop();
        } else if self.admission(cx).is_ok() {
            let last_in_scope = self.scope.moves(&self.grading.review).end.saturating_sub(1);
            self.grading.go_on(self.game.moves().min(last_in_scope), cx);
        } else {
            self.exploration = None;
        }
    }

    /// Fails, with the reason, if the coach stays out of its game. The page can change that at any time.
    pub(super) fn admission(&self, cx: &Context<Game>) -> Result<(), Error> {
        asking::admit(&self.subject, cx)
    }

    pub(super) fn length(&self) -> usize {
        self.grading.review.length()
    }

    pub fn input(&mut self, input: Input<Input2048>, cx: &mut Context<Game>) {
        match input {
            Input::Steer(direction) if self.exploration.is_some() => {
                self.explore(Some(direction), cx);
            }
            Input::Steer(Direction::Left) | Input::Undo => self.step_back(cx),
            Input::Steer(Direction::Right) | Input::Redo => self.stop_at(self.game.moves() + 1),
            Input::Steer(Direction::Up) => self.go_to_mistake(self.last_mistake()),
            Input::Steer(Direction::Down) => self.go_to_mistake(self.next_mistake()),
            Input::Pause => self.toggle_playback(cx),
            _ => {}
        }
    }

    pub fn update(&mut self, message: ReviewMessage, cx: &mut Context<Game>) -> Result<(), Error> {
        match message {
            ReviewMessage::GoTo(moves) => self.stop_at(moves),
            ReviewMessage::ShowStage(stage) => self.show_stage(stage),
            ReviewMessage::TurningPoint => self.seek_turning_point(),
            ReviewMessage::Back => self.step_back(cx),
            ReviewMessage::Forward => self.stop_at(self.game.moves() + 1),
            ReviewMessage::LastMistake => self.go_to_mistake(self.last_mistake()),
            ReviewMessage::NextMistake => self.go_to_mistake(self.next_mistake()),
            ReviewMessage::TogglePlayback => self.toggle_playback(cx),
            ReviewMessage::ChangeSpeed => self.playback.change_speed(),
            ReviewMessage::Frame(time) => self.play_frame(time, cx),
            ReviewMessage::ToggleGrading => {
                self.is_replay = false;
                self.grading.toggle();
                cx.panels.set_status(None);
            }
            ReviewMessage::Explore => self.toggle_exploration(cx)?,
            ReviewMessage::ExploreAnyway => self.explore_with_help(cx)?,
            ReviewMessage::PlayOn => self.play_on(cx)?,
            ReviewMessage::Share => cx.open(Panel::share(&self.shown())),
        }
        Ok(())
    }

    pub fn take_grade(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) -> Result<(), Error> {
        let outcome = self.grading.take_answer(answer, self.game.moves(), cx);
        if self.seeks_turning_point {
            self.seek_turning_point();
        }
        match outcome {
            Ok(true) => cx.try_run(study::keep(
                &self.subject,
                &mut self.grading.review,
                cx.session(),
            )),
            Err(error) if !self.is_replay => Err(error),
            Ok(false) | Err(_) => Ok(()),
        }
    }

    pub fn take_opinion(&mut self, answer: CoachAnswer) -> Result<(), Error> {
        match &mut self.exploration {
            Some(exploration) => exploration.take_answer(answer),
            None => Ok(()),
        }
    }

    /// The mistakes to learn from. There are none until the part on show has been reviewed.
    pub fn problems(&mut self) -> Vec<Problem> {
        let review = &mut self.grading.review;
        let lessons = self
            .scope
            .report(review)
            .map(|report| report.lessons.clone());
        let fours = self.game.rules().fours;
        let mut problems = Vec::new();
        for index in lessons.unwrap_or_default() {
            if let Some(position) = study::position(review.board_before(index), fours) {
                problems.push(Problem::Mistake {
                    number: index + 1,
                    position: Box::new(position),
                    played: self.game.line()[index],
                });
            }
        }
        problems
    }

    /// If no move did harm, it goes to the report at the end, which says so.
    pub fn seek_turning_point(&mut self) {
        let review = &self.grading.review;
        let Some(report) = self.scope.report(review) else {
            self.seeks_turning_point = true;
            return;
        };
        let end = self.scope.moves(review).end;
        self.stop_at(report.turning_point.unwrap_or(end));
    }

    fn show_stage(&mut self, stage: Option<usize>) {
        let review = &self.grading.review;
        self.scope = match stage {
            Some(index) if index < review.stages.len() => Scope::Stage(index),
            _ => Scope::WholeGame,
        };
        self.stop_at(self.scope.moves(review).end);
    }

    pub(super) fn last_mistake(&self) -> Option<usize> {
        let mut indices = self.grading.blamed.iter().copied();
        indices.rfind(|&index| index < self.game.moves())
    }

    pub(super) fn next_mistake(&self) -> Option<usize> {
        let mut indices = self.grading.blamed.iter().copied();
        indices.find(|&index| index > self.game.moves())
    }

    fn go_to_mistake(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            self.stop_at(index);
        }
    }

    fn step_back(&mut self, cx: &mut Context<Game>) {
        match &self.exploration {
            Some(exploration) if exploration.game.moves() > 0 => self.explore(None, cx),
            _ => self.stop_at(self.game.moves().saturating_sub(1)),
        }
    }

    fn stop_at(&mut self, moves: usize) {
        self.playback.stop();
        self.go_to(moves);
    }

    fn go_to(&mut self, moves: usize) {
        self.seeks_turning_point = false;
        let here = self.game.moves();
        let target = moves.min(self.length());
        let from = *self.game.board();
        let is_one_slide =
            here.abs_diff(target) == 1 && self.game.uses_at(here.max(target)).count() == 0;
        self.last_step = None;
        if is_one_slide {
            // Not an undo, which would mark the copy assisted.
            self.game.seek(here.min(target));
            self.last_step = self.game.redo().map(|diff| Slide {
                from,
                diff,
                is_backward: target < here,
            });
        }
        self.game.seek(target);
        self.scope = self.scope.following(target, &self.grading.review);
        self.exploration = None;
    }

    fn toggle_playback(&mut self, cx: &mut Context<Game>) {
        if self.playback.is_playing() {
            return self.playback.stop();
        }
        let part = self.scope.moves(&self.grading.review);
        let is_at_end = self.game.moves() == part.end;
        self.go_to(if is_at_end {
            part.start
        } else {
            self.game.moves()
        });
        self.playback.start();
        cx.emit_own(Effect2048::AskForFrame);
    }

    fn play_frame(&mut self, time: f64, cx: &mut Context<Game>) {
        if !self.playback.is_playing() {
            return;
        }
        let moves = self.playback.advance(time, &self.game);
        if moves > self.game.moves() {
            self.go_to(moves);
        }
        if moves < self.length() {
            cx.emit_own(Effect2048::AskForFrame);
        } else {
            self.playback.stop();
        }
    }

    fn toggle_exploration(&mut self, cx: &mut Context<Game>) -> Result<(), Error> {
        if self.exploration.is_some() {
            self.stop_at(self.game.moves());
            return Ok(());
        }
        let helped = cx.session().helped_by_advice(&self.subject);
        if !self.is_asking_first && helped.is_some_and(|saved| saved.has_much_at_stake()) {
            self.is_asking_first = true;
            return Ok(());
        }
        self.explore_with_help(cx)
    }

    /// Free moves name the best move, so in an unfinished game they count as a hint.
    fn explore_with_help(&mut self, cx: &mut Context<Game>) -> Result<(), Error> {
        self.is_asking_first = false;
        if self.admission(cx).is_err() {
            return Ok(());
        }
        self.stop_at(self.game.moves());
        self.exploration = Exploration::start(&self.game, cx);
        let Some(helped) = cx.session().helped_by_advice(&self.subject) else {
            return Ok(());
        };
        // A link that is shared from this panel must carry the mark too.
        self.game.mark_assisted();
        cx.try_run(Command::TakeHelpIn(helped.meta.id, Help::Hint))
    }

    /// Makes that free move, or with `None` takes one back.
    fn explore(&mut self, direction: Option<Direction>, cx: &mut Context<Game>) {
        if let Some(exploration) = &mut self.exploration
            && let Some(step) = exploration.step(direction, cx)
        {
            self.last_step = Some(step);
        }
    }
}

/// Whether two games are the same up to their present moves, whatever help either has had.
pub(super) fn have_same_moves(one: &Game, other: &Game) -> bool {
    let mut one = one.so_far();
    let mut other = other.so_far();
    one.mark_assisted();
    other.mark_assisted();
    one == other
}
