//! Trains the 4×4 network from nothing, and writes it.
//! Usage: `cargo xtask bench train [MILLIONS_OF_MOVES [FILE]]`. With no arguments, it makes the shipped one.

use tilecade_coach::Trainer;

const SHIPPED_MILLIONS: usize = 400;
const REPORTS: usize = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index| std::env::args().nth(index);
    let millions = argument(1).map_or(Ok(SHIPPED_MILLIONS), |text| text.parse());
    let total = 1_000_000 * millions.map_err(|_| "the first argument is a whole number of millions of moves")?;
    let path = argument(2).unwrap_or_else(|| "coach/network.bin".to_owned());

    let (mut trainer, mut moves) = (Trainer::default(), 0);
    for report in 1..=REPORTS {
        while moves < total / REPORTS * report {
            moves += trainer.practise(1.02 - moves as f32 / total as f32);
        }
        let [far, further] = [16_384, 32_768].map(|tile| 100.0 * trainer.chance_of_reaching(tile));
        println!("{report}/{REPORTS}: with no search, {far:.0}% of games would make 16384, and {further:.1}% 32768.");
    }
    let bytes = trainer.to_bytes();
    std::fs::write(&path, &bytes)?;
    println!("Wrote {} bytes to {path}.", bytes.len());
    Ok(())
}
