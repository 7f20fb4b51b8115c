//! The words and buttons beside the board in a show.

use eframe::egui::{Align, Button, Layout, RichText, Ui};

use super::ShowScreen;
use crate::app::answers::Solved;
use crate::app::board::BoardView;
use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::panels::{side_panel, type_size};
use crate::app::screen::Stage;
use crate::app::widgets::controls::{bold, live, main_button, tick};
use crate::app::widgets::theme::colors;
use crate::lesson::{CursorStep, History, Moment, NextStep, Page, Reveal, START};
use crate::modes::Row;
use crate::words::tr;

/// The moves that led to the position, as many as a class can keep in mind.
const MOVES_SHOWN: usize = 7;

impl ShowScreen {
    pub(super) fn panel(
        &self,
        ui: &mut Ui,
        stage: &mut Stage,
        page: &Page,
        solved: &Solved,
        rows: &[Row],
    ) {
        let size = type_size(stage.layout.sidebar);
        let next = self.presentation.next_step(rows);
        let history = stage.history;
        let board = &mut *stage.board;
        side_panel(
            ui,
            stage.cx,
            stage.layout.sidebar,
            |ui, cx| {
                self.heading(ui, page, size);
                self.choices(ui, cx, size);
                self.what_if(ui, cx, size);
                self.note(ui, page, size);
                self.answer(ui, board, page, solved, rows, size);
                self.free_placing(ui, cx);
            },
            |ui, cx| self.buttons(ui, cx, history, next),
        );
    }

    fn heading(&self, ui: &mut Ui, page: &Page, size: f32) {
        if !page.title.is_empty() {
            ui.label(bold(&page.title, size * 1.3));
        }
        let node = self.presentation.node();
        if node != START {
            let moves = self.presentation.page().moves_leading_to(node, MOVES_SHOWN);
            live(ui.label(bold(moves, size).color(colors(ui).quiet)));
        }
    }

    fn choices(&self, ui: &mut Ui, cx: &mut UiContext, size: f32) {
        let Some(choice) = self.presentation.choice() else {
            return;
        };
        let page = self.presentation.page();
        ui.label(RichText::new(tr!("show-which-move")).size(size));
        for child in page.moves.children(self.presentation.node()) {
            // Its sign would tell the class what to think of it.
            let name = if self.presentation.is_shown(child) {
                tr!("show-line-seen", mv = page.move_name(child))
            } else {
                page.bare_move_name(child)
            };
            let button = Button::new(bold(name, size))
                .selected(child == choice)
                .right_text("");
            if ui
                .add_sized([ui.available_width(), size * 1.8], button)
                .clicked()
            {
                cx.queue(Action::Step(CursorStep::To(child)));
            }
        }
    }

