//! The coach's place beside the game, which hints, autoplay, warnings and criticism take turns in.

use super::asking;
use super::autoplay::Autoplay;
use super::commentary::Commentary;
use super::hints::Hints;
use super::warning::Warning;
use crate::app::context::Context;
use crate::app::effect::{Effect, Focus};
use crate::app::notices::Notice;
use crate::g2048::message::{CallId, CoachAnswer};
use crate::g2048::picture::Marks;
use crate::g2048::save::Action;
use crate::session::Event;
use crate::session::settings::Controls;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_words::{Text, Value};

#[derive(Default)]
pub struct Bar {
    hints: Hints,
    autoplay: Autoplay,
    warning: Warning,
    pub commentary: Commentary,
}

#[derive(PartialEq)]
pub struct BarScreen {
    pub text: Value,
    /// The label of autoplay's speed, if its buttons show.
    pub pace: Option<Text>,
}

impl Bar {
    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_playing()
    }

    pub fn hint(&mut self, caller: Option<CallId>, cx: &mut Context<Game>) {
        self.stop_autoplay(cx);
        self.autoplay.close();
        self.warning.hide(cx);
        self.hints.ask(caller, cx);
    }

    pub fn start_autoplay(&mut self, cx: &mut Context<Game>) {
        self.hints.cancel(Text::Autoplaying.into(), cx);
        self.warning.hide(cx);
        self.autoplay.start(cx);
        cx.emit(Effect::Focus(Focus::Stop));
    }

    /// Returns whether it was playing.
    pub fn stop_autoplay(&mut self, cx: &mut Context<Game>) -> bool {
        let was_playing = self.autoplay.is_playing();
        if was_playing {
            self.autoplay.stop();
            self.warning.look(cx);
        }
        was_playing
    }

    pub fn change_pace(&mut self) {
        self.autoplay.change_pace();
    }

    pub fn end_rest(&mut self, cx: &mut Context<Game>) {
        self.autoplay.end_rest(cx);
    }

    /// Returns whether there was anything to see.
    pub fn close(&mut self, cx: &mut Context<Game>) -> bool {
        let was_shown = self.screen(cx).is_some() || self.marks().is_some();
        self.hints.close();
        self.autoplay.close();
        self.warning.hide(cx);
        self.commentary.criticism = None;
        was_shown
    }

    /// Whether the move is a blunder that the player must make twice.
    pub fn holds(&mut self, direction: Direction, cx: &mut Context<Game>) -> bool {
        let Some(warning) = self.warning.against(direction, cx) else {
            return false;
        };
        // Opening the bar would move the direction buttons under the player's finger.
        if self.screen(cx).is_none() {
            cx.notices.add(Notice::new(warning));
        }
        true
    }

    pub fn take_hint(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) {
        if !self.hints.is_waiting() {
            return;
        }
        self.warning.has_failed = answer.is_err();
        self.warning.hide(cx);
        self.hints.take_answer(answer, cx);
        if self.hints.marks().is_some() {
            self.warning.stand_down();
        }
    }

    pub fn take_move(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) {
        if let Err(error) = self.autoplay.take_answer(answer, cx) {
            self.warning.has_failed = true;
            self.autoplay.close();
            asking::complain(error, cx);
        }
    }

    pub fn take_warning(&mut self, answer: CoachAnswer, cx: &mut Context<Game>) {
        self.warning.take_answer(answer, cx);
    }

    pub fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        if matches!(event, Event::GameChanged) {
            self.warning.has_failed = false;
            self.commentary = Commentary::default();
        }
        match event {
            Event::Played(..) | Event::SyncedFromTab(_) | Event::GameChanged => {
                self.warning.forget_position(cx);
                let is_coachs_move =
                    matches!(event, Event::Played(..)) && self.autoplay.claim_move();
                if !is_coachs_move {
                    self.autoplay.stop();
                    self.hints.follow_position(cx);
                }
                match *event {
                    Event::Played(Action::Move(direction), _) if !is_coachs_move => {
                        self.commentary.follow_move(direction, cx);
                    }
                    _ => self.commentary.forget_move(),
                }
            }
            // The page's attributes or the player's settings may have changed.
            Event::Refreshed => {
                if asking::admit(cx.session().saved(), cx).is_err() {
                    self.autoplay.close();
                }
                if !Commentary::is_on(cx) {
                    self.commentary = Commentary::default();
                }
            }
            // A race can be finished with no move.
            Event::Ended => return self.hints.close(),
            Event::BecameAssisted => {}
            _ => return,
        }
        if !self.autoplay.is_playing() {
            self.warning.look(cx);
        }
    }

    pub fn screen(&self, cx: &Context<Game>) -> Option<BarScreen> {
        // A page that has hidden the controls gets only the marks.
        if cx.page.controls != Controls::Full {
            return None;
        }
        let mut text = match self.hints.text() {
            Some(hint) => hint,
            None if self.autoplay.is_playing() => Text::Autoplaying.into(),
            None if self.autoplay.is_open() => Text::CoachIdle.into(),
            None => self.commentary.criticism.clone()?,
        };
        if let Some((warning, _)) = self.warning.shown() {
            text = warning.clone().into();
        }
        let pace = self.autoplay.is_open().then_some(self.autoplay.pace());
        Some(BarScreen { text, pace })
    }

    pub fn marks(&self) -> Option<&Marks> {
        match self.warning.shown() {
            Some((_, marks)) => Some(marks),
            None => self.hints.marks(),
        }
    }
}
