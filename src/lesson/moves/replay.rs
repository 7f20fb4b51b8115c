//! A board that walks a tree, playing and taking back only the moves that differ.

use super::{MoveTree, NodeId, START};
use crate::chess::{Board, Undo};
use crate::lesson::Page;

pub struct Replay<'a> {
    tree: &'a MoveTree,
    pub board: Board,
    played: Vec<(NodeId, Undo)>,
    /// Kept between walks, to save an allocation for each.
    ahead: Vec<NodeId>,
}

impl<'a> Replay<'a> {
    pub fn new(page: &'a Page) -> Self {
        Self {
            tree: &page.moves,
            board: page.start_board(),
            played: Vec::with_capacity(page.moves.move_count()),
            ahead: Vec::new(),
        }
    }

    fn node(&self) -> NodeId {
        self.played.last().map_or(START, |&(node, _)| node)
    }

    pub fn go_to(&mut self, mut node: NodeId) -> &mut Board {
        // Parents have lower numbers, so walking up from both ends meets at the shared one.
        while node != self.node() {
            if node > self.node() {
                self.ahead.push(node);
                node = self.tree[node].parent;
            } else if let Some((_, undo)) = self.played.pop() {
                self.board.take_back(undo);
            }
        }
        while let Some(node) = self.ahead.pop() {
            let undo = self.tree[node].play(&mut self.board);
            self.played.push((node, undo));
        }
        &mut self.board
    }
}
