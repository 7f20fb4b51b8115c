//! Marks on squares, turned into shapes. What is out of view costs nothing.

use std::f64::consts::PI;

use super::{BoardColors, Camera, Point, Rect, Rgba, Shape, squares};
use crate::chess::{Area, Bounds, Move, Piece, Position, Square, Stretch};
use crate::lesson::Mark;

/// Collects the marks on a board. Its lines are in `arrows.rs`, and its text is in `badges.rs`.
pub struct Canvas<'a> {
    pub camera: Camera,
    pub colors: &'a BoardColors,
    pub bounds: Bounds,
    /// The size of a piece or mark: a square's, or more when squares are too small to see.
    pub unit: f64,
    /// Below the pieces.
    pub under: Vec<Shape>,
    /// Above the pieces.
    pub over: Vec<Shape>,
}

impl<'a> Canvas<'a> {
    pub fn new(camera: Camera, bounds: Bounds, colors: &'a BoardColors) -> Self {
        Self {
            camera,
            colors,
            bounds,
            unit: camera.piece_size(bounds),
            under: Vec::new(),
            over: Vec::new(),
        }
    }

    /// The middle of a square, if anything drawn there would show.
    pub fn spot(&self, square: Square) -> Option<Point> {
        let center = self.camera.place(square);
        if !self.clip_rect().contains(center) {
            return None;
        }
        Some(center)
    }

    /// The frame, and enough round it for a mark that shows only in part.
    pub(super) fn clip_rect(&self) -> Rect {
        self.camera.frame.expand(self.unit)
    }

    fn square_rect(&self, square: Square) -> Option<Rect> {
        let center = self.spot(square)?;
        Some(Rect::around(center, self.unit, self.unit))
    }

    /// The part of a stretch that shows.
    pub fn seen(&self, stretch: Stretch) -> Option<Stretch> {
        stretch.within(self.camera.visible().expand(1))
    }

    /// The squares in view, if they are large enough to mark one by one.
    pub fn countable(&self) -> Option<Area> {
        if self.camera.cell >= self.unit && self.camera.cell >= 8.0 {
            Some(self.camera.visible())
        } else {
            None
        }
    }

    pub fn fill(&mut self, square: Square, color: Rgba) {
        if let Some(rect) = self.square_rect(square) {
            self.under.push(Shape::Fill {
                rect,
                radius: 0.0,
                color,
            });
        }
    }

    pub fn frame(&mut self, square: Square, color: Rgba) {
        if let Some(rect) = self.square_rect(square) {
            self.under.push(Shape::Frame {
                rect: rect.expand(-self.unit * 0.03),
                radius: self.unit * 0.1,
                width: self.unit * 0.06,
                color,
            });
        }
    }

    pub fn dot(&mut self, square: Square, size: f64, color: Rgba) {
        if let Some(center) = self.spot(square) {
            self.over.push(Shape::Disc {
                center,
                radius: self.unit * size,
                color,
            });
        }
    }

    pub fn ring(&mut self, square: Square, size: f64, color: Rgba) {
        if let Some(center) = self.spot(square) {
            self.under.push(Shape::Ring {
                center,
                radius: self.unit * size,
                width: self.unit * 0.065,
                color,
            });
        }
    }

    /// A piece that is aimed at: a ring on a tinted square.
    pub fn target(&mut self, square: Square, color: Rgba) {
        self.fill(square, color.wash());
        self.ring(square, 0.46, color);
    }

    /// A cross with a white outline.
    pub fn cross(&mut self, square: Square, size: f64, color: Rgba) {
        if let Some(center) = self.spot(square) {
            self.diagonals(center, size, 0.115, Rgba::WHITE.with_opacity(0.8));
            self.diagonals(center, size, 0.07, color);
        }
    }

    fn diagonals(&mut self, center: Point, size: f64, width: f64, color: Rgba) {
        let arm = self.unit * size;
        for dy in [-arm, arm] {
            self.over.push(Shape::Line {
                from: center.offset(-arm, -dy),
                to: center.offset(arm, dy),
                width: self.unit * width,
                color,
            });
        }
    }

    /// The keyboard's cursor: black in white, to show on anything.
    pub fn cursor(&mut self, square: Square) {
        if let Some(rect) = self.square_rect(square) {
            self.cursor_frame(rect, 0.0, 0.1, Rgba::WHITE);
            self.cursor_frame(rect, 0.025, 0.05, Rgba::BLACK);
        }
    }

