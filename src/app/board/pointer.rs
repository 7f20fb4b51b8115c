//! The mouse and the finger. Events are read one by one, so a whole drag inside one slow frame
//! still lands.

use eframe::egui::{Context, Event, Modifiers, MouseWheelUnit, PointerButton, Pos2};

use super::{BoardEvent, BoardView, Carried, Interaction, Tool};
use crate::app::widgets::from_pos;
use crate::chess::{Piece, Square};
use crate::lesson::{Brush, CursorStep, Mark, Page};

/// A press that moves less than this is a click.
const DRAG_THRESHOLD: f32 = 5.0;
const POINTS_PER_NOTCH: f32 = 50.0;
const ZOOM_PER_NOTCH: f32 = 1.3;

#[derive(Copy, Clone)]
pub struct Gesture {
    button: PointerButton,
    origin: Pos2,
    /// `None` when it began on the palette.
    from: Option<Square>,
    held: Held,
    has_moved: bool,
}

#[derive(Copy, Clone)]
enum Held {
    Piece(Piece),
    Pen(Brush),
    Board,
}

/// Lichess's colours for the keys held.
pub fn brush_for(modifiers: Modifiers) -> Brush {
    match (modifiers.shift || modifiers.ctrl, modifiers.alt) {
        (false, false) => Brush::Green,
        (true, false) => Brush::Red,
        (false, true) => Brush::Blue,
        (true, true) => Brush::Yellow,
    }
}

