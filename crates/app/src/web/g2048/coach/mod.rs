//! The coach as the player meets it: hints, autoplay and warnings.
//! The thinking is done by the `coach` crate, in a wasm file of its own.

mod bar;
mod caller;
mod engine;
mod warning;

pub use caller::{Caller, Reviews};
pub use engine::{Engine, Thought, read};

use super::Button;
use crate::g2048::save::Action;
use crate::session::input::Input;
use crate::session::{Command, Event, Help};
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::handles::{Listeners, Task, Timer};
use crate::web::notices::Notice;
use bar::Bar;
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::{Advice, Opinion, Question};
use tilecade_words::{Error, Text, Value};
use warning::Warning;
use web_sys::KeyboardEvent;

/// Each speed of autoplay, with the milliseconds between its moves.
const PACES: [(Text, i32); 3] = [
    (Text::PaceWatch, 350),
    (Text::PaceQuick, 60),
    (Text::PaceFlatOut, 0),
];

#[derive(Default)]
pub struct Coach {
    /// Built when it is first needed.
    bar: Option<Bar>,
    /// The question for a hint or for autoplay. Dropping it drops the answer.
    asking: Option<Task>,
    callers: Vec<Caller>,
    autoplay: Option<Autoplay>,
    pace: usize,
    warning: Warning,
}

struct Autoplay {
    next_move: Timer,
    /// The next move that the session reports is the coach's own.
    has_moved: bool,
    _listeners: Listeners,
}

/// Asks about the position on the board.
fn ask(
    cx: &Context<Game>,
    question: fn(&Game) -> Result<Question, Error>,
    then: fn(&mut Coach, Thought, &mut Context<Game>),
) -> Task {
    Engine::of(&cx.shell).ask(
        question(cx.game()),
        cx.callback(move |view, thought, cx| then(&mut view.coach, thought, cx)),
    )
}

/// A coach that a new release has taken off the server comes back with a reload, which a saved game survives.
fn complain(error: Error, cx: &mut Context<Game>) {
    let store = &cx.session().platform().store;
    let may_reload = cx.root.has_attribute("data-fullpage")
        && store.name().is_some()
        && store.failure().is_none();
    let offers_reload = may_reload && error.text() == Text::CoachFailed;
    let notice = Notice::new(error);
    cx.notices.complain_with(if offers_reload {
        notice.button(Text::Reload, Input::Reload)
    } else {
        notice
    });
}

impl Coach {
    fn open_bar(&mut self, cx: &Context<Game>) -> &Bar {
        let bar = self.bar.get_or_insert_with(|| Bar::new(&cx.shell));
        bar.open();
        bar
    }

    /// Returns whether there was anything to close.
    pub fn close(&mut self) -> bool {
        // The player may cancel their own hint, but not one that the page is waiting for.
        self.asking.take_if(|_| self.callers.is_empty());
        self.bar
            .as_ref()
            .filter(|bar| bar.is_open() || bar.marks.are_shown())
            .map(Bar::close)
            .is_some()
    }

    pub fn show_status(&self) {
        if let Some(bar) = &self.bar {
            bar.say(if self.autoplay.is_some() {
                Text::Autoplaying
            } else {
                Text::CoachIdle
            });
        }
    }

