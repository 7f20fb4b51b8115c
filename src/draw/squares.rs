//! The board itself: its squares and their coordinates.

use super::{Align, Camera, Ink, Inks, Point, Rect, Shape, text};
use crate::chess::{Area, Bounds, Square};

/// Smaller squares would shimmer, so a grid of round numbers takes their place.
const SMALLEST_CELL: f64 = 9.0;

/// Every `stride`th number from `min` to `max`.
fn ticks(min: i32, max: i32, stride: i32) -> impl Iterator<Item = i32> {
    (min.div_euclid(stride)..=max.div_euclid(stride))
        .map(move |tick| tick * stride)
        .filter(move |&tick| tick >= min)
}

/// The smallest of 1, 2, 5, 10, 20… squares that spans `room`.
fn stride(camera: &Camera, room: f64) -> i32 {
    let strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    strides
        .into_iter()
        .find(|&stride| f64::from(stride) * camera.cell >= room)
        .unwrap_or(500_000_000)
}

fn in_view(camera: &Camera, bounds: Bounds) -> Area {
    let (visible, board) = (camera.visible(), bounds.area());
    if bounds == Bounds::Plane {
        visible
    } else {
        Area {
            min: board.nearest(visible.min),
            max: board.nearest(visible.max),
        }
    }
}

/// Returns the part of the frame that the board fills.
pub fn board(camera: &Camera, bounds: Bounds, inks: &Inks, shapes: &mut Vec<Shape>) -> Rect {
    let area = in_view(camera, bounds);
    let rect = camera.rect_of(area).cut(camera.frame);
    let edge = (rect.width().max(rect.height()) / 320.0).clamp(0.7, 2.0);
    shapes.push(Shape::Frame {
        rect: rect.grown(edge),
        radius: 0.0,
        width: edge * 2.0,
        ink: inks.edge,
    });
    shapes.push(Shape::Fill {
        rect,
        radius: 0.0,
        ink: inks.light,
    });
    let (Area { min, max }, flat) = (area, camera.cell < SMALLEST_CELL && !bounds.fits_in(26));
    let mut rule = |x: Option<i32>, y: Option<i32>, ink: Ink| {
        let at = camera.place(Square::new(x.unwrap_or(min.x), y.unwrap_or(min.y)));
        let (from, to) = match x {
            Some(_) => (Point::new(at.x, rect.top), Point::new(at.x, rect.bottom)),
            None => (Point::new(rect.left, at.y), Point::new(rect.right, at.y)),
        };
        shapes.extend(rect.cut_line(from, to).map(|(from, to)| Shape::Line {
            from,
            to,
            width: 1.0,
            ink,
        }));
    };
    if flat {
        let stride = stride(camera, 70.0);
        let ink = |tick| if tick == 0 { inks.edge } else { inks.dark };
        ticks(min.x, max.x, stride).for_each(|x| rule(Some(x), None, ink(x)));
        ticks(min.y, max.y, stride).for_each(|y| rule(None, Some(y), ink(y)));
    } else {
        let dark = camera.rect_of(Area::around(Square::new(
            min.x + i32::from(!min.is_dark()),
            min.y,
        )));
        shapes.push(Shape::Checker {
            rect,
            origin: Point::new(dark.left, dark.top),
            cell: camera.cell,
            ink: inks.dark,
        });
    }
    rect
}

pub fn coordinates(
    camera: &Camera,
    bounds: Bounds,
    inks: &Inks,
    board: Rect,
    shapes: &mut Vec<Shape>,
) {
    let Area { min, max } = in_view(camera, bounds);
    let outside = camera.margin > 0.0;
    let size = if outside {
        (camera.margin * 0.66).min(camera.cell * 0.7)
    } else {
        (board.height() / 24.0).min(12.0)
    };
    if size < 5.0 {
        return;
    }
    let mut label = |at: Point, align, text: String| {
        if !outside {
            let width = text::width(&text, size, false) + size * 0.6;
            let centre = if align == Align::Left {
                at.by(width / 2.0 - size * 0.3, 0.0)
            } else {
                at
            };
            let rect = Rect::around(centre, width, size * 1.25);
            if rect.cut(board) != rect {
                return;
            }
            shapes.push(Shape::Fill {
                rect,
                radius: size * 0.3,
                ink: Ink::WHITE.faded(0.72),
            });
        }
        shapes.push(Shape::Text {
            at,
            align,
            size,
            bold: false,
            ink: if outside { inks.margin } else { Ink::BLACK },
            text,
        });
    };
    let digits = [min.x, max.x, min.y, max.y]
        .map(|end| end.to_string().len())
        .into_iter()
        .max()
        .unwrap_or(1) as f64;
    let flat = camera.cell < SMALLEST_CELL;
    let stride = if outside {
        1
    } else {
        stride(
            camera,
            (size * (digits * 0.6 + 1.2)).max(if flat { 70.0 } else { 0.0 }),
        )
    };
    let (below, beside) = if outside {
        (camera.margin * 0.58, -camera.margin * 0.55)
    } else {
        (-size * 0.8, size * 0.5)
    };
    for x in ticks(min.x, max.x, stride) {
        let at = Point::new(camera.place(Square::new(x, min.y)).x, board.bottom + below);
        label(at, Align::Centre, bounds.file_name(x));
    }
    for y in ticks(min.y, max.y, stride) {
        let at = Point::new(board.left + beside, camera.place(Square::new(min.x, y)).y);
        if outside || at.y < board.bottom - size * 2.0 {
            label(
                at,
                if outside { Align::Centre } else { Align::Left },
                y.to_string(),
            );
        }
    }
}
