//! Paints the shapes of a picture with egui. Pieces are rendered at the size they are shown, so they stay crisp.

use std::sync::LazyLock;

use eframe::egui::{
    self, Align2, Color32, ColorImage, Mesh, Pos2, Stroke, StrokeKind, TextureHandle,
    TextureOptions, pos2, vec2,
};

use super::theme::font;
use crate::chess::Piece;
use crate::draw::{Align, Ink, Point, Rect, Shape, pieces};
use crate::export::Artwork;

/// Four across fit the smallest texture that an old graphics chip allows.
const LARGEST_PIECE: f32 = 500.0;
const SIZES_KEPT: usize = 8;

#[derive(Default)]
pub struct Painter {
    /// The last used is last.
    sets: Vec<Set>,
}

/// The twelve pieces at one size, four across. Each is rendered when it is first needed.
struct Set {
    side: usize,
    texture: TextureHandle,
    rendered: [bool; 12],
}

pub fn read_pieces() -> &'static [Artwork; 12] {
    static ARTWORK: LazyLock<[Artwork; 12]> = LazyLock::new(|| pieces::PIECES.map(Artwork::new));
    &ARTWORK
}

pub fn colour(Ink([red, green, blue, alpha]): Ink) -> Color32 {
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

impl Set {
    fn new(ctx: &egui::Context, side: usize) -> Self {
        let blank = ColorImage::filled([side * 4, side * 3], Color32::TRANSPARENT);
        Self {
            side,
            texture: ctx.load_texture("pieces", blank, TextureOptions::LINEAR),
            rendered: [false; 12],
        }
    }

    /// Where a piece is in the texture.
    fn place(&mut self, piece: Piece) -> egui::Rect {
        let (index, side) = (pieces::index(piece), self.side);
        let (column, row) = (index % 4, index / 4);
        if !std::mem::replace(&mut self.rendered[index], true)
            && let Some(pixels) = read_pieces()[index].pixels(side as u32)
        {
            let image = ColorImage::from_rgba_premultiplied([side; 2], pixels.data());
            self.texture
                .set_partial([column * side, row * side], image, TextureOptions::LINEAR);
        }
        egui::Rect::from_min_size(
            pos2(column as f32 / 4.0, row as f32 / 3.0),
            vec2(1.0 / 4.0, 1.0 / 3.0),
        )
    }
}

impl Painter {
    fn set(&mut self, ctx: &egui::Context, pixels: f32) -> &mut Set {
        // Sizes between whole pixels come from zooming, and share a few sets rather than make one each frame.
        let whole = (pixels - pixels.round()).abs() < 0.002;
        let side = if whole {
            pixels.round()
        } else {
            1.3_f32.powf(pixels.max(1.0).log(1.3).ceil())
        };
        let side = side.clamp(4.0, LARGEST_PIECE) as usize;
        let known = self.sets.iter().position(|set| set.side == side);
        let set = known.map_or_else(|| Set::new(ctx, side), |index| self.sets.remove(index));
        self.sets
            .drain(..self.sets.len().saturating_sub(SIZES_KEPT));
        self.sets.push_mut(set)
    }

    pub fn piece(
        &mut self,
        painter: &egui::Painter,
        piece: Piece,
        centre: Pos2,
        size: f32,
        opacity: f64,
    ) {
        self.paint(
            painter,
            &[Shape::Piece {
                centre: from_pos(centre),
                size: size.into(),
                piece,
                opacity,
            }],
        );
    }

    pub fn paint(&mut self, painter: &egui::Painter, shapes: &[Shape]) {
        self.paint_scaled(painter, shapes, Pos2::ZERO, 1.0);
    }

    pub fn paint_scaled(
        &mut self,
        whole: &egui::Painter,
        shapes: &[Shape],
        origin: Pos2,
        scale: f32,
    ) {
        let at = |point: Point| origin + vec2(point.x as f32, point.y as f32) * scale;
        let area = |rect: Rect| (to_rect(rect) * scale).translate(origin.to_vec2());
        let long = |length: f64| length as f32 * scale;
        let pen = |width: f64, ink| Stroke::new(long(width), colour(ink));
        let density = whole.pixels_per_point();
        let snap = |pos: Pos2| (pos * density).round() / density;
        let mut painter = whole.clone();
        let mut out = Vec::with_capacity(shapes.len());
        let same_set = |a: &Shape, b: &Shape| matches!((a, b), (Shape::Piece { size: a, .. }, Shape::Piece { size: b, .. }) if a == b);
        for run in shapes.chunk_by(same_set) {
            out.push(match run[0] {
                Shape::Fill { rect, radius, ink } => {
                    egui::Shape::rect_filled(area(rect), long(radius), colour(ink))
                }
                Shape::Frame {
                    rect,
                    radius,
                    width,
                    ink,
                } => egui::Shape::rect_stroke(
                    area(rect),
                    long(radius),
                    pen(width, ink),
                    StrokeKind::Inside,
                ),
                Shape::Checker {
                    rect,
                    origin,
                    cell,
                    ink,
                } => {
                    let (mut mesh, fill) = (Mesh::default(), colour(ink));
                    rect.checker(origin, cell)
                        .for_each(|square| mesh.add_colored_rect(area(square), fill));
                    mesh.into()
                }
                Shape::Disc {
                    centre,
                    radius,
                    ink,
                } => egui::Shape::circle_filled(at(centre), long(radius), colour(ink)),
                // egui strokes a circle on its outside, and SVG along its middle.
                Shape::Ring {
                    centre,
                    radius,
                    width,
                    ink,
                } => egui::Shape::circle_stroke(
                    at(centre),
                    long(radius - width / 2.0),
                    pen(width, ink),
                ),
                Shape::Line {
                    from,
                    to,
                    width,
                    ink,
                } => egui::Shape::line_segment([at(from), at(to)], pen(width, ink)),
                Shape::Triangle { corners, ink } => {
                    egui::Shape::convex_polygon(corners.map(at).into(), colour(ink), Stroke::NONE)
                }
                Shape::Piece { size, .. } => {
                    let side = egui::Vec2::splat(long(size));
                    let set = self.set(whole.ctx(), side.x * density);
                    let mut mesh = Mesh::with_texture(set.texture.id());
                    for shape in run {
                        let &Shape::Piece {
                            centre,
                            piece,
                            opacity,
                            ..
                        } = shape
                        else {
                            continue;
                        };
                        mesh.add_rect_with_uv(
                            egui::Rect::from_min_size(snap(at(centre) - side / 2.0), side),
                            set.place(piece),
                            Color32::WHITE.gamma_multiply(opacity as f32),
                        );
                    }
                    mesh.into()
                }
                Shape::Text {
                    at: place,
                    align,
                    size,
                    bold,
                    ink,
                    ref text,
                } => {
                    // Each new size is a new set of glyphs, so zooming must not make one each frame.
                    let size = ((long(size) * 2.0).floor() / 2.0).clamp(1.0, 150.0);
                    let galley =
                        painter.layout_no_wrap(text.clone(), font(size, bold), colour(ink));
                    let anchor = match align {
                        Align::Left => Align2::LEFT_CENTER,
                        Align::Centre => Align2::CENTER_CENTER,
                        Align::Right => Align2::RIGHT_CENTER,
                    };
                    egui::Shape::galley(
                        anchor.anchor_size(at(place), galley.size()).min,
                        galley,
                        colour(ink),
                    )
                }
                Shape::Clip(rect) => {
                    painter.extend(out.drain(..));
                    painter =
                        rect.map_or_else(|| whole.clone(), |rect| whole.with_clip_rect(area(rect)));
                    continue;
                }
            });
        }
        painter.extend(out);
    }
}