    fn cursor_frame(&mut self, rect: Rect, inset: f64, width: f64, color: Rgba) {
        self.over.push(Shape::Frame {
            rect: rect.expand(-self.unit * inset),
            radius: self.unit * (0.1 - inset),
            width: self.unit * width,
            color,
        });
    }

    pub fn last_move(&mut self, mv: Move) {
        let color = self.colors.chosen.with_opacity(0.45);
        self.fill(mv.from, color);
        self.fill(mv.to, color);
    }

    /// Where a piece in hand can go: a dot, or a cross if it would be lost there.
    pub fn destination(&mut self, square: Square, takes: bool, safe: bool) {
        let color = if safe {
            self.colors.quiet.with_opacity(0.45)
        } else {
            self.colors.danger
        };
        if takes {
            self.frame(square, color);
        }
        if !safe {
            self.cross(square, 0.1, color);
        } else if !takes {
            self.dot(square, 0.1, color);
        }
    }

    pub fn ghost(&mut self, square: Square, piece: Piece) {
        if let Some(center) = self.spot(square) {
            self.over.push(Shape::Piece {
                center,
                size: self.unit,
                piece,
                opacity: 0.6,
            });
        }
    }

    pub fn stars(&mut self, stars: &[Square], position: &Position) {
        for &square in stars {
            let Some(center) = self.spot(square) else {
                continue;
            };
            if position.at(square).is_some() {
                // On a piece it moves to the corner, so that both show.
                let shift = -0.27 * self.unit;
                self.outlined_star(center.offset(shift, shift), 0.2 * self.unit);
            } else {
                self.outlined_star(center, 0.33 * self.unit);
            }
        }
    }

    fn outlined_star(&mut self, center: Point, radius: f64) {
        self.star(center, radius * 1.2, Rgba::BLACK);
        self.star(center, radius, self.colors.star);
    }

    /// A five-pointed star from triangles, as egui fills only convex shapes.
    fn star(&mut self, center: Point, radius: f64, color: Rgba) {
        let inner_radius = radius * 0.46;
        for tip in [0, 2, 4, 6, 8] {
            let corners = [
                star_corner(center, tip, radius),
                star_corner(center, tip + 3, inner_radius),
                star_corner(center, tip + 7, inner_radius),
            ];
            self.over.push(Shape::Triangle { corners, color });
        }
    }

    pub fn marks(&mut self, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Arrow { from, to, brush } => {
                    let color = self.colors.brush(*brush).with_opacity(0.85);
                    self.arrow(*from, *to, 0.15, 0.08, color);
                }
                Mark::Ring { at, brush } => self.ring(*at, 0.46, self.colors.brush(*brush)),
                Mark::Label { at, text } => self.label(*at, text),
            }
        }
    }

    /// The board, then the pieces between what was drawn under and over them.
    pub fn finish(self, position: &Position) -> Vec<Shape> {
        let pieces = self.piece_shapes(position);
        let capacity = self.under.len() + self.over.len() + pieces.len() + 40;
        let mut shapes = Vec::with_capacity(capacity);

        let board = squares::board(&self.camera, self.bounds, self.colors, &mut shapes);
        shapes.push(Shape::Clip(Some(self.camera.frame)));
        shapes.extend(self.under);
        if self.unit > self.camera.cell * 2.0 {
            // Zoomed far out, the marks of a whole neighbourhood land on a piece and would hide it.
            shapes.extend(self.over);
            shapes.extend(pieces);
        } else {
            shapes.extend(pieces);
            shapes.extend(self.over);
        }
        shapes.push(Shape::Clip(None));
        squares::coordinates(&self.camera, self.bounds, self.colors, board, &mut shapes);
        shapes
    }

    fn piece_shapes(&self, position: &Position) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for &(square, piece) in position.pieces() {
            if let Some(center) = self.spot(square) {
                shapes.push(Shape::Piece {
                    center,
                    size: self.unit,
                    piece,
                    opacity: 1.0,
                });
            }
        }
        shapes
    }
}

/// One of a star's ten corners, counted clockwise from the top.
fn star_corner(center: Point, index: u32, radius: f64) -> Point {
    let (sin, cos) = (f64::from(index) * PI / 5.0).sin_cos();
    center.offset(sin * radius, -cos * radius)
}
