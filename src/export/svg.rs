//! The SVG painter.

use std::collections::BTreeMap;

use crate::chess::piece_name;
use crate::draw::{Align, Ink, Picture, Point, Rect, Shape, pieces};

/// From the middle of a line of Noto Sans down to its baseline, in ems.
const BASELINE: f64 = 0.388;

fn paint(kind: &str, Ink([red, green, blue, alpha]): Ink) -> String {
    let opacity = if alpha == 255 {
        String::new()
    } else {
        format!(" {kind}-opacity=\"{:.2}\"", f64::from(alpha) / 255.0)
    };
    format!("{kind}=\"#{red:02x}{green:02x}{blue:02x}\"{opacity}")
}

fn stroke(width: f64, ink: Ink) -> String {
    format!(
        "fill=\"none\" stroke-width=\"{width:.2}\" {}",
        paint("stroke", ink)
    )
}

fn rect(rect: Rect, radius: f64, style: &str) -> String {
    let (width, height) = (rect.width().max(0.0), rect.height().max(0.0));
    let radius = radius.min(width.min(height) / 2.0);
    format!(
        r#"<rect x="{:.2}" y="{:.2}" width="{width:.2}" height="{height:.2}" rx="{radius:.2}" {style}/>"#,
        rect.left, rect.top
    )
}

fn circle(Point { x, y }: Point, radius: f64, style: &str) -> String {
    format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" {style}/>"#)
}

fn path(points: &[Point], style: &str) -> String {
    let points: Vec<_> = points
        .iter()
        .map(|Point { x, y }| format!("{x:.2} {y:.2}"))
        .collect();
    format!(r#"<path d="M{}" {style}/>"#, points.join("L"))
}

/// Users' text stays text: markup is escaped, and what XML forbids becomes a space.
fn escaped(text: &str) -> String {
    let text = text.replace(
        |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    );
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub fn svg(picture: &Picture) -> String {
    let mut used = BTreeMap::new();
    let mut body = String::new();
    let mut clipped = false;
    for (index, shape) in picture.shapes.iter().enumerate() {
        body += &match *shape {
            Shape::Fill {
                rect: at,
                radius,
                ink,
            } => rect(at, radius, &paint("fill", ink)),
            Shape::Frame {
                rect: at,
                radius,
                width,
                ink,
            } => rect(at.grown(-width / 2.0), radius, &stroke(width, ink)),
            Shape::Checker {
                rect,
                origin,
                cell,
                ink,
            } => {
                let square = |at: Rect| {
                    format!(
                        "M{:.2} {:.2}H{:.2}V{:.2}H{:.2}z",
                        at.left, at.top, at.right, at.bottom, at.left
                    )
                };
                format!(
                    r#"<path d="{}" {}/>"#,
                    rect.checker(origin, cell).map(square).collect::<String>(),
                    paint("fill", ink)
                )
            }
            Shape::Disc {
                centre,
                radius,
                ink,
            } => circle(centre, radius, &paint("fill", ink)),
            Shape::Ring {
                centre,
                radius,
                width,
                ink,
            } => circle(centre, radius, &stroke(width, ink)),
            Shape::Line {
                from,
                to,
                width,
                ink,
            } => path(&[from, to], &stroke(width, ink)),
            Shape::Triangle { corners, ink } => path(&corners, &paint("fill", ink)),
            Shape::Piece {
                centre,
                size,
                piece,
                opacity,
            } => {
                let id = piece_name(piece).replace(' ', "-");
                let Point { x, y } = centre.by(-size / 2.0, -size / 2.0);
                let faded = if opacity < 1.0 {
                    format!(" opacity=\"{opacity}\"")
                } else {
                    String::new()
                };
                let element = format!(
                    r##"<use xlink:href="#{id}" transform="translate({x:.2} {y:.2}) scale({:.4})"{faded}/>"##,
                    size / 100.0
                );
                used.insert(id, pieces::svg(piece));
                element
            }
            Shape::Text {
                at,
                align,
                size,
                bold,
                ink,
                ref text,
            } => {
                let anchor = match align {
                    Align::Left => "start",
                    Align::Centre => "middle",
                    Align::Right => "end",
                };
                let (y, weight) = (at.y + size * BASELINE, if bold { "bold" } else { "normal" });
                let style = format!(
                    r#"font-size="{size:.2}" font-weight="{weight}" text-anchor="{anchor}" {}"#,
                    paint("fill", ink)
                );
                format!(
                    r#"<text x="{:.2}" y="{y:.2}" xml:space="preserve" {style}>{}</text>"#,
                    at.x,
                    escaped(text)
                )
            }
            Shape::Clip(to) => {
                let close = if std::mem::replace(&mut clipped, to.is_some()) {
                    "</g>"
                } else {
                    ""
                };
                let open = |to| {
                    format!(
                        r#"<clipPath id="c{index}">{}</clipPath><g clip-path="url(#c{index})">"#,
                        rect(to, 0.0, "")
                    )
                };
                format!("{close}{}", to.map(open).unwrap_or_default())
            }
        };
        body.push('\n');
    }
    let inside = |file: &'static str| {
        file.split_once('>')
            .and_then(|(_, rest)| rest.rsplit_once("</svg>"))
            .map_or("", |(art, _)| art)
    };
    let defs: String = used
        .iter()
        .map(|(id, file)| format!("<g id=\"{id}\">{}</g>\n", inside(file)))
        .collect();
    let Picture { width, height, .. } = picture;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\" font-family=\"'Noto Sans', 'DejaVu Sans', sans-serif\">\n\
         <defs>\n{defs}</defs>\n{body}</svg>\n"
    )
}
