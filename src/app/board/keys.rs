//! The board from the keyboard: a cursor, and letters for pieces.

use eframe::egui::{Event, Key};

use super::pointer::brush;
use super::{BoardView, Deed, Handling, Tool};
use crate::chess::{Area, Color, Role, Square, Step};
use crate::lesson::{Mark, Page};

impl BoardView {
    pub fn hear(&mut self, event: &Event, page: &Page, handling: Handling) -> Option<Deed> {
        let tool = match *event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if !modifiers.command => match key {
                Key::ArrowLeft => return self.step(Step::new(-1, 0)),
                Key::ArrowRight => return self.step(Step::new(1, 0)),
                Key::ArrowUp => return self.step(Step::new(0, 1)),
                Key::ArrowDown => return self.step(Step::new(0, -1)),
                Key::Enter | Key::Space => return self.click(self.cursor?, page, handling),
                Key::A => {
                    let to = self.cursor?;
                    let from = self.arrow_start.take();
                    self.arrow_start = from.is_none().then_some(to);
                    return Some(Deed::Draw(Mark::drawn(from?, to, brush(modifiers))));
                }
                Key::Delete | Key::Backspace => Tool::Erase,
                Key::S => Tool::Star,
                Key::T => Tool::Label,
                // By key and not by letter typed, so that a Greek or Cyrillic keyboard works too.
                Key::K | Key::Q | Key::R | Key::B | Key::N | Key::P => Tool::Stamp(
                    Role::from_char(key.name().chars().next()?)?
                        .of(Color::from_white(modifiers.shift)),
                ),
                _ => return None,
            },
            _ => return None,
        };
        let square = self
            .cursor
            .or(self.pointed())
            .filter(|&square| self.bounds.area().contains(square));
        square
            .filter(|_| matches!(handling, Handling::Edit(_)))
            .map(|square| Deed::Click(square, tool))
    }

    /// The first arrow key only shows the cursor.
    fn step(&mut self, step: Step) -> Option<Deed> {
        let step = if self.camera.flipped { -step } else { step };
        let seen = |square: &Square| self.camera.visible().grown(1).contains(*square);
        let middle = self
            .camera
            .square_at(self.camera.frame.centre().by(-0.5, 0.5));
        let start = self.pointed().filter(seen).unwrap_or(middle);
        let square = self.bounds.area().nearest(
            self.cursor
                .filter(seen)
                .map_or(start, |cursor| cursor + step),
        );
        (self.cursor, self.pointer, self.gesture) = (Some(square), None, None);
        let (rect, frame) = (self.camera.rect_of(Area::around(square)), self.camera.frame);
        let dx = (frame.left - rect.left).max(0.0) + (frame.right - rect.right).min(0.0);
        let dy = (frame.top - rect.top).max(0.0) + (frame.bottom - rect.bottom).min(0.0);
        if dx.abs() + dy.abs() > 0.5 {
            self.steer(|camera, bounds| camera.pan(dx, dy, bounds));
        }
        None
    }

    /// Returns whether it was showing.
    pub fn hide_cursor(&mut self) -> bool {
        self.cursor.take().is_some()
    }
}
