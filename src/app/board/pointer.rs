//! The mouse and the finger. Events are read one by one, so a whole drag inside one slow frame still lands.

use eframe::egui::{Context, Event, Modifiers, MouseWheelUnit, PointerButton, Pos2};

use super::{BoardView, Deed, Handling, Tool};
use crate::app::look::from_pos;
use crate::chess::{Piece, Square};
use crate::lesson::{Brush, Mark, Page};

/// A press that moves less than this is a click.
const SLACK: f32 = 5.0;

#[derive(Copy, Clone)]
pub struct Gesture {
    button: PointerButton,
    origin: Pos2,
    /// `None` when it began on the palette.
    from: Option<Square>,
    grip: Grip,
    moved: bool,
}

#[derive(Copy, Clone)]
enum Grip {
    Piece(Piece),
    Pen(Brush),
    Board,
}

/// Lichess's colours for the keys held.
pub fn brush(modifiers: Modifiers) -> Brush {
    match (modifiers.shift || modifiers.ctrl, modifiers.alt) {
        (false, false) => Brush::Green,
        (true, false) => Brush::Red,
        (false, true) => Brush::Blue,
        (true, true) => Brush::Yellow,
    }
}

impl BoardView {
    /// The piece being dragged, where it came from, and the square under it.
    pub fn carried(&self) -> Option<(Piece, Option<Square>, Option<Square>)> {
        match self.gesture? {
            Gesture {
                grip: Grip::Piece(piece),
                from,
                moved: true,
                ..
            } => Some((piece, from, self.place_at(self.pointer?))),
            _ => None,
        }
    }

    pub fn is_gripped(&self) -> bool {
        self.gesture.is_some()
    }

    /// The piece pressed, dragged or picked, if it stands on the board.
    pub fn in_hand(&self) -> Option<Square> {
        match self.gesture {
            Some(Gesture {
                grip: Grip::Piece(_),
                from,
                moved,
                ..
            }) if moved || self.picked.is_none() => from,
            _ => self.picked,
        }
    }

    pub(super) fn being_drawn(&self) -> Option<Mark> {
        match self.gesture {
            Some(Gesture {
                grip: Grip::Pen(brush),
                from,
                ..
            }) => Some(Mark::drawn(from?, self.place_at(self.pointer?)?, brush)),
            _ => Some(Mark::drawn(self.arrow_start?, self.cursor?, Brush::Green)),
        }
    }

    /// While a menu or a dialog is open, the board is out of reach.
    pub fn lose_pointer(&mut self) {
        (self.gesture, self.pointer) = (None, None);
    }

    pub fn feel(
        &mut self,
        ctx: &Context,
        event: &Event,
        page: &Page,
        handling: Handling,
    ) -> Option<Deed> {
        match *event {
            Event::PointerMoved(pos) => self.moved_to(pos, ctx.content_rect().contains(pos)),
            Event::PointerButton {
                pos,
                button,
                pressed: true,
                modifiers,
            } => {
                self.pointer = Some(pos);
                self.press(pos, button, modifiers, page, handling);
            }
            Event::PointerButton {
                pos,
                button,
                pressed: false,
                ..
            } => {
                self.gesture.filter(|gesture| gesture.button == button)?;
                self.moved_to(pos, false);
                let gesture = self.gesture.take()?;
                return self.release(gesture, self.place_at(pos), page, handling);
            }
            Event::PointerGone => self.pointer = None,
            Event::WindowFocused(false) => self.gesture = None,
            Event::MouseWheel {
                unit,
                delta,
                modifiers,
                ..
            } if self.is_steerable() || modifiers.command => {
                let notches = if unit == MouseWheelUnit::Point {
                    delta.y / 50.0
                } else {
                    delta.y
                };
                self.zoom_at_pointer(1.3_f32.powf(notches.clamp(-10.0, 10.0)));
            }
            Event::Zoom(factor) => self.zoom_at_pointer(factor),
            _ => {}
        }
        None
    }

    /// Two fingers pan and zoom.
    pub fn feel_pinch(&mut self, ctx: &Context) {
        let Some(pinch) = ctx
            .multi_touch()
            .filter(|pinch| self.camera.frame.contains(from_pos(pinch.start_pos)))
        else {
            return;
        };
        self.gesture = None;
        if self.is_steerable() {
            self.steer(|camera, bounds| {
                camera.zoom(pinch.zoom_delta.into(), from_pos(pinch.center_pos), bounds);
                camera.pan(
                    pinch.translation_delta.x.into(),
                    pinch.translation_delta.y.into(),
                    bounds,
                );
            });
        }
    }

