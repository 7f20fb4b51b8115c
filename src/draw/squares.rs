//! The board itself: its squares and their coordinates.

use super::camera::{WHOLE_BOARD, clamp_to_board};
use super::{Align, BoardColors, Camera, Point, Rect, Rgba, Shape, text};
use crate::chess::{Area, Bounds, Square};

/// Smaller squares would shimmer, so a grid of round numbers takes their place.
const SMALLEST_CELL: f64 = 9.0;
/// The least distance between the lines of that grid.
const GRID_SPACING: f64 = 70.0;
/// Smaller coordinates could not be read, and are left out.
const SMALLEST_TEXT: f64 = 5.0;

/// Returns the part of the frame that the board fills.
pub fn board(
    camera: &Camera,
    bounds: Bounds,
    colors: &BoardColors,
    shapes: &mut Vec<Shape>,
) -> Rect {
    let area = visible_area(camera, bounds);
    let rect = camera.rect_of(area).intersect(camera.frame);
    let edge = (rect.width().max(rect.height()) / 320.0).clamp(0.7, 2.0);
    shapes.push(Shape::Frame {
        rect: rect.expand(edge),
        radius: 0.0,
        width: edge * 2.0,
        color: colors.edge,
    });
    shapes.push(Shape::Fill {
        rect,
        radius: 0.0,
        color: colors.light,
    });
    if camera.cell < SMALLEST_CELL && !bounds.fits_in(WHOLE_BOARD) {
        grid(camera, area, colors, rect, shapes);
    } else {
        shapes.push(dark_squares(camera, area, colors, rect));
    }
    rect
}

fn dark_squares(camera: &Camera, area: Area, colors: &BoardColors, board: Rect) -> Shape {
    let first_dark = if area.min.is_dark() {
        area.min
    } else {
        Square::new(area.min.x + 1, area.min.y)
    };
    let first_rect = camera.rect_of(Area::around(first_dark));
    Shape::Checker {
        rect: board,
        origin: Point::new(first_rect.left, first_rect.top),
        cell: camera.cell,
        color: colors.dark,
    }
}

fn grid(camera: &Camera, area: Area, colors: &BoardColors, board: Rect, shapes: &mut Vec<Shape>) {
    let Area { min, max } = area;
    let stride = round_stride(camera, GRID_SPACING);
    for file in ticks(min.x, max.x, stride) {
        let x = camera.place(Square::new(file, min.y)).x;
        let top = Point::new(x, board.top);
        let bottom = Point::new(x, board.bottom);
        if let Some((from, to)) = board.clip_line(top, bottom) {
            shapes.push(grid_line(from, to, file, colors));
        }
    }
    for rank in ticks(min.y, max.y, stride) {
        let y = camera.place(Square::new(min.x, rank)).y;
        let left = Point::new(board.left, y);
        let right = Point::new(board.right, y);
        if let Some((from, to)) = board.clip_line(left, right) {
            shapes.push(grid_line(from, to, rank, colors));
        }
    }
}

/// The axes, at 0, are darker than the other lines.
fn grid_line(from: Point, to: Point, tick: i32, colors: &BoardColors) -> Shape {
    let color = if tick == 0 { colors.edge } else { colors.dark };
    Shape::Line {
        from,
        to,
        width: 1.0,
        color,
    }
}

/// Names the files and ranks. `board` is the part of the frame that the board fills.
pub fn coordinates(
    camera: &Camera,
    bounds: Bounds,
    colors: &BoardColors,
    board: Rect,
    shapes: &mut Vec<Shape>,
) {
    if camera.margin > 0.0 {
        coordinates_in_margin(camera, bounds, colors.margin, board, shapes);
    } else {
        coordinates_on_board(camera, bounds, board, shapes);
    }
}

