//! Short texts on squares, each on a pill.

use super::{Align, Canvas, Point, Rect, Rgba, Shape, text};
use crate::chess::Square;
use crate::lesson::MAX_LABEL_LETTERS;

/// On smaller squares a badge could not be read.
const SMALLEST_UNIT: f64 = 14.0;

impl Canvas<'_> {
    /// A short text on a pill. `corner` is how far from the middle, in squares.
    pub fn badge(
        &mut self,
        square: Square,
        corner: (f64, f64),
        label: &str,
        background: Rgba,
        color: Rgba,
    ) {
        if self.unit < SMALLEST_UNIT {
            return;
        }
        let Some(center) = self.spot(square) else {
            return;
        };
        let (dx, dy) = corner;
        let at = center.offset(dx * self.unit, dy * self.unit);
        let size = (self.unit * 0.21).max(self.unit.min(26.0) * 0.36);
        self.pill(at, size, label, background, color);
    }

    /// A teacher's label, at the top of a square.
    pub(super) fn label(&mut self, square: Square, label: &str) {
        if let Some(center) = self.spot(square) {
            let at = center.offset(0.0, -0.27 * self.unit);
            let mut shown: String = label.chars().take(MAX_LABEL_LETTERS).collect();
            if shown.len() < label.len() {
                shown.push('…');
            }
            self.pill(at, self.unit * 0.25, &shown, Rgba::WHITE, Rgba::BLACK);
        }
    }

    fn pill(&mut self, at: Point, size: f64, label: &str, background: Rgba, color: Rgba) {
        let is_round = label.len() == 1;
        let height = size * 1.42;
        let width = if is_round {
            height
        } else {
            height.max(text::width(label, size, true) + size * 0.6)
        };
        let center = slide_inside(self.camera.frame, at, width);
        let rect = Rect::around(center, width, height);

        let outline = rect.expand(size * 0.07);
        let outline_color = color.with_opacity(0.75);
        if is_round {
            // A disc is much cheaper to paint than a rounded box, and a map of control has
            // hundreds.
            self.over.push(disc(outline, outline_color));
            self.over.push(disc(rect, background));
        } else {
            self.over.push(Shape::Fill {
                rect: outline,
                radius: height,
                color: outline_color,
            });
            self.over.push(Shape::Fill {
                rect,
                radius: height,
                color: background,
            });
        }
        self.over.push(Shape::Text {
            at: rect.center(),
            align: Align::Center,
            size,
            bold: true,
            color,
            text: label.into(),
        });
    }
}

/// A wide label on the edge of the board slides in rather than be cut.
fn slide_inside(frame: Rect, center: Point, width: f64) -> Point {
    if !frame.contains(center) {
        return center;
    }
    let leftmost = frame.left + width / 2.0;
    let rightmost = frame.right - width / 2.0;
    // Not `clamp`, which panics if the label is wider than the frame.
    Point::new(center.x.min(rightmost).max(leftmost), center.y)
}

fn disc(rect: Rect, color: Rgba) -> Shape {
    Shape::Disc {
        center: rect.center(),
        radius: rect.height() / 2.0,
        color,
    }
}
