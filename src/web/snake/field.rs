//! Draws Snake on a canvas. A frame repaints only the cells that have changed, however long the snake is.

use super::art::{Art, Mood};
use crate::Cell;
use crate::snake::style::Mode;
use crate::snake::trail::Trail;
use crate::snake::{Diff, End, Game, Walls};
use crate::web::dom::{find, set_flag, set_style, window};
use web_sys::HtmlElement;

/// With more than this waiting, as after a script's steps, it is as quick to paint all.
const MOST_STALE_CELLS: usize = 400;

/// The picture of one game, and of any rival beside it.
pub struct Field {
    root: HtmlElement,
    art: Art,
    snake: Trail,
    ghost: Option<Trail>,
    /// The fruit as the last tick found it, and as it left it.
    old_fruit: Vec<Cell>,
    fruit: Vec<Cell>,
    /// The cells to paint besides those in motion, or `None` for all, at the page's present size and colours.
    stale: Option<Vec<Cell>>,
}

impl Field {
    /// Draws in the `.board` that `root` holds. That has a `canvas`, a `.burst` and an `.inks`.
    pub fn new(root: &HtmlElement, game: &Game) -> Self {
        Self {
            root: root.clone(),
            art: Art::new(&find(root, ".board")),
            snake: Trail::of(game),
            ghost: None,
            old_fruit: Vec::new(),
            fruit: Vec::new(),
            stale: None,
        }
    }

    /// Shows `game` outright.
    pub fn show(&mut self, game: &Game, ghost: Option<&Game>) {
        let rules = game.rules();
        set_style(&self.root, "--rows", &rules.rows().to_string());
        set_style(&self.root, "--cols", &rules.cols().to_string());
        set_style(&self.root, "--prompt-row", &emptiest_row(game).to_string());
        set_flag(&self.root, "data-wraps", rules.walls() == Walls::Wrap);
        set_flag(&self.root, "data-crashed", false);
        self.snake = Trail::of(game);
        self.ghost = ghost.map(Trail::of);
        self.old_fruit = game.foods().into();
        self.fruit = game.foods().into();
        self.refresh();
    }

    /// Has the next frame paint everything, as after a change of size or colours.
    pub fn refresh(&mut self) {
        self.stale = None;
    }

    /// Whether there is more to paint than the motion.
    pub fn is_stale(&self) -> bool {
        self.stale.as_ref().is_none_or(|cells| !cells.is_empty())
    }

    fn touch(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(stale) = &mut self.stale {
            stale.extend(cells);
        }
        self.stale.take_if(|stale| stale.len() > MOST_STALE_CELLS);
    }

    /// Ends the motion that is under way, or notes that the head looks another way.
    pub fn touch_ends(&mut self) {
        self.touch(self.in_motion());
    }

    fn in_motion(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.snake.ends().collect();
        cells.extend(self.ghost.iter().flat_map(Trail::ends));
        if self.old_fruit != self.fruit {
            cells.extend(&self.old_fruit);
            cells.extend(&self.fruit);
        }
        cells
    }

    /// Follows a tick that `game` has made.
    pub fn apply(&mut self, diff: Diff, game: &Game) {
        self.touch_ends();
        self.snake.follow(diff, game.heading());
        self.old_fruit = std::mem::replace(&mut self.fruit, game.foods().into());
        if diff.vacated.is_none() {
            self.touch(game.obstacles().last().copied());
            self.burst(diff.head);
        }
    }

    fn burst(&self, cell: Cell) {
        let burst = find(&self.root, ".burst");
        set_style(&burst, "--at", &format!("{}00% {}00%", cell.col, cell.row));
        set_flag(&burst, "hidden", false);
        // Putting an element back plays its animation again, with no forced layout.
        if let Some(parent) = burst.parent_node() {
            let _ = parent.append_child(&burst);
        }
    }

    /// Follows the rival's tick. Call after [`Self::apply`]. A ghost that has no more ticks leaves the field.
    pub fn apply_ghost(&mut self, diff: Option<Diff>, rival: &Game) {
        match (&mut self.ghost, diff) {
            (Some(ghost), Some(diff)) => ghost.follow(diff, rival.heading()),
            (Some(_), None) => {
                self.ghost = None;
                self.refresh();
            }
            (None, _) => {}
        }
    }

    /// Shakes the field, and dazes the snake.
    pub fn crash(&mut self) {
        set_flag(&self.root, "data-crashed", true);
        self.touch_ends();
    }

    /// Paints a frame. `progress` is the share of the glide into the last tick's cells that is done.
    pub fn paint(&mut self, game: &Game, progress: f64) {
        let rules = game.rules();
        let mut cells = self.stale.replace(Vec::new()).unwrap_or_else(|| {
            self.art
                .fit(rules.rows(), rules.cols(), window().device_pixel_ratio());
            rules.cells().collect()
        });
        cells.extend(self.in_motion());
        cells.sort_unstable_by_key(|&cell| rules.index(cell));
        cells.dedup();
        for cell in cells {
            self.paint_cell(cell, game, progress);
        }
    }

    fn paint_cell(&self, cell: Cell, game: &Game, progress: f64) {
        let Some(brush) = self.art.brush(cell) else {
            return;
        };
        let style = game.rules().style();
        if let Some(ghost) = &self.ghost {
            brush.ghost(
                &ghost
                    .strokes(cell, progress)
                    .chain(ghost.head_in(cell, progress))
                    .collect::<Vec<_>>(),
            );
        }
        if game.obstacles().contains(&cell) {
            brush.block();
        }
        // New fruit grows, and what has been bitten shrinks.
        let fruit = match [&self.old_fruit, &self.fruit]
            .map(|all| all.iter().position(|&food| food == cell))
        {
            [Some(_), Some(index)] => Some((index, 1.0)),
            [None, Some(index)] => Some((index, progress)),
            [Some(index), None] => Some((index, 1.0 - progress)),
            [None, None] => None,
        };
        if let Some((index, size)) = fruit.filter(|&(_, size)| size > 0.0) {
            brush.fruit(index / style.serving(), style.mode == Mode::Portals, size);
        }
        brush.body(&self.snake.strokes(cell, progress).collect::<Vec<_>>());
        if let Some(head) = self.snake.head_in(cell, progress) {
            brush.head(head, game.gaze(), mood(game));
        }
    }
}

fn mood(game: &Game) -> Mood {
    let mut ahead = std::iter::successors(Some(game.head()), |&cell| {
        game.rules().neighbour(cell, game.gaze())
    })
    .take(3);
    match game.end() {
        Some(End::Wall | End::Body | End::Obstacle) => Mood::Dazed,
        None if ahead.any(|cell| game.foods().contains(&cell)) => Mood::Hungry,
        _ => Mood::Calm,
    }
}

/// The middle of the widest band of rows that has neither fruit nor the head, for the prompt.
fn emptiest_row(game: &Game) -> f64 {
    let taken = game
        .foods()
        .iter()
        .copied()
        .chain([game.head()])
        .map(|cell| i32::from(cell.row));
    let mut rows: Vec<i32> = taken.chain([-1, game.rules().rows() as i32]).collect();
    rows.sort_unstable();
    rows.windows(2)
        .max_by_key(|pair| pair[1] - pair[0])
        .map_or(0.0, |pair| f64::from(pair[0] + pair[1] + 1) / 2.0)
}
