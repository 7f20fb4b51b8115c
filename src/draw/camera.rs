//! Which squares are where. It is f64, so a square a million away is as exact as a1.

use super::{Point, Rect};
use crate::chess::{Area, Bounds, PLANE_LIMIT, Square};

/// Up to this many files and ranks a board is always shown whole.
pub const WHOLE_BOARD: i32 = 26;
const LARGEST_CELL: f64 = 160.0;

#[derive(Copy, Clone, Debug, PartialEq)]
pub struct Camera {
    /// Where squares may be drawn.
    pub frame: Rect,
    /// The place on the board, in squares, that is in the middle of the frame.
    pub center: Point,
    /// The size of a square.
    pub cell: f64,
    pub flipped: bool,
    /// Room outside the frame for coordinates. With none, they are drawn inside it.
    pub margin: f64,
}

impl Camera {
    /// An area with space round it, so that nothing sits on the edge of the view.
    pub fn with_room(area: Area, bounds: Bounds) -> Area {
        let side = area.files().max(area.ranks());
        let padding = (side / 12).max((10 - side) / 2).max(1);
        clamp_to_board(area.expand(padding), bounds)
    }

    /// Shows `area` as large as `room` allows.
    ///
    /// `pixel` is the size of one, so that squares come out even.
    pub fn fit(room: Rect, bounds: Bounds, area: Area, flipped: bool, pixel: f64) -> Self {
        let is_small_board = bounds.fits_in(WHOLE_BOARD);
        let shows_whole_board = is_small_board && area == bounds.area();
        let side = room.width().min(room.height());
        let margin = if shows_whole_board && side > 110.0 {
            (side * 0.038).clamp(9.0, 30.0)
        } else {
            0.0
        };
        let mut frame = Rect {
            left: room.left + margin,
            bottom: room.bottom - margin,
            ..room
        };

        let files = f64::from(area.files());
        let ranks = f64::from(area.ranks());
        let mut cell = (frame.width() / files)
            .min(frame.height() / ranks)
            .max(1e-6);
        if !is_small_board && bounds != Bounds::Plane && cell < min_piece_size(frame) / 2.0 {
            // A piece in the corner is drawn larger than its square, and needs the room.
            cell *= 1.0 - min_piece_size(frame) / side.max(1.0) * 1.2;
        }
        if cell > 12.0 * pixel {
            cell = (cell / pixel + 1e-4).floor() * pixel;
        }

        if shows_whole_board {
            let board = Rect::around(frame.center(), cell * files, cell * ranks);
            frame = snap_to_pixels(board, pixel);
        }
        let center = Point::new(
            f64::from(area.min.x + area.max.x) / 2.0,
            f64::from(area.min.y + area.max.y) / 2.0,
        );
        Self {
            frame,
            center,
            cell,
            flipped,
            margin,
        }
    }

    /// A square's size, or more when squares are too small to see.
    pub fn piece_size(&self, bounds: Bounds) -> f64 {
        if bounds.fits_in(WHOLE_BOARD) {
            self.cell
        } else {
            self.cell.max(min_piece_size(self.frame))
        }
    }

    /// Points to a square, negative when the board is flipped.
    fn scale(&self) -> f64 {
        if self.flipped { -self.cell } else { self.cell }
    }

    /// Where the middle of a square is drawn.
    pub fn place(&self, square: Square) -> Point {
        let dx = f64::from(square.x) - self.center.x;
        let dy = f64::from(square.y) - self.center.y;
        let middle = self.frame.center();
        middle.offset(dx * self.scale(), -dy * self.scale())
    }

    pub fn rect_of(&self, area: Area) -> Rect {
        Rect::between(self.place(area.min), self.place(area.max)).expand(self.cell / 2.0)
    }

    /// The place on the board, in squares, that is drawn at `point`.
    fn board_point(&self, point: Point) -> Point {
        let middle = self.frame.center();
        let dx = (point.x - middle.x) / self.scale();
        let dy = (middle.y - point.y) / self.scale();
        self.center.offset(dx, dy)
    }

    pub fn square_at(&self, point: Point) -> Square {
        let at = self.board_point(point);
        Square::new(round_coordinate(at.x), round_coordinate(at.y))
    }

    /// The squares that show, if only in part.
    pub fn visible(&self) -> Area {
        self.squares_in(self.frame.expand(-0.01))
    }

    /// The squares that show whole.
    pub fn whole_squares(&self) -> Area {
        self.squares_in(self.frame.expand(-self.cell * 0.99))
    }

    fn squares_in(&self, rect: Rect) -> Area {
        let top_left = self.square_at(Point::new(rect.left, rect.top));
        let bottom_right = self.square_at(Point::new(rect.right, rect.bottom));
        Area::holding([top_left, bottom_right]).unwrap_or(Area::around(top_left))
    }

    pub fn pan(&mut self, dx: f64, dy: f64, bounds: Bounds) {
        let center = self.board_point(self.frame.center().offset(-dx, -dy));
        let limits = if bounds == Bounds::Plane {
            bounds.area().expand(PLANE_LIMIT * 3)
        } else {
            bounds.area()
        };
        self.center = Point::new(
            center.x.clamp(limits.min.x.into(), limits.max.x.into()),
            center.y.clamp(limits.min.y.into(), limits.max.y.into()),
        );
    }

    /// Zooms so that what is under `point` stays there.
    pub fn zoom(&mut self, factor: f64, point: Point, bounds: Bounds) {
        let board = bounds.area();
        let board_side = f64::from(board.files().max(board.ranks()));
        let frame_side = self.frame.width().min(self.frame.height());
        let smallest = frame_side / board_side / 1.5;
        let largest = LARGEST_CELL.max(self.cell);

        let before = self.board_point(point);
        self.cell = (self.cell * factor).max(smallest).clamp(1e-6, largest);
        let after = self.board_point(point);
        self.center = self.center.offset(before.x - after.x, before.y - after.y);
        // Panning by nothing brings the centre back within its limits.
        self.pan(0.0, 0.0, bounds);
    }
}

/// Pulls an area's corners onto the board. The plane has no edge, so there it is unchanged.
pub(super) fn clamp_to_board(area: Area, bounds: Bounds) -> Area {
    if bounds == Bounds::Plane {
        return area;
    }
    let board = bounds.area();
    Area {
        min: board.nearest(area.min),
        max: board.nearest(area.max),
    }
}

fn min_piece_size(frame: Rect) -> f64 {
    (frame.height().min(frame.width()) / 14.0).min(24.0)
}

/// Moves a rectangle so that its top left corner is on a whole pixel.
fn snap_to_pixels(rect: Rect, pixel: f64) -> Rect {
    let left = (rect.left / pixel).round() * pixel;
    let top = (rect.top / pixel).round() * pixel;
    Rect::new(left, top, rect.width(), rect.height())
}

fn round_coordinate(coordinate: f64) -> i32 {
    (coordinate + 0.5).floor().clamp(-1e8, 1e8) as i32
}