fn coordinates_in_margin(
    camera: &Camera,
    bounds: Bounds,
    color: Rgba,
    board: Rect,
    shapes: &mut Vec<Shape>,
) {
    let size = (camera.margin * 0.66).min(camera.cell * 0.7);
    if size < SMALLEST_TEXT {
        return;
    }
    let Area { min, max } = visible_area(camera, bounds);
    for file in min.x..=max.x {
        let x = camera.place(Square::new(file, min.y)).x;
        let at = Point::new(x, board.bottom + camera.margin * 0.58);
        shapes.push(label(
            bounds.file_name(file),
            at,
            Align::Center,
            size,
            color,
        ));
    }
    for rank in min.y..=max.y {
        let y = camera.place(Square::new(min.x, rank)).y;
        let at = Point::new(board.left - camera.margin * 0.55, y);
        shapes.push(label(rank.to_string(), at, Align::Center, size, color));
    }
}

fn coordinates_on_board(camera: &Camera, bounds: Bounds, board: Rect, shapes: &mut Vec<Shape>) {
    let size = (board.height() / 24.0).min(12.0);
    if size < SMALLEST_TEXT {
        return;
    }
    let area = visible_area(camera, bounds);
    let mut spacing = size * (longest_coordinate(area) as f64 * 0.6 + 1.2);
    if camera.cell < SMALLEST_CELL {
        spacing = spacing.max(GRID_SPACING);
    }
    let stride = round_stride(camera, spacing);

    let Area { min, max } = area;
    for file in ticks(min.x, max.x, stride) {
        let x = camera.place(Square::new(file, min.y)).x;
        let at = Point::new(x, board.bottom - size * 0.8);
        label_on_board(
            bounds.file_name(file),
            at,
            Align::Center,
            size,
            board,
            shapes,
        );
    }
    for rank in ticks(min.y, max.y, stride) {
        let y = camera.place(Square::new(min.x, rank)).y;
        // The bottom of the board is kept for the files.
        if y < board.bottom - size * 2.0 {
            let at = Point::new(board.left + size * 0.5, y);
            label_on_board(rank.to_string(), at, Align::Left, size, board, shapes);
        }
    }
}

/// A coordinate on a pale background. One that would stick out of the board is left out.
fn label_on_board(
    name: String,
    at: Point,
    align: Align,
    size: f64,
    board: Rect,
    shapes: &mut Vec<Shape>,
) {
    let width = text::width(&name, size, false) + size * 0.6;
    let center = if align == Align::Left {
        at.offset(width / 2.0 - size * 0.3, 0.0)
    } else {
        at
    };
    let rect = Rect::around(center, width, size * 1.25);
    if rect.intersect(board) != rect {
        return;
    }
    shapes.push(Shape::Fill {
        rect,
        radius: size * 0.3,
        color: Rgba::WHITE.with_opacity(0.72),
    });
    shapes.push(label(name, at, align, size, Rgba::BLACK));
}

fn label(text: String, at: Point, align: Align, size: f64, color: Rgba) -> Shape {
    Shape::Text {
        at,
        align,
        size,
        bold: false,
        color,
        text,
    }
}

/// In characters, with any minus sign.
fn longest_coordinate(area: Area) -> usize {
    let mut longest = 1;
    for coordinate in [area.min.x, area.max.x, area.min.y, area.max.y] {
        longest = coordinate.to_string().len().max(longest);
    }
    longest
}

fn visible_area(camera: &Camera, bounds: Bounds) -> Area {
    clamp_to_board(camera.visible(), bounds)
}

/// The multiples of `stride` from `min` to `max`.
fn ticks(min: i32, max: i32, stride: i32) -> impl Iterator<Item = i32> {
    (min.div_euclid(stride)..=max.div_euclid(stride))
        .map(move |index| index * stride)
        .filter(move |&tick| tick >= min)
}

/// The smallest of 1, 2, 5, 10, 20… squares that spans `spacing`.
fn round_stride(camera: &Camera, spacing: f64) -> i32 {
    for power in 0..9 {
        for digit in [1, 2, 5] {
            let stride: i32 = digit * 10_i32.pow(power);
            if f64::from(stride) * camera.cell >= spacing {
                return stride;
            }
        }
    }
    500_000_000
}
