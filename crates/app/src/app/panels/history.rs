//! My games: the list of past games, and what can be done with each.

use super::message::HistoryMessage;
use super::panel::Panel;
use super::rules;
use super::statistics::{self, FirstTile, Totals};
use crate::app::context::Context;
use crate::app::effect::{Effect, Focus};
use crate::app::frame::describe_origin;
use crate::app::playable::Playable;
use crate::session::daily::DAILY_CATEGORY;
use crate::session::options::Variant;
use crate::session::{
    Command, Event, Failure, Help, Origin, Saved, ScoreCategory, Session, Stop, Summary, figure,
};
use tilecade_words::{Error, Text, Value};

/// The list starts short, so that the statistics under it are near.
const FIRST_ROWS: usize = 4;
const MORE_ROWS: usize = 20;

/// It lasts for as long as the panel is open, in front or behind.
pub struct History {
    /// Every game, newest first. It is `None` until the database has answered.
    games: Option<Vec<Summary>>,
    /// The name of the category that the player would like listed.
    category: String,
    rows: usize,
    /// How many games had been deleted when the panel opened. Undo brings back the rest.
    deleted_before: usize,
    /// A game that has been asked for, and may still be being read.
    wanted: Option<(u64, Purpose)>,
}

#[derive(Clone, Copy)]
enum Purpose {
    Replay,
    Share,
}

pub struct HistoryScreen {
    /// The name and the description of each category that has a game.
    pub categories: Vec<(String, Value)>,
    /// The name of the one that is listed.
    pub category: String,
    pub rows: Vec<Row>,
    pub has_more: bool,
    /// How many games Undo would bring back.
    pub deleted: usize,
    pub first_tiles: Vec<FirstTile>,
    pub totals: Vec<Totals>,
    /// There are none yet, and a finished game would give some.
    pub awaits_totals: bool,
}

pub struct Row {
    pub id: u64,
    pub top_tile: Option<u64>,
    /// The score, or the time.
    pub result: Value,
    pub details: Value,
    pub may_continue: bool,
    pub may_delete: bool,
}

impl History {
    pub(super) fn new<G: Playable>(session: &Session<G>) -> Self {
        Self {
            games: session.history_by_category().ok(),
            category: match session.saved().meta.origin {
                Origin::DailyPuzzle(_) => DAILY_CATEGORY.into(),
                _ => session.game().variant().category(),
            },
            rows: FIRST_ROWS,
            deleted_before: session.deletions(),
            wanted: None,
        }
    }

    pub(super) fn update<G: Playable>(
        &mut self,
        message: HistoryMessage,
        cx: &mut Context<G>,
    ) -> Result<(), Error> {
        match message {
            HistoryMessage::Filter(category) => {
                self.category = category;
                self.rows = FIRST_ROWS;
            }
            HistoryMessage::More => {
                // The button may go, and the new rows are what the player asked for.
                cx.emit(Effect::Focus(Focus::HistoryRow(self.rows)));
                self.rows += MORE_ROWS;
            }
            HistoryMessage::Continue(id) => cx.try_run(Command::Resume(id))?,
            HistoryMessage::Replay(id) => self.wanted = Some((id, Purpose::Replay)),
            HistoryMessage::Share(id) => self.wanted = Some((id, Purpose::Share)),
            HistoryMessage::Delete(id) => cx.try_run(Command::Delete(id))?,
            HistoryMessage::Undelete => cx.try_run(Command::UndeleteSince(self.deleted_before))?,
        }
        Ok(())
    }

    pub(super) fn follow<G: Playable>(&mut self, event: &Event<G>, cx: &mut Context<G>) {
        match event {
            Event::Deleted => cx.emit(Effect::Focus(Focus::Undelete)),
            Event::Refreshed | Event::Undeleted => {}
            _ => return,
        }
        self.games = cx.session().history_by_category().ok();
        // A full database refuses even a deletion.
        let is_full = cx.session().platform().store.failure() == Some(Failure::Full);
        if is_full && self.deleted(cx.session()) > 0 {
            cx.panels.report_error(Text::StorageFull);
        }
    }

