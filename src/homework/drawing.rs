//! The app's own drawing, cut into stamps: bits of SVG that the page puts on squares.

use super::code::SquareIndex;
use super::data::{BoardData, Change, Mark, Pool, piece_index};
use crate::chess::{Bounds, Move, Position, Square};
use crate::draw::{BoardColors, Camera, Canvas, Point, Rect, Shape};
use crate::export::{piece_id, svg_elements};
use crate::lesson::Page;
use crate::modes::Answer;
use crate::modes::sketch::Sketch;

/// A piece's artwork is this large too.
const CELL: f64 = 100.0;
const COORDINATES: f64 = 34.0;
const EDGE: f64 = 4.0;
const FIRST_SQUARE: Square = Square::new(1, 1);

#[derive(Copy, Clone, PartialEq, Eq, Hash)]
enum Layer {
    Board,
    Under,
    Over,
}

#[derive(Default)]
pub struct Stamps(Pool<(Layer, String)>);

/// One small board, seen whole from one side.
pub struct Drawing<'a> {
    stamps: &'a mut Stamps,
    bounds: Bounds,
    flipped: bool,
}

pub fn square_index(bounds: Bounds, square: Square) -> SquareIndex {
    (square.y - 1) * bounds.area().files() + square.x - 1
}

pub fn square_at(bounds: Bounds, index: SquareIndex) -> Square {
    let files = bounds.area().files();
    Square::new(index % files + 1, index / files + 1)
}

pub fn changes(before: &Position, after: &Position) -> Vec<Change> {
    let bounds = after.bounds();
    let mut changes = Vec::new();
    for square in bounds.area().squares() {
        let piece = after.at(square);
        if piece != before.at(square) {
            changes.push(Change(square_index(bounds, square), piece_index(piece)));
        }
    }
    changes
}

impl Stamps {
    pub fn definitions(&self) -> String {
        let mut text = String::new();
        for (index, (layer, svg)) in self.0.0.iter().enumerate() {
            let class = match layer {
                Layer::Board => "squares",
                Layer::Under => "under",
                Layer::Over => "over",
            };
            text += &format!("<g id=\"s{index}\" class=\"{class}\">{svg}</g>\n");
        }
        text
    }

    fn add(&mut self, layer: Layer, shapes: &[Shape]) -> usize {
        self.0.add((layer, svg_elements(shapes, "")))
    }

    fn layer(&self, stamp: usize) -> Layer {
        self.0.0[stamp].0
    }
}

impl<'a> Drawing<'a> {
    pub fn new(stamps: &'a mut Stamps, page: &Page) -> Self {
        Self {
            stamps,
            bounds: page.position().bounds(),
            flipped: page.view.flipped,
        }
    }

    /// With the board's top left corner at `corner`.
    fn canvas(&self, corner: Point) -> Canvas<'static> {
        let area = self.bounds.area();
        let files = f64::from(area.files());
        let ranks = f64::from(area.ranks());
        let camera = Camera {
            frame: Rect::new(corner.x, corner.y, files * CELL, ranks * CELL),
            center: Point::new((files + 1.0) / 2.0, (ranks + 1.0) / 2.0),
            cell: CELL,
            flipped: self.flipped,
            margin: COORDINATES,
        };
        Canvas::new(camera, self.bounds, &BoardColors::LIGHT)
    }

    fn corner_of(&self, square: Square) -> Point {
        let center = self.canvas(Point::default()).camera.place(square);
        center.offset(-CELL / 2.0, -CELL / 2.0)
    }

    pub fn board(&mut self) -> BoardData {
        let canvas = self.canvas(Point::default());
        let frame = canvas.camera.frame;
        let width = frame.width() + COORDINATES + EDGE;
        let height = frame.height() + COORDINATES + EDGE;
        let mut shapes = canvas.finish(&Position::new(self.bounds, []));
        shapes.retain(|shape| !matches!(shape, Shape::Clip(_)));
        let area = self.bounds.area();
        let files = (1..=area.files()).map(|x| self.bounds.file_name(x));
        BoardData {
            files: files.collect(),
            ranks: area.ranks(),
            flipped: self.flipped,
            stamp: self.stamps.add(Layer::Board, &shapes),
            view_box: format!("{} {} {width} {height}", -COORDINATES, -EDGE),
        }
    }

    /// It is drawn as seen from `anchor`, so the same shape elsewhere is the same stamp.
    fn marks(&mut self, anchor: Square, draw: impl FnOnce(&mut Canvas)) -> Vec<Mark> {
        let corner = self.corner_of(anchor);
        let mut canvas = self.canvas(Point::new(-corner.x, -corner.y));
        draw(&mut canvas);
        let square = square_index(self.bounds, anchor);
        let mut marks = Vec::new();
        for (layer, shapes) in [(Layer::Under, canvas.under), (Layer::Over, canvas.over)] {
            if !shapes.is_empty() {
                marks.push(Mark(self.stamps.add(layer, &shapes), square));
            }
        }
        marks
    }

    pub fn sketch(&mut self, sketch: &Sketch) -> Vec<Mark> {
        let mut marks = Vec::new();
        for figure in &sketch.figures {
            let anchor = figure.first_square().unwrap_or(FIRST_SQUARE);
            marks.extend(self.marks(anchor, |canvas| canvas.figure(figure)));
        }
        marks
    }

    pub fn last_move(&mut self, mv: Option<Move>) -> Vec<Mark> {
        match mv {
            Some(mv) => self.marks(mv.from, |canvas| canvas.last_move(mv)),
            None => Vec::new(),
        }
    }

    /// All that a page shows besides its pieces.
    pub fn page(&mut self, page: &Page, answer: Option<&Answer>) -> Vec<Mark> {
        let problem = &page.problem;
        let mut marks = Vec::new();
        if let Some((square, _)) = problem.in_focus() {
            marks.extend(self.marks(square, |canvas| canvas.focus(problem)));
        }
        if problem.mode.has_stars() {
            for &star in &problem.stars {
                marks.extend(self.marks(star, |canvas| canvas.stars(&[star], page.position())));
            }
        }
        if let Some(answer) = answer {
            let rows = answer.rows(page.view.unsafe_forks);
            marks.extend(self.marks(FIRST_SQUARE, |canvas| canvas.answer(problem, &rows)));
        }
        for mark in &page.marks {
            let [anchor, _] = mark.ends();
            marks.extend(self.marks(anchor, |canvas| canvas.marks(std::slice::from_ref(mark))));
        }
        marks
    }

    /// A page's board for where there is no script: its view box, and its elements.
    pub fn still(&mut self, page: &Page, answer: Option<&Answer>) -> (String, String) {
        let board = self.board();
        let marks = self.page(page, answer);
        let mut svg = format!("<use href=\"#s{}\"/>", board.stamp);
        svg += &self.stamped(&marks, Layer::Under);
        for &(square, piece) in page.position().pieces() {
            svg += &self.placed(&piece_id(piece), square);
        }
        svg += &self.stamped(&marks, Layer::Over);
        (board.view_box, svg)
    }

    fn stamped(&self, marks: &[Mark], layer: Layer) -> String {
        let mut svg = String::new();
        for &Mark(stamp, square) in marks {
            if self.stamps.layer(stamp) == layer {
                svg += &self.placed(&format!("s{stamp}"), square_at(self.bounds, square));
            }
        }
        svg
    }

    fn placed(&self, id: &str, square: Square) -> String {
        let Point { x, y } = self.corner_of(square);
        format!("<use href=\"#{id}\" x=\"{x}\" y=\"{y}\"/>")
    }
}
