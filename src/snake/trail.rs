//! The snake as a line, cell by cell, for drawing. A tick changes it in four cells at most.
//!
//! Between ticks, the head glides along the newest link of the body, and the tail along the one that has just gone.
//! Each link is seen in halves from its two cells, so one through a wall or a portal needs nothing special.

use super::{Diff, Game, Rules};
use crate::{Cell, Direction};
use std::collections::VecDeque;

#[derive(Clone, Copy)]
struct Link {
    from: Cell,
    to: Cell,
    direction: Direction,
}

/// Part of a line through a cell's centre. Its ends are in cells along `direction`, and may be outside the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// The way that the line runs.
    pub direction: Direction,
    /// Where it starts. The centre is 0.
    pub start: f64,
    /// Where it ends.
    pub end: f64,
}

impl Link {
    /// The part of it between those shares of its length, as `cell` sees it.
    fn seen_from(self, cell: Cell, start: f64, end: f64) -> Option<Stroke> {
        let shift = [(self.from, 0.0), (self.to, 1.0)]
            .into_iter()
            .find(|&(its, _)| its == cell)?
            .1;
        Some(Stroke {
            direction: self.direction,
            start: start - shift,
            end: end - shift,
        })
    }
}

/// The line of one snake.
pub struct Trail {
    rules: Rules,
    head: Cell,
    /// Newest first.
    links: VecDeque<Link>,
    /// For each cell and direction, how many links that are at rest go that way from it.
    arms: Vec<[i16; 4]>,
    entering: Option<Link>,
    leaving: Option<Link>,
}

impl Trail {
    /// The snake of that game, at rest.
    pub fn of(game: &Game) -> Self {
        let link = |((to, direction), from)| Link {
            from,
            to,
            direction,
        };
        let (rules, links) = (
            game.rules(),
            game.steps().zip(game.body().skip(1)).map(link).collect(),
        );
        let arms = vec![[0; 4]; rules.rows() * rules.cols()];
        let mut trail = Self {
            rules,
            head: game.head(),
            links,
            arms,
            entering: None,
            leaving: None,
        };
        trail
            .links
            .clone()
            .into_iter()
            .for_each(|link| trail.count(link, 1));
        trail
    }

    fn count(
        &mut self,
        Link {
            from,
            to,
            direction,
        }: Link,
        change: i16,
    ) {
        self.arms[self.rules.index(from)][direction as usize] += change;
        self.arms[self.rules.index(to)][direction.opposite() as usize] += change;
    }

    /// Follows a tick that went that way.
    pub fn follow(&mut self, diff: Diff, direction: Direction) {
        if let Some(link) = self.entering.filter(|_| !self.links.is_empty()) {
            self.count(link, 1);
        }
        let link = Link {
            from: std::mem::replace(&mut self.head, diff.head),
            to: diff.head,
            direction,
        };
        self.links.push_front(link);
        self.entering = Some(link);
        // A snake of one cell is only a head.
        self.leaving = diff
            .vacated
            .and_then(|_| self.links.pop_back())
            .filter(|_| !self.links.is_empty());
        if let Some(link) = self.leaving {
            self.count(link, -1);
        }
    }

    /// The cells that change as the snake glides.
    pub fn ends(&self) -> impl Iterator<Item = Cell> + use<> {
        self.entering
            .into_iter()
            .chain(self.leaving)
            .flat_map(|link| [link.from, link.to])
            .chain([self.head])
    }

    /// The body in that cell, when that share of the glide is done.
    pub fn strokes(&self, cell: Cell, progress: f64) -> impl Iterator<Item = Stroke> {
        let arms = self.arms[self.rules.index(cell)];
        let at_rest = Direction::ALL
            .into_iter()
            .filter(move |&direction| arms[direction as usize] > 0);
        let neck = self
            .entering
            .filter(|_| !self.links.is_empty())
            .and_then(|link| link.seen_from(cell, 0.0, progress));
        let tail = self
            .leaving
            .and_then(|link| link.seen_from(cell, progress, 1.0));
        at_rest
            .map(|direction| Stroke {
                direction,
                start: 0.0,
                end: 1.0,
            })
            .chain(neck)
            .chain(tail)
    }

    /// Where the head is, at the `end` of this, if any of it may be in that cell.
    pub fn head_in(&self, cell: Cell, progress: f64) -> Option<Stroke> {
        match self.entering {
            Some(link) => link.seen_from(cell, progress, progress),
            None => (cell == self.head).then_some(Stroke {
                direction: Direction::Up,
                start: 0.0,
                end: 0.0,
            }),
        }
    }
}
