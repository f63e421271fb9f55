//! From what a judge finds to each move's loss, which decides its grade.

use super::judges::Weighing;
use crate::Assessment;
use tilecade::Direction;
use tilecade::g2048::Board;

/// A risk of failing that is too slight to blame anyone for. It keeps every mistake large enough to see in whole
/// percents.
const SLIGHT_RISK: f32 = 0.003;

/// Where the goal is a long shot, no move costs many points. So the share of the chance that it loses counts too.
const WEIGHT_OF_A_SHARE: f32 = 0.3;

/// Whether that move makes the goal.
pub fn makes(board: &Board, direction: Direction, goal: u64) -> bool {
    let slid = board.after_slide(direction);
    slid.is_some_and(|slid| slid.values().any(|value| value >= goal))
}

/// `winners` are the moves that make the goal, which nothing can be held against.
pub fn assess(
    weighing: &Weighing,
    best: Option<Direction>,
    winners: [bool; 4],
) -> [Option<Assessment>; 4] {
    let assess_one = |way: usize| {
        let chance = weighing.chances.and_then(|chances| chances[way]);
        let worths = weighing.shares.or(weighing.chances)?;
        let worth = worths[way]?;
        let of_best = worths[best? as usize]?;
        let share_lost = if worth < of_best {
            1.0 - worth / of_best
        } else {
            0.0
        };
        let loss = match weighing.shares {
            _ if winners[way] => 0.0,
            Some(_) => share_lost,
            None => (peril(worth) - peril(of_best)).max(WEIGHT_OF_A_SHARE * share_lost),
        };
        Some(Assessment { loss, chance })
    };
    std::array::from_fn(assess_one)
}

/// A point of chance counts for more near certainty. From 99% to 96% is four times the risk, and a player who is
/// weaker than the coach will feel that.
fn peril(chance: f32) -> f32 {
    (1.0 - chance + SLIGHT_RISK).sqrt()
}
