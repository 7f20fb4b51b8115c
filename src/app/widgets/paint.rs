//! Paints the shapes of a picture with egui.

use eframe::egui::{self, Align2, Color32, Mesh, Pos2, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::atlas::AtlasCache;
use super::theme::font;
use crate::chess::Piece;
use crate::draw::{Align, Point, Rect, Rgba, Shape};

/// A picture with no room has squares of no size, which cannot be counted.
const MOST_RESERVED: usize = 4_096;

pub fn color32(color: Rgba) -> Color32 {
    let [red, green, blue, alpha] = color.0;
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn from_pos(pos: Pos2) -> Point {
    Point::new(pos.x.into(), pos.y.into())
}

pub fn from_rect(rect: egui::Rect) -> Rect {
    Rect::between(from_pos(rect.min), from_pos(rect.max))
}

pub fn to_rect(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(
        pos2(rect.left as f32, rect.top as f32),
        pos2(rect.right as f32, rect.bottom as f32),
    )
}

#[derive(Default)]
pub struct Painter {
    atlases: AtlasCache,
}

impl Painter {
    pub fn piece(
        &mut self,
        painter: &egui::Painter,
        piece: Piece,
        center: Pos2,
        size: f32,
        opacity: f64,
    ) {
        let shape = Shape::Piece {
            center: from_pos(center),
            size: size.into(),
            piece,
            opacity,
        };
        self.paint(painter, &[shape]);
    }

    pub fn paint(&mut self, painter: &egui::Painter, shapes: &[Shape]) {
        self.paint_scaled(painter, shapes, Pos2::ZERO, 1.0);
    }

    pub fn paint_scaled(
        &mut self,
        painter: &egui::Painter,
        shapes: &[Shape],
        origin: Pos2,
        scale: f32,
    ) {
        let transform = Transform {
            origin,
            scale,
            pixels_per_point: painter.pixels_per_point(),
        };
        let mut clipped = painter.clone();
        let mut batch = Vec::with_capacity(shapes.len());
        for run in shapes.chunk_by(share_a_mesh) {
            if let Shape::Clip(clip) = run[0] {
                clipped.extend(batch.drain(..));
                clipped = match clip {
                    Some(rect) => painter.with_clip_rect(transform.rect(rect)),
                    None => painter.clone(),
                };
            } else {
                batch.push(self.convert(painter, run, transform));
            }
        }
        clipped.extend(batch);
    }

    /// A `run` is one shape, or several pieces of one size.
    fn convert(
        &mut self,
        painter: &egui::Painter,
        run: &[Shape],
        transform: Transform,
    ) -> egui::Shape {
        match run[0] {
            Shape::Fill {
                rect,
                radius,
                color,
            } => {
                let radius = transform.length(radius);
                egui::Shape::rect_filled(transform.rect(rect), radius, color32(color))
            }
            Shape::Frame {
                rect,
                radius,
                width,
                color,
            } => {
                let radius = transform.length(radius);
                let stroke = transform.stroke(width, color);
                egui::Shape::rect_stroke(transform.rect(rect), radius, stroke, StrokeKind::Inside)
            }
            Shape::Checker {
                rect,
                origin,
                cell,
                color,
            } => {
                let fill = color32(color);
                let mut mesh = Mesh::default();
                let squares = rect.width() * rect.height() / (cell * cell);
                reserve_rects(
                    &mut mesh,
                    ((squares / 2.0).ceil() as usize).min(MOST_RESERVED),
                );
                for square in rect.checker(origin, cell) {
                    mesh.add_colored_rect(transform.rect(square), fill);
                }
                mesh.into()
            }
            Shape::Disc {
                center,
                radius,
                color,
            } => {
                let radius = transform.length(radius);
                egui::Shape::circle_filled(transform.pos(center), radius, color32(color))
            }
            Shape::Ring {
                center,
                radius,
                width,
                color,
            } => {
                // egui strokes a circle on its outside, and SVG along its middle.
                let radius = transform.length(radius - width / 2.0);
                let stroke = transform.stroke(width, color);
                egui::Shape::circle_stroke(transform.pos(center), radius, stroke)
            }
            Shape::Line {
                from,
                to,
                width,
                color,
            } => {
                let ends = [transform.pos(from), transform.pos(to)];
                egui::Shape::line_segment(ends, transform.stroke(width, color))
            }
            Shape::Triangle { corners, color } => {
                let corners = corners.map(|corner| transform.pos(corner));
                egui::Shape::convex_polygon(corners.into(), color32(color), Stroke::NONE)
            }
            Shape::Piece { size, .. } => self.piece_mesh(painter, run, size, transform).into(),
            Shape::Text {
                at,
                align,
                size,
                bold,
                color,
                ref text,
            } => {
                let font = font(round_font_size(transform.length(size)), bold);
                let galley = painter.layout_no_wrap(text.clone(), font, color32(color));
                let rect = anchor(align).anchor_size(transform.pos(at), galley.size());
                egui::Shape::galley(rect.min, galley, color32(color))
            }
            Shape::Clip(_) => egui::Shape::Noop,
        }
    }

    fn piece_mesh(
        &mut self,
        painter: &egui::Painter,
        pieces: &[Shape],
        size: f64,
        transform: Transform,
    ) -> Mesh {
        let size = Vec2::splat(transform.length(size));
        let pixels = size.x * transform.pixels_per_point;
        let atlas = self.atlases.get(painter.ctx(), pixels);
        let mut mesh = Mesh::with_texture(atlas.texture_id());
        reserve_rects(&mut mesh, pieces.len());
        for shape in pieces {
            if let Shape::Piece {
                center,
                piece,
                opacity,
                ..
            } = *shape
            {
                let corner = transform.snap_to_pixel(transform.pos(center) - size / 2.0);
                let rect = egui::Rect::from_min_size(corner, size);
                let tint = Color32::WHITE.gamma_multiply(opacity as f32);
                mesh.add_rect_with_uv(rect, atlas.uv_rect(piece), tint);
            }
        }
        mesh
    }
}

fn reserve_rects(mesh: &mut Mesh, count: usize) {
    mesh.reserve_vertices(4 * count);
    mesh.reserve_triangles(2 * count);
}

/// From a picture's units to the window's.
#[derive(Copy, Clone)]
struct Transform {
    origin: Pos2,
    scale: f32,
    pixels_per_point: f32,
}

impl Transform {
    fn pos(self, point: Point) -> Pos2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.scale
    }

    fn rect(self, rect: Rect) -> egui::Rect {
        (to_rect(rect) * self.scale).translate(self.origin.to_vec2())
    }

    fn length(self, length: f64) -> f32 {
        length as f32 * self.scale
    }

    fn stroke(self, width: f64, color: Rgba) -> Stroke {
        Stroke::new(self.length(width), color32(color))
    }

    fn snap_to_pixel(self, pos: Pos2) -> Pos2 {
        (pos * self.pixels_per_point).round() / self.pixels_per_point
    }
}

/// Pieces of one size are in one texture, and so are painted together.
fn share_a_mesh(first: &Shape, second: &Shape) -> bool {
    match (first, second) {
        (Shape::Piece { size: a, .. }, Shape::Piece { size: b, .. }) => a == b,
        _ => false,
    }
}

/// Each new size is a new set of glyphs, so zooming must not make one each frame.
fn round_font_size(size: f32) -> f32 {
    ((size * 2.0).floor() / 2.0).clamp(1.0, 150.0)
}

fn anchor(align: Align) -> Align2 {
    match align {
        Align::Left => Align2::LEFT_CENTER,
        Align::Center => Align2::CENTER_CENTER,
        Align::Right => Align2::RIGHT_CENTER,
    }
}
