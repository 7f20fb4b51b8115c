//! Which squares are where. It is f64, so a square a million away is as exact as a1.

use super::{Point, Rect};
use crate::chess::{Area, Bounds, PLANE_LIMIT, Square};
use crate::lesson::Page;
use crate::solve::Finding;

/// Up to this many files and ranks a board is always shown whole.
const WHOLE_BOARD: i32 = 26;
const LARGEST_CELL: f64 = 160.0;

#[derive(Copy, Clone, Debug, PartialEq)]
pub struct Camera {
    /// Where squares may be drawn.
    pub frame: Rect,
    /// The place on the board, in squares, that is in the middle of the frame.
    pub centre: Point,
    /// The size of a square.
    pub cell: f64,
    pub flipped: bool,
    /// Room outside the frame for coordinates. With none, they are drawn inside it.
    pub margin: f64,
}

/// What a page shows until someone pans or zooms: its own view, a small board whole, or all that is on it.
pub fn default_view(page: &Page, findings: &[Finding]) -> Area {
    let bounds = page.position().bounds();
    let used = Area::holding(
        page.squares()
            .chain(findings.iter().take(64).flat_map(Finding::squares)),
    );
    match (page.view.area, used) {
        (Some(area), _) => area,
        _ if bounds.fits_in(WHOLE_BOARD) => bounds.area(),
        (None, None) if bounds != Bounds::Plane => bounds.area(),
        (None, used) => Camera::with_room(used.unwrap_or(Area::around(Square::new(0, 0))), bounds),
    }
}

fn least_piece(frame: Rect) -> f64 {
    (frame.height().min(frame.width()) / 14.0).min(24.0)
}

impl Camera {
    /// An area with space round it, so that nothing sits on the edge of the view.
    pub fn with_room(area: Area, bounds: Bounds) -> Area {
        let side = area.files().max(area.ranks());
        let roomy = area.grown((side / 12).max((10 - side) / 2).max(1));
        let board = bounds.area();
        if bounds == Bounds::Plane {
            roomy
        } else {
            Area {
                min: board.nearest(roomy.min),
                max: board.nearest(roomy.max),
            }
        }
    }

    /// Shows `area` as large as `room` allows. `pixel` is the size of one, so that squares come out even.
    pub fn fit(room: Rect, bounds: Bounds, area: Area, flipped: bool, pixel: f64) -> Self {
        let whole = bounds.fits_in(WHOLE_BOARD) && area == bounds.area();
        let side = room.width().min(room.height());
        let margin = if whole && side > 110.0 {
            (side * 0.038).clamp(9.0, 30.0)
        } else {
            0.0
        };
        let frame = Rect {
            left: room.left + margin,
            bottom: room.bottom - margin,
            ..room
        };
        let (files, ranks) = (f64::from(area.files()), f64::from(area.ranks()));
        let mut cell = (frame.width() / files)
            .min(frame.height() / ranks)
            .max(1e-6);
        if !bounds.fits_in(WHOLE_BOARD)
            && bounds != Bounds::Plane
            && cell < least_piece(frame) / 2.0
        {
            // A piece in the corner is drawn larger than its square, and needs the room.
            cell *= 1.0 - least_piece(frame) / side.max(1.0) * 1.2;
        }
        if cell > 12.0 * pixel {
            cell = (cell / pixel + 1e-4).floor() * pixel;
        }
        let centre = Point::new(
            f64::from(area.min.x + area.max.x) / 2.0,
            f64::from(area.min.y + area.max.y) / 2.0,
        );
        let board = Rect::around(frame.centre(), cell * files, cell * ranks);
        let snap = |at: f64| (at / pixel).round() * pixel;
        let frame = if whole {
            Rect::new(
                snap(board.left),
                snap(board.top),
                board.width(),
                board.height(),
            )
        } else {
            frame
        };
        Self {
            frame,
            centre,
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
            self.cell.max(least_piece(self.frame))
        }
    }

    fn scale(&self) -> f64 {
        if self.flipped { -self.cell } else { self.cell }
    }

    pub fn place(&self, square: Square) -> Point {
        let (dx, dy) = (
            f64::from(square.x) - self.centre.x,
            f64::from(square.y) - self.centre.y,
        );
        self.frame
            .centre()
            .by(dx * self.scale(), -dy * self.scale())
    }

    pub fn rect_of(&self, area: Area) -> Rect {
        Rect::between(self.place(area.min), self.place(area.max)).grown(self.cell / 2.0)
    }

    fn on_board(&self, point: Point) -> Point {
        let middle = self.frame.centre();
        self.centre.by(
            (point.x - middle.x) / self.scale(),
            (middle.y - point.y) / self.scale(),
        )
    }

    pub fn square_at(&self, point: Point) -> Square {
        let at = self.on_board(point);
        let whole = |at: f64| (at + 0.5).floor().clamp(-1e8, 1e8) as i32;
        Square::new(whole(at.x), whole(at.y))
    }

    /// The squares that show, if only in part.
    pub fn visible(&self) -> Area {
        self.squares_in(self.frame.grown(-0.01))
    }

    /// The squares that show whole.
    pub fn whole_squares(&self) -> Area {
        self.squares_in(self.frame.grown(-self.cell * 0.99))
    }

    fn squares_in(
        &self,
        Rect {
            left,
            top,
            right,
            bottom,
        }: Rect,
    ) -> Area {
        let [a, b] =
            [Point::new(left, top), Point::new(right, bottom)].map(|corner| self.square_at(corner));
        Area::holding([a, b]).unwrap_or(Area::around(a))
    }

    pub fn pan(&mut self, dx: f64, dy: f64, bounds: Bounds) {
        let centre = self.on_board(self.frame.centre().by(-dx, -dy));
        let Area { min, max } = if bounds == Bounds::Plane {
            bounds.area().grown(PLANE_LIMIT * 3)
        } else {
            bounds.area()
        };
        self.centre = Point::new(
            centre.x.clamp(min.x.into(), max.x.into()),
            centre.y.clamp(min.y.into(), max.y.into()),
        );
    }

    /// Zooms so that what is under `point` stays there.
    pub fn zoom(&mut self, factor: f64, point: Point, bounds: Bounds) {
        let (before, area) = (self.on_board(point), bounds.area());
        let smallest = self.frame.width().min(self.frame.height())
            / f64::from(area.files().max(area.ranks()))
            / 1.5;
        self.cell = (self.cell * factor)
            .max(smallest)
            .clamp(1e-6, LARGEST_CELL.max(self.cell));
        let after = self.on_board(point);
        self.centre = self.centre.by(before.x - after.x, before.y - after.y);
        self.pan(0.0, 0.0, bounds);
    }
}
