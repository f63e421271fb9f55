//! A sprint's clock, its pauses, and its times at each new top tile.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::g2048::message::Input2048;
use crate::g2048::milestone::milestone;
use crate::session::{Command, Game as _, Session, Verdict, figure};
use tilecade::g2048::{Game, Tile};
use tilecade_words::{Phrase, Text, Value};

/// A new top tile from 128, and the milliseconds at which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub tile: Tile,
    pub time: u64,
}

/// The splits up to the game's current move.
pub fn splits(game: &Game) -> Vec<Split> {
    let mut replay = game.clone();
    let mut splits = Vec::new();
    replay.seek(0);
    for &time in game.times().iter().take(game.moves()) {
        if let Some(diff) = replay.redo()
            && let Some(cell) = milestone(&diff, replay.board())
            && let Some(tile) = replay.board().get(cell)
        {
            splits.push(Split { tile, time });
        }
    }
    splits
}

pub struct Sprint {
    splits: Vec<Split>,
    /// Those of the best run before this one.
    splits_to_beat: Vec<Split>,
    time_to_beat: Option<u64>,
}

pub struct SprintScreen {
    /// In milliseconds, up to this moment.
    pub time: u64,
    /// The same, up to the last move or pause. The clock need not be set again until this changes.
    pub counted_time: u64,
    pub is_under_way: bool,
    pub is_paused: bool,
    pub task: Value,
    /// Newest first, so that the oldest go where there is no room.
    pub splits: Vec<SplitScreen>,
}

#[derive(PartialEq)]
pub struct SplitScreen {
    pub split: Split,
    /// How it compares with the best run's.
    pub lead: Value,
    pub is_ahead: bool,
}

impl Sprint {
    /// Gives `None` unless the game on the screen is one.
    pub fn of(session: &Session<Game>) -> Option<Self> {
        session.time()?;
        let mut sprint = Self {
            splits: splits(session.game()),
            splits_to_beat: Vec::new(),
            time_to_beat: None,
        };
        if !session.holds_best()
            && let Some(best) = session.best_run_of(session.game().variant())
        {
            sprint.splits_to_beat = splits(&best.game);
            sprint.time_to_beat = best.game.time();
        }
        Some(sprint)
    }

    /// Call when the game may have another top tile.
    pub fn count_splits(&mut self, game: &Game) {
        self.splits = splits(game);
    }

    /// Returns whether it took the input.
    pub fn input(&self, input: Input<Input2048>, cx: &mut Context<Game>) -> bool {
        if input == Input::Restart {
            cx.run(Command::Restart);
        } else if cx.session().is_paused() && input.is_for_the_board() {
            // Nobody should move, or be read the board, before they can see it.
            cx.run(Command::Unpause);
        } else if input == Input::Pause {
            cx.run(Command::Pause);
            if cx.session().is_paused() {
                cx.announce(vec![Text::Paused.into()]);
            }
        } else {
            return false;
        }
        true
    }

    /// What the result says, if the goal has been made.
    pub fn verdict(&self, game: &Game) -> Option<Verdict> {
        let goal = game.mode_config().goal()?;
        let time = game.progress().finish()?;
        Some(Verdict {
            headline: Text::MadeGoal.with(Value::Tile(goal.value())),
            cause: match self.time_to_beat {
                Some(best) => Text::OfYourBest.with(lead(time, best)),
                None => Text::SprintAgain.into(),
            },
            is_triumph: true,
            stars: None,
        })
    }

    pub fn screen(&self, session: &Session<Game>) -> SprintScreen {
        let game = session.game();
        let goal = game.mode_config().goal().map_or(0, Tile::value);
        SprintScreen {
            time: session.time().unwrap_or(0),
            counted_time: game.time().unwrap_or(0),
            is_under_way: session.saved().progress().is_on_the_clock(),
            is_paused: session.is_paused(),
            task: Text::PuzzleTask.with(Value::Tile(goal)).into(),
            splits: self
                .splits
                .iter()
                .rev()
                .map(|&it| self.compare(it))
                .collect(),
        }
    }

    fn compare(&self, split: Split) -> SplitScreen {
        let best = self.splits_to_beat.iter().find(|it| it.tile == split.tile);
        SplitScreen {
            split,
            lead: match best {
                Some(best) => lead(split.time, best.time).into(),
                None => Value::default(),
            },
            is_ahead: best.is_some_and(|best| split.time <= best.time),
        }
    }
}

fn lead(time: u64, best: u64) -> Phrase {
    let text = if time <= best {
        Text::Ahead
    } else {
        Text::Behind
    };
    text.with(Value::Plain(figure::gap(time, best)))
}
