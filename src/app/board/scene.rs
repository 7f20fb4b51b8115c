//! Draws the board: the page, its answer, and what the hand is doing.

use std::sync::Arc;

use eframe::egui::{CursorIcon, Id, LayerId, Order, Ui};

use super::{BoardView, Handling, Tool};
use crate::app::look::Painter;
use crate::app::look::theme::colours;
use crate::chess::{Square, Stretch};
use crate::draw::{Canvas, Ink};
use crate::lesson::Page;
use crate::solve::{Finding, destinations};

/// What a screen wants on the board.
pub struct Scene<'a> {
    /// As it stands, and with the dragged piece where it is held.
    pub page: &'a Page,
    pub live: &'a Page,
    pub handling: Handling,
    /// `None` while the answer is hidden.
    pub answer: Option<&'a [&'a [Finding]]>,
    /// One row of the answer, to show alone.
    pub alone: Option<usize>,
}

impl BoardView {
    /// The page as it would be if the piece were let go now.
    pub fn live(&self, page: &Arc<Page>, handling: Handling) -> Arc<Page> {
        let mut live = page.clone();
        if let Some((piece, from, to)) = self.carried().filter(|_| handling != Handling::Play) {
            Arc::make_mut(&mut live).problem.carry(piece, from, to);
        }
        live
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        painter: &mut Painter,
        scene: &Scene,
        more: impl FnOnce(&mut Canvas),
    ) {
        let Scene {
            live,
            handling,
            answer,
            alone,
            ..
        } = *scene;
        self.announce(ui, live, answer.unwrap_or_default());
        let mut canvas = Canvas::new(self.camera, self.bounds, colours(ui).board);
        canvas.question(&live.problem);
        self.draw_hand(&mut canvas, scene);
        if let Some(rows) = answer {
            match alone.and_then(|index| rows.get(index)) {
                Some(row) => canvas.finding(&live.problem, row, true),
                None => self.draw_answer(&mut canvas, live, rows),
            }
        }
        more(&mut canvas);
        canvas.marks(&live.marks);
        canvas.marks(self.being_drawn().as_slice());
        if let Some(cursor) = self.cursor {
            canvas.cursor(cursor);
        }
        let (size, carried) = (canvas.unit as f32, self.carried());
        let lifted =
            carried.and_then(|(_, from, to)| if handling == Handling::Play { from } else { to });
        painter.paint(ui.painter(), &canvas.finish(live.position(), lifted));

        let hovered = self.pointer.and_then(|pos| self.place_at(pos));
        if let Some(((piece, _, to), pos)) = carried.zip(self.pointer) {
            let above_all =
                ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried piece")));
            painter.piece(
                &above_all,
                piece,
                pos,
                size,
                if to.is_some() { 1.0 } else { 0.55 },
            );
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if let Some(square) = hovered {
            ui.set_cursor_icon(match handling.tool() {
                _ if handling == Handling::Point => CursorIcon::PointingHand,
                Tool::Hand if live.position().at(square).is_some() => CursorIcon::Grab,
                Tool::Hand => CursorIcon::Default,
                _ => CursorIcon::Crosshair,
            });
        }
    }

    /// Pointing at an answer square puts a ghost of the attacker on it.
    fn draw_answer(&self, canvas: &mut Canvas, live: &Page, rows: &[&[Finding]]) {
        let tried = self
            .pointed()
            .filter(|_| self.in_hand().is_none())
            .and_then(|square| {
                rows.iter().find_map(|row| match &row[0] {
                    Finding::Square { at, targets } if at.contains(square) => {
                        Some(Finding::Square {
                            at: Stretch::single(square),
                            targets: targets.clone(),
                        })
                    }
                    _ => None,
                })
            });
        canvas.answer(&live.problem, rows);
        tried
            .into_iter()
            .for_each(|finding| canvas.finding(&live.problem, &[finding], true));
    }

    fn draw_hand(&self, canvas: &mut Canvas, scene: &Scene) {
        let (position, inks) = (scene.page.position(), canvas.inks);
        let is_empty = |square: &Square| {
            position.at(*square).is_none() && self.bounds.area().contains(*square)
        };
        match (self.carried(), scene.handling.tool()) {
            (Some((_, _, Some(to))), _) => canvas.frame(to, Ink::WHITE.faded(0.9)),
            (None, Tool::Stamp(piece)) => self
                .pointed()
                .filter(is_empty)
                .into_iter()
                .for_each(|at| canvas.ghost(at, piece)),
            _ => {}
        }
        let Some(from) = self.in_hand() else { return };
        canvas.fill(from, inks.chosen.faded(0.55));
        let Some(area) = canvas.countable() else {
            return;
        };
        for (square, safe) in destinations(position, from, area) {
            // A pupil has to see the danger unaided.
            let safe = safe || scene.handling == Handling::Play;
            canvas.destination(square, position.at(square).is_some(), safe);
        }
    }
}
