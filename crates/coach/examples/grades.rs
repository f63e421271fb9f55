//! Holds the coach to the truth: on 2×4 and 3×3 to the exact solution, and on other sizes to play-outs.
//! Usage: `cargo xtask bench grades [ROWSxCOLS [FOURS [GAMES]]]`. The default is 3x3 10 40.

use std::time::Instant;
use tilecade::g2048::{Board, Fours, Game, Rules, Size};
use tilecade::{Direction, Seed};
use tilecade_coach::reason::Fact;
use tilecade_coach::{Coach, Effort, Solution};

const PLAY_OUTS: u64 = 600;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index, default: &str| std::env::args().nth(index).unwrap_or(default.into());
    let size = argument(1, "3x3");
    let (rows, cols) = size.split_once('x').ok_or("write the size as 3x3")?;
    let rules = Rules {
        size: Size::new(rows.parse()?, cols.parse()?)?,
        fours: Fours::from_percent(argument(2, "10").parse()?)?,
    };
    let mut coach = Coach::for_rules(rules);
    let games = argument(3, "40").parse()?;
    let positions = human_positions(&mut coach, rules, games);
    check_reasons(&mut coach, rules.fours, &positions);
    if rules.size.cells().len() > 9 {
        check_by_play_outs(&mut coach, rules.fours, &positions);
    } else {
        let solution = Solution::of(&Board::empty(rules.size), rules.fours)
            .ok_or("that size cannot be solved")?;
        println!(
            "Perfect play scores {:.2}, over {} positions.",
            solution.mean_score(),
            solution.positions()
        );
        check_exactly(&mut coach, rules.fours, &positions, &solution);
        measure_strength(&mut coach, rules, games, &solution);
    }
    Ok(())
}

/// From games by players who follow the coach's first impression, and slip from one move in 4 to one in 32.
fn human_positions(coach: &mut Coach, rules: Rules, games: u64) -> Vec<Board> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut game = Game::new(rules, Seed(seed));
        let mut noise = seed;
        while let Some(best) = coach
            .advise(game.board(), rules.fours, Effort(0))
            .best
            .filter(|_| game.moves() < 1500)
        {
            noise = noise
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            let board = *game.board();
            let slips = (noise >> 40) % (4 << (seed % 4)) == 0;
            positions.extend(
                game.play(if slips {
                    Direction::ALL[(noise >> 62) as usize]
                } else {
                    best
                })
                .map(|_| board),
            );
        }
    }
    positions
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}% of {whole}", 100.0 * part as f64 / whole as f64)
}

fn check_reasons(coach: &mut Coach, fours: Fours, positions: &[Board]) {
    let start = Instant::now();
    let mut worst = Vec::new();
    for board in positions {
        let opinion = coach.explain(board, fours, None);
        worst.extend(
            opinion
                .advice
                .others()
                .first()
                .and_then(|&(way, _)| Some(opinion.blame(way)?.1.fact)),
        );
    }
    println!(
        "{} positions, explained in {:.2?} each.",
        positions.len(),
        start.elapsed() / positions.len() as u32
    );
    let general = worst
        .iter()
        .filter(|&&fact| fact == Fact::LooksWorse)
        .count();
    println!(
        "Hints with a move to blame that fall back to the general phrase: {}.",
        percent(general, worst.len())
    );
    let mut principles: Vec<&str> = worst.iter().map(|fact| fact.principle().into()).collect();
    principles.sort_unstable();
    println!(
        "{:?}",
        principles
            .chunk_by(PartialEq::eq)
            .map(|run| (run[0], run.len()))
            .collect::<Vec<_>>()
    );
}

/// Takes whether each move was blamed, and what it truly lost.
fn print_grades(moves: &[(bool, f32)], slight: f32, grave: f32) {
    let count = |test: &dyn Fn(bool, f32) -> bool| {
        moves
            .iter()
            .filter(|&&(is_blamed, loss)| test(is_blamed, loss))
            .count()
    };
    let wronged = percent(
        count(&|is_blamed, loss| is_blamed && loss < slight),
        count(&|is_blamed, _| is_blamed),
    );
    let missed = percent(
        count(&|is_blamed, loss| !is_blamed && loss > grave),
        count(&|_, loss| loss > grave),
    );
    println!(
        "Blamed moves that lose under {slight}: {wronged}. Moves that lose over {grave} and go unblamed: {missed}."
    );
}

