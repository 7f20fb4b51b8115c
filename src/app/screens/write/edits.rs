//! Applies edits to the lesson, and keeps the selection and the board in step with them.

use std::sync::Arc;

use super::WriteScreen;
use crate::app::context::PageEdit;
use crate::app::screen::Workspace;
use crate::chess::Bounds;
use crate::format::built_in::{drop_example_words, example_of};
use crate::lesson::{History, Lesson, Page};
use crate::words::tr;

impl WriteScreen {
    pub(super) fn edit_current_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        let old = work.history.page().clone();
        let mut result = Ok(());
        let mut lost = None;
        work.history.edit_page(|page| {
            lost = page.edit_at(self.node(), |page| result = edit(page));
            let is_cleared =
                page.position().pieces().is_empty() && !old.position().pieces().is_empty();
            let asks_otherwise = page.problem.mode != old.problem.mode || page.task != old.task;
            if is_cleared || (asks_otherwise && example_of(page.problem.mode) != Some(page)) {
                drop_example_words(page);
            }
        });
        if let Some(message) = result.err().or(lost) {
            work.cx.tell(message.text());
        }
        let page = work.history.page();
        if page.position().pieces() != old.position().pieces() {
            // What is in hand was picked up from another position.
            work.board.cancel_gesture();
            // With no piece to move, the palette is what is needed.
            if page.position().pieces().is_empty() {
                self.cursor = None;
            }
        }
        if page.problem.mode != old.problem.mode {
            // A stored solution is the same in every mode, so whoever picks another wants its
            // findings.
            self.hides_solutions = page.task.is_some()
                && page.has_stored_solution()
                && !page.problem.mode.is_diagram();
        }
    }

    pub fn change_board(&mut self, bounds: Bounds, work: &mut Workspace) {
        work.history.edit_page(|page| {
            if let Some(dropped) = page.change_board(bounds) {
                work.cx.tell(dropped.text());
            }
        });
    }

    /// An edit of the list of pages, after which the board may hold another.
    fn edit_pages(&mut self, work: &mut Workspace, edit: impl FnOnce(&mut Lesson, &mut usize)) {
        work.history.edit(edit);
        self.followed_page = None;
        self.selection.clear();
        self.hides_solutions = false;
        work.board.reset_view();
    }

    /// They go after the selected pages. Returns the index of the first, if any was added.
    pub fn add_pages(&mut self, pages: Vec<Arc<Page>>, work: &mut Workspace) -> Option<usize> {
        let count = pages.len();
        if count == 0 {
            return None;
        }
        let gap = self.selection.last(work.history) + 1;
        let mut result = Ok(gap);
        self.edit_pages(work, |lesson, current| {
            result = lesson.insert_pages(pages, gap);
            if let Ok(first) = result {
                *current = first;
            }
        });
        match result {
            Ok(first) => {
                self.selection.set(first..first + count);
                Some(first)
            }
            Err(refusal) => {
                work.cx.tell(refusal.text());
                None
            }
        }
    }

    pub fn move_selected_pages(&mut self, gap: usize, work: &mut Workspace) {
        let selected = self.selection.pages(work.history);
        self.edit_pages(work, |lesson, current| {
            *current = lesson.move_pages(&selected, gap)
        });
        let first = work.history.current();
        self.selection.set(first..first + selected.len());
    }

    pub(super) fn delete_selected_pages(&mut self, work: &mut Workspace) {
        let selected = self.selection.pages(work.history);
        work.cx
            .tell(tr!("write-deleted-pages", count = selected.len()));
        self.edit_pages(work, |lesson, current| {
            lesson.remove_pages(&selected);
            *current = selected[0];
        });
    }

    /// Undo or redo. The view stays, unless it would show another page or none of the pieces.
    pub(super) fn step_history(&mut self, step: fn(&mut History), work: &mut Workspace) {
        let history = &mut *work.history;
        let old_current = history.current();
        let old_count = history.lesson().pages.len();
        step(history);
        let has_turned =
            history.current() != old_current || history.lesson().pages.len() != old_count;
        if has_turned {
            self.followed_page = None;
        }
        let visible = work.board.camera.visible();
        if has_turned
            || !history
                .page()
                .squares()
                .any(|square| visible.contains(square))
        {
            work.board.reset_view();
        }
        work.board.cancel_gesture();
        self.selection.clear();
    }
}
