//! Draws a board as DOM tiles. It knows no rules: it applies a diff, or shows a board outright.
//!
//! A tile keeps its element for life, and CSS does all the motion. Nothing here waits for an
//! animation: whatever the last move left unfinished is settled when the next one begins.

use crate::Cell;
use crate::g2048::modes::power_ups::Effect;
use crate::g2048::{Board, Change, Diff, Size, Tile};
use crate::web::dom::Node;
use std::collections::VecDeque;

/// A tile's `data-state`, which `style.css` animates.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    #[strum(serialize = "")]
    Still,
    Dealt,
    New,
    Merging,
    Merged,
    Split,
    Unspawned,
    Spare,
}

pub struct Tiles {
    /// Carries the size, for the CSS to lay the board out by.
    stage: Node,
    cell_layer: Node,
    tile_layer: Node,
    size: Option<Size>,
    /// The element in each cell, row by row.
    placed: Vec<Option<Node>>,
    /// Tiles that the last move made, whose entrance may still be playing.
    entering: Vec<Node>,
    /// Tiles that the last move used up, which may still be sliding to their end.
    leaving: Vec<Node>,
    /// Hidden elements, ready to be the next new tiles.
    spare: VecDeque<Node>,
}

impl Tiles {
    pub fn new(stage: Node) -> Self {
        Self {
            cell_layer: stage.find(".cells"),
            tile_layer: stage.find(".tiles"),
            stage,
            size: None,
            placed: Vec::new(),
            entering: Vec::new(),
            leaving: Vec::new(),
            spare: VecDeque::new(),
        }
    }

    /// Shows `board` with no sliding.
    pub fn show(&mut self, board: &Board, entrance: State) {
        if self.size != Some(board.size()) {
            self.build(board.size());
        }
        self.leaving
            .extend(self.placed.iter_mut().filter_map(Option::take));
        self.settle();
        for (cell, tile) in board.tiles() {
            self.enter(cell, tile, entrance);
        }
    }

    fn build(&mut self, size: Size) {
        self.size = Some(size);
        self.stage.set_number("--rows", size.rows());
        self.stage.set_number("--cols", size.cols());
        self.cell_layer.set_text("");
        self.tile_layer.set_text("");
        self.placed = size.cells().map(|_| None).collect();
        self.entering.clear();
        self.leaving.clear();
        self.spare.clear();
        for _ in size.cells() {
            self.cell_layer.add(Node::create("div")).set("part", "cell");
            // The busiest move merges a full board: its tiles, half as many results and a spawn.
            for _ in 0..2 {
                let node = self.tile_layer.add(Node::create("div"));
                node.set("data-state", State::Spare.into());
                self.spare.push_back(node);
            }
        }
    }

    pub fn apply(&mut self, diff: &Diff) {
        self.settle();
        for &change in &diff.changes {
            match change {
                Change::Slid { from, to } => self.slide(from, to),
                Change::Merged { from, to, tile } => {
                    self.leave(to, State::Merging);
                    self.slide(from, to);
                    self.leave(to, State::Merging);
                    self.enter(to, tile, State::Merged);
                }
                Change::Spawned { cell, tile } => _ = self.enter(cell, tile, State::New),
            }
        }
        match &diff.effect {
            Some(Effect::Swapped(one, other)) => self.swap(*one, *other),
            Some(Effect::Cleared(_, cells)) => cells
                .iter()
                .for_each(|&cell| self.leave(cell, State::Unspawned)),
            None => {}
        }
    }

    /// Plays a move backward.
    pub fn revert(&mut self, diff: &Diff) {
        self.settle();
        for &change in diff.changes.iter().rev() {
            match change {
                Change::Slid { from, to } => self.slide(to, from),
                Change::Merged { from, to, tile } => {
                    if let Some(node) = self.slot(to) {
                        label(node, tile.halved());
                    }
                    self.enter(from, tile.halved(), State::Split)
                        .set_style("--from", &translation(to));
                }
                Change::Spawned { cell, .. } => self.leave(cell, State::Unspawned),
            }
        }
        match &diff.effect {
            Some(Effect::Swapped(one, other)) => self.swap(*one, *other),
            Some(Effect::Cleared(tile, cells)) => cells
                .iter()
                .for_each(|&cell| _ = self.enter(cell, *tile, State::Dealt)),
            None => {}
        }
    }

    fn swap(&mut self, one: Cell, other: Cell) {
        let displaced = self.slot(other).take();
        self.slide(one, other);
        displaced.into_iter().for_each(|node| self.put(node, one));
    }

    fn settle(&mut self) {
        for node in self.entering.drain(..) {
            node.set("data-state", State::Still.into());
        }
        for node in self.leaving.drain(..) {
            node.flag("part", false);
            node.set("data-state", State::Spare.into());
            node.set_text("");
            // The longest-hidden element is reused first, so it does not slide in from its old place.
            self.spare.push_back(node);
        }
    }

    fn slot(&mut self, cell: Cell) -> &mut Option<Node> {
        let cols = self.size.map_or(0, Size::cols);
        &mut self.placed[usize::from(cell.row) * cols + usize::from(cell.col)]
    }

    fn put(&mut self, node: Node, cell: Cell) {
        node.set_style("transform", &translation(cell));
        *self.slot(cell) = Some(node);
    }

    fn slide(&mut self, from: Cell, to: Cell) {
        if let Some(node) = self.slot(from).take() {
            self.put(node, to);
        }
    }

    fn enter(&mut self, cell: Cell, tile: Tile, state: State) -> Node {
        let node = self
            .spare
            .pop_front()
            .expect("there are two elements for each cell");
        node.set("part", "tile");
        animate(&node, cell, state);
        label(&node, tile);
        self.put(node.clone(), cell);
        self.entering.push(node.clone());
        node
    }

    /// The tile stops being a `tile` part at once, though it is seen a moment longer.
    fn leave(&mut self, cell: Cell, state: State) {
        if let Some(node) = self.slot(cell).take() {
            node.flag("part", false);
            animate(&node, cell, state);
            self.leaving.push(node);
        }
    }
}

/// Cells are 120% of a tile apart.
fn translation(Cell { row, col }: Cell) -> String {
    format!(
        "translate({}%,{}%)",
        120 * usize::from(col),
        120 * usize::from(row)
    )
}

fn animate(node: &Node, Cell { row, col }: Cell, state: State) {
    node.set("data-state", state.into());
    // `scale` is applied outside `transform`, so it must be told where the tile's centre is.
    node.set_style(
        "transform-origin",
        &format!(
            "{}% {}%",
            120 * usize::from(col) + 50,
            120 * usize::from(row) + 50
        ),
    );
}

fn label(node: &Node, tile: Tile) {
    let value = tile.value().to_string();
    node.set_text(&value);
    node.set("data-value", &value);
    node.set_number("--digits", value.len());
}
