//! Trains the 4×4 network of a goal's delay, by self-play in the last stretch before each goal.

use super::{Learner, Trainer};
use crate::searching::bitboard::{Bitboard, Target};
use crate::searching::judges::pace::{LAST_STRETCH, danger_of_a_move, delay_so_far, delay_to_come};
use crate::searching::layouts::{FourByFour, Pace};
use crate::searching::network::Network;

/// How much a board learns from how the stretch went on, rather than from the next board's estimate.
const LAMBDA: f32 = 0.5;
const RATE: f32 = 0.004;

/// The ranks of the goals, each as often as it is practised.
const GOALS: [u8; 16] = [6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 11, 12, 12, 13, 14, 15];
const STARTS_A_GOAL: usize = 1000;
/// A whole game, which finds new starts, is followed by this many tries from the known ones.
const TRIES_A_GAME: usize = 200;
const LONGEST_TRY: usize = 400;

/// One move in this many is made at random: in a whole game, and on the way into a try.
const SLIPS_IN_A_GAME: [usize; 4] = [20, 200, 100_000, 100_000];
const SLIPS_INTO_A_TRY: [usize; 4] = [8, 30, 1000, 1000];

pub struct PaceTrainer {
    learner: Learner<Pace>,
    danger: Network<FourByFour>,
    /// By the goal's rank: recent boards that began its last stretch.
    starts: [Vec<Bitboard>; 16],
    /// The mean over recent tries that made 2048.
    delay: f32,
}

impl Trainer for PaceTrainer {
    fn practise(&mut self, pace: f32) -> usize {
        self.find_starts();
        (0..TRIES_A_GAME).map(|_| self.try_and_learn(pace)).sum()
    }

    fn report(&self) -> String {
        format!("2048 is delayed by {:.1} moves", self.delay)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }
}

/// The sum of the tiles at which the last stretch before that goal begins.
fn first_sum(rank: u8) -> u32 {
    let goal = 1u32 << rank;
    goal - LAST_STRETCH.min(goal / 2)
}

impl PaceTrainer {
    pub(super) fn new(learner: Learner<Pace>, danger: Network<FourByFour>) -> Self {
        Self {
            learner,
            danger,
            starts: Default::default(),
            delay: 0.0,
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.learner.dice.below(choices.len())]
    }

    fn find_starts(&mut self) {
        let slips_every = self.pick(&SLIPS_IN_A_GAME);
        let mut board = self.learner.spawn(Bitboard(0));
        for rank in GOALS[0]..16 {
            let Some(start) = self.play_to_last(board, first_sum(rank), slips_every) else {
                return;
            };
            board = start;
            let replaced = self.learner.dice.below(STARTS_A_GOAL);
            let starts = &mut self.starts[usize::from(rank)];
            if starts.len() < STARTS_A_GOAL {
                starts.push(start);
            } else {
                starts[replaced] = start;
            }
        }
    }

    /// Plays with no haste, until the tiles add up to `sum`. `None` if it gets stuck first.
    fn play_to_last(
        &mut self,
        mut board: Bitboard,
        sum: u32,
        slips_every: usize,
    ) -> Option<Bitboard> {
        while board.sum_of_tiles() < sum {
            let slides = self.learner.slides.of(board);
            let judged = slides
                .into_iter()
                .flatten()
                .map(|slid| (slid, self.danger.judge(slid)));
            let (mut slid, _) = judged.min_by(|a, b| a.1.total_cmp(&b.1))?;
            if self.learner.dice.below(slips_every) == 0 {
                slid = self.pick(&slides).unwrap_or(slid);
            }
            board = self.learner.spawn(slid);
        }
        Some(board)
    }

    /// A board from anywhere in the last stretch before that goal, since a player may ask at any point.
    fn pick_start(&mut self, rank: u8) -> Option<Bitboard> {
        let starts = &self.starts[usize::from(rank)];
        let &start = starts.get(self.learner.dice.below(starts.len()))?;
        let lead = self
            .learner
            .dice
            .below((1 << rank) - first_sum(rank) as usize);
        let slips_every = self.pick(&SLIPS_INTO_A_TRY);
        let board = self.play_to_last(start, first_sum(rank) + lead as u32, slips_every)?;
        (board.top_rank() < rank).then_some(board)
    }

    /// Returns how many moves it made.
    fn try_and_learn(&mut self, pace: f32) -> usize {
        let rank = self.pick(&GOALS);
        let Some(mut board) = self.pick_start(rank) else {
            return 0;
        };
        let target = Target::new(1 << rank, board);
        let mut path = Vec::new();
        // A try that gets stuck ends with its own last estimate, as only the danger should judge that.
        let mut delay = 0.0;
        while path.len() < LONGEST_TRY
            && let Some((slid, estimate)) = self.best_slide(board, target)
        {
            delay = estimate;
            if target.is_made(slid) {
                if rank == 11 {
                    self.delay += 0.001 * (delay - self.delay);
                }
                break;
            }
            path.push(slid);
            board = self.learner.spawn(slid);
        }
        // Backward, so that the ending reaches every board before it.
        for &slid in path.iter().rev() {
            let so_far = delay_so_far(slid, target, self.learner.fours);
            let sum = self.learner.sum(slid);
            let estimate = delay_to_come(sum);
            let error = ((delay - so_far - estimate) / (estimate + 1.0)).clamp(-2.0, 3.0);
            let learnt = delay_to_come(sum + self.learner.nudge(slid, RATE * pace * error));
            delay = LAMBDA * delay + (1.0 - LAMBDA) * (so_far + learnt);
        }
        path.len()
    }

    /// The slide whose danger and delay cost least, and that delay.
    fn best_slide(&self, board: Bitboard, target: Target) -> Option<(Bitboard, f32)> {
        let judge = |slid| {
            let mut delay = delay_so_far(slid, target, self.learner.fours);
            let mut danger = 0.0;
            if !target.is_made(slid) {
                delay += delay_to_come(self.learner.sum(slid));
                danger = self.danger.judge(slid);
            }
            (
                slid,
                delay,
                danger + danger_of_a_move(self.learner.fours) * delay,
            )
        };
        let judged = self
            .learner
            .slides
            .of(board)
            .into_iter()
            .flatten()
            .map(judge);
        let (slid, delay, _) = judged.min_by(|a, b| a.2.total_cmp(&b.2))?;
        Some((slid, delay))
    }
}
