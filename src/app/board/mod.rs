//! The board widget. It turns the pointer and the keys into deeds, and decides no chess.

mod keys;
mod names;
mod pointer;
mod scene;

use eframe::egui::{self, Id, Pos2};

use self::pointer::Gesture;
pub use self::scene::Scene;
use super::answers::FRAME_BUDGET;
use super::look::from_rect;
use crate::chess::{Area, Bounds, Piece, Square};
use crate::draw::{Camera, Point, default_view};
use crate::lesson::{Brush, Mark, Page, View, page_answer};

/// What a click on the board does.
#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Hand,
    Stamp(Piece),
    Erase,
    Pen(Brush),
    Label,
    Star,
}

/// What a screen lets the hand do with pieces.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Handling {
    /// Put down, carry anywhere, take away.
    Edit(Tool),
    /// Carry anywhere, for a "what if".
    Carry,
    /// Make a move, which the screen judges.
    Play,
    /// Only click squares.
    Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// From a square or the palette, to a square or off the board.
    Carry {
        piece: Piece,
        from: Option<Square>,
        to: Option<Square>,
    },
    Click(Square, Tool),
    Draw(Mark),
}

pub struct BoardView {
    pub camera: Camera,
    bounds: Bounds,
    /// What is in view until someone steers. It stays put through edits, so a piece lands where it is dropped.
    area: Option<Area>,
    kept_area: Option<Area>,
    /// The camera's centre and cell after a pan or zoom.
    steered: Option<(Point, f64)>,
    gesture: Option<Gesture>,
    pointer: Option<Pos2>,
    /// The first click of a click-click move.
    picked: Option<Square>,
    cursor: Option<Square>,
    /// Where an arrow begun from the keyboard starts.
    arrow_start: Option<Square>,
    /// A square that a screen reader asked to click.
    asked: Option<Square>,
    /// Where the palette's pieces were last drawn.
    pub tray: Vec<(egui::Rect, Piece)>,
}

pub fn board_id() -> Id {
    Id::unique("board")
}

impl Handling {
    fn tool(self) -> Tool {
        match self {
            Self::Edit(tool) => tool,
            _ => Tool::Hand,
        }
    }
}

impl Default for BoardView {
    fn default() -> Self {
        let bounds = Bounds::CHESSBOARD;
        Self {
            camera: Camera::fit(
                crate::draw::Rect::new(0.0, 0.0, 8.0, 8.0),
                bounds,
                bounds.area(),
                false,
                1.0,
            ),
            bounds,
            area: None,
            kept_area: None,
            steered: None,
            gesture: None,
            pointer: None,
            picked: None,
            cursor: None,
            arrow_start: None,
            asked: None,
            tray: Vec::new(),
        }
    }
}

impl BoardView {
    /// Forgets the view, and whatever the hand was doing.
    pub fn refit(&mut self) {
        (self.area, self.steered) = (None, None);
        self.let_go();
    }

    /// Returns whether anything was in hand.
    pub fn let_go(&mut self) -> bool {
        self.gesture.take().is_some()
            | self.picked.take().is_some()
            | self.arrow_start.take().is_some()
    }

