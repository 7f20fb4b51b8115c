//! Marks on squares, turned into shapes. What is out of view costs nothing.

use super::{Align, Camera, Ink, Inks, Point, Rect, Shape, squares, text};
use crate::chess::{Area, Bounds, Move, Piece, Position, Square, Stretch};
use crate::lesson::{Mark, Sketch};

pub struct Canvas<'a> {
    pub camera: Camera,
    pub inks: &'a Inks,
    pub bounds: Bounds,
    /// The size of a piece or mark: a square's, or more when squares are too small to see.
    pub unit: f64,
    /// Below the pieces, and above them.
    pub under: Vec<Shape>,
    pub over: Vec<Shape>,
}

impl<'a> Canvas<'a> {
    pub fn new(camera: Camera, bounds: Bounds, inks: &'a Inks) -> Self {
        Self {
            camera,
            inks,
            bounds,
            unit: camera.piece_size(bounds),
            under: Vec::new(),
            over: Vec::new(),
        }
    }

    /// The middle of a square, if anything drawn there would show.
    pub fn spot(&self, square: Square) -> Option<Point> {
        Some(self.camera.place(square))
            .filter(|&point| self.camera.frame.grown(self.unit).contains(point))
    }

    fn square(&self, square: Square) -> Option<Rect> {
        Some(Rect::around(self.spot(square)?, self.unit, self.unit))
    }

    pub fn fill(&mut self, square: Square, ink: Ink) {
        self.under
            .extend(self.square(square).map(|rect| Shape::Fill {
                rect,
                radius: 0.0,
                ink,
            }));
    }

    pub fn frame(&mut self, square: Square, ink: Ink) {
        let unit = self.unit;
        let frame = |rect: Rect| Shape::Frame {
            rect: rect.grown(-unit * 0.03),
            radius: unit * 0.1,
            width: unit * 0.06,
            ink,
        };
        self.under.extend(self.square(square).map(frame));
    }

    pub fn dot(&mut self, square: Square, size: f64, ink: Ink) {
        self.over
            .extend(self.spot(square).map(|centre| Shape::Disc {
                centre,
                radius: self.unit * size,
                ink,
            }));
    }

    pub fn ring(&mut self, square: Square, size: f64, ink: Ink) {
        let (radius, width) = (self.unit * size, self.unit * 0.065);
        self.under
            .extend(self.spot(square).map(|centre| Shape::Ring {
                centre,
                radius,
                width,
                ink,
            }));
    }

    /// A piece that is aimed at: a ring on a tinted square.
    pub fn target(&mut self, square: Square, ink: Ink) {
        self.fill(square, ink.wash());
        self.ring(square, 0.46, ink);
    }

    pub fn cross(&mut self, square: Square, size: f64, ink: Ink) {
        let Some(centre) = self.spot(square) else {
            return;
        };
        let arm = self.unit * size;
        for (width, ink) in [(0.115, Ink::WHITE.faded(0.8)), (0.07, ink)] {
            for dy in [-arm, arm] {
                self.over.push(Shape::Line {
                    from: centre.by(-arm, -dy),
                    to: centre.by(arm, dy),
                    width: self.unit * width,
                    ink,
                });
            }
        }
    }

    /// The keyboard's cursor: black in white, to show on anything.
    pub fn cursor(&mut self, square: Square) {
        let Some(rect) = self.square(square) else {
            return;
        };
        for (inset, width, ink) in [(0.0, 0.1, Ink::WHITE), (0.025, 0.05, Ink::BLACK)] {
            let (rect, radius) = (rect.grown(-self.unit * inset), self.unit * (0.1 - inset));
            self.over.push(Shape::Frame {
                rect,
                radius,
                width: self.unit * width,
                ink,
            });
        }
    }

    pub fn last_move(&mut self, step: Move) {
        [step.from, step.to]
            .into_iter()
            .for_each(|square| self.fill(square, self.inks.chosen.faded(0.45)));
    }

    /// Where a piece in hand can go: a dot, or a cross if it would be lost there.
    pub fn destination(&mut self, square: Square, takes: bool, safe: bool) {
        let ink = if safe {
            self.inks.quiet.faded(0.45)
        } else {
            self.inks.danger
        };
        if takes {
            self.frame(square, ink);
        }
        if !safe {
            self.cross(square, 0.1, ink);
        } else if !takes {
            self.dot(square, 0.1, ink);
        }
    }

