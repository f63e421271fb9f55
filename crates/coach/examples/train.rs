//! Trains networks from nothing, and writes them to `crates/coach/networks/`.
//! Usage: `cargo xtask bench train [NAME [MILLIONS_OF_MOVES [FILE]]]`. With no arguments, it makes every shipped one.

use std::error::Error;

/// Each shipped network, and the millions of moves that it learns from.
const SHIPPED: [(&str, usize); 7] = [
    ("2x4-10", 100),
    ("2x4-50", 40),
    ("3x3-10", 220),
    ("3x3-50", 60),
    ("3x4-10", 120),
    ("3x4-50", 50),
    ("4x4", 1000),
];
const REPORTS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index| std::env::args().nth(index);
    let chosen: Vec<_> = SHIPPED
        .iter()
        .filter(|(name, _)| argument(1).is_none_or(|wanted| wanted == *name))
        .collect();
    if chosen.is_empty() {
        return Err(format!(
            "the networks are {}",
            SHIPPED.map(|(name, _)| name).join(", ")
        )
        .into());
    }
    for &(name, millions) in chosen {
        let millions = argument(2).map_or(Ok(millions), |text| text.parse());
        let millions =
            millions.map_err(|_| "the second argument is a whole number of millions of moves")?;
        train(
            name,
            1_000_000 * millions,
            &argument(3).unwrap_or_else(|| format!("crates/coach/networks/{name}.bin")),
        )?;
    }
    Ok(())
}

fn train(name: &str, total: usize, path: &str) -> Result<(), Box<dyn Error>> {
    let mut trainer = tilecade_coach::trainer(name).ok_or("there is no such network")?;
    let mut moves = 0;
    for report in 1..=REPORTS {
        while moves < total / REPORTS * report {
            moves += trainer.practise(1.02 - moves as f32 / total as f32);
        }
        println!(
            "{name}, {report}/{REPORTS}: with no search, {}.",
            trainer.report()
        );
    }
    let bytes = trainer.to_bytes();
    std::fs::write(path, &bytes)?;
    println!("Wrote {} bytes to {path}.", bytes.len());
    Ok(())
}
