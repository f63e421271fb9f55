//! Sums up a reviewed game.

use crate::reason::Principle;
use crate::review::{Graded, Report};

const MOST_LESSONS: usize = 5;
/// Mistakes closer together than this are one incident.
const INCIDENT_MOVES: usize = 10;

/// A move that loses this much gets half credit.
const HALF_CREDIT_LOSS: f32 = 0.02;

/// A game that lost less than this in all has nothing to apportion.
const LEAST_LOSS: f32 = 0.05;

/// The accuracy, the lessons, and what was luck.
pub fn report(moves: &[Graded]) -> Report {
    let credit: f32 = moves
        .iter()
        .map(|it| HALF_CREDIT_LOSS / (HALF_CREDIT_LOSS + it.assessment.loss))
        .sum();
    let lessons = lessons(moves);
    let by_choice: f32 = moves.iter().map(|it| it.assessment.loss).sum();
    let by_luck = (-moves.iter().map(|it| it.luck).sum::<f32>()).max(0.0);
    Report {
        accuracy: (!moves.is_empty()).then(|| credit / moves.len() as f32),
        puzzles: lessons
            .iter()
            .copied()
            .filter(|&index| moves[index].has_one_answer)
            .collect(),
        lessons,
        share_of_choices: (by_choice + by_luck >= LEAST_LOSS)
            .then(|| by_choice / (by_choice + by_luck)),
        habit: habit(moves),
    }
}

/// A mistake matters less in a game that was all but lost already.
fn weight(graded: &Graded) -> f32 {
    graded.assessment.loss * (0.1 + graded.chance)
}

fn lessons(moves: &[Graded]) -> Vec<usize> {
    let mut blamed: Vec<usize> = (0..moves.len())
        .filter(|&index| moves[index].assessment.is_blamed())
        .collect();
    blamed.sort_by(|&a, &b| weight(&moves[b]).total_cmp(&weight(&moves[a])));
    let mut lessons: Vec<usize> = Vec::new();
    for index in blamed {
        if lessons.len() < MOST_LESSONS
            && lessons
                .iter()
                .all(|lesson| lesson.abs_diff(index) >= INCIDENT_MOVES)
        {
            lessons.push(index);
        }
    }
    lessons.sort_unstable();
    lessons
}

/// The principle whose breaches cost most. One that has a name teaches more than the outlook does.
fn habit(moves: &[Graded]) -> Option<Principle> {
    let cost = |principle| {
        moves
            .iter()
            .filter(|it| it.principle == Some(principle))
            .map(weight)
            .sum::<f32>()
    };
    let mut broken: Vec<Principle> = moves.iter().filter_map(|it| it.principle).collect();
    broken.sort_by_key(|&principle| principle as u8);
    broken.dedup();
    let rank = |principle| (principle != Principle::Outlook, cost(principle));
    broken.into_iter().max_by(|&a, &b| {
        rank(a)
            .partial_cmp(&rank(b))
            .unwrap_or(std::cmp::Ordering::Equal)
    })
}
