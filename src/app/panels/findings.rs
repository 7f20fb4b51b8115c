//! The answer in one large line, then its findings as sentences.

use std::sync::Arc;

use eframe::egui::Ui;

use super::finding_row::{finding_row, line_buttons};
use crate::app::answers::Solved;
use crate::app::board::BoardView;
use crate::app::context::UiContext;
use crate::app::widgets::controls::{bold, live};
use crate::app::widgets::theme::colors;
use crate::lesson::{Moment, solutions_headline};
use crate::modes::{Mode, Remark, Row};
use crate::words::{Language, Message, tr};

/// Sentences are laid out in each frame, so a long list comes in parts.
const AT_A_TIME: usize = 40;
/// About as much as a line in notation and its buttons take.
const LINE_BUTTONS_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct FindingsList {
    about: Option<Arc<Solved>>,
    row_count: usize,
    /// The index of the first row listed.
    first: usize,
    /// Those of the rows listed.
    sentences: Vec<Sentence>,
    worded_in: Option<Language>,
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
            if self.held.take().is_some() {
                board.end_playback();
            }
            self.list_from(0, solved, rows);
        }
        if self.worded_in != Some(Language::current()) {
            self.worded_in = Some(Language::current());
            self.sentences.clear();
            self.list_from(self.first, solved, rows);
        }
        headline(ui, cx, solved);
        ui.spacing_mut().item_spacing.y = 1.0;
        if self.first > 0 && ui.button(tr!("findings-earlier")).clicked() {
            self.list_from(self.first - AT_A_TIME, solved, rows);
        }
        let pointed = self.show_rows(ui, cx, board, solved, rows);
        let left = rows.len().saturating_sub(self.first + AT_A_TIME);
        if left > 0 && ui.button(tr!("findings-more", count = left)).clicked() {
            self.list_from(self.first + AT_A_TIME, solved, rows);
            ui.scroll_to_rect(ui.min_rect().with_max_y(ui.min_rect().top()), None);
        }
        let has_lines = rows.iter().any(|row| row.first().continuation().is_some());
        if has_lines && self.held.is_none() {
            ui.add_space(4.0);
            ui.weak(tr!("line-hint"));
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
    fn show_rows(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        board: &mut BoardView,
        solved: &Solved,
        rows: &[Row],
    ) -> Option<usize> {
        let position = solved.page.position();
        let mut pointed = None;
        for (index, sentence) in (self.first..).zip(&self.sentences) {
            let finding = rows[index].first();
            let is_held = self.held == Some(index);
            let line = finding_row(ui, &sentence.text, finding, position, is_held);
            if pointed.is_none() && (line.hovered() || line.has_focus()) {
                pointed = Some(index);
            }
            if is_held && let Some(next) = finding.continuation() {
                line_buttons(ui, cx, board, position, next);
            }
            if line.clicked() {
                self.held = if is_held { None } else { Some(index) };
                board.end_playback();
                board.bring_into_view(finding.squares());
                if !is_held && let Some(next) = finding.continuation() {
                    board.play_line(position, Moment::of_continuation(next));
                    ui.scroll_to_rect(
                        line.rect
                            .with_max_y(line.rect.bottom() + LINE_BUTTONS_HEIGHT),
                        None,
                    );
                }
                ui.request_repaint();
            }
        }
        pointed
    }
}

fn headline(ui: &mut Ui, cx: &mut UiContext, solved: &Solved) {
    let Solved { page, answer, .. } = solved;
    let problem = &page.problem;
    if let Some(excuse) = solved.excuse() {
        large_line(ui, excuse);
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
