//! What the commands do while a lesson is written.

use std::sync::Arc;

use eframe::egui::{Id, ViewportCommand};

use super::WriteScreen;
use super::toolbar::GO_TO_FIELD;
use crate::app::command::Command;
use crate::app::context::Action;
use crate::app::dialogs::{BoardSizeDialog, Busy, TaskLineDialog};
use crate::app::focus::give_focus;
use crate::app::screen::{Screen, Workspace};
use crate::chess::{Bounds, Position};
use crate::format::built_in::drop_example_words;
use crate::format::{lesson_file, typed};
use crate::lesson::{CursorStep, History, Lesson, Page};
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
            Command::CopyAnswer => work.cx.queue(copy_answer(
                self.page(work.history).clone(),
                self.typed.spelling(),
            )),

            Command::SwitchTurn => {
                let turn = !page.position().turn();
                work.cx.edit_page(move |page| page.set_turn(turn));
            }
            Command::Clear => self.start_afresh(Position::new(page.position().bounds(), []), work),
            Command::StartPosition => self.start_afresh(Position::start(), work),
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
                work.history.edit_page(if page.task.is_none() {
                    Page::make_exercise
                } else {
                    Page::drop_exercise
                });
            }
            Command::ToggleGame => work.history.edit_page(Page::toggle_game),
            Command::RewordTask => work.cx.queue(TaskLineDialog::new(&page)),
            Command::SwitchPlaying => self.switch_playing(work),
            _ => work.queue_move_command(command),
        }
    }

    fn selected_copies(&self, history: &History) -> Vec<Arc<Page>> {
        history.lesson().copies_of(&self.selection.pages(history))
    }

    fn start_afresh(&mut self, position: Position, work: &mut Workspace) {
        self.step(CursorStep::First, work);
        work.board.cancel_gesture();
        work.cx.edit_page(|page| {
            page.reset_to(position);
            drop_example_words(page);
        });
    }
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
