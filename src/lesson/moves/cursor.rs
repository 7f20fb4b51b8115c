//! A place among a page's moves. It belongs to a screen, and stays put through edits and undo.

use std::sync::Arc;

use super::{NodeId, START, Sign};
use crate::chess::Move;
use crate::lesson::{Page, Task};
use crate::words::Message;

pub struct Cursor {
    page: Arc<Page>,
    node: NodeId,
    on_board: Arc<Page>,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum CursorStep {
    First,
    Back,
    Forward,
    Last,
    /// To another move that could be played in this one's place.
    LineAbove,
    LineBelow,
    To(NodeId),
}

/// A change to the move at the cursor, or after it.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum MoveEdit {
    Play(Move),
    Promote,
    Delete,
    ToggleSign(Sign),
    SetWrong(bool),
    /// The exercise begins with this move.
    AskForMove,
}

impl Cursor {
    pub fn new(page: &Arc<Page>, node: NodeId) -> Self {
        Self {
            page: page.clone(),
            node,
            on_board: Arc::new(page.on_board_at(node)),
        }
    }

    pub fn page(&self) -> &Arc<Page> {
        &self.page
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn on_board(&self) -> &Arc<Page> {
        &self.on_board
    }

    pub fn last_move(&self) -> Option<Move> {
        self.page.moves[self.node].mv
    }

    /// Stays on the same move in a newer version of the page, or else on the last left before it.
    pub fn follow(&mut self, page: &Arc<Page>) {
        if !Arc::ptr_eq(page, &self.page) {
            *self = Self::new(page, page.moves.find_from(&self.page.moves, self.node));
        }
    }

    /// `None` if the step leads nowhere.
    pub fn target(&self, step: CursorStep) -> Option<NodeId> {
        let tree = &self.page.moves;
        let target = match step {
            CursorStep::First => START,
            CursorStep::Back => tree[self.node].parent,
            CursorStep::Forward => tree.first_child(self.node)?,
            CursorStep::Last => tree.end_of_line(self.node),
            CursorStep::LineAbove => tree.sibling_before(self.node)?,
            CursorStep::LineBelow => tree.sibling_after(self.node)?,
            CursorStep::To(node) => node.min(tree.move_count()),
        };
        if target == self.node {
            None
        } else {
            Some(target)
        }
    }

    pub fn step(&mut self, step: CursorStep) {
        if let Some(node) = self.target(step) {
            *self = Self::new(&self.page, node);
        }
    }

    pub fn allows(&self, edit: MoveEdit) -> bool {
        let page = &self.page;
        match edit {
            MoveEdit::Play(_) => true,
            MoveEdit::Promote => page.moves.side_line_of(self.node).is_some(),
            MoveEdit::Delete | MoveEdit::ToggleSign(_) => self.node != START,
            MoveEdit::SetWrong(_) => page.is_pupils_move(self.node),
            MoveEdit::AskForMove => {
                let is_asked =
                    page.task.is_some() && page.exercise_start() == page.moves[self.node].parent;
                self.node != START && !is_asked
            }
        }
    }
}

impl Page {
    /// As [`Self::at`], but where the solver's exercise begins, it has that task.
    pub fn on_board_at(&self, node: NodeId) -> Self {
        match &self.task {
            Some(task) if *task != Task::Play && node == self.exercise_start() => {
                self.clone().into_posed()
            }
            _ => self.at(node),
        }
    }

    /// Returns where the cursor belongs afterwards.
    pub fn edit_moves(&mut self, node: NodeId, edit: MoveEdit) -> Result<NodeId, Message> {
        match edit {
            MoveEdit::Play(mv) => return self.play(node, mv),
            MoveEdit::Promote => return Ok(self.promote_line(node)),
            MoveEdit::Delete => return Ok(self.delete_move(node)),
            MoveEdit::AskForMove => return Ok(self.ask_for_move(node)),
            MoveEdit::ToggleSign(sign) => self.toggle_sign(node, sign),
            MoveEdit::SetWrong(is_wrong) => self.set_wrong(node, is_wrong),
        }
        Ok(node)
    }
}