    pub fn ghost(&mut self, square: Square, piece: Piece) {
        self.over
            .extend(self.spot(square).map(|centre| Shape::Piece {
                centre,
                size: self.unit,
                piece,
                opacity: 0.6,
            }));
    }

    /// A short text on a pill. `corner` is how far from the middle, in squares.
    pub fn badge(&mut self, square: Square, corner: (f64, f64), label: &str, paper: Ink, ink: Ink) {
        let Some(centre) = self.spot(square).filter(|_| self.unit >= 14.0) else {
            return;
        };
        let size = (self.unit * 0.21).max(self.unit.min(26.0) * 0.36);
        self.pill(
            centre.by(corner.0 * self.unit, corner.1 * self.unit),
            size,
            label,
            paper,
            ink,
        );
    }

    fn pill(&mut self, at: Point, size: f64, label: &str, paper: Ink, ink: Ink) {
        let height = size * 1.42;
        let width = if label.len() == 1 {
            height
        } else {
            height.max(text::width(label, size, true) + size * 0.6)
        };
        // A wide label on the edge of the board slides in rather than be cut.
        let frame = self.camera.frame;
        let x = if frame.contains(at) {
            at.x.min(frame.right - width / 2.0)
                .max(frame.left + width / 2.0)
        } else {
            at.x
        };
        let rect = Rect::around(Point::new(x, at.y), width, height);
        // A disc is much cheaper to paint than a rounded box, and a map of control has hundreds.
        self.over.extend(
            [(rect.grown(size * 0.07), ink.faded(0.75)), (rect, paper)].map(|(rect, ink)| {
                match label.len() {
                    1 => Shape::Disc {
                        centre: rect.centre(),
                        radius: rect.height() / 2.0,
                        ink,
                    },
                    _ => Shape::Fill {
                        rect,
                        radius: height,
                        ink,
                    },
                }
            }),
        );
        self.over.push(Shape::Text {
            at: rect.centre(),
            align: Align::Centre,
            size,
            bold: true,
            ink,
            text: label.into(),
        });
    }

    fn segment(&self, from: Point, to: Point, width: f64, ink: Ink) -> Option<Shape> {
        let (from, to) = self.camera.frame.grown(self.unit).cut_line(from, to)?;
        Some(Shape::Line {
            from,
            to,
            width: self.unit * width,
            ink,
        })
    }

    /// A line between two squares, below the pieces.
    pub fn line(&mut self, from: Square, to: Square, width: f64, ink: Ink) {
        self.under
            .extend(self.segment(self.camera.place(from), self.camera.place(to), width, ink));
    }

    pub fn dashes(&mut self, from: Square, to: Square, width: f64, ink: Ink) {
        let Some(Shape::Line {
            from, to, width, ..
        }) = self.segment(self.camera.place(from), self.camera.place(to), width, ink)
        else {
            return;
        };
        // A long line gets longer dashes rather than hundreds of them.
        let length = from.distance(to);
        let dash = (self.unit * 0.16).max(length / 50.0).max(1.0);
        for start in
            (0..(length / dash / 1.7).ceil() as usize).map(|index| index as f64 * dash * 1.7)
        {
            let (from, to) = (
                from.toward(to, start, 0.0),
                from.toward(to, (start + dash).min(length), 0.0),
            );
            self.under.push(Shape::Line {
                from,
                to,
                width,
                ink,
            });
        }
    }

    /// The part of a stretch that shows.
    pub fn seen(&self, stretch: Stretch) -> Option<Stretch> {
        stretch.within(self.camera.visible().grown(1))
    }

    /// An arrow from clear of one square's piece to `short` of the middle of another.
    pub fn arrow(&mut self, from: Square, to: Square, width: f64, short: f64, ink: Ink) {
        let (start, end) = (self.camera.place(from), self.camera.place(to));
        let length = start.distance(end);
        if length < self.unit * 0.6 {
            return self.line(from, to, width, ink);
        }
        let head = self.unit * (width * 1.9 + 0.11);
        let tip = (length - self.unit * short).max(length * 0.72);
        let neck = (tip - head).max(0.0);
        let along = |distance, aside| start.toward(end, distance, aside);
        self.over.extend(self.segment(
            along((self.unit * 0.3).min(neck), 0.0),
            along(neck + 0.2, 0.0),
            width,
            ink,
        ));
        if self.spot(to).is_some() {
            self.over.push(Shape::Triangle {
                corners: [
                    along(tip, 0.0),
                    along(neck, head * 0.56),
                    along(neck, -head * 0.56),
                ],
                ink,
            });
        }
    }

