//! A sprint's clock, its splits, and the cover that hides the tiles in a pause.
//!
//! While it runs, the clock is reels of digits that CSS turns, which takes no script and no layout.

use super::{ModeView, Piece};
use crate::g2048::milestone::milestone;
use crate::g2048::modes::sprint::{self, Split};
use crate::session::input::Input;
use crate::session::{Command, Event, Game as _, Session, Verdict, figure};
use crate::web::context::Context;
use crate::web::dom::Node;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::Effect;
use tilecade_words::{Phrase, Text, Value};
use wasm_bindgen::JsValue;

/// The reels have two digits for the minutes. After that, the time is written at each move.
const LONGEST_ON_REELS: u64 = 100 * 60 * 1000;

pub struct Clock {
    face: Piece,
    cover: Option<Piece>,
    /// Those of the best run before this one.
    splits_to_beat: Vec<Split>,
    time_to_beat: Option<u64>,
    /// The game's own count of the time, and whether the clock was running, as last drawn.
    drawn: Option<(Option<u64>, bool)>,
}

impl Clock {
    pub fn new(cx: &Context<Game>) -> Self {
        let best = cx
            .session()
            .best_run_of(cx.game().variant())
            .filter(|_| !cx.session().holds_best());
        let clock = Self {
            face: Piece::new("sprint", ".strip", cx),
            cover: None,
            splits_to_beat: best
                .as_ref()
                .map_or_else(Vec::new, |best| sprint::splits(&best.game)),
            time_to_beat: best.and_then(|best| best.game.time()),
            drawn: None,
        };
        clock.draw_splits(cx);
        clock
    }

    fn draw_splits(&self, cx: &Context<Game>) {
        let (list, splits) = (self.face.find(".splits"), sprint::splits(cx.game()));
        self.face.find("[data-fill=goal]").show(splits.is_empty());
        list.set_text("");
        // Newest first, so that the oldest go where there is no room.
        for &Split { tile, time } in splits.iter().rev() {
            let item = list.add(Node::create("li"));
            item.add(Node::create("b"))
                .set_text(&tile.value().to_string());
            item.add(Node::create("span")).set_text(&figure::time(time));
            if let Some(best) = self.splits_to_beat.iter().find(|best| best.tile == tile) {
                item.add(Node::create("small"))
                    .set_text(&cx.words().say(lead(time, best.time)));
                item.flag("data-ahead", time <= best.time);
            }
        }
    }
}

fn lead(time: u64, best: u64) -> Phrase {
    if time <= best {
        Text::Ahead
    } else {
        Text::Behind
    }
    .with(Value::Plain(figure::gap(time, best)))
}

impl ModeView for Clock {
    fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        let is_paused = cx.session().is_paused();
        match input {
            Input::Restart => cx.run(Command::Restart),
            // Nobody should move, or be read the board, before they can see it.
            _ if is_paused && input.is_for_the_board() => cx.run(Command::Unpause),
            Input::Pause => {
                cx.run(Command::Pause);
                cx.announce(
                    cx.session()
                        .is_paused()
                        .then(|| Text::Paused.into())
                        .into_iter()
                        .collect(),
                );
            }
            _ => return false,
        }
        true
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            Event::Played(_, Effect::Moved(diff))
                if milestone(diff, cx.game().board()).is_some() =>
            {
                self.draw_splits(cx)
            }
            Event::SyncedFromTab(_) => self.draw_splits(cx),
            _ => {}
        }
    }

    fn draw(&mut self, cx: &Context<Game>) {
        let (session, is_under_way) = (
            cx.session(),
            cx.session().saved().progress().is_on_the_clock(),
        );
        let (time, is_running) = (
            session.time().unwrap_or(0),
            is_under_way && !session.is_paused(),
        );
        if self.drawn.replace((cx.game().time(), is_running)) == self.drawn && is_running {
            return;
        }
        if session.is_paused() != self.cover.is_some() {
            self.cover = session
                .is_paused()
                .then(|| Piece::new("pause", ".stage > .field", cx));
        }
        let task = if cx.game().moves() == 0 {
            Text::SprintTask
        } else {
            Text::PuzzleTask
        };
        let goal = Value::plain(
            cx.game()
                .mode_config()
                .goal()
                .map_or(0, |goal| goal.value()),
        );
        self.face
            .find("[data-fill=goal]")
            .update_text(&cx.words().say(task.with(goal)));
        let (toggle, reels) = (self.face.find(".toggle"), self.face.find(".reels"));
        toggle.flag("data-playing", !session.is_paused());
        toggle.update("aria-disabled", &(!is_under_way).to_string());
        toggle.update("aria-pressed", &session.is_paused().to_string());
        self.face
            .find("[role=timer]")
            .update_text(&figure::time(time));
        reels.show(is_running && time < LONGEST_ON_REELS);
        if is_running {
            reels.set_style("--elapsed", &format!("{time}ms"));
            reels.replay_animation();
        }
    }

    fn verdict(&self, cx: &Context<Game>) -> Option<Verdict> {
        let (goal, time) = (
            cx.game().mode_config().goal()?,
            cx.game().progress().finish()?,
        );
        let cause = self.time_to_beat.map_or(Text::SprintAgain.into(), |best| {
            Text::OfYourBest.with(lead(time, best))
        });
        Some(Verdict {
            headline: Text::MadeGoal.with(Value::plain(goal.value())),
            cause,
            is_triumph: true,
        })
    }

    fn state(&self, session: &Session<Game>) -> Option<(&'static str, JsValue)> {
        Some(("time", (session.time()? as f64).into()))
    }
}
