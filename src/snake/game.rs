//! The rules of Snake.

use super::free_cells::FreeCells;
use super::style::{Mode, Pace};
use super::{Rules, obstacles};
use crate::rng::Stream;
use crate::{Cell, Direction, Seed};
use std::collections::VecDeque;

/// The longest game. One that gets this far ends, so that whatever is saved can be loaded.
pub const MAX_TICKS: usize = 5_000_000;

/// Enough for a U-turn and one more. A longer queue would feel like lag.
const MAX_QUEUED_TURNS: usize = 3;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The snake hit a solid wall.
    Wall,
    /// The snake hit itself.
    Body,
    /// The snake fills the field, which is the win.
    Full,
    /// The game reached [`MAX_TICKS`].
    TooLong,
    /// The snake hit a block.
    Obstacle,
}

/// What one tick changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diff {
    /// The cell that the head entered.
    pub head: Cell,
    /// The cell that the tail left, or `None` if the snake ate and grew.
    pub vacated: Option<Cell>,
}

/// A game of Snake. Its rules, seed and turns decide all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: Seed,
    stream: Stream,
    field: FreeCells,
    /// Each cell, with the way that the head entered it.
    body: VecDeque<(Cell, Direction)>,
    /// The two of a pair are together.
    foods: Vec<Cell>,
    obstacles: Vec<Cell>,
    heading: Direction,
    queued: VecDeque<Direction>,
    /// Each turn taken, with the number of ticks before it.
    turns: Vec<(usize, Direction)>,
    ticks: usize,
    score: u64,
    end: Option<End>,
}