    pub fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            Event::Played(..)
                if self
                    .autoplay
                    .as_mut()
                    .is_some_and(|it| std::mem::take(&mut it.has_moved)) => {}
            // Whatever was said, or was about to be, is out of date.
            Event::Played(..) | Event::SyncedFromTab(_) | Event::GameChanged => {
                self.warning.forget_position();
                cx.notices.withdraw(Text::BlunderWarning);
                self.stop_autoplay(cx);
                self.asking = None;
                self.show_status();
                // A hint goes with its position.
                if self
                    .bar
                    .as_ref()
                    .is_some_and(|bar| !bar.root.has_attribute("data-autoplay"))
                {
                    self.close();
                }
                if !self.callers.is_empty() {
                    self.hint(None, cx);
                }
                self.warning.look(cx);
            }
            Event::Refreshed | Event::BecameAssisted if self.autoplay.is_none() => {
                self.warning.look(cx)
            }
            _ => {}
        }
    }

    pub fn hint(&mut self, caller: Option<Caller>, cx: &mut Context<Game>) {
        self.stop_autoplay(cx);
        self.callers.extend(caller);
        self.open_bar(cx).say(Text::CoachLoading);
        self.open_bar(cx).root.flag("data-autoplay", false);
        self.asking = Some(ask(cx, Question::explain, Self::show_hint));
    }

    fn show_hint(&mut self, thought: Thought, cx: &mut Context<Game>) {
        (self.asking, self.warning.has_failed) = (None, thought.is_err());
        let opinion: Opinion = match read(thought) {
            Ok(opinion) => opinion,
            Err(error) => return self.fail(error, cx),
        };
        cx.notices.withdraw(Text::CoachFailed);
        let (bar, reason) = (
            self.open_bar(cx),
            cx.words().sentences(opinion.hint_in(cx.game())),
        );
        bar.say(Value::plain(&reason));
        if opinion.advice.best.is_some() {
            bar.marks.show(&opinion.advice, &opinion.places());
            self.warning.stand_down();
            cx.run(Command::TakeHelp(Help::Hint));
        }
        for caller in self.callers.drain(..) {
            caller.give_hint(&opinion, &reason);
        }
    }

    fn fail(&mut self, error: Error, cx: &mut Context<Game>) {
        for caller in self.callers.drain(..) {
            caller.refuse(&cx.words().explain(error.clone()));
        }
        self.warning.has_failed = true;
        self.stop_autoplay(cx);
        self.close();
        complain(error, cx);
    }

    /// Whether the move is a blunder that the player must make twice.
    pub fn holds(&mut self, direction: Direction, cx: &mut Context<Game>) -> bool {
        let Some(opinion) = self.warning.against(direction) else {
            return false;
        };
        let Some((why, reason)) = opinion.blame(direction) else {
            return false;
        };
        let (bar, warning) = (
            self.bar.get_or_insert_with(|| Bar::new(&cx.shell)),
            Text::BlunderWarning.with(why),
        );
        // Opening the bar would move the direction buttons under the player's finger.
        if bar.is_open() {
            bar.say(warning);
        } else {
            cx.notices.add(Notice::new(warning));
        }
        bar.marks.show(&opinion.advice, &reason.places);
        cx.run(Command::TakeHelp(Help::Warning));
        true
    }

    pub fn autoplay(&mut self, cx: &mut Context<Game>) {
        let mut listeners = Listeners::new(&cx.shell);
        let stop = cx.callback(|view, key: KeyboardEvent, cx| {
            // The bar's own buttons must stay usable by keyboard.
            let is_in_bar = Node::target_within(&key, ".coach").is_some();
            if !(is_in_bar && matches!(key.key().as_str(), " " | "Enter" | "Tab" | "Shift")) {
                view.coach.stop_autoplay(cx);
            }
        });
        listeners.add(&cx.shell.window(), "keydown", stop);
        let stop = cx.callback(|view, tap: web_sys::Event, cx| {
            if Node::target_within(&tap, ".coach").is_none() {
                view.coach.stop_autoplay(cx);
            }
        });
        listeners.add(&cx.shell.window(), "pointerup", stop);
        let wake = cx.callback(|view, (), cx| {
            view.coach.asking = Some(ask(cx, Question::advise, Self::make_move))
        });
        self.autoplay = Some(Autoplay {
            next_move: Timer::new(&cx.shell, move || wake(())),
            has_moved: false,
            _listeners: listeners,
        });
        for caller in self.callers.drain(..) {
            caller.refuse(&cx.words().say(Text::Autoplaying));
        }
        let bar = self.open_bar(cx);
        bar.root.flag("data-autoplay", true);
        bar.label(Button::Autoplay.into(), Text::Stop);
        bar.root.find("[data-action=autoplay]").focus_soon();
        self.show_status();
        self.asking = Some(ask(cx, Question::advise, Self::make_move));
    }

    fn make_move(&mut self, thought: Thought, cx: &mut Context<Game>) {
        match (
            read::<Advice>(thought).map(|advice| advice.best),
            &mut self.autoplay,
        ) {
            (Ok(Some(best)), Some(autoplay)) => {
                cx.notices.withdraw(Text::CoachFailed);
                cx.run(Command::TakeHelp(Help::Autoplay));
                autoplay.has_moved = cx.play(Action::Move(best));
                self.warning.forget_position();
                // Browsers stretch a chain of zero timeouts to 4 ms each.
                match PACES[self.pace] {
                    (_, 0) => self.asking = Some(ask(cx, Question::advise, Self::make_move)),
                    (_, wait) => autoplay.next_move.start(wait),
                }
            }
            (Ok(_), _) => {
                self.stop_autoplay(cx);
            }
            (Err(error), _) => self.fail(error, cx),
        }
    }

    /// Returns whether it was playing.
    pub fn stop_autoplay(&mut self, cx: &mut Context<Game>) -> bool {
        let (Some(_), Some(bar)) = (self.autoplay.take(), &self.bar) else {
            return false;
        };
        bar.label(Button::Autoplay.into(), Text::Autoplay);
        self.asking = None;
        self.show_status();
        self.warning.look(cx);
        true
    }

    pub fn change_pace(&mut self, cx: &Context<Game>) {
        self.pace = (self.pace + 1) % PACES.len();
        let (name, _) = PACES[self.pace];
        self.open_bar(cx).label(Button::Pace.into(), name);
    }
}
