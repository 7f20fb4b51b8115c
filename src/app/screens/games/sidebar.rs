//! From the top: a mistake, the modes, the answer, the graph, the moves, and the ways into the lesson.

use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use super::GamesScreen;
use super::review_panel::{GRAPH_HEIGHT, graph_row, mistake_card};
use super::reviewing::{MAX_REVIEWED_MOVES, Reviewed, can_be_reviewed};
use crate::app::answers::Solved;
use crate::app::command::Command;
use crate::app::panels::{ModeOptions, mode_panel, move_buttons};
use crate::app::screen::Stage;
use crate::app::widgets::controls::{choices, panel, within};
use crate::lesson::Page;
use crate::modes::Row;
use crate::words::tr;

const BUTTON_ROWS: f32 = 64.0;

impl GamesScreen {
    /// Returns the index of the row to show alone.
    pub(super) fn sidebar(
        &mut self,
        ui: &mut Ui,
        stage: &mut Stage,
        page: &Page,
        solved: &Arc<Solved>,
        rows: &[Row],
    ) -> Option<usize> {
        panel(ui, stage.layout.sidebar);
        let inner = stage.layout.sidebar.shrink(12.0);
        let (answer, rest) =
            inner.split_top_bottom_at_y(inner.top() + (inner.height() * 0.45).round());
        let (graph, rest) = rest.split_top_bottom_at_y(rest.top() + GRAPH_HEIGHT + 5.0);
        let (moves, buttons) = rest.split_top_bottom_at_y(rest.bottom() - BUTTON_ROWS);
        let mut alone = None;
        within(
            ui,
            "answer",
            answer.with_max_y(answer.bottom() - 8.0),
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    if let Some(mistake) = self.reviewed.as_ref().and_then(Reviewed::mistake) {
                        let position = self.cursor.on_board().position();
                        let game = &self.games[self.current];
                        mistake_card(ui, stage.cx, stage.board, position, game, mistake);
                    }
                    if !self.is_for_a_pupil {
                        mode_panel(ui, stage.cx, page, ModeOptions::Playing);
                        alone = self.findings.show(ui, stage.cx, stage.board, solved, rows);
                    } else if let Some(reviewed) = &self.reviewed {
                        let count = reviewed.review.mistakes.len();
                        ui.label(tr!("pupil-game-review", count = count));
                    }
                });
            },
        );
        within(ui, "review", graph, |ui| self.review_row(ui, stage));
        let mistakes = self.reviewed.as_ref().map(Reviewed::marked_moves);
        within(ui, "game moves", moves, |ui| {
            self.moves
                .show(ui, stage.cx, &self.cursor, &mistakes.unwrap_or_default())
        });
        within(
            ui,
            "game buttons",
            buttons.with_min_y(buttons.top() + 5.0),
            |ui| {
                move_buttons(ui, stage.cx, &self.cursor);
                let ways = [
                    (Some(Command::AddPage), tr!("games-add-to-lesson")),
                    (Some(Command::KeepPosition), Command::KeepPosition.label()),
                ];
                if !self.is_for_a_pupil
                    && let Some(Some(command)) = choices(ui, &ways, None)
                {
                    stage.cx.queue(command);
                }
            },
        );
        alone
    }

    fn review_row(&self, ui: &mut Ui, stage: &mut Stage) {
        let page = self.cursor.page();
        if let Some(reviewed) = &self.reviewed {
            graph_row(ui, stage.cx, &reviewed.review, &reviewed.line, reviewed.ply);
        } else if can_be_reviewed(page) {
            ui.weak(tr!("review-pending"));
        } else if page.moves.has_moves() {
            ui.weak(tr!("review-not-offered", limit = MAX_REVIEWED_MOVES));
        }
    }
}
