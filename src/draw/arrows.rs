//! Lines, dashes and arrows between squares. Widths and gaps are in units of [`Canvas::unit`].

use super::{Canvas, Point, Rgba, Shape};
use crate::chess::Square;

/// From the start of one dash to the start of the next, in dashes.
const DASH_PERIOD: f64 = 1.7;

impl Canvas<'_> {
    /// A line between two squares, below the pieces.
    pub fn line(&mut self, from: Square, to: Square, width: f64, color: Rgba) {
        let start = self.camera.place(from);
        let end = self.camera.place(to);
        if let Some(line) = self.clipped_line(start, end, width, color) {
            self.under.push(line);
        }
    }

    pub fn dashes(&mut self, from: Square, to: Square, width: f64, color: Rgba) {
        let start = self.camera.place(from);
        let end = self.camera.place(to);
        let Some((start, end)) = self.clip_rect().clip_line(start, end) else {
            return;
        };
        let length = start.distance(end);
        // A long line gets longer dashes rather than hundreds of them.
        let dash_length = (self.unit * 0.16).max(length / 50.0).max(1.0);
        let count = (length / dash_length / DASH_PERIOD).ceil() as usize;
        for index in 0..count {
            let dash_start = index as f64 * dash_length * DASH_PERIOD;
            let dash_end = (dash_start + dash_length).min(length);
            self.under.push(Shape::Line {
                from: start.toward(end, dash_start, 0.0),
                to: start.toward(end, dash_end, 0.0),
                width: self.unit * width,
                color,
            });
        }
    }

    /// An arrow that starts clear of the piece on `from`, and stops `gap` from the middle of `to`.
    pub fn arrow(&mut self, from: Square, to: Square, width: f64, gap: f64, color: Rgba) {
        let start = self.camera.place(from);
        let end = self.camera.place(to);
        let length = start.distance(end);
        if length < self.unit * 0.6 {
            self.line(from, to, width, color);
            return;
        }

        let head_length = self.unit * (width * 1.9 + 0.11);
        // These three are distances from `start`.
        let tip = (length - self.unit * gap).max(length * 0.72);
        let neck = (tip - head_length).max(0.0);
        let tail = (self.unit * 0.3).min(neck);

        let shaft_start = start.toward(end, tail, 0.0);
        let shaft_end = start.toward(end, neck + 0.2, 0.0);
        if let Some(shaft) = self.clipped_line(shaft_start, shaft_end, width, color) {
            self.over.push(shaft);
        }
        if self.spot(to).is_some() {
            let half_width = head_length * 0.56;
            let corners = [
                start.toward(end, tip, 0.0),
                start.toward(end, neck, half_width),
                start.toward(end, neck, -half_width),
            ];
            self.over.push(Shape::Triangle { corners, color });
        }
    }

    /// The part of a line that shows.
    fn clipped_line(&self, from: Point, to: Point, width: f64, color: Rgba) -> Option<Shape> {
        let (from, to) = self.clip_rect().clip_line(from, to)?;
        Some(Shape::Line {
            from,
            to,
            width: self.unit * width,
            color,
        })
    }
}
