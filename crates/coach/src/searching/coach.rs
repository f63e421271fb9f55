//! Picks a board's judge, and turns what it finds into advice.

use super::bitboard::Bitboard;
use super::danger::Danger;
use super::evaluation::Evaluation;
use super::judge::{Judge, Solver, Task};
use super::layouts::{Small, ThreeByFour, ThreeByThree, TwoByFour};
use super::memo::Memo;
use super::network::Network;
use super::search::{Values, chance_of_four};
use super::{principles, puzzle, report, risk, rival};
use crate::advice::{PackedBoard, Question, encode, network_for};
use crate::{Advice, Assessment, Effort, Opinion, Weights};
use tilecade::g2048::{Board, Fours, Rules, Tile};
use tilecade::{Cell, Direction, Seed};
use tilecade_words::Error;

/// One network at a time, and the memory for searching. A size whose network it lacks is judged by the hand-made evaluation.
pub struct Coach {
    judges: Judges,
    memo: Memo,
}

struct Judges {
    solver: Solver,
    network: Option<(String, Box<dyn Judge>)>,
}

impl Judges {
    fn of(&self, board: &Board, fours: Fours) -> &dyn Judge {
        let wanted = network_for(board.size(), fours);
        match self
            .network
            .as_ref()
            .filter(|(name, _)| Some(name) == wanted.as_ref())
        {
            _ if Bitboard::pack(board).is_none() => &self.solver.evaluation,
            _ if board.size().cells().len() <= 6 => &self.solver,
            Some((_, network)) => network.as_ref(),
            None => &self.solver.evaluation,
        }
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new(Weights::TUNED)
    }
}

impl Coach {
    /// A coach with other weights for the hand-made evaluation, for tuning them.
    pub fn new(weights: Weights) -> Self {
        let solver = Solver {
            evaluation: Evaluation::new(weights),
            last: None.into(),
        };
        Self {
            judges: Judges {
                solver,
                network: None,
            },
            memo: Memo::new(),
        }
    }

    /// Takes that file of `crates/coach/networks/`, in place of any other. Returns whether it could be read.
    pub fn load(&mut self, name: &str, file: &[u8]) -> bool {
        fn small<L: Small>(file: &[u8]) -> Option<Box<dyn Judge>> {
            Some(Box::new(Network::<L>::read(file, L::points)?))
        }
        self.judges.network = None;
        let network = match name.split('-').next() {
            Some("4x4") => Danger::read(file).map(|network| Box::new(network) as _),
            Some("3x4") => small::<ThreeByFour>(file),
            Some("3x3") => small::<ThreeByThree>(file),
            Some("2x4") => small::<TwoByFour>(file),
            _ => None,
        };
        self.judges.network = network.map(|network| (name.to_owned(), network));
        self.judges.network.is_some()
    }

    /// A coach with the checkout's network for such boards, for tests and tools.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn for_rules(rules: tilecade::g2048::Rules) -> Self {
        let mut coach = Self::default();
        if let Some(name) = network_for(rules.size, rules.fours) {
            let file = std::fs::read(format!(
                "{}/networks/{name}.bin",
                env!("CARGO_MANIFEST_DIR")
            ));
            assert!(
                file.is_ok_and(|file| coach.load(&name, &file)),
                "{name}.bin is missing, or has other patterns"
            );
        }
        coach
    }

    /// Answers the page.
    pub fn answer(&mut self, question: &Question) -> Result<Vec<u8>, Error> {
        Ok(match question {
            Question::Advise(position) => {
                let (board, fours) = position.unpack()?;
                encode(&self.advise(&board, fours, Effort::PLAY))
            }
            Question::Explain(position, spawned) => {
                let (board, fours) = position.unpack()?;
                encode(&self.explain(&board, fours, spawned.map(|(row, col)| Cell::new(row, col))))
            }
            Question::Report(moves) => encode(&report(moves)),
            Question::Puzzle(seed) => {
                encode(&PackedBoard::new(&self.puzzle(*seed), Fours::default())?)
            }
            Question::Rival {
                start,
                seed,
                slips_in_100,
            } => {
                let (board, fours) = start.unpack()?;
                encode(
                    &rival::play(
                        self,
                        Rules {
                            size: board.size(),
                            fours,
                        },
                        Seed(*seed),
                        *slips_in_100,
                    )
                    .line(),
                )
            }
        })
    }

    /// Judges every move.
    pub fn advise(&mut self, board: &Board, fours: Fours, effort: Effort) -> Advice {
        self.weigh(board, fours, effort).0
    }

    fn weigh(&mut self, board: &Board, fours: Fours, effort: Effort) -> (Advice, Values) {
        let judge = self.judges.of(board, fours);
        let (best, worths) = judge.worths(Task {
            board,
            fours,
            effort,
            memo: &mut self.memo,
        });
        let most = best.and_then(|best| worths[best as usize]).unwrap_or(0.0);
        let assessments = worths.map(|worth| {
            worth.map(|worth| Assessment {
                loss: if most > 0.0 { 1.0 - worth / most } else { 0.0 },
            })
        });
        (
            Advice {
                best,
                assessments,
                stake: judge.stake(),
            },
            worths,
        )
    }

    /// The advice, with its reasons. `spawned` is where the last new tile fell.
    pub fn explain(&mut self, board: &Board, fours: Fours, spawned: Option<Cell>) -> Opinion {
        let (advice, worths) = self.weigh(board, fours, Effort::PLAY);
        let judge = self.judges.of(board, fours);
        let risks = Direction::ALL.map(|direction| risk(board, direction, fours).unwrap_or(0.0));
        let reasons = Direction::ALL.map(|bad| {
            advice.on(bad).filter(Assessment::is_blamed)?;
            Some(principles::reason(board, fours, [advice.best?, bad], risks))
        });
        let chance = advice.best.and_then(|best| {
            Some(judge.chance(&board.after_slide(best)?, fours, worths[best as usize]?))
        });
        let luck = spawned.map_or(0.0, |cell| luck(judge, board, fours, cell));
        Opinion {
            advice,
            reasons,
            risks,
            chance: chance.unwrap_or(0.0),
            luck,
        }
    }

    /// The share of that many play-outs in which a casual player lasts after that move.
    pub fn play_out(
        &self,
        board: &Board,
        fours: Fours,
        direction: Direction,
        count: u64,
    ) -> Option<f32> {
        Some(
            self.judges
                .of(board, fours)
                .play_out(&board.after_slide(direction)?, fours, count),
        )
    }

    /// A 4×4 position with one clearly best move, and a reason against each other.
    pub fn puzzle(&mut self, seed: u64) -> Board {
        puzzle::find(self, seed)
    }
}

/// How the board compares with the mean of those that its last spawn could have given.
fn luck(judge: &dyn Judge, board: &Board, fours: Fours, spawned: Cell) -> f32 {
    let mut slid = *board;
    slid.set(spawned, None);
    let empty: Vec<Cell> = slid
        .size()
        .cells()
        .filter(|&cell| slid.get(cell).is_none())
        .collect();
    let with = |cell, tile| {
        let mut board = slid;
        board.set(cell, Some(tile));
        judge.glance(&board, fours)
    };
    let four = chance_of_four(fours);
    let total: f32 = empty
        .iter()
        .map(|&cell| (1.0 - four) * with(cell, Tile::TWO) + four * with(cell, Tile::FOUR))
        .sum();
    if total > 0.0 {
        judge.glance(board, fours) * empty.len() as f32 / total - 1.0
    } else {
        0.0
    }
}