    pub fn place(&mut self, room: egui::Rect, page: &Page, pixel: f32) {
        let bounds = page.position().bounds();
        if (bounds, page.view.area) != (self.bounds, self.kept_area) {
            self.cursor = self.cursor.filter(|_| bounds == self.bounds);
            (self.bounds, self.kept_area) = (bounds, page.view.area);
            self.refit();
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
        if let Some((centre, cell)) = self.steered {
            (self.camera.centre, self.camera.cell) = (centre, cell);
        }
    }

    /// Whether a board is worth zooming and panning.
    pub fn is_large(bounds: Bounds) -> bool {
        !bounds.fits_in(12)
    }

    /// Whether some of the board can be out of view.
    fn is_steerable(&self) -> bool {
        Self::is_large(self.bounds) || self.steered.is_some()
    }

    fn steer(&mut self, turn: impl FnOnce(&mut Camera, Bounds)) {
        turn(&mut self.camera, self.bounds);
        self.steered = Some((self.camera.centre, self.camera.cell));
    }

    pub fn zoom(&mut self, factor: f64) {
        let cursor = self
            .cursor
            .map(|square| self.camera.place(square))
            .filter(|&at| self.camera.frame.contains(at));
        let about = cursor.unwrap_or(self.camera.frame.centre());
        self.zoom_about(about, factor);
    }

    /// A small board snaps back into its frame when it is zoomed out again.
    fn zoom_about(&mut self, point: Point, factor: f64) {
        self.steer(|camera, bounds| camera.zoom(factor, point, bounds));
        let board = self.camera.rect_of(self.bounds.area());
        if !Self::is_large(self.bounds) && board.width() <= self.camera.frame.width() + 0.5 {
            self.steered = None;
        }
    }

    /// Shows all that is on the page, whatever view it keeps.
    pub fn fit(&mut self, page: &Page) {
        self.refit();
        self.area = Some(first_view(&Page {
            view: View {
                area: None,
                ..page.view
            },
            ..page.clone()
        }));
    }

    /// Brings squares into view, unless they are there and large enough to make out.
    pub fn bring_into_view(&mut self, squares: Vec<Square>) {
        let Some(area) = Area::holding(squares) else {
            return;
        };
        let (visible, roomy) = (self.camera.visible(), Camera::with_room(area, self.bounds));
        let too_small =
            self.camera.cell < 20.0 && visible.ranks() > roomy.files().max(roomy.ranks()) * 3;
        if too_small || !visible.contains(area.min) || !visible.contains(area.max) {
            (self.area, self.steered) = (
                Some(if self.bounds.fits_in(26) {
                    self.bounds.area()
                } else {
                    roomy
                }),
                None,
            );
        }
    }

    pub fn go_to(&mut self, square: Square) {
        self.cursor = Some(square);
        if self.is_steerable() {
            self.steer(|camera, _| {
                (camera.centre, camera.cell) = (
                    Point::new(square.x.into(), square.y.into()),
                    camera.cell.max(36.0),
                );
            });
        }
    }

    fn square_at(&self, pos: Pos2) -> Option<Square> {
        let point = super::look::from_pos(pos);
        Some(self.camera.square_at(point))
            .filter(|&square| self.camera.frame.contains(point) && self.bounds.has(square))
    }

    /// Like [`Self::square_at`], but only where a piece or a mark may be.
    fn place_at(&self, pos: Pos2) -> Option<Square> {
        self.square_at(pos)
            .filter(|&square| self.bounds.area().contains(square))
    }

    /// The square that the keyboard or the pointer is on.
    pub fn pointed(&self) -> Option<Square> {
        self.pointer
            .and_then(|pos| self.square_at(pos))
            .or(self.cursor)
            .or(self.picked)
    }

    /// One click, from any source: it uses the tool, or picks a piece up, or puts it down.
    fn click(&mut self, square: Square, page: &Page, handling: Handling) -> Option<Deed> {
        let (position, picked) = (page.position(), self.picked.take());
        match handling.tool() {
            Tool::Pen(brush) => return Some(Deed::Draw(Mark::drawn(square, square, brush))),
            Tool::Hand if handling != Handling::Point => {}
            tool => return Some(Deed::Click(square, tool)),
        }
        let held = picked.and_then(|from| Some((from, position.at(from)?)));
        let picks_again = |piece: Piece| match handling {
            Handling::Play => position
                .at(square)
                .is_some_and(|other| other.color == piece.color),
            // Here a click on a piece asks about it, and must not knock it off.
            _ => position.at(square).is_some() && page.problem.mode.has_focus(),
        };
        match held {
            Some((from, _)) if from == square => None,
            Some((from, piece)) if !picks_again(piece) => Some(Deed::Carry {
                piece,
                from: Some(from),
                to: Some(square),
            }),
            _ => {
                self.picked = position.at(square).map(|_| square);
                Some(Deed::Click(square, Tool::Hand))
            }
        }
    }
}

fn first_view(page: &Page) -> Area {
    let is_large = !page.position().bounds().fits_in(26);
    let answer = is_large.then(|| page_answer(&page.problem, page.task.as_ref(), FRAME_BUDGET));
    default_view(page, &answer.unwrap_or_default().findings)
}
