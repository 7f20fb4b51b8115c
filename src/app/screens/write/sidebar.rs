//! From the top: the question, whether it is an exercise, the answer, and the palette.

use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use super::{WriteScreen, exercise_row, palette, words_tab};
use crate::app::answers::{Solved, Status};
use crate::app::panels::mode_panel;
use crate::app::screen::Stage;
use crate::app::widgets::controls::{choose, panel, tabs, warning, within};
use crate::lesson::{Page, exercise_warning};
use crate::modes::Row;
use crate::words::tr;

/// With less height the whole sidebar scrolls, or the findings would have none.
const HEIGHT_FOR_FIXED_QUESTION: f32 = 430.0;

#[derive(Copy, Clone, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Mode,
    Words,
    Typed,
}

impl WriteScreen {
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
        let palette_height = palette::height(inner.width(), self.tool);
        let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - palette_height);
        let is_question_fixed = above.height() > HEIGHT_FOR_FIXED_QUESTION;
        let mut alone = None;
        within(
            ui,
            "sidebar",
            above.with_max_y(above.bottom() - 8.0),
            |ui| {
                if is_question_fixed {
                    self.question(ui, stage, page, solved);
                }
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    if !is_question_fixed {
                        self.question(ui, stage, page, solved);
                    }
                    alone = self.findings.show(ui, stage.cx, stage.board, solved, rows);
                });
            },
        );
        within(ui, "palette", below, |ui| {
            palette::show(ui, stage.cx, stage.board, &mut self.tool)
        });
        alone
    }

    /// The part above the answer.
    fn question(&mut self, ui: &mut Ui, stage: &mut Stage, page: &Page, solved: &Solved) {
        let options = [
            (Tab::Mode, tr!("tab-mode")),
            (Tab::Words, tr!("tab-words")),
            (Tab::Typed, tr!("tab-typed")),
        ];
        tabs(ui, &options, &mut self.tab);
        match self.tab {
            Tab::Mode => mode_panel(ui, stage.cx, page, Some(&mut self.tool)),
            Tab::Words => words_tab::show(ui, stage.cx, stage.history),
            Tab::Typed => self.typed.show(ui, stage.cx),
        }
        ui.separator();
        exercise_row::show(ui, stage.cx, page);
        if page.task.is_none() {
            return;
        }
        if page.findings_differ_from_solutions() || self.hides_solutions {
            let findings = tr!("exercise-findings", mode = page.problem.mode.label());
            let options = [(false, tr!("exercise-solutions")), (true, findings)];
            choose(ui, "", &options, &mut self.hides_solutions);
        }
        if solved.task.is_some()
            && solved.status == Status::Ready
            && let Some(message) = exercise_warning(page, &solved.answer)
        {
            warning(ui, &message.text());
        }
    }
}
