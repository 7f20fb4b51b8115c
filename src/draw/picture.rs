//! The few primitives that everything is drawn with. Units are points; y grows downward.

use std::ops::Range;

use super::Rgba;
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
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        rect: Rect,
        radius: f64,
        color: Rgba,
    },
    /// An outline, inside the rectangle.
    Frame {
        rect: Rect,
        radius: f64,
        width: f64,
        color: Rgba,
    },
    /// The dark squares inside `rect`. One of them has its top left corner at `origin`.
    Checker {
        rect: Rect,
        origin: Point,
        cell: f64,
        color: Rgba,
    },
    Disc {
        center: Point,
        radius: f64,
        color: Rgba,
    },
    Ring {
        center: Point,
        radius: f64,
        width: f64,
        color: Rgba,
    },
    Line {
        from: Point,
        to: Point,
        width: f64,
        color: Rgba,
    },
    Triangle {
        corners: [Point; 3],
        color: Rgba,
    },
    Piece {
        center: Point,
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
        color: Rgba,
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

    pub fn offset(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point `along` the way to `other`, and `aside` from it.
    pub fn toward(self, other: Self, along: f64, aside: f64) -> Self {
        let length = self.distance(other).max(1e-9);
        let dx = (other.x - self.x) / length;
        let dy = (other.y - self.y) / length;
        self.offset(dx * along - dy * aside, dy * along + dx * aside)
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

    pub fn around(center: Point, width: f64, height: f64) -> Self {
        Self::new(
            center.x - width / 2.0,
            center.y - height / 2.0,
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

    pub fn center(self) -> Point {
        Point::new(
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    /// Moves every side outward, or inward if `amount` is negative.
    pub fn expand(self, amount: f64) -> Self {
        Self {
            left: self.left - amount,
            top: self.top - amount,
            right: self.right + amount,
            bottom: self.bottom + amount,
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// The overlap, which has no area if there is none.
    pub fn intersect(self, other: Self) -> Self {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        Self {
            left,
            top,
            right: self.right.min(other.right).max(left),
            bottom: self.bottom.min(other.bottom).max(top),
        }
    }

    /// The part of a line that is inside.
    ///
    /// Far ends are cut here, in f64, before a painter rounds them.
    pub fn clip_line(self, from: Point, to: Point) -> Option<(Point, Point)> {
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        let across = clip_axis(from.x, dx, self.left, self.right)?;
        let down = clip_axis(from.y, dy, self.top, self.bottom)?;
        let enter = across.start.max(down.start);
        let leave = across.end.min(down.end);
        if enter >= leave {
            return None;
        }
        let start = from.offset(dx * enter, dy * enter);
        let end = from.offset(dx * leave, dy * leave);
        Some((start, end))
    }

    /// The dark squares of a [`Shape::Checker`], row by row.
    pub fn checker(self, origin: Point, cell: f64) -> impl Iterator<Item = Self> {
        let rows = cells_covering(self.top, self.bottom, origin.y, cell);
        rows.flat_map(move |row| self.checker_row(origin, cell, row))
    }

    fn checker_row(self, origin: Point, cell: f64, row: i64) -> impl Iterator<Item = Self> {
        let top = origin.y + row as f64 * cell;
        let columns = cells_covering(self.left, self.right, origin.x, cell);
        let dark_columns = columns.filter(move |column| (row + column) % 2 == 0);
        dark_columns.map(move |column| {
            let left = origin.x + column as f64 * cell;
            Self::new(left, top, cell, cell).intersect(self)
        })
    }
}

/// The part of a line that is between `min` and `max` on one axis, as fractions of its length.
fn clip_axis(start: f64, delta: f64, min: f64, max: f64) -> Option<Range<f64>> {
    if delta == 0.0 {
        if (min..=max).contains(&start) {
            return Some(0.0..1.0);
        }
        return None;
    }
    let at_min = (min - start) / delta;
    let at_max = (max - start) / delta;
    let enter = at_min.min(at_max).max(0.0);
    let leave = at_min.max(at_max).min(1.0);
    Some(enter..leave)
}

/// The cells that cover `min..max` on one axis. Cell 0 starts at `origin`.
fn cells_covering(min: f64, max: f64, origin: f64, cell: f64) -> Range<i64> {
    let first = ((min - origin) / cell).floor() as i64;
    let end = ((max - origin) / cell).ceil() as i64;
    first..end
}
