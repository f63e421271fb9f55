//! What is kept of the player's learning: their mistakes, as cards to practise, and each reviewed game's accuracy.
//!
//! **Stable:** `docs/formats.md` has the layout.

use super::formats::record;
use super::review::Review;
use super::{Board, Fours, Game};
use crate::session::{Command, Saved, Session};
use crate::{Seed, rng};

const CARD: &str = "card:";
const ACCURACY: &str = "accuracy:";
const PRACTISED: &str = "practised";

const MOST_CARDS: usize = 50;
const MOST_ACCURACIES: usize = 100;
/// A shorter game says little of how well it was played.
const LEAST_MOVES: usize = 20;

const HOUR: u64 = 60 * 60 * 1000;
/// The wait after each right answer in a row. After the last, the card is solved. Each is a little under whole
/// days, so that practising earlier in the day misses nothing.
const WAITS: [u64; 3] = [20 * HOUR, 68 * HOUR, 164 * HOUR];

pub const DAILY_POSITIONS: usize = 5;
const OWN_POSITIONS: usize = 2;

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

    fn entry(&self) -> (String, Option<String>) {
        (
            self.name(),
            Some(format!("{}|{}", self.due, self.right_answers)),
        )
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
        Command::Study(vec![next.map_or((self.name(), None), |next| next.entry())])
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
    for card in session.studies(CARD).into_iter().filter_map(read) {
        let place =
            cards.partition_point(|other| (other.due, other.name()) < (card.due, card.name()));
        cards.insert(place, card);
    }
    cards
}

pub enum Exercise {
    /// The coach finds it from this seed, which is the same for everyone.
    Common(u64),
    Own(Box<Card>),
}

/// Three common positions, and then two of the player's own as far as any are due.
pub fn todays_practice(session: &Session<Game>) -> Vec<Exercise> {
    let clock = &session.platform().clock;
    let own: Vec<Card> = cards(session)
        .into_iter()
        .filter(|card| card.due <= clock.now())
        .take(OWN_POSITIONS)
        .collect();
    let seed =
        |index| rng::hash(format!("practice-{}-{index}", clock.day(clock.now(), 0).0).as_bytes());
    (0..DAILY_POSITIONS - own.len())
        .map(|index| Exercise::Common(seed(index)))
        .chain(own.into_iter().map(Box::new).map(Exercise::Own))
        .collect()
}

pub fn finish_practice(session: &Session<Game>) -> Command<Game> {
    let clock = &session.platform().clock;
    Command::Study(vec![(PRACTISED.into(), Some(clock.day(clock.now(), 0).0))])
}

pub fn has_practised_today(session: &Session<Game>) -> bool {
    let clock = &session.platform().clock;
    session
        .studies(PRACTISED)
        .iter()
        .any(|(_, day)| *day == clock.day(clock.now(), 0).0)
}

/// The accuracy, in thousandths, of each reviewed game that is still stored, oldest first.
pub fn accuracies(session: &Session<Game>) -> Vec<(u64, u64)> {
    let stored = session.studies(ACCURACY);
    let accuracy_of = |id: u64| Some(reviewed(&stored, id)?.0);
    session
        .history()
        .iter()
        .rev()
        .filter_map(|game| Some((game.meta.id, accuracy_of(game.meta.id)?)))
        .collect()
}

/// That game's accuracy, and how many of its moves were reviewed.
fn reviewed(stored: &[(String, String)], id: u64) -> Option<(u64, usize)> {
    let (accuracy, moves) = stored
        .iter()
        .find(|(name, _)| name.parse() == Ok(id))?
        .1
        .split_once('|')?;
    accuracy.parse().ok().zip(moves.parse().ok())
}

pub fn position(board: Board, fours: Fours) -> Option<Game> {
    Game::from_board(board, fours, Seed(0)).ok()
}

/// Keeps what a finished review has found, if the game was the player's own. The oldest entries make room.
pub fn keep(subject: &Saved<Game>, review: &mut Review, session: &Session<Game>) -> Command<Game> {
    let is_own = subject.standing().score_category.is_some() && review.length() >= LEAST_MOVES;
    let Some(report) = review.report.clone().filter(|_| is_own) else {
        return Command::Study(Vec::new());
    };
    let (id, now, mut changes) = (subject.meta.id, session.platform().clock.now(), Vec::new());

    let mut kept: Vec<u64> = accuracies(session)
        .into_iter()
        .map(|(id, _)| id)
        .rev()
        .collect();
    let already_reviewed = reviewed(&session.studies(ACCURACY), id).map_or(0, |(_, moves)| moves);
    kept.retain(|&other| other != id);
    kept.truncate(MOST_ACCURACIES - 1);
    let is_dropped = |name: &String| {
        name.parse()
            .is_ok_and(|other| other != id && !kept.contains(&other))
    };
    let dropped = session
        .studies(ACCURACY)
        .into_iter()
        .map(|(name, _)| name)
        .filter(is_dropped);
    changes.extend(dropped.map(|name| (format!("{ACCURACY}{name}"), None)));
    changes.push((
        format!("{ACCURACY}{id}"),
        report
            .accuracy
            .map(|accuracy| format!("{}|{}", (1000.0 * accuracy).round() as u64, review.length())),
    ));

    // A second review must not bring back the cards that have been solved since.
    let (old, fours) = (cards(session), subject.game.rules().fours);
    let positions = report
        .puzzles
        .iter()
        .filter(|&&index| index >= already_reviewed)
        .filter_map(|&index| position(review.board_before(index), fours));
    let is_new = |position: &Game| old.iter().all(|card| card.position != *position);
    let new: Vec<Card> = positions
        .filter(is_new)
        .map(|position| Card {
            position,
            due: now,
            right_answers: 0,
        })
        .collect();
    changes.extend(
        old.iter()
            .take((old.len() + new.len()).saturating_sub(MOST_CARDS))
            .map(|card| (card.name(), None)),
    );
    changes.extend(new.iter().map(Card::entry));
    Command::Study(changes)
}
