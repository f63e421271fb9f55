//! What surrounds any game: its scores, its buttons and its caption.

use super::daily::{self, DailyButton};
use super::look::Look;
use super::playable::Playable;
use super::result::ResultCard;
use crate::session::options::Variant;
use crate::session::{Event, Origin, Session, Slot, figure};
use tilecade_words::{Text, Value};

#[derive(PartialEq)]
pub struct Frame {
    /// The game on the screen is about to change.
    pub is_busy: bool,
    pub score: u64,
    /// The best score, or the best time.
    pub best: String,
    /// A race, a puzzle and a shared game have no best to show.
    pub has_best: bool,
    pub is_assisted: bool,
    pub slot: Slot,
    pub daily: DailyButton,
    pub may_finish_race: bool,
    /// A person is playing, and not only a script.
    pub is_attended: bool,
    /// The game is someone's play, just as their link holds it.
    pub is_as_sent: bool,
    /// The line of small print beside the board.
    pub caption: Value,
    pub result: Option<ResultCard>,
}

impl Frame {
    pub(super) fn of<G: Playable>(session: &Session<G>, greeting: Greeting) -> Self {
        let shown = session.shown();
        let origin = &shown.meta.origin;
        let is_watching = session.is_watching_another();
        let is_race = origin.is_raced() || origin.is_reply();
        let is_as_sent = session.is_as_sent() && !is_watching;
        let best = if session.game().variant().is_timed() {
            session.best_time().map_or("–".into(), figure::time)
        } else {
            session.shown_best().to_string()
        };
        Self {
            is_busy: session.is_waiting(),
            score: session.game().progress().score,
            best,
            has_best: !is_race && !is_as_sent && !shown.game.is_puzzle(),
            is_assisted: shown.progress().is_assisted,
            slot: session.slot().clone(),
            daily: DailyButton::of(session),
            may_finish_race: session.saved().may_finish_race() && !is_watching,
            is_attended: false,
            is_as_sent,
            caption: caption(session, greeting),
            result: None,
        }
    }
}

/// What the caption says of the player's own game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Greeting {
    /// The game was under way when the page opened.
    Resumed,
    /// How to play, until a newcomer first scores.
    Welcome,
    Nothing,
}

impl Greeting {
    pub fn new<G: Playable>(session: &Session<G>, look: Look) -> Self {
        let progress = session.saved().progress();
        let is_under_way = progress.moves > 0 && !progress.is_over;
        // In someone's page, a line under the board would push the rest down.
        if is_under_way && look.is_fullpage && !G::SHOWS_OWN_STATUS {
            Self::Resumed
        } else if session.is_newcomer() && look.owns_page {
            Self::Welcome
        } else {
            Self::Nothing
        }
    }

    pub fn follow<G: Playable>(&mut self, event: &Event<G>, session: &Session<G>) {
        let is_over = match self {
            Self::Resumed => matches!(
                event,
                Event::Played(..) | Event::GameChanged | Event::SyncedFromTab(_)
            ),
            Self::Welcome => session.game().progress().score > 0,
            Self::Nothing => false,
        };
        if is_over {
            *self = Self::Nothing;
        }
    }
}

fn caption<G: Playable>(session: &Session<G>, greeting: Greeting) -> Value {
    let shown = session.shown();
    let is_beside = session.is_watching_another() || *session.slot() == Slot::Beside;
    match &shown.meta.origin {
        // A puzzle's own card has its name.
        Origin::Practice | Origin::Puzzle if shown.game.is_puzzle() => Value::default(),
        Origin::Daily(_) | Origin::DailyPuzzle(_) if !is_beside => daily_caption(session),
        Origin::Own if is_beside => Text::EarlierGame.into(),
        Origin::Own if greeting == Greeting::Resumed => Text::Resumed.into(),
        Origin::Own if greeting == Greeting::Welcome => G::WELCOME.into(),
        origin if G::SHOWS_OWN_STATUS => describe_origin(origin),
        origin => match shown.race_target() {
            Some(target) => Value::Joined(" · ", vec![describe_origin(origin), target.into()]),
            None => describe_origin(origin),
        },
    }
}

fn daily_caption<G: Playable>(session: &Session<G>) -> Value {
    let mut parts = Vec::new();
    if !session.game().is_puzzle() {
        parts.push(describe_origin(&session.saved().meta.origin));
    }
    parts.extend(session.daily().on_screen.as_ref().map(daily::warning));
    Value::Joined(" · ", parts)
}

pub fn describe_origin(origin: &Origin) -> Value {
    match origin {
        Origin::Own => Value::default(),
        // Before the first number, a daily game was known by its date.
        Origin::Daily(day) if day.number() < 1 => Text::PanelDaily.into(),
        Origin::Daily(day) | Origin::DailyPuzzle(day) => daily::name(*day),
        Origin::Shared => Text::SharedGame.into(),
        Origin::Imported => Text::ImportedGame.into(),
        Origin::Practice => Text::PracticeGame.into(),
        Origin::Puzzle => Text::ModePuzzle.into(),
        Origin::Race(rival) => Text::RaceWith.with(rival.opponent.text()).into(),
        Origin::Reply(_) => Text::ReplyGame.into(),
        Origin::Rematch => Text::RematchGame.into(),
    }
}
