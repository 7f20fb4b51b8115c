//! The board from the keyboard: a cursor, and letters for pieces.

use eframe::egui::{Key, Modifiers};

use super::pointer::brush_for;
use super::{BoardEvent, BoardView, Interaction, Tool};
use crate::chess::{Area, Color, Role, Square, Step};
use crate::lesson::{Mark, Page};

fn tool_for(key: Key, modifiers: Modifiers) -> Option<Tool> {
    let role = match key {
        Key::Delete | Key::Backspace => return Some(Tool::Erase),
        Key::S => return Some(Tool::Star),
        Key::T => return Some(Tool::Label),
        Key::K => Role::King,
        Key::Q => Role::Queen,
        Key::R => Role::Rook,
        Key::B => Role::Bishop,
        Key::N => Role::Knight,
        Key::P => Role::Pawn,
        _ => return None,
    };
    Some(Tool::Place(role.of(Color::from_white(modifiers.shift))))
}

impl BoardView {
    pub fn on_key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        page: &Page,
        interaction: Interaction,
    ) -> Option<BoardEvent> {
        if modifiers.command {
            return None;
        }
        match key {
            Key::ArrowLeft => self.move_cursor(Step::new(-1, 0)),
            Key::ArrowRight => self.move_cursor(Step::new(1, 0)),
            Key::ArrowUp => self.move_cursor(Step::new(0, 1)),
            Key::ArrowDown => self.move_cursor(Step::new(0, -1)),
            Key::Enter | Key::Space => return self.click(self.cursor?, page, interaction),
            Key::A => return self.start_or_end_arrow(modifiers),
            _ => return self.use_tool(tool_for(key, modifiers)?, interaction),
        }
        None
    }

    fn start_or_end_arrow(&mut self, modifiers: Modifiers) -> Option<BoardEvent> {
        let cursor = self.cursor?;
        let Some(start) = self.arrow_start.take() else {
            self.arrow_start = Some(cursor);
            return None;
        };
        Some(BoardEvent::Draw(Mark::drawn(
            start,
            cursor,
            brush_for(modifiers),
        )))
    }

    fn use_tool(&self, tool: Tool, interaction: Interaction) -> Option<BoardEvent> {
        let square = self.cursor.or(self.pointed())?;
        if !matches!(interaction, Interaction::Edit(_)) || !self.bounds.area().contains(square) {
            return None;
        }
        Some(BoardEvent::Click(square, tool))
    }

    /// The first arrow key only shows the cursor.
    fn move_cursor(&mut self, step: Step) {
        let step = if self.camera.flipped { -step } else { step };
        let in_view = self.camera.visible().expand(1);
        let square = match (self.cursor, self.pointed()) {
            (Some(cursor), _) if in_view.contains(cursor) => cursor + step,
            (_, Some(pointed)) if in_view.contains(pointed) => pointed,
            _ => self
                .camera
                .square_at(self.camera.frame.center().offset(-0.5, 0.5)),
        };
        let square = self.bounds.area().nearest(square);
        self.cursor = Some(square);
        self.lose_pointer();
        self.pan_to_show(square);
    }

    fn pan_to_show(&mut self, square: Square) {
        let rect = self.camera.rect_of(Area::around(square));
        let frame = self.camera.frame;
        let dx = (frame.left - rect.left).max(0.0) + (frame.right - rect.right).min(0.0);
        let dy = (frame.top - rect.top).max(0.0) + (frame.bottom - rect.bottom).min(0.0);
        if dx.abs() + dy.abs() > 0.5 {
            self.pan(dx, dy);
        }
    }

    /// Returns whether it was showing.
    pub fn hide_cursor(&mut self) -> bool {
        self.cursor.take().is_some()
    }
}
