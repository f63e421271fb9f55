//! Sums up a reviewed game, or one stage of it.

use crate::Grade;
use crate::reason::Principle;
use crate::review::{Choice, Graded, Report};
use strum::VariantArray;

const MOST_LESSONS: usize = 5;
/// Mistakes closer together than this are one incident.
const INCIDENT_MOVES: usize = 10;

/// A move that loses this much gets half credit.
const HALF_CREDIT_LOSS: f32 = 0.02;

/// The accuracy, the lessons, and how much was down to choices.
pub fn report(moves: &[Graded]) -> Report {
    let mut lessons = lessons(moves);
    let turning_point = lessons.first().map(|lesson| lesson.index);
    lessons.sort_by_key(|lesson| lesson.index);
    let has_one_answer = |lesson: &&Graded| lesson.choice == Choice::OneAnswer;
    let count = |grade: Grade| {
        let graded_so = moves.iter().filter(|it| it.assessment.grade() == grade);
        graded_so.count()
    };
    Report {
        accuracy: accuracy(moves),
        mistakes: count(Grade::Mistake),
        blunders: count(Grade::Blunder),
        puzzles: lessons
            .iter()
            .filter(has_one_answer)
            .map(|it| it.index)
            .collect(),
        lessons: lessons.iter().map(|lesson| lesson.index).collect(),
        turning_point,
        share_of_choices: share_of_choices(moves),
        habit: habit(moves),
    }
}

/// Only the moves that could have gone wrong count, or any long game would look all but perfect.
fn accuracy(moves: &[Graded]) -> f32 {
    let mut credit = 0.0;
    let mut tests = 0.0;
    for graded in moves.iter().filter(|it| it.choice != Choice::Harmless) {
        credit += HALF_CREDIT_LOSS / (HALF_CREDIT_LOSS + graded.assessment.loss);
        tests += 1.0;
    }
    let mean = if tests > 0.0 { credit / tests } else { 1.0 };
    // However long the game, one with a mistake must not round to perfect.
    let has_mistake = moves.iter().any(|graded| graded.assessment.is_blamed());
    if has_mistake { mean.min(0.99) } else { mean }
}

/// If the last stage was lost, all of its first chance has gone: by what its moves gave up, and for the rest by the new
/// tiles.
fn share_of_choices(moves: &[Graded]) -> Option<f32> {
    let moves = moves
        .chunk_by(|one, next| one.goal == next.goal)
        .next_back()?;
    if !moves.iter().any(|graded| graded.assessment.is_blamed()) {
        return None;
    }
    let mut given_up = 0.0;
    for graded in moves {
        given_up += graded.chance? - graded.assessment.chance?;
    }
    Some((given_up / moves.first()?.chance?).clamp(0.0, 1.0))
}

/// A mistake matters less in a game that was all but lost already.
fn weight(graded: &Graded) -> f32 {
    graded.assessment.loss * (0.1 + graded.chance.unwrap_or(1.0))
}

/// The one that matters most is first. A mistake from which the game never recovered comes before any that it did.
fn lessons(moves: &[Graded]) -> Vec<Graded> {
    let mut blamed = Vec::new();
    let mut best_later_chance: f32 = 0.0;
    for graded in moves.iter().rev() {
        if graded.assessment.is_blamed() {
            let half_way_back = graded
                .chance
                .map(|it| it * (1.0 - graded.assessment.loss / 2.0));
            let is_lasting = half_way_back.is_some_and(|chance| best_later_chance < chance);
            blamed.push((is_lasting, *graded));
        }
        best_later_chance = best_later_chance.max(graded.chance.unwrap_or(0.0));
    }
    blamed.sort_by(|(a_lasts, a), (b_lasts, b)| {
        b_lasts.cmp(a_lasts).then(weight(b).total_cmp(&weight(a)))
    });
    let mut lessons: Vec<Graded> = Vec::new();
    for (_, graded) in blamed {
        let is_apart = |lesson: &Graded| lesson.index.abs_diff(graded.index) >= INCIDENT_MOVES;
        if lessons.len() < MOST_LESSONS && lessons.iter().all(is_apart) {
            lessons.push(graded);
        }
    }
    lessons
}

/// The principle that was broken most often. One that has a name teaches more than the outlook does. Nearly every game
/// ends in a costly blunder of room, so cost is no guide, and room loses a tie.
fn habit(moves: &[Graded]) -> Option<Principle> {
    let breaches = |principle: Principle| {
        let of_it = moves.iter().filter(|it| it.principle == Some(principle));
        of_it.count()
    };
    let all = Principle::VARIANTS.iter().copied();
    let broken = all.filter(|&principle| breaches(principle) > 0);
    broken.max_by_key(|&it| {
        (
            it != Principle::Outlook,
            breaches(it),
            it != Principle::Room,
        )
    })
}
