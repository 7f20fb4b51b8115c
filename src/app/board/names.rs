//! The board for a screen reader: a name for each square in view.

use eframe::egui::{EventFilter, Role, Sense, Ui, WidgetInfo, accesskit};

use super::{BoardEvent, BoardView, Interaction, Scene, board_id};
use crate::app::widgets::to_rect;
use crate::chess::{Area, Square};
use crate::lesson::Page;
use crate::words::{in_turn, message, piece_name, tr};

/// With more squares in view, only those with pieces are named.
const MOST_NAMES: usize = 700;

impl BoardView {
    /// "c7, empty, answer".
    fn square_name(&self, square: Square, scene: &Scene) -> String {
        let problem = &scene.page.problem;
        let mut states = vec![match problem.position.at(square) {
            Some(piece) => piece_name(piece),
            None => message!("reader-empty"),
        }];
        if problem.mode.has_stars() && problem.stars.contains(&square) {
            states.push(message!("reader-star"));
        }
        if scene
            .answer_squares
            .iter()
            .any(|answer| answer.contains(square))
        {
            states.push(message!("reader-answer"));
        }
        if self.picked == Some(square) {
            states.push(message!("reader-picked-up"));
        }
        tr!(
            "reader-square",
            square = self.bounds.name(square),
            states = in_turn(states)
        )
    }

    fn board_name(&self, scene: &Scene) -> String {
        match self.cursor {
            Some(square) => tr!("reader-board-at", square = self.square_name(square, scene)),
            None => tr!("reader-board"),
        }
    }

    fn named_squares(&self, page: &Page) -> Vec<Square> {
        let visible = self.camera.visible();
        if i64::from(visible.files()) * i64::from(visible.ranks()) <= MOST_NAMES as i64 {
            return visible
                .squares()
                .filter(|&square| self.bounds.area().contains(square))
                .collect();
        }
        let occupied = page.position().pieces().iter().map(|&(square, _)| square);
        occupied
            .filter(|&square| visible.contains(square))
            .take(MOST_NAMES)
            .collect()
    }

    pub(super) fn add_widgets(&mut self, ui: &mut Ui, scene: &Scene) {
        let frame = to_rect(self.camera.frame);
        let board = ui.interact(frame, board_id(), Sense::click_and_drag());
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        board.widget_info(|| WidgetInfo::labeled(Role::Group, true, self.board_name(scene)));
        let node =
            ui.accesskit_node_builder(board.id, |node| node.set_live(accesskit::Live::Polite));
        let has_screen_reader = node.is_some();
        if !has_screen_reader {
            return;
        }
        for square in self.named_squares(scene.page) {
            let rect = to_rect(self.camera.rect_of(Area::around(square))).intersect(frame);
            let cell = ui.interact(rect, board.id.with(square), Sense::CLICK);
            cell.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, self.square_name(square, scene))
            });
            if ui.input(|input| {
                input.has_accesskit_action_request(cell.id, accesskit::Action::Click)
            }) {
                self.screen_reader_click = Some(square);
                ui.request_repaint();
            }
        }
    }

    /// The click that a screen reader asked for in the last frame.
    pub fn take_screen_reader_click(
        &mut self,
        page: &Page,
        interaction: Interaction,
    ) -> Option<BoardEvent> {
        let square = self.screen_reader_click.take()?;
        self.click(square, page, interaction)
    }
}
