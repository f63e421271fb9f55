//! What is kept of the player's learning: their mistakes, as cards to practise, and each reviewed game's accuracy.
//!
//! **Stable:** `docs/formats.md` has the layout.

use crate::session::{Command, GameMeta, Saved, Session, Unread};
use tilecade::Seed;
use tilecade::g2048::formats::record;
use tilecade::g2048::{Board, Fours, Game};
use tilecade_coach::review::Review;

pub(super) const KEY: &str = "study";
const CARD: &str = "study:card:";
const ACCURACY: &str = "study:accuracy:";

const MOST_CARDS: usize = 50;
const MOST_ACCURACIES: usize = 100;
/// A shorter game says little of how well it was played.
const LEAST_MOVES: usize = 20;

const HOUR: u64 = 60 * 60 * 1000;
/// The wait after each right answer in a row. After the last, the card is solved. Each is a little under whole
/// days, so that practising earlier in the day misses nothing.
const WAITS: [u64; 3] = [20 * HOUR, 68 * HOUR, 164 * HOUR];

const CARDS_A_ROUND: usize = 5;

/// One of the player's mistakes.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// A game that starts from the position.
    pub position: Game,
    due: u64,
    right_answers: usize,
}

impl Card {
    fn name(&self) -> String {
        format!("{CARD}{}", record::write(&self.position))
    }

    fn entry(&self) -> (String, String) {
        (self.name(), format!("{}|{}", self.due, self.right_answers))
    }

    /// A wrong answer starts its waits again.
    pub fn answered(&self, is_right: bool, now: u64) -> Command<Game> {
        let right_answers = if is_right {
            self.right_answers.saturating_add(1)
        } else {
            0
        };
        let next = WAITS.get(right_answers).map(|wait| Self {
            due: now + wait,
            right_answers,
            ..self.clone()
        });
        Command::Keep(vec![
            next.map_or((self.name(), String::new()), |next| next.entry()),
        ])
    }
}

/// Soonest due first.
fn cards(session: &Session<Game>) -> Vec<Card> {
    let read = |(name, value): (String, String)| {
        let (due, right_answers) = value.split_once('|')?;
        Some(Card {
            position: record::read(&name).ok()?,
            due: due.parse().ok()?,
            right_answers: right_answers.parse().ok()?,
        })
    };
    let mut cards: Vec<Card> = Vec::new();
    for card in session.kept(CARD).into_iter().filter_map(read) {
        let place =
            cards.partition_point(|other| (other.due, other.name()) < (card.due, card.name()));
        cards.insert(place, card);
    }
    cards
}

/// The cards to practise now.
pub fn due_cards(session: &Session<Game>) -> Vec<Card> {
    let now = session.platform().clock.now();
    let mut cards = cards(session);
    cards.retain(|card| card.due <= now);
    cards.truncate(CARDS_A_ROUND);
    cards
}

/// What a review of one game found.
struct Accuracy {
    id: u64,
    /// In thousandths.
    accuracy: u64,
    moves_reviewed: usize,
    /// When the game began. Format version 2 does not have it.
    started: Option<u64>,
}

fn stored_accuracies(session: &Session<Game>) -> Vec<Accuracy> {
    let read = |(id, value): (String, String)| {
        let mut fields = value.split('|');
        Some(Accuracy {
            id: id.parse().ok()?,
            accuracy: fields.next()?.parse().ok()?,
            moves_reviewed: fields.next()?.parse().ok()?,
            started: fields.next().and_then(|started| started.parse().ok()),
        })
    };
    session
        .kept(ACCURACY)
        .into_iter()
        .filter_map(read)
        .collect()
}

/// The id and the accuracy, in thousandths, of each reviewed game that is still stored, oldest first.
pub fn accuracies(session: &Session<Game>) -> Result<Vec<(u64, u64)>, Unread> {
    let stored = stored_accuracies(session);
    if stored.is_empty() {
        return Ok(Vec::new());
    }
    let oldest_first = session.history()?.into_iter().rev();
    let reviewed = oldest_first.filter_map(|game| stored.iter().find(|it| it.id == game.meta.id));
    Ok(reviewed.map(|it| (it.id, it.accuracy)).collect())
}

pub fn position(board: Board, fours: Fours) -> Option<Game> {
    Game::from_board(board, fours, Seed(0)).ok()
}

/// Keeps what a finished review has found, if the game was the player's own. The oldest entries make room.
pub fn keep(subject: &Saved<Game>, review: &mut Review, session: &Session<Game>) -> Command<Game> {
    let is_own = subject.standing().score_category.is_some();
    let report = match &review.report {
        Some(report) if is_own && review.length() >= LEAST_MOVES => report.clone(),
        _ => return Command::Keep(Vec::new()),
    };
    let GameMeta { id, started, .. } = subject.meta;
    let mut changes = Vec::new();

    let mut others = stored_accuracies(session);
    let earlier = others.iter().find(|other| other.id == id);
    let already_reviewed = earlier.map_or(0, |earlier| earlier.moves_reviewed);
    others.retain(|other| other.id != id);
    if others.len() >= MOST_ACCURACIES
        && let Some(oldest) = others.iter().min_by_key(|other| other.started)
    {
        changes.push((format!("{ACCURACY}{}", oldest.id), String::new()));
    }
    let thousandths = (1000.0 * report.accuracy).round() as u64;
    let value = format!("{thousandths}|{}|{started}", review.length());
    changes.push((format!("{ACCURACY}{id}"), value));

    let mut mistakes = Vec::new();
    for index in report.puzzles {
        // A second review must not bring back the cards that have been solved since.
        if index >= already_reviewed {
            let board = review.board_before(index);
            mistakes.extend(position(board, subject.game.rules().fours));
        }
    }
    changes.extend(add_cards(mistakes, session));
    Command::Keep(changes)
}

/// The changes that make a card of each position which has none.
fn add_cards(mut positions: Vec<Game>, session: &Session<Game>) -> Vec<(String, String)> {
    let old = cards(session);
    positions.retain(|position| old.iter().all(|card| card.position != *position));
    let too_many = (old.len() + positions.len()).saturating_sub(MOST_CARDS);
    let mut changes = Vec::new();
    for card in old.iter().take(too_many) {
        changes.push((card.name(), String::new()));
    }
    for position in positions {
        let card = Card {
            position,
            due: session.platform().clock.now(),
            right_answers: 0,
        };
        changes.push(card.entry());
    }
    changes
}
