//! Which part of the board shows: fitting, panning and zooming.

use eframe::egui;

use super::BoardView;
use crate::app::widgets::from_rect;
use crate::chess::{Area, Bounds, Square};
use crate::draw::{Camera, Point, WHOLE_BOARD};
use crate::lesson::Page;

/// A smaller square is hard to make out.
const READABLE_CELL: f64 = 20.0;
/// Going to a square zooms in at least this far.
const CLOSE_CELL: f64 = 36.0;

impl BoardView {
    /// Whether a board is worth zooming and panning.
    pub fn is_large(bounds: Bounds) -> bool {
        !bounds.fits_in(12)
    }

    /// Whether some of the board can be out of view.
    pub fn can_pan(&self) -> bool {
        Self::is_large(self.bounds) || self.moved_camera.is_some()
    }

    /// Forgets the view, and whatever the hand was doing.
    pub fn reset_view(&mut self) {
        self.area = None;
        self.slides = Default::default();
        self.moved_camera = None;
        self.cancel_gesture();
    }

    /// Sets the camera for this frame. `first_view` is asked only after the view was reset.
    pub fn place(
        &mut self,
        room: egui::Rect,
        page: &Page,
        pixel: f32,
        first_view: fn(&Page) -> Area,
    ) {
        let bounds = page.position().bounds();
        if bounds != self.bounds {
            self.cursor = None;
        }
        if bounds != self.bounds || page.view.area != self.kept_area {
            self.bounds = bounds;
            self.kept_area = page.view.area;
            self.reset_view();
        }
        self.picked = self
            .picked
            .filter(|&square| page.position().at(square).is_some());
        let area = *self.area.get_or_insert_with(|| first_view(page));
        self.camera = Camera::fit(
            from_rect(room),
            bounds,
            area,
            page.view.flipped,
            pixel.into(),
        );
        if let Some((center, cell)) = self.moved_camera {
            self.camera.center = center;
            self.camera.cell = cell;
        }
    }

    pub fn show_area(&mut self, area: Area) {
        self.area = Some(area);
        self.moved_camera = None;
    }

    /// The squares of the board that show whole.
    pub fn area_in_view(&self) -> Area {
        let seen = self.camera.whole_squares();
        let board = self.bounds.area();
        Area {
            min: board.nearest(seen.min),
            max: board.nearest(seen.max),
        }
    }

    fn remember_camera(&mut self) {
        self.moved_camera = Some((self.camera.center, self.camera.cell));
    }

    pub(super) fn pan(&mut self, dx: f64, dy: f64) {
        self.camera.pan(dx, dy, self.bounds);
        self.remember_camera();
    }

    /// About the keyboard's cursor, if that shows.
    pub fn zoom(&mut self, factor: f64) {
        let frame = self.camera.frame;
        let cursor = self.cursor.map(|square| self.camera.place(square));
        let point = cursor
            .filter(|&point| frame.contains(point))
            .unwrap_or(frame.center());
        self.zoom_about(point, factor);
    }

    pub(super) fn zoom_about(&mut self, point: Point, factor: f64) {
        self.camera.zoom(factor, point, self.bounds);
        self.remember_camera();
        // A small board snaps back into its frame when it is zoomed out again.
        let board = self.camera.rect_of(self.bounds.area());
        if !Self::is_large(self.bounds) && board.width() <= self.camera.frame.width() + 0.5 {
            self.moved_camera = None;
        }
    }

    /// Brings squares into view, unless they are there and large enough to make out.
    pub fn bring_into_view(&mut self, squares: Vec<Square>) {
        let Some(area) = Area::holding(squares) else {
            return;
        };
        let visible = self.camera.visible();
        let roomy = Camera::with_room(area, self.bounds);
        let is_far_out = visible.ranks() > roomy.files().max(roomy.ranks()) * 3;
        let is_too_small = is_far_out && self.camera.cell < READABLE_CELL;
        if is_too_small || !visible.contains(area.min) || !visible.contains(area.max) {
            self.show_area(if self.bounds.fits_in(WHOLE_BOARD) {
                self.bounds.area()
            } else {
                roomy
            });
        }
    }

    pub fn go_to(&mut self, square: Square) {
        self.cursor = Some(square);
        if self.can_pan() {
            self.camera.center = Point::new(square.x.into(), square.y.into());
            self.camera.cell = self.camera.cell.max(CLOSE_CELL);
            self.remember_camera();
        }
    }
}
