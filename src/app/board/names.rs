//! The board for a screen reader: a name for each square in view.

use eframe::egui::{EventFilter, Role, Sense, Ui, WidgetInfo, accesskit};

use super::{BoardView, Deed, Handling, board_id};
use crate::app::look::to_rect;
use crate::chess::{Area, Square, piece_name};
use crate::lesson::Page;
use crate::solve::{Finding, Mode};

/// With more squares in view, only those with pieces are named.
const MOST_NAMES: usize = 700;

impl BoardView {
    /// "c7, empty, answer".
    fn name(&self, square: Square, page: &Page, answer: &[&[Finding]]) -> String {
        let is_answer = |finding: &Finding| match finding {
            Finding::Capture { target, .. } => *target == square,
            _ => finding.to().is_some_and(|to| to.contains(square)),
        };
        let mut words = vec![
            self.bounds.name(square),
            page.position()
                .at(square)
                .map_or("empty".into(), piece_name),
        ];
        let states = [
            (
                page.problem.mode == Mode::Route && page.problem.stars.contains(&square),
                "star",
            ),
            (
                answer.iter().take(64).copied().flatten().any(is_answer),
                "answer",
            ),
            (self.picked == Some(square), "picked up"),
        ];
        words.extend(
            states
                .into_iter()
                .filter(|state| state.0)
                .map(|state| state.1.into()),
        );
        words.join(", ")
    }

    pub(super) fn announce(&mut self, ui: &mut Ui, page: &Page, answer: &[&[Finding]]) {
        let frame = to_rect(self.camera.frame);
        let board = ui.interact(frame, board_id(), Sense::click_and_drag());
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        board.widget_info(|| {
            let cursor = self
                .cursor
                .map(|square| format!(": {}", self.name(square, page, answer)));
            WidgetInfo::labeled(
                Role::Group,
                true,
                format!("Chess board{}", cursor.unwrap_or_default()),
            )
        });
        if ui
            .accesskit_node_builder(board.id, |node| node.set_live(accesskit::Live::Polite))
            .is_none()
        {
            return;
        }
        let visible = self.camera.visible();
        let squares: Vec<_> =
            if i64::from(visible.files()) * i64::from(visible.ranks()) <= MOST_NAMES as i64 {
                visible
                    .squares()
                    .filter(|&square| self.bounds.area().contains(square))
                    .collect()
            } else {
                let squares = page.position().pieces().iter().map(|&(square, _)| square);
                squares
                    .filter(|&square| visible.contains(square))
                    .take(MOST_NAMES)
                    .collect()
            };
        for square in squares {
            let rect = to_rect(self.camera.rect_of(Area::around(square))).intersect(frame);
            let cell = ui.interact(rect, board.id.with(square), Sense::CLICK);
            cell.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, self.name(square, page, answer))
            });
            if ui.input(|input| {
                input.has_accesskit_action_request(cell.id, accesskit::Action::Click)
            }) {
                self.asked = Some(square);
                ui.request_repaint();
            }
        }
    }

    pub fn reader_click(&mut self, page: &Page, handling: Handling) -> Option<Deed> {
        let square = self.asked.take()?;
        self.click(square, page, handling)
    }
}