fn check_exactly(coach: &mut Coach, fours: Fours, positions: &[Board], solution: &Solution) {
    let mut moves = Vec::new();
    for board in positions {
        let advice = coach.advise(board, fours, Effort::PLAY);
        let values = solution.values(board);
        let most = values
            .into_iter()
            .flatten()
            .fold(f32::MIN_POSITIVE, f32::max);
        let judged = advice
            .assessments
            .into_iter()
            .flatten()
            .zip(values.into_iter().flatten());
        moves.extend(
            judged.map(|(assessment, value)| {
                (assessment.is_blamed(), (most - value) / most.max(1.0))
            }),
        );
    }
    print_grades(&moves, 0.01, 0.05);
}

/// A player's mean score is perfect play's less what its moves lose, which varies far less than scores do.
fn measure_strength(coach: &mut Coach, rules: Rules, games: u64, solution: &Solution) {
    let play = |seed| {
        let mut game = Game::new(rules, Seed(seed));
        let mut lost = 0.0;
        while let Some(best) = coach.advise(game.board(), rules.fours, Effort::PLAY).best {
            let values = solution.values(game.board());
            lost += f64::from(
                values.into_iter().flatten().fold(0.0, f32::max)
                    - values[best as usize].unwrap_or(0.0),
            );
            game.play(best);
        }
        100.0 * (1.0 - lost / solution.mean_score())
    };
    let shares: Vec<f64> = (1 << 32..(1 << 32) + games).map(play).collect();
    let mean = shares.iter().sum::<f64>() / games as f64;
    let error = (shares
        .iter()
        .map(|share| (share - mean).powi(2))
        .sum::<f64>()
        / (games * (games - 1)) as f64)
        .sqrt();
    println!(
        "The coach scores {mean:.1}% ± {:.1} of perfect play.",
        2.0 * error
    );
}

fn check_by_play_outs(coach: &mut Coach, fours: Fours, positions: &[Board]) {
    let mut chart = Vec::new();
    let mut moves = Vec::new();
    for board in positions.iter().step_by(positions.len().div_ceil(400)) {
        let opinion = coach.explain(board, fours, None);
        let found = Direction::ALL.map(|way| coach.play_out(board, fours, way, PLAY_OUTS));
        let Some(best) = opinion.advice.best.and_then(|best| found[best as usize]) else {
            continue;
        };
        chart.push((opinion.chance, best));
        let others = opinion.advice.others().into_iter().filter(|_| best > 0.1);
        moves.extend(
            others.filter_map(|(way, assessment)| {
                Some((assessment, 1.0 - found[way as usize]? / best))
            }),
        );
    }
    fit_line(&chart);
    let mean = |values: Vec<f32>| {
        format!(
            "{:.3} over {}",
            values.iter().sum::<f32>() / values.len() as f32,
            values.len()
        )
    };
    println!(
        "The chart's mean error: {}.",
        mean(
            chart
                .iter()
                .map(|(said, found)| (said - found).abs())
                .collect()
        )
    );
    for tenth in 0..10 {
        let found = chart
            .iter()
            .filter(|(said, _)| (said * 9.999) as usize == tenth)
            .map(|&(_, found)| found);
        println!(
            "Where it says {tenth}0 to {tenth}9%, play-outs last {}.",
            mean(found.collect())
        );
    }
    let mut grades: Vec<_> = moves
        .iter()
        .map(|(assessment, _)| assessment.grade())
        .collect();
    grades.sort();
    grades.dedup();
    for grade in grades {
        let graded = || {
            moves
                .iter()
                .filter(|(assessment, _)| assessment.grade() == grade)
        };
        let [said, found] = [
            mean(graded().map(|it| it.0.loss).collect()),
            mean(graded().map(|it| it.1).collect()),
        ];
        println!("{grade:?}: said to lose {said}, and loses {found}.");
    }
    print_grades(
        &moves
            .iter()
            .map(|(assessment, loss)| (assessment.is_blamed(), *loss))
            .collect::<Vec<_>>(),
        0.0,
        0.15,
    );
}

/// On 4×4, the correction to the line in `danger.rs` that fits the play-outs best.
fn fit_line(chart: &[(f32, f32)]) {
    let error = |&(shift, stretch): &(f32, f32)| {
        let corrected =
            |said: f32| 1.0 / (1.0 + (-shift - stretch * (said / (1.0 - said)).ln()).exp());
        chart
            .iter()
            .map(|&(said, found)| (corrected(said) - found).powi(2))
            .sum::<f32>()
    };
    let lines = (-60..=60).flat_map(|shift| {
        (10..=60).map(move |stretch| (shift as f32 / 20.0, stretch as f32 / 25.0))
    });
    if let Some((shift, stretch)) = lines.min_by(|a, b| error(a).total_cmp(&error(b))) {
        println!("The chart would fit best with its log-odds times {stretch}, plus {shift}.");
    }
}
