//! The few primitives that everything is drawn with. Units are points; y grows downward.

use super::Ink;
use crate::chess::Piece;

#[derive(Copy, Clone, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Copy, Clone, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        rect: Rect,
        radius: f64,
        ink: Ink,
    },
    /// An outline, inside the rectangle.
    Frame {
        rect: Rect,
        radius: f64,
        width: f64,
        ink: Ink,
    },
    /// The dark squares inside `rect`. One of them has its top left corner at `origin`.
    Checker {
        rect: Rect,
        origin: Point,
        cell: f64,
        ink: Ink,
    },
    Disc {
        centre: Point,
        radius: f64,
        ink: Ink,
    },
    Ring {
        centre: Point,
        radius: f64,
        width: f64,
        ink: Ink,
    },
    Line {
        from: Point,
        to: Point,
        width: f64,
        ink: Ink,
    },
    Triangle {
        corners: [Point; 3],
        ink: Ink,
    },
    Piece {
        centre: Point,
        size: f64,
        piece: Piece,
        opacity: f64,
    },
    /// One line of text. `at` is halfway up it.
    Text {
        at: Point,
        align: Align,
        size: f64,
        bold: bool,
        ink: Ink,
        text: String,
    },
    /// What follows shows only inside the rectangle, until the next `Clip`.
    Clip(Option<Rect>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: f64,
    pub height: f64,
    pub shapes: Vec<Shape>,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn by(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point `along` the way to `other`, and `aside` from it.
    pub fn toward(self, other: Self, along: f64, aside: f64) -> Self {
        let length = self.distance(other).max(1e-9);
        let (dx, dy) = ((other.x - self.x) / length, (other.y - self.y) / length);
        self.by(dx * along - dy * aside, dy * along + dx * aside)
    }
}

impl Rect {
    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(
            centre.x - width / 2.0,
            centre.y - height / 2.0,
            width,
            height,
        )
    }

    pub fn between(a: Point, b: Point) -> Self {
        Self {
            left: a.x.min(b.x),
            top: a.y.min(b.y),
            right: a.x.max(b.x),
            bottom: a.y.max(b.y),
        }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        Point::new(
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// The overlap, which has no area if there is none.
    pub fn cut(self, to: Self) -> Self {
        let (left, top) = (self.left.max(to.left), self.top.max(to.top));
        Self {
            left,
            top,
            right: self.right.min(to.right).max(left),
            bottom: self.bottom.min(to.bottom).max(top),
        }
    }

    /// The part of a line that is inside. Far ends are cut here, in f64, before a painter rounds them.
    pub fn cut_line(self, from: Point, to: Point) -> Option<(Point, Point)> {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (start, delta, min, max) in [
            (from.x, dx, self.left, self.right),
            (from.y, dy, self.top, self.bottom),
        ] {
            if delta == 0.0 {
                (min..=max).contains(&start).then_some(())?;
            } else {
                let (a, b) = ((min - start) / delta, (max - start) / delta);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            }
        }
        (enter < leave).then(|| {
            (
                from.by(dx * enter, dy * enter),
                from.by(dx * leave, dy * leave),
            )
        })
    }

    /// The dark squares of a [`Shape::Checker`].
    pub fn checker(self, origin: Point, cell: f64) -> impl Iterator<Item = Self> {
        let span = move |min: f64, max: f64, start: f64| {
            ((min - start) / cell).floor() as i64..((max - start) / cell).ceil() as i64
        };
        span(self.top, self.bottom, origin.y).flat_map(move |row| {
            let columns =
                span(self.left, self.right, origin.x).filter(move |column| (row + column) % 2 == 0);
            columns.map(move |column| {
                Self::new(
                    origin.x + column as f64 * cell,
                    origin.y + row as f64 * cell,
                    cell,
                    cell,
                )
                .cut(self)
            })
        })
    }
}