    pub fn stars(&mut self, stars: &[Square], position: &Position) {
        for &star in stars {
            let Some(centre) = self.spot(star) else {
                continue;
            };
            // On a piece it moves to the corner, so that both show.
            let (offset, size) = if position.at(star).is_some() {
                (0.27, 0.2)
            } else {
                (0.0, 0.33)
            };
            let centre = centre.by(-offset * self.unit, -offset * self.unit);
            self.over
                .extend(star_shapes(centre, size * self.unit, self.inks.star));
        }
    }

    pub fn marks(&mut self, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Arrow { from, to, brush } => {
                    self.arrow(*from, *to, 0.15, 0.08, self.inks.brush(*brush).faded(0.85))
                }
                Mark::Ring { at, brush } => self.ring(*at, 0.46, self.inks.brush(*brush)),
                Mark::Label { at, text } => {
                    if let Some(centre) = self.spot(*at) {
                        self.pill(
                            centre.by(0.0, -0.27 * self.unit),
                            self.unit * 0.25,
                            text,
                            Ink::WHITE,
                            Ink::BLACK,
                        );
                    }
                }
            }
        }
    }

    pub fn sketch(&mut self, sketch: &Sketch) {
        let (answer, danger) = (self.inks.answer, self.inks.danger);
        sketch
            .ghost
            .iter()
            .for_each(|&(square, piece)| self.ghost(square, piece));
        sketch
            .attacks
            .iter()
            .for_each(|&(from, to)| self.arrow(from, to, 0.06, 0.3, answer));
        sketch
            .replies
            .iter()
            .for_each(|&(from, to)| self.arrow(from, to, 0.11, 0.25, danger));
        sketch
            .crosses
            .iter()
            .for_each(|&square| self.cross(square, 0.17, danger));
        sketch
            .rings
            .iter()
            .for_each(|&square| self.target(square, answer));
    }

    /// The board, then the pieces but for one that is `lifted`, between what was drawn under and over them.
    pub fn finish(self, position: &Position, lifted: Option<Square>) -> Vec<Shape> {
        let mut shapes = Vec::with_capacity(
            self.under.len() + self.over.len() + position.pieces().len().min(2_000) + 40,
        );
        let seen = squares::board(&self.camera, self.bounds, self.inks, &mut shapes);
        shapes.push(Shape::Clip(Some(self.camera.frame)));
        let standing = position
            .pieces()
            .iter()
            .filter(|&&(square, _)| Some(square) != lifted);
        let pieces = standing.filter_map(|&(square, piece)| {
            Some(Shape::Piece {
                centre: self.spot(square)?,
                size: self.unit,
                piece,
                opacity: 1.0,
            })
        });
        let pieces: Vec<_> = pieces.collect();
        // Zoomed far out, the marks of a whole neighbourhood land on a piece and would hide it.
        let layers = if self.unit > self.camera.cell * 2.0 {
            [self.under, self.over, pieces]
        } else {
            [self.under, pieces, self.over]
        };
        layers.into_iter().for_each(|layer| shapes.extend(layer));
        shapes.push(Shape::Clip(None));
        squares::coordinates(&self.camera, self.bounds, self.inks, seen, &mut shapes);
        shapes
    }

    /// The squares in view, if they are large enough to mark one by one.
    pub fn countable(&self) -> Option<Area> {
        Some(self.camera.visible())
            .filter(|_| self.camera.cell >= self.unit && self.camera.cell >= 8.0)
    }
}

/// A five-pointed star from triangles, as egui fills only convex shapes.
fn star_shapes(centre: Point, radius: f64, ink: Ink) -> Vec<Shape> {
    let star = |radius: f64, ink| {
        let corner = move |index: usize, radius: f64| {
            let (sin, cos) = (index as f64 * std::f64::consts::PI / 5.0).sin_cos();
            centre.by(sin * radius, -cos * radius)
        };
        (0..5).map(move |point| Shape::Triangle {
            corners: [
                corner(point * 2, radius),
                corner(point * 2 + 3, radius * 0.46),
                corner(point * 2 + 7, radius * 0.46),
            ],
            ink,
        })
    };
    star(radius * 1.2, Ink::BLACK)
        .chain(star(radius, ink))
        .collect()
}
