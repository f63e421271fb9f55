//! The numbers in the evaluation.

/// What the evaluation cares about, and how much. A tile's *rank* is its exponent.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// For each empty cell.
    pub empty: f32,
    /// For each pair of equal tiles with nothing between them.
    pub pair: f32,
    /// Against each step of rank between neighbours.
    pub roughness: f32,
    /// Against every tile, by its rank to [`Self::bulk_power`], so that merging pays.
    pub bulk: f32,
    /// See [`Self::bulk`].
    pub bulk_power: f32,
    /// Against a line that rises and falls, by the ranks to [`Self::order_power`].
    pub order: f32,
    /// See [`Self::order`].
    pub order_power: f32,
    /// Against a line that runs against the snake, on the same scale.
    pub agreement: f32,
    /// Against a large tile that is not at the end of its line, on the same scale.
    pub centre: f32,
    /// For neighbours at most one rank apart, which can merge in turn, on the same scale. Too much
    /// of this, and the coach hoards tiles rather than merging them.
    pub ladder: f32,
    /// Against being stuck.
    pub stuck: f32,
}

impl Weights {
    /// Found by self-play, and rounded. `cargo xtask bench tune` looks for better ones.
    pub const TUNED: Self = Self {
        empty: 600.0,
        pair: 2_500.0,
        roughness: 40.0,
        bulk: 200.0,
        bulk_power: 2.7,
        order: 260.0,
        order_power: 2.95,
        agreement: 120.0,
        centre: 40.0,
        ladder: 30.0,
        stuck: 3_000_000.0,
    };
}
