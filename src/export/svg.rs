//! The SVG painter.
//!
//! It writes with `format!`, because `xmlwriter` leaves `&` unescaped and cannot embed the
//! pieces' artwork as it is.

use std::collections::BTreeMap;

use quick_xml::escape::partial_escape;

use crate::chess::{Piece, color_key, role_key};
use crate::draw::{Align, Picture, Point, Rect, Rgba, Shape, pieces};

/// From the middle of a line of Noto Sans down to its baseline, in ems.
const BASELINE: f64 = 0.388;
const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
const FONT_FAMILY: &str = "'Noto Sans', 'DejaVu Sans', sans-serif";

pub fn svg(picture: &Picture) -> String {
    let mut definitions = BTreeMap::new();
    for shape in &picture.shapes {
        if let Shape::Piece { piece, .. } = *shape {
            definitions.insert(piece_id(piece), piece);
        }
    }
    let defs: String = definitions.into_values().map(piece_definition).collect();
    let root = root_tag(picture.width, picture.height);
    let body = svg_elements(&picture.shapes, "");
    format!("{root}\n<defs>\n{defs}</defs>\n{body}\n</svg>\n")
}

/// They refer to each [`piece_definition`]. `prefix` keeps their ids apart from others in a file.
pub fn svg_elements(shapes: &[Shape], prefix: &str) -> String {
    let mut writer = Writer {
        prefix,
        in_clip: false,
    };
    let mut elements = Vec::new();
    for (index, shape) in shapes.iter().enumerate() {
        elements.push(writer.element(index, shape));
    }
    elements.join("\n")
}

pub fn piece_id(piece: Piece) -> String {
    format!("{}-{}", color_key(piece.color), role_key(piece.role))
}

pub fn piece_definition(piece: Piece) -> String {
    let artwork = inside_root(pieces::svg(piece)).unwrap_or_default();
    format!("<g id=\"{}\">{artwork}</g>\n", piece_id(piece))
}