    fn zoom_at_pointer(&mut self, factor: f32) {
        if let Some(point) = self
            .pointer
            .map(from_pos)
            .filter(|&point| self.camera.frame.contains(point))
        {
            self.zoom_about(point, factor.into());
        }
    }

    fn moved_to(&mut self, pos: Pos2, inside_window: bool) {
        let last = self.pointer.replace(pos);
        // A held button keeps reporting from outside. Silence until the pointer is back means it was let go there.
        if last.is_none() && inside_window {
            self.gesture = None;
        }
        let Some(gesture) = &mut self.gesture else {
            return;
        };
        let since = if gesture.moved {
            last.unwrap_or(pos)
        } else {
            gesture.origin
        };
        gesture.moved |= gesture.origin.distance(pos) > SLACK;
        if gesture.moved && matches!(gesture.grip, Grip::Board) && self.is_steerable() {
            self.steer(|camera, bounds| {
                camera.pan((pos.x - since.x).into(), (pos.y - since.y).into(), bounds)
            });
        }
    }

    fn press(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
        page: &Page,
        handling: Handling,
    ) {
        // A second button cancels what the first began.
        if self
            .gesture
            .take()
            .is_some_and(|gesture| gesture.button != button)
        {
            self.picked = None;
            return;
        }
        self.cursor = None;
        let tool = handling.tool();
        let in_tray = self
            .tray
            .iter()
            .find(|(rect, _)| rect.contains(pos))
            .map(|&(_, piece)| piece);
        let from = self.square_at(pos);
        let lifts =
            handling != Handling::Point && matches!(tool, Tool::Hand | Tool::Stamp(_) | Tool::Star);
        let grip = match (button, tool, from, in_tray) {
            (PointerButton::Primary, _, None, Some(piece)) => Grip::Piece(piece),
            (_, _, None, _) => return self.picked = None,
            (PointerButton::Secondary, ..) if self.picked.take().is_some() => return,
            (PointerButton::Secondary, ..) => Grip::Pen(brush(modifiers)),
            (PointerButton::Primary, Tool::Pen(brush), ..) => Grip::Pen(brush),
            (PointerButton::Primary, _, Some(square), _) if lifts => self
                .piece_near(square, pos, page)
                .map_or(Grip::Board, |(_, piece)| Grip::Piece(piece)),
            _ => Grip::Board,
        };
        let from = match grip {
            Grip::Piece(_) => from
                .and_then(|square| self.piece_near(square, pos, page))
                .map(|(square, _)| square),
            _ => self.place_at(pos),
        };
        self.gesture = Some(Gesture {
            button,
            origin: pos,
            from,
            grip,
            moved: false,
        });
    }

    /// Zoomed far out a piece is drawn larger than its square, and is picked up wherever it shows.
    fn piece_near(&self, square: Square, pos: Pos2, page: &Page) -> Option<(Square, Piece)> {
        let reach = self.camera.piece_size(self.bounds) * 0.45;
        let away = |square: Square| self.camera.place(square).distance(from_pos(pos));
        page.position()
            .at(square)
            .map(|piece| (square, piece))
            .or_else(|| {
                let near = page
                    .position()
                    .pieces()
                    .iter()
                    .filter(|(square, _)| away(*square) < reach);
                near.min_by(|a, b| away(a.0).total_cmp(&away(b.0))).copied()
            })
    }

    fn release(
        &mut self,
        gesture: Gesture,
        to: Option<Square>,
        page: &Page,
        handling: Handling,
    ) -> Option<Deed> {
        let Gesture {
            button,
            from,
            grip,
            moved,
            ..
        } = gesture;
        match grip {
            Grip::Pen(brush) => Some(Deed::Draw(Mark::drawn(from?, to?, brush))),
            Grip::Piece(piece) if moved && from != to => {
                self.picked = None;
                Some(Deed::Carry { piece, from, to })
            }
            Grip::Board
                if button != PointerButton::Primary
                    || (moved && (from != to || self.is_steerable())) =>
            {
                None
            }
            _ => self.click(from?, page, handling),
        }
    }
}