    fn what_if(&self, ui: &mut Ui, cx: &mut UiContext, size: f32) {
        if let Some(moves) = self.presentation.what_if_notation() {
            live(ui.label(bold(tr!("show-what-if", moves = moves), size).color(colors(ui).answer)));
        }
        if let Some(refusal) = &self.refusal {
            live(
                ui.label(
                    RichText::new(refusal.text())
                        .size(size)
                        .color(colors(ui).wrong),
                ),
            );
        }
        if !self.presentation.has_what_if() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            let options = [
                (Command::Undo, tr!("show-take-back")),
                (Command::EndWhatIf, Command::EndWhatIf.label()),
                (Command::KeepWhatIf, Command::KeepWhatIf.label()),
            ];
            for (command, label) in options {
                if cx.enabled.contains(&command) && ui.button(label).clicked() {
                    cx.queue(command);
                }
            }
        });
    }

    fn note(&self, ui: &mut Ui, page: &Page, size: f32) {
        if !page.note.is_empty() {
            ui.label(RichText::new(&page.note).size(size));
        }
        if let Some(task) = self.presentation.stored_task() {
            ui.label(bold(task.text(), size));
        }
        if let Some(tactic) = self.presentation.tactic() {
            live(
                ui.label(
                    RichText::new(tactic.reason.text())
                        .size(size)
                        .color(colors(ui).answer),
                ),
            );
        }
    }

    fn answer(
        &self,
        ui: &mut Ui,
        board: &mut BoardView,
        page: &Page,
        solved: &Solved,
        rows: &[Row],
        size: f32,
    ) {
        if !page.asks_something() || self.presentation.passes_over(rows) {
            return;
        }
        let colors = colors(ui);
        let reveal = self.presentation.reveal();
        let question = if page.task.is_some() {
            page.prompt()
        } else {
            Some(page.problem.question())
        };
        if let Some(question) = question.map(|question| question.text())
            && question != page.title
        {
            ui.label(bold(question, size));
        }
        if let Some(excuse) = solved.excuse() {
            ui.weak(excuse);
        } else if reveal.is_complete(page, rows)
            && (page.task.is_none() || rows.is_empty())
            && let Some(headline) = solved.answer.headline(&page.problem)
        {
            live(ui.label(bold(headline.text(), size * 1.3).color(colors.answer)));
        }
        // The newest is on top, where it cannot scroll out of sight.
        for (age, row) in reveal.told(page, rows).into_iter().enumerate() {
            let sentence = RichText::new(row.sentence(&page.problem).text()).size(size);
            if age == 0 {
                live(ui.label(sentence.color(colors.answer)));
                line_button(ui, board, page, row, size);
            } else {
                ui.label(sentence.color(colors.quiet));
            }
        }
    }

    /// It stands at the foot of the panel, out of the class's way.
    fn free_placing(&self, ui: &mut Ui, cx: &mut UiContext) {
        if !self.presentation.page().position().bounds().is_small() {
            return;
        }
        let message_room = if cx.message.is_some() { 30.0 } else { 0.0 };
        let left_over = ui.clip_rect().bottom() - ui.cursor().top();
        ui.add_space((left_over - 48.0 - message_room).max(0.0));
        let mut is_free = self.presentation.places_freely;
        if tick(ui, &mut is_free, &tr!("show-place-freely")).changed() {
            cx.queue(Command::SwitchPlaying);
        }
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut UiContext, history: &History, next: NextStep) {
        let presentation = &self.presentation;
        let has_begun = presentation.node() != START
            || presentation.reveal() != Reveal::Nothing
            || presentation.has_what_if();
        let back = ui.add_enabled(
            has_begun || (!self.is_a_game && history.current() > 0),
            Button::new("‹"),
        );
        if back.accessible_name(Command::Back.label()).clicked() {
            cx.queue(Command::Back);
        }
        let mut command = Command::Forward;
        let label = match next {
            NextStep::Reveal => tr!("show-reveal"),
            NextStep::Play(_) | NextStep::Offer => Command::NextMove.label(),
            NextStep::Return(_) => tr!("show-other-line"),
            NextStep::EndWhatIf => tr!("show-back-to-line"),
            NextStep::End if self.has_next_page(history) => tr!("show-next-page"),
            NextStep::End => {
                command = self.way_out();
                tr!("button-finish")
            }
        };
        if main_button(ui, &label).clicked() {
            cx.queue(command);
        }
        let has_next_move = presentation
            .page()
            .moves
            .first_child(presentation.node())
            .is_some();
        if next == NextStep::Reveal && has_next_move {
            let skip = ui.button("›").accessible_name(tr!("show-skip-findings"));
            if skip.on_hover_text(tr!("show-skip-findings")).clicked() {
                cx.queue(Action::Step(CursorStep::Forward));
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let end = ui.button("✕").accessible_name(tr!("show-end"));
            if end.on_hover_text(tr!("show-end-tip")).clicked() {
                cx.queue(self.way_out());
            }
            if self.is_a_game {
                return;
            }
            let place = format!(
                "{} / {}",
                history.current() + 1,
                history.lesson().pages.len()
            );
            if ui
                .button(place)
                .on_hover_text(tr!("show-page-list-tip"))
                .clicked()
            {
                cx.queue(Command::PageList);
            }
        });
    }
}

/// Plays what comes of a finding, once that is known.
fn line_button(ui: &mut Ui, board: &mut BoardView, page: &Page, row: Row, size: f32) {
    let Some(next) = row.first().continuation() else {
        return;
    };
    ui.spacing_mut().interact_size.y = 36.0;
    if board.is_playing_line() {
        ui.label(bold(next.notation().text(), size));
        if ui.button(tr!("line-back")).clicked() {
            board.end_playback();
        }
    } else if ui.button(tr!("line-play")).clicked() {
        board.play_line(page.position(), Moment::of_continuation(next));
    }
}
