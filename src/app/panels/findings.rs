//! The answer in one large line, then its findings as sentences.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::app::answers::{Solved, Status};
use crate::app::board::BoardView;
use crate::app::context::UiContext;
use crate::app::widgets::controls::{bold, list_row, live};
use crate::app::widgets::theme::colors;
use crate::lesson::solutions_headline;
use crate::modes::{Mode, Remark, Row};
use crate::words::{Message, tr};

/// Sentences are laid out in each frame, so a long list comes in parts.
const AT_A_TIME: usize = 40;

#[derive(Default)]
pub struct FindingsList {
    about: Option<Arc<Solved>>,
    row_count: usize,
    /// The index of the first row listed.
    first: usize,
    /// Those of the rows listed.
    sentences: Vec<Sentence>,
    /// The row that was clicked. It stays lit, for a finger cannot hover.
    held: Option<usize>,
}

struct Sentence {
    message: Message,
    text: String,
}

impl FindingsList {
    pub fn release_row(&mut self) {
        self.held = None;
    }

    /// Returns the index of the row to show alone.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        board: &mut BoardView,
        solved: &Arc<Solved>,
        rows: &[Row],
    ) -> Option<usize> {
        let is_same_answer = self
            .about
            .as_ref()
            .is_some_and(|about| Arc::ptr_eq(about, solved));
        if !is_same_answer || self.row_count != rows.len() {
            self.about = Some(solved.clone());
            self.row_count = rows.len();
            self.held = None;
            self.list_from(0, solved, rows);
        }
        headline(ui, cx, solved);
        ui.spacing_mut().item_spacing.y = 1.0;
        if self.first > 0 && ui.button(tr!("findings-earlier")).clicked() {
            self.list_from(self.first - AT_A_TIME, solved, rows);
        }
        let pointed = self.show_rows(ui, board, rows);
        let left = rows.len().saturating_sub(self.first + AT_A_TIME);
        if left > 0 && ui.button(tr!("findings-more", count = left)).clicked() {
            self.list_from(self.first + AT_A_TIME, solved, rows);
            ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
        }
        pointed.or(self.held)
    }

    fn list_from(&mut self, first: usize, solved: &Solved, rows: &[Row]) {
        self.first = first;
        // Through a drag most sentences stay the same, and need not be worded again.
        let mut old = std::mem::take(&mut self.sentences);
        for row in rows.iter().skip(first).take(AT_A_TIME) {
            let message = row.sentence(&solved.page.problem);
            let text = match old.iter().position(|old| old.message == message) {
                Some(index) => old.remove(index).text,
                None => message.text(),
            };
            self.sentences.push(Sentence { message, text });
        }
    }

    /// Returns the index of the row pointed at.
    fn show_rows(&mut self, ui: &mut Ui, board: &mut BoardView, rows: &[Row]) -> Option<usize> {
        let mut pointed = None;
        for (index, sentence) in (self.first..).zip(&self.sentences) {
            let is_held = self.held == Some(index);
            let line = list_row(ui, &sentence.text, is_held);
            if pointed.is_none() && (line.hovered() || line.has_focus()) {
                pointed = Some(index);
            }
            if line.clicked() {
                self.held = if is_held { None } else { Some(index) };
                board.bring_into_view(rows[index].first().squares());
                ui.request_repaint();
            }
        }
        pointed
    }
}

fn headline(ui: &mut Ui, cx: &mut UiContext, solved: &Solved) {
    let Solved {
        page,
        answer,
        status,
    } = solved;
    let problem = &page.problem;
    if *status != Status::Ready {
        large_line(ui, solved.excuse().unwrap_or_default());
        return;
    }
    let headline = match &page.task {
        Some(task) => solutions_headline(problem, task, answer),
        None => answer.headline(problem),
    };
    if let Some(headline) = headline {
        large_line(ui, headline.text());
    }
    if let Some(advice) = answer.advice(problem) {
        ui.weak(advice.text());
    }
    if answer.remark == Some(Remark::BoardTooLarge)
        && ui.button(tr!("findings-switch-to-attack-all")).clicked()
    {
        cx.edit_page(|page| page.set_mode(Mode::AttackAll));
    }
}

fn large_line(ui: &mut Ui, text: String) {
    live(ui.label(bold(text, 21.0).color(colors(ui).answer)));
}