fn use_piece(piece: Piece, center: Point, size: f64, opacity: f64) -> String {
    let id = piece_id(piece);
    let Point { x, y } = center.offset(-size / 2.0, -size / 2.0);
    let scale = size / 100.0;
    let mut attributes =
        format!(r##"xlink:href="#{id}" transform="translate({x:.2} {y:.2}) scale({scale:.4})""##);
    if opacity < 1.0 {
        attributes += &format!(r#" opacity="{opacity}""#);
    }
    format!("<use {attributes}/>")
}

/// What must be remembered from one shape to the next.
struct Writer<'a> {
    prefix: &'a str,
    /// Whether a clipped group is open.
    in_clip: bool,
}

impl Writer<'_> {
    /// `index` is the shape's place in the picture.
    fn element(&mut self, index: usize, shape: &Shape) -> String {
        match *shape {
            Shape::Fill {
                rect,
                radius,
                color,
            } => rectangle(rect, radius, &fill(color)),
            // SVG strokes along the middle of an outline, and a frame is inside its rectangle.
            Shape::Frame {
                rect,
                radius,
                width,
                color,
            } => rectangle(rect.expand(-width / 2.0), radius, &stroke(width, color)),
            Shape::Checker {
                rect,
                origin,
                cell,
                color,
            } => checker(rect, origin, cell, color),
            Shape::Disc {
                center,
                radius,
                color,
            } => circle(center, radius, &fill(color)),
            Shape::Ring {
                center,
                radius,
                width,
                color,
            } => circle(center, radius, &stroke(width, color)),
            Shape::Line {
                from,
                to,
                width,
                color,
            } => path(&[from, to], &stroke(width, color)),
            Shape::Triangle { corners, color } => path(&corners, &fill(color)),
            Shape::Piece {
                center,
                size,
                piece,
                opacity,
            } => use_piece(piece, center, size, opacity),
            Shape::Text {
                at,
                align,
                size,
                bold,
                color,
                ref text,
            } => text_element(text, at, align, size, bold, color),
            Shape::Clip(rect) => self.set_clip(index, rect),
        }
    }

    /// Closes the clipped group that is open, and opens one for `clip`.
    fn set_clip(&mut self, index: usize, clip: Option<Rect>) -> String {
        let mut tags = String::new();
        if self.in_clip {
            tags += "</g>";
        }
        if let Some(rect) = clip {
            let outline = rectangle(rect, 0.0, "");
            let id = format!("{}c{index}", self.prefix);
            tags += &format!(r#"<clipPath id="{id}">{outline}</clipPath>"#);
            tags += &format!(r#"<g clip-path="url(#{id})">"#);
        }
        self.in_clip = clip.is_some();
        tags
    }
}

fn root_tag(width: f64, height: f64) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!(r#"<svg {NAMESPACES} {size} font-family="{FONT_FAMILY}">"#)
}

/// What is between a file's `<svg>` and `</svg>`.
fn inside_root(file: &str) -> Option<&str> {
    let (_, rest) = file.split_once('>')?;
    let (inside, _) = rest.rsplit_once("</svg>")?;
    Some(inside)
}

fn rectangle(rect: Rect, radius: f64, style: &str) -> String {
    let width = rect.width().max(0.0);
    let height = rect.height().max(0.0);
    let radius = radius.min(width.min(height) / 2.0);
    let corner = format!(r#"x="{:.2}" y="{:.2}""#, rect.left, rect.top);
    format!(r#"<rect {corner} width="{width:.2}" height="{height:.2}" rx="{radius:.2}" {style}/>"#)
}

fn circle(center: Point, radius: f64, style: &str) -> String {
    let Point { x, y } = center;
    format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {style}/>"#)
}

fn path(points: &[Point], style: &str) -> String {
    let points: Vec<_> = points
        .iter()
        .map(|point| format!("{:.2} {:.2}", point.x, point.y))
        .collect();
    format!(r#"<path d="M{}" {style}/>"#, points.join("L"))
}

/// All the dark squares, as one path.
fn checker(rect: Rect, origin: Point, cell: f64, color: Rgba) -> String {
    let mut outlines = String::new();
    for square in rect.checker(origin, cell) {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = square;
        outlines += &format!("M{left:.2} {top:.2}H{right:.2}V{bottom:.2}H{left:.2}z");
    }
    format!(r#"<path d="{outlines}" {}/>"#, fill(color))
}

fn text_element(text: &str, at: Point, align: Align, size: f64, bold: bool, color: Rgba) -> String {
    let x = at.x;
    let y = at.y + size * BASELINE;
    let weight = if bold { "bold" } else { "normal" };
    let anchor = match align {
        Align::Left => "start",
        Align::Center => "middle",
        Align::Right => "end",
    };
    let font = format!(r#"font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}""#);
    let style = fill(color);
    let text = escape(text);
    format!(r#"<text x="{x:.2}" y="{y:.2}" xml:space="preserve" {font} {style}>{text}</text>"#)
}

/// Users' text stays text: markup is escaped, and what XML forbids becomes a space.
fn escape(text: &str) -> String {
    partial_escape(text.replace(is_forbidden, " ")).into_owned()
}

fn is_forbidden(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

fn fill(color: Rgba) -> String {
    color_attributes("fill", color)
}

fn stroke(width: f64, color: Rgba) -> String {
    let color = color_attributes("stroke", color);
    format!(r#"fill="none" stroke-width="{width:.2}" {color}"#)
}

/// `name` is `fill` or `stroke`.
fn color_attributes(name: &str, color: Rgba) -> String {
    let [red, green, blue, alpha] = color.0;
    let mut attributes = format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##);
    if alpha != 255 {
        let opacity = f64::from(alpha) / 255.0;
        attributes += &format!(r#" {name}-opacity="{opacity:.2}""#);
    }
    attributes
}
