//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilecade::Direction;

/// Seeded, so that CI gives the same answer every time.
pub fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}
