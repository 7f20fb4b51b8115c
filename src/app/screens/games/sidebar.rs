//! From the top: the modes, the answer, the moves, and the ways into the lesson.

use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use super::GamesScreen;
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
            inner.split_top_bottom_at_y(inner.top() + (inner.height() * 0.48).round());
        let (moves, buttons) = rest.split_top_bottom_at_y(rest.bottom() - BUTTON_ROWS);
        let mut alone = None;
        within(
            ui,
            "answer",
            answer.with_max_y(answer.bottom() - 8.0),
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    mode_panel(ui, stage.cx, page, ModeOptions::Games);
                    alone = self.findings.show(ui, stage.cx, stage.board, solved, rows);
                });
            },
        );
        within(ui, "game moves", moves, |ui| {
            self.moves.show(ui, stage.cx, &self.cursor)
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
                if let Some(Some(command)) = choices(ui, &ways, None) {
                    stage.cx.queue(command);
                }
            },
        );
        alone
    }
}
