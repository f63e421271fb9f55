//! Paints one cell at a time. A cell is one unit wide, with its centre at the origin.

use crate::snake::trail::Stroke;
use crate::web::dom::{add_child, find, window};
use crate::{Cell, Direction};
use std::f64::consts::TAU;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, Path2d};

/// `field.css` gives each its colour, so that themes, pages and forced colours all reach the canvas.
#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Ink {
    Checker,
    Shadow,
    Body,
    Head,
    Eye,
    Pupil,
    Ghost,
    Block,
    Leaf,
    Apple,
    Banana,
    Grapes,
    Pear,
    Cherries,
}

/// Each fruit's colour, its outline and its leaves, as SVG paths in a box from -12 to 12. Their shapes tell pairs apart.
const FRUIT: [(Ink, &str, &str); 5] = [
    (
        Ink::Apple,
        "M0-5C4-9 10-7 10 1C10 7 6 12 0 10C-6 12-10 7-10 1C-10-7-4-9 0-5Z",
        "M0-5C0-10 3-12 7-11C7-8 4-5 0-5ZM-1-4L-2-10H0L1-4Z",
    ),
    (
        Ink::Banana,
        "M6-8C13 0 7 12-6 10Q-11 9-11 5C-2 6 4 1 3-7Z",
        "M3-7L2-11H6V-8Z",
    ),
    (
        Ink::Grapes,
        "M-10-3a3.6 3.6 0 1 0 0-.1M-3.6-3a3.6 3.6 0 1 0 0-.1M3-3a3.6 3.6 0 1 0 0-.1M-7 2.5a3.6 3.6 0 1 0 0-.1M0 2.5a3.6 3.6 0 1 0 0-.1M-3.6 8a3.6 3.6 0 1 0 0-.1",
        "M0-6C-1-10-5-12-8-10C-7-7-3-6 0-6Z",
    ),
    (
        Ink::Pear,
        "M0-8C5-8 4-2 6 0C11 6 7 11 0 11C-7 11-11 6-6 0C-4-2-5-8 0-8Z",
        "M0-7C0-11 4-12 7-11C6-8 3-7 0-7Z",
    ),
    (
        Ink::Cherries,
        "M-11 5a5.2 5.2 0 1 0 0-.1M1 6a5.2 5.2 0 1 0 0-.1",
        "M-7 1Q-4-8 3-11L7 2H5L2-8Q-3-5-5 1Z",
    ),
];

const BODY_WIDTH: f64 = 0.72;

/// Larger canvases cost memory, and look no sharper.
const MOST_PIXELS_A_SIDE: f64 = 2048.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Hungry,
    Dazed,
}

pub struct Art {
    canvas: HtmlCanvasElement,
    /// `None` if the browser has no memory for it.
    pen: Option<CanvasRenderingContext2d>,
    /// For each ink, an element that has its colour.
    swatches: Vec<HtmlElement>,
    inks: Vec<String>,
    fruit: Vec<Option<(Path2d, Path2d)>>,
    /// A whole number of them, so that cells meet with no seam.
    pixels_a_cell: f64,
}

impl Art {
    pub fn new(board: &HtmlElement) -> Self {
        let canvas: HtmlCanvasElement = find(board, "canvas").unchecked_into();
        let inks = find(board, ".inks");
        inks.set_text_content(None);
        let swatch = |&ink: &Ink| {
            let swatch = add_child(&inks);
            swatch.set_class_name(ink.into());
            swatch
        };
        let path = |path| Path2d::new_with_path_string(path).ok();
        Self {
            pen: canvas
                .get_context("2d")
                .ok()
                .flatten()
                .map(JsCast::unchecked_into),
            swatches: Ink::VARIANTS.iter().map(swatch).collect(),
            inks: Vec::new(),
            fruit: FRUIT
                .iter()
                .map(|(_, outline, leaves)| path(outline).zip(path(leaves)))
                .collect(),
            pixels_a_cell: 1.0,
            canvas,
        }
    }

    /// Reads the size and the colours from the page. The canvas is blank afterwards.
    pub fn fit(&mut self, rows: usize, cols: usize, pixel_ratio: f64) {
        // A page may enlarge the game by a transform, as slide shows do.
        let seen_width = self.canvas.get_bounding_client_rect().width();
        let width = seen_width.max(self.canvas.client_width().into());
        let wanted = width * pixel_ratio / cols as f64;
        self.pixels_a_cell = wanted
            .min(MOST_PIXELS_A_SIDE / rows.max(cols) as f64)
            .ceil()
            .max(1.0);
        self.canvas
            .set_width(cols as u32 * self.pixels_a_cell as u32);
        self.canvas
            .set_height(rows as u32 * self.pixels_a_cell as u32);
        self.inks = self.swatches.iter().map(colour_of).collect();
    }

    /// Clears the cell to bare ground. Nothing that the brush paints goes outside it.
    pub fn brush(&self, Cell { row, col }: Cell) -> Option<Brush<'_>> {
        let (pen, size) = (self.pen.as_ref()?, self.pixels_a_cell);
        pen.save();
        let _ = pen.set_transform(
            size,
            0.0,
            0.0,
            size,
            (f64::from(col) + 0.5) * size,
            (f64::from(row) + 0.5) * size,
        );
        pen.begin_path();
        pen.rect(-0.5, -0.5, 1.0, 1.0);
        pen.clip();
        pen.clear_rect(-0.5, -0.5, 1.0, 1.0);
        let brush = Brush { pen, art: self };
        if (row + col) % 2 == 1 {
            brush.dip(Ink::Checker).fill_rect(-0.5, -0.5, 1.0, 1.0);
        }
        Some(brush)
    }
}

