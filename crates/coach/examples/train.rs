//! Trains networks from nothing, and writes them to `crates/coach/networks/`.
//! Usage: `cargo xtask bench train [NAME [goal]]`. With no name, it makes every file. With `goal`, it keeps the
//! file's first network, which plays to last, and trains only the others.

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush};
use std::error::Error;
use tilecade_coach::{Trainer, goal_trainer, trainer};

/// Each file, and the millions of moves that its networks learn from: the first, and those for a goal.
const SHIPPED: [(&str, usize, &[usize]); 8] = [
    ("2x4-10", 100, &[20]),
    ("2x4-50", 40, &[20]),
    ("3x3-10", 220, &[40]),
    ("3x3-50", 60, &[40]),
    ("3x4-10", 120, &[]),
    ("3x4-50", 50, &[]),
    ("4x4-10", 1000, &[120, 240]),
    ("4x4-50", 600, &[80]),
];
const REPORTS: usize = 20;

/// More bytes than any network has weights.
const MOST_WEIGHTS: usize = 1 << 23;

fn main() -> Result<(), Box<dyn Error>> {
    let wanted = std::env::args().nth(1);
    let keeps_first = match std::env::args().nth(2).as_deref() {
        None => false,
        Some("goal") => true,
        Some(other) => return Err(format!("“{other}” should be “goal”, or be left out").into()),
    };
    let mut chosen = SHIPPED.to_vec();
    chosen.retain(|&(name, ..)| wanted.as_ref().is_none_or(|wanted| wanted == name));
    if chosen.is_empty() {
        let names = SHIPPED.map(|(name, ..)| name).join(", ");
        return Err(format!("the networks are {names}").into());
    }
    for (name, first_millions, goal_millions) in chosen {
        let path = format!("crates/coach/networks/{name}.bin");
        let mut file = if keeps_first {
            first_network(std::fs::read(&path)?)
        } else {
            let trainer = trainer(name).ok_or("there is no such network")?;
            train(name, trainer, first_millions)
        };
        for (place, &millions) in goal_millions.iter().enumerate() {
            let trainer = goal_trainer(name, place, &file).ok_or("there is no such network")?;
            file.extend(train(name, trainer, millions));
        }
        std::fs::write(&path, &file)?;
        println!("Wrote {} bytes to {path}.", file.len());
    }
    Ok(())
}

fn first_network(mut file: Vec<u8>) -> Vec<u8> {
    let mut state = InflateState::new_boxed(DataFormat::Raw);
    let outcome = inflate(
        &mut state,
        &file,
        &mut vec![0; MOST_WEIGHTS],
        MZFlush::Finish,
    );
    file.truncate(outcome.bytes_consumed);
    file
}

fn train(name: &str, mut trainer: Box<dyn Trainer>, millions: usize) -> Vec<u8> {
    let total = 1_000_000 * millions;
    let mut moves = 0;
    for report in 1..=REPORTS {
        while moves < total / REPORTS * report {
            moves += trainer.practise(1.02 - moves as f32 / total as f32);
        }
        let progress = trainer.report();
        println!("{name}, {report}/{REPORTS}: with no search, {progress}.");
    }
    trainer.to_bytes()
}
