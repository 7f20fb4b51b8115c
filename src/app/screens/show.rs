//! Showing a lesson to a class. The board holds a copy of the page, so a "what if" changes nothing.

use std::sync::Arc;

use eframe::egui::{self, Align, Button, Key, RichText, Ui, Vec2};

use crate::app::answers::Solved;
use crate::app::board::{BoardEvent, Interaction};
use crate::app::command::Command;
use crate::app::context::{Action, PageEdit, UiContext};
use crate::app::focus::Focus;
use crate::app::layout::Sizes;
use crate::app::panels::{AnswerBoard, side_panel, type_size};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::widgets::controls::{bold, live, main_button};
use crate::app::widgets::theme::colors;
use crate::lesson::{History, Page, Reveal};
use crate::modes::Row;
use crate::words::tr;

pub struct ShowScreen {
    page: Arc<Page>,
    reveal: Reveal,
}

impl ShowScreen {
    pub fn new(page: &Arc<Page>) -> Self {
        Self {
            page: page.clone(),
            reveal: Reveal::Nothing,
        }
    }

    fn words(&self, ui: &mut Ui, page: &Page, solved: &Solved, rows: &[Row], size: f32) {
        let colors = colors(ui);
        if !page.title.is_empty() {
            ui.label(bold(&page.title, size * 1.3));
        }
        if !page.note.is_empty() {
            ui.label(RichText::new(&page.note).size(size));
        }
        if !page.asks_something() {
            return;
        }
        let question = page
            .prompt()
            .unwrap_or_else(|| page.problem.question())
            .text();
        if question != page.title {
            ui.label(bold(question, size));
        }
        if let Some(excuse) = solved.excuse() {
            ui.weak(excuse);
        } else if self.reveal.is_complete(page, rows)
            && (page.task.is_none() || rows.is_empty())
            && let Some(headline) = solved.answer.headline(&page.problem)
        {
            live(ui.label(bold(headline.text(), size * 1.3).color(colors.answer)));
        }
        // The newest is on top, where it cannot scroll out of sight.
        for (age, row) in self.reveal.told(page, rows).into_iter().enumerate() {
            let sentence = RichText::new(row.sentence(&page.problem).text()).size(size);
            if age == 0 {
                live(ui.label(sentence.color(colors.answer)));
            } else {
                ui.label(sentence.color(colors.quiet));
            }
        }
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut UiContext, history: &History, is_revealed: bool) {
        let number = history.current() + 1;
        let page_count = history.lesson().pages.len();
        let can_go_back = number > 1 || self.reveal != Reveal::Nothing;
        let back = ui.add_enabled(can_go_back, Button::new("‹"));
        if back.accessible_name(Command::Back.label()).clicked() {
            cx.queue(Command::Back);
        }
        let (label, command) = if !is_revealed {
            (tr!("show-reveal"), Command::Forward)
        } else if number < page_count {
            (tr!("show-next-page"), Command::Forward)
        } else {
            (tr!("button-finish"), Command::Write)
        };
        if main_button(ui, &label).clicked() {
            cx.queue(command);
        }
        if self.page.problem != history.page().problem && ui.button(tr!("show-reset")).clicked() {
            cx.queue(Action::TurnTo(history.current()));
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let end = ui.button("✕").accessible_name(tr!("show-end"));
            if end.on_hover_text(tr!("show-end-tip")).clicked() {
                cx.queue(Command::Write);
            }
            ui.weak(format!("{number} / {page_count}"));
        });
    }
}

impl Screen for ShowScreen {
    fn tab(&self) -> Command {
        Command::Show
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        &self.page
    }

    fn interaction(&self) -> Interaction {
        Interaction::Carry
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        let beside_a_square = window.x - window.y;
        Sizes {
            sidebar: beside_a_square.max(window.x * 0.32).min(window.x * 0.46),
            ..Sizes::default()
        }
    }

    fn is_full_screen(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, stage: Stage) {
        let Stage {
            layout,
            history,
            board,
            cx,
        } = stage;
        let mut live = self.page.clone();
        if let Some(carried) = board.carried() {
            Arc::make_mut(&mut live).what_if(carried.piece, carried.from, carried.to);
        }
        let solved = cx.answers.get(ui, &live.problem, live.task.as_ref());
        let rows = solved.answer.rows(live.view.unsafe_forks);
        let is_revealed = self.reveal.is_complete(&live, &rows);
        side_panel(
            ui,
            cx,
            layout.sidebar,
            |ui| self.words(ui, &live, &solved, &rows, type_size(layout.sidebar)),
            |ui, cx| self.buttons(ui, cx, history, is_revealed),
        );
        let answer_board = AnswerBoard {
            page: &self.page,
            live: &live,
            interaction: Interaction::Carry,
            rows: self.reveal.drawn(&live, &rows),
            alone: None,
        };
        answer_board.draw(ui, cx, board, |_| {});
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        work.edit_copy(&mut self.page, edit);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        let cx = &mut work.cx;
        match event {
            BoardEvent::Drop(carried) => {
                cx.edit_page(move |page| page.what_if(carried.piece, carried.from, carried.to))
            }
            BoardEvent::Click(square, _) => cx.edit_page(move |page| page.choose_square(square)),
            BoardEvent::Draw(mark) => cx.try_edit_page(|page| page.toggle_mark(mark)),
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        matches!(command, Command::Back | Command::Forward)
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        let page = &self.page;
        let solved = work
            .cx
            .answers
            .get(work.ctx, &page.problem, page.task.as_ref());
        let rows = solved.answer.rows(page.view.unsafe_forks);
        let current = work.history.current();
        if command == Command::Back {
            match self.reveal.less(page, &rows) {
                Some(less) => self.reveal = less,
                None => self.turn_to(current.saturating_sub(1), work),
            }
        } else if let Some(more) = self.reveal.more(page, &rows) {
            self.reveal = more;
        } else if current + 1 < work.history.lesson().pages.len() {
            self.turn_to(current + 1, work);
        }
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        if focus != Focus::Nobody {
            return false;
        }
        let current = work.history.current();
        match key {
            Key::ArrowRight | Key::Space | Key::Enter => work.cx.queue(Command::Forward),
            Key::ArrowLeft | Key::Backspace => work.cx.queue(Command::Back),
            Key::ArrowDown => self.turn_to(current + 1, work),
            Key::ArrowUp => self.turn_to(current.saturating_sub(1), work),
            _ => return false,
        }
        true
    }

    fn on_escape(&mut self, work: &mut Workspace) {
        work.cx.queue(Command::Write);
    }

    fn turn_to(&mut self, index: usize, work: &mut Workspace) {
        work.history.turn_to(index);
        *self = Self::new(work.history.page());
        work.board.reset_view();
    }
}