fn colour_of(swatch: &HtmlElement) -> String {
    let style = window().get_computed_style(swatch).ok().flatten();
    let colour = style.and_then(|style| style.get_property_value("color").ok());
    colour.unwrap_or_default()
}

pub struct Brush<'a> {
    pen: &'a CanvasRenderingContext2d,
    art: &'a Art,
}

impl Drop for Brush<'_> {
    fn drop(&mut self) {
        self.pen.restore();
    }
}

/// The point that far along a direction, as x and y.
fn along(direction: Direction, distance: f64) -> (f64, f64) {
    let (down, right) = direction.offset();
    (f64::from(right) * distance, f64::from(down) * distance)
}

impl Brush<'_> {
    fn dip(&self, ink: Ink) -> &CanvasRenderingContext2d {
        self.pen.set_fill_style_str(&self.art.inks[ink as usize]);
        self.pen
    }

    fn disc(&self, ink: Ink, (x, y): (f64, f64), radius: f64) {
        self.pen.begin_path();
        let _ = self.pen.arc(x, y, radius, 0.0, TAU);
        self.dip(ink).fill();
    }

    fn stroke(&self, ink: Ink, width: f64) {
        self.pen.set_stroke_style_str(&self.art.inks[ink as usize]);
        self.pen.set_line_cap("round");
        self.pen.set_line_width(width);
        self.pen.stroke();
    }

    /// All in one path, so that a faint ink is even where they overlap.
    fn lines(&self, ink: Ink, strokes: &[Stroke], width: f64, drop: f64) {
        if strokes.is_empty() {
            return;
        }
        self.pen.begin_path();
        for &Stroke {
            direction,
            start,
            end,
        } in strokes
        {
            // A line of no length would not be drawn.
            let [(from_x, from_y), (to_x, to_y)] =
                [start, end + 0.001].map(|distance| along(direction, distance));
            self.pen.move_to(from_x, from_y + drop);
            self.pen.line_to(to_x, to_y + drop);
        }
        self.stroke(ink, width);
    }

    pub fn body(&self, strokes: &[Stroke]) {
        self.lines(Ink::Shadow, strokes, BODY_WIDTH, 0.1);
        self.lines(Ink::Body, strokes, BODY_WIDTH, 0.0);
    }

    pub fn ghost(&self, strokes: &[Stroke]) {
        self.lines(Ink::Ghost, strokes, BODY_WIDTH * 0.8, 0.0);
    }

    pub fn head(&self, place: Stroke, gaze: Direction, mood: Mood) {
        let ((x, y), (cos, sin)) = (along(place.direction, place.end), along(gaze, 1.0));
        // From here on, the head looks along x.
        let _ = self.pen.transform(cos, sin, -sin, cos, x, y);
        self.disc(Ink::Head, (-0.04, 0.0), 0.45);
        self.disc(Ink::Head, (0.17, 0.0), 0.33);
        if mood == Mood::Hungry {
            self.disc(Ink::Eye, (0.32, 0.0), 0.17);
            self.disc(Ink::Apple, (0.35, 0.0), 0.13);
        }
        for side in [-0.25, 0.25] {
            self.disc(Ink::Eye, (0.0, side), 0.17);
            if mood == Mood::Dazed {
                self.pen.begin_path();
                for slant in [-0.08, 0.08] {
                    self.pen.move_to(-0.08, side - slant);
                    self.pen.line_to(0.08, side + slant);
                }
                self.stroke(Ink::Pupil, 0.07);
            } else {
                self.disc(Ink::Pupil, (0.055, side), 0.085);
            }
        }
    }

    pub fn block(&self) {
        self.dip(Ink::Shadow).fill_rect(-0.44, -0.4, 0.9, 0.9);
        self.dip(Ink::Block).fill_rect(-0.46, -0.46, 0.9, 0.88);
        // Mortar.
        for (x, y, width, height) in [
            (-0.46, -0.05, 0.9, 0.06),
            (-0.2, -0.46, 0.06, 0.42),
            (0.14, 0.0, 0.06, 0.42),
        ] {
            self.pen.clear_rect(x, y, width, height);
        }
    }

    /// A portal has a ring around it.
    pub fn fruit(&self, kind: usize, is_portal: bool, size: f64) {
        let (Some((outline, leaves)), (ink, ..)) = (&self.art.fruit[kind], FRUIT[kind]) else {
            return;
        };
        self.pen.save();
        if is_portal {
            self.disc(Ink::Eye, (0.0, 0.0), 0.45 * size);
            self.stroke(ink, 0.09 * size);
        }
        let scale = size / if is_portal { 35.0 } else { 25.0 };
        let _ = self.pen.scale(scale, scale);
        self.dip(ink).fill_with_path_2d(outline);
        self.dip(Ink::Leaf).fill_with_path_2d(leaves);
        self.pen.restore();
    }
}
