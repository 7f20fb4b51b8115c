//! The board widget. It turns the pointer and the keys into events, and draws what it is handed.
//! It decides no chess and asks no solver.

mod keys;
mod names;
mod playback;
mod pointer;
mod scene;
mod slide;
mod view;

use eframe::egui::{self, Id, Pos2};

use self::playback::Playback;
use self::pointer::Gesture;
pub use self::scene::{Landing, Scene};
use self::slide::Slides;
use super::widgets::from_pos;
use crate::chess::{Area, Bounds, Piece, Square};
use crate::draw::{Camera, Point, Rect};
use crate::lesson::{Brush, CursorStep, Mark, Page};

/// What a click on the board does.
#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Hand,
    Place(Piece),
    Erase,
    Pen(Brush),
    Label,
    Star,
}

/// What a screen lets the hand do with pieces.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Interaction {
    /// Put down, carry anywhere, take away.
    Edit(Tool),
    /// Carry anywhere, for a "what if".
    Carry,
    /// Make a move, which the screen judges.
    Play,
    /// Click squares, or drag a piece to one. The board does not show where it can go.
    Aim,
    /// Only click squares.
    Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    Drop(Carried),
    Click(Square, Tool),
    Draw(Mark),
    /// A notch of the wheel, where it does not zoom.
    Wheel(CursorStep),
}

/// A piece on its way.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Carried {
    pub piece: Piece,
    /// `None` for the palette.
    pub from: Option<Square>,
    /// `None` off the board.
    pub to: Option<Square>,
}

pub struct BoardView {
    pub camera: Camera,
    bounds: Bounds,
    /// What is in view until someone pans or zooms. It stays put through edits, so that a piece
    /// lands where it is dropped.
    area: Option<Area>,
    /// The page's own view, as last seen.
    kept_area: Option<Area>,
    /// The camera's centre and cell after a pan or zoom.
    moved_camera: Option<(Point, f64)>,
    gesture: Option<Gesture>,
    pointer: Option<Pos2>,
    /// The first click of a click-click move.
    picked: Option<Square>,
    cursor: Option<Square>,
    /// Where an arrow begun from the keyboard starts.
    arrow_start: Option<Square>,
    screen_reader_click: Option<Square>,
    slides: Slides,
    playback: Option<Playback>,
    /// A touchpad turns the wheel by parts of a notch.
    wheel_notches: f32,
    /// Where the palette's pieces were last drawn.
    pub palette: Vec<(egui::Rect, Piece)>,
}

pub fn board_id() -> Id {
    Id::unique("board")
}

impl Interaction {
    fn tool(self) -> Tool {
        match self {
            Self::Edit(tool) => tool,
            Self::Carry | Self::Play | Self::Aim | Self::Point => Tool::Hand,
        }
    }
}

impl Default for BoardView {
    fn default() -> Self {
        let bounds = Bounds::CHESSBOARD;
        Self {
            camera: Camera::fit(
                Rect::new(0.0, 0.0, 8.0, 8.0),
                bounds,
                bounds.area(),
                false,
                1.0,
            ),
            bounds,
            area: None,
            kept_area: None,
            moved_camera: None,
            gesture: None,
            pointer: None,
            picked: None,
            cursor: None,
            arrow_start: None,
            screen_reader_click: None,
            slides: Slides::default(),
            playback: None,
            wheel_notches: 0.0,
            palette: Vec::new(),
        }
    }
}

impl BoardView {
    /// Ends whatever the hand was doing, and any line being played. Returns whether there was anything.
    pub fn cancel_gesture(&mut self) -> bool {
        let was_busy = self.gesture.is_some()
            || self.picked.is_some()
            || self.arrow_start.is_some()
            || self.playback.is_some();
        self.playback = None;
        self.gesture = None;
        self.picked = None;
        self.arrow_start = None;
        was_busy
    }

    fn square_at(&self, pos: Pos2) -> Option<Square> {
        let point = from_pos(pos);
        let square = self.camera.square_at(point);
        if self.camera.frame.contains(point) && self.bounds.has(square) {
            Some(square)
        } else {
            None
        }
    }

    /// Like [`Self::square_at`], but only where a piece or a mark may be.
    fn usable_square_at(&self, pos: Pos2) -> Option<Square> {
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
    fn click(
        &mut self,
        square: Square,
        page: &Page,
        interaction: Interaction,
    ) -> Option<BoardEvent> {
        if self.end_playback_at(square, page) {
            return None;
        }
        let picked = self.picked.take();
        let tool = interaction.tool();
        if let Tool::Pen(brush) = tool {
            return Some(BoardEvent::Draw(Mark::drawn(square, square, brush)));
        }
        if tool != Tool::Hand || matches!(interaction, Interaction::Aim | Interaction::Point) {
            return Some(BoardEvent::Click(square, tool));
        }
        if picked == Some(square) {
            return None;
        }
        let clicked = page.position().at(square);
        if let Some(piece) = picked.and_then(|from| page.position().at(from)) {
            let rights = page.position().rights().castling;
            let is_castling = picked.is_some_and(|king| rights.meant_by(king, square).is_some());
            let picks_another = clicked.is_some_and(|other| match interaction {
                Interaction::Play => other.color == piece.color && !is_castling,
                // Here a click on a piece asks about it, and must not knock it off.
                _ => page.problem.mode.has_focus(),
            });
            if !picks_another {
                return Some(BoardEvent::Drop(Carried {
                    piece,
                    from: picked,
                    to: Some(square),
                }));
            }
        }
        if clicked.is_some() {
            self.picked = Some(square);
        }
        Some(BoardEvent::Click(square, Tool::Hand))
    }
}
