//! The judge of 4×4 boards.

use super::chances::{Calibration, Risk};
use super::danger::{self, Danger};
use super::pace::{self, Haste, LAST_STRETCH};
use super::{Judge, Task, Weighing, about_as_safe};
use crate::searching::bitboard::{Bitboard, Target};
use crate::searching::layouts::{FourByFour, Pace};
use crate::searching::network::Network;
use crate::searching::search::{DOOMED, Effort, Space, Values, best_of, search, search_among};
use tilecade::g2048::Fours;

/// Tiles that add up to less than this need less foresight, to last or to be joined.
const LATE_SUM: u32 = 6_144;

/// A move that has this much more risk than the best, and three times as much, is soon left out of a search.
const CLEARLY_WORSE: f32 = 0.004;

pub struct FourByFourJudge {
    danger: Network<FourByFour>,
    pace: Network<Pace>,
    /// The danger again, for the boards of players who slip. With many fours, the first network has seen enough of them.
    recovery: Option<Network<FourByFour>>,
}

impl FourByFourJudge {
    pub fn read(mut file: &[u8]) -> Option<Self> {
        let danger = danger::read_network(&mut file)?;
        let pace = pace::read_network(&mut file)?;
        let recovery = match file {
            [] => None,
            _ => Some(danger.with_changes(&mut file)?),
        };
        Some(Self {
            danger,
            pace,
            recovery,
        })
    }

    /// The one that the chances follow from.
    pub fn network_of_risk(&self) -> &Network<FourByFour> {
        self.recovery.as_ref().unwrap_or(&self.danger)
    }

    fn danger_before(&self, target: Option<Target>, fours: Fours) -> Danger<'_> {
        Danger {
            network: &self.danger,
            fours,
            target,
        }
    }
}

/// With less effort early in the game.
fn search_in(space: &impl Space<Board = Bitboard>, task: &mut Task) -> Values {
    let root = Bitboard::of(task.board);
    let Effort(mut budget) = task.effort;
    if root.sum_of_tiles() < LATE_SUM {
        budget /= 6;
    }
    search(space, task.memo, root, task.fours, Effort(budget))
}

impl Judge for FourByFourJudge {
    fn values(&self, task: &mut Task) -> Values {
        search_in(&self.danger_before(None, task.fours), task)
    }

    fn weigh(&self, task: &mut Task, goal: u64) -> Weighing {
        let root = Bitboard::of(task.board);
        let sum = root.sum_of_tiles();
        let is_near = u64::from(sum + LAST_STRETCH) >= goal;
        let target = is_near.then(|| Target::new(goal, root));
        let danger = self.danger_before(target, task.fours);
        let risk = Risk {
            danger: Danger {
                network: self.network_of_risk(),
                ..danger
            },
            calibration: Calibration::of(task.fours),
            sum,
            goal,
        };
        let mut values = search(&risk, task.memo, root, task.fours, task.effort);

        let chances_soon = values.map(|value| value.map(|value| 1.0 + value));
        let contenders = about_as_safe(chances_soon)
            .into_iter()
            .filter(|&is_safe| is_safe);
        let mut ranking = values;
        if let Some(target) = target
            && contenders.count() > 1
        {
            let haste = Haste {
                danger,
                network: &self.pace,
                target,
            };
            ranking = search_in(&haste, task);
        }
        let mut weighing = Weighing::of_chances(chances_soon, ranking);

        if !task.needs_only_the_best {
            look_again_at_bad_moves(&mut values, &risk, task);
        }
        let onward = risk.calibration.chance_onward(sum, goal);
        let chance = |value: f32| match 1.0 + value {
            ..DOOMED => 0.0,
            soon => soon * onward,
        };
        weighing.chances = Some(values.map(|value| value.map(chance)));
        weighing
    }

    fn weigh_in_time(&self, task: &mut Task, goal: u64, moves: usize) -> Weighing {
        let chances = self.weigh(task, goal).chances.unwrap_or_default();
        let slides = self.danger.slides.of(Bitboard::of(task.board));
        let chances = std::array::from_fn(|way| {
            let in_time =
                pace::chance_in_time(&self.pace, slides[way]?, task.fours, goal, moves - 1);
            Some(chances[way]? * in_time)
        });
        Weighing::of_chances(chances, chances)
    }
}

/// A glance shows that a move is bad, but its chance is shown too, and that takes a search.
fn look_again_at_bad_moves(values: &mut Values, risk: &Risk, task: &mut Task) {
    let root = Bitboard::of(task.board);
    // Late in a game nearly every position has such moves, and a review must still be quick.
    let Effort(budget) = task.effort;
    let is_late = root.sum_of_tiles() >= LATE_SUM;
    let effort = Effort(if is_late { budget / 6 } else { budget });
    let best = best_of(*values).map_or(0.0, |(_, best)| best);
    for (way, value) in values.iter_mut().enumerate() {
        if value.is_some_and(|value| best - value > CLEARLY_WORSE.max(-2.0 * best)) {
            let mut only = [None; 4];
            only[way] = risk.danger.network.slides.of(root)[way];
            let found = search_among(only, risk, task.memo, root, task.fours, effort);
            *value = found[way].map(|found| found.min(best));
        }
    }
}