impl BoardView {
    /// The piece being dragged, with the square under it.
    pub fn carried(&self) -> Option<Carried> {
        let gesture = self.gesture?;
        match gesture.held {
            Held::Piece(piece) if gesture.has_moved => Some(Carried {
                piece,
                from: gesture.from,
                to: self.usable_square_at(self.pointer?),
            }),
            _ => None,
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    /// The piece pressed, dragged or picked, if it stands on the board.
    pub fn in_hand(&self) -> Option<Square> {
        if let Some(gesture) = self.gesture
            && let Held::Piece(_) = gesture.held
            && (gesture.has_moved || self.picked.is_none())
        {
            return gesture.from;
        }
        self.picked
    }

    pub(super) fn mark_being_drawn(&self) -> Option<Mark> {
        if let Some(gesture) = self.gesture
            && let Held::Pen(brush) = gesture.held
        {
            return Some(Mark::drawn(
                gesture.from?,
                self.usable_square_at(self.pointer?)?,
                brush,
            ));
        }
        Some(Mark::drawn(self.arrow_start?, self.cursor?, Brush::Green))
    }

    /// While a menu or a dialog is open, the board is out of reach.
    pub fn lose_pointer(&mut self) {
        self.gesture = None;
        self.pointer = None;
    }

    pub fn on_pointer(
        &mut self,
        ctx: &Context,
        event: &Event,
        page: &Page,
        interaction: Interaction,
    ) -> Option<BoardEvent> {
        match *event {
            Event::PointerMoved(pos) => {
                // A held button keeps reporting from outside the window. Silence until the pointer
                // is back means that it was let go there.
                if self.pointer.is_none() && ctx.content_rect().contains(pos) {
                    self.gesture = None;
                }
                self.move_pointer(pos);
            }
            Event::PointerButton {
                pos,
                button,
                pressed: true,
                modifiers,
            } => {
                self.press(pos, button, modifiers, page, interaction);
            }
            Event::PointerButton {
                pos,
                button,
                pressed: false,
                ..
            } => {
                return self.release(pos, button, page, interaction);
            }
            Event::PointerGone => self.pointer = None,
            Event::WindowFocused(false) => self.gesture = None,
            Event::MouseWheel {
                unit,
                delta,
                modifiers,
                ..
            } => {
                let notches = if unit == MouseWheelUnit::Point {
                    delta.y / POINTS_PER_NOTCH
                } else {
                    delta.y
                };
                if !self.can_pan() && !modifiers.command {
                    return self.turn_wheel(notches);
                }
                self.zoom_at_pointer(ZOOM_PER_NOTCH.powf(notches.clamp(-10.0, 10.0)));
            }
            Event::Zoom(factor) => self.zoom_at_pointer(factor),
            _ => {}
        }
        None
    }

    /// Two fingers pan and zoom.
    pub fn on_multi_touch(&mut self, ctx: &Context) {
        let Some(touch) = ctx.multi_touch() else {
            return;
        };
        if !self.camera.frame.contains(from_pos(touch.start_pos)) {
            return;
        }
        self.gesture = None;
        if self.can_pan() {
            self.camera.zoom(
                touch.zoom_delta.into(),
                from_pos(touch.center_pos),
                self.bounds,
            );
            self.pan(
                touch.translation_delta.x.into(),
                touch.translation_delta.y.into(),
            );
        }
    }

    fn turn_wheel(&mut self, notches: f32) -> Option<BoardEvent> {
        self.square_at(self.pointer?)?;
        self.wheel_notches += notches;
        if self.wheel_notches.abs() < 1.0 {
            return None;
        }
        let is_down = std::mem::take(&mut self.wheel_notches) < 0.0;
        Some(BoardEvent::Wheel(if is_down {
            CursorStep::Forward
        } else {
            CursorStep::Back
        }))
    }

    fn zoom_at_pointer(&mut self, factor: f32) {
        if let Some(point) = self.pointer.map(from_pos)
            && self.camera.frame.contains(point)
        {
            self.zoom_about(point, factor.into());
        }
    }

    fn move_pointer(&mut self, pos: Pos2) {
        let last = self.pointer.replace(pos);
        let Some(gesture) = &mut self.gesture else {
            return;
        };
        let since = if gesture.has_moved {
            last.unwrap_or(pos)
        } else {
            gesture.origin
        };
        if gesture.origin.distance(pos) > DRAG_THRESHOLD {
            gesture.has_moved = true;
        }
        if gesture.has_moved && matches!(gesture.held, Held::Board) && self.can_pan() {
            self.pan((pos.x - since.x).into(), (pos.y - since.y).into());
        }
    }

    fn press(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
        page: &Page,
        interaction: Interaction,
    ) {
        self.pointer = Some(pos);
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
        let mut gesture = Gesture {
            button,
            origin: pos,
            from: self.usable_square_at(pos),
            held: Held::Board,
            has_moved: false,
        };
        let Some(square) = self.square_at(pos) else {
            match self.palette.iter().find(|(rect, _)| rect.contains(pos)) {
                Some(&(_, piece)) if button == PointerButton::Primary => {
                    gesture.held = Held::Piece(piece);
                    self.gesture = Some(gesture);
                }
                _ => self.picked = None,
            }
            return;
        };
        if self.end_playback_at(square, page) {
            return;
        }
        match (button, interaction.tool()) {
            (PointerButton::Secondary, _) if self.picked.is_some() => {
                self.picked = None;
                return;
            }
            (PointerButton::Secondary, _) => gesture.held = Held::Pen(brush_for(modifiers)),
            (PointerButton::Primary, Tool::Pen(brush)) => gesture.held = Held::Pen(brush),
            (PointerButton::Primary, Tool::Hand | Tool::Place(_) | Tool::Star) => {
                if interaction != Interaction::Point
                    && let Some((from, piece)) = self.piece_under(square, pos, page)
                {
                    gesture.from = Some(from);
                    gesture.held = Held::Piece(piece);
                }
            }
            _ => {}
        }
        self.gesture = Some(gesture);
    }

    /// Zoomed far out a piece is drawn larger than its square, and is picked up wherever it shows.
    fn piece_under(&self, square: Square, pos: Pos2, page: &Page) -> Option<(Square, Piece)> {
        if let Some(piece) = page.position().at(square) {
            return Some((square, piece));
        }
        let mut nearest = None;
        let mut least_distance = self.camera.piece_size(self.bounds) * 0.45;
        for &(square, piece) in page.position().pieces() {
            let distance = self.camera.place(square).distance(from_pos(pos));
            if distance < least_distance {
                nearest = Some((square, piece));
                least_distance = distance;
            }
        }
        nearest
    }

    fn release(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        page: &Page,
        interaction: Interaction,
    ) -> Option<BoardEvent> {
        if self.gesture?.button != button {
            return None;
        }
        self.move_pointer(pos);
        let Gesture {
            from,
            held,
            has_moved,
            ..
        } = self.gesture.take()?;
        let to = self.usable_square_at(pos);
        let was_a_pan = has_moved && (from != to || self.can_pan());
        match held {
            Held::Pen(brush) => Some(BoardEvent::Draw(Mark::drawn(from?, to?, brush))),
            Held::Piece(piece) if has_moved && from != to => {
                self.picked = None;
                Some(BoardEvent::Drop(Carried { piece, from, to }))
            }
            Held::Board if was_a_pan || button != PointerButton::Primary => None,
            Held::Piece(_) | Held::Board => self.click(from?, page, interaction),
        }
    }
}
