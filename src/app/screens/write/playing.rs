//! Playing moves on a page, as against setting its pieces up.

use super::WriteScreen;
use super::sidebar::Tab;
use crate::app::board::Tool;
use crate::app::screen::Workspace;
use crate::chess::Move;
use crate::lesson::{Cursor, CursorStep, History, MoveEdit, NodeId, START};
use crate::words::tr;

impl WriteScreen {
    /// The node whose position is on the board.
    pub(super) fn node(&self) -> NodeId {
        self.cursor.as_ref().map_or(START, Cursor::node)
    }

    /// A page with moves opens for playing, since setting up could cost it some.
    pub(super) fn follow_history(&mut self, history: &History) {
        let page = history.page();
        let has_moves = page.moves.has_moves();
        if self.followed_page != Some(history.current()) {
            self.followed_page = Some(history.current());
            self.cursor = has_moves.then(|| Cursor::new(page, page.opening_node()));
        } else if let Some(cursor) = &mut self.cursor {
            cursor.follow(page);
        } else if has_moves && !self.had_moves {
            self.cursor = Some(Cursor::new(page, START));
        }
        self.had_moves = has_moves;
        // The board follows moves that are being typed.
        if self.tab == Tab::Typed
            && self.typed.take_news()
            && let Some(cursor) = &mut self.cursor
        {
            cursor.step(CursorStep::First);
            cursor.step(CursorStep::Last);
        }
    }

    pub(super) fn switch_playing(&mut self, work: &mut Workspace) {
        self.tool = Tool::Hand;
        work.board.cancel_gesture();
        if self.cursor.take().is_none() {
            self.cursor = Some(Cursor::new(work.history.page(), START));
        }
    }

    pub(super) fn add_line(&mut self, line: &[Move], work: &mut Workspace) {
        let mut result = Ok(START);
        work.history
            .edit_page(|page| result = page.keep_line(self.node(), line));
        match result {
            // The board goes back to where the line begins, so the finding is still in view.
            Ok(end) => {
                let page = work.history.page();
                let mut start = end;
                for _ in line {
                    start = page.moves[start].parent;
                }
                self.tool = Tool::Hand;
                self.cursor = Some(Cursor::new(page, start));
                work.board.end_playback();
                work.board.cancel_gesture();
                work.cx.tell(tr!("line-kept"));
            }
            Err(refusal) => work.cx.tell(refusal.text()),
        }
    }

    pub(super) fn apply_move_edit(&mut self, edit: MoveEdit, work: &mut Workspace) {
        let Some(cursor) = self.cursor.as_ref().filter(|cursor| cursor.allows(edit)) else {
            return;
        };
        let old = cursor.page().clone();
        let mut result = Ok(cursor.node());
        work.history
            .edit_page(|page| result = page.edit_moves(cursor.node(), edit));
        let node = match result {
            Ok(node) => node,
            Err(refusal) => return work.cx.tell(refusal.text()),
        };
        let page = work.history.page();
        self.cursor = Some(Cursor::new(page, node));
        work.board.cancel_gesture();
        if edit == MoveEdit::Delete {
            let count = old.moves.move_count() - page.moves.move_count();
            work.cx.tell(tr!("moves-deleted", count = count));
        } else if old.task.is_some() && !old.has_stored_solution() && page.has_stored_solution() {
            work.cx.tell(tr!("moves-are-the-solution"));
        } else if page.moves.move_count() > old.moves.move_count()
            && page.moves[node].annotation().is_wrong
        {
            work.cx.tell(tr!("moves-new-wrong-try"));
        }
    }
}
