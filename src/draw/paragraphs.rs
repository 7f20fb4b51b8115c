//! Wrapped text, set line under line.

use std::collections::VecDeque;

use super::{Align, Point, Rgba, Shape, text};

const LINE_SPACING: f64 = 1.3;

#[derive(Copy, Clone)]
pub struct TextStyle {
    pub size: f64,
    pub bold: bool,
    pub color: Rgba,
}

pub struct Paragraphs {
    width: f64,
    lines: VecDeque<(String, TextStyle)>,
}

impl TextStyle {
    pub fn plain(size: f64) -> Self {
        Self {
            size,
            bold: false,
            color: Rgba::BLACK,
        }
    }

    pub fn bold(size: f64) -> Self {
        Self {
            bold: true,
            ..Self::plain(size)
        }
    }

    pub fn colored(self, color: Rgba) -> Self {
        Self { color, ..self }
    }

    pub fn shape(self, at: Point, align: Align, text: String) -> Shape {
        let Self { size, bold, color } = self;
        Shape::Text {
            at,
            align,
            size,
            bold,
            color,
            text,
        }
    }

    pub fn line_height(self) -> f64 {
        self.size * LINE_SPACING
    }
}

impl Paragraphs {
    pub fn new(width: f64) -> Self {
        Self {
            width,
            lines: VecDeque::new(),
        }
    }

    pub fn add(&mut self, words: &str, style: TextStyle) {
        self.add_at_most(usize::MAX, words, style);
    }

    /// What needs more lines than `limit` ends in an ellipsis.
    pub fn add_at_most(&mut self, limit: usize, words: &str, style: TextStyle) {
        let mut lines = text::wrap(words, style.size, style.bold, self.width);
        if lines.len() > limit {
            lines.truncate(limit);
            let last = &mut lines[limit - 1];
            let room = self.width - text::width("…", style.size, style.bold);
            while text::width(last, style.size, style.bold) > room && last.pop().is_some() {}
            last.push('…');
        }
        for line in lines {
            self.lines.push_back((line, style));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn height(&self) -> f64 {
        self.lines
            .iter()
            .map(|(_, style)| style.line_height())
            .sum()
    }

    /// Takes off the top as many lines as fit, and at least one.
    pub fn take(&mut self, height: f64) -> Self {
        let mut taken = Self::new(self.width);
        let mut used = 0.0;
        while let Some((_, style)) = self.lines.front() {
            used += style.line_height();
            if used > height && !taken.is_empty() {
                break;
            }
            taken.lines.extend(self.lines.pop_front());
        }
        taken
    }

    pub fn draw(self, corner: Point, shapes: &mut Vec<Shape>) {
        let mut top = corner.y;
        for (line, style) in self.lines {
            let at = Point::new(corner.x, top + style.line_height() / 2.0);
            shapes.push(style.shape(at, Align::Left, line));
            top += style.line_height();
        }
    }
}
