//! What the commands do while a lesson is written.

use std::sync::Arc;

use eframe::egui::{Id, ViewportCommand};

use super::WriteScreen;
use super::toolbar::GO_TO_FIELD;
use crate::app::command::Command;
use crate::app::context::Action;
use crate::app::dialogs::{BoardSizeDialog, Busy, Question};
use crate::app::focus::give_focus;
use crate::app::screen::{Screen, Workspace};
use crate::chess::{Bounds, Position};
use crate::format::built_in::drop_example_words;
use crate::format::{lesson_file, typed};
use crate::lesson::{History, Lesson, Page};
use crate::modes::solve;
use crate::words::tr;

impl WriteScreen {
    pub(super) fn run(&mut self, command: Command, work: &mut Workspace) {
        let page = work.history.page().clone();
        let current = work.history.current();
        match command {
            Command::Undo => self.step_history(History::undo, work),
            Command::Redo => self.step_history(History::redo, work),
            Command::CopyPages => work
                .cx
                .queue(copy_pages(self.selected_copies(work.history))),
            Command::Paste => work.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::CopyAnswer => work.cx.queue(copy_answer(page, self.typed.spelling())),

            Command::SwitchTurn => {
                let turn = !page.position().turn();
                work.cx
                    .edit_page(move |page| page.problem.position.set_turn(turn));
            }
            Command::Clear => start_afresh(Position::new(page.position().bounds(), []), work),
            Command::StartPosition => start_afresh(Position::start(), work),
            Command::ClearMarks => work.cx.edit_page(|page| page.marks.clear()),
            Command::Chessboard => self.change_board(Bounds::CHESSBOARD, work),
            Command::SizedBoard => work.cx.queue(BoardSizeDialog::default()),
            Command::Plane => self.change_board(Bounds::Plane, work),
            Command::GoTo => give_focus(work.ctx, Id::unique(GO_TO_FIELD)),
            Command::KeepView => {
                let area = work.board.area_in_view();
                work.cx.edit_page(move |page| page.view.area = Some(area));
                work.cx.tell(tr!("write-view-kept"));
            }

            Command::AddPage => work
                .cx
                .queue(Action::AddPages(vec![Arc::new(page.blank_like())])),
            Command::DuplicatePages => work
                .cx
                .queue(Action::AddPages(self.selected_copies(work.history))),
            Command::DeletePages => self.delete_selected_pages(work),
            Command::MoveUp => {
                let first = self.selection.pages(work.history)[0];
                self.move_selected_pages(first.saturating_sub(1), work);
            }
            Command::MoveDown => {
                self.move_selected_pages(self.selection.last(work.history) + 2, work)
            }
            Command::SelectAll => self.selection.set(0..work.history.lesson().pages.len()),
            Command::SelectNext => {
                self.selection.add(current + 1, work.history);
                self.turn_to(current + 1, work);
            }
            Command::Back => {
                self.selection.clear();
                self.turn_to(current.saturating_sub(1), work);
            }
            Command::Forward => {
                self.selection.clear();
                self.turn_to(current + 1, work);
            }
            Command::ToggleExercise => {
                self.hides_solutions = false;
                work.cx.queue(toggle_exercise(&page));
            }
            Command::PlaySolution => work.cx.queue(Action::StartSolution),
            _ => {}
        }
    }

    fn selected_copies(&self, history: &History) -> Vec<Arc<Page>> {
        history.lesson().copies_of(&self.selection.pages(history))
    }
}

fn start_afresh(position: Position, work: &mut Workspace) {
    work.board.cancel_gesture();
    work.cx.edit_page(|page| {
        page.reset_to(position);
        drop_example_words(page);
    });
}

fn toggle_exercise(page: &Page) -> Action {
    if page.task.is_none() {
        return Action::edit_page(Page::make_exercise);
    }
    let untick = Action::edit_page(Page::drop_exercise);
    let count = page.stored_lines().len();
    if count == 0 {
        return untick;
    }
    Question::new(tr!("untick-title"), tr!("untick-text", count = count))
        .choice(tr!("untick-confirm"), untick)
        .or_cancel()
        .into()
}

fn copy_pages(pages: Vec<Arc<Page>>) -> Busy {
    Busy::briefly(move || {
        let lesson = Lesson {
            title: String::new(),
            pages,
        };
        match lesson_file::write(&lesson) {
            Ok(text) => vec![
                Action::CopyText(text),
                Action::Tell(tr!("write-copied-pages", count = lesson.pages.len())),
            ],
            Err(cause) => vec![Action::Tell(tr!("cause-as-sentence", cause = cause))],
        }
    })
}

fn copy_answer(page: Arc<Page>, spelling: typed::Spelling) -> Busy {
    Busy::briefly(move || {
        let text = typed::answer_text(&page.problem, &solve(&page.problem), spelling);
        vec![
            Action::CopyText(text),
            Action::Tell(tr!("write-copied-answer")),
        ]
    })
}
