//! The answer in one large line, then its findings as sentences.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::app::action::Kit;
use crate::app::answers::Solved;
use crate::app::board::BoardView;
use crate::app::look::theme::colours;
use crate::app::look::widgets::{bold, list_row, live};
use crate::lesson::prompt;
use crate::solve::{Finding, Mode, Remark, words};

/// Sentences are laid out each frame, so a long list comes in parts.
const AT_A_TIME: usize = 40;

#[derive(Default)]
pub struct Findings {
    about: Option<Arc<Solved>>,
    /// The row that was clicked. It stays lit, for a finger cannot hover.
    pub held: Option<usize>,
    first: usize,
}

impl Findings {
    /// Returns the row to show alone.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        kit: &mut Kit,
        board: &mut BoardView,
        solved: &Arc<Solved>,
        rows: &[&[Finding]],
    ) -> Option<usize> {
        if !self
            .about
            .as_ref()
            .is_some_and(|about| Arc::ptr_eq(about, solved))
            || self.first >= rows.len().max(1)
        {
            *self = Self {
                about: Some(solved.clone()),
                ..Self::default()
            };
        }
        headline(ui, kit, solved);
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut pointed = None;
        if self.first > 0 && ui.button("Earlier ones").clicked() {
            self.first -= AT_A_TIME;
        }
        for (index, row) in rows.iter().enumerate().skip(self.first).take(AT_A_TIME) {
            let line = list_row(
                ui,
                &words::sentence(&solved.problem, row),
                self.held == Some(index),
            );
            pointed = pointed.or((line.hovered() || line.has_focus()).then_some(index));
            if line.clicked() {
                self.held = (self.held != Some(index)).then_some(index);
                board.bring_into_view(row[0].squares());
                ui.request_repaint();
            }
        }
        let left = rows.len().saturating_sub(self.first + AT_A_TIME);
        if left > 0 && ui.button(format!("{left} more")).clicked() {
            self.first += AT_A_TIME;
            ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
        }
        pointed.or(self.held)
    }
}

fn headline(
    ui: &mut Ui,
    kit: &mut Kit,
    Solved {
        problem,
        task,
        answer,
        pending,
    }: &Solved,
) {
    let headline = match task {
        _ if *pending => "Working it out…".into(),
        Some(task) => {
            ui.label(prompt(problem, task));
            match answer.findings.len() {
                0 => String::new(),
                _ if task.mode(problem.mode) == Mode::Route || task.is_clicked(problem.mode) => {
                    words::headline(problem, answer)
                }
                number => words::count(number, "solution"),
            }
        }
        None => words::headline(problem, answer),
    };
    if !headline.is_empty() {
        live(ui.label(bold(headline, 21.0).color(colours(ui).answer)));
    }
    words::advice(problem, answer)
        .filter(|_| !pending)
        .inspect(|advice| _ = ui.weak(advice));
    if answer.remark == Some(Remark::BoardTooLarge) && ui.button("Switch to Attack all").clicked() {
        kit.edit_page(|page| page.problem.mode = Mode::AttackAll);
    }
}
