//! How good a board of any size looks, without searching: a sum over its rows and columns.

use crate::Weights;

/// Above any rank that a board can reach.
const RANKS: usize = 64;

/// Up to this rank, being stuck costs just its weight.
const TYPICAL_TOP: usize = 13;

/// Disorder among smaller tiles is soon mended, so it is not judged more harshly.
const LEAST_YARDSTICK_RANK: usize = 7;

pub struct Evaluation {
    weights: Weights,
    bulk: [f32; RANKS],
    height: [f32; RANKS],
}

impl Evaluation {
    pub fn new(weights: Weights) -> Self {
        let powers = |power: f32| std::array::from_fn(|rank| (rank as f32).powf(power));
        Self {
            weights,
            bulk: powers(weights.bulk_power),
            height: powers(weights.order_power),
        }
    }

    /// A line's worth if the large tiles belong at its start, and if they belong at its end.
    /// A board is judged as the snake that suits it best: its rows run back and forth and its
    /// columns all one way, or the reverse.
    pub fn line(&self, ranks: &[u8]) -> [f32; 2] {
        let weights = &self.weights;
        let mut worth = 0.0;
        let mut rises = 0.0f32;
        let mut falls = 0.0f32;
        let mut last_tile = 0;
        for (index, &rank) in ranks.iter().enumerate() {
            let height = self.height[usize::from(rank)];
            if let Some(&next) = ranks.get(index + 1) {
                let step = self.height[usize::from(next)] - height;
                rises += step.max(0.0);
                falls -= step.min(0.0);
                if next.abs_diff(rank) <= 1 {
                    worth += weights.ladder * height.min(height + step);
                }
                if index > 0 {
                    worth -= weights.centre * height;
                }
            }
            worth -= weights.bulk * self.bulk[usize::from(rank)];
            match (rank, last_tile) {
                (0, _) => worth += weights.empty,
                (_, 0) => {}
                _ if rank == last_tile => worth += weights.pair,
                _ => worth -= weights.roughness * f32::from(rank.abs_diff(last_tile)),
            }
            if rank > 0 {
                last_tile = rank;
            }
        }
        worth -= weights.order * rises.min(falls);
        [
            worth - weights.agreement * rises,
            worth - weights.agreement * falls,
        ]
    }

    /// What it costs to wedge a tile of that rank out of order: the yardstick for a mistake.
    pub fn yardstick(&self, top: u8) -> f32 {
        (self.weights.order + self.weights.agreement)
            * self.height[usize::from(top).max(LEAST_YARDSTICK_RANK)]
    }

    /// What being stuck costs. It grows with the tiles, so that it always outweighs disorder.
    pub fn stuck(&self, top: u8) -> f32 {
        self.weights.stuck * (self.height[usize::from(top)] / self.height[TYPICAL_TOP]).max(1.0)
    }
}
