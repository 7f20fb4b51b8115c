//! Showing a lesson to a class. The board holds a copy of the page, so a "what if" changes nothing.

use std::sync::Arc;

use eframe::egui::{Align, Button, Layout, RichText, Ui};

use super::{side_panel, type_size};
use crate::app::action::{Action, Kit};
use crate::app::board::{BoardView, Handling, Scene};
use crate::app::command::Command;
use crate::app::look::theme::colours;
use crate::app::look::widgets::{bold, live, main_button};
use crate::app::rooms::Rooms;
use crate::lesson::{History, Page, prompt};
use crate::solve::{Mode, words};

/// Of the sentences revealed, this many stay on screen.
const SENTENCES: usize = 4;

pub struct Show {
    pub page: Arc<Page>,
    revealed: usize,
}

/// How many presses reveal an answer: one a row, but one in all for a map of control or for "there is none".
fn presses(page: &Page, rows: usize) -> usize {
    match page.problem.mode {
        Mode::None if page.task.is_none() => 0,
        Mode::Control if page.task.is_none() => 1,
        _ => rows.max(1),
    }
}

impl Show {
    pub fn new(page: &Arc<Page>) -> Self {
        Self {
            page: page.clone(),
            revealed: 0,
        }
    }

    /// After a "what if" an exercise no longer applies, and the mode answers instead.
    pub fn what_if(&mut self) -> &mut Page {
        let page = Arc::make_mut(&mut self.page);
        page.task = None;
        page
    }

    fn presses(&self, ctx: &eframe::egui::Context, kit: &mut Kit) -> usize {
        let solved = kit
            .answers
            .of(ctx, &self.page.problem, self.page.task.as_ref());
        presses(
            &self.page,
            solved.answer.rows(self.page.view.unsafe_forks).len(),
        )
    }

    pub fn forward(&mut self, ctx: &eframe::egui::Context, kit: &mut Kit, history: &History) {
        let presses = self.presses(ctx, kit);
        if self.revealed < presses {
            // Once all is out it stays out, whatever a "what if" adds.
            self.revealed = if self.revealed + 1 == presses {
                usize::MAX
            } else {
                self.revealed + 1
            };
        } else if history.current() + 1 < history.lesson().pages.len() {
            kit.queue(Action::TurnTo(history.current() + 1));
        }
    }

    pub fn back(&mut self, ctx: &eframe::egui::Context, kit: &mut Kit, history: &History) {
        match self.revealed.min(self.presses(ctx, kit)).checked_sub(1) {
            Some(fewer) => self.revealed = fewer,
            None => kit.queue(Action::TurnTo(history.current().saturating_sub(1))),
        }
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        kit: &mut Kit,
        rooms: &Rooms,
        board: &mut BoardView,
        history: &History,
    ) {
        let mut page = board.live(&self.page, Handling::Carry);
        if page.task.is_some() && page.problem != self.page.problem {
            Arc::make_mut(&mut page).task = None;
        }
        let solved = kit.answers.of(ui, &page.problem, page.task.as_ref());
        let rows = solved.answer.rows(page.view.unsafe_forks);
        let (presses, size) = (presses(&page, rows.len()), type_size(rooms.sidebar));
        let all_out = self.revealed >= presses;
        let out = if all_out {
            &rows[..]
        } else {
            &rows[..self.revealed]
        };
        let (number, pages) = (history.current() + 1, history.lesson().pages.len());
        let words = |ui: &mut Ui, _: &mut Kit| {
            let colours = colours(ui);
            if !page.title.is_empty() {
                ui.label(bold(&page.title, size * 1.3));
            }
            if !page.note.is_empty() {
                ui.label(RichText::new(&page.note).size(size));
            }
            if presses == 0 {
                return;
            }
            let task = page.task.as_ref().map(|task| prompt(&page.problem, task));
            let question = task.unwrap_or_else(|| words::question(&page.problem));
            if question != page.title {
                ui.label(bold(question, size));
            }
            if solved.pending {
                ui.weak("Working it out…");
            } else if all_out && (page.task.is_none() || rows.is_empty()) {
                live(
                    ui.label(
                        bold(words::headline(&page.problem, &solved.answer), size * 1.3)
                            .color(colours.answer),
                    ),
                );
            }
            let told = if presses == 1 && rows.len() > 1 {
                &[][..]
            } else {
                out
            };
            // The newest is on top, where it cannot scroll out of sight.
            for (age, row) in told.iter().rev().take(SENTENCES).enumerate() {
                let ink = if age == 0 {
                    colours.answer
                } else {
                    colours.quiet
                };
                let sentence = ui.label(
                    RichText::new(words::sentence(&page.problem, row))
                        .size(size)
                        .color(ink),
                );
                if age == 0 {
                    live(sentence);
                }
            }
        };
        let buttons = |ui: &mut Ui, kit: &mut Kit| {
            if ui
                .add_enabled(number > 1 || self.revealed > 0, Button::new("‹"))
                .accessible_name("Back")
                .clicked()
            {
                kit.queue(Command::Back);
            }
            let (label, command) = match (all_out, number < pages) {
                (false, _) => ("Reveal", Command::Forward),
                (true, true) => ("Next page", Command::Forward),
                (true, false) => ("Finish", Command::Write),
            };
            if main_button(ui, label).clicked() {
                kit.queue(command);
            }
            if self.page.problem != history.page().problem && ui.button("Reset").clicked() {
                kit.queue(Action::TurnTo(history.current()));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .button("✕")
                    .accessible_name("End the show")
                    .on_hover_text("End the show (Esc)")
                    .clicked()
                {
                    kit.queue(Command::Write);
                }
                ui.weak(format!("{number} / {pages}"));
            });
        };
        side_panel(ui, kit, rooms.sidebar, words, buttons);
        let answer = (self.revealed > 0).then_some(out);
        let scene = Scene {
            page: &self.page,
            live: &page,
            handling: Handling::Carry,
            answer,
            alone: None,
        };
        board.draw(ui, &mut kit.painter, &scene, |_| {});
    }
}
