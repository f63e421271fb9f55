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
    /// Against a line that runs the other way from its neighbours, on the same scale.
    pub agreement: f32,
    /// Against a large tile that is not at the end of its line, on the same scale.
    pub centre: f32,
    /// For neighbours at most one rank apart, which can merge in turn, on the same scale.
    pub ladder: f32,
    /// Against being stuck.
    pub stuck: f32,
}

impl Weights {
    /// Rounded means of the last generations of `cargo xtask bench tune`, whose steps are noisy.
    pub const TUNED: Self = Self {
        empty: 360.0,
        pair: 1_300.0,
        roughness: 25.0,
        bulk: 68.0,
        bulk_power: 2.7,
        order: 280.0,
        order_power: 2.95,
        agreement: 8.0,
        centre: 5.0,
        ladder: 40.0,
        stuck: 2_500_000.0,
    };
}