impl Game {
    /// A snake with room ahead and to both sides. In the classic game it has length 1, and heads left.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let (mut stream, mut field) = (Stream::new(seed), FreeCells::new(rules));
        let mut between =
            |from: usize, length: usize| (from + stream.below(length - length / 4 - from)) as u8;
        let body: VecDeque<_> = match rules.style().pace {
            Pace::Rising => {
                let head = Cell::new(
                    between(rules.rows() / 4, rules.rows()),
                    between(rules.cols() / 2, rules.cols()),
                );
                [(head, Direction::Left)].into()
            }
            Pace::Steady => {
                let (row, front) = (rules.rows() as u8 / 2, (rules.cols() as u8 / 4).max(2));
                (0..3)
                    .map(|behind| (Cell::new(row, front - behind), Direction::Right))
                    .collect()
            }
        };
        body.iter().for_each(|&(cell, _)| field.take(cell));
        let mut game = Self {
            heading: body[0].1,
            foods: Vec::new(),
            obstacles: Vec::new(),
            queued: VecDeque::new(),
            turns: Vec::new(),
            ticks: 0,
            score: 0,
            end: None,
            body,
            rules,
            seed,
            stream,
            field,
        };
        game.serve(0);
        game
    }

    /// Queues a turn, to be taken on a tick of its own. Returns `false`, and ignores it, if it is
    /// straight on or straight back after the turns already queued, or if three are queued.
    pub fn turn(&mut self, direction: Direction) -> bool {
        let before = *self.queued.back().unwrap_or(&self.heading);
        let is_turn = direction != before && direction != before.opposite();
        let is_taken = is_turn && self.end.is_none() && self.queued.len() < MAX_QUEUED_TURNS;
        self.queued.extend(is_taken.then_some(direction));
        is_taken
    }

    /// Like [`Self::turn`], but a snake of one cell that has yet to move may also set off backward.
    pub fn steer(&mut self, direction: Direction) -> bool {
        let is_free = self.ticks == 0 && self.body.len() == 1 && self.queued.is_empty();
        let turns_about = is_free && direction == self.heading.opposite();
        self.queued.extend(turns_about.then_some(direction));
        turns_about || self.turn(direction)
    }

    /// Moves one cell. Returns `None` if the snake did not move, because the game has [ended](Self::end).
    pub fn tick(&mut self) -> Option<Diff> {
        if self.end.is_some() {
            return None;
        }
        if let Some(direction) = self.queued.pop_front() {
            self.heading = direction;
            self.turns.push((self.ticks, direction));
        }
        self.ticks += 1;
        let moved = self.advance();
        self.end = match moved {
            Err(crash) => Some(crash),
            Ok(_)
                if self.foods.is_empty()
                    || self.body.len() == self.rules.rows() * self.rules.cols() =>
            {
                Some(End::Full)
            }
            Ok(_) => (self.ticks == MAX_TICKS).then_some(End::TooLong),
        };
        moved.ok()
    }

    fn advance(&mut self) -> Result<Diff, End> {
        let style = self.rules.style();
        let ahead = self
            .rules
            .neighbour(self.head(), self.heading)
            .ok_or(End::Wall)?;
        let bitten = self.foods.iter().position(|&food| food == ahead);
        let head = bitten
            .filter(|_| style.mode == Mode::Portals)
            .map_or(ahead, |index| self.foods[index ^ 1]);
        // The tail moves on in this same tick, so its cell is safe to enter.
        let vacated = self.body().next_back().filter(|_| bitten.is_none());
        if !self.field.is_free(head) && Some(head) != vacated && style.mode != Mode::Peaceful {
            return Err(if self.obstacles.contains(&head) {
                End::Obstacle
            } else {
                End::Body
            });
        }
        if let Some(tail) = vacated {
            self.body.pop_back();
            self.field.release(tail);
        }
        self.body.push_front((head, self.heading));
        self.field.take(head);
        if let Some(index) = bitten {
            self.eat(index - index % style.serving());
        }
        Ok(Diff { head, vacated })
    }

    /// Takes the fruit, or the pair, that is at that place in the list.
    fn eat(&mut self, index: usize) {
        let style = self.rules.style();
        self.score += if style.pace == Pace::Steady {
            1
        } else {
            self.speed_in_tenths() as u64 / 2
        };
        self.foods.drain(index..index + style.serving());
        self.serve(index);
        if style.mode == Mode::Obstacles && self.level().is_multiple_of(2) {
            let (head, is_empty) = (self.head(), |cell| {
                self.field.is_free(cell) && !self.foods.contains(&cell)
            });
            let block = obstacles::place(
                self.rules,
                &self.obstacles,
                head,
                is_empty,
                &mut self.stream,
            );
            self.obstacles
                .extend(block.inspect(|&block| self.field.take(block)));
        }
    }

    /// Tops up the fruit at that place in the list, so that the others keep theirs.
    fn serve(&mut self, index: usize) {
        let style = self.rules.style();
        for _ in 0..(style.most_fruit() - self.foods.len()) / style.serving() {
            let serving = self
                .field
                .draw(style.serving(), &self.foods, &mut self.stream);
            self.foods.splice(index..index, serving);
        }
    }

    /// Ten times the [speed](Self::speed). It is a whole number, so that scores are exact.
    pub fn speed_in_tenths(&self) -> usize {
        self.rules.speed() * 10
            + if self.rules.style().pace == Pace::Rising {
                self.level() * 4
            } else {
                0
            }
    }

    /// Ticks a second: the starting speed and, in the classic game, 0.4 for each food eaten.
    pub fn speed(&self) -> f64 {
        self.speed_in_tenths() as f64 / 10.0
    }

    /// How much food has been eaten.
    pub fn level(&self) -> usize {
        self.body.len() - self.rules.style().first_length()
    }

    /// In the classic game, each food gives five times the speed that it leads to.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The field, walls and starting speed.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The first cell of the body.
    pub fn head(&self) -> Cell {
        self.body[0].0
    }

    /// The snake's cells, head first.
    pub fn body(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator {
        self.body.iter().map(|&(cell, _)| cell)
    }

    /// The same cells, each with the way that the head entered it.
    pub(super) fn steps(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.body.iter().copied()
    }

    /// Where the first food is. Only a full field has none.
    pub fn food(&self) -> Option<Cell> {
        self.foods.first().copied()
    }

    /// Where all the fruit is. In the portals mode, the two of a pair are next to each other in the list.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// Where the blocks are, oldest first.
    pub fn obstacles(&self) -> &[Cell] {
        &self.obstacles
    }

    /// The turns that the next ticks will take.
    pub fn queued_turns(&self) -> impl Iterator<Item = Direction> {
        self.queued.iter().copied()
    }

    /// The way that the snake will move next.
    pub fn gaze(&self) -> Direction {
        self.queued_turns().next().unwrap_or(self.heading)
    }

    /// The way that the snake last moved.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> usize {
        self.ticks
    }

    /// How the game ended, if it has.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The same game before its first tick.
    pub fn rewound(&self) -> Self {
        Self::new(self.rules, self.seed)
    }

    /// Ticks as `original` did at this point. Start from [`Self::rewound`] to watch a game again.
    pub fn tick_like(&mut self, original: &Self) -> Option<Diff> {
        if let Some(&(_, direction)) = original
            .turns
            .get(self.turns.len())
            .filter(|(tick, _)| *tick == self.ticks)
        {
            self.steer(direction);
        }
        if self.ticks < original.ticks {
            self.tick()
        } else {
            None
        }
    }

    /// What decides where the fruit lands.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Each turn that has been taken, with the number of ticks before it.
    pub fn turns(&self) -> &[(usize, Direction)] {
        &self.turns
    }
}
