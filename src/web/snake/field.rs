//! Draws Snake. A tick moves three elements at most, however long the snake is.
//!
//! The body is one block a cell, and the tail's block is reused as the neck's. The head and the
//! tip of the tail glide over their cells by CSS transitions, which makes the whole look smooth.

use crate::snake::{Diff, Game, Walls};
use crate::web::dom::Node;
use crate::{Cell, Direction};
use std::collections::VecDeque;

/// Above this many ticks a second, a glide would last less than two frames.
const FASTEST_GLIDE: f64 = 30.0;

pub struct Field {
    root: Node,
    layer: Node,
    /// The cells behind the head, neck first.
    blocks: VecDeque<Node>,
    head: Glider,
    tail: Glider,
    heading: Option<Direction>,
    food: Node,
}

fn place(node: &Node, cell: Cell) {
    node.set_style("transform", &format!("translate({}00%,{}00%)", cell.col, cell.row));
}

struct Glider {
    node: Node,
    cell: Cell,
    is_jumping: bool,
}

impl Glider {
    fn new(node: Node) -> Self {
        Self { node, cell: Cell::new(0, 0), is_jumping: false }
    }

    /// Glides to a neighbouring cell. To any other, as through a wrapping wall, it jumps.
    fn go_to(&mut self, cell: Cell, may_glide: bool) {
        let jumps = !may_glide || cell.row.abs_diff(self.cell.row) + cell.col.abs_diff(self.cell.col) > 1;
        if std::mem::replace(&mut self.is_jumping, jumps) != jumps {
            self.node.flag("data-jumps", jumps);
        }
        self.cell = cell;
        place(&self.node, cell);
    }
}

impl Field {
    pub fn new(root: &Node) -> Self {
        Self {
            root: root.clone(),
            layer: root.find(".blocks"),
            blocks: VecDeque::new(),
            head: Glider::new(root.find(".head")),
            tail: Glider::new(root.find(".tail")),
            heading: None,
            food: root.find(".food"),
        }
    }

    /// Shows `game` outright.
    pub fn show(&mut self, game: &Game) {
        self.root.set_number("--rows", game.rules().rows());
        self.root.set_number("--cols", game.rules().cols());
        self.root.flag("data-wraps", game.rules().walls() == Walls::Wrap);
        self.layer.set_text("");
        self.blocks = game.body().skip(1).map(|cell| self.new_block(cell)).collect();
        self.draw_ends(game.head(), game, false);
        self.draw_meal(game);
    }

    /// Follows a tick that `game` has made.
    pub fn apply(&mut self, diff: Diff, game: &Game) {
        let neck = self.head.cell;
        if diff.vacated.is_none() {
            self.blocks.push_front(self.new_block(neck));
            self.draw_meal(game);
        } else if let Some(block) = self.blocks.pop_back() {
            place(&block, neck);
            self.blocks.push_front(block);
        }
        self.draw_ends(diff.head, game, game.speed() <= FASTEST_GLIDE);
    }

    fn new_block(&self, cell: Cell) -> Node {
        let block = Node::create("div");
        place(&block, cell);
        self.layer.add(block)
    }

    fn draw_ends(&mut self, head: Cell, game: &Game, may_glide: bool) {
        self.head.go_to(head, may_glide);
        self.tail.go_to(game.body().next_back().unwrap_or(game.head()), may_glide);
        self.draw_heading(game);
    }

    pub fn draw_heading(&mut self, game: &Game) {
        if self.heading.replace(game.heading()) != Some(game.heading()) {
            self.head.node.set("data-heading", game.heading().name());
        }
    }

    /// All that changes only when the snake eats.
    fn draw_meal(&self, game: &Game) {
        self.food.show(game.food().is_some());
        if let Some(food) = game.food() {
            place(&self.food, food);
        }
        self.tail.node.show(game.level() > 0);
        for glider in [&self.head, &self.tail] {
            glider.node.set_style("--tick", &format!("{}ms", 10_000 / game.speed_in_tenths()));
        }
        let tenths = game.speed_in_tenths();
        self.root.find(".level").set_text(&game.level().to_string());
        self.root.find(".speed").set_text(&format!("{}.{}0", tenths / 10, tenths % 10));
    }
}
