//! From the top: the question, whether it is an exercise, the answer, and the palette.

use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use super::{WriteScreen, exercise_row, moves_panel, palette, words_tab};
use crate::app::answers::{Solved, Status};
use crate::app::panels::{ModeOptions, mode_panel};
use crate::app::screen::Stage;
use crate::app::widgets::controls::{choose, panel, tabs, warning, within};
use crate::lesson::{Page, START, exercise_warning};
use crate::modes::Row;
use crate::words::tr;

pub const MARGIN: f32 = 12.0;
/// With less height the whole sidebar scrolls, or the findings would have none.
const HEIGHT_FOR_FIXED_QUESTION: f32 = 430.0;

/// Of the sidebar's height.
const MOVES_SHARE: f32 = 0.54;
/// A longer note does not fit under the board, and is shown in the sidebar.
const SHORT_NOTE: usize = 120;

pub fn is_long(note: &str) -> bool {
    note.chars().nth(SHORT_NOTE).is_some() || note.contains('\n')
}

/// About as much as the tabs, the modes and the exercise's rows take.
fn question_height(ui: &Ui, page: &Page) -> f32 {
    let modes = if ModeOptions::Playing.has_room_for_all(ui) {
        185.0
    } else {
        145.0
    };
    if page.task.is_some() {
        modes + 44.0
    } else {
        modes
    }
}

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
        let inner = stage.layout.sidebar.shrink(MARGIN);
        let foot_height = match self.cursor {
            // A plain diagram has no answer to leave room for.
            Some(_) if self.tab == Tab::Mode && page.problem.mode.is_diagram() => (inner.height()
                - question_height(ui, stage.history.page()))
            .max(inner.height() * MOVES_SHARE)
            .round(),
            Some(_) => (inner.height() * MOVES_SHARE).round(),
            None => palette::height(inner.width(), self.tool),
        };
        let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - foot_height);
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
                    if self.cursor.is_none() && is_long(&page.note) {
                        ui.add_space(8.0);
                        ui.label(&page.note);
                    }
                });
            },
        );
        match &self.cursor {
            Some(cursor) => moves_panel::show(ui, stage.cx, below, &mut self.moves, cursor),
            None => within(ui, "palette", below, |ui| {
                palette::show(ui, stage.cx, stage.board, &mut self.tool)
            }),
        }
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
            Tab::Mode if self.cursor.is_some() => {
                mode_panel(ui, stage.cx, page, ModeOptions::Playing)
            }
            Tab::Mode => mode_panel(ui, stage.cx, page, ModeOptions::SettingUp(&mut self.tool)),
            Tab::Words => words_tab::show(ui, stage.cx, stage.history),
            Tab::Typed => self.typed.show(ui, stage.cx, stage.history),
        }
        ui.separator();
        let lesson_page = stage.history.page();
        exercise_row::show(ui, stage.cx, lesson_page);
        if lesson_page.task.is_none() {
            return;
        }
        let has_solutions_here = self.cursor.is_none() && lesson_page.opening_node() == START;
        if has_solutions_here
            && (lesson_page.findings_differ_from_solutions() || self.hides_solutions)
        {
            let findings = tr!("exercise-findings", mode = page.problem.mode.label());
            let options = [(false, tr!("exercise-solutions")), (true, findings)];
            choose(ui, "", &options, &mut self.hides_solutions);
        }
        let message = match &solved.page.task {
            Some(_) if solved.status == Status::Ready => {
                exercise_warning(&solved.page, &solved.answer)
            }
            _ => lesson_page.stored_solution_warning(),
        };
        if let Some(message) = message.or_else(|| self.doubt.about(ui, lesson_page)) {
            warning(ui, &message.text());
        }
    }
}