    /// Opens the game that was asked for, once it has been read. Returns it if it is to be replayed.
    pub(super) fn open_wanted<G: Playable>(&mut self, cx: &mut Context<G>) -> Option<Saved<G>> {
        let (id, purpose) = self.wanted.take()?;
        if !matches!(cx.panels.front(), Some(Panel::History)) {
            return None;
        }
        match (cx.session().find(id), purpose) {
            (Ok(saved), Purpose::Replay) => return Some(saved),
            (Ok(saved), Purpose::Share) => cx.open(Panel::sharing(&saved, cx.session())),
            (Err(Stop::Refused(error)), _) => cx.panels.report_error(error),
            (Err(Stop::Unread), _) => self.wanted = Some((id, purpose)),
        }
        None
    }

    fn deleted<G: Playable>(&self, session: &Session<G>) -> usize {
        session.deletions().saturating_sub(self.deleted_before)
    }

    /// Gives `None` until the database has answered.
    pub(super) fn screen<G: Playable>(&self, session: &Session<G>) -> Option<HistoryScreen> {
        let all = self.games.as_ref()?;
        let mut categories: Vec<(String, Value)> = Vec::new();
        let mut category = all.first().map_or("", |game| &game.rules);
        for game in all {
            if !categories.iter().any(|(name, _)| *name == game.rules) {
                let description = match game.rules.as_str() {
                    DAILY_CATEGORY => Text::PanelDaily.into(),
                    name => rules::describe::<G::Variant>(name),
                };
                categories.push((game.rules.clone(), description));
            }
            if game.rules == self.category {
                category = &self.category;
            }
        }
        let mut games = all.clone();
        games.retain(|game| game.rules == category);
        let mut totals = Vec::new();
        for score_category in [ScoreCategory::Unaided, ScoreCategory::Assisted] {
            totals.extend(statistics::totals::<G>(&games, score_category));
        }
        let listed = games.iter().take(self.rows);
        Some(HistoryScreen {
            categories,
            category: category.into(),
            rows: listed.map(|game| row(game, session)).collect(),
            has_more: games.len() > self.rows,
            deleted: self.deleted(session),
            first_tiles: statistics::first_tiles(session, category),
            awaits_totals: totals.is_empty() && category != DAILY_CATEGORY,
            totals,
        })
    }
}

fn row<G: Playable>(game: &Summary, session: &Session<G>) -> Row {
    let meta = &game.meta;
    let result = match game.progress().finish() {
        Some(time) => Value::Plain(figure::time(time)),
        None => Text::Points.with(Value::Count(game.score)).into(),
    };
    // A rematch's caption says what to do, which a list need not.
    let origin = match &meta.origin {
        Origin::Rematch => Text::Rematch.into(),
        origin => describe_origin(origin),
    };
    let mut details = vec![Value::Date(meta.started), G::extent(game).into(), origin];
    if game.assisted {
        details.push(describe_help(&meta.help));
    }
    if game.over
        && let Some(placing) = meta.origin.rival().and_then(|rival| rival.placing.text())
    {
        details.push(placing.into());
    }
    Row {
        id: meta.id,
        top_tile: G::PEAKS_ARE_TILES.then_some(game.peak),
        result,
        details: Value::Joined(" · ", details),
        may_continue: !game.over,
        may_delete: meta.id != session.saved().meta.id,
    }
}

fn describe_help(help: &[Help]) -> Value {
    if help.is_empty() {
        return Text::Assisted.into();
    }
    let name = |help: &Help| match help {
        Help::Undo => Value::from(Text::Undo),
        Help::Hint => Value::from(Text::Hint),
        Help::Autoplay => Value::from(Text::Autoplay),
        Help::Warning => Value::from(Text::HelpWarning),
    };
    let names = Value::List(help.iter().map(name).collect());
    Text::AssistedBy.with(names).into()
}
